//! What the linear models share: standardised inputs, and the ridge penalty on every
//! weight but the intercept.

use super::{Linear, Scaling, Standardising};
use crate::Features;
use crate::linalg::{Cholesky, Matrix, Operator, add_scaled, dot};

/// The design matrix Z: a column of ones, then each feature that varies, standardised.
pub(crate) struct Design {
    pub z: Box<dyn Operator>,
    scaling: Scaling,
}

impl Design {
    pub fn new(x: &Features) -> Self {
        Self::with_held_out(x, x.row_count())
    }

    /// Only the first `training_rows` rows decide the scaling.
    pub fn with_held_out(x: &Features, training_rows: usize) -> Self {
        let (z, scaling) = Standardising { training_rows, has_ones: true }.standardise(x);
        Self { z, scaling }
    }

    /// The number of weights, with the intercept.
    pub fn width(&self) -> usize {
        self.z.shape()[1]
    }

    /// The function of raw features that `weights` define.
    pub fn linear(&self, weights: &[f64]) -> Linear {
        self.scaling.linear(weights)
    }

    /// `out` = Zᵀ `by_row` + 2 · ridge · `weights`: the form of both gradient and Hessian product.
    pub fn back_project(&self, by_row: &[f64], ridge: f64, weights: &[f64], out: &mut [f64]) {
        self.z.multiply_transposed(by_row, out);
        add_scaled(&mut out[1..], 2.0 * ridge, &weights[1..]);
    }

    /// Zᵀ diag(`variances`) Z + 2 · ridge.
    pub fn exact_hessian(&self, variances: &[f64], ridge: f64) -> Hessian {
        Hessian::penalising(self.z.gram(variances), ridge)
    }

    pub fn diagonal_hessian(&self, variances: &[f64], ridge: f64) -> Hessian {
        let entry = |(weight, square): (usize, f64)| square + penalty_curvature(ridge, weight);
        Hessian::Diagonal(
            self.z.gram_diagonal(variances).into_iter().enumerate().map(entry).collect(),
        )
    }

    /// Exact if it has at most `widest` columns, and else its diagonal.
    pub fn hessian(&self, variances: &[f64], ridge: f64, widest: usize) -> Hessian {
        if self.width() <= widest {
            self.exact_hessian(variances, ridge)
        } else {
            self.diagonal_hessian(variances, ridge)
        }
    }
}

pub(super) fn penalty_curvature(ridge: f64, weight: usize) -> f64 {
    if weight == 0 { f64::MIN_POSITIVE } else { 2.0 * ridge }
}

pub(crate) fn penalty(ridge: f64, weights: &[f64]) -> f64 {
    ridge * dot(&weights[1..], &weights[1..])
}

pub(crate) enum Hessian {
    Whole(Cholesky),
    /// Only good as a preconditioner.
    Diagonal(Vec<f64>),
}

impl Hessian {
    fn penalising(mut gram: Matrix, ridge: f64) -> Self {
        gram.add_to_diagonal(|weight| penalty_curvature(ridge, weight));
        Self::Whole(Cholesky::new(gram))
    }

    pub fn solve(&self, b: &mut [f64]) {
        match self {
            Self::Whole(factor) => factor.solve(b),
            Self::Diagonal(entries) => b.iter_mut().zip(entries).for_each(|(b, entry)| *b /= entry),
        }
    }
}
