//! Stacking by a lookup table, as in Hüllermeier's 2010 talk: for each label set that binary
//! relevance predicts, how often each label was truly relevant.

use std::collections::BTreeMap;

use super::binary_relevance::{self, BinaryRelevance};
use super::{Classifier, Fitted, Predictions, Training, independent_at, marginal_modes};
use crate::joint::Joint;
use crate::linalg::Matrix;
use crate::shape::Shaped;
use crate::{Features, LabelSet};

/// The first level's own guess counts as this many rows. That settles ties, and unseen guesses.
const OWN_WEIGHT: f64 = 0.5;

pub(super) fn fit(training: Training) -> Fitted<StackedTable> {
    let Training { data, learner, .. } = training;
    let first = binary_relevance::fit(training)?;
    // On its own training rows 1-NN is never wrong, and the table would learn to copy it.
    let held_out =
        (0..data.label_count()).map(|label| learner.held_out_decisions(data.x(), &data.y(label)));
    let guesses = marginal_modes(&Matrix::from_columns(data.labels().len(), held_out)).sets;

    let mut table = BTreeMap::<LabelSet, Tally>::new();
    for (guess, truth) in guesses.into_iter().zip(data.labels()) {
        table.entry(guess).or_insert_with_key(Tally::of_guess).add(truth, 1.0);
    }
    Ok(StackedTable { first, table })
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Tally {
    rows: f64,
    relevant: Vec<f64>,
}

impl Tally {
    fn of_guess(guess: &LabelSet) -> Self {
        let mut tally = Self { rows: 0.0, relevant: vec![0.0; guess.label_count()] };
        tally.add(guess, OWN_WEIGHT);
        tally
    }

    fn add(&mut self, set: &LabelSet, weight: f64) {
        self.rows += weight;
        set.relevant().for_each(|label| self.relevant[label] += weight);
    }
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct StackedTable {
    first: BinaryRelevance,
    table: BTreeMap<LabelSet, Tally>,
}

impl Classifier for StackedTable {
    fn label_scores(&self, x: &Features) -> Matrix {
        let mut scores = self.first.decisions(x);
        for (row, guess) in marginal_modes(&scores).sets.iter().enumerate() {
            let Some(tally) = self.table.get(guess) else { continue };
            for (label, relevant) in tally.relevant.iter().enumerate() {
                scores.column_mut(label)[row] = relevant / tally.rows;
            }
        }
        scores
    }

    fn predict(&self, x: &Features) -> Predictions {
        marginal_modes(&self.label_scores(x))
    }

    fn joint_at(&self, row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        Some(independent_at(self, row))
    }
}

impl Shaped for StackedTable {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.first
            .outputs(inputs)
            .filter(|&labels| self.table.values().all(|tally| tally.relevant.len() == labels))
    }
}
