use tiny_sort::stable::sort_by;

use super::Noise;
use crate::LabelSet;
use crate::joint::{Joint, Likeliest};
use crate::label_set::combinations;

/// The true P(y | x): a clean label set with noise on it.
pub(super) struct NoisyLabels<'a> {
    pub clean: LabelSet,
    pub noise: &'a Noise,
}

impl crate::joint::sealed::Sealed for NoisyLabels<'_> {}

impl Joint for NoisyLabels<'_> {
    fn label_count(&self) -> usize {
        self.clean.label_count()
    }

    fn probability(&self, set: &LabelSet) -> f64 {
        self.noise.probability(self.clean.distance(set))
    }

    fn marginals(&self) -> Vec<f64> {
        let rate = self.noise.rate();
        self.clean.iter().map(|relevant| if relevant { 1.0 - rate } else { rate }).collect()
    }

    /// Probability depends only on the number of flips, so no search is needed.
    fn likeliest(&self, count: usize) -> Likeliest {
        let m = self.clean.label_count();
        let q = |flips| self.noise.probability(flips);
        let mut distances: Vec<usize> = (0..=m).filter(|&flips| q(flips) > 0.0).collect();
        sort_by(&mut distances, |&a, &b| q(b).total_cmp(&q(a)));
        let with_flips = |labels: Vec<usize>| {
            let mut set = self.clean.clone();
            labels.iter().for_each(|&label| set.flip(label));
            (set, q(labels.len()))
        };
        let sets = distances.into_iter().flat_map(|flips| combinations(m, flips)).map(with_flips);
        Likeliest { sets: sets.take(count).collect(), exact: true }
    }
}
