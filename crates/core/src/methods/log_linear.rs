//! The score that the random field and the structured SVM share (§6.4):
//!
//! s(x, y) = Σᵢ yᵢ wᵢ·x + Σᵢⱼ vᵢⱼ yᵢ yⱼ
//!
//! A *table* here has a value for every label set. Bit i of an index says whether the i-th of the
//! labels that vary in training is relevant; the others keep their one value.

use super::Parameter;
use super::set_classifier::LikeliestSet;
use super::{Training, pairs};
use crate::error::{check_labels, check_limit};
use crate::learners::{ClassModel, Design, Linear};
use crate::linalg::{Matrix, add_scaled};
use crate::shape::Shaped;
use crate::{Dataset, Error, Features, LabelSet};

const MAX_LABELS: usize = 14;
/// Training keeps every row's table.
const MAX_PROBABILITIES: u64 = 32_000_000;

pub(super) fn check(Training { data, .. }: Training) -> Result<(), Error> {
    let labels = varying_labels(data).len();
    check_labels(labels, MAX_LABELS)?;
    let probabilities = (data.labels().len() as u64) << labels;
    check_limit("scores, one for each row and possible label set", probabilities, MAX_PROBABILITIES)
}

fn varying_labels(data: &Dataset) -> Vec<usize> {
    let first = &data.labels()[0];
    let varies = |&label: &usize| {
        data.labels().iter().any(|set| set.contains(label) != first.contains(label))
    };
    (0..data.label_count()).filter(varies).collect()
}

/// The form of the score on one training set. Its weights are each label's wᵢ in turn, then the vᵢⱼ.
pub(super) struct Score {
    pub design: Design,
    /// The label set of each index.
    pub sets: Vec<LabelSet>,
    /// The index of each training row's set.
    pub truths: Vec<usize>,
    /// How often each label is relevant.
    pub means: Vec<f64>,
    pub pairs: Vec<(usize, usize)>,
}

impl Score {
    pub fn new(data: &Dataset, has_pairs: bool) -> Self {
        let labels = varying_labels(data);
        let set_at = |index: usize| {
            let mut set = data.labels()[0].clone();
            labels
                .iter()
                .enumerate()
                .for_each(|(bit, &label)| set.assign(label, index >> bit & 1 == 1));
            set
        };
        let index_of = |set: &LabelSet| {
            labels
                .iter()
                .enumerate()
                .map(|(bit, &label)| usize::from(set.contains(label)) << bit)
                .sum()
        };
        let mean = |&label: &usize| {
            data.labels().iter().filter(|set| set.contains(label)).count() as f64
                / data.labels().len() as f64
        };
        Self {
            design: Design::new(data.x()),
            sets: (0..1 << labels.len()).map(set_at).collect(),
            truths: data.labels().iter().map(index_of).collect(),
            means: labels.iter().map(mean).collect(),
            pairs: pairs(labels.len()).filter(|_| has_pairs).collect(),
        }
    }

    /// Each label at its own frequency, whatever x and the others are.
    pub fn starting_weights(&self) -> Vec<f64> {
        let mut weights = vec![0.0; self.means.len() * self.design.width() + self.pairs.len()];
        for (label, mean) in weights.chunks_mut(self.design.width()).zip(&self.means) {
            label[0] = libm::log(mean / (1.0 - mean));
        }
        weights
    }

    pub fn split<'a>(&self, weights: &'a [f64]) -> (std::slice::Chunks<'a, f64>, &'a [f64]) {
        let (by_label, by_pair) = weights.split_at(weights.len() - self.pairs.len());
        (by_label.chunks(self.design.width()), by_pair)
    }

    /// What multiplies vᵢⱼ in each set. Taking off the means only moves the free intercepts, and makes
    /// the weights easier to find.
    pub fn pair_feature(&self, (i, j): (usize, usize)) -> impl Iterator<Item = f64> {
        let centred = |index: usize, bit: usize| (index >> bit & 1) as f64 - self.means[bit];
        (0..self.sets.len()).map(move |index| centred(index, i) * centred(index, j))
    }

    /// The part of the score that does not depend on x.
    pub fn pair_table(&self, by_pair: &[f64]) -> Vec<f64> {
        let mut table = vec![0.0; self.sets.len()];
        for (&pair, weight) in self.pairs.iter().zip(by_pair) {
            table
                .iter_mut()
                .zip(self.pair_feature(pair))
                .for_each(|(cell, feature)| *cell += weight * feature);
        }
        table
    }

    pub fn into_model(self, weights: &[f64]) -> LikeliestSet<Trained> {
        let (by_label, by_pair) = self.split(weights);
        let model = Trained {
            labels: by_label.map(|weights| self.design.linear(weights)).collect(),
            pair_table: self.pair_table(by_pair),
        };
        LikeliestSet::new(model, self.sets)
    }
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Trained {
    labels: Vec<Linear>,
    pair_table: Vec<f64>,
}

impl ClassModel for Trained {
    fn scores(&self, x: &Features) -> Matrix {
        let mut scores = Matrix::zeros(x.row_count(), self.pair_table.len());
        for (bit, label) in self.labels.iter().enumerate() {
            let values = label.values(x);
            for index in 0..1 << bit {
                let (without, with) = scores.two_columns_mut(index, index + (1 << bit));
                with.copy_from_slice(without);
                add_scaled(with, 1.0, &values);
            }
        }
        for (index, pairs) in self.pair_table.iter().enumerate() {
            scores.column_mut(index).iter_mut().for_each(|score| *score += pairs);
        }
        scores
    }
}

pub(super) const LABEL_PAIRS: Parameter =
    Parameter::new("label_pairs", "yes", "weights for pairs of labels", "")
        .one_of(&[("yes", "one each"), ("no", "none")]);

impl Shaped for Trained {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let labels = self.labels.outputs(inputs).filter(|&labels| labels <= MAX_LABELS)?;
        Some(self.pair_table.len()).filter(|&sets| sets == 1 << labels)
    }
}
