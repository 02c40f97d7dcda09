//! Which method to use, if any.

use multilabel_core::decision::Objective;
use multilabel_core::{AnyLoss, Estimate, Loss, ScoreLoss};

use crate::assessment::{Assessment, Recommendation, estimate};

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

/// What to use under each objective.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// For each of [`Objective::with_score_losses`], the best method, if it beats all baselines by more than noise. It is empty if
    /// no method has been shown to learn anything from the features.
    pub by_objective: Vec<(Objective<AnyLoss>, Option<Recommendation>)>,
}

fn place_of(objective: Objective<AnyLoss>) -> usize {
    Objective::with_score_losses().take_while(|&known| known != objective).count()
}

/// Whether `better` is ahead of `worse` by more than noise, by a paired test over the rows.
fn separates(objective: Objective<AnyLoss>, better: &Assessment, worse: &Assessment) -> bool {
    separates_at(objective, SIGNIFICANCE, better, worse)
}

fn separates_at(
    objective: Objective<AnyLoss>,
    significance: f64,
    better: &Assessment,
    worse: &Assessment,
) -> bool {
    gap(objective, better, worse)
        .is_some_and(|gap| gap.mean > 0.0 && gap.p_value(0.0) < significance)
}

/// How much more `worse` loses, row by row.
fn gap(objective: Objective<AnyLoss>, better: &Assessment, worse: &Assessment) -> Option<Estimate> {
    let [own, other] = [better, worse].map(|assessment| &assessment.by_row[place_of(objective)]);
    estimate(&other.iter().zip(own).map(|(other, own)| other - own).collect::<Vec<_>>())
}

fn compare(objective: Objective<AnyLoss>, candidates: &[&Assessment]) -> Option<Recommendation> {
    let mean = |candidate: usize| {
        candidates[candidate].losses[place_of(objective)].map_or(f64::INFINITY, |loss| loss.mean)
    };
    let best = (0..candidates.len()).min_by(|&a, &b| mean(a).total_cmp(&mean(b)))?;
    let (tied, level) = (0..candidates.len())
        .filter(|&other| {
            other != best && !separates(objective, candidates[best], candidates[other])
        })
        .partition(|&other| mean(other) - mean(best) < ROUNDING);
    let gaps = candidates.iter().map(|other| gap(objective, candidates[best], other)).collect();
    Some(Recommendation { best, tied, level, gaps })
}

impl Advice {
    /// All must have been tested on the same folds.
    pub fn new(methods: &[&Assessment], baselines: &[&Assessment]) -> Self {
        let beats_baselines = |objective: Objective<AnyLoss>, method: &Assessment| {
            baselines.iter().all(|baseline| separates(objective, method, baseline))
        };
        // Every method has a try under every loss, so each try must be that much clearer.
        let significance = SIGNIFICANCE / (methods.len() * PROOFS_OF_LEARNING.len()) as f64;
        let has_learned = |method: &&Assessment| {
            PROOFS_OF_LEARNING.iter().any(|&loss| {
                baselines.iter().all(|baseline| {
                    separates_at(Objective::Loss(loss), significance, method, baseline)
                })
            })
        };
        let advise = |objective: Objective<AnyLoss>| {
            let found = compare(objective, methods);
            (objective, found.filter(|found| beats_baselines(objective, methods[found.best])))
        };
        let is_any_use = methods.iter().any(has_learned);
        Self {
            by_objective: if is_any_use {
                Objective::with_score_losses().map(advise).collect()
            } else {
                Vec::new()
            },
        }
    }

    /// The method for this objective, if there is one.
    pub fn under(&self, wanted: Objective<AnyLoss>) -> Option<&Recommendation> {
        self.by_objective.iter().find(|(objective, _)| *objective == wanted)?.1.as_ref()
    }

    /// The method for the first objective that has one.
    pub fn first(&self) -> Option<(Objective<AnyLoss>, usize)> {
        self.by_objective
            .iter()
            .find_map(|(objective, found)| Some((*objective, found.as_ref()?.best)))
    }
}
