//! How methods do over all folds, and which of them to use.

use super::FoldOutcome;
use crate::measures::F1Counts;
use crate::{AnyLoss, Estimate};

/// A gap that chance alone gives more often than this is within noise.
const SIGNIFICANCE: f64 = 0.05;

/// A measure of a whole test set. Higher is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the measures module defines them")]
pub enum Measure {
    MacroF1,
    MicroF1,
    MacroAuc,
}

/// One method on all folds.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    by_row: Vec<Vec<f64>>,
    losses: Vec<Option<Estimate>>,
    measures: [Option<Estimate>; 3],
    /// False if a prediction comes from sampling or a pruned search.
    pub exact: bool,
}

/// The method to use for one loss.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recommendation {
    /// The index of the one with the least mean loss.
    pub best: usize,
    /// Those whose gap to it is within noise, by a paired test over the rows.
    pub level: Vec<usize>,
}

fn estimate(values: &[f64]) -> Option<Estimate> {
    Estimate::of_groups(values, values.len())
}

impl Assessment {
    /// Methods can be compared if their folds come in the same order.
    pub fn new(folds: &[&FoldOutcome]) -> Self {
        let of_loss = |loss: usize| {
            folds
                .iter()
                .filter_map(|fold| fold.losses.get(loss))
                .flatten()
                .copied()
                .collect::<Vec<_>>()
        };
        let by_row: Vec<Vec<f64>> = (0..AnyLoss::all().count()).map(of_loss).collect();
        let mut counts = F1Counts::default();
        folds.iter().for_each(|fold| counts.add(&fold.counts));
        let [macro_f1, micro_f1] = [counts.macro_f1(), counts.micro_f1()]
            .map(|f1| estimate(&[f1]).filter(|_| !folds.is_empty()));
        let areas: Vec<f64> = folds.iter().filter_map(|fold| fold.auc).collect();
        Self {
            losses: by_row.iter().map(|values| estimate(values)).collect(),
            measures: [macro_f1, micro_f1, estimate(&areas)],
            exact: folds.iter().all(|fold| fold.exact),
            by_row,
        }
    }

    /// The mean over all test rows, with its standard error as in the paper's Tables 3 and 4.
    pub fn loss(&self, loss: AnyLoss) -> Option<Estimate> {
        self.losses[AnyLoss::all().position(|known| known == loss)?]
    }

    /// F1 is that of all test rows together, and has no standard error. AUC is the mean over the folds.
    pub fn measure(&self, measure: Measure) -> Option<Estimate> {
        self.measures[measure as usize]
    }

    /// None if there is nothing to choose from.
    pub fn recommend(candidates: &[&Self], loss: AnyLoss) -> Option<Recommendation> {
        let index = AnyLoss::all().position(|known| known == loss)?;
        let mean = |candidate: usize| {
            candidates[candidate].losses[index].map_or(f64::INFINITY, |loss| loss.mean)
        };
        let best = (0..candidates.len()).min_by(|&a, &b| mean(a).total_cmp(&mean(b)))?;
        let is_level = |&other: &usize| {
            let gaps: Vec<f64> = candidates[other].by_row[index]
                .iter()
                .zip(&candidates[best].by_row[index])
                .map(|(a, b)| a - b)
                .collect();
            other != best && estimate(&gaps).is_none_or(|gap| gap.p_value(0.0) >= SIGNIFICANCE)
        };
        Some(Recommendation { best, level: (0..candidates.len()).filter(is_level).collect() })
    }
}
