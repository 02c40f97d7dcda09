//! One line of a table, or one row of a workbook.

use csv::StringRecord;

use crate::cells::values::is_missing;

#[derive(Clone)]
pub(crate) struct Record {
    pub line: usize,
    pub values: StringRecord,
}

impl Record {
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.values.iter().map(str::trim)
    }

    pub fn width(&self) -> usize {
        self.values.len()
    }

    /// A line that is ruled across a table, as by a database's console, counts too.
    pub fn is_blank(&self) -> bool {
        let is_ruled =
            |cell: &str| cell.contains("---") && cell.chars().all(|sign| "-+:| ".contains(sign));
        self.cells().all(|cell| is_missing(cell) || is_ruled(cell))
    }

    pub fn filled(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }
}
