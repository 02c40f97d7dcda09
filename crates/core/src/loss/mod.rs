//! Losses, their risks under a joint distribution, and the predictions that minimise them (§4).

mod catalogue;
mod covering;
mod definition;
mod f_measure;
mod hamming;
mod jaccard;
mod pareto;
mod rank;
mod scores;
mod search;
mod squared_error;
mod subset;

pub use catalogue::{AboutLoss, Loss, ScoreLoss};
pub use covering::Covering;
pub(crate) use definition::{Judging, Statistic};
pub use pareto::Risks;
pub use scores::BestScores;
pub(crate) use scores::misorder;

use std::str::FromStr;

use tiny_sort::stable::sort;

use crate::error::check_count;
use crate::joint::{Independent, Joint, are_tied};
use crate::{Error, LabelSet};

/// Risks that differ by no more than this are tied.
const TIE: f64 = 1e-12;
/// The terms that a search for a minimiser may sum: all predictions of 12 labels for one
/// distribution, and of 7 for each of a method's many rows.
const SEARCH_ONCE: usize = 1 << 24;
const SEARCH_EACH_ROW: usize = 1 << 14;

/// A loss of either kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum AnyLoss {
    /// Of a predicted label set.
    Set(Loss),
    /// Of a score for each label.
    Scores(ScoreLoss),
}

impl AnyLoss {
    /// Every loss, those of sets first.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_scores = ScoreLoss::ALL.iter().copied().map(Self::Scores);
        Loss::ALL.iter().copied().map(Self::Set).chain(of_scores)
    }

    /// Its entry in the catalogue.
    pub fn about(self) -> &'static AboutLoss {
        match self {
            Self::Set(loss) => loss.about(),
            Self::Scores(loss) => loss.about(),
        }
    }
}

/// From its id.
impl FromStr for AnyLoss {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let found = Self::all().find(|loss| loss.about().id == id);
        found.ok_or_else(|| Error::Unrecognised { text: id.into(), expected: "a known loss" })
    }
}

/// The predictions with the least risk.
#[derive(Clone, Debug, PartialEq)]
pub struct Minimisers {
    /// The tied minimisers in order, as many as were asked for.
    pub sets: Vec<LabelSet>,
    /// Whether still more sets tie with these.
    pub truncated: bool,
    /// The risk that they share.
    pub risk: f64,
    /// False if they come from sampling or a pruned search.
    pub exact: bool,
}

/// A regret, without the rounding error that would hide a tie.
pub(crate) fn excess(risk: f64, least: f64) -> f64 {
    if risk - least > TIE { risk - least } else { 0.0 }
}

pub(crate) fn check_predictions(
    truths: &[LabelSet],
    predictions: &[LabelSet],
) -> Result<(), Error> {
    check_count("predictions", truths.len(), predictions.len())?;
    let label_count = truths.first().ok_or(Error::Empty("rows"))?.label_count();
    truths
        .iter()
        .chain(predictions)
        .try_for_each(|set| check_count("labels in every set", label_count, set.label_count()))
}

impl Loss {
    /// L(y, h)
    pub fn between(self, truth: &LabelSet, prediction: &LabelSet) -> Result<f64, Error> {
        check_count("predicted labels", truth.label_count(), prediction.label_count())?;
        Ok(self.of_sets(truth, prediction))
    }

    #[inline]
    pub(crate) fn of_sets(self, truth: &LabelSet, prediction: &LabelSet) -> f64 {
        self.with(|loss| loss.of_sets(truth, prediction))
    }

    /// `sizes` is the number of relevant labels in truth and prediction together.
    #[inline]
    pub(crate) fn of_counts(self, wrong: usize, sizes: usize, label_count: usize) -> f64 {
        self.with(|loss| loss.of_counts(wrong, sizes, label_count))
    }

    pub(crate) fn statistic(self) -> Statistic {
        self.with(|loss| loss.statistic())
    }

    /// The average loss over a test set.
    pub fn mean(self, truths: &[LabelSet], predictions: &[LabelSet]) -> Result<f64, Error> {
        check_predictions(truths, predictions)?;
        let losses = truths
            .iter()
            .zip(predictions)
            .map(|(truth, prediction)| self.of_sets(truth, prediction));
        Ok(losses.sum::<f64>() / truths.len() as f64)
    }
    /// The expected loss of `prediction` when the truth is drawn from `joint`. For F1 and Jaccard it
    /// is as exact as [`Joint::outcomes`].
    pub fn risk(self, joint: &dyn Joint, prediction: &LabelSet) -> Result<f64, Error> {
        check_count("predicted labels", joint.label_count(), prediction.label_count())?;
        Ok(self.expected(joint, prediction))
    }

    pub(crate) fn expected(self, joint: &dyn Joint, prediction: &LabelSet) -> f64 {
        self.with(|loss| loss.risk(joint, prediction))
    }

    /// How far the risk of `prediction` is above the least possible (eq. 24).
    pub fn regret(self, joint: &dyn Joint, prediction: &LabelSet) -> Result<f64, Error> {
        Ok(excess(self.risk(joint, prediction)?, self.minimisers(joint, 1).risk))
    }

    /// A method's prediction from its whole estimate for one row, and whether it is exact.
    pub(crate) fn decode(self, outcomes: &[(LabelSet, f64)]) -> (LabelSet, bool) {
        let (sets, exact) = self.with(|loss| loss.search(outcomes, 1, SEARCH_EACH_ROW));
        // A forged model's probabilities may be NaN, and then no set is best.
        let none = || LabelSet::none(outcomes.first().map_or(0, |(set, _)| set.label_count()));
        (sets.into_iter().next().unwrap_or_else(none), exact)
    }

    /// Up to `limit` (at least one) of the best predictions: the marginal modes for Hamming loss,
    /// the joint mode for subset 0/1 loss, an exact algorithm for F1, and a search for Jaccard.
    pub fn minimisers(self, joint: &dyn Joint, limit: usize) -> Minimisers {
        let limit = limit.max(1);
        let (mut sets, exact) = match self.statistic() {
            Statistic::Marginals => (
                Independent::modes_of(&joint.marginals())
                    .take(limit.saturating_add(1))
                    .collect::<Vec<_>>(),
                joint.has_exact_marginals(),
            ),
            Statistic::JointMode => {
                let likeliest = joint.likeliest(limit.saturating_add(1));
                let highest = likeliest.sets.first().map_or(0.0, |&(_, p)| p);
                let modes = likeliest.sets.into_iter().filter(|&(_, p)| are_tied(p, highest));
                (modes.map(|(set, _)| set).collect(), likeliest.exact)
            }
            Statistic::Distribution => {
                let outcomes = joint.outcomes();
                let (sets, exact) = self
                    .with(|loss| loss.search(&outcomes.sets, limit.saturating_add(1), SEARCH_ONCE));
                (sets, exact && outcomes.exact)
            }
        };
        sort(&mut sets);
        let truncated = sets.len() > limit;
        sets.truncate(limit);
        let risk = sets.first().map_or(1.0, |set| self.expected(joint, set));
        Minimisers { sets, truncated, risk, exact }
    }
}
