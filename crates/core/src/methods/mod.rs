//! The multi-label methods of §6, and the copula of §4.3.
//!
//! Pick a [`Method`] from the catalogue, [`Method::fit`] it with [`Options`], and ask the [`Model`].
//! A [`Trainer`] is quicker for several methods on the same data.

mod about;
mod base_learners;
mod binary_relevance;
mod blend;
mod boostexter;
mod by_name;
mod calibrated_ranking;
mod canonical;
mod catalogue;
mod chain;
mod chain_distribution;
mod chain_ensemble;
mod chain_paths;
#[cfg(feature = "serde")]
mod codec;
mod components;
mod compressed_sensing;
mod copula;
mod cover_boosting;

mod feature_projection;
mod foreign;
mod greedy_chain;
mod kernel_dependency;
mod log_linear;
mod log_linear_loss;
mod log_linear_ranking;
mod memory;
mod method;
mod model;
mod nearest_counts;
mod network;
mod one_against_one;
mod options;
mod outputs;
mod parameter;
mod partly_known;
mod powerset;
mod powerset_softmax;
mod principal_labels;
mod prior_margins;
mod probabilistic_chain;
mod protocol;
mod rakel;
mod random_field;
mod rank_svm;
mod ridge;
#[cfg(feature = "serde")]
mod saving;
mod set_classifier;
mod shared_models;
mod size;
mod stacking;
mod stacking_table;
mod structured_svm;
mod stump_search;

mod trainer;
mod transformed;
mod weighting;

pub use about::{About, Aim, Basis, Dependence, Family, Output, Pace};
pub use base_learners::AboutLearner;
pub use chain_distribution::BEAM;
pub use method::Method;
pub use model::Model;
pub use network::{DECAY, DEPTH, EPOCHS, WIDTH};
pub use options::{BaseLearner, Options};
pub(crate) use outputs::BLOCK_ROWS;
pub use outputs::{LabelScores, NetworkLayer, Predictions};
pub use parameter::{Numbers, Parameter};
pub use protocol::PROTOCOL;
pub use size::Size;
pub use trainer::Trainer;
pub use weighting::FEATURES;

use std::any::Any;

use crate::error::check_limit;
use crate::joint::{Independent, Joint};
use crate::learners::{Learner, Load};
use crate::linalg::{Matrix, pairs};
use crate::{Dataset, Error, Features, LabelSet, Loss};

const MAX_DENSE_VALUES: u64 = 50_000_000;

/// Everything that a method is trained from.
#[derive(Clone, Copy)]
struct Training<'a> {
    data: &'a Dataset,
    learner: &'a dyn Learner,
    /// For a method that has a use for logistic regression whatever the base learner is.
    logistic: &'a dyn Learner,
    options: &'a Options,
    shared: &'a shared_models::SharedModels,
}

impl Training<'_> {
    /// For a method that must write out the zeros of sparse features.
    fn check_dense(&self) -> Result<(), Error> {
        let x = self.data.x();
        let values = if x.is_sparse() { x.row_count() as u64 * x.column_count() as u64 } else { 0 };
        check_limit(
            "values (rows × features, since it cannot keep them sparse)",
            values,
            MAX_DENSE_VALUES,
        )
    }

    /// Whether there is room for `models` base models that see x and `extra` more columns.
    fn check_room(&self, models: usize, extra: usize) -> Result<(), Error> {
        self.learner.check_room(Load::of_models(models, self.data.x(), extra))
    }
}

type Fit = fn(Training) -> Fitted<Box<dyn Classifier>>;
type Fitted<Model> = Result<Model, Error>;

/// A trained method. Its inputs are checked already, and come in blocks that fit the cache.
trait Classifier: Any + Send + Sync {
    /// A column for each label, holding what the method's [`Output`] says.
    fn label_scores(&self, x: &Features) -> Matrix;

    fn predict(&self, x: &Features) -> Predictions;

    fn has_exact_scores(&self) -> bool {
        true
    }

    fn joint_at(&self, _row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        None
    }

    fn uncovered_labels(&self) -> Vec<usize> {
        Vec::new()
    }

    fn network_layers(&self, _x: &Features) -> Vec<NetworkLayer> {
        Vec::new()
    }
}

/// The joint of a method that knows only each label's own probability.
fn independent_at(model: &impl Classifier, row: &[f64]) -> Box<dyn Joint> {
    Box::new(Independent(model.label_scores(&Features::from_row(row)).row(0).collect()))
}

/// Each row's set of the labels whose score passes `is_relevant`.
fn sets_where(scores: &Matrix, is_relevant: impl Fn(f64) -> bool) -> Predictions {
    Predictions::exact(LabelSet::from_columns(scores, is_relevant))
}

/// The prediction that minimises Hamming loss.
fn marginal_modes(marginals: &Matrix) -> Predictions {
    sets_where(marginals, |probability| probability > 0.5)
}

/// Each row's best prediction for `loss`, where `probabilities` has a column for each of `sets`.
fn decode_rows(loss: Loss, sets: &[LabelSet], probabilities: &Matrix) -> Predictions {
    let mut outcomes: Vec<_> = sets.iter().map(|set| (set.clone(), 0.0)).collect();
    let decode = |row| {
        outcomes.iter_mut().zip(probabilities.row(row)).for_each(|((_, p), value)| *p = value);
        loss.decode(&outcomes)
    };
    let (sets, exact): (_, Vec<bool>) = (0..probabilities.row_count()).map(decode).unzip();
    Predictions { sets, exact: !exact.contains(&false) }
}

/// The ensembles' rule: a label needs at least half the votes.
fn majority(vote_shares: &Matrix) -> Predictions {
    sets_where(vote_shares, |share| share >= 0.5)
}

/// Maps a margin to a score around ½. Unlike the sigmoid it keeps large margins apart.
fn squash(margin: f64) -> f64 {
    0.5 + 0.5 * margin / (1.0 + margin.abs())
}

fn pair_count(count: usize) -> u64 {
    count as u64 * (count as u64 - 1) / 2
}

/// The memory of `duels` linear models, in which each row takes part `duels_each` times at most. A
/// model has no weight for a feature that is zero in all of its rows.
fn check_weights(duels: u64, duels_each: u64, x: &Features) -> Result<(), Error> {
    const MAX_WEIGHTS: u64 = 20_000_000;
    let weights = (duels * x.column_count() as u64).min(duels_each * x.stored_count() as u64);
    check_limit("weights for its duels", weights + duels, MAX_WEIGHTS)
}
