use super::gram::{row_products, weighted_gram};
use super::{Matrix, weighted_dot};

/// What a linear model asks of its matrix Z, which need not be stored value by value. Where a vector
/// has a number for each row, it may stop short, and the later rows are left out.
pub(crate) trait Operator {
    /// The numbers of rows and columns.
    fn shape(&self) -> [usize; 2];

    /// `out` = Z v
    fn multiply(&self, v: &[f64], out: &mut [f64]);

    /// `out` = Zᵀ v
    fn multiply_transposed(&self, v: &[f64], out: &mut [f64]);

    /// Zᵀ diag(`weights`) Z. Only the upper triangle is complete.
    fn gram(&self, weights: &[f64]) -> Matrix;

    /// The diagonal of that.
    fn gram_diagonal(&self, weights: &[f64]) -> Vec<f64>;

    /// The first `count` columns of Z Zᵀ, perhaps after a constant has been taken from each column of Z.
    fn row_products(&self, count: usize) -> Matrix;

    /// The upper triangle of Z Zᵀ itself.
    fn row_gram(&self) -> Matrix;
}

impl Operator for Matrix {
    fn shape(&self) -> [usize; 2] {
        [self.row_count(), self.column_count()]
    }

    fn multiply(&self, v: &[f64], out: &mut [f64]) {
        self.multiply(v, out);
    }

    fn multiply_transposed(&self, v: &[f64], out: &mut [f64]) {
        self.multiply_transposed(v, out);
    }

    fn gram(&self, weights: &[f64]) -> Matrix {
        weighted_gram(self, weights)
    }

    fn gram_diagonal(&self, weights: &[f64]) -> Vec<f64> {
        self.columns().map(|column| weighted_dot(weights, column, column)).collect()
    }

    fn row_products(&self, count: usize) -> Matrix {
        row_products(self, count)
    }

    fn row_gram(&self) -> Matrix {
        weighted_gram(&self.transposed(), &vec![1.0; self.column_count()])
    }
}
