//! A chain read as a distribution (eq. 27): a label set's probability is the product along its path.
//! The definition at one input comes first, and then what a prediction needs of it in many rows.

use super::chain::{Chain, Link};
use super::chain_paths::SAMPLES;
use super::{Options, Parameter};
use crate::shape::Shaped;

use super::{Predictions, Training};
use crate::error::check_order;
use crate::joint::search::Search;
use crate::joint::{ENUMERABLE_LABELS, Joint, Likeliest};
use crate::learners::AtRow;
use crate::linalg::{Matrix, add_scaled, sigmoid};
use crate::random::{Purpose, Random};
use crate::{Error, Features, LabelSet};

/// Up to this length, visiting every path in all rows at once is quicker than a search in each.
const SHORT_CHAIN: usize = 5;

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct ChainDistribution {
    pub chain: Chain,
    beam: usize,
    seed: u64,
}

/// P(y | x) at one x.
struct AtInput<'a> {
    distribution: &'a ChainDistribution,
    row: Vec<f64>,
}

impl crate::joint::sealed::Sealed for AtInput<'_> {}

impl Joint for AtInput<'_> {
    fn probability(&self, set: &LabelSet) -> f64 {
        let mut inputs = self.row.clone();
        let factor = |link: &Link| {
            let (p, relevant) =
                (sigmoid(link.model.log_odds_at(&inputs)), set.contains(link.label));
            inputs.push(f64::from(relevant));
            if relevant { p } else { 1.0 - p }
        };
        self.distribution.chain.links.iter().map(factor).product()
    }

    fn label_count(&self) -> usize {
        self.distribution.length()
    }

    fn marginals(&self) -> Vec<f64> {
        self.distribution.marginals(&Features::from_row(&self.row)).row(0).collect()
    }

    fn likeliest(&self, count: usize) -> Likeliest {
        let Self { distribution, row } = self;
        let search = Search::new(distribution.length(), distribution.beam);
        let x = Features::from_row(row);
        let links = distribution.links_given(&x);
        let mut found = search.likeliest(count, link_probability(&links, 0));
        found.sets.iter_mut().for_each(|(path, _)| *path = distribution.set_of(path));
        found
    }

    fn outcomes(&self) -> Likeliest {
        if self.distribution.is_enumerable() {
            return self.likeliest(usize::MAX);
        }
        Likeliest {
            sets: self.distribution.sampled_sets(&Features::from_row(&self.row)).concat(),
            exact: false,
        }
    }

    fn has_exact_marginals(&self) -> bool {
        self.distribution.is_enumerable()
    }
}

impl ChainDistribution {
    pub fn fit(training: Training) -> Result<Self, Error> {
        let (beam, seed) = (BEAM.count(training.options), training.options.seed);

        training.check_room(training.data.label_count(), training.data.label_count() / 2)?;
        let order = order_of(training.options, training.data.label_count())?;
        Ok(Self { chain: Chain::fit(training, &order), beam, seed })
    }

    pub fn at(&self, row: &[f64]) -> Box<dyn Joint + '_> {
        Box::new(AtInput { distribution: self, row: row.to_vec() })
    }

    pub fn is_enumerable(&self) -> bool {
        self.length() <= ENUMERABLE_LABELS
    }

    /// P(yᵢ = 1 | x) is the sum over the prefixes that end in yᵢ = 1.
    pub fn marginals(&self, x: &Features) -> Matrix {
        let mut marginals = Matrix::zeros(x.row_count(), self.length());
        if self.is_enumerable() {
            self.chain.enumerate(x, |path, length, probabilities| {
                if path.contains(length - 1) {
                    let label = self.chain.links[length - 1].label;
                    add_scaled(marginals.column_mut(label), 1.0, probabilities);
                }
            });
        } else {
            // Averaging the links' probabilities, not the drawn values, lowers the variance.
            self.chain.sample(x, self.seed, |_, label, probabilities, _| {
                add_scaled(marginals.column_mut(label), 1.0 / SAMPLES as f64, probabilities)
            });
        }
        marginals.capped_at(1.0)
    }

    /// Each row's likeliest label set.
    pub fn joint_modes(&self, x: &Features) -> Predictions {
        if self.length() <= SHORT_CHAIN {
            let (sets, probabilities) = self.all_sets(x);
            let modes = probabilities.largest_by_row();
            return Predictions::exact(modes.into_iter().map(|mode| sets[mode].clone()).collect());
        }
        let mut search = Search::new(self.length(), self.beam);
        let (mut modes, links) =
            (Predictions::exact(Vec::with_capacity(x.row_count())), self.links_given(x));
        for row in 0..x.row_count() {
            let path = search.mode(link_probability(&links, row));
            modes.sets.push(self.set_of(&path));
            modes.exact &= !search.pruned;
        }
        modes
    }

    /// Every label set, and a column of probabilities for each.
    pub fn all_sets(&self, x: &Features) -> (Vec<LabelSet>, Matrix) {
        let (mut sets, mut by_set) = (Vec::new(), Matrix::zeros(x.row_count(), 0));
        self.chain.enumerate(x, |path, length, probabilities| {
            if length == self.length() {
                sets.push(self.set_of(path));
                by_set.push_column(probabilities.iter().copied());
            }
        });
        (sets, by_set)
    }

    /// For each row, sampled sets with equal weights.
    pub fn sampled_sets(&self, x: &Features) -> Vec<Vec<(LabelSet, f64)>> {
        let blank = (LabelSet::none(self.length()), 1.0 / SAMPLES as f64);
        let mut by_row = vec![vec![blank; SAMPLES]; x.row_count()];
        self.chain.sample(x, self.seed, |index, label, _, drawn| {
            for (sample, _) in by_row.iter_mut().zip(drawn).filter(|&(_, &value)| value == 1.0) {
                sample[index].0.flip(label);
            }
        });
        by_row
    }

    fn length(&self) -> usize {
        self.chain.links.len()
    }

    fn links_given<'a>(&'a self, x: &'a Features) -> Vec<AtRow<'a>> {
        self.chain.links.iter().map(|link| link.model.log_odds_given(x)).collect()
    }

    /// From the chain's order to the caller's.
    fn set_of(&self, path: &LabelSet) -> LabelSet {
        let mut set = LabelSet::none(self.length());
        path.relevant().for_each(|position| set.flip(self.chain.links[position].label));
        set
    }
}

/// P(next = 1 | x, the first values of a path) in one row.
fn link_probability(links: &[AtRow], row: usize) -> impl FnMut(&LabelSet, usize) -> f64 {
    let mut earlier = Vec::new();
    move |path, position| {
        earlier.clear();
        earlier.extend((0..position).map(|place| f64::from(path.contains(place))));
        sigmoid(links[position](row, &earlier))
    }
}

pub(super) const ORDER: Parameter = Parameter::new("order", "given", "order of the chain", "")
    .one_of(&[("given", "first to last"), ("reversed", "last to first"), ("random", "by the seed")])
    .or_indices();

/// How many partial label sets the probabilistic chain follows up.
pub const BEAM: Parameter =
    Parameter::new("beam", "256", "search width", "above 12 labels").between(1.0, 65_536.0, 1.0);

/// The label indices in the order that the options give.
fn order_of(options: &Options, labels: usize) -> Result<Vec<usize>, Error> {
    let order: Vec<usize> = match ORDER.word(options) {
        "given" => (0..labels).collect(),
        "reversed" => (0..labels).rev().collect(),
        "random" => random_order(labels, options.seed, 0),
        indices => indices.split(',').flat_map(str::parse).collect(),
    };
    check_order(&order, labels).map(|()| order)
}

/// The `index`-th order that `seed` gives.
pub(super) fn random_order(label_count: usize, seed: u64, index: usize) -> Vec<usize> {
    Random::new(seed, Purpose::ChainOrder, index).permutation(label_count)
}

impl Shaped for ChainDistribution {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let widths = BEAM.numbers?;
        self.chain
            .outputs(inputs)
            .filter(|_| (widths.min..=widths.max).contains(&(self.beam as f64)))
    }
}
