//! Newton's equations for eight labels or classes in each pass over the data.

use std::array::from_fn;

use wide::f64x8 as Lanes;

use super::design::penalty_curvature;
use super::{Ridges, UnitRidge};
use crate::Features;
use crate::linalg::{Centred, Numbers, Rough};

pub(super) const LANES: usize = 8;
/// Larger values could overflow in single precision.
const LARGEST_VALUE: f64 = 1e4;
/// Newton's equations are solved until the residual's square is this share of the gradient's.
pub(super) const FORCING: f32 = 1e-2;
/// Of the loss's diagonal, the preconditioner takes only this share. The ridge makes many curvatures equal, which
/// conjugate gradients thrive on, and the whole diagonal would spread those out.
const DIAGONAL_SHARE: f32 = 0.1;
const FLATTEST: f32 = 1e-12;
/// Far more than any problem needs; it only guarantees an end.
const MAX_ITERATIONS: usize = 1000;

/// Under a weaker ridge, separable rows leave directions too flat for conjugate gradients. The values of words are
/// small, so a ridge counts for more there, and on a common scale every candidate will do.
/// It is infinite if single precision will not do at all.
pub(super) fn weakest_ridge(x: &Features, z: &Centred) -> f64 {
    if z.stored.rows().any(|row| row.values().iter().any(|value| value.abs() > LARGEST_VALUE)) {
        f64::INFINITY
    } else if x.common_scale().is_some() {
        Ridges::new(x, UnitRidge::LOG_LOSS).weakest()
    } else if x.has_unscaled_columns() {
        0.001
    } else {
        0.01
    }
}

/// For a weight at which the loss has this curvature.
pub(super) fn preconditioner(curvature: f32, ridge: f64, weight: usize) -> f32 {
    1.0 / (DIAGONAL_SHARE * curvature + penalty_curvature(ridge, weight) as f32).max(FLATTEST)
}

pub(super) fn add_penalty<T: Numbers>(twice_ridge: T, weights: &[T], out: &mut [T]) {
    out.iter_mut()
        .zip(weights)
        .skip(1)
        .for_each(|(cell, &weight)| *cell = *cell + twice_ridge * weight);
}

/// Sets its second argument to something near A⁻¹ times its first.
pub(super) type Preconditioner = Box<dyn Fn(&[Rough], &mut [Rough])>;

/// Solves A x = `residual` until the residual's square has fallen to the share `forcing`. A lane that is done holds zeros while the others go on. If the lanes are
/// parts of one problem, `pool` adds their sums up.
pub(super) fn conjugate_gradient(
    mut times: impl FnMut(&[Rough], &mut [Rough]),
    precondition: &Preconditioner,
    mut residual: Vec<Rough>,
    forcing: Rough,
    pool: impl Fn(Rough) -> Rough,
) -> Vec<Rough> {
    let [mut x, mut direction, mut product] = from_fn(|_| vec![Rough::default(); residual.len()]);
    let (mut goal, mut last_size) = (None, None);
    for _ in 0..MAX_ITERATIONS {
        precondition(&residual, &mut product);
        let size = pool(dot(&residual, &product));
        let goal = *goal.get_or_insert(size * forcing);
        let is_open: [bool; LANES] = from_fn(|lane| size.lane(lane) > goal.lane(lane));
        if !is_open.contains(&true) {
            break;
        }
        let if_open =
            |value: Rough| each_lane(|lane| if is_open[lane] { value.lane(lane) } else { 0.0 });
        let open = if_open([1.0; LANES].into());
        let kept = last_size.replace(size).map_or_else(Rough::default, |last| if_open(size / last));
        for (old, &new) in direction.iter_mut().zip(&product) {
            *old = open * new + kept * *old;
        }
        times(&direction, &mut product);
        let length = if_open(size / pool(dot(&direction, &product)));
        for ((x, r), (&d, &p)) in
            x.iter_mut().zip(&mut residual).zip(direction.iter().zip(&product))
        {
            (*x, *r) = (*x + length * d, open * *r - length * p);
        }
    }
    x
}

pub(super) fn each_lane(value: impl Fn(usize) -> f32) -> Rough {
    Rough::from(from_fn(value))
}

fn dot(a: &[Rough], b: &[Rough]) -> Rough {
    a.iter().zip(b).fold(Rough::default(), |sum, (&a, &b)| sum + a * b)
}

/// A lane for each vector, filled up with zeros.
pub(super) fn interleave<'a>(
    length: usize,
    vectors: impl Iterator<Item = &'a [f64]>,
) -> Vec<Lanes> {
    let mut all = vec![[0.0; LANES]; length];
    for (lane, values) in vectors.enumerate() {
        all.iter_mut().zip(values).for_each(|(cell, &value)| cell[lane] = value);
    }
    all.into_iter().map(Lanes::from_array).collect()
}
