use std::collections::BTreeMap;

use tiny_sort::stable::sort_by;

use super::{ENUMERABLE_LABELS, Independent, Joint, Likeliest};
use crate::error::{check_count, check_limit, check_range};
use crate::random::{Purpose, Random};
use crate::{Error, LabelSet};

/// A distribution given by listing its possible label sets.
#[derive(Clone, Debug, PartialEq)]
pub struct JointTable {
    label_count: usize,
    probabilities: BTreeMap<LabelSet, f64>,
}

impl JointTable {
    /// Normalises non-negative weights. A set that is listed twice gets their sum.
    pub fn from_weights(weights: impl IntoIterator<Item = (LabelSet, f64)>) -> Result<Self, Error> {
        let weights: Vec<_> = weights.into_iter().collect();
        let label_count = weights.first().ok_or(Error::Empty("label sets"))?.0.label_count();
        for (set, weight) in &weights {
            check_count("labels in every set", label_count, set.label_count())?;
            check_range("a weight", *weight, 0.0, 1e15)?;
        }
        if weights.iter().all(|&(_, weight)| weight == 0.0) {
            return Err(Error::Empty("weights above zero"));
        }
        Ok(Self::normalised(label_count, weights))
    }

    /// A distribution drawn uniformly from all those over 1 to 12 labels.
    pub fn random(label_count: usize, seed: u64) -> Result<Self, Error> {
        check_range("the number of labels", label_count as f64, 1.0, ENUMERABLE_LABELS as f64)?;
        let mut random = Random::new(seed, Purpose::Distribution, 0);
        Self::from_weights(
            LabelSet::all(label_count).map(|set| (set, -libm::log(1.0 - random.uniform()))),
        )
    }

    /// The possible sets in order, with their probabilities.
    pub fn entries(&self) -> impl Iterator<Item = (&LabelSet, f64)> {
        self.probabilities.iter().map(|(set, &p)| (set, p))
    }

    /// The joint distribution of the given labels alone, in that order.
    pub fn restricted_to(&self, labels: &[usize]) -> Self {
        let restrict = |set: &LabelSet| {
            LabelSet::from_fn(labels.len(), |position| set.contains(labels[position]))
        };
        Self::normalised(labels.len(), self.entries().map(|(set, p)| (restrict(set), p)).collect())
    }

    /// Independent labels with the same marginals, for up to 12 labels.
    pub fn made_independent(&self) -> Result<Self, Error> {
        check_limit("labels in a full table", self.label_count as u64, ENUMERABLE_LABELS as u64)?;
        Self::from_weights(Independent(self.marginals()).likeliest(usize::MAX).sets)
    }

    /// Whether it is the product of its marginals, to ten decimals.
    pub fn is_independent(&self) -> bool {
        let product = Independent(self.marginals());
        self.entries().all(|(set, p)| (p - product.probability(set)).abs() < 1e-10)
    }

    /// How far it is from the product of its marginals, in bits (the total correlation). For two
    /// labels this is their mutual information.
    pub fn dependence(&self) -> f64 {
        let surprise = |p: f64| if p > 0.0 { -p * libm::log2(p) } else { 0.0 };
        let apart: f64 =
            self.marginals().into_iter().map(|p| surprise(p) + surprise(1.0 - p)).sum();
        (apart - self.entries().map(|(_, p)| surprise(p)).sum::<f64>()).max(0.0)
    }

    pub(crate) fn normalised(label_count: usize, weights: Vec<(LabelSet, f64)>) -> Self {
        let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
        let mut probabilities = BTreeMap::new();
        for (set, weight) in weights.into_iter().filter(|&(_, weight)| weight / total > 0.0) {
            *probabilities.entry(set).or_default() += weight / total;
        }
        Self { label_count, probabilities }
    }
}

impl crate::joint::sealed::Sealed for JointTable {}

impl Joint for JointTable {
    fn label_count(&self) -> usize {
        self.label_count
    }

    fn probability(&self, set: &LabelSet) -> f64 {
        self.probabilities.get(set).copied().unwrap_or(0.0)
    }

    fn marginals(&self) -> Vec<f64> {
        let marginal = |label| {
            let mut mass = [0.0; 2];
            self.entries().for_each(|(set, p)| mass[usize::from(set.contains(label))] += p);
            // A label that is always relevant then gets exactly 1.
            mass[1] / (mass[0] + mass[1])
        };
        (0..self.label_count).map(marginal).collect()
    }

    fn outcomes(&self) -> Likeliest {
        self.likeliest(usize::MAX)
    }

    fn likeliest(&self, count: usize) -> Likeliest {
        let mut sets: Vec<_> = self.probabilities.clone().into_iter().collect();
        sort_by(&mut sets, |a, b| b.1.total_cmp(&a.1));
        sets.truncate(count);
        Likeliest { sets, exact: true }
    }
}
