//! Ridge regression of several targets: minimise Σ (y − ŷ)² + ridge · Σw² on standardised columns.

use super::{Design, Linear};
use crate::Error;
use crate::error::check_limit;
use crate::linalg::{Cholesky, Matrix, weighted_gram};

/// Factorising a larger system would take minutes.
const MAX_UNKNOWNS: u64 = 3000;
/// Times the rows, this ridge changes no fit to eight digits, but gives duplicated features one.
const NEGLIGIBLE_RIDGE: f64 = 1e-9;

/// The normal equations, factorised once for all targets.
pub(crate) struct LeastSquares {
    design: Design,
    /// The design matrix without its ones, which the other columns are orthogonal to.
    z: Matrix,
    ridge: f64,
    /// Of ZᵀZ + ridge, or of ZZᵀ + ridge if that is smaller.
    factor: Cholesky,
}

impl LeastSquares {
    pub fn check_size(x: &Matrix) -> Result<(), Error> {
        let unknowns = x.row_count().min(x.column_count());
        check_limit("features or rows, whichever are fewer", unknowns as u64, MAX_UNKNOWNS)
    }

    pub fn new(x: &Matrix, ridge: f64) -> Self {
        let design = Design::new(x);
        let z = Matrix::from_columns(x.row_count(), design.z.columns().skip(1).map(Vec::from));
        let ridge = ridge.max(NEGLIGIBLE_RIDGE * x.row_count() as f64);
        let gram_of = |z: &Matrix| weighted_gram(z, &vec![1.0; z.row_count()]);
        let mut gram = if is_wide(&z) { gram_of(&z.transposed()) } else { gram_of(&z) };
        gram.add_to_diagonal(|_| ridge);
        Self { design, z, ridge, factor: Cholesky::new(gram) }
    }

    /// The trace of the hat matrix, without the intercept. With no ridge it is the rank.
    pub fn degrees_of_freedom(&self) -> f64 {
        let size = self.z.row_count().min(self.z.column_count());
        (size as f64 - self.ridge * self.factor.trace_of_inverse()).max(0.0)
    }

    pub fn fit(&self, target: &[f64]) -> Linear {
        let mean = target.iter().sum::<f64>() / target.len() as f64;
        let mut centred: Vec<f64> = target.iter().map(|value| value - mean).collect();
        let mut weights = vec![mean; self.design.width()];
        if is_wide(&self.z) {
            self.factor.solve(&mut centred);
            self.z.multiply_transposed(&centred, &mut weights[1..]);
        } else {
            self.z.multiply_transposed(&centred, &mut weights[1..]);
            self.factor.solve(&mut weights[1..]);
        }
        self.design.linear(&weights)
    }

    pub fn fit_each(&self, targets: &Matrix) -> Vec<Linear> {
        targets.columns().map(|target| self.fit(target)).collect()
    }
}

fn is_wide(z: &Matrix) -> bool {
    z.column_count() > z.row_count()
}
