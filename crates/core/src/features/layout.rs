//! The table of inputs as methods read it, and add columns to it, without filling in its zeros.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::{Features, Groups};
use crate::linalg::{Line, Matrix, Sparse, extent};

#[derive(Debug)]
pub(super) struct SparsePart {
    rows: Sparse,
    columns: OnceLock<Sparse>,
}

impl SparsePart {
    fn shared(rows: Sparse) -> Arc<Self> {
        Arc::new(Self { rows, columns: OnceLock::new() })
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Column<'a> {
    Dense(&'a [f64]),
    /// At least one row has a zero.
    Sparse(Line<'a>),
}

impl Column<'_> {
    #[inline]
    pub fn for_each_nonzero(self, mut visit: impl FnMut(usize, f64)) {
        match self {
            Self::Dense(values) => {
                let nonzeros = values.iter().enumerate().filter(|&(_, &value)| value != 0.0);
                nonzeros.for_each(|(row, &value)| visit(row, value));
            }
            Self::Sparse(line) => line.entries().for_each(|(row, value)| visit(row, value)),
        }
    }

    /// The least value and the greatest.
    pub fn extent(self) -> [f64; 2] {
        match self {
            Self::Dense(values) => extent(values),
            Self::Sparse(line) => {
                let [least, greatest] = extent(line.values());
                [least.min(0.0), greatest.max(0.0)]
            }
        }
    }
}

impl From<Matrix> for Features {
    fn from(dense: Matrix) -> Self {
        Self {
            dense,
            sparse: None,
            leading: 0,
            unscaled: Arc::default(),
            groups: Groups::default(),
            common_scale: None,
        }
    }
}

impl From<Sparse> for Features {
    fn from(rows: Sparse) -> Self {
        let no_columns = Matrix::zeros(rows.row_count(), 0);
        Self { sparse: Some(SparsePart::shared(rows)), ..no_columns.into() }
    }
}

impl Features {
    pub(crate) fn from_row(row: &[f64]) -> Self {
        Matrix::from_row(row).into()
    }

    pub(crate) fn groups(&self) -> &Groups {
        &self.groups
    }

    /// The number of different items.
    pub(crate) fn group_count(&self) -> usize {
        self.groups.first_rows(self.row_count()).len()
    }

    /// Other columns for the same rows.
    pub(crate) fn replaced_by(&self, columns: Matrix) -> Self {
        Self { groups: self.groups.clone(), ..columns.into() }
    }

    /// How many values take room.
    pub(crate) fn stored_count(&self) -> usize {
        let sparse = self.sparse.as_ref().map_or(0, |sparse| sparse.rows.stored_count());
        self.row_count() * self.dense.column_count() + sparse
    }

    #[inline]
    pub(super) fn sparse_columns(&self) -> Range<usize> {
        self.leading
            ..self.leading + self.sparse.as_ref().map_or(0, |sparse| sparse.rows.column_count())
    }

    /// The part that a column is in, and its index there.
    #[inline]
    fn locate(&self, column: usize) -> (Option<&SparsePart>, usize) {
        match self.sparse.as_deref().filter(|_| column >= self.leading) {
            None => (None, column),
            Some(sparse) if self.sparse_columns().contains(&column) => {
                (Some(sparse), column - self.leading)
            }
            Some(sparse) => (None, column - sparse.rows.column_count()),
        }
    }

    #[inline]
    pub(crate) fn get(&self, row: usize, column: usize) -> f64 {
        match self.locate(column) {
            (Some(sparse), index) => sparse.rows.row(row).get(index),
            (None, index) => self.dense.get(row, index),
        }
    }

    pub(crate) fn stored_column(&self, column: usize) -> Column<'_> {
        match self.locate(column) {
            (Some(sparse), index) => {
                let line = sparse.columns.get_or_init(|| sparse.rows.transposed()).row(index);
                let is_full = line.values().len() == self.row_count();
                if is_full { Column::Dense(line.values()) } else { Column::Sparse(line) }
            }
            (None, index) => Column::Dense(self.dense.column(index)),
        }
    }

    /// With its zeros.
    pub(crate) fn column(&self, column: usize) -> Cow<'_, [f64]> {
        match self.stored_column(column) {
            Column::Dense(values) => values.into(),
            Column::Sparse(line) => {
                let mut values = vec![0.0; self.row_count()];
                line.entries().for_each(|(row, value)| values[row] = value);
                values.into()
            }
        }
    }

    pub(crate) fn columns(&self) -> impl Iterator<Item = Cow<'_, [f64]>> {
        (0..self.column_count()).map(|column| self.column(column))
    }

    pub(crate) fn nonzeros(&self, row: usize) -> impl Iterator<Item = (usize, f64)> + '_ {
        let Range { start, end } = self.sparse_columns();
        let line = self.sparse.as_ref().map_or(Line::EMPTY, |sparse| sparse.rows.row(row));
        let dense =
            move |columns: Range<usize>| columns.map(move |column| (column, self.get(row, column)));
        dense(0..start)
            .chain(line.entries().map(move |(column, value)| (start + column, value)))
            .chain(dense(end..self.column_count()))
            .filter(|&(_, value)| value != 0.0)
    }

    pub(crate) fn row(&self, row: usize) -> Vec<f64> {
        let mut values = vec![0.0; self.column_count()];
        self.nonzeros(row).for_each(|(column, value)| values[column] = value);
        values
    }

    fn with_dense(&self, dense: Matrix) -> Self {
        let (unscaled, groups) = (self.unscaled.clone(), self.groups.clone());
        Self { dense, sparse: self.sparse.clone(), unscaled, groups, ..*self }
    }

    fn with_rows(&self, dense: Matrix, rows: &[usize]) -> Self {
        let sparse = self.sparse.as_ref().map(|all| SparsePart::shared(all.rows.select_rows(rows)));
        Self { sparse, groups: self.groups.select(rows), ..self.with_dense(dense) }
    }

    pub(crate) fn select_rows(&self, rows: &[usize]) -> Self {
        self.with_rows(self.dense.select_rows(rows), rows)
    }

    /// Copies of consecutive blocks of at most `size` rows.
    pub(crate) fn row_blocks(&self, size: usize) -> impl Iterator<Item = Self> + '_ {
        (0..self.row_count()).step_by(size).map(move |first| {
            let rows: Vec<usize> = (first..self.row_count().min(first + size)).collect();
            self.with_rows(self.dense.rows_from(first, rows.len()), &rows)
        })
    }

    /// A copy that need not move when `count` more columns are pushed.
    pub(crate) fn with_room_for(&self, count: usize) -> Self {
        self.with_dense(self.dense.with_room_for(count))
    }

    pub(crate) fn push_column(&mut self, column: impl IntoIterator<Item = f64>) {
        self.dense.push_column(column);
    }

    pub(crate) fn pop_column(&mut self) {
        self.dense.pop_column();
    }

    /// Without the columns that were pushed once it had `count`.
    pub(crate) fn first_columns(&self, count: usize) -> Cow<'_, Self> {
        if count == self.column_count() {
            return Cow::Borrowed(self);
        }
        Cow::Owned(self.with_dense(self.dense.first_columns(count - self.sparse_columns().len())))
    }

    /// The columns of `first`, and then these.
    pub(crate) fn after(&self, mut first: Matrix) -> Self {
        let count = first.column_count();
        first.reserve_columns(self.dense.column_count());
        self.dense.columns().for_each(|column| first.push_column(column.iter().copied()));
        let unscaled =
            std::iter::repeat_n(false, count).chain(self.unscaled.iter().copied()).collect();
        Self { leading: self.leading + count, unscaled, ..self.with_dense(first) }
    }
}
