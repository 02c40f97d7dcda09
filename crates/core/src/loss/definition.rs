//! What a loss's file says. Only the loss itself is needed: the defaults work out the rest.

use super::search;
use crate::LabelSet;
use crate::joint::{Joint, JointTable};

/// What the best prediction for a loss depends on (§4), and so what a method must work out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Statistic {
    Marginals,
    JointMode,
    Distribution,
}

/// Sets with their probabilities.
pub(super) type Outcomes = [(LabelSet, f64)];

pub(super) trait OfSets {
    /// A numerator and a denominator, from the number of wrong labels and that of relevant ones in
    /// truth and prediction together. 0/0 counts as 0.
    fn fraction(&self, wrong: usize, sizes: usize, label_count: usize) -> (usize, usize);

    fn statistic(&self) -> Statistic {
        Statistic::Distribution
    }

    #[inline]
    fn of_counts(&self, wrong: usize, sizes: usize, label_count: usize) -> f64 {
        let (part, whole) = self.fraction(wrong, sizes, label_count);
        part as f64 / whole.max(1) as f64
    }

    #[inline]
    fn of_sets(&self, truth: &LabelSet, prediction: &LabelSet) -> f64 {
        self.of_counts(
            truth.distance(prediction),
            truth.size() + prediction.size(),
            truth.label_count(),
        )
    }

    fn average(&self, outcomes: &Outcomes, prediction: &LabelSet) -> f64 {
        outcomes.iter().map(|(truth, p)| p * self.of_sets(truth, prediction)).sum()
    }

    fn risk(&self, joint: &dyn Joint, prediction: &LabelSet) -> f64 {
        self.average(&joint.outcomes().sets, prediction)
    }

    /// Up to `count` tied minimisers, and whether they are sure to be, from about `budget` terms at most.
    fn search(&self, outcomes: &Outcomes, _count: usize, budget: usize) -> (Vec<LabelSet>, bool) {
        let starts = || outcomes.iter().take(1).map(|(set, _)| set.clone()).collect();
        search::minimisers(&|set| self.average(outcomes, set), outcomes, budget, &starts)
    }
}

/// How scores are judged, which decides what their best values are and what a risk is summed over.
#[derive(Clone, Copy)]
pub(crate) enum Judging {
    /// By misordered pairs. The function gives the cost of one, from the numbers of relevant and of all labels.
    Pairs(fn(usize, usize) -> f64),
    /// By the mean over the labels of a cost, from a label's value and score, that is least on average
    /// at the label's probability.
    EachLabel(fn(bool, f64) -> f64),
}

pub(super) trait OfScores {
    fn judging(&self) -> Judging;

    /// Scores with the least risk.
    fn best_scores(&self, table: &JointTable) -> Vec<f64> {
        table.marginals()
    }
}
