//! What the linear models share: standardised inputs, and the ridge penalty on every
//! weight but the intercept.

use super::linear::{Linear, Term};
use crate::linalg::{
    Cholesky, Matrix, add_scaled, dot, rounded_gram, sum, weighted_dot, weighted_gram,
};

/// How the features that vary in training are standardised.
pub(crate) struct Scaling(Vec<Term>);

impl Scaling {
    pub fn standardise(&self, feature: impl Fn(usize) -> f64) -> impl Iterator<Item = f64> {
        self.0.iter().map(move |term| term.at(feature(term.column)))
    }
}

/// The design matrix Z: a column of ones, then each feature that varies, standardised.
pub(crate) struct Design {
    pub z: Matrix,
    pub scaling: Scaling,
}

impl Design {
    pub fn new(x: &Matrix) -> Self {
        Self::with_held_out(x, x.row_count())
    }

    /// Only the first `training_rows` rows decide the scaling.
    pub fn with_held_out(x: &Matrix, training_rows: usize) -> Self {
        let mut z = Matrix::zeros(x.row_count(), 0);
        z.reserve_columns(1 + x.column_count());
        z.push_column(std::iter::repeat_n(1.0, x.row_count()));
        let mut terms = Vec::with_capacity(x.column_count());
        for (column, values) in x.columns().enumerate() {
            let training = &values[..training_rows];
            if training.iter().all(|&value| value == values[0]) {
                continue;
            }
            let mean = sum(training) / training_rows as f64;
            z.push_column(values.iter().map(|value| value - mean));
            let centred = z.column_mut(1 + terms.len());
            let variance = dot(&centred[..training_rows], centred) / (training_rows - 1) as f64;
            if variance.is_normal() {
                let factor = 1.0 / variance.sqrt();
                centred.iter_mut().for_each(|value| *value *= factor);
                terms.push(Term { column, mean, factor });
            } else {
                z.pop_column();
            }
        }
        Self { z, scaling: Scaling(terms) }
    }

    /// The number of weights, with the intercept.
    pub fn width(&self) -> usize {
        self.z.column_count()
    }

    /// The function of raw features that `weights` define.
    pub fn linear(&self, weights: &[f64]) -> Linear {
        let weigh = |(term, weight): (&Term, &f64)| Term { factor: term.factor * weight, ..*term };
        Linear {
            intercept: weights[0],
            terms: self.scaling.0.iter().zip(&weights[1..]).map(weigh).collect(),
        }
    }

    /// `out` = Zᵀ `by_row` + 2 · ridge · `weights`: the form of both gradient and Hessian product.
    pub fn back_project(&self, by_row: &[f64], ridge: f64, weights: &[f64], out: &mut [f64]) {
        self.z.multiply_transposed(by_row, out);
        add_scaled(&mut out[1..], 2.0 * ridge, &weights[1..]);
    }

    /// Zᵀ diag(`variances`) Z + 2 · ridge.
    pub fn exact_hessian(&self, variances: &[f64], ridge: f64) -> Hessian {
        Hessian::penalising(weighted_gram(&self.z, variances), ridge)
    }

    /// That in single precision, and without the rows that hardly count.
    pub fn rounded_hessian(&self, variances: &[f64], ridge: f64) -> Hessian {
        let least = 0.2 * sum(variances) / variances.len() as f64;
        let mut gram = rounded_gram(&self.z, variances, least);
        // This outweighs the rounding, which could otherwise make a curvature negative.
        (0..self.width()).for_each(|weight| gram.column_mut(weight)[weight] *= 1.0 + 1e-4);
        Hessian::penalising(gram, ridge)
    }

    pub fn diagonal_hessian(&self, variances: &[f64], ridge: f64) -> Hessian {
        let entry = |(weight, column)| {
            weighted_dot(variances, column, column) + penalty_curvature(ridge, weight)
        };
        Hessian::Diagonal(self.z.columns().enumerate().map(entry).collect())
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

fn penalty_curvature(ridge: f64, weight: usize) -> f64 {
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
