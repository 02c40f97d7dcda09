//! A number for each row and label.

use crate::cells::marks::Mark;
use crate::cells::names::{is_named_for_identifiers, is_named_for_text};
use crate::limits::{MAX_ROWS, MAX_SCORES};
use crate::remarks::{CellPlace, Limit, Notice, RowPlace, quoted};

/// In place of a score that its row does not list.
pub(crate) const ABSENT: f64 = f64::NEG_INFINITY;

/// A column that may name the rows, or show what they are.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Key {
    pub name: String,
    pub cells: Vec<String>,
}

impl Key {
    const MOST: usize = 6;

    /// The few of `columns` that are kept as keys. Those that are named like one come first.
    pub fn candidates<'a, Column>(
        columns: impl Iterator<Item = &'a Column>,
        name: fn(&Column) -> &str,
    ) -> impl Iterator<Item = &'a Column>
    where
        Column: 'a,
    {
        let is_named = |column: &&Column| {
            is_named_for_identifiers(name(column)) || is_named_for_text(name(column))
        };
        let (named, others): (Vec<_>, Vec<_>) = columns.partition(is_named);
        named.into_iter().chain(others).take(Self::MOST)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Numbers {
    pub file: String,
    pub names: Option<Vec<String>>,
    pub width: usize,
    /// Row after row. NaN stands for all that is not a finite number.
    pub values: Vec<f64>,
    /// The line of each row. An array has none.
    pub lines: Vec<u32>,
    pub keys: Vec<Key>,
    /// Whether names or form say that they are scores.
    pub is_certain: bool,
    /// Whether the file has a line for each row and label.
    pub is_long: bool,
    /// Whether rows list their labels in different orders, so that the columns have none of their own.
    pub is_unordered: bool,
    pub notices: Vec<Notice>,
}

pub(super) fn check_size(rows: usize, width: usize) -> Result<(), Limit> {
    if rows.max(width) > MAX_ROWS {
        Err(Limit::Rows)
    } else if rows.saturating_mul(width) > MAX_SCORES {
        Err(Limit::Scores)
    } else {
        Ok(())
    }
}

impl Numbers {
    pub fn row_count(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn place(&self, index: usize) -> CellPlace {
        let (row, column) = (index / self.width, index % self.width);
        let label = self.names.as_ref().map(|names| quoted(&names[column]));
        CellPlace { row: RowPlace::among(&self.lines, row), column, label }
    }

    /// The first value that cannot be a true label.
    pub fn first_fraction(&self) -> Option<usize> {
        let no = if self.values.contains(&0.0) { 0.0 } else { -1.0 };
        self.values.iter().position(|&value| value != no && value != 1.0 && !value.is_nan())
    }

    pub fn is_whole(&self, column: usize) -> bool {
        self.values
            .iter()
            .skip(column)
            .step_by(self.width)
            .all(|value| value.fract() == 0.0 || value.is_nan())
    }

    /// At least one must stay.
    pub fn keep_columns(&mut self, is_kept: &[bool]) {
        let mut flags = is_kept.iter().cycle();
        self.values.retain(|_| flags.next() == Some(&true));
        let mut flags = is_kept.iter();
        self.names.iter_mut().for_each(|names| names.retain(|_| flags.next() == Some(&true)));
        self.width = is_kept.iter().filter(|&&is_kept| is_kept).count();
    }

    pub fn transpose(&mut self) {
        let (rows, width) = (self.row_count(), self.width);
        self.values = (0..self.values.len())
            .map(|index| self.values[index % rows * width + index / rows])
            .collect();
        self.width = rows;
    }
}

impl Numbers {
    /// `predict_proba` gives each label a column for no and one for yes, such as `sea_0` and `sea_1`.
    pub fn drop_columns_of_no(&mut self) {
        let stem_of = |[no, yes]: &[String; 2]| {
            let ((stem, no), (same, yes)) =
                (no.rsplit_once(['_', '.', ' ', '='])?, yes.rsplit_once(['_', '.', ' ', '='])?);
            (stem == same && [no, yes].map(Mark::of) == [Some(Mark::No), Some(Mark::Yes)])
                .then(|| stem.to_string())
        };
        let names = self.names.as_deref().filter(|names| names.len() > 2 && names.len() % 2 == 0);
        let Some(stems) = names
            .and_then(|names| names.as_chunks().0.iter().map(stem_of).collect::<Option<Vec<_>>>())
        else {
            return;
        };
        let pairs: &[[f64; 2]] = self.values.as_chunks().0;
        if pairs.iter().all(|[no, yes]| (no + yes - 1.0).abs() < 0.02) {
            (self.values, self.width, self.names) =
                (pairs.iter().map(|&[_, yes]| yes).collect(), stems.len(), Some(stems));
        }
    }
}
