//! Many labels on the same sparse features, by Newton's method with conjugate gradients.
//! Fetching a sparse value costs more than using it, so each pass serves eight labels,
//! one in each lane of a vector. Lanes never mix: a label's result is the same in any company.

use std::array::from_fn;

use wide::f64x8 as Lanes;

use super::objective::Objective;
use super::predictor::Predictor;
use super::primal::inner_product;
use crate::learners::design::penalty_curvature;
use crate::linalg::{Centred, Numbers, Operator, Rough};

/// Under a weaker ridge, separable rows leave directions too flat for conjugate gradients.
pub(super) const WEAKEST_RIDGE: f64 = 0.01;
/// Larger values could overflow in single precision.
pub(super) const LARGEST_VALUE: f64 = 1e4;
const LANES: usize = 8;
const TOLERANCE: f64 = 1e-12;
/// Newton's equations are solved until the residual's square is this share of the gradient's.
const FORCING: f64 = 1e-2;
/// Of the loss's diagonal, the preconditioner takes only this share. The ridge makes many curvatures equal, which
/// conjugate gradients thrive on, and the whole diagonal would spread those out.
const DIAGONAL_SHARE: f32 = 0.1;
const FLATTEST: f32 = 1e-12;
/// Far more than any problem needs; they only guarantee an end.
const MAX_STEPS: usize = 500;
const MAX_ITERATIONS: usize = 1000;

pub(super) struct Problem {
    pub index: usize,
    pub y: Vec<bool>,
    pub ridge: f64,
    /// It has weights for the first so many columns.
    pub width: usize,
}

struct Lane {
    index: usize,
    objective: Objective,
    steps: usize,
}

/// Reports each problem's index and weights. One that is solved makes way for the next.
pub(super) fn solve(z: &Centred, problems: Vec<Problem>, mut report: impl FnMut(usize, &[f64])) {
    let mut waiting = problems.into_iter().map(|Problem { index, y, ridge, width }| Lane {
        index,
        objective: Objective::new(&y, ridge, inner_product, [y.len(), width]),
        steps: 0,
    });
    let mut lanes = Vec::new();
    loop {
        lanes.extend(waiting.by_ref().take(LANES - lanes.len()));
        if lanes.is_empty() {
            return;
        }
        let mut steps = newton_steps(z, &lanes).into_iter();
        lanes.retain_mut(|lane| {
            lane.steps += 1;
            let moved = steps.next().and_then(|step| lane.objective.descend(&step, TOLERANCE));
            let goes_on = moved.is_some() && lane.steps < MAX_STEPS;
            if !goes_on {
                report(lane.index, &lane.objective.at.weights);
            }
            goes_on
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
                let penalty = penalty_curvature(objective.ridge, weight) as f32;
                1.0 / (DIAGONAL_SHARE * entry.lane(lane) + penalty).max(FLATTEST)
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

fn add_penalty<T: Numbers>(twice_ridge: T, weights: &[T], out: &mut [T]) {
    out.iter_mut()
        .zip(weights)
        .skip(1)
        .for_each(|(cell, &weight)| *cell = *cell + twice_ridge * weight);
}

/// Solves A x = `residual` roughly. A lane that is done stands still while the others go on.
fn conjugate_gradient(
    times: impl Fn(&[Rough], &mut [Rough]),
    inverse_diagonal: &[Rough],
    mut residual: Vec<Rough>,
) -> Vec<Rough> {
    let (mut x, mut product) = (vec![Rough::default(); residual.len()], residual.clone());
    let mut direction: Vec<Rough> =
        residual.iter().zip(inverse_diagonal).map(|(&r, &m)| r * m).collect();
    let mut size = dot(&residual, &direction);
    let goal = size * FORCING;
    for _ in 0..MAX_ITERATIONS {
        let is_open: [bool; LANES] = from_fn(|lane| size.lane(lane) > goal.lane(lane));
        if !is_open.contains(&true) {
            break;
        }
        let if_open =
            |value: Rough| each_lane(|lane| if is_open[lane] { value.lane(lane) } else { 0.0 });
        times(&direction, &mut product);
        let (length, mut next_size) = (if_open(size / dot(&direction, &product)), Rough::default());
        for (((x, r), &m), (&d, &p)) in x
            .iter_mut()
            .zip(&mut residual)
            .zip(inverse_diagonal)
            .zip(direction.iter().zip(&product))
        {
            (*x, *r) = (*x + length * d, *r - length * p);
            next_size = next_size + *r * *r * m;
        }
        let kept = if_open(next_size / size);
        for (d, (&r, &m)) in direction.iter_mut().zip(residual.iter().zip(inverse_diagonal)) {
            *d = r * m + kept * *d;
        }
        size = if_open(next_size);
    }
    x
}

fn each_lane(value: impl Fn(usize) -> f32) -> Rough {
    Rough::from(from_fn(value))
}

fn dot(a: &[Rough], b: &[Rough]) -> Rough {
    a.iter().zip(b).fold(Rough::default(), |sum, (&a, &b)| sum + a * b)
}

/// A lane for each vector, filled up with zeros.
fn interleave<'a>(length: usize, vectors: impl Iterator<Item = &'a [f64]>) -> Vec<Lanes> {
    let mut all = vec![[0.0; LANES]; length];
    for (lane, values) in vectors.enumerate() {
        all.iter_mut().zip(values).for_each(|(cell, &value)| cell[lane] = value);
    }
    all.into_iter().map(Lanes::from_array).collect()
}
