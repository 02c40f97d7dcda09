//! Measures of a whole test set, which are not averages over its rows (§4.1, eq. 16). Higher is
//! better; the matching loss is one minus the measure.

mod counts;
mod scatter;

use tiny_sort::stable::sort_by;

pub use counts::{LabelCounts, f1_losses_by_row};
pub use scatter::{by_group, weigh};

use crate::error::{check_count, check_range};
use crate::loss::check_predictions;
use crate::{Error, LabelSet};

fn counts(truths: &[LabelSet], predictions: &[LabelSet]) -> Result<Vec<LabelCounts>, Error> {
    check_predictions(truths, predictions)?;
    Ok(LabelCounts::by_label(&truths.iter().zip(predictions).map(Into::into).collect::<Vec<_>>()))
}

/// As [`LabelCounts::macro_f1`].
pub fn macro_f1(truths: &[LabelSet], predictions: &[LabelSet]) -> Result<f64, Error> {
    Ok(LabelCounts::macro_f1(&counts(truths, predictions)?))
}

/// The F1 of all labels' decisions pooled.
pub fn micro_f1(truths: &[LabelSet], predictions: &[LabelSet]) -> Result<f64, Error> {
    Ok(LabelCounts::pooled(&counts(truths, predictions)?).f1())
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
