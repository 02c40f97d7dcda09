//! The tuned arithmetic.
//!
//! Sums run in a fixed order and nothing is fused, so every platform gets the same bits. That holds too for the
//! kernels in `dispatch!`, which use the widest vector instructions that the processor has.

mod centred;
mod eigen;
mod exp;
mod gram;
mod kernels;
mod matrix;
mod nearest;
mod normal;
mod numbers;
mod operator;
mod rough;
mod single;
mod solve;
mod sparse;
mod strips;
mod triangle;

pub(crate) use centred::Centred;
pub(crate) use eigen::Eigen;
pub(crate) use exp::{exp_non_positive, exp_single, sigmoid, softplus, sum_of_logs};
pub(crate) use kernels::{add_scaled, dot, extent, largest_magnitude, sum, weighted_dot};
pub(crate) use matrix::Matrix;
pub(crate) use nearest::{RoundedRows, least};
pub(crate) use normal::{NormalPair, normal_cdf, normal_quantile};
pub(crate) use numbers::Numbers;
pub(crate) use operator::Operator;
pub(crate) use rough::Rough;
pub(crate) use single::{Single, add_scaled_single};
pub(crate) use solve::{Cholesky, conjugate_gradient};
pub(crate) use sparse::{Line, Sparse};
pub(crate) use strips::Strips;
pub(crate) use triangle::{RoundedCholesky, Triangle};

/// C(n, k) for k ≤ n: exact while it is below 2⁵³ / n, and infinite only beyond about 10³⁰⁵.
pub(crate) fn binomial(n: usize, k: usize) -> f64 {
    (0..k.min(n - k)).fold(1.0, |count, i| count * (n - i) as f64 / (i + 1) as f64)
}

/// Every two of the numbers below `count`, the smaller first.
pub(crate) fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|second| (0..second).map(move |first| (first, second)))
}
