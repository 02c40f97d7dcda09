use crate::random::{Purpose, Random};
use crate::{BaseLearner, Error, Loss, Ridge};

/// The settings of every method. [`Method::reads`](super::Method::reads) says which of them count.
///
/// Start from `Options::default()` and assign to its fields. Further options get no field: each is
/// declared as a [`Parameter`](super::Parameter) beside what reads it, and set through that.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Options {
    /// The base learner (logistic regression).
    pub base: BaseLearner,
    /// The penalty of logistic regression, and of the methods with a linear model of their own
    /// ([`Ridge::Automatic`]).
    pub ridge: Ridge,
    /// The size of a rule ensemble, up to 10,000 (`None`, which tunes it for each problem as in §7).
    pub rules: Option<usize>,
    /// How many nearest neighbours vote, up to 1,000 (1).
    pub neighbours: usize,
    /// Seeds whatever a method draws at random (1).
    pub seed: u64,
    /// The loss that a joint estimate is decoded for, or a margin scaled by (subset 0/1).
    pub target: Loss,
    /// What stacking's second level is (logistic regression).
    pub stack_by: SecondLevel,
    /// Whether stacking's second level sees x too (true).
    pub stack_features: bool,
    /// Whether stacking's second level sees 0/1 predictions in place of probabilities (false).
    pub stack_hard: bool,
    /// The order of a single chain (as given).
    pub order: ChainOrder,
    /// Above 12 labels, how many prefixes of each length the search for a mode continues (256).
    pub beam: usize,
    /// The number of chains in an ensemble, up to 1,000 (10).
    pub chains: usize,
    /// RAKEL's subset size (`None`, which is min(3, m − 1) and at least 1).
    pub k: Option<usize>,
    /// The most subsets that RAKEL draws, up to 2,000 (0, which is 10, or 2m if 10 cannot cover the labels).
    pub subsets: usize,
    /// The most components of the labels that are kept (`None`, which is the fewest that hold 90%, or more
    /// if a label would be lost).
    pub components: Option<usize>,
    /// The most random projections (`None`, which is 2 ln m for each label in an average row).
    pub projections: Option<usize>,
    /// Whether the log-linear score has a weight for each pair of labels (true).
    pub label_pairs: bool,
    /// The rounds of boosting, up to 10,000 (0, which is 100, or 8m above 25 labels).
    pub rounds: usize,
    /// The keys and values of parameters that have no field, in order, unless they are at their default.
    #[cfg_attr(feature = "serde", serde(default))]
    pub(super) others: Vec<(String, String)>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            base: BaseLearner::Logistic,
            ridge: Ridge::Automatic,
            rules: None,
            neighbours: 1,
            seed: 1,
            target: Loss::Subset,
            stack_by: SecondLevel::Logistic,
            stack_features: true,
            stack_hard: false,
            order: ChainOrder::Given,
            beam: 256,
            chains: 10,
            k: None,
            subsets: 0,
            components: None,
            projections: None,
            label_pairs: true,
            rounds: 0,
            others: Vec::new(),
        }
    }
}

impl Options {
    pub(super) fn keeping(&self, is_kept: impl Fn(&str) -> bool) -> Self {
        let default = Self::default();
        let others = self.others.iter().filter(|(key, _)| is_kept(key)).cloned().collect();
        macro_rules! each_from_self_or_default {
            ($($field:ident),*) => {
                Self { $($field: if is_kept(stringify!($field)) { self } else { &default }.$field.clone(),)* others }
            };
        }
        each_from_self_or_default! {
            base, ridge, rules, neighbours, seed, target, stack_by, stack_features, stack_hard, order,
            beam, chains, k, subsets, components, projections, label_pairs, rounds
        }
    }
}

/// What learns from the first level's guesses in stacking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum SecondLevel {
    /// Logistic regression, whatever the base learner is (§7).
    Logistic,
    /// The base learner again.
    Base,
    /// A lookup table of the predicted label set, filled from rows that the first level has not seen.
    Table,
}

/// The order in which a chain predicts the labels.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ChainOrder {
    /// First label first.
    Given,
    /// Last label first.
    Reversed,
    /// Drawn from the seed.
    Random,
    /// These label indices, each once.
    Custom(Vec<usize>),
}

impl ChainOrder {
    /// The label indices in this order.
    pub(crate) fn labels(&self, labels: usize, seed: u64) -> Result<Vec<usize>, Error> {
        match self {
            Self::Given => Ok((0..labels).collect()),
            Self::Reversed => Ok((0..labels).rev().collect()),
            Self::Random => Ok(random_order(labels, seed, 0)),
            Self::Custom(order)
                if order.len() == labels && (0..labels).all(|label| order.contains(&label)) =>
            {
                Ok(order.clone())
            }
            Self::Custom(_) => Err(Error::BadOrder { labels }),
        }
    }
}

/// The `index`-th order that `seed` gives.
pub(super) fn random_order(label_count: usize, seed: u64, index: usize) -> Vec<usize> {
    Random::new(seed, Purpose::ChainOrder, index).permutation(label_count)
}
