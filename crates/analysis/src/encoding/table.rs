//! The features of some rows as one table, which is sparse if most of it is zeros.

use multilabel_core::{Error, Features};

use super::feature::Feature;
use crate::corpus::Corpus;
use crate::texts::TextColumn;

/// Features are kept sparse if there are this many, and at most one value in `SPARSE` is not zero.
const NARROWEST_SPARSE: usize = 100;
const SPARSE: u64 = 8;

impl Corpus {
    pub(crate) fn stored_if_sparse(&self, features: &[Feature]) -> Option<usize> {
        let (rows, is_wide) = (self.sheet.row_count(), features.len() >= NARROWEST_SPARSE);
        let stored =
            is_wide.then(|| features.iter().map(|feature| feature.stored_count(rows)).sum())?;
        (stored as u64 * SPARSE <= rows as u64 * features.len() as u64).then_some(stored)
    }

    pub(crate) fn dense(&self, features: &[Feature], rows: &[usize]) -> Result<Features, Error> {
        let column = |feature: &Feature| {
            let values = feature.column.dense(self.sheet.row_count());
            rows.iter().map(|&row| feature.of(values[row])).collect()
        };
        Features::from_columns(rows.len(), features.iter().map(column))
    }

    /// The words come last.
    pub(crate) fn sparse(
        &self,
        features: &[Feature],
        texts: &[TextColumn],
        rows: &[usize],
    ) -> Result<Features, Error> {
        let mut places = vec![None; self.sheet.row_count()];
        rows.iter().enumerate().for_each(|(place, &row)| places[row] = Some(place));
        let mut by_row = vec![Vec::new(); rows.len()];
        for (index, feature) in features.iter().enumerate() {
            feature.for_each_nonzero(self.sheet.row_count(), |row, value| {
                places[row].into_iter().for_each(|place| by_row[place].push((index, value)));
            });
        }
        let width = features.len() + texts.iter().map(TextColumn::width).sum::<usize>();
        let with_words = |(mut values, &row): (Vec<(usize, f64)>, &usize)| {
            let mut first = features.len();
            for text in texts {
                values.extend(text.row(row).into_iter().map(|(word, value)| (first + word, value)));
                first += text.width();
            }
            values
        };
        Features::from_sparse_rows(width, by_row.into_iter().zip(rows).map(with_words))?
            .without_standardising(features.len()..width)
    }
}
