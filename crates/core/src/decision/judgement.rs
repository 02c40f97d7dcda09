//! Decided sets under every measure, with standard errors.

use super::scored::only_known;
use super::{Objective, Scored};
use crate::loss::check_predictions;
use crate::measures::{LabelCounts, by_group, f1_losses_by_row, weigh};
use crate::{Error, Estimate, LabelSet, Loss};

/// How some predictions do on their rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// For each of [`Objective::all`], values whose mean is the loss, and which scatter as it would.
    by_row: Vec<Vec<f64>>,
    by_label: Vec<LabelCounts>,
    empty_share: f64,
}

fn estimate(values: &[f64]) -> Estimate {
    Estimate::of_groups(values, values.len()).expect("there is a row")
}

impl Scored {
    /// A prediction for each row. A row is judged as if its known labels were all that there are, and in Hamming loss
    /// every known cell counts the same.
    pub fn judge(&self, predictions: &[LabelSet]) -> Result<Judgement, Error> {
        let judgement = Judgement::where_known(self.truths(), self.known(), predictions)?;
        Ok(Judgement {
            by_row: judgement
                .by_row
                .into_iter()
                .map(|values| by_group(values, self.groups()))
                .collect(),
            ..judgement
        })
    }
}

fn empty_share(predictions: &[LabelSet]) -> f64 {
    predictions.iter().filter(|set| set.size() == 0).count() as f64 / predictions.len() as f64
}

impl Judgement {
    /// A prediction for each truth.
    pub fn new(truths: &[LabelSet], predictions: &[LabelSet]) -> Result<Self, Error> {
        check_predictions(truths, predictions)?;
        match truths[0].label_count() {
            0 => Err(Error::Empty("labels")),
            count => Ok(Self::of_cells(truths, predictions, &vec![count; truths.len()])),
        }
    }

    /// The same on the labels that are `known` in each row, as [`Scored::judge`] says.
    pub fn where_known(
        truths: &[LabelSet],
        known: &[LabelSet],
        predictions: &[LabelSet],
    ) -> Result<Self, Error> {
        check_predictions(truths, predictions)?;
        check_predictions(truths, known)?;
        let judged: Vec<LabelSet> =
            predictions.iter().zip(known).map(|(set, known)| only_known(set, known)).collect();
        let cells: Vec<usize> = known.iter().map(LabelSet::size).collect();
        Ok(Self {
            empty_share: empty_share(predictions),
            ..Self::of_cells(truths, &judged, &cells)
        })
    }

    /// `cells` is each row's number of known labels.
    fn of_cells(truths: &[LabelSet], predictions: &[LabelSet], cells: &[usize]) -> Self {
        let rows: Vec<[&LabelSet; 2]> = truths.iter().zip(predictions).map(Into::into).collect();
        let by_label = LabelCounts::by_label(&rows);
        let [mut micro, mut of_labels] = f1_losses_by_row(&rows, &by_label);
        let values = |objective: Objective| match objective {
            Objective::Loss(loss) => {
                let of_row = |([truth, set], &cells): (&[&LabelSet; 2], &usize)| {
                    loss.of_counts(truth.distance(set), truth.size() + set.size(), cells)
                };
                let mut values: Vec<f64> = rows.iter().zip(cells).map(of_row).collect();
                if loss == Loss::Hamming {
                    weigh(&mut values, cells);
                }
                values
            }
            Objective::MicroF1 => std::mem::take(&mut micro),
            Objective::MacroF1 => std::mem::take(&mut of_labels),
        };
        Self {
            by_row: Objective::all().map(values).collect(),
            by_label,
            empty_share: empty_share(predictions),
        }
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
