use nalgebra::DMatrix;
use tiny_sort::stable::sort_by;

use super::Matrix;

/// Eigenvalues under this share of the largest are rounding error.
const NEGLIGIBLE: f64 = 1e-11;

/// A = V diag(`values`) Vᵀ for a symmetric A, the largest value first.
#[derive(Clone)]
pub(crate) struct Eigen {
    pub values: Vec<f64>,
    /// A column for each value.
    pub vectors: Matrix,
}

impl Eigen {
    pub fn new(a: &Matrix) -> Self {
        let size = a.row_count();
        if size == 0 {
            return Self { values: Vec::new(), vectors: a.clone() };
        }
        let found =
            DMatrix::from_fn(size, size, |row, column| a.get(row, column)).symmetric_eigen();
        let mut order: Vec<usize> = (0..size).collect();
        sort_by(&mut order, |&a, &b| found.eigenvalues[b].total_cmp(&found.eigenvalues[a]));
        Self {
            values: order.iter().map(|&index| found.eigenvalues[index]).collect(),
            vectors: Matrix::from_fn(size, size, |row, rank| {
                found.eigenvectors[(row, order[rank])]
            }),
        }
    }

    /// Keeps at most `count` values, and only those above zero.
    pub fn leading(mut self, count: usize) -> Self {
        let floor = NEGLIGIBLE * self.values.first().map_or(0.0, |largest| largest.max(1.0));
        while self.values.len() > count || self.values.last().is_some_and(|&value| value <= floor) {
            self.values.pop();
            self.vectors.pop_column();
        }
        self
    }

    /// The fewest leading values that hold `share` of their sum.
    pub fn count_holding(&self, share: f64) -> usize {
        let mut missing = share * self.values.iter().sum::<f64>();
        let is_needed = |value: &&f64| {
            let was_short = missing > 0.0;
            missing -= *value;
            was_short
        };
        self.values.iter().take_while(is_needed).count()
    }

    /// The vectors, each times a function of its value.
    pub fn scaled(&self, factor: impl Fn(f64) -> f64) -> Matrix {
        let factors: Vec<f64> = self.values.iter().copied().map(factor).collect();
        self.vectors.map(|_, column, value| value * factors[column])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Purpose, Random};

    #[test]
    fn the_parts_multiply_back_also_with_repeated_and_zero_values() {
        let mut random = Random::new(1, Purpose::Sample, 0);
        for (size, rank) in (1..12).flat_map(|size| (0..=size).map(move |rank| (size, rank))) {
            for ridge in [0.0, 1.0] {
                let bits = random.uniforms(size * rank);
                let b =
                    Matrix::from_fn(rank, size, |row, column| bits[row * size + column].round());
                let a =
                    b.transposed().times(&b).map(|i, j, value| value + ridge * f64::from(i == j));
                let eigen = Eigen::new(&a).leading(size);
                assert!(eigen.values.is_sorted_by(|a, b| a >= b));
                let again = eigen.scaled(|value| value).times(&eigen.vectors.transposed());
                for (found, expected) in again.columns().flatten().zip(a.columns().flatten()) {
                    assert!((found - expected).abs() < 1e-10, "{a:?}");
                }
            }
        }
    }
}
