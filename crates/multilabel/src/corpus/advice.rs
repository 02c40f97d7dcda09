//! Which method to use, if any.

use super::assessment::estimate;
use super::{Assessment, Recommendation};
use crate::{AnyLoss, Loss, ScoreLoss};

/// A gap that chance alone gives more often than this is within noise.
const SIGNIFICANCE: f64 = 0.05;
/// Means that differ by less are tied.
const ROUNDING: f64 = 1e-12;

/// Under these, answers that ignore the features can do no better than the baselines by luck. Under F1 they can:
/// guessing at random beats saying nothing.
const PROOFS_OF_LEARNING: [AnyLoss; 4] = [
    AnyLoss::Set(Loss::Hamming),
    AnyLoss::Set(Loss::Subset),
    AnyLoss::Scores(ScoreLoss::Rank),
    AnyLoss::Scores(ScoreLoss::SquaredError),
];

/// What methods are compared by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the loss and measures modules define them")]
pub enum Criterion {
    Loss(AnyLoss),
    MicroF1,
    MacroF1,
}

/// What to use under each criterion.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// For each of [`Criterion::all`], the best method, if it beats all baselines by more than noise. It is empty if
    /// no method has been shown to learn anything from the features.
    pub by_criterion: Vec<(Criterion, Option<Recommendation>)>,
}

impl Criterion {
    /// The losses first.
    pub fn all() -> impl Iterator<Item = Self> {
        AnyLoss::all().map(Self::Loss).chain([Self::MicroF1, Self::MacroF1])
    }

    fn index(self) -> usize {
        Self::all().take_while(|&known| known != self).count()
    }

    /// Whether `better` is ahead of `worse` by more than noise, by a paired test over the rows.
    fn separates(self, better: &Assessment, worse: &Assessment) -> bool {
        self.separates_at(SIGNIFICANCE, better, worse)
    }

    fn separates_at(self, significance: f64, better: &Assessment, worse: &Assessment) -> bool {
        let [own, other] = [better, worse].map(|assessment| &assessment.by_row[self.index()]);
        let gaps: Vec<f64> = other.iter().zip(own).map(|(other, own)| other - own).collect();
        estimate(&gaps).is_some_and(|gap| gap.mean > 0.0 && gap.p_value(0.0) < significance)
    }

    fn compare(self, candidates: &[&Assessment]) -> Option<Recommendation> {
        let mean = |candidate: usize| {
            candidates[candidate].losses[self.index()].map_or(f64::INFINITY, |loss| loss.mean)
        };
        let best = (0..candidates.len()).min_by(|&a, &b| mean(a).total_cmp(&mean(b)))?;
        let (tied, level) = (0..candidates.len())
            .filter(|&other| other != best && !self.separates(candidates[best], candidates[other]))
            .partition(|&other| mean(other) - mean(best) < ROUNDING);
        Some(Recommendation { best, tied, level })
    }
}

impl Advice {
    /// All must have been tested on the same folds.
    pub fn new(methods: &[&Assessment], baselines: &[&Assessment]) -> Self {
        let beats_baselines = |criterion: Criterion, method: &Assessment| {
            baselines.iter().all(|baseline| criterion.separates(method, baseline))
        };
        // Every method has a try under every loss, so each try must be that much clearer.
        let significance = SIGNIFICANCE / (methods.len() * PROOFS_OF_LEARNING.len()) as f64;
        let has_learned = |method: &&Assessment| {
            PROOFS_OF_LEARNING.iter().any(|&loss| {
                baselines.iter().all(|baseline| {
                    Criterion::Loss(loss).separates_at(significance, method, baseline)
                })
            })
        };
        let advise = |criterion: Criterion| {
            let found = criterion.compare(methods);
            (criterion, found.filter(|found| beats_baselines(criterion, methods[found.best])))
        };
        let is_any_use = methods.iter().any(has_learned);
        Self {
            by_criterion: if is_any_use {
                Criterion::all().map(advise).collect()
            } else {
                Vec::new()
            },
        }
    }

    /// The method for this criterion, if there is one.
    pub fn under(&self, wanted: Criterion) -> Option<&Recommendation> {
        self.by_criterion.iter().find(|(criterion, _)| *criterion == wanted)?.1.as_ref()
    }

    /// The method for the first criterion that has one.
    pub fn first(&self) -> Option<(Criterion, usize)> {
        self.by_criterion
            .iter()
            .find_map(|(criterion, found)| Some((*criterion, found.as_ref()?.best)))
    }
}
