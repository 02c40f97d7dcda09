//! Rows with their true labels and a model's probabilities.

use crate::error::{check_count, check_range};
use crate::loss::check_predictions;
use crate::{Error, LabelSet};

/// One row's true set, and its probabilities.
pub(super) type Row<'a> = (&'a LabelSet, &'a [f64]);

/// A model's probabilities for rows that it was not trained on, beside the truth.
#[derive(Clone, Debug, PartialEq)]
pub struct Scored {
    truths: Vec<LabelSet>,
    probabilities: Vec<f64>,
}

impl Scored {
    /// `probabilities` has one row after another.
    pub fn new(truths: Vec<LabelSet>, probabilities: Vec<f64>) -> Result<Self, Error> {
        check_predictions(&truths, &truths)?;
        let cells = truths.len() * truths[0].label_count();
        if cells == 0 {
            return Err(Error::Empty("labels"));
        }
        check_count("probabilities", cells, probabilities.len())?;
        check_probabilities(&probabilities)?;
        Ok(Self { truths, probabilities })
    }

    /// Each row's true set.
    pub fn truths(&self) -> &[LabelSet] {
        &self.truths
    }

    /// Each row's probabilities.
    pub fn probabilities(&self) -> impl ExactSizeIterator<Item = &[f64]> + Clone {
        self.probabilities.chunks_exact(self.truths[0].label_count())
    }

    /// It tells these rows from others, in whatever order rows and labels come, and to whatever precision beyond a few
    /// decimals they were saved, but for a rare unlucky rounding.
    pub fn fingerprint(&self) -> u32 {
        let of_row = |(truth, scores): Row| {
            let top = scores.iter().copied().fold(0.0, f64::max);
            ((top * 100.0).round() as u32 + 101 * truth.size() as u32 + 1).wrapping_pow(5)
        };
        self.rows().into_iter().map(of_row).fold(0, u32::wrapping_add)
    }

    pub(super) fn with_probabilities(&self, values: impl Iterator<Item = f64>) -> Self {
        let mut probabilities = Vec::with_capacity(self.probabilities.len());
        probabilities.extend(values);
        Self { truths: self.truths.clone(), probabilities }
    }

    pub(super) fn rows(&self) -> Vec<Row<'_>> {
        self.truths.iter().zip(self.probabilities()).collect()
    }
}

pub(super) fn check_probabilities(probabilities: &[f64]) -> Result<(), Error> {
    probabilities.iter().try_for_each(|&p| check_range("a probability", p, 0.0, 1.0))
}
