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

mod words;

use std::cmp::Reverse;
use std::collections::HashMap;

use tiny_sort::unstable::{sort, sort_by};

use words::for_each_word;
pub use words::{Word, is_unspaced, words};

use crate::error::{check_count, check_range};
use crate::linalg::Sparse;
use crate::{Error, Features};

/// The words of some training texts, and what each weighs. It is scikit-learn's `TfidfVectorizer` at its defaults.
#[derive(Clone, Debug, PartialEq)]
pub struct TfIdf {
    words: Vec<String>,
    weights: Vec<f64>,
    columns: HashMap<String, usize>,
}

impl TfIdf {
    /// Learns every word.
    pub fn fit(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self::fit_commonest(texts, usize::MAX)
    }

    /// Keeps only the `most` words that are in the most texts. Ties go to the earlier in the alphabet.
    pub fn fit_commonest(texts: impl IntoIterator<Item = impl AsRef<str>>, most: usize) -> Self {
        // For each word, the number of texts that have it, and the last of them.
        let (mut seen, mut count) = (HashMap::<String, (usize, usize)>::new(), 0);
        for text in texts {
            count += 1;
            for_each_word(text.as_ref(), |term, _| match seen.get_mut(term) {
                Some(found) => *found = (found.0 + usize::from(found.1 != count), count),
                None => drop(seen.insert(term.into(), (1, count))),
            });
        }
        let mut found: Vec<_> =
            seen.into_iter().map(|(word, (texts, _))| (Reverse(texts), word)).collect();
        if found.len() > most {
            sort(&mut found);
            found.truncate(most);
        }
        sort_by(&mut found, |a, b| a.1.cmp(&b.1));
        let weighed = |(Reverse(texts), word)| {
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
        Self { columns: words.iter().cloned().zip(0..).collect(), words, weights }
    }

    /// One for each column.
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

    /// One text's columns, in order, with their counts times their weights, scaled to length 1.
    pub fn row(&self, text: &str) -> Vec<(usize, f64)> {
        let mut columns = Vec::new();
        for_each_word(text, |term, _| columns.extend(self.column_of(term)));
        sort(&mut columns);
        let weighed = |same: &[usize]| (same[0], same.len() as f64 * self.weights[same[0]]);
        let mut row: Vec<(usize, f64)> = columns.chunk_by(|a, b| a == b).map(weighed).collect();
        let length = row.iter().map(|(_, value)| value * value).sum::<f64>().sqrt();
        row.iter_mut().for_each(|(_, value)| *value /= length);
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
