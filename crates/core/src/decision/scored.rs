//! Rows with their true labels and a model's probabilities.

use std::collections::BTreeMap;

use super::copies::first_copies;
use crate::error::{check_count, check_range};
use crate::loss::check_predictions;
use crate::measures::by_group;
use crate::{Error, Estimate, LabelSet};

/// A probability, and whether its label is true.
pub(super) type Cell = (f64, bool);

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub truth: &'a LabelSet,
    pub known: &'a LabelSet,
    pub scores: &'a [f64],
    pub is_first_of_group: bool,
}

impl<'a> Row<'a> {
    /// None if the label is unknown.
    pub fn cell(self, label: usize) -> Option<Cell> {
        self.known.contains(label).then(|| (self.scores[label], self.truth.contains(label)))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        (0..self.scores.len()).filter_map(move |label| self.cell(label))
    }
}

/// A model's probabilities for rows that it was not trained on, beside the truth.
#[derive(Clone, Debug, PartialEq)]
pub struct Scored {
    truths: Vec<LabelSet>,
    known: Vec<LabelSet>,
    /// For each row, the first of those that stay in one fold with it.
    groups: Vec<usize>,
    probabilities: Vec<f64>,
}

impl Scored {
    /// `probabilities` has one row after another. Rows that are copies of each other stay in one fold.
    pub fn new(truths: Vec<LabelSet>, probabilities: Vec<f64>) -> Result<Self, Error> {
        check_predictions(&truths, &truths)?;
        let label_count = truths[0].label_count();
        if label_count == 0 {
            return Err(Error::Empty("labels"));
        }
        check_count("probabilities", truths.len() * label_count, probabilities.len())?;
        check_probabilities(&probabilities)?;
        let groups = first_copies(&probabilities.chunks(label_count).collect::<Vec<_>>());
        let known = vec![LabelSet::from_fn(label_count, |_| true); truths.len()];
        Ok(Self { truths, known, groups, probabilities })
    }

    /// `known` has, for each row, at least one label whose truth is known. Only those are learnt from and judged.
    pub fn with_known(mut self, known: Vec<LabelSet>) -> Result<Self, Error> {
        check_predictions(&self.truths, &known)?;
        for (truth, known) in self.truths.iter_mut().zip(&known) {
            known.relevant().next().ok_or(Error::Empty("known labels in a row"))?;
            *truth = only_known(truth, known);
        }
        Ok(Self { known, ..self })
    }

    /// Rows with the same number in `groups` stay in one fold too, and count as one in standard errors.
    pub fn with_groups(mut self, groups: &[usize]) -> Result<Self, Error> {
        check_count("groups", self.truths.len(), groups.len())?;
        let mut firsts = BTreeMap::new();
        for (row, group) in groups.iter().enumerate() {
            let first = *firsts.entry(group).or_insert(row);
            self.groups[row] = self.groups[first].min(self.groups[self.groups[row]]);
        }
        Ok(self)
    }

    /// Each row's true set. An unknown label is not in it.
    pub fn truths(&self) -> &[LabelSet] {
        &self.truths
    }

    /// Each row's labels whose truth is known.
    pub fn known(&self) -> &[LabelSet] {
        &self.known
    }

    /// For each row, the first of those that stay in one fold with it.
    pub fn groups(&self) -> &[usize] {
        &self.groups
    }

    /// Each row's probabilities.
    pub fn probabilities(&self) -> impl ExactSizeIterator<Item = &[f64]> + Clone {
        self.probabilities.chunks_exact(self.truths[0].label_count())
    }

    /// It tells these rows from others, in whatever order rows and labels come, and to whatever precision beyond a few
    /// decimals they were saved, but for a rare unlucky rounding.
    pub fn fingerprint(&self) -> u32 {
        let of_row = |Row { truth, scores, .. }| {
            let top = scores.iter().copied().fold(0.0, f64::max);
            ((top * 100.0).round() as u32 + 101 * truth.size() as u32 + 1).wrapping_pow(5)
        };
        // Saved rules know a file by its complete rows, if it has any.
        let (complete, others): (Vec<Row>, Vec<Row>) =
            self.rows().into_iter().partition(|row| row.known.size() == row.scores.len());
        if complete.is_empty() { others } else { complete }
            .into_iter()
            .map(of_row)
            .fold(0, u32::wrapping_add)
    }

    pub(super) fn with_probabilities(&self, values: impl Iterator<Item = f64>) -> Self {
        let mut probabilities = Vec::with_capacity(self.probabilities.len());
        probabilities.extend(values);
        Self {
            truths: self.truths.clone(),
            known: self.known.clone(),
            groups: self.groups.clone(),
            probabilities,
        }
    }

    pub(super) fn rows(&self) -> Vec<Row<'_>> {
        let row = |(place, ((truth, known), scores))| Row {
            truth,
            known,
            scores,
            is_first_of_group: self.groups[place] == place,
        };
        self.truths.iter().zip(&self.known).zip(self.probabilities()).enumerate().map(row).collect()
    }

    /// The mean of a value for each row. Rows without one are left out.
    pub(super) fn mean(&self, values: impl Iterator<Item = Option<f64>>) -> Option<Estimate> {
        let (values, groups): (Vec<f64>, Vec<usize>) =
            values.zip(&self.groups).filter_map(|(value, &group)| Some((value?, group))).unzip();
        let values = by_group(values, &groups);
        Estimate::of_groups(&values, values.len())
    }
}

pub(super) fn only_known(set: &LabelSet, known: &LabelSet) -> LabelSet {
    let mut kept = set.clone();
    set.relevant()
        .filter(|&label| !known.contains(label))
        .for_each(|label| kept.assign(label, false));
    kept
}

pub(super) fn check_probabilities(probabilities: &[f64]) -> Result<(), Error> {
    probabilities.iter().try_for_each(|&p| check_range("a probability", p, 0.0, 1.0))
}
