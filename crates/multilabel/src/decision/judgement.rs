//! Decided sets under every measure, with standard errors.

use super::Objective;
use crate::loss::check_predictions;
use crate::measures::{LabelCounts, f1_losses_by_row};
use crate::{Error, Estimate, LabelSet};

/// How some predictions do on their rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// For each of [`Objective::all`], values whose mean is the loss, and which scatter as it would.
    by_row: Vec<Vec<f64>>,
    by_label: Vec<LabelCounts>,
    empty_share: f64,
}

pub(super) fn estimate(values: &[f64]) -> Estimate {
    Estimate::of_groups(values, values.len()).expect("there is a row")
}

impl Judgement {
    /// A prediction for each truth.
    pub fn new(truths: &[LabelSet], predictions: &[LabelSet]) -> Result<Self, Error> {
        check_predictions(truths, predictions)?;
        if truths[0].label_count() == 0 {
            return Err(Error::Empty("labels"));
        }
        let rows: Vec<[&LabelSet; 2]> = truths.iter().zip(predictions).map(Into::into).collect();
        let by_label = LabelCounts::by_label(&rows);
        let [mut micro, mut of_labels] = f1_losses_by_row(&rows, &by_label);
        let values = |objective| match objective {
            Objective::Loss(loss) => {
                rows.iter().map(|[truth, set]| loss.of_sets(truth, set)).collect()
            }
            Objective::MicroF1 => std::mem::take(&mut micro),
            Objective::MacroF1 => std::mem::take(&mut of_labels),
        };
        let empty = predictions.iter().filter(|set| set.size() == 0).count();
        Ok(Self {
            by_row: Objective::all().map(values).collect(),
            by_label,
            empty_share: empty as f64 / rows.len() as f64,
        })
    }

    /// As [`Objective::loss`], with its standard error.
    pub fn loss(&self, objective: Objective) -> Estimate {
        estimate(&self.by_row[objective.index()])
    }

    /// By how much its loss is lower than that of `other`, on the same rows. The error is that of a paired test.
    pub fn gain_over(&self, other: &Self, objective: Objective) -> Estimate {
        let [own, other] = [self, other].map(|judged| &judged.by_row[objective.index()]);
        estimate(&other.iter().zip(own).map(|(other, own)| other - own).collect::<Vec<_>>())
    }

    /// In the order of the labels.
    pub fn by_label(&self) -> &[LabelCounts] {
        &self.by_label
    }

    /// The share of the predictions that have no label.
    pub fn empty_share(&self) -> f64 {
        self.empty_share
    }
}
