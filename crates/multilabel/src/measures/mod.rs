//! Measures of a whole test set, which are not averages over its rows (§4.1, eq. 16). Higher is
//! better; the matching loss is one minus the measure.

mod counts;

use tiny_sort::stable::sort_by;

pub use counts::{LabelCounts, f1_losses_by_row};

use crate::error::{check_count, check_range};
use crate::loss::check_predictions;
use crate::{Error, LabelSet};

/// F1 from the numbers of wrong cells and of relevant ones in truth and prediction together. With
/// nothing relevant, nothing is wrong.
fn f1([wrong, relevant]: [usize; 2]) -> f64 {
    1.0 - wrong as f64 / relevant.max(1) as f64
}

/// What F1 needs to know of each label. Counts of several test sets add up, where their F1 does not.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct F1Counts(Vec<[usize; 2]>);

impl F1Counts {
    /// Of one test set.
    pub fn of(truths: &[LabelSet], predictions: &[LabelSet]) -> Result<Self, Error> {
        check_predictions(truths, predictions)?;
        let mut counts = vec![[0; 2]; truths[0].label_count()];
        for (truth, prediction) in truths.iter().zip(predictions) {
            for ([wrong, relevant], (y, h)) in
                counts.iter_mut().zip(truth.iter().zip(prediction.iter()))
            {
                *wrong += usize::from(y != h);
                *relevant += usize::from(y) + usize::from(h);
            }
        }
        Ok(Self(counts))
    }

    /// Adds those of another test set.
    pub fn add(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), [0; 2]);
        for (total, own) in self.0.iter_mut().zip(&other.0) {
            *total = [total[0] + own[0], total[1] + own[1]];
        }
    }

    /// As [`macro_f1`].
    pub fn macro_f1(&self) -> f64 {
        self.0.iter().copied().map(f1).sum::<f64>() / self.0.len().max(1) as f64
    }

    /// As [`micro_f1`].
    pub fn micro_f1(&self) -> f64 {
        f1([0, 1].map(|kind| self.0.iter().map(|label| label[kind]).sum()))
    }
}

/// The mean of each label's F1. A label that is never relevant and never predicted counts as 1.
pub fn macro_f1(truths: &[LabelSet], predictions: &[LabelSet]) -> Result<f64, Error> {
    Ok(F1Counts::of(truths, predictions)?.macro_f1())
}

/// The F1 of all labels' decisions pooled.
pub fn micro_f1(truths: &[LabelSet], predictions: &[LabelSet]) -> Result<f64, Error> {
    Ok(F1Counts::of(truths, predictions)?.micro_f1())
}

/// The mean of each label's area under the ROC curve, with tied scores counting ½. Labels with one
/// value in `truths` have no curve and are left out; if all are, there is no result.
///
/// `scores` are by label, as [`Model::label_scores`](crate::methods::Model::label_scores) gives them.
pub fn macro_auc(truths: &[LabelSet], scores: &[Vec<f64>]) -> Result<Option<f64>, Error> {
    check_predictions(truths, truths)?;
    check_count("labels with scores", truths[0].label_count(), scores.len())?;
    let mut areas = Vec::new();
    for (label, scores) in scores.iter().enumerate() {
        check_count("scores for each label", truths.len(), scores.len())?;
        scores.iter().try_for_each(|&score| {
            check_range("a score", score, f64::NEG_INFINITY, f64::INFINITY)
        })?;
        areas.extend(area(
            scores.iter().zip(truths).map(|(&score, truth)| (score, truth.contains(label))),
        ));
    }
    Ok((!areas.is_empty()).then(|| areas.iter().sum::<f64>() / areas.len() as f64))
}

/// Under one label's ROC curve, from its scores and whether it is relevant. None if it always or never is.
pub(crate) fn area(cells: impl Iterator<Item = (f64, bool)> + Clone) -> Option<f64> {
    let side = |wanted: bool| cells.clone().filter(move |cell| cell.1 == wanted).map(|cell| cell.0);
    let mut positives: Vec<f64> = side(true).collect();
    sort_by(&mut positives, |a, b| b.total_cmp(a));
    let (mut pairs, mut ordered_pairs) = (0.0, 0.0);
    for score in side(false) {
        let above = positives.partition_point(|&positive| positive > score);
        let tied = match positives.get(above) == Some(&score) {
            true => positives[above..].partition_point(|&positive| positive == score),
            false => 0,
        };
        pairs += positives.len() as f64;
        ordered_pairs += above as f64 + tied as f64 / 2.0;
    }
    (pairs > 0.0).then(|| ordered_pairs / pairs)
}
