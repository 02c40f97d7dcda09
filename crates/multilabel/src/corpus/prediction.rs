//! Labels for the rows that have none.

use super::Corpus;
use crate::formats::Role;
use crate::methods::{Method, Options};
use crate::{Error, LabelSet};

/// A row without labels, and the set that is predicted for it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Prediction {
    /// The name of its file.
    pub file: String,
    /// Its line there.
    pub line: usize,
    /// Its value in the first column that is left out, which is usually an identifier.
    pub identifier: String,
    /// The prediction.
    pub labels: LabelSet,
}

impl Corpus {
    /// Trains on all labelled rows, and predicts the others.
    pub fn predict(&self, method: Method, options: &Options) -> Result<Vec<Prediction>, Error> {
        self.check_trainable()?;
        let rows: Vec<usize> =
            (0..self.sets.len()).filter(|&row| self.sets[row].is_none()).collect();
        let (data, x) = self.encode(&self.labelled_rows(), &rows)?;
        let naming = self
            .roles
            .iter()
            .position(|&role| role == Role::Ignored)
            .map(|column| &self.sheet.columns[column]);
        let prediction = |(row, labels)| {
            let (file, line) = self.sheet.origin(row);
            let identifier =
                naming.map(|column| column.text_of(column.get(row))).unwrap_or_default();
            Prediction { file: file.into(), line, identifier, labels }
        };
        Ok(rows
            .into_iter()
            .zip(method.fit(&data, options)?.predict(&x)?.sets)
            .map(prediction)
            .collect())
    }
}
