//! What a trained method gives for some rows.

use crate::LabelSet;

/// Rows are predicted this many at a time, so that an ensemble's scores stay in the cache.
pub(crate) const BLOCK_ROWS: usize = 256;

/// A label set for each input.
#[derive(Clone, Debug, PartialEq)]
pub struct Predictions {
    /// The sets, in the order of the rows.
    pub sets: Vec<LabelSet>,
    /// False if any set comes from sampling or a pruned search.
    pub exact: bool,
}

/// A score for each label and input. The method's [`Output`](super::Output) says what they are.
#[derive(Clone, Debug, PartialEq)]
pub struct LabelScores {
    /// For each label, its scores in the order of the rows.
    pub by_label: Vec<Vec<f64>>,
    /// False if they come from sampling.
    pub exact: bool,
}

/// One layer of a network, at some inputs.
#[derive(Clone, Debug, PartialEq)]
pub struct NetworkLayer {
    /// For each unit, its values in the order of the rows. The last layer's are probabilities.
    pub values: Vec<Vec<f32>>,
    /// For each unit, the weights of the units below it, or of the scaled features that vary in training.
    pub weights: Vec<Vec<f32>>,
    /// What the units stand for, if they are outputs for label sets: the commonest in training first.
    pub sets: Vec<LabelSet>,
}

impl LabelScores {
    /// Each row's scores, cut off at 0 and 1, which rounding can pass.
    pub fn probabilities(&self) -> impl Iterator<Item = Vec<f64>> {
        let of_row =
            |row: usize| self.by_label.iter().map(|scores| scores[row].clamp(0.0, 1.0)).collect();
        (0..self.by_label.first().map_or(0, Vec::len)).map(of_row)
    }
}

impl Predictions {
    pub(super) fn exact(sets: Vec<LabelSet>) -> Self {
        Self { sets, exact: true }
    }
}
