//! Solvers for A x = b with A symmetric and positive definite.

use super::gram::{block_of, dot_block};
use super::{Matrix, add_scaled, dot};

/// The upper triangular U of A = Uᵀ U. Its diagonal is stored inverted, since division is slow.
pub(crate) struct Cholesky(Matrix);

impl Cholesky {
    /// Reads the upper triangle of `a`. It is finished in blocks of three rows by three columns.
    pub fn new(mut a: Matrix) -> Self {
        let size = a.column_count();
        let above = |a: &Matrix, left, top| {
            let block = |first| block_of(first, size, |column| a.column(column));
            dot_block(block(left), block(top), top)
        };
        // The upper triangles of the finished blocks on the diagonal, by column.
        let mut corners: Vec<[[f64; 3]; 3]> = Vec::with_capacity(size.div_ceil(3));
        for left in (0..size).step_by(3) {
            for (top, [u, v, w]) in (0..).step_by(3).zip(&corners) {
                for (column, known) in (left..size).zip(above(&a, left, top)) {
                    let cells = &mut a.column_mut(column)[top..][..3];
                    let first = (cells[0] - known[0]) * u[0];
                    let second = (cells[1] - known[1] - v[0] * first) * v[1];
                    let third = (cells[2] - known[2] - w[0] * first - w[1] * second) * w[2];
                    cells.copy_from_slice(&[first, second, third]);
                }
            }
            let (known, mut corner) = (above(&a, left, left), [[0.0; 3]; 3]);
            for j in 0..3.min(size - left) {
                for (i, cell) in a.column_mut(left + j)[left..=left + j].iter_mut().enumerate() {
                    let rest = (0..i)
                        .fold(*cell - known[j][i], |rest, k| rest - corner[i][k] * corner[j][k]);
                    // Duplicated features can round a pivot down to zero or below.
                    let floor = 1e-14 * *cell + f64::MIN_POSITIVE;
                    *cell = if i < j { rest * corner[i][i] } else { 1.0 / rest.max(floor).sqrt() };
                    corner[j][i] = *cell;
                }
            }
            corners.push(corner);
        }
        Self(a)
    }

    /// The sum of the diagonal of A⁻¹, which is that of the squares in U⁻¹.
    pub fn trace_of_inverse(&self) -> f64 {
        let squares_in_column = |column: usize| {
            let mut b: Vec<f64> = (0..=column).map(|row| f64::from(row == column)).collect();
            self.substitute_back(&mut b);
            dot(&b, &b)
        };
        (0..self.0.column_count()).map(squares_in_column).sum()
    }

    /// Overwrites b with x.
    pub fn solve(&self, b: &mut [f64]) {
        for j in 0..b.len() {
            b[j] = (b[j] - dot(&self.0.column(j)[..j], b)) * self.0.get(j, j);
        }
        self.substitute_back(b);
    }

    fn substitute_back(&self, b: &mut [f64]) {
        for j in (0..b.len()).rev() {
            b[j] *= self.0.get(j, j);
            let solved = b[j];
            add_scaled(&mut b[..j], -solved, self.0.column(j));
        }
    }
}

/// Solves roughly, to a hundredth of the starting residual, from products with A alone.
/// `precondition` applies an approximate inverse of A in place.
pub(crate) fn conjugate_gradient(
    mut multiply: impl FnMut(&[f64]) -> Vec<f64>,
    precondition: impl Fn(&mut [f64]),
    b: &[f64],
) -> Vec<f64> {
    const MAX_ITERATIONS: usize = 500;
    let mut x = vec![0.0; b.len()];
    let mut residual = b.to_vec();
    let mut direction = residual.clone();
    precondition(&mut direction);
    let mut size = dot(&residual, &direction);
    let goal = 1e-4 * size;
    for _ in 0..MAX_ITERATIONS {
        let product = multiply(&direction);
        let curvature = dot(&direction, &product);
        if curvature <= 0.0 {
            break;
        }
        add_scaled(&mut x, size / curvature, &direction);
        add_scaled(&mut residual, -size / curvature, &product);

        let mut next = residual.clone();
        precondition(&mut next);
        let next_size = dot(&residual, &next);
        if next_size <= goal {
            break;
        }
        add_scaled(&mut next, next_size / size, &direction);
        (direction, size) = (next, next_size);
    }
    x
}
