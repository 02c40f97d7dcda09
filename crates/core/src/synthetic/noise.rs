use crate::error::check_range;
use crate::joint::are_tied;
use crate::linalg::binomial;
use crate::random::{Random, ascending};
use crate::{Error, LabelSet, Risks};

/// Beyond this the probability of a single label set can underflow.
const MAX_LABELS: f64 = 1000.0;

/// Which labels flip away from their clean values. Each flips at the same rate p at every coupling.
///
/// With probability 1 − |c| the labels flip independently (§7.3). Otherwise they all flip together
/// if c > 0 (§7.4), and if c < 0 they take turns: a random set of ⌊mp⌋ or ⌈mp⌉ labels flips (§7.5).
#[derive(Clone, Debug, PartialEq)]
pub struct Noise {
    rate: f64,
    coupling: f64,
    /// qₖ for k = 0 … m.
    by_flips: Vec<f64>,
}

/// The best that any classifier can do.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Frontier {
    /// The corners of the true Pareto frontier, by rising Hamming loss. There is just one if the
    /// same prediction is best for both losses.
    pub corners: Vec<Risks>,
    /// The Bayes predictor for Hamming loss: the first corner.
    pub best_for_hamming: Risks,
    /// The Bayes predictor for subset 0/1 loss: the last corner.
    pub best_for_subset: Risks,
}

impl Frontier {
    /// How far `risks` are above the least possible, for each loss (eq. 24).
    pub fn regrets(&self, risks: Risks) -> Risks {
        Risks {
            hamming: (risks.hamming - self.best_for_hamming.hamming).max(0.0),
            subset: (risks.subset - self.best_for_subset.subset).max(0.0),
        }
    }
}

/// mp, with 25 × 0.28 = 7.000000000000001 read as the 7 that it means.
fn expected_flips(label_count: usize, rate: f64) -> f64 {
    let flips = label_count as f64 * rate;
    if are_tied(flips, flips.round()) { flips.round() } else { flips }
}

impl Noise {
    /// `rate` is from 0 to ½, and `coupling` from −1 to 1.
    pub fn new(label_count: usize, rate: f64, coupling: f64) -> Result<Self, Error> {
        check_range("the number of labels", label_count as f64, 1.0, MAX_LABELS)?;
        check_range("the noise rate", rate, 0.0, 0.5)?;
        check_range("the coupling", coupling, -1.0, 1.0)?;
        let (m, p) = (label_count, rate);
        let q = |k: usize| {
            let independent = libm::pow(p, k as f64) * libm::pow(1.0 - p, (m - k) as f64);
            let coupled_count = match k {
                _ if coupling < 0.0 => (1.0 - (k as f64 - expected_flips(m, p)).abs()).max(0.0),
                0 => 1.0 - p,
                _ if k == m => p,
                _ => 0.0,
            };
            (1.0 - coupling.abs()) * independent + coupling.abs() * coupled_count / binomial(m, k)
        };
        Ok(Self { rate, coupling, by_flips: (0..=m).map(q).collect() })
    }

    /// m, the number of labels.
    pub fn label_count(&self) -> usize {
        self.by_flips.len() - 1
    }

    /// qₖ, the probability of one particular label set that is `flips` away from the clean one.
    pub fn probability(&self, flips: usize) -> f64 {
        self.by_flips.get(flips).copied().unwrap_or(0.0)
    }

    /// The risks of a prediction that is `flips` (at most m) away from the clean label set.
    pub fn risks(&self, flips: usize) -> Risks {
        Risks {
            hamming: self.rate + flips as f64 * (1.0 - 2.0 * self.rate) / self.label_count() as f64,
            subset: 1.0 - self.probability(flips),
        }
    }

    /// The mean risks of `predictions`, at points with these clean label sets.
    pub(crate) fn mean_risks(&self, clean: &[LabelSet], predictions: &[LabelSet]) -> Risks {
        let mut points_by_flips = vec![0_u32; self.by_flips.len()];
        for (clean, prediction) in clean.iter().zip(predictions) {
            points_by_flips[clean.distance(prediction)] += 1;
        }
        let mut risks = Risks::default();
        for (flips, points) in points_by_flips.into_iter().enumerate() {
            let (share, there) = (f64::from(points) / clean.len() as f64, self.risks(flips));
            risks.hamming += share * there.hamming;
            risks.subset += share * there.subset;
        }
        risks
    }

    /// A classifier's risks are an average of the m + 1 points of [`Noise::risks`], so the frontier
    /// is the lower left side of their convex hull.
    pub fn frontier(&self) -> Frontier {
        // Working with qₖ, not 1 − qₖ, keeps the precision when there are many labels.
        let q = &self.by_flips;
        let mode = self.flips_to_modes()[0];
        // At p = ½ every prediction has the same Hamming risk.
        let first = if self.rate == 0.5 { mode } else { 0 };
        let slope = |from: usize, to: usize| (q[to] - q[from]) / (to - from) as f64;
        let steepest_from = |&from: &usize| {
            (from + 1..=mode).max_by(|&a, &b| slope(from, a).total_cmp(&slope(from, b)))
        };
        Frontier {
            corners: std::iter::successors(Some(first), steepest_from)
                .map(|flips| self.risks(flips))
                .collect(),
            best_for_hamming: self.risks(first),
            best_for_subset: self.risks(mode),
        }
    }

    /// Whether no prediction is best for both losses.
    pub fn losses_disagree(&self) -> bool {
        self.frontier().corners.len() > 1
    }

    /// Whether the losses disagree at some coupling, with these labels and this rate.
    pub fn losses_can_disagree(&self) -> bool {
        // Only taking turns moves mass off the clean set, and the more of it the more it moves.
        Self::new(self.label_count(), self.rate, -1.0).is_ok_and(|noise| noise.losses_disagree())
    }

    /// Whether the flips are independent, and so the labels given x (Proposition 1).
    pub fn is_independent(&self) -> bool {
        self.coupling == 0.0 || self.rate == 0.0 || self.label_count() == 1
    }

    pub(super) fn rate(&self) -> f64 {
        self.rate
    }

    /// The distances k, ascending, at which qₖ is largest.
    fn flips_to_modes(&self) -> Vec<usize> {
        let highest = self.by_flips.iter().copied().fold(0.0, f64::max);
        (0..self.by_flips.len()).filter(|&flips| are_tied(self.by_flips[flips], highest)).collect()
    }

    /// Row i, column j: the probability that the first i labels flip in one given pattern of j flips.
    pub(super) fn prefix_probabilities(&self) -> Vec<Vec<f64>> {
        let shorten = |longer: &Vec<f64>| {
            (longer.len() > 1).then(|| longer.windows(2).map(|pair| pair[0] + pair[1]).collect())
        };
        let mut rows: Vec<Vec<f64>> =
            std::iter::successors(Some(self.by_flips.clone()), shorten).collect();
        rows.reverse();
        rows
    }

    /// Draws the same uniforms at any rate and coupling, so that changing them deforms one sample.
    pub(crate) fn disturb(&self, mut set: LabelSet, random: &mut Random) -> LabelSet {
        let m = self.label_count();
        let (is_coupled, shared) = (random.uniform() < self.coupling.abs(), random.uniform());
        let own = random.uniforms(m);
        let flipped = if !is_coupled {
            (0..m).filter(|&label| own[label] < self.rate).collect()
        } else if self.coupling > 0.0 {
            (0..m).filter(|_| shared < self.rate).collect()
        } else {
            ascending(&own)[..(expected_flips(m, self.rate) + shared) as usize].to_vec()
        };
        flipped.into_iter().for_each(|label| set.flip(label));
        set
    }
}
