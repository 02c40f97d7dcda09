use super::kernels::add_four_scaled;
use super::{add_scaled, dot};

/// A dense matrix stored by column, so that loops over rows vectorise even with two features.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Matrix {
    row_count: usize,
    column_count: usize,
    values: Vec<f64>,
}

impl Matrix {
    pub fn zeros(row_count: usize, column_count: usize) -> Self {
        Self { row_count, column_count, values: vec![0.0; row_count * column_count] }
    }

    pub fn from_fn(
        row_count: usize,
        column_count: usize,
        value: impl Fn(usize, usize) -> f64,
    ) -> Self {
        let mut values = Vec::with_capacity(row_count * column_count);
        for column in 0..column_count {
            values.extend((0..row_count).map(|row| value(row, column)));
        }
        Self { row_count, column_count, values }
    }

    pub fn from_row(row: &[f64]) -> Self {
        Self { row_count: 1, column_count: row.len(), values: row.to_vec() }
    }

    pub fn from_columns(row_count: usize, columns: impl IntoIterator<Item = Vec<f64>>) -> Self {
        let (mut matrix, columns) = (Self::zeros(row_count, 0), columns.into_iter());
        matrix.reserve_columns(columns.size_hint().0);
        for column in columns {
            matrix.push_column(column);
        }
        matrix
    }

    /// Whether it has this shape, and a value for each cell.
    pub fn is_of(&self, rows: usize, columns: usize) -> bool {
        [self.row_count, self.column_count] == [rows, columns]
            && rows.checked_mul(columns) == Some(self.values.len())
    }

    pub fn row_count(&self) -> usize {
        self.row_count
    }

    pub fn column_count(&self) -> usize {
        self.column_count
    }

    #[inline]
    pub fn get(&self, row: usize, column: usize) -> f64 {
        self.values[column * self.row_count + row]
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = f64> + '_ {
        (0..self.column_count).map(move |column| self.get(row, column))
    }

    #[inline]
    pub fn column(&self, column: usize) -> &[f64] {
        &self.values[column * self.row_count..][..self.row_count]
    }

    #[inline]
    pub fn column_mut(&mut self, column: usize) -> &mut [f64] {
        &mut self.values[column * self.row_count..][..self.row_count]
    }

    /// `first` comes before `second`.
    pub fn two_columns_mut(&mut self, first: usize, second: usize) -> (&mut [f64], &mut [f64]) {
        let rows = self.row_count;
        let (before, after) = self.values.split_at_mut(second * rows);
        (&mut before[first * rows..][..rows], &mut after[..rows])
    }

    pub fn columns_mut(&mut self) -> impl Iterator<Item = &mut [f64]> {
        self.values.chunks_exact_mut(self.row_count.max(1))
    }

    pub fn columns(&self) -> impl Iterator<Item = &[f64]> {
        (0..self.column_count).map(|column| self.column(column))
    }

    /// A copy that need not move when `count` more columns are pushed.
    pub fn with_room_for(&self, count: usize) -> Self {
        let mut values = Vec::with_capacity((self.column_count + count) * self.row_count);
        values.extend_from_slice(&self.values);
        Self { values, ..*self }
    }

    pub fn reserve_columns(&mut self, count: usize) {
        self.values.reserve_exact(count * self.row_count);
    }

    pub fn push_column(&mut self, column: impl IntoIterator<Item = f64>) {
        self.values.extend(column);
        self.column_count += 1;
        debug_assert_eq!(self.values.len(), self.row_count * self.column_count);
    }

    /// Takes out of `column` what the others, which have this length too, already span.
    pub fn push_orthogonal_column(&mut self, mut column: Vec<f64>, length: f64) {
        for earlier in self.columns() {
            let overlap = dot(earlier, &column) / (length * length);
            add_scaled(&mut column, -overlap, earlier);
        }
        let factor = length / dot(&column, &column).sqrt();
        self.push_column(column.iter().map(|value| value * factor));
    }

    pub fn pop_column(&mut self) {
        self.column_count -= 1;
        self.values.truncate(self.row_count * self.column_count);
    }

    pub fn select_rows(&self, rows: &[usize]) -> Self {
        let mut selected = Self::zeros(rows.len(), 0);
        selected.reserve_columns(self.column_count);
        self.columns().for_each(|values| selected.push_column(rows.iter().map(|&row| values[row])));
        selected
    }

    pub fn first_columns(&self, count: usize) -> Self {
        Self {
            values: self.values[..count * self.row_count].to_vec(),
            column_count: count,
            ..*self
        }
    }

    pub fn rows_from(&self, first: usize, count: usize) -> Self {
        let mut values = Vec::with_capacity(count * self.column_count);
        self.columns().for_each(|column| values.extend_from_slice(&column[first..][..count]));
        Self { row_count: count, column_count: self.column_count, values }
    }

    pub fn add_to_diagonal(&mut self, value: impl Fn(usize) -> f64) {
        (0..self.column_count).for_each(|index| self.column_mut(index)[index] += value(index));
    }

    /// For sums of probabilities, which rounding can lift just over 1.
    pub fn capped_at(mut self, limit: f64) -> Self {
        self.values.iter_mut().for_each(|value| *value = value.min(limit));
        self
    }

    /// `value` takes a row, a column and the entry there.
    pub fn map(&self, value: impl Fn(usize, usize, f64) -> f64) -> Self {
        let mut values = Vec::with_capacity(self.values.len());
        for (column, entries) in self.columns().enumerate() {
            values
                .extend(entries.iter().enumerate().map(|(row, &entry)| value(row, column, entry)));
        }
        Self { values, ..*self }
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.column_count, self.row_count, |row, column| self.get(column, row))
    }

    /// A B
    pub fn times(&self, other: &Self) -> Self {
        let mut product = Self::zeros(self.row_count, other.column_count);
        for (index, column) in other.columns().enumerate() {
            self.multiply(column, product.column_mut(index));
        }
        product
    }

    /// Aᵀ B
    pub fn inner_products(&self, other: &Self) -> Self {
        Self::from_fn(self.column_count, other.column_count, |own, theirs| {
            dot(self.column(own), other.column(theirs))
        })
    }

    /// `out` = A v
    pub fn multiply(&self, v: &[f64], out: &mut [f64]) {
        out.fill(0.0);
        let (fours, rest) = v.as_chunks::<4>();
        for (first, &factors) in (0..).step_by(4).zip(fours) {
            let column = |offset: usize| self.column(first + offset);
            add_four_scaled(out, factors, [column(0), column(1), column(2), column(3)]);
        }
        for (column, &factor) in (4 * fours.len()..).zip(rest) {
            add_scaled(out, factor, self.column(column));
        }
    }

    /// `out` = Aᵀ v, over as many rows as v has.
    pub fn multiply_transposed(&self, v: &[f64], out: &mut [f64]) {
        for (column, cell) in self.columns().zip(out) {
            *cell = dot(v, column);
        }
    }

    /// For each row, the column of its largest value. Ties go to the first.
    pub fn largest_by_row(&self) -> Vec<usize> {
        let mut largest = vec![f64::NEG_INFINITY; self.row_count];
        // As wide as the values, so that the loop vectorises.
        let mut winners = vec![0_u64; self.row_count];
        for (index, column) in self.columns().enumerate() {
            for ((best, winner), &value) in largest.iter_mut().zip(&mut winners).zip(column) {
                *winner = if value > *best { index as u64 } else { *winner };
                *best = if value > *best { value } else { *best };
            }
        }
        winners.into_iter().map(|winner| winner as usize).collect()
    }
}
