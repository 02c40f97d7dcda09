//! Losses, their risks under a joint distribution, and the predictions that minimise them (§4).

mod f_measure;
mod jaccard;
mod pareto;
mod scores;

pub use pareto::Risks;
pub(crate) use scores::misorder;
pub use scores::{BestScores, ScoreLoss};

use tiny_sort::stable::sort;

use self::f_measure::FMeasure;
use crate::error::check_count;
use crate::joint::{Independent, Joint, are_tied};
use crate::{Error, LabelSet};

/// Risks that differ by no more than this are tied.
const TIE: f64 = 1e-12;
/// The terms that a search for the Jaccard minimiser may sum: all predictions of 12 labels for one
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

/// A way to charge a predicted label set against the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Loss {
    /// The share of labels that are wrong.
    Hamming,
    /// 1 unless the whole set is right.
    Subset,
    /// One minus the harmonic mean of precision and recall (eq. 21). It is 0 if both sets are empty.
    F1,
    /// One minus intersection over union (eq. 22). It is 0 if both sets are empty.
    Jaccard,
}

/// The predictions with the least risk.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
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
        self.of_counts(
            truth.distance(prediction),
            truth.size() + prediction.size(),
            truth.label_count(),
        )
    }

    /// `sizes` is the number of relevant labels in truth and prediction together.
    #[inline]
    pub(crate) fn of_counts(self, wrong: usize, sizes: usize, label_count: usize) -> f64 {
        let (part, whole) = match self {
            Self::Hamming => (wrong, label_count),
            Self::Subset => (wrong, wrong),
            Self::F1 => (wrong, sizes),
            Self::Jaccard => (2 * wrong, sizes + wrong),
        };
        part as f64 / whole.max(1) as f64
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
        match self {
            Self::Hamming => {
                let marginals = joint.marginals();
                let wrong = |(p, relevant): (&f64, bool)| if relevant { 1.0 - p } else { *p };
                marginals.iter().zip(prediction.iter()).map(wrong).sum::<f64>()
                    / marginals.len().max(1) as f64
            }
            Self::Subset => 1.0 - joint.probability(prediction),
            Self::F1 | Self::Jaccard => self.average(&joint.outcomes().sets, prediction),
        }
    }

    /// How far the risk of `prediction` is above the least possible (eq. 24).
    pub fn regret(self, joint: &dyn Joint, prediction: &LabelSet) -> Result<f64, Error> {
        Ok(excess(self.risk(joint, prediction)?, self.minimisers(joint, 1).risk))
    }

    fn average(self, outcomes: &[(LabelSet, f64)], prediction: &LabelSet) -> f64 {
        outcomes.iter().map(|(truth, p)| p * self.of_sets(truth, prediction)).sum()
    }

    /// A method's F1 or Jaccard prediction from its estimate for one row, and whether it is exact.
    pub(crate) fn decode(self, outcomes: &[(LabelSet, f64)]) -> (LabelSet, bool) {
        let (mut sets, exact) = self.search(outcomes, 1, SEARCH_EACH_ROW);
        (sets.swap_remove(0), exact)
    }

    fn search(
        self,
        outcomes: &[(LabelSet, f64)],
        count: usize,
        budget: usize,
    ) -> (Vec<LabelSet>, bool) {
        let label_count = outcomes.first().map_or(0, |(set, _)| set.label_count());
        match self {
            Self::F1 => {
                (FMeasure::new(label_count, outcomes).minimisers().take(count).collect(), true)
            }
            _ => jaccard::minimisers(label_count, outcomes, budget),
        }
    }

    /// Up to `limit` (at least one) of the best predictions: the marginal modes for Hamming loss,
    /// the joint mode for subset 0/1 loss, an exact algorithm for F1, and a search for Jaccard.
    pub fn minimisers(self, joint: &dyn Joint, limit: usize) -> Minimisers {
        let limit = limit.max(1);
        let (mut sets, exact) = match self {
            Self::Hamming => (
                Independent::modes_of(&joint.marginals())
                    .take(limit.saturating_add(1))
                    .collect::<Vec<_>>(),
                joint.has_exact_marginals(),
            ),
            Self::Subset => {
                let likeliest = joint.likeliest(limit.saturating_add(1));
                let highest = likeliest.sets.first().map_or(0.0, |&(_, p)| p);
                let modes = likeliest.sets.into_iter().filter(|&(_, p)| are_tied(p, highest));
                (modes.map(|(set, _)| set).collect(), likeliest.exact)
            }
            Self::F1 | Self::Jaccard => {
                let outcomes = joint.outcomes();
                let (sets, exact) =
                    self.search(&outcomes.sets, limit.saturating_add(1), SEARCH_ONCE);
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
