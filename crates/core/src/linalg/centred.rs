//! A sparse matrix whose columns are centred only implicitly, since centring would fill in its zeros.

use fearless_simd::{Level, Simd, dispatch};

use super::{Line, Matrix, Numbers, Operator, Sparse, add_scaled, dot, sum};

/// Z = S − 1 oᵀ
pub(crate) struct Centred {
    pub stored: Sparse,
    pub offsets: Vec<f64>,
}

/// The row's product with v. Two sums take turns, so that neither waits for the adder.
#[inline(always)]
fn gather<S: Simd, T: Numbers>(simd: S, row: Line<T::Value>, v: &[T]) -> T {
    let mut sums = [T::default().load(simd); 2];
    let (pairs, last) = row.in_pairs();
    for [(left, a), (right, b)] in pairs {
        sums = [
            T::add_scaled::<S>(sums[0], v[left].load(simd), a),
            T::add_scaled::<S>(sums[1], v[right].load(simd), b),
        ];
    }
    for (column, value) in last.entries() {
        sums[0] = T::add_scaled::<S>(sums[0], v[column].load(simd), value);
    }
    T::store::<S>(T::add_scaled::<S>(sums[0], sums[1], T::value(1.0)))
}

/// Adds `factor` times each value to the cell of its column.
#[inline(always)]
fn scatter<S: Simd, T: Numbers>(
    simd: S,
    entries: impl Iterator<Item = (usize, T::Value)>,
    factor: T,
    out: &mut [T],
) {
    let factor = factor.load(simd);
    for (column, value) in entries {
        out[column] = T::store::<S>(T::add_scaled::<S>(out[column].load(simd), factor, value));
    }
}

impl Centred {
    /// oᵀ v
    fn shift<T: Numbers>(&self, v: &[T]) -> T {
        v.iter().zip(&self.offsets).fold(T::default(), |sum, (&v, &offset)| sum + v * offset)
    }

    /// `out` = Z v
    pub fn times<T: Numbers>(&self, v: &[T], out: &mut [T]) {
        let shift = self.shift(v);
        dispatch!(Level::new(), simd => {
            for (cell, row) in out.iter_mut().zip(T::rows(&self.stored)) {
                *cell = gather(simd, row, v) - shift;
            }
        });
    }

    /// `out` = Zᵀ v
    pub fn transposed_times<T: Numbers>(&self, v: &[T], out: &mut [T]) {
        self.sum_rows(v, None, out);
    }

    /// `out` = Zᵀ diag(`weights`) Z v, in one pass.
    pub fn gram_times<T: Numbers>(&self, weights: &[T], v: &[T], out: &mut [T]) {
        self.sum_rows(weights, Some(v), out);
    }

    /// Each row is multiplied by its weight, and by its product with v if there is one.
    fn sum_rows<T: Numbers>(&self, weights: &[T], v: Option<&[T]>, out: &mut [T]) {
        out.fill(T::default());
        let shift = v.map(|v| self.shift(v)).unwrap_or_default();
        let total = dispatch!(Level::new(), simd => {
            let (mut total, out) = (T::default(), &mut *out);
            for (row, &weight) in T::rows(&self.stored).zip(weights) {
                let factor = match v {
                    Some(v) => weight * (gather(simd, row, v) - shift),
                    None => weight,
                };
                scatter(simd, row.entries(), factor, out);
                total = total + factor;
            }
            total
        });
        out.iter_mut()
            .zip(&self.offsets)
            .for_each(|(cell, &offset)| *cell = *cell - total * offset);
    }

    /// Σ w (s − o)² = o² Σ w + Σ w s (s − 2o) in each column, and the last sum skips the zeros.
    pub fn weighted_squares<T: Numbers>(&self, weights: &[T]) -> Vec<T> {
        let total = weights.iter().fold(T::default(), |sum, &weight| sum + weight);
        let offsets = &self.offsets[..];
        let mut sums: Vec<T> = offsets.iter().map(|&offset| total * (offset * offset)).collect();
        let term = |(column, value): (usize, f64)| {
            (column, T::value(value * (value - 2.0 * offsets[column])))
        };
        dispatch!(Level::new(), simd => {
            for (row, &weight) in self.stored.rows().zip(weights) {
                scatter(simd, row.entries().map(term), weight, &mut sums);
            }
        });
        sums
    }
}

/// The upper triangle of Sᵀ diag(`weights`) S.
fn stored_gram(stored: &Sparse, weights: &[f64]) -> Matrix {
    let mut gram = Matrix::zeros(stored.column_count(), stored.column_count());
    for (row, weight) in stored.rows().zip(weights) {
        for (place, (j, later)) in row.entries().enumerate() {
            let (cells, factor) = (gram.column_mut(j), weight * later);
            if place == j {
                // The row has no zero so far.
                add_scaled(cells, factor, &row.values()[..=j]);
            } else {
                row.entries().take(place + 1).for_each(|(i, earlier)| cells[i] += factor * earlier);
            }
        }
    }
    gram
}

impl Operator for Centred {
    fn shape(&self) -> [usize; 2] {
        [self.stored.row_count(), self.offsets.len()]
    }

    fn multiply(&self, v: &[f64], out: &mut [f64]) {
        self.times(v, out);
    }

    fn multiply_transposed(&self, v: &[f64], out: &mut [f64]) {
        self.transposed_times(v, out);
    }

    /// Sᵀ W S − t oᵀ − o tᵀ − (Σ w) o oᵀ, where t = Zᵀ w.
    fn gram(&self, weights: &[f64]) -> Matrix {
        let (mut gram, offsets) = (stored_gram(&self.stored, weights), &self.offsets);
        let (mut sums, total) = (offsets.clone(), sum(weights));
        self.transposed_times(weights, &mut sums);
        for j in 0..offsets.len() {
            for (i, cell) in gram.column_mut(j)[..=j].iter_mut().enumerate() {
                *cell -= sums[i] * offsets[j] + offsets[i] * (sums[j] + total * offsets[j]);
            }
        }
        gram
    }

    fn gram_diagonal(&self, weights: &[f64]) -> Vec<f64> {
        self.weighted_squares(weights)
    }

    fn row_products(&self, count: usize) -> Matrix {
        let upper = self.row_gram();
        Matrix::from_fn(upper.row_count(), count, |i, j| upper.get(i.min(j), i.max(j)))
    }

    /// S Sᵀ − a 1ᵀ − 1 aᵀ − oᵀ o, where a = Z o.
    fn row_gram(&self) -> Matrix {
        let mut gram = stored_gram(&self.stored.transposed(), &vec![1.0; self.offsets.len()]);
        let (mut along, square) = (vec![0.0; gram.row_count()], dot(&self.offsets, &self.offsets));
        self.times(&self.offsets, &mut along);
        for j in 0..along.len() {
            for (i, cell) in gram.column_mut(j)[..=j].iter_mut().enumerate() {
                *cell -= along[i] + along[j] + square;
            }
        }
        gram
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_product_equals_that_of_the_matrix_written_out() {
        // Small integers make every sum exact.
        let value =
            |row: usize, column: usize| ((row * row + 3 * column) % 7).saturating_sub(4) as f64;
        let (mut stored, offsets) = (Sparse::new(5), vec![0.0, 1.0, -2.0, 3.0, 1.0]);
        (0..9).for_each(|row| stored.push_row((0..5).map(|column| (column, value(row, column)))));
        let dense = Matrix::from_fn(9, 5, |row, column| value(row, column) - offsets[column]);

        let products = |z: &dyn Operator| {
            let weights = [2.0, 0.0, 1.0, 3.0, 1.0, 5.0, 4.0];
            let (mut by_row, mut by_column) = (vec![0.0; 9], vec![0.0; 5]);
            z.multiply(&weights[..5], &mut by_row);
            z.multiply_transposed(&weights, &mut by_column);
            let upper = |gram: Matrix| gram.map(|i, j, cell| if i <= j { cell } else { 0.0 });
            (
                by_row,
                by_column,
                z.gram_diagonal(&weights),
                upper(z.gram(&weights)),
                upper(z.row_gram()),
            )
        };
        assert_eq!(products(&Centred { stored, offsets }), products(&dense));
    }
}
