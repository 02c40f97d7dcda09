//! Columns of free text.

use std::borrow::Cow;

use multilabel_core::LabelSet;
use multilabel_core::text::{Terms, TfIdf};
use multilabel_files::{Column, MAX_FEATURES};

use crate::corpus::{Corpus, Obstacle};
use crate::validation::Validation;

/// A column's cells, and the words of its training rows.
pub(crate) struct TextColumn<'a> {
    pub column: &'a Column,
    cells: Vec<Cow<'a, str>>,
    pub words: TfIdf,
}

impl TextColumn<'_> {
    pub fn width(&self) -> usize {
        self.words.words().len()
    }

    pub fn row(&self, row: usize) -> Vec<(usize, f64)> {
        self.words.row(&self.cells[row])
    }
}

/// One text with its labels.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// As it was written.
    pub text: String,
    /// All of them are known.
    pub labels: LabelSet,
    /// Messages with the same number are copies, or lines of one item.
    pub group: usize,
}

/// Texts with their labels, and no other features.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Messages {
    /// In the order of the labels.
    pub names: Vec<String>,
    /// Those to learn from.
    pub training: Vec<Message>,
    /// Those to be judged on.
    pub test: Vec<Message>,
}

impl Messages {
    /// As a corpus would learn them from these texts.
    pub fn words_of<'a>(texts: impl IntoIterator<Item = &'a str>, terms: Terms) -> TfIdf {
        TfIdf::fit_terms(texts, terms, MAX_FEATURES)
    }
}

impl Corpus {
    /// Together they have at most `room` words. What one leaves of its share goes to the next.
    pub(crate) fn texts_of(
        &self,
        train: &[usize],
        terms: Terms,
        mut room: usize,
    ) -> Vec<TextColumn<'_>> {
        let count = self.text_columns().count();
        let learn = |(place, column): (usize, _)| {
            let cells: Vec<_> = Column::texts(column, self.sheet.row_count()).collect();
            let words = TfIdf::fit_terms(
                train.iter().map(|&row| &cells[row]),
                terms,
                room / (count - place),
            );
            room -= words.words().len();
            TextColumn { column, cells, words }
        };
        self.text_columns().enumerate().map(learn).collect()
    }

    /// The rows whose labels are all known, each with its text columns on a line of their own. Without a test file,
    /// `seed` holds a third out.
    pub fn messages(&self, seed: u64) -> Result<Messages, Obstacle> {
        let columns: Vec<Vec<_>> = self
            .text_columns()
            .map(|column| column.texts(self.sheet.row_count()).collect())
            .collect();
        if columns.is_empty() {
            return Err(Obstacle::NoText);
        }
        let validation = if self.given_split().1.is_empty() {
            Validation::HoldOut
        } else {
            Validation::Automatic
        };
        let message = |row: usize| {
            let cells: Vec<&str> = columns.iter().map(|cells| &*cells[row]).collect();
            Message {
                text: cells.join("\n"),
                labels: self.labels.relevant[row].clone(),
                group: self.groups[row],
            }
        };
        let [training, test]: [Vec<_>; 2] =
            <[_; 2]>::from(self.fold(validation, seed, 0)?).map(|rows| {
                rows.into_iter().filter(|&row| self.labels.is_complete(row)).map(message).collect()
            });
        if training.is_empty() || test.is_empty() {
            return Err(Obstacle::FewCompleteRows);
        }
        Ok(Messages { names: self.label_names().into(), training, test })
    }
}
