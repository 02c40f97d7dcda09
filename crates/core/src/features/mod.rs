//! The table of inputs as callers make and read it.

mod groups;
mod layout;
mod scale;

use std::sync::Arc;

use tiny_sort::stable::sort_by_key;

pub(crate) use groups::Groups;
pub(crate) use layout::Column;
use layout::SparsePart;
use scale::CommonScale;

use crate::Error;
use crate::error::{check_count, check_index, check_limit};
use crate::linalg::{Matrix, Sparse};

/// Every model has a weight for each.
const MAX_SPARSE_COLUMNS: u64 = 10_000_000;

/// A table of inputs x, one row an instance, in which every value is finite.
///
/// It is dense or sparse as it was made. Both give the same models, to the solvers' tolerance, and a
/// model predicts either kind.
#[derive(Clone, Debug)]
pub struct Features {
    /// All columns, or those that a method has put around the sparse ones.
    dense: Matrix,
    sparse: Option<Arc<SparsePart>>,
    /// How many of the dense columns come before the sparse ones.
    leading: usize,
    /// Whether each column keeps its scale. Those beyond its end do not.
    unscaled: Arc<[bool]>,
    groups: Groups,
    /// Only a copy that is made for training has one.
    common_scale: Option<CommonScale>,
}

fn check_value(row: usize, column: usize, value: f64) -> Result<(), Error> {
    if value.abs() <= Features::LARGEST {
        Ok(())
    } else {
        Err(Error::BadFeature { row: row + 1, column: column + 1, value })
    }
}

impl Features {
    /// Sums of squares of values up to this size cannot overflow.
    pub const LARGEST: f64 = 1e100;

    /// Checks that the rows are equally long and hold only numbers within ±1e100.
    pub fn from_rows<Row: AsRef<[f64]>>(rows: &[Row]) -> Result<Self, Error> {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        for row in rows {
            check_count("features in every row", width, row.as_ref().len())?;
        }
        Self::from_fn(rows.len(), width, |row, column| rows[row].as_ref()[column])
    }

    /// A dense table of `value(row, column)`.
    pub fn from_fn(
        row_count: usize,
        column_count: usize,
        value: impl Fn(usize, usize) -> f64,
    ) -> Result<Self, Error> {
        // Callers mostly hold rows. Taking a few columns at a time reads those in whole lines of the cache.
        const AT_A_TIME: usize = 8;
        let mut values = Matrix::zeros(row_count, column_count);
        for first in (0..column_count).step_by(AT_A_TIME) {
            let mut columns: Vec<_> = values.columns_mut().skip(first).take(AT_A_TIME).collect();
            for row in 0..row_count {
                columns
                    .iter_mut()
                    .zip(first..)
                    .for_each(|(cells, column)| cells[row] = value(row, column));
            }
        }
        Self::checked(values)
    }

    /// A dense table, from columns of `row_count` values each.
    pub fn from_columns(
        row_count: usize,
        columns: impl IntoIterator<Item = Vec<f64>>,
    ) -> Result<Self, Error> {
        let (mut values, columns) = (Matrix::zeros(row_count, 0), columns.into_iter());
        values.reserve_columns(columns.size_hint().0);
        for column in columns {
            check_count("values in every column", row_count, column.len())?;
            values.push_column(column);
        }
        Self::checked(values)
    }

    fn checked(values: Matrix) -> Result<Self, Error> {
        // The quick test runs in storage order, and the search for the first bad row only if it fails.
        let is_sound = |column: &[f64]| {
            column.iter().fold(true, |all, value| all & (value.abs() <= Self::LARGEST))
        };
        if !values.columns().all(is_sound) {
            for row in 0..values.row_count() {
                values
                    .row(row)
                    .enumerate()
                    .try_for_each(|(column, value)| check_value(row, column, value))?;
            }
        }
        Ok(values.into())
    }

    /// A sparse table. Each row lists columns, counted from 0, with their values, in any order.
    ///
    /// ```
    /// let x = multilabel_core::Features::from_sparse_rows(3, [vec![(2, 0.5)], vec![]])?;
    /// assert_eq!(x.rows().collect::<Vec<_>>(), [[0.0, 0.0, 0.5], [0.0; 3]]);
    /// # Ok::<(), multilabel_core::Error>(())
    /// ```
    pub fn from_sparse_rows<Row: IntoIterator<Item = (usize, f64)>>(
        column_count: usize,
        rows: impl IntoIterator<Item = Row>,
    ) -> Result<Self, Error> {
        check_limit("features", column_count as u64, MAX_SPARSE_COLUMNS)?;
        let mut table = Sparse::new(column_count);
        for (row, entries) in rows.into_iter().enumerate() {
            let mut entries: Vec<_> = entries.into_iter().collect();
            sort_by_key(&mut entries, |&(column, _)| column);
            for &(column, value) in &entries {
                check_index("a column in a sparse row", column, column_count)?;
                check_value(row, column, value)?;
            }
            if let Some(pair) = entries.windows(2).find(|pair| pair[0].0 == pair[1].0) {
                return Err(Error::RepeatedColumn { row: row + 1, column: pair[0].0 });
            }
            table.push_row(entries);
        }
        Ok(table.into())
    }

    /// Learners standardise every column but these, which suits TF-IDF. Only training data need say so. If none
    /// are named and no ridge is given, training finds a bag of words by itself.
    pub fn without_standardising(
        mut self,
        columns: impl IntoIterator<Item = usize>,
    ) -> Result<Self, Error> {
        let mut unscaled: Vec<bool> =
            (0..self.column_count()).map(|column| !self.is_standardised(column)).collect();
        for column in columns {
            check_index("a column", column, unscaled.len())?;
            unscaled[column] = true;
        }
        self.unscaled = unscaled.into();
        Ok(self)
    }

    /// Rows with the same number are copies or lines of one item. Whatever training holds out, as in tuning or
    /// calibration, it then holds out whole. Only training data need say so.
    pub fn with_groups(self, groups: &[usize]) -> Result<Self, Error> {
        check_count("group numbers", self.row_count(), groups.len())?;
        Ok(Self { groups: Groups::new(groups), ..self })
    }

    /// Each row's group, counted from 0 in the order in which they start. By default every row has its own.
    pub fn group_numbers(&self) -> Vec<usize> {
        self.groups.numbers(self.row_count())
    }

    /// Whether learners should standardise this column.
    pub fn is_standardised(&self, column: usize) -> bool {
        self.unscaled.get(column) != Some(&true)
    }

    /// Whether any column keeps its scale, as words do.
    pub(crate) fn has_unscaled_columns(&self) -> bool {
        self.unscaled.contains(&true)
    }

    /// n, the number of instances.
    pub fn row_count(&self) -> usize {
        self.dense.row_count()
    }

    /// d, the number of features.
    pub fn column_count(&self) -> usize {
        self.dense.column_count() + self.sparse_columns().len()
    }

    /// Whether its zeros take no room.
    pub fn is_sparse(&self) -> bool {
        self.sparse.is_some()
    }

    /// A copy of each instance.
    pub fn rows(&self) -> impl Iterator<Item = Vec<f64>> + '_ {
        (0..self.row_count()).map(|row| self.row(row))
    }

    /// Each instance's values other than zero, by ascending column.
    pub fn sparse_rows(&self) -> impl Iterator<Item = Vec<(usize, f64)>> + '_ {
        (0..self.row_count()).map(|row| self.nonzeros(row).collect())
    }

    /// The given rows, in that order.
    pub fn subset(&self, rows: &[usize]) -> Result<Self, Error> {
        rows.iter().try_for_each(|&row| check_index("a row", row, self.row_count()))?;
        Ok(self.select_rows(rows))
    }
}

/// However they are stored.
impl PartialEq for Features {
    fn eq(&self, other: &Self) -> bool {
        let is_alike = |column| self.is_standardised(column) == other.is_standardised(column);
        self.column_count() == other.column_count()
            && (0..self.column_count()).all(is_alike)
            && self.groups == other.groups
            && self.sparse_rows().eq(other.sparse_rows())
    }
}
