//! One file as columns of text, before anything is known of what they hold.

pub(crate) mod header;
mod header_rows;
pub(crate) mod join;
mod members;
pub(crate) mod record;
pub(crate) mod records;
pub(crate) mod responses;
pub(crate) mod rewriting;
pub(crate) mod spread;
pub(crate) mod totals;
pub(crate) mod uses;
pub(crate) mod verdicts;
pub(crate) mod word_lists;

use indexmap::IndexMap;

use crate::layout::{Layout, Written};
use crate::limits::check_table;
use crate::remarks::{Limit, Notice, Question};

/// A column's texts, in no more room than they took in the file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cells {
    /// Each is followed by a NUL, which no text file has.
    text: String,
    count: usize,
}

impl Cells {
    /// Rows that are skipped are empty. A row keeps its first text.
    pub fn put(&mut self, row: usize, cell: &str) {
        if row < self.count {
            return;
        }
        self.text.extend(std::iter::repeat_n('\0', row - self.count));
        if cell.contains('\0') {
            self.text += &cell.replace('\0', " ");
        } else {
            self.text += cell;
        }
        self.text.push('\0');
        self.count = row + 1;
    }

    /// Puts `others` from `row` on.
    pub fn append(&mut self, row: usize, others: Self) {
        if row == 0 {
            *self = others;
        } else {
            others.iter().take(others.count).zip(row..).for_each(|(cell, row)| self.put(row, cell));
        }
    }

    /// It goes on with empty cells for ever.
    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.text.split('\0').chain(std::iter::repeat(""))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.text.split('\0').filter(|cell| !cell.is_empty())
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }
}

impl<Cell: AsRef<str>> FromIterator<Cell> for Cells {
    fn from_iter<All: IntoIterator<Item = Cell>>(cells: All) -> Self {
        let mut all = Self::default();
        cells.into_iter().enumerate().for_each(|(row, cell)| all.put(row, cell.as_ref()));
        all
    }
}

#[derive(Clone, Default)]
pub(crate) struct Field {
    pub name: String,
    pub cells: Cells,
    /// Whether the files keep it apart as a label: in a file of labels, or in a map or vector of them.
    pub is_set_apart: bool,
    /// Whether the reader has said how its cells are written.
    pub is_rewritten: bool,
    pub originals: Originals,
}

/// What is kept of a column's cells once they are rewritten.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Originals {
    pub first: Vec<String>,
    /// The notations that they suggested.
    pub notations: Vec<Written>,
    /// Their [`tally`], with what each text has become.
    pub texts: Vec<(String, usize, String)>,
}

/// The first different texts, each with its number of cells. A column with more is no label.
pub(crate) fn tally<'a>(cells: impl Iterator<Item = &'a str>) -> IndexMap<&'a str, usize> {
    const MOST_TEXTS: usize = 300;
    let mut texts = IndexMap::new();
    for cell in cells {
        if let Some(count) = texts.get_mut(cell) {
            *count += 1;
        } else if texts.len() < MOST_TEXTS {
            texts.insert(cell, 1);
        }
    }
    texts
}

impl Field {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

/// A feature from an array. It is never written out, so sparse data stay sparse.
#[derive(Clone)]
pub(crate) struct Measured {
    pub name: String,
    /// The rows whose value is not zero.
    pub entries: Vec<(u32, f64)>,
}

/// What a file's format says of its decimal mark.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Decimals {
    /// Numbers are stored as such.
    #[default]
    Point,
    /// As people typed or saved them, between these delimiters.
    Between(u8),
}

#[derive(Clone, Default)]
pub(crate) struct Grid {
    pub name: String,
    pub fields: Vec<Field>,
    /// They stand before the fields.
    pub measured: Vec<Measured>,
    /// The line on which each row starts.
    pub lines: Vec<u32>,
    /// The lines from the header, or from before the first row, to the file's end.
    pub span: [u32; 2],
    /// If so, its columns are numbered.
    pub lacks_header: bool,
    /// Whether each line is a text, as in fastText.
    pub is_of_lines: bool,
    pub is_json: bool,
    pub decimals: Decimals,
    /// As it was told or proposed.
    pub layout: Box<Layout>,
    pub notices: Vec<Notice>,
    pub questions: Vec<Question>,
}

impl Grid {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn row_count(&self) -> usize {
        self.lines.len()
    }

    /// Gives the new row's index.
    pub fn start_row(&mut self, line: usize) -> Result<usize, Limit> {
        self.lines.push(line as u32);
        check_table(self.row_count(), self.fields.len(), 0).map(|()| self.row_count() - 1)
    }

    pub fn keep_rows(&mut self, is_kept: impl Fn(usize) -> bool) {
        let rows = self.row_count();
        for Field { cells, .. } in &mut self.fields {
            let kept = cells.iter().take(rows).enumerate().filter(|&(row, _)| is_kept(row));
            *cells = kept.map(|(_, cell)| cell).collect();
        }
        self.lines = (0..rows).filter(|&row| is_kept(row)).map(|row| self.lines[row]).collect();
    }

    /// Where "no tags" is written out, a row without the list has not been labelled.
    pub fn mark_absent_lists(&mut self) {
        let rows = self.row_count();
        for field in
            self.fields.iter_mut().filter(|field| field.cells.filled().any(|cell| cell == "[]"))
        {
            field.cells = field
                .cells
                .iter()
                .take(rows)
                .map(|cell| if cell.is_empty() { "?" } else { cell })
                .collect();
        }
    }

    pub fn cells<'a>(&self, field: &'a Field) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        field.cells.iter().take(self.row_count())
    }
}
