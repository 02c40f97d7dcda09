//! Many classes from a binary learner: every two of them duel, and the most wins decide.

use super::pairs;
use crate::Features;
use crate::learners::{BinaryModel, Learner};
use crate::linalg::Matrix;
use crate::shape::Shaped;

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

    /// The class with the most wins in each row, or the first of several. Where the rows lie close together, most
    /// duels go one way in all of them, and leave few classes with a chance.
    pub fn winners(&self, x: &Features) -> Vec<usize> {
        let extents: Vec<[f64; 2]> =
            (0..x.column_count()).map(|column| x.stored_column(column).extent()).collect();
        let (mut sure_wins, mut sure_losses) =
            (vec![0; self.class_count], vec![0; self.class_count]);
        let mut open = Vec::new();
        for ((first, second), duel) in pairs(self.class_count).zip(&self.duels) {
            if let Some(second_wins) = duel.decision_within(&extents) {
                let (winner, loser) = if second_wins { (second, first) } else { (first, second) };
                sure_wins[winner] += 1;
                sure_losses[loser] += 1;
            } else {
                open.push(([first, second], duel));
            }
        }
        let to_reach = sure_wins.iter().copied().max().unwrap_or(0);
        let contenders: Vec<usize> = (0..self.class_count)
            .filter(|&class| self.class_count - 1 - sure_losses[class] >= to_reach)
            .collect();

        let start = |&class: &usize| vec![sure_wins[class] as f64; x.row_count()];
        let mut wins = Matrix::from_columns(x.row_count(), contenders.iter().map(start));
        for (classes, duel) in open {
            let places = classes.map(|class| contenders.binary_search(&class).ok());
            if contenders.len() == 1 || places == [None, None] {
                continue;
            }
            let log_odds = duel.log_odds(x);
            for (place, is_second) in places.into_iter().zip([false, true]) {
                let Some(place) = place else { continue };
                for (wins, &log_odds) in wins.column_mut(place).iter_mut().zip(&log_odds) {
                    *wins += if (log_odds > 0.0) == is_second { 1.0 } else { 0.0 };
                }
            }
        }
        wins.largest_by_row().into_iter().map(|place| contenders[place]).collect()
    }
}

impl Shaped for OneAgainstOne {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        crate::shape::is_one_for_each_pair(self.duels.outputs(inputs)?, self.class_count)
            .then_some(self.class_count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Ridge;
    use crate::learners::LogisticRegression;
    use crate::synthetic::Domain;

    #[test]
    fn the_winners_are_those_of_a_full_count() {
        let x =
            Features::from_fn(40, 2, |row, axis| libm::sin((row * row + 7 * axis) as f64)).unwrap();
        let rows: Vec<usize> = (0..40).collect();
        for class_size in [1, 3, 8, 40] {
            let classes: Vec<&[usize]> = rows.chunks(class_size).collect();
            let model = OneAgainstOne::fit(&LogisticRegression(Ridge::Fixed(0.1)), &x, &classes);
            let counted = |row: Vec<f64>| {
                let mut wins = vec![0; classes.len()];
                for ((first, second), duel) in pairs(classes.len()).zip(&model.duels) {
                    wins[if duel.log_odds_at(&row) > 0.0 { second } else { first }] += 1;
                }
                (0..classes.len()).rev().max_by_key(|&class| wins[class]).unwrap()
            };
            for tile in Domain::Disk.grid().row_blocks(256).step_by(4) {
                assert_eq!(model.winners(&tile), tile.rows().map(counted).collect::<Vec<_>>());
            }
        }
    }
}
