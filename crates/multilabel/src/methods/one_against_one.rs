//! Many classes from a binary learner: every two of them duel, and the most wins decide.

use super::pairs;
use crate::Features;
use crate::learners::{BinaryModel, ClassModel, Learner};
use crate::linalg::Matrix;

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct OneAgainstOne {
    class_count: usize,
    /// In the order of `pairs`; each predicts 1 for the second class.
    duels: Vec<Box<dyn BinaryModel>>,
}

impl OneAgainstOne {
    /// `classes` has the rows of each.
    pub fn fit(learner: &dyn Learner, x: &Features, classes: &[&[usize]]) -> Self {
        let duel = |(first, second): (usize, usize)| {
            let (first, second) = (classes[first], classes[second]);
            let rows = [first, second].concat();
            let is_second: Vec<bool> = (0..rows.len()).map(|index| index >= first.len()).collect();
            learner.fit_binary(&x.select_rows(&rows), &is_second)
        };
        Self { class_count: classes.len(), duels: pairs(classes.len()).map(duel).collect() }
    }
}

impl ClassModel for OneAgainstOne {
    /// Each class's wins. Where the rows lie close together, most duels go one way in all of them.
    fn scores(&self, x: &Features) -> Matrix {
        let extents: Vec<[f64; 2]> =
            (0..x.column_count()).map(|column| x.stored_column(column).extent()).collect();
        let mut wins = Matrix::zeros(x.row_count(), self.class_count);
        let mut wins_everywhere = vec![0.0; self.class_count];
        for ((first, second), duel) in pairs(self.class_count).zip(&self.duels) {
            if let Some(second_wins) = duel.decision_within(&extents) {
                wins_everywhere[if second_wins { second } else { first }] += 1.0;
                continue;
            }
            let (firsts, seconds) = wins.two_columns_mut(first, second);
            for ((first, second), log_odds) in firsts.iter_mut().zip(seconds).zip(duel.log_odds(x))
            {
                let second_wins = if log_odds > 0.0 { 1.0 } else { 0.0 };
                *first += 1.0 - second_wins;
                *second += second_wins;
            }
        }
        wins.map(|_, class, wins| wins + wins_everywhere[class])
    }
}
