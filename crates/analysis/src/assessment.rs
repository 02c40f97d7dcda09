//! How a method does over all folds.

use multilabel_core::measures::{LabelCounts, by_group, f1_losses_by_row, weigh};
use multilabel_core::{AnyLoss, Estimate, Loss, ScoreLoss};

use crate::split::{FoldOutcome, JudgedRow};

/// One method on all folds.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// For each objective, a value for each row or group of rows. Their mean is the figure, as a loss, and they scatter
    /// as it would from one sample of rows to another.
    pub(crate) by_row: Vec<Vec<f64>>,
    by_label: Vec<LabelCounts>,
    pub(crate) losses: Vec<Option<Estimate>>,
    /// That of all test rows together, so it has no standard error.
    pub macro_f1: Option<Estimate>,
    /// Likewise.
    pub micro_f1: Option<Estimate>,
    /// The mean over the folds.
    pub macro_auc: Option<Estimate>,
    /// False if a prediction comes from sampling or a pruned search.
    pub exact: bool,
}

/// The method to use for one loss.
#[derive(Clone, Debug, PartialEq)]
pub struct Recommendation {
    /// The index of the one with the least mean loss.
    pub best: usize,
    /// Those with just the same mean loss.
    pub tied: Vec<usize>,
    /// The others whose gap to it is within noise, by a paired test over the rows.
    pub level: Vec<usize>,
    /// For each method, how much more it loses than the best.
    pub gaps: Vec<Option<Estimate>>,
}

pub(crate) fn estimate(values: &[f64]) -> Option<Estimate> {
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
                weigh(values, &rows.iter().map(|row| row.known_labels).collect::<Vec<_>>());
            }
        }
        let pairs: Vec<_> = rows.iter().map(|row| [&row.truth, &row.prediction]).collect();
        let by_label = LabelCounts::by_label(&pairs);
        let [micro, of_labels] = f1_losses_by_row(&pairs, &by_label);
        let [micro_f1, macro_f1] =
            [&micro, &of_labels].map(|values| estimate(&[1.0 - estimate(values)?.mean]));
        by_row.extend([micro, of_labels]);
        let groups: Vec<usize> = rows.iter().map(|row| row.group).collect();
        let by_row: Vec<Vec<f64>> =
            by_row.into_iter().map(|values| by_group(values, &groups)).collect();
        let areas: Vec<f64> = folds.iter().filter_map(|fold| fold.auc).collect();
        Self {
            losses: by_row.iter().map(|values| estimate(values)).collect(),
            macro_f1,
            micro_f1,
            macro_auc: estimate(&areas),
            exact: folds.iter().all(|fold| fold.exact),
            by_row,
            by_label,
        }
    }

    /// The mean over all test rows, with its standard error as in the paper's Tables 3 and 4.
    pub fn loss(&self, loss: AnyLoss) -> Option<Estimate> {
        self.losses[AnyLoss::all().position(|known| known == loss)?]
    }

    /// In the order of the labels.
    pub fn by_label(&self) -> &[LabelCounts] {
        &self.by_label
    }
}
