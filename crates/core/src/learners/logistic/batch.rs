//! Many labels on the same features, by Newton's method with conjugate gradients.
//! Fetching a value costs more than using it, so each pass serves eight labels,
//! one in each lane of a vector. Lanes never mix: a label's result is the same in any company.

use wide::f64x8 as Lanes;

use super::batch_design::BatchDesign;
use super::log_loss::LogLoss;
use super::objective::Objective;
use super::predictor::Predictor;
use super::primal::inner_product;
use crate::learners::lanes::{
    FORCING, LANES, add_penalty, conjugate_gradient, each_lane, interleave,
};
use crate::linalg::Rough;

const TOLERANCE: f64 = 1e-12;
/// While a step lowers the objective by this share, the next Hessian will differ too much to be worth a close solution.
const LARGE_FALL: f64 = 5e-3;
/// A step that lowers it by less than this multiple of the tolerance leaves the next one only to confirm the minimum.
const LAST_FALL: f64 = 10.0;
const LOOSE_FORCING: f32 = 0.2;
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
    may_be_loose: bool,
}

impl Lane {
    pub fn new(index: usize, log_loss: LogLoss, ridge: f64, width: usize) -> Self {
        let shape = [log_loss.row_count(), width];
        Self {
            index,
            objective: Objective::new(log_loss, ridge, inner_product, shape),
            steps: 0,
            may_be_loose: true,
        }
    }
}

/// Reports each problem's index and weights.
pub(super) fn solve(
    z: &dyn BatchDesign,
    problems: Vec<Problem>,
    mut report: impl FnMut(usize, &[f64]),
) {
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
    z: &dyn BatchDesign,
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
            let before = lane.objective.value();
            let moved = steps.next().and_then(|step| lane.objective.descend(&step, tolerance));
            let fall = 1.0 - lane.objective.value() / before;
            lane.may_be_loose = !(LAST_FALL * tolerance..LARGE_FALL).contains(&fall);
            (moved.is_some() && lane.steps < MAX_STEPS)
                || next_ridge(lane)
                    .map(|ridge| (lane.objective.ridge, lane.steps) = (ridge, 0))
                    .is_some()
        });
    }
}

/// Solves H s = −g in each lane. The gradient is exact, so a step in single precision leads to the same minimum.
fn newton_steps(z: &dyn BatchDesign, lanes: &[Lane]) -> Vec<Predictor> {
    let [rows, width] = z.rows_and_width();
    let of_each = |length, part: fn(&Objective) -> &[f64]| {
        interleave(length, lanes.iter().map(|lane| part(&lane.objective)))
    };
    let variances = of_each(rows, |objective| &objective.log_loss.variances);
    let twice_ridge = of_each(1, |objective| std::slice::from_ref(&objective.ridge))[0] * 2.0;
    let mut gradient = vec![Lanes::ZERO; width];
    z.transposed_times(&of_each(rows, |objective| &objective.log_loss.residuals), &mut gradient);
    add_penalty(twice_ridge, &of_each(width, |objective| &objective.at.weights), &mut gradient);

    let variances: Vec<Rough> = variances.into_iter().map(Rough::of).collect();
    let objectives: Vec<&Objective> = lanes.iter().map(|lane| &lane.objective).collect();
    let twice_ridge = Rough::of(twice_ridge);
    let hessian_times = |v: &[Rough], out: &mut [Rough]| {
        z.gram_times(&variances, v, out);
        add_penalty(twice_ridge, v, out);
    };
    let solution = conjugate_gradient(
        hessian_times,
        &z.preconditioner(&objectives, &variances),
        gradient.into_iter().map(Rough::of).collect(),
        each_lane(|lane| {
            if lanes.get(lane).is_some_and(|lane| lane.may_be_loose) {
                LOOSE_FORCING
            } else {
                FORCING
            }
        }),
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
