//! Losses of a score for each label (§4.1, §4.2).

use tiny_sort::stable::sort;

use super::{Judging, ScoreLoss, TIE, excess};
use crate::error::{check_count, check_range};
use crate::joint::{Joint, JointTable};
use crate::random::ascending;
use crate::{Error, LabelSet};

/// Scores with the least risk.
#[derive(Clone, Debug, PartialEq)]
pub struct BestScores {
    /// A score for each label. Under the rank losses only their order matters.
    pub scores: Vec<f64>,
    /// Their risk.
    pub risk: f64,
}

impl BestScores {
    /// Every ranking of the labels that agrees with the scores, the top label first. Labels whose
    /// scores tie come in every order.
    pub fn rankings(&self) -> impl Iterator<Item = Vec<usize>> + '_ {
        let mut order = ascending(&self.scores);
        order.reverse();
        let are_level = |&a: &usize, &b: &usize| self.scores[a] - self.scores[b] <= TIE;
        let mut groups: Vec<Vec<usize>> = order.chunk_by(are_level).map(Vec::from).collect();
        groups.iter_mut().for_each(|group| sort(group));
        let next = |groups: &Vec<Vec<usize>>| {
            let mut groups = groups.clone();
            groups.iter_mut().rev().any(|group| next_permutation(group)).then_some(groups)
        };
        std::iter::successors(Some(groups), next).map(|groups| groups.concat())
    }
}

/// Steps to the next order, or wraps around to the first and returns false.
fn next_permutation(items: &mut [usize]) -> bool {
    let pivot = items.windows(2).rposition(|pair| pair[0] < pair[1]);
    items[pivot.map_or(0, |pivot| pivot + 1)..].reverse();
    let Some(pivot) = pivot else { return false };
    let larger = pivot + 1 + items[pivot + 1..].partition_point(|&item| item < items[pivot]);
    items.swap(pivot, larger);
    true
}

/// What a pair costs whose relevant label has the first score and whose irrelevant one the second.
pub(crate) fn misorder(relevant: f64, irrelevant: f64) -> f64 {
    if (relevant - irrelevant).abs() <= TIE * relevant.abs().max(irrelevant.abs()) {
        0.5
    } else {
        f64::from(relevant < irrelevant)
    }
}

fn check_scores(label_count: usize, scores: &[f64]) -> Result<(), Error> {
    check_count("scores", label_count, scores.len())?;
    scores.iter().try_for_each(|&score| check_range("a score", score, -1e15, 1e15))
}

impl ScoreLoss {
    /// L(y, h), with a score for each label of `truth`.
    pub fn between(self, truth: &LabelSet, scores: &[f64]) -> Result<f64, Error> {
        check_scores(truth.label_count(), scores)?;
        Ok(self.of_scores(truth, scores))
    }

    /// The average loss over a test set, with a row of scores for each truth.
    pub fn mean<Row: AsRef<[f64]>>(
        self,
        truths: &[LabelSet],
        scores: &[Row],
    ) -> Result<f64, Error> {
        super::check_predictions(truths, truths)?;
        check_count("rows of scores", truths.len(), scores.len())?;
        let losses =
            truths.iter().zip(scores).map(|(truth, scores)| self.between(truth, scores.as_ref()));
        Ok(losses.sum::<Result<f64, Error>>()? / truths.len() as f64)
    }

    fn of_scores(self, truth: &LabelSet, scores: &[f64]) -> f64 {
        let labels = || truth.iter().zip(scores);
        let pair_weight = match self.judging() {
            Judging::Pairs(weight) => weight(truth.size(), truth.label_count()),
            Judging::EachLabel(cost) => {
                let costs = labels().map(|(relevant, &score)| cost(relevant, score));
                return costs.sum::<f64>() / truth.label_count().max(1) as f64;
            }
        };
        let side = |wanted: bool| {
            labels().filter(move |&(relevant, _)| relevant == wanted).map(|(_, &score)| score)
        };
        let pairs = side(true)
            .flat_map(|relevant| side(false).map(move |irrelevant| misorder(relevant, irrelevant)));
        pairs.fold(0.0, |sum, cost| sum + cost) * pair_weight
    }

    /// The expected loss of `scores`.
    pub fn risk(self, table: &JointTable, scores: &[f64]) -> Result<f64, Error> {
        check_scores(table.label_count(), scores)?;
        Ok(self.expected(table, scores))
    }

    /// How far that is above the least possible.
    pub fn regret(self, table: &JointTable, scores: &[f64]) -> Result<f64, Error> {
        Ok(excess(self.risk(table, scores)?, self.minimiser(table).risk))
    }

    fn expected(self, table: &JointTable, scores: &[f64]) -> f64 {
        table.entries().map(|(truth, p)| p * self.of_scores(truth, scores)).sum()
    }

    /// The marginals, for the rank loss (Theorem 1) and squared error (eq. 15). For the normalised
    /// rank loss each label set counts with its own weight, so the marginals do not suffice.
    pub fn minimiser(self, table: &JointTable) -> BestScores {
        let scores = self.with(|loss| loss.best_scores(table));
        BestScores { risk: self.expected(table, &scores), scores }
    }

    /// Whether only the order of the scores counts.
    pub fn is_of_rankings(self) -> bool {
        matches!(self.judging(), Judging::Pairs(_))
    }

    pub(crate) fn judging(self) -> Judging {
        self.with(|loss| loss.judging())
    }
}
