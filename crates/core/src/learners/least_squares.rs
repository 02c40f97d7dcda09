//! Ridge regression of several targets: minimise Σ (y − ŷ)² + ridge · Σw² on standardised columns.

use super::{Linear, Scaling, Standardising};
use crate::error::check_limit;
use crate::linalg::{Cholesky, Eigen, Matrix, Operator};
use crate::{Error, Features};

/// Factorising a larger system would take minutes.
const MAX_UNKNOWNS: u64 = 3000;
/// Times the rows, this ridge changes no fit to eight digits, but gives duplicated features one.
const NEGLIGIBLE_RIDGE: f64 = 1e-9;

/// The normal equations, factorised once for all targets.
pub(crate) struct LeastSquares {
    /// The standardised features. They are orthogonal to the intercept.
    z: Box<dyn Operator>,
    scaling: Scaling,
    ridge: f64,
    /// Of ZᵀZ + ridge, or of ZZᵀ + ridge if that is smaller.
    factor: Cholesky,
}

impl LeastSquares {
    pub fn check_size(x: &Features) -> Result<(), Error> {
        let unknowns = x.row_count().min(x.column_count());
        check_limit("features or rows, whichever are fewer", unknowns as u64, MAX_UNKNOWNS)
    }

    pub fn new(x: &Features, ridge: f64) -> Self {
        let (z, scaling) = Standardising::for_all_of(x, false).standardise(x);
        let ridge = ridge.max(NEGLIGIBLE_RIDGE * x.row_count() as f64);
        let mut gram = if is_wide(&*z) { z.row_gram() } else { z.gram(&vec![1.0; x.row_count()]) };
        gram.add_to_diagonal(|_| ridge);
        Self { z, scaling, ridge, factor: Cholesky::new(gram) }
    }

    /// The trace of the hat matrix, without the intercept. With no ridge it is the rank.
    pub fn degrees_of_freedom(&self) -> f64 {
        let [rows, columns] = self.z.shape();
        let size = rows.min(columns);
        (size as f64 - self.ridge * self.factor.trace_of_inverse()).max(0.0)
    }

    pub fn ridge(&self) -> f64 {
        self.ridge
    }

    /// Of the standardised features: each one's sum of squares, and its values in the rows, at length 1.
    pub fn principal_components(&self) -> Eigen {
        let ([rows, _], is_wide) = (self.z.shape(), is_wide(&*self.z));
        let upper = if is_wide { self.z.row_gram() } else { self.z.gram(&vec![1.0; rows]) };
        let found =
            Eigen::new(&upper.map(|i, j, _| upper.get(i.min(j), i.max(j)))).leading(usize::MAX);
        if is_wide {
            return found;
        }
        let mut vectors = Matrix::zeros(rows, found.values.len());
        for (index, axis) in found.scaled(|squares| 1.0 / squares.sqrt()).columns().enumerate() {
            self.z.multiply(axis, vectors.column_mut(index));
        }
        Eigen { vectors, ..found }
    }

    pub fn fit(&self, target: &[f64]) -> Linear {
        let mean = target.iter().sum::<f64>() / target.len() as f64;
        let mut centred: Vec<f64> = target.iter().map(|value| value - mean).collect();
        let mut weights = vec![mean; 1 + self.z.shape()[1]];
        if is_wide(&*self.z) {
            self.factor.solve(&mut centred);
            self.z.multiply_transposed(&centred, &mut weights[1..]);
        } else {
            self.z.multiply_transposed(&centred, &mut weights[1..]);
            self.factor.solve(&mut weights[1..]);
        }
        self.scaling.linear(&weights)
    }

    pub fn fit_each(&self, targets: &Matrix) -> Vec<Linear> {
        targets.columns().map(|target| self.fit(target)).collect()
    }
}

fn is_wide(z: &dyn Operator) -> bool {
    let [rows, columns] = z.shape();
    columns > rows
}
