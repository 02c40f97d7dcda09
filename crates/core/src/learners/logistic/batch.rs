//! Many labels on the same sparse features, by Newton's method with conjugate gradients.
//! Fetching a sparse value costs more than using it, so each pass serves eight labels,
//! one in each lane of a vector. Lanes never mix: a label's result is the same in any company.

use wide::f64x8 as Lanes;

use super::log_loss::LogLoss;
use super::objective::Objective;
use super::predictor::Predictor;
use super::primal::inner_product;
use crate::learners::lanes::{
    LANES, add_penalty, conjugate_gradient, each_lane, interleave, preconditioner,
};
use crate::linalg::{Centred, Operator, Rough};

const TOLERANCE: f64 = 1e-12;
/// Far more than any problem needs; it only guarantees an end.
const MAX_STEPS: usize = 500;

pub(super) struct Problem {
    pub index: usize,
    pub y: Vec<bool>,
    pub is_balanced: bool,
    pub ridge: f64,
    /// It has weights for the first so many columns.
    pub width: usize,
}

/// An objective that is being minimised, and what it is for.
pub(super) struct Lane {
    pub index: usize,
    pub objective: Objective,
    steps: usize,
}

impl Lane {
    pub fn new(index: usize, log_loss: LogLoss, ridge: f64, width: usize) -> Self {
        let shape = [log_loss.row_count(), width];
        Self { index, objective: Objective::new(log_loss, ridge, inner_product, shape), steps: 0 }
    }
}

/// Reports each problem's index and weights.
pub(super) fn solve(z: &Centred, problems: Vec<Problem>, mut report: impl FnMut(usize, &[f64])) {
    let lane = |Problem { index, y, is_balanced, ridge, width }| {
        Lane::new(index, LogLoss::new(&y).balanced_if(is_balanced), ridge, width)
    };
    minimise(z, &mut problems.into_iter().map(lane), TOLERANCE, &mut |lane| {
        report(lane.index, &lane.objective.at.weights);
        None
    });
}

/// A lane at its minimum goes on with the ridge that `next_ridge` gives, or makes way for one that is waiting.
pub(super) fn minimise(
    z: &Centred,
    waiting: &mut dyn Iterator<Item = Lane>,
    tolerance: f64,
    next_ridge: &mut dyn FnMut(&Lane) -> Option<f64>,
) {
    let mut lanes = Vec::new();
    loop {
        lanes.extend((&mut *waiting).take(LANES - lanes.len()));
        if lanes.is_empty() {
            return;
        }
        let mut steps = newton_steps(z, &lanes).into_iter();
        lanes.retain_mut(|lane| {
            lane.steps += 1;
            let moved = steps.next().and_then(|step| lane.objective.descend(&step, tolerance));
            (moved.is_some() && lane.steps < MAX_STEPS)
                || next_ridge(lane)
                    .map(|ridge| (lane.objective.ridge, lane.steps) = (ridge, 0))
                    .is_some()
        });
    }
}

/// Solves H s = −g in each lane. The gradient is exact, so a step in single precision leads to the same minimum.
fn newton_steps(z: &Centred, lanes: &[Lane]) -> Vec<Predictor> {
    let [rows, width] = z.shape();
    let of_each = |length, part: fn(&Objective) -> &[f64]| {
        interleave(length, lanes.iter().map(|lane| part(&lane.objective)))
    };
    let variances = of_each(rows, |objective| &objective.log_loss.variances);
    let twice_ridge = of_each(1, |objective| std::slice::from_ref(&objective.ridge))[0] * 2.0;
    let mut gradient = vec![Lanes::ZERO; width];
    z.transposed_times(&of_each(rows, |objective| &objective.log_loss.residuals), &mut gradient);
    add_penalty(twice_ridge, &of_each(width, |objective| &objective.at.weights), &mut gradient);

    // A zero here keeps a lane from moving the weights that it does not have.
    let variances: Vec<Rough> = variances.into_iter().map(Rough::of).collect();
    let mut inverse_diagonal = z.weighted_squares(&variances);
    for (weight, entry) in inverse_diagonal.iter_mut().enumerate() {
        *entry = each_lane(|lane| match lanes.get(lane) {
            Some(Lane { objective, .. }) if weight < objective.at.weights.len() => {
                preconditioner(entry.lane(lane), objective.ridge, weight)
            }
            _ => 0.0,
        });
    }
    let twice_ridge = Rough::of(twice_ridge);
    let hessian_times = |v: &[Rough], out: &mut [Rough]| {
        z.gram_times(&variances, v, out);
        add_penalty(twice_ridge, v, out);
    };
    let solution = conjugate_gradient(
        hessian_times,
        &inverse_diagonal,
        gradient.into_iter().map(Rough::of).collect(),
        |sums| sums,
    );
    let (weights, mut log_odds) =
        (solution.into_iter().map(Rough::exact).collect::<Vec<_>>(), vec![Lanes::ZERO; rows]);
    z.times(&weights, &mut log_odds);
    let step = |(index, lane): (usize, &Lane)| {
        let negated =
            |values: &[Lanes]| values.iter().map(|value| -value.as_array()[index]).collect();
        Predictor {
            weights: negated(&weights[..lane.objective.at.weights.len()]),
            log_odds: negated(&log_odds),
        }
    };
    lanes.iter().enumerate().map(step).collect()
}
