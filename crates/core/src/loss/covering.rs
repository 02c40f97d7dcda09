//! The covering losses (§6.4; Amit, Dekel and Singer, 2007), which run from Hamming to subset 0/1 loss.

use super::{Minimisers, SEARCH_ONCE, search};
use crate::error::{check_count, check_range};
use crate::joint::Joint;
use crate::{Error, LabelSet};

/// Groups of labels, and the loss that is the share of them with a mistake.
///
/// A group starts at each label and takes the next ones, going round from the last to the first. Groups of
/// one label give Hamming loss, and the group of all gives subset 0/1 loss.
///
/// ```
/// let pairs = multilabel_core::Covering::new(3, 2)?;
/// assert_eq!(pairs.groups(), [[0, 1], [1, 2], [2, 0]]);
/// assert_eq!(pairs.between(&"110".parse()?, &"111".parse()?)?, 2.0 / 3.0);
/// # Ok::<(), multilabel_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Covering {
    label_count: usize,
    groups: Vec<Vec<usize>>,
}

impl Covering {
    /// With `size` labels in each group, from one to all.
    pub fn new(label_count: usize, size: usize) -> Result<Self, Error> {
        check_range("the size of a group", size as f64, 1.0, label_count as f64)?;
        let group = |first| (first..first + size).map(|label| label % label_count).collect();
        let count = if size == label_count { 1 } else { label_count };
        Ok(Self { label_count, groups: (0..count).map(group).collect() })
    }

    /// The labels of each, counted from 0.
    pub fn groups(&self) -> &[Vec<usize>] {
        &self.groups
    }

    /// L(y, h)
    pub fn between(&self, truth: &LabelSet, prediction: &LabelSet) -> Result<f64, Error> {
        for set in [truth, prediction] {
            check_count("labels", self.label_count, set.label_count())?;
        }
        Ok(self.of_sets(truth, prediction))
    }

    fn of_sets(&self, truth: &LabelSet, prediction: &LabelSet) -> f64 {
        let is_wrong = |&label: &usize| truth.contains(label) != prediction.contains(label);
        let spoiled = self.groups.iter().filter(|group| group.iter().any(is_wrong));
        spoiled.count() as f64 / self.groups.len() as f64
    }

    /// Up to `limit` (at least one) of the predictions with the least expected loss.
    pub fn minimisers(&self, joint: &dyn Joint, limit: usize) -> Result<Minimisers, Error> {
        check_count("labels", self.label_count, joint.label_count())?;
        let outcomes = joint.outcomes();
        let risk = |set: &LabelSet| {
            outcomes.sets.iter().map(|(truth, p)| p * self.of_sets(truth, set)).sum()
        };
        let starts = || outcomes.sets.iter().map(|(set, _)| set.clone()).collect();
        let budget = SEARCH_ONCE / self.groups.len();
        let (mut sets, exact) = search::minimisers(&risk, &outcomes.sets, budget, &starts);
        let truncated = sets.len() > limit.max(1);
        sets.truncate(limit.max(1));
        Ok(Minimisers {
            risk: sets.first().map_or(1.0, risk),
            sets,
            truncated,
            exact: exact && outcomes.exact,
        })
    }
}
