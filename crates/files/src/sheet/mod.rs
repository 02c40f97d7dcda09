//! The rows of all files together, in columns that each have a type.

pub(crate) mod column;
pub(crate) mod decimals;
pub(crate) mod fingerprints;
pub(crate) mod merged_cells;
pub(crate) mod spelling;
pub(crate) mod statuses;
pub(crate) mod typing;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use multilabel_core::Error;

use self::column::{Column, Role};
use crate::cells::names::keys;
use crate::cells::values::{folded, gist};
use crate::grid::uses::Use;
use crate::limits::{MAX_COLUMNS, MAX_LABELS, MAX_ROWS, MAX_VALUES};
use crate::remarks::at_line;
use crate::remarks::{FileError, LabelPlace, Limit, Notice, Problem, Question, quoted};

/// How one of the files was read.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct OpenFile {
    /// As it was given.
    pub name: String,
    /// As it was told, or else guessed.
    pub used_for: Use,
    /// Its rows, or the labels that it names.
    pub rows: usize,
    /// A workbook's sheets, and which of them was read.
    pub worksheets: Option<(Vec<String>, usize)>,
}

/// The rows of some files, by column.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub(crate) columns: Vec<Column>,
    /// Those that were given to be predicted come last.
    pub(crate) parts: Vec<Part>,
    pub(crate) files: Vec<OpenFile>,
    /// The line of its file on which each row starts.
    pub(crate) lines: Vec<u32>,
    pub(crate) notices: Vec<Notice>,
    /// While one is open, the rows are only a proposal, from which no corpus is made.
    pub(crate) questions: Vec<Question>,
    /// Whether the files say which columns are labels.
    pub(crate) declares_labels: bool,
    /// Otherwise, the ways in which the columns may hold them, the likeliest first.
    pub(crate) shapes: Vec<Shape>,
    pub(crate) unpacked_bytes: usize,
    pub(crate) stored: usize,
}

/// One way in which the columns may hold the labels.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shape {
    pub place: LabelPlace,
    pub roles: Vec<(usize, Role)>,
    /// Whether the columns' names say that they are the labels.
    pub is_named: bool,
}

/// One file's rows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Part {
    pub name: String,
    pub rows: Range<usize>,
    pub used_for: Use,
    /// Whether the reader has said what it is for.
    pub is_use_told: bool,
    /// The columns that it lacks.
    pub absent: Vec<usize>,
}

impl Sheet {
    /// The first question about the files as a whole that has no answer yet.
    pub fn open_question(&self) -> Option<&Question> {
        self.questions.iter().find(|question| question.taken.is_none())
    }

    /// In the order of the training file, and then those that only other files have.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// In the order in which they were given.
    pub fn files(&self) -> &[OpenFile] {
        &self.files
    }

    /// In all files together.
    pub fn row_count(&self) -> usize {
        self.lines.len()
    }

    /// The size of the files, once they are unpacked.
    pub fn unpacked_bytes(&self) -> usize {
        self.unpacked_bytes
    }

    /// The file and the line that a row is from.
    pub fn origin(&self, row: usize) -> (&str, usize) {
        let part = self.parts.iter().find(|part| part.rows.contains(&row));
        (part.map_or("", |part| &part.name), self.lines[row] as usize)
    }

    pub(crate) fn problem_in_row(&self, row: usize, problem: Problem) -> FileError {
        let (name, line) = self.origin(row);
        let part = self.parts.iter().rfind(|part| part.rows.start <= row);
        FileError {
            row: Some(row - part.map_or(0, |part| part.rows.start) + 1),
            ..at_line(name, line, problem)
        }
    }

    /// The rows of the files that are for this use.
    pub fn rows_for(&self, used_for: Use) -> usize {
        self.parts.iter().filter(|part| part.used_for == used_for).map(|part| part.rows.len()).sum()
    }

    /// The first so many rows are those that guesses may rest on.
    pub(crate) fn learning_rows(&self) -> usize {
        let learning = self.parts.iter().rfind(|part| part.used_for != Use::Predict);
        learning.map_or(self.row_count(), |part| part.rows.end)
    }

    pub(crate) fn add_column(&mut self, column: Column) -> Result<(), Problem> {
        self.columns.push(column);
        if self.columns.len() > MAX_COLUMNS { Err(Limit::Columns.into()) } else { Ok(()) }
    }

    /// Once the first file's columns are in.
    pub(crate) fn assign_keys(&mut self) {
        let keys = keys(self.columns.iter().map(Column::name));
        self.columns.iter_mut().zip(keys).for_each(|(column, key)| column.key = key);
    }

    /// `places` are the columns that it has.
    pub(crate) fn start_file(&mut self, name: &str, used_for: Use, places: &[usize]) {
        let mut is_absent = vec![true; self.columns.len()];
        places.iter().for_each(|&column| is_absent[column] = false);
        let absent = (0..is_absent.len()).filter(|&column| is_absent[column]).collect();
        let rows = self.row_count()..self.row_count();
        self.parts.push(Part { name: name.into(), rows, used_for, is_use_told: false, absent });
    }

    pub(crate) fn start_row(&mut self, line: usize) -> Result<(), Problem> {
        let row = self.row_count();
        if row == MAX_ROWS {
            return Err(Limit::Rows.into());
        }
        self.lines.push(line as u32);
        let Some(part) = self.parts.last_mut() else { return Ok(()) };
        part.rows.end += 1;
        part.absent.clone().into_iter().try_for_each(|column| self.set(row, column, f64::NAN))
    }

    /// A column's rows come in order.
    pub(crate) fn set(&mut self, row: usize, column: usize, value: f64) -> Result<(), Problem> {
        if value == 0.0 {
            return Ok(());
        }
        let column = &mut self.columns[column];
        if column.rows.last() == Some(&(row as u32)) {
            return Err(Problem::GivenTwice(column.mention()));
        }
        self.stored += 1;
        if self.stored > MAX_VALUES {
            return Err(Limit::Values.into());
        }
        column.rows.push(row as u32);
        column.values.push(value);
        Ok(())
    }

    /// For each of a file's column names, which column it is, if any. Repeated names pair up in order.
    pub(crate) fn find_columns<'a>(
        &self,
        names: impl Iterator<Item = &'a str>,
    ) -> Vec<(String, Option<usize>)> {
        let places: HashMap<&str, usize> =
            self.columns.iter().map(|column| &*column.key).zip(0..).collect();
        let mut found: Vec<_> =
            keys(names).into_iter().map(|key| (key.clone(), places.get(&*key).copied())).collect();
        // Names that are spelt alike go first, in case a file has two that differ only in their spelling.
        let taken: HashSet<usize> = found.iter().filter_map(|&(_, place)| place).collect();
        let free = (0..self.columns.len()).filter(|place| !taken.contains(place));
        let mut respelt: HashMap<String, usize> =
            free.map(|place| (gist(&self.columns[place].key), place)).collect();
        for (key, place) in found.iter_mut().filter(|(_, place)| place.is_none()) {
            *place = respelt.remove(&gist(key));
        }
        found
    }

    /// For a file that turns out to have no labels after all.
    pub(crate) fn set_aside_to_predict(&mut self, part: usize) {
        let part = &mut self.parts[part];
        part.used_for = Use::Predict;
        for file in self
            .files
            .iter_mut()
            .filter(|file| file.name == part.name && file.used_for == Use::Test)
        {
            file.used_for = Use::Predict;
        }
    }

    pub(crate) fn declare_labels(&mut self, names: &[String]) -> Result<(), Problem> {
        if names.len() > MAX_LABELS {
            return Err(Error::TooManyLabels { found: names.len(), limit: MAX_LABELS }.into());
        }
        for name in names {
            let (name, key) = (name.trim(), folded(name.trim()));
            let is_exact = self.columns.iter().any(|column| column.name == name);
            let is_meant = |column: &&mut Column| {
                if is_exact { column.name == name } else { column.key == key }
            };
            let mut matches = self.columns.iter_mut().filter(is_meant);
            match (matches.next(), matches.next()) {
                (Some(column), None) => column.role = Role::Label,
                (None, _) => return Err(Problem::NoColumnForLabel(quoted(name))),
                _ => return Err(Problem::RepeatedColumn(quoted(name))),
            }
        }
        self.declares_labels = true;
        Ok(())
    }
}
