//! Calibrated label ranking (§6.4; Fürnkranz et al., 2008): labels meet in pairs and are ranked by
//! their votes. A virtual label, whose duels are binary relevance, marks where the relevant ones end.

use super::binary_relevance::{self, BinaryRelevance};
use super::{
    Classifier, Fitted, Predictions, Training, check_weights, marginal_modes, pair_count, pairs,
};
use crate::Features;
use crate::error::check_labels;
use crate::learners::{BinaryModel, Load};
use crate::linalg::Matrix;
use crate::shape::Shaped;

const MAX_LABELS: usize = 1000;
/// A relevant label must beat all irrelevant ones. With more of those in an average row, the small doubts of split
/// votes add up to more than its lead over the virtual label.
const MOST_RIVALS_FOR_SPLIT_VOTES: usize = 15;

pub(super) fn fit(training: Training) -> Fitted<CalibratedRanking> {
    let Training { data, learner, options, .. } = training;
    let (x, m) = (data.x(), data.label_count());
    check_labels(m, MAX_LABELS)?;
    let most_duels = data.labels().iter().map(|set| set.size() * (m - set.size())).max();
    check_weights(pair_count(m), most_duels.unwrap_or(0) as u64, x)?;
    // A row takes part in the duels between its relevant and its irrelevant labels.
    let duels_by_rows: usize = data
        .labels()
        .iter()
        .map(|set| m + set.size() * (m - set.size()))
        .fold(0, usize::saturating_add);
    learner.check_room(Load { x, rows: duels_by_rows as u64, extra: 0 })?;

    let duel = |(first, second): (usize, usize)| {
        let differs = |&row: &usize| {
            data.labels()[row].contains(first) != data.labels()[row].contains(second)
        };
        let rows: Vec<usize> = (0..x.row_count()).filter(differs).collect();
        let second_wins: Vec<bool> =
            rows.iter().map(|&row| data.labels()[row].contains(second)).collect();
        (!rows.is_empty()).then(|| learner.fit_binary(&x.select_rows(&rows), &second_wins))
    };
    let calibration = binary_relevance::fit(training)?;
    let rivals: usize = data.labels().iter().map(|set| m - set.size()).sum();
    let has_whole_votes =
        options.suits_data() && rivals > MOST_RIVALS_FOR_SPLIT_VOTES * x.row_count();
    Ok(CalibratedRanking { calibration, duels: pairs(m).map(duel).collect(), has_whole_votes })
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct CalibratedRanking {
    calibration: BinaryRelevance,
    /// In the order of `pairs`. Labels that never differ in training have no model, and draw.
    duels: Vec<Option<Box<dyn BinaryModel>>>,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "super::codec::false_if_absent"))]
    has_whole_votes: bool,
}

impl Classifier for CalibratedRanking {
    /// A label's lead in votes over the virtual one, scaled to lie around ½.
    fn label_scores(&self, x: &Features) -> Matrix {
        let mut votes = self.calibration.label_scores(x);
        let m = votes.column_count();
        let virtual_votes: Vec<f64> =
            (0..x.row_count()).map(|row| votes.row(row).map(|p| 1.0 - p).sum()).collect();
        for ((first, second), duel) in pairs(m).zip(&self.duels) {
            let shares = match duel {
                Some(duel) if self.has_whole_votes => duel.decisions(x),
                Some(duel) => duel.probabilities(x),
                None => vec![0.5; x.row_count()],
            };
            let (firsts, seconds) = votes.two_columns_mut(first, second);
            for ((first, second), share) in firsts.iter_mut().zip(seconds).zip(shares) {
                *first += 1.0 - share;
                *second += share;
            }
        }
        votes.map(|row, _, votes| 0.5 + (votes - virtual_votes[row]) / (2 * m) as f64)
    }

    fn predict(&self, x: &Features) -> Predictions {
        marginal_modes(&self.label_scores(x))
    }
}

impl Shaped for CalibratedRanking {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let are_sound = self.duels.iter().flatten().all(|duel| duel.gives(2, inputs));
        self.calibration.outputs(inputs).filter(|&labels| {
            are_sound && crate::shape::is_one_for_each_pair(self.duels.len(), labels)
        })
    }
}
