//! Matrices in single precision, stored by row, for models whose time goes into products of matrices.

use wide::{f32x4, f32x8};

/// Both sides are padded with zeros to a multiple of this, so that a product has no ragged edges.
const TILE: usize = 8;

#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Single {
    row_count: usize,
    column_count: usize,
    values: Vec<f32>,
}

fn padded(count: usize) -> usize {
    count.max(1).next_multiple_of(TILE)
}

/// In an order that is the same on every platform.
#[inline]
pub(super) fn total(lanes: f32x8) -> f32 {
    let [a, b, c, d, e, f, g, h] = lanes.to_array();
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

impl Single {
    pub fn zeros(row_count: usize, column_count: usize) -> Self {
        Self {
            row_count,
            column_count,
            values: vec![0.0; padded(row_count) * padded(column_count)],
        }
    }

    pub fn from_fn(
        row_count: usize,
        column_count: usize,
        mut value: impl FnMut(usize, usize) -> f32,
    ) -> Self {
        let mut matrix = Self::zeros(row_count, column_count);
        for (row, cells) in matrix.rows_mut().enumerate() {
            cells.iter_mut().enumerate().for_each(|(column, cell)| *cell = value(row, column));
        }
        matrix
    }

    /// Whether it has this shape, and a value for each cell.
    pub fn is_of(&self, rows: usize, columns: usize) -> bool {
        [self.row_count, self.column_count] == [rows, columns]
            && rows.max(columns) <= self.values.len()
            && padded(rows).checked_mul(padded(columns)) == Some(self.values.len())
    }

    pub fn row_count(&self) -> usize {
        self.row_count
    }

    pub fn column_count(&self) -> usize {
        self.column_count
    }

    #[inline]
    fn stride(&self) -> usize {
        padded(self.column_count)
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.values[row * self.stride()..][..self.column_count]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        let start = row * self.stride();
        &mut self.values[start..][..self.column_count]
    }

    /// A row with its padding, or a row of the padding.
    #[inline]
    pub(super) fn eights(&self, row: usize) -> &[[f32; TILE]] {
        self.values[row * self.stride()..][..self.stride()].as_chunks().0
    }

    pub fn rows(&self) -> impl Iterator<Item = &[f32]> {
        (0..self.row_count).map(|row| self.row(row))
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let (stride, count) = (self.stride(), self.column_count);
        self.values.chunks_exact_mut(stride).take(self.row_count).map(move |row| &mut row[..count])
    }

    /// With the padding, which must stay zero.
    pub fn cells(&self) -> &[f32] {
        &self.values
    }

    pub fn cells_mut(&mut self) -> &mut [f32] {
        &mut self.values
    }

    pub fn select_rows(&self, rows: &[usize]) -> Self {
        let mut selected = Self::zeros(rows.len(), self.column_count);
        selected
            .rows_mut()
            .zip(rows)
            .for_each(|(cells, &row)| cells.copy_from_slice(self.row(row)));
        selected
    }

    pub fn transposed(&self) -> Self {
        let mut turned = Self::zeros(self.column_count, self.row_count);
        let [across, down] = [self.stride() / 4, turned.stride() / 4];
        let (from, to) = (self.values.as_chunks::<4>().0, turned.values.as_chunks_mut::<4>().0);
        for top in 0..down {
            for left in 0..across {
                let four = |row: usize| f32x4::from(from[(4 * top + row) * across + left]);
                for (row, cells) in
                    f32x4::transpose([four(0), four(1), four(2), four(3)]).into_iter().enumerate()
                {
                    to[(4 * left + row) * down + top] = cells.to_array();
                }
            }
        }
        turned
    }

    /// A v
    pub fn multiply(&self, v: &[f32]) -> Vec<f32> {
        let (mut padded, mut product) = (v.to_vec(), Vec::with_capacity(self.row_count + 4));
        padded.resize(self.stride(), 0.0);
        for top in (0..self.row_count).step_by(4) {
            let (row, mut sums) = (|row: usize| self.eights(top + row).iter(), [f32x8::ZERO; 4]);
            for (&v, ((a, b), (c, d))) in
                padded.as_chunks::<TILE>().0.iter().zip(row(0).zip(row(1)).zip(row(2).zip(row(3))))
            {
                for (sum, &cells) in sums.iter_mut().zip([a, b, c, d]) {
                    *sum += f32x8::from(cells) * f32x8::from(v);
                }
            }
            product.extend([total(sums[0]), total(sums[1]), total(sums[2]), total(sums[3])]);
        }
        product.truncate(self.row_count);
        product
    }

    /// Aᵀ v. A row costs nothing where v is 0.
    pub fn multiply_transposed(&self, v: &[f32]) -> Vec<f32> {
        let (mut terms, mut count) = (vec![(0, 0.0); v.len() + 4], 0);
        for (row, &factor) in v.iter().enumerate() {
            (terms[count], count) = ((row, factor), count + usize::from(factor != 0.0));
        }
        let mut sums = vec![0.0; self.stride()];
        for &[(a, p), (b, q), (c, r), (d, s)] in terms[..count.next_multiple_of(4)].as_chunks().0 {
            let row = |row: usize| self.eights(row).iter().map(|&cells| f32x8::from(cells));
            for (sum, ((a, b), (c, d))) in
                sums.as_chunks_mut().0.iter_mut().zip(row(a).zip(row(b)).zip(row(c).zip(row(d))))
            {
                *sum = (f32x8::from(*sum) + ((a * p + b * q) + (c * r + d * s))).to_array();
            }
        }
        sums.truncate(self.column_count);
        sums
    }

    /// A B
    pub fn times(&self, other: &Self) -> Self {
        other.premultiplied(self.row_count, |first| {
            let row =
                |offset| &self.values[(first + offset) * self.stride()..][..self.column_count];
            let pairs = row(0).iter().zip(row(1)).zip(row(2).iter().zip(row(3)));
            pairs.map(|((&a, &b), (&c, &d))| [a, b, c, d])
        })
    }

    /// Aᵀ B
    pub fn transposed_times(&self, other: &Self) -> Self {
        other.premultiplied(self.column_count, |first| {
            self.values.chunks_exact(self.stride()).map(move |row| row.as_chunks().0[first / 4])
        })
    }

    /// `four_rows` goes along four rows of the left factor at once. Their products with eight columns
    /// stay in registers.
    #[inline(always)]
    fn premultiplied<Entries: Iterator<Item = [f32; 4]>>(
        &self,
        row_count: usize,
        four_rows: impl Fn(usize) -> Entries,
    ) -> Self {
        let (mut product, stride) = (Self::zeros(row_count, self.column_count), self.stride());
        let strip_of = |tile: usize| -> Vec<[f32x4; 2]> {
            let lanes =
                |row: &[f32]| [0, 1].map(|half| row.as_chunks::<4>().0[2 * tile + half].into());
            self.values.chunks_exact(stride).take(self.row_count).map(lanes).collect()
        };
        for tile in 0..stride / TILE {
            let strip = strip_of(tile);
            for first in (0..row_count).step_by(4) {
                let mut sums = [[f32x4::ZERO; 2]; 4];
                for (factors, &[low, high]) in four_rows(first).zip(&strip) {
                    for (sum, factor) in sums.iter_mut().zip(factors) {
                        let factor = f32x4::splat(factor);
                        *sum = [sum[0] + factor * low, sum[1] + factor * high];
                    }
                }
                for (row, [low, high]) in (first..).zip(sums) {
                    let cells = &mut product.values[row * stride + tile * TILE..][..TILE];
                    cells[..4].copy_from_slice(low.as_array());
                    cells[4..].copy_from_slice(high.as_array());
                }
            }
        }
        product
    }
}

/// `sum` += `factor` · `values`
#[inline]
pub(crate) fn add_scaled_single(sum: &mut [f32], factor: f32, values: &[f32]) {
    sum.iter_mut().zip(values).for_each(|(cell, value)| *cell += factor * value);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn products_equal_plain_loops_at_every_remainder() {
        // Small integers make every sum exact.
        let entry = |row: usize, column: usize| ((7 * row + 3 * column * column) % 11) as f32 - 5.0;
        for (rows, inner, columns) in (0..1000).map(|n| (n % 10, n / 10 % 10, n / 100 * 2)) {
            let (a, b) =
                (Single::from_fn(rows, inner, entry), Single::from_fn(inner, columns, entry));
            let expected = Single::from_fn(rows, columns, |row, column| {
                (0..inner).map(|k| entry(row, k) * entry(k, column)).sum()
            });
            assert_eq!(a.times(&b).values, expected.values);
            assert_eq!(a.transposed().transposed_times(&b).values, expected.values);
        }
    }
}
