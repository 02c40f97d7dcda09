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

    pub fn is_blank(&self) -> bool {
        self.cells().all(is_missing)
    }

    pub fn filled(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }
}
