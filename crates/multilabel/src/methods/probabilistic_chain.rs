//! The probabilistic classifier chain (§6.3): a chain read as a joint distribution, and decoded for
//! the target loss.

use super::chain::{Chain, Link};
use super::{Classifier, Fitted, Predictions, Training, decode_rows, marginal_modes};
use crate::error::check_range;
use crate::joint::search::Search;
use crate::joint::{ENUMERABLE_LABELS, Joint, Likeliest};
use crate::learners::OfInputs;
use crate::linalg::{Matrix, add_scaled, sigmoid};
use crate::random::{Purpose, Random};
use crate::{Error, LabelSet, Loss};

/// Paths drawn through a chain that is too long to enumerate.
const SAMPLES: usize = 200;
/// Up to this length, visiting every path in all rows at once is quicker than a search in each.
const SHORT_CHAIN: usize = 5;
const MAX_BEAM: f64 = 65_536.0;

pub(super) fn fit(training: Training) -> Fitted {
    Ok(Box::new(ProbabilisticChain {
        distribution: ChainDistribution::fit(training)?,
        target: training.options.target,
    }))
}

struct ProbabilisticChain {
    distribution: ChainDistribution,
    target: Loss,
}

impl Classifier for ProbabilisticChain {
    fn label_scores(&self, x: &Matrix) -> Matrix {
        self.distribution.marginals(x)
    }

    fn predict(&self, x: &Matrix) -> Predictions {
        match self.target {
            Loss::Hamming => Predictions {
                exact: self.distribution.is_enumerable(),
                ..marginal_modes(&self.label_scores(x))
            },
            Loss::Subset if self.distribution.length() <= SHORT_CHAIN => {
                let (sets, probabilities) = self.distribution.all_sets(x);
                Predictions::exact(
                    probabilities
                        .largest_by_row()
                        .into_iter()
                        .map(|mode| sets[mode].clone())
                        .collect(),
                )
            }
            Loss::Subset => self.distribution.modes_by_search(x),
            loss if self.distribution.is_enumerable() => {
                let (sets, probabilities) = self.distribution.all_sets(x);
                decode_rows(loss, &sets, &probabilities)
            }
            loss => {
                let sets = self
                    .distribution
                    .sampled_sets(x)
                    .into_iter()
                    .map(|sample| loss.decode(&sample).0);
                Predictions { sets: sets.collect(), exact: false }
            }
        }
    }

    fn has_exact_scores(&self) -> bool {
        self.distribution.is_enumerable()
    }

    fn joint_at(&self, row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        Some(self.distribution.at(row))
    }
}

/// A *path* here is a label set in the chain's order, not the caller's.
pub(super) struct ChainDistribution {
    pub chain: Chain,
    beam: usize,
    seed: u64,
}

impl ChainDistribution {
    pub fn fit(training: Training) -> Result<Self, Error> {
        let (beam, seed) = (training.options.beam, training.options.seed);
        check_range("the search width", beam as f64, 1.0, MAX_BEAM)?;
        training.check_room(training.data.label_count(), training.data.label_count() / 2)?;
        let order = training.options.order.labels(training.data.label_count(), seed)?;
        Ok(Self { chain: Chain::fit(training, &order), beam, seed })
    }

    pub fn at(&self, row: &[f64]) -> Box<dyn Joint + '_> {
        Box::new(AtInput { distribution: self, row: row.to_vec() })
    }

    pub fn marginals(&self, x: &Matrix) -> Matrix {
        let mut marginals = Matrix::zeros(x.row_count(), self.length());
        if self.is_enumerable() {
            self.enumerate(x, |path, length, reach| {
                if path.contains(length - 1) {
                    add_scaled(
                        marginals.column_mut(self.chain.links[length - 1].label),
                        1.0,
                        reach,
                    );
                }
            });
        } else {
            // Averaging the links' probabilities, not the drawn values, lowers the variance.
            self.sample(x, |_, label, probabilities, _| {
                add_scaled(marginals.column_mut(label), 1.0 / SAMPLES as f64, probabilities)
            });
        }
        marginals.capped_at(1.0)
    }

    fn length(&self) -> usize {
        self.chain.links.len()
    }

    pub fn is_enumerable(&self) -> bool {
        self.length() <= ENUMERABLE_LABELS
    }

    fn enumerate(&self, x: &Matrix, visit: impl FnMut(&LabelSet, usize, &[f64])) {
        let path = LabelSet::none(self.length());
        Enumeration {
            links: self.chain.at_rows(x),
            inputs: x.with_room_for(self.length()),
            path,
            visit,
        }
        .descend(0, &vec![1.0; x.row_count()]);
    }

    /// Every label set, and a column of probabilities for each.
    fn all_sets(&self, x: &Matrix) -> (Vec<LabelSet>, Matrix) {
        let (mut sets, mut probabilities) = (Vec::new(), Matrix::zeros(x.row_count(), 0));
        self.enumerate(x, |path, length, reach| {
            if length == self.length() {
                sets.push(self.set_of(path));
                probabilities.push_column(reach.iter().copied());
            }
        });
        (sets, probabilities)
    }

    /// Visits each step of each sampled path with its index, its label, and for each row the label's
    /// probability and drawn value. All rows use the same uniforms, so none depends on its neighbours.
    fn sample(&self, x: &Matrix, mut visit: impl FnMut(usize, usize, &[f64], &[f64])) {
        let (mut inputs, at_rows) = (x.with_room_for(self.length()), self.chain.at_rows(x));
        for index in 0..SAMPLES {
            let mut random = Random::new(self.seed, Purpose::ChainSamples, index);
            for (link, probabilities) in self.chain.links.iter().zip(&at_rows) {
                let (probabilities, uniform) = (probabilities(&inputs), random.uniform());
                inputs.push_column(
                    probabilities.iter().map(|&p| if uniform < p { 1.0 } else { 0.0 }),
                );
                visit(index, link.label, &probabilities, inputs.column(inputs.column_count() - 1));
            }
            (0..self.length()).for_each(|_| inputs.pop_column());
        }
    }

    /// For each row, the sampled sets with equal weights.
    fn sampled_sets(&self, x: &Matrix) -> Vec<Vec<(LabelSet, f64)>> {
        let blank = (LabelSet::none(self.length()), 1.0 / SAMPLES as f64);
        let mut by_row = vec![vec![blank; SAMPLES]; x.row_count()];
        self.sample(x, |index, label, _, drawn| {
            for (sample, _) in by_row.iter_mut().zip(drawn).filter(|&(_, &value)| value == 1.0) {
                sample[index].0.flip(label);
            }
        });
        by_row
    }

    fn modes_by_search(&self, x: &Matrix) -> Predictions {
        let mut search = Search::new(self.length(), self.beam);
        let mut modes = Predictions::exact(Vec::with_capacity(x.row_count()));
        let mut inputs = Vec::new();
        for row in 0..x.row_count() {
            inputs.clear();
            inputs.extend(x.row(row));
            let path = search.mode(self.link_probability(&mut inputs));
            modes.sets.push(self.set_of(&path));
            modes.exact &= !search.pruned;
        }
        modes
    }

    /// P(next = 1 | x, the first values of a path). `inputs` holds x, and is used as a buffer.
    fn link_probability(&self, inputs: &mut Vec<f64>) -> impl FnMut(&LabelSet, usize) -> f64 {
        let feature_count = inputs.len();
        move |path, position| {
            inputs.truncate(feature_count);
            inputs.extend((0..position).map(|earlier| f64::from(path.contains(earlier))));
            sigmoid(self.chain.links[position].model.log_odds_at(inputs))
        }
    }

    fn set_of(&self, path: &LabelSet) -> LabelSet {
        let mut set = LabelSet::none(self.length());
        for (link, _) in self.chain.links.iter().zip(path.iter()).filter(|&(_, relevant)| relevant)
        {
            set.flip(link.label);
        }
        set
    }
}

/// Visits every prefix of a path, in order, for all rows at once.
struct Enumeration<'a, Visit> {
    links: Vec<OfInputs<'a>>,
    /// x, then the prefix.
    inputs: Matrix,
    path: LabelSet,
    /// Takes a prefix, its length, and its probability in each row.
    visit: Visit,
}

impl<Visit: FnMut(&LabelSet, usize, &[f64])> Enumeration<'_, Visit> {
    fn descend(&mut self, length: usize, reach: &[f64]) {
        let relevant = self.links[length](&self.inputs);
        for value in [false, true] {
            let extend = |(reach, &p): (&f64, &f64)| reach * if value { p } else { 1.0 - p };
            let reach: Vec<f64> = reach.iter().zip(&relevant).map(extend).collect();
            (self.visit)(&self.path, length + 1, &reach);
            if length + 1 < self.links.len() {
                self.inputs.push_column(std::iter::repeat_n(f64::from(value), reach.len()));
                self.descend(length + 1, &reach);
                self.inputs.pop_column();
            }
            self.path.flip(length);
        }
    }
}

struct AtInput<'a> {
    distribution: &'a ChainDistribution,
    row: Vec<f64>,
}

impl crate::joint::sealed::Sealed for AtInput<'_> {}

impl Joint for AtInput<'_> {
    fn label_count(&self) -> usize {
        self.distribution.length()
    }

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

    fn marginals(&self) -> Vec<f64> {
        self.distribution.marginals(&Matrix::from_row(&self.row)).row(0).collect()
    }

    fn likeliest(&self, count: usize) -> Likeliest {
        let Self { distribution, row } = self;
        let search = Search::new(distribution.length(), distribution.beam);
        let mut found = search.likeliest(count, distribution.link_probability(&mut row.clone()));
        found.sets.iter_mut().for_each(|(path, _)| *path = distribution.set_of(path));
        found
    }

    fn outcomes(&self) -> Likeliest {
        if self.distribution.is_enumerable() {
            return self.likeliest(usize::MAX);
        }
        Likeliest {
            sets: self.distribution.sampled_sets(&Matrix::from_row(&self.row)).concat(),
            exact: false,
        }
    }

    fn has_exact_marginals(&self) -> bool {
        self.distribution.is_enumerable()
    }
}
