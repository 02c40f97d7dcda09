//! How a column's cells became its values, kept so that new cells can be read in the same way without the sheet.

use std::collections::HashMap;

use super::column::{Column, Role, level_key};
use crate::cells::values::{folded, is_missing, number, usable};
use crate::remarks::{Heading, Problem, excerpt, quoted};

/// So many cells show a column's decimal mark.
const SAMPLED: usize = 2000;

/// One cell of a new row.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// NaN is missing.
    Number(f64),
    /// As a file would have it. An empty one is missing.
    Text(String),
}

impl Cell {
    /// An empty one.
    pub const MISSING: Self = Self::Number(f64::NAN);

    /// It is empty if the cell is missing.
    pub fn text(&self) -> String {
        match self {
            Self::Number(value) if value.is_nan() => String::new(),
            Self::Number(value) => value.to_string(),
            Self::Text(text) => text.trim().into(),
        }
    }
}

/// All that is needed to read further cells of a column. Its fields are part of a tagger's file.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Spelling {
    name: String,
    key: String,
    has_decimal_commas: bool,
    is_flag: bool,
    is_ticked: bool,
    /// Numbers that stand for a missing value, such as −999.
    codes_for_missing: Vec<f64>,
    /// Empty if the column holds numbers.
    levels: Vec<String>,
}

impl Spelling {
    /// For a column of free text.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), key: folded(name.trim()), ..Self::default() }
    }

    /// Its name in the header.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Columns are found by this, which is the same whatever the letter case.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Gives the value that the column would have had for each cell. A level that it never had gets a value of its own.
    pub fn values(&self, cells: &[Cell]) -> Result<Vec<f64>, (usize, Problem)> {
        let key = |text: &str| level_key(&self.name, [self.is_flag, self.is_ticked], text);
        let exact: HashMap<&str, usize> = self.levels.iter().map(String::as_str).zip(0..).collect();
        let loose: HashMap<String, usize> = self
            .levels
            .iter()
            .enumerate()
            .rev()
            .map(|(place, level)| (key(level), place))
            .collect();
        let of_text = |text: &str| {
            let text = if self.is_ticked && ["", "-"].contains(&text) { "0" } else { text };
            match exact.get(text) {
                Some(&place) => Ok(place as f64),
                None if is_missing(text) => Ok(f64::NAN),
                None if self.levels.is_empty() => self.number_in(text),
                None => Ok(loose.get(&key(text)).map_or(-1.0, |&place| place as f64)),
            }
        };
        let value = |(row, cell): (usize, &Cell)| {
            let value = match *cell {
                Cell::Number(value) if self.levels.is_empty() && !value.is_nan() => {
                    usable(Some(value), &self.name, &cell.text())
                }
                // pandas turns the categories `01` and `True` into numbers if the rows have no others.
                Cell::Number(value) => of_text(&cell.text()).map(|place| {
                    self.level_worth(value)
                        .filter(|_| place < 0.0)
                        .map_or(place, |place| place as f64)
                }),
                _ => of_text(&cell.text()),
            };
            value
                .map(|value| if self.codes_for_missing.contains(&value) { f64::NAN } else { value })
                .map_err(|problem| (row, problem))
        };
        cells.iter().enumerate().map(value).collect()
    }

    fn level_worth(&self, value: f64) -> Option<usize> {
        let worth = |level: &str| {
            level
                .parse()
                .ok()
                .or_else(|| level.to_ascii_lowercase().parse::<bool>().ok().map(f64::from))
        };
        self.levels.iter().position(|level| worth(level) == Some(value))
    }

    fn number_in(&self, text: &str) -> Result<f64, Problem> {
        let found = number(text, if self.has_decimal_commas { ',' } else { '.' });
        let found = found.ok_or_else(|| Problem::NotANumber {
            column: Heading(excerpt(&self.name)),
            cell: quoted(text),
        })?;
        usable(Some(found), &self.name, text)
    }
}

impl Column {
    /// How its first so many rows were read, given its role.
    pub fn spelling(&self, role: Role, row_count: usize) -> Spelling {
        let named =
            Spelling { name: self.name.clone(), key: self.key.clone(), ..Spelling::default() };
        let named = Spelling { is_flag: self.is_flag, is_ticked: self.is_ticked, ..named };
        match (role, &self.levels) {
            (Role::Text, _) => return named,
            (Role::Category, Some(levels)) => return Spelling { levels: levels.clone(), ..named },
            _ => {}
        }
        let spelled = self.spelled_numbers();
        let value_in = |row: usize| match (&spelled, self.get(row)) {
            (Some(numbers), level) if !level.is_nan() => numbers[level as usize],
            (_, value) => value,
        };
        let written = || {
            self.written.iter().take(row_count).enumerate().filter(|(_, cell)| !is_missing(cell))
        };
        let is_misread = |(row, cell): (usize, &str)| {
            !value_in(row).is_nan() && number(cell, '.') != Some(value_in(row))
        };
        let has_decimal_commas =
            written().filter(|(_, cell)| cell.contains([',', '.'])).take(SAMPLED).any(is_misread);
        let mark = if has_decimal_commas { ',' } else { '.' };
        let mut codes_for_missing: Vec<f64> = written()
            .filter(|&(row, _)| value_in(row).is_nan())
            .filter_map(|(_, cell)| number(cell, mark))
            .collect();
        codes_for_missing.sort_by(f64::total_cmp);
        codes_for_missing.dedup();
        Spelling { has_decimal_commas, codes_for_missing, ..named }
    }

    /// Its first so many cells, if it is the column that `spelling` is for. Numbers that its own file leaves in no
    /// doubt are given as numbers.
    pub fn cells_for(
        &self,
        spelling: &Spelling,
        is_text: bool,
        row_count: usize,
    ) -> Option<Vec<Cell>> {
        let are_numbers = self.levels.is_none()
            && self.questions.is_empty()
            && !self.is_ticked
            && spelling.levels.is_empty()
            && !is_text;
        (self.key == spelling.key).then(|| match are_numbers {
            true => self.dense(row_count).into_iter().map(Cell::Number).collect(),
            false => self.texts(row_count).map(|text| Cell::Text(text.into())).collect(),
        })
    }

    /// Whether it comes from a format that leaves out the columns that are all zeros.
    pub fn may_be_absent(&self) -> bool {
        !self.is_all_written
            && self.levels.is_none()
            && self.name.ends_with(|last: char| last.is_ascii_digit())
    }
}
