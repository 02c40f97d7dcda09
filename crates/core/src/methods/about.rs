//! What the catalogue says of a method.

use super::Parameter;
use crate::AnyLoss;

/// An entry of the catalogue. Dependence and aim follow the paper's Table 1.
#[derive(Debug)]
pub struct About {
    /// The stable name in links and files.
    pub id: &'static str,
    /// Its name in words.
    pub name: &'static str,
    /// What it estimates.
    pub family: Family,
    /// The kind of label dependence that it uses.
    pub dependence: Dependence,
    /// The loss that it aims at.
    pub aim: Aim,
    /// What its label scores are.
    pub output: Output,
    /// What it is built from.
    pub basis: Basis,

    /// The options that are its own.
    pub parameters: &'static [Parameter],

    /// Roughly how long it takes, next to the other methods.
    pub pace: Pace,
}

/// Methods that estimate the same thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    /// Each label's probability.
    Marginals,
    /// The probability of every label set.
    Joint,
    /// One likely label set.
    Mode,
    /// The votes of several models of label sets.
    Votes,
    /// A regression through a few combinations of labels or features.
    Projection,
    /// A score that is trained on a bound of the loss.
    Margin,
    /// An order of the labels.
    Ranking,
}

/// The kinds of label dependence (§3.1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dependence {
    /// Each label is learned alone.
    None,
    /// Dependence in P(y), over all inputs.
    Marginal,
    /// Dependence in P(y | x), at one input.
    Conditional,
    /// The labels are learned together so as to rank them. The paper assigns this to neither kind.
    Ranking,
}

/// What a method tries to minimise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Always these losses, the main one first.
    Losses(&'static [AnyLoss]),
    /// Whichever loss is [`Options::target`](super::Options::target).
    Target,
    /// The distance between label sets that its kernel defines.
    Kernel,
    /// A [covering loss](crate::Covering), whose groups are one of its options.
    Covering,
    /// No loss in particular, or one that depends on its options.
    Unspecified,
}

/// What [`Model::label_scores`](super::Model::label_scores) returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// Marginal probabilities. The method also has a joint estimate.
    Probabilities,
    /// The share of an ensemble that votes for the label.
    Votes,
    /// Just the prediction, as 0 or 1.
    Decisions,
    /// A regression's estimate of the label, which may lie outside 0 to 1.
    Estimates,
    /// A score between 0 and 1 that ranks the labels. Those above ½ are predicted.
    Ranking,
}

/// What a method is built from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// Any [base learner](crate::BaseLearner).
    BaseLearner,
    /// A linear model of its own, with a ridge penalty.
    Linear,
    /// Decision stumps.
    Stumps,
    /// A neural network.
    Network,
    /// The training rows themselves.
    Rows,
}

/// How long a method takes once there are many labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    /// About as long as binary relevance.
    Quick,
    /// Some tens of times that.
    Moderate,
    /// Its work grows with the number of label sets.
    Slow,
}
