use super::Noise;
use crate::LabelSet;
use crate::joint::search::Search;
use crate::joint::{Joint, Likeliest, are_tied};

const BEAM: usize = 32;

/// The true P(y), which averages P(y | x) over the whole plane (eq. 8).
#[derive(Clone, Debug)]
pub struct PlaneDistribution {
    /// Each clean label set with its exact share of the area.
    pub(super) sectors: Vec<(LabelSet, f64)>,
    pub(super) noise: Noise,
}

impl PlaneDistribution {
    /// Pearson's correlation between two different labels.
    pub fn correlation(&self, a: usize, b: usize) -> f64 {
        let one_flips = self.noise.prefix_probabilities().get(2).map_or(0.0, |pair| 2.0 * pair[1]);
        let agree = self.average(|clean| {
            if clean.contains(a) == clean.contains(b) { 1.0 - one_flips } else { one_flips }
        });
        // Every label is relevant half the time.
        2.0 * agree - 1.0
    }

    /// What each label set's probability would be if the labels were independent: 2⁻ᵐ, because every
    /// label is relevant on half the plane.
    pub fn probability_if_independent(&self) -> f64 {
        libm::exp2(-(self.noise.label_count() as f64))
    }

    /// Whether P(y) is the product of its marginals (Definition 1).
    pub fn is_independent(&self) -> bool {
        // An uneven distribution has a mode above the even share.
        self.likeliest(1).sets.iter().all(|&(_, p)| are_tied(p, self.probability_if_independent()))
    }

    fn average(&self, value: impl Fn(&LabelSet) -> f64) -> f64 {
        self.sectors.iter().map(|(clean, share)| share * value(clean)).sum()
    }
}

impl crate::joint::sealed::Sealed for PlaneDistribution {}

impl Joint for PlaneDistribution {
    fn label_count(&self) -> usize {
        self.noise.label_count()
    }

    fn probability(&self, set: &LabelSet) -> f64 {
        self.average(|clean| self.noise.probability(clean.distance(set)))
    }

    fn marginals(&self) -> Vec<f64> {
        let p = self.noise.rate();
        let marginal =
            |label| self.average(|clean| if clean.contains(label) { 1.0 - p } else { p });
        (0..self.noise.label_count()).map(marginal).collect()
    }

    fn likeliest(&self, count: usize) -> Likeliest {
        let m = self.noise.label_count();
        let prefixes = self.noise.prefix_probabilities();
        let cut_to = |length: usize| -> Vec<LabelSet> {
            let cut = |clean: &LabelSet| {
                LabelSet::from_fn(m, |label| label < length && clean.contains(label))
            };
            self.sectors.iter().map(|(clean, _)| cut(clean)).collect()
        };
        let clean_prefixes: Vec<_> = (0..m).map(cut_to).collect();
        Search::new(m, BEAM).likeliest(count, |prefix, next| {
            let mut mass = [0.0; 2];
            for ((clean, share), clean_prefix) in self.sectors.iter().zip(&clean_prefixes[next]) {
                let (flips, value) =
                    (clean_prefix.distance(prefix), usize::from(clean.contains(next)));
                mass[value] += share * prefixes[next + 1][flips];
                mass[1 - value] += share * prefixes[next + 1][flips + 1];
            }
            mass[1] / (mass[0] + mass[1])
        })
    }
}
