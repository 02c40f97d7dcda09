//! One column's values, and what it is taken for.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::cells::marks::Mark;
use crate::cells::names::{is_named_for_annotators, is_named_for_items, is_row_number};
use crate::cells::values::{gist, number, usable};
use crate::grid::{Cells, Originals};
use crate::remarks::{Heading, Question, Reason, excerpt};

/// What a column is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Role {
    /// One label, in any usual spelling of yes and no.
    Label,
    /// The names of relevant labels. Several such columns draw on one list of names.
    Tags,
    /// A feature.
    Number,
    /// A feature for each of its values.
    Category,
    /// Left out.
    Ignored,
    /// Lines with the same value here are one row. It has the tags of them all, or those of the majority if they are
    /// several people's answers.
    Item,
    /// Whether its line's tags apply. A tag that no line of the item names is then unknown.
    Applies,
    /// A feature for each of its [words](multilabel_core::text).
    Text,
    /// Who gave its line's labels. Without an item's column, lines with the same features are one row.
    Person,
}

impl Role {
    /// Whether the labels are read from it.
    pub fn gives_labels(self) -> bool {
        matches!(self, Self::Label | Self::Tags | Self::Applies)
    }

    /// Whether methods learn from it.
    pub fn is_feature(self) -> bool {
        matches!(self, Self::Number | Self::Category | Self::Text)
    }
}

/// One column of a file. Only values other than zero are stored, so sparse data stay sparse.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub(crate) name: String,
    /// Its folded name, numbered if that repeats. Other files and the reader's choices find it by this.
    pub(crate) key: String,
    pub(crate) role: Role,
    /// What it is unless a shape takes it for the labels.
    pub(crate) unshaped_role: Role,
    /// Why it is left out, if it is.
    pub(crate) remark: Option<Reason>,
    /// If it holds text, its values are indices of these.
    pub(crate) levels: Option<Vec<String>>,
    /// Whether the header lists its levels.
    pub(crate) is_nominal: bool,
    /// Whether it says yes or no, so that `TRUE` is the same as `yes`.
    pub(crate) is_flag: bool,
    /// Whether every entry says yes, so that an empty cell says no.
    pub(crate) is_ticked: bool,
    /// Whether it says how far each line's labelling has come.
    pub(crate) is_status: bool,
    /// They count only if it is a feature.
    pub(crate) questions: Vec<Question>,
    pub(crate) is_set_apart: bool,
    /// The cells as they were written. ARFF has only those that a value does not give back, and LIBSVM none.
    pub(crate) written: Cells,
    pub(crate) is_all_written: bool,
    pub(crate) originals: Originals,
    pub(crate) rows: Vec<u32>,
    /// NaN is missing.
    pub(crate) values: Vec<f64>,
}

impl Column {
    pub(crate) fn mention(&self) -> Heading {
        Heading(excerpt(&self.name))
    }

    pub(crate) fn new(name: &str, levels: Option<Vec<String>>) -> Self {
        Self {
            name: name.trim().into(),
            key: String::new(),
            role: if levels.is_some() { Role::Category } else { Role::Number },
            unshaped_role: Role::Ignored,
            remark: None,
            levels,
            is_nominal: false,
            is_flag: false,
            is_ticked: false,
            is_status: false,
            questions: Vec::new(),
            is_set_apart: false,
            written: Cells::default(),
            is_all_written: false,
            originals: Originals::default(),
            rows: Vec::new(),
            values: Vec::new(),
        }
    }

    /// Its name in the header.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the file says it is, or else what it seems to be.
    pub fn role(&self) -> Role {
        self.role
    }

    pub(crate) fn is_row_number(&self) -> bool {
        is_row_number(&self.name)
    }

    /// Whether its values may each stand for an item.
    pub(crate) fn names_items(&self) -> bool {
        let is_identifier = self.remark == Some(Reason::Identifier) && !self.is_row_number();
        (is_identifier || is_named_for_items(&self.name)) && !is_named_for_annotators(&self.name)
    }

    /// Rows with their values, without the zeros.
    pub fn stored(&self) -> impl Iterator<Item = (usize, f64)> + Clone + '_ {
        self.rows.iter().map(|&row| row as usize).zip(self.values.iter().copied())
    }

    pub(crate) fn get(&self, row: usize) -> f64 {
        self.rows.binary_search(&(row as u32)).map_or(0.0, |place| self.values[place])
    }

    /// The values of the first so many rows, with the zeros.
    pub fn dense(&self, row_count: usize) -> Vec<f64> {
        let mut values = vec![0.0; row_count];
        self.stored()
            .take_while(|&(row, _)| row < row_count)
            .for_each(|(row, value)| values[row] = value);
        values
    }

    /// If it holds text, the number that each level spells, or NaN. The decimal mark is the one that reads more.
    pub fn spelled_numbers(&self) -> Option<Vec<f64>> {
        let levels = self.levels.as_ref()?;
        let with = |mark| -> Vec<f64> {
            let read = |level: &String| usable(number(level, mark), "", "").unwrap_or(f64::NAN);
            levels.iter().map(read).collect()
        };
        let unread = |numbers: &Vec<f64>| numbers.iter().filter(|value| value.is_nan()).count();
        ['.', ','].map(with).into_iter().min_by_key(unread)
    }

    /// Makes every cell with this value, which is not zero, a missing one.
    pub(crate) fn forget(&mut self, value: f64) {
        self.values.iter_mut().filter(|own| **own == value).for_each(|own| *own = f64::NAN);
    }

    /// A value in words, or nothing if it is missing.
    pub(crate) fn text_of(&self, value: f64) -> String {
        match &self.levels {
            _ if value.is_nan() => String::new(),
            Some(levels) => levels.get(value as usize).cloned().unwrap_or_default(),
            None if value != 0.0 && !(1e-6..1e15).contains(&value.abs()) => format!("{value:e}"),
            None => value.to_string(),
        }
    }

    /// The first so many cells, as the file had them.
    pub fn texts(&self, row_count: usize) -> impl Iterator<Item = Cow<'_, str>> + Clone {
        self.written.iter().take(row_count).enumerate().map(|(row, cell)| {
            if self.is_all_written || !cell.is_empty() {
                cell.into()
            } else {
                self.text_of(self.get(row)).into()
            }
        })
    }

    /// What each cell says as a label, if anything.
    pub(crate) fn marks(&self, row_count: usize) -> Vec<Option<Mark>> {
        let mut of_levels: Option<Vec<_>> = self
            .levels
            .as_ref()
            .map(|levels| levels.iter().map(|level| Mark::under(&self.name, level)).collect());
        // A cross means no beside ticks alone, and yes where there are none. Otherwise it could be either.
        let is_mixed = |marks: &&mut Vec<_>| {
            let has_letter =
                self.levels.iter().flatten().any(|level| level.eq_ignore_ascii_case("x"));
            let has_blanks = || self.written.iter().take(row_count).any(str::is_empty);
            marks.contains(&Some(Mark::Yes))
                && (marks.contains(&Some(Mark::No))
                    || marks.contains(&None)
                    || has_letter && has_blanks())
        };
        for mark in of_levels.as_mut().filter(is_mixed).into_iter().flatten() {
            mark.take_if(|mark| *mark == Mark::Cross);
        }
        let mark = |(value, cell): (f64, &str)| match &of_levels {
            _ if self.is_all_written && cell.is_empty() => Some(Mark::Blank),
            Some(marks) if !value.is_nan() => marks.get(value as usize).copied().flatten(),
            _ => Mark::of_number(value),
        };
        self.dense(row_count).into_iter().zip(self.written.iter()).map(mark).collect()
    }

    /// The values in the first so many rows, with their counts, unless there are more than `most`.
    pub(crate) fn tally(&self, row_count: usize, most: usize) -> Option<Vec<(f64, usize)>> {
        let (mut counts, mut zeros) = (HashMap::<u64, usize>::new(), row_count);
        for (_, value) in self.stored().take_while(|&(row, _)| row < row_count) {
            zeros -= 1;
            if !value.is_nan() {
                *counts.entry(value.to_bits()).or_default() += 1;
            }
            if counts.len() > most {
                return None;
            }
        }
        counts.extend((zeros > 0).then_some((0, zeros)));
        let counts: Vec<_> =
            counts.into_iter().map(|(bits, count)| (f64::from_bits(bits), count)).collect();
        Some(counts).filter(|counts| counts.len() <= most)
    }
}

/// Finds a text column's level, or adds it. Two spellings of a value are one level.
#[derive(Default)]
pub(crate) struct Levels {
    places: HashMap<String, usize>,
}

/// It is the same for all spellings of one value.
pub(crate) fn level_key(heading: &str, [is_flag, is_ticked]: [bool; 2], text: &str) -> String {
    match is_flag.then(|| Mark::under(heading, text)).flatten() {
        Some(Mark::Yes) => "1".into(),
        Some(Mark::Cross) if is_ticked => "1".into(),
        Some(Mark::No) => "0".into(),
        _ => gist(text),
    }
}

impl Levels {
    pub fn index(&mut self, column: &mut Column, text: &str) -> f64 {
        let key = level_key(&column.name, [column.is_flag, column.is_ticked], text);
        let levels = column.levels.get_or_insert_default();
        let index = self.places.entry(key).or_insert_with(|| {
            levels.push(text.into());
            levels.len() - 1
        });
        *index as f64
    }
}
