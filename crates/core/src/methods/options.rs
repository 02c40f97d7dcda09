//! What a method is trained with, besides its data.

use crate::{Loss, Ridge};

/// The settings of every method. [`Method::reads`](super::Method::reads) says which of them count.
///
/// The four that methods share are fields. Every other is a [`Parameter`](super::Parameter), which is declared beside
/// what reads it. [`Options::set`] sets any of them by name.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Options {
    /// The base learner (logistic regression).
    pub base: BaseLearner,
    /// The penalty of logistic regression, and of the methods with a linear model of their own
    /// ([`Ridge::Automatic`]).
    pub ridge: Ridge,
    /// The loss that a joint estimate is decoded for, or a margin scaled by (subset 0/1).
    pub target: Loss,
    /// Seeds whatever a method draws at random (1).
    pub seed: u64,
    /// The keys and values of the parameters that are not at their default, in the order of the keys.
    pub(super) parameters: Vec<(String, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Value {
    Number(f64),
    Word(String),
}

/// The kind of model that is trained on each binary or multi-class problem. For one of your own,
/// see [`extend`](crate::extend).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum BaseLearner {
    /// Ridge logistic regression, and softmax regression for several classes.
    Logistic,
    /// A boosted ensemble of axis-parallel boxes (MLRules).
    Rules,
    /// The vote of the k nearest training rows.
    Neighbours,
    /// A support vector machine, with Platt's probabilities.
    Svm,
    /// A random forest.
    Forest,
}

impl Default for Options {
    fn default() -> Self {
        let (base, ridge) = (BaseLearner::Logistic, Ridge::Automatic);
        Self { base, ridge, target: Loss::Subset, seed: 1, parameters: Vec::new() }
    }
}

impl Options {
    /// With all options at their defaults, but for those whose names `is_kept` takes.
    pub(super) fn keeping(&self, is_kept: impl Fn(&str) -> bool) -> Self {
        let default = Self::default();
        let source = |name| if is_kept(name) { self } else { &default };
        Self {
            base: source("base").base,
            ridge: source("ridge").ridge,
            target: source("target").target,
            seed: source("seed").seed,
            parameters: self.parameters.iter().filter(|(key, _)| is_kept(key)).cloned().collect(),
        }
    }
}
