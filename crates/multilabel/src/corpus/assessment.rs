//! How a method does over all folds.

use super::split::JudgedRow;
use super::{Criterion, FoldOutcome};
use crate::{AnyLoss, Estimate, Loss, ScoreLoss};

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
    /// For each of [`Criterion::all`], a value for each row. Their mean is the figure, as a loss, and they scatter
    /// as it would from one sample of rows to another.
    pub(super) by_row: Vec<Vec<f64>>,
    by_label: Vec<LabelCounts>,
    pub(super) losses: Vec<Option<Estimate>>,
    measures: [Option<Estimate>; 3],
    /// False if a prediction comes from sampling or a pruned search.
    pub exact: bool,
}

/// One label over all test rows in which it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct LabelCounts {
    /// The rows in which it is relevant.
    pub support: usize,
    /// Those in which it is predicted.
    pub predicted: usize,
    /// Those in which it is both.
    pub hits: usize,
}

impl LabelCounts {
    /// None if it is never predicted.
    pub fn precision(self) -> Option<f64> {
        (self.predicted > 0).then(|| self.hits as f64 / self.predicted as f64)
    }

    /// None if it is never relevant.
    pub fn recall(self) -> Option<f64> {
        (self.support > 0).then(|| self.hits as f64 / self.support as f64)
    }

    /// It is 1 for a label that is never relevant and never predicted.
    pub fn f1(self) -> f64 {
        1.0 - self.wrong() as f64 / self.mentions().max(1) as f64
    }

    /// Likewise.
    pub fn jaccard(self) -> f64 {
        1.0 - self.wrong() as f64 / (self.mentions() - self.hits).max(1) as f64
    }

    fn mentions(self) -> usize {
        self.support + self.predicted
    }

    fn wrong(self) -> usize {
        self.mentions() - 2 * self.hits
    }

    fn add(&mut self, row: &JudgedRow, label: usize) {
        let (is_relevant, is_predicted) =
            (row.truth.contains(label), row.prediction.contains(label));
        self.support += usize::from(is_relevant);
        self.predicted += usize::from(is_predicted);
        self.hits += usize::from(is_relevant && is_predicted);
    }

    /// How far these counts of one row move the F1 loss of `all`, to first order.
    fn influence_on(self, all: Self) -> f64 {
        (self.wrong() as f64 - (1.0 - all.f1()) * self.mentions() as f64)
            / all.mentions().max(1) as f64
    }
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

pub(super) fn estimate(values: &[f64]) -> Option<Estimate> {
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
        let rows: Vec<&JudgedRow> = folds.iter().flat_map(|fold| &fold.rows).collect();
        let mut by_row: Vec<Vec<f64>> = (0..AnyLoss::all().count()).map(of_loss).collect();
        for (loss, values) in AnyLoss::all().zip(&mut by_row) {
            if [AnyLoss::Set(Loss::Hamming), AnyLoss::Scores(ScoreLoss::SquaredError)]
                .contains(&loss)
            {
                weigh_by_known_labels(values, &rows);
            }
        }
        let mut by_label =
            vec![LabelCounts::default(); rows.first().map_or(0, |row| row.truth.label_count())];
        rows.iter()
            .for_each(|row| mentioned(row).for_each(|label| by_label[label].add(row, label)));
        let [micro, of_labels] = f1_losses(&rows, &by_label);
        let [micro_f1, macro_f1] =
            [&micro, &of_labels].map(|values| estimate(&[1.0 - estimate(values)?.mean]));
        by_row.extend([micro, of_labels]);
        let areas: Vec<f64> = folds.iter().filter_map(|fold| fold.auc).collect();
        Self {
            losses: by_row.iter().map(|values| estimate(values)).collect(),
            measures: [macro_f1, micro_f1, estimate(&areas)],
            exact: folds.iter().all(|fold| fold.exact),
            by_row,
            by_label,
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

    /// In the order of the labels.
    pub fn by_label(&self) -> &[LabelCounts] {
        &self.by_label
    }

    /// None if there is nothing to choose from.
    pub fn recommend(candidates: &[&Self], loss: AnyLoss) -> Option<Recommendation> {
        Criterion::Loss(loss).compare(candidates)
    }
}

/// The labels that are relevant or predicted in a row.
fn mentioned(row: &JudgedRow) -> impl Iterator<Item = usize> {
    row.truth
        .relevant()
        .chain(row.prediction.relevant().filter(|&label| !row.truth.contains(label)))
}

/// So that each known cell counts the same in a loss that is a mean over cells.
fn weigh_by_known_labels(values: &mut [f64], rows: &[&JudgedRow]) {
    if rows.iter().all(|row| row.known_labels == rows[0].known_labels) {
        return;
    }
    let weights = || rows.iter().map(|row| row.known_labels as f64);
    let cells: f64 = weights().sum();
    let mean =
        values.iter().zip(weights()).map(|(value, weight)| value * weight).sum::<f64>() / cells;
    for (value, weight) in values.iter_mut().zip(weights()) {
        *value = mean + (*value - mean) * weight * rows.len() as f64 / cells;
    }
}

/// One minus micro-F1 and macro-F1, plus each row's influence on them (the delta method).
fn f1_losses(rows: &[&JudgedRow], by_label: &[LabelCounts]) -> [Vec<f64>; 2] {
    let mut pooled = LabelCounts::default();
    rows.iter().for_each(|row| mentioned(row).for_each(|label| pooled.add(row, label)));
    let (row_count, label_count) = (rows.len() as f64, by_label.len() as f64);
    let macro_f1 = by_label.iter().map(|counts| counts.f1()).sum::<f64>() / label_count;
    let of_row = |row: &&JudgedRow| {
        let (mut micro, mut of_labels) = (0.0, 0.0);
        for label in mentioned(row) {
            let mut own = LabelCounts::default();
            own.add(row, label);
            micro += own.influence_on(pooled);
            of_labels += own.influence_on(by_label[label]) / label_count;
        }
        (1.0 - pooled.f1() + row_count * micro, 1.0 - macro_f1 + row_count * of_labels)
    };
    rows.iter().map(of_row).collect::<(Vec<_>, Vec<_>)>().into()
}
