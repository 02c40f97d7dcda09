//! Text as features.
//!
//! ```
//! use multilabel_core::methods::{Method, Options};
//! use multilabel_core::text::TfIdf;
//! use multilabel_core::Dataset;
//!
//! let messages = ["lost my card", "new card please", "lost my pin", "new pin please"];
//! let labels = ["10", "10", "01", "01"].map(str::parse).into_iter().collect::<Result<_, _>>()?;
//! let words = TfIdf::fit(messages);
//! let model = "br".parse::<Method>()?.fit(&Dataset::new(words.transform(messages), labels)?, &Options::default())?;
//! assert_eq!(model.predict(&words.transform(["My PIN!"]))?.sets[0].to_string(), "01");
//! # Ok::<(), multilabel_core::Error>(())
//! ```

mod pieces;
mod words;

use std::cmp::Reverse;
use std::collections::HashMap;

use tiny_sort::unstable::{sort, sort_by};

use pieces::{for_each_piece, is_piece};
use words::for_each_word;
pub use words::{Word, is_unspaced, words};

use crate::error::{check_count, check_range};
use crate::linalg::Sparse;
use crate::{Error, Features};

/// What gets a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Terms {
    /// Each word.
    #[default]
    Words,
    /// Also each run of five characters that two texts have, so that `charged` learns from `charges`.
    WordsAndPieces,
}

/// The words of some training texts, and what each weighs. With [`Terms::Words`] it is scikit-learn's `TfidfVectorizer`
/// at its defaults.
#[derive(Clone, Debug, PartialEq)]
pub struct TfIdf {
    words: Vec<String>,
    weights: Vec<f64>,
    columns: HashMap<String, usize>,
    terms: Terms,
}

impl TfIdf {
    /// Learns every word.
    pub fn fit(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self::fit_commonest(texts, usize::MAX)
    }

    /// Keeps only the `most` words that are in the most texts. Ties go to the earlier in the alphabet.
    pub fn fit_commonest(texts: impl IntoIterator<Item = impl AsRef<str>>, most: usize) -> Self {
        Self::fit_terms(texts, Terms::Words, most)
    }

    /// The same with any kind of terms. Pieces get the room that the words leave.
    pub fn fit_terms(
        texts: impl IntoIterator<Item = impl AsRef<str>>,
        terms: Terms,
        most: usize,
    ) -> Self {
        // For each word, the number of texts that have it, and the last of them.
        let (mut seen, mut count) = (HashMap::<String, (usize, usize)>::new(), 0);
        for text in texts {
            count += 1;
            for_each_term(text.as_ref(), terms, |term| match seen.get_mut(term) {
                Some(found) => *found = (found.0 + usize::from(found.1 != count), count),
                None => drop(seen.insert(term.into(), (1, count))),
            });
        }
        let ranked = |(term, (texts, _)): (String, (usize, usize))| {
            ((is_piece(&term), Reverse(texts)), term)
        };
        let mut found: Vec<_> = seen.into_iter().map(ranked).collect();
        found.retain(|&((is_piece, Reverse(texts)), _)| !is_piece || texts > 1);
        if found.len() > most {
            sort(&mut found);
            found.truncate(most);
        }
        sort_by(&mut found, |a, b| a.1.cmp(&b.1));
        let weighed = |((_, Reverse(texts)), word)| {
            (word, libm::log((1 + count) as f64 / (1 + texts) as f64) + 1.0)
        };
        let (words, weights) = found.into_iter().map(weighed).unzip();
        Self::indexed(words, weights)
    }

    /// Restores one from its [words](Self::words) and [weights](Self::weights).
    pub fn from_parts(words: Vec<String>, weights: Vec<f64>) -> Result<Self, Error> {
        check_count("weights, one for each word", words.len(), weights.len())?;
        weights
            .iter()
            .try_for_each(|&weight| check_range("a word's weight", weight, 1e-50, 1e50))?;
        let restored = Self::indexed(words, weights);
        check_count("different words", restored.words.len(), restored.columns.len())?;
        Ok(restored)
    }

    fn indexed(words: Vec<String>, weights: Vec<f64>) -> Self {
        let terms = if words.iter().any(|term| is_piece(term)) {
            Terms::WordsAndPieces
        } else {
            Terms::Words
        };
        Self { columns: words.iter().cloned().zip(0..).collect(), words, weights, terms }
    }

    /// Whether it has pieces.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// Whether this column is of a piece, and not of a word.
    pub fn is_piece(&self, column: usize) -> bool {
        self.words.get(column).is_some_and(|term| is_piece(term))
    }

    /// The columns that a text's words and pieces add to, each as often as they do, in order.
    pub fn columns_in(&self, text: &str) -> Vec<usize> {
        let mut columns = Vec::new();
        for_each_term(text, self.terms, |term| columns.extend(self.column_of(term)));
        sort(&mut columns);
        columns
    }

    /// One for each column. A piece starts with `~`.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// ln((1 + n) / (1 + df)) + 1, for a word that is in df of the n training texts.
    pub fn weights(&self) -> &[f64] {
        &self.weights
    }

    /// The column of a [term](Word::term), unless no training text has it.
    pub fn column_of(&self, term: &str) -> Option<usize> {
        self.columns.get(term).copied()
    }

    /// One text's columns, in order, with their counts times their weights, scaled to length 1. Words and pieces each
    /// get half of the squared length.
    pub fn row(&self, text: &str) -> Vec<(usize, f64)> {
        let columns = self.columns_in(text);
        let weighed = |same: &[usize]| (same[0], same.len() as f64 * self.weights[same[0]]);
        let mut row: Vec<(usize, f64)> = columns.chunk_by(|a, b| a == b).map(weighed).collect();
        let (kind, mut squares) = (|column: usize| usize::from(self.is_piece(column)), [0.0; 2]);
        row.iter().for_each(|&(column, value)| squares[kind(column)] += value * value);
        let kinds: f64 = if self.terms == Terms::Words { 1.0 } else { 2.0 };
        let lengths = squares.map(|square| (kinds * square).sqrt());
        row.iter_mut().for_each(|(column, value)| *value /= lengths[kind(*column)]);
        row
    }

    /// A sparse [row](Self::row) for each text. Learners do not standardise these columns, which would blow rare
    /// words up. So they need a weak ridge, such as 0.01.
    pub fn transform(&self, texts: impl IntoIterator<Item = impl AsRef<str>>) -> Features {
        let mut rows = Sparse::new(self.words.len());
        texts.into_iter().for_each(|text| rows.push_row(self.row(text.as_ref())));
        Features::from(rows)
            .without_standardising(0..self.words.len())
            .expect("it has a column for each word")
    }
}

fn for_each_term(text: &str, terms: Terms, mut visit: impl FnMut(&str)) {
    for_each_word(text, |word, _| visit(word));
    if terms == Terms::WordsAndPieces {
        for_each_piece(text, visit);
    }
}
