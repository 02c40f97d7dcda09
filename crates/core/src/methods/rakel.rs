//! RAKEL, random k-labelsets (§6.3): label powersets on subsets of k labels vote on each label.

use std::collections::BTreeSet;

use tiny_sort::stable::sort;

use super::Parameter;
use super::powerset::{Powerset, check_powersets, classes_of, fit_powerset};
use super::{Classifier, Fitted, Options, Predictions, Training, majority};
use crate::error::check_range;
use crate::linalg::{Matrix, add_scaled, binomial};
use crate::random::{Purpose, Random};
use crate::shape::Shaped;
use crate::{Features, LabelSet};

const USUAL_SUBSETS: usize = 10;

/// The size k of a subset, and the most subsets to draw.
pub(super) fn shape(options: &Options, label_count: usize) -> (usize, usize) {
    let k = K.given_count(options).unwrap_or(label_count.saturating_sub(1).clamp(1, 3));
    let are_enough = USUAL_SUBSETS.saturating_mul(k) >= label_count;
    match SUBSETS.given_count(options) {
        None if are_enough => (k, USUAL_SUBSETS),
        None => (k, label_count.saturating_mul(2)),
        Some(given) => (k, given),
    }
}

pub(super) fn fit(Training { data, learner, options, .. }: Training) -> Fitted<Rakel> {
    let label_count = data.label_count();
    let (k, most) = shape(options, label_count);
    check_range("the subset size k", k as f64, 1.0, label_count as f64)?;

    let subsets = draw_subsets(label_count, k, most, options.seed);

    let classes_on = |labels: &Vec<usize>| {
        let restrict =
            |set: &LabelSet| LabelSet::from_fn(k, |position| set.contains(labels[position]));
        classes_of(&data.labels().iter().map(restrict).collect::<Vec<_>>())
    };
    let classes = subsets.iter().map(classes_on).collect::<Result<Vec<_>, _>>()?;
    check_powersets(learner, data.x(), &classes)?;

    let mut voters = vec![0; label_count];
    subsets.iter().flatten().for_each(|&label| voters[label] += 1);
    let models = classes.into_iter().map(|classes| fit_powerset(learner, data.x(), classes));
    Ok(Rakel { members: subsets.into_iter().zip(models).collect(), voters })
}

/// Up to `most` distinct subsets. The first ones cut up one shuffle of the labels, so that every
/// label is covered if there are subsets enough.
fn draw_subsets(label_count: usize, k: usize, most: usize, seed: u64) -> BTreeSet<Vec<usize>> {
    let mut random = Random::new(seed, Purpose::LabelSubsets, 0);
    let shuffled = random.permutation(label_count);
    let mut covering = (0..label_count)
        .step_by(k)
        .map(|first| shuffled.iter().copied().cycle().skip(first).take(k).collect());

    let wanted = binomial(label_count, k).min(most as f64) as usize;
    let mut subsets = BTreeSet::new();
    while subsets.len() < wanted {
        let mut subset =
            covering.next().unwrap_or_else(|| random.permutation(label_count)[..k].to_vec());
        sort(&mut subset);
        subsets.insert(subset);
    }
    subsets
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Rakel {
    members: Vec<(Vec<usize>, Powerset)>,
    /// For each label, the number of members that know it.
    voters: Vec<u32>,
}

impl Classifier for Rakel {
    fn label_scores(&self, x: &Features) -> Matrix {
        let mut votes = Matrix::zeros(x.row_count(), self.voters.len());
        for (labels, model) in &self.members {
            for (&label, decisions) in labels.iter().zip(model.label_scores(x).columns()) {
                add_scaled(votes.column_mut(label), 1.0, decisions);
            }
        }
        votes.map(|_, label, votes| votes / f64::from(self.voters[label].max(1)))
    }

    fn predict(&self, x: &Features) -> Predictions {
        majority(&self.label_scores(x))
    }

    fn uncovered_labels(&self) -> Vec<usize> {
        (0..self.voters.len()).filter(|&label| self.voters[label] == 0).collect()
    }
}

pub(super) const K: Parameter = Parameter::new("k", "auto", "labels in a subset", "at most m")
    .one_of(&[("auto", "min(3, m − 1)")])
    .between(1.0, 1_000_000.0, 1.0);

/// The key `subsets`.
pub(super) const SUBSETS: Parameter = Parameter::new("subsets", "auto", "number of subsets", "")
    .one_of(&[("auto", "10, or 2m if 10 leave labels out")])
    .between(1.0, 2000.0, 1.0);

impl Shaped for Rakel {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let fits = |(labels, model): &(Vec<usize>, Powerset)| {
            model.gives(labels.len(), inputs)
                && labels.iter().all(|&label| label < self.voters.len())
        };
        self.members.iter().all(fits).then_some(self.voters.len())
    }
}
