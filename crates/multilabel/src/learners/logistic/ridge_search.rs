//! Cross-validation of the ridge (§7), which stops each fit as soon as its verdict is clear.

use super::descent::Descent;
use crate::Features;
use crate::learners::tuning::{best_candidate, can_be_tuned, folds};
use crate::learners::{RIDGES, UNTUNED_RIDGE, as_classes};

/// Log-odds this close to zero are a tie that rounding has tipped.
pub(super) const TIE: f64 = 1e-10;
/// A race holds a copy of the features for every fold.
const MOST_VALUES_RACED: usize = 5_000_000;

/// The ridge with the fewest held-out errors, the strongest if several tie. Only signs count, so
/// each fit runs just until no held-out row can still change sides.
pub(super) fn tuned_ridge(x: &Features, y: &[bool]) -> f64 {
    let classes = as_classes(y);
    if !can_be_tuned(&classes) {
        UNTUNED_RIDGE
    } else if x.stored_count() <= MOST_VALUES_RACED {
        race(x, y, &classes)
    } else {
        fold_by_fold(x, y, &classes)
    }
}

fn fold_by_fold(x: &Features, y: &[bool], classes: &[usize]) -> f64 {
    let errors = |kept: &[usize], held_out: &[usize]| {
        let mut fold = Fold::new(x, y, kept, held_out);
        let errors_at = |ridge| {
            fold.restart(ridge);
            while fold.undecided > 0 {
                fold.refine();
            }
            fold.errors as f64
        };
        RIDGES.map(errors_at).into()
    };
    RIDGES[best_candidate(classes, errors)]
}

/// The folds advance together, so that a ridge is given up as soon as it has lost.
fn race(x: &Features, y: &[bool], classes: &[usize]) -> f64 {
    let mut folds = folds(classes).map(|(kept, held_out)| Fold::new(x, y, &kept, &held_out));
    let (mut best, mut fewest) = (RIDGES[0], usize::MAX);
    for ridge in RIDGES {
        folds.iter_mut().for_each(|fold| fold.restart(ridge));
        while folds.iter().map(|fold| fold.errors).sum::<usize>() < fewest {
            match folds
                .iter_mut()
                .filter(|fold| fold.undecided > 0)
                .max_by_key(|fold| fold.undecided)
            {
                Some(fold) => fold.refine(),
                None => (best, fewest) = (ridge, folds.iter().map(|fold| fold.errors).sum()),
            }
        }
    }
    best
}

struct Fold {
    descent: Descent,
    truths: Vec<bool>,
    /// Held-out rows that are wrong, and too far out to come right.
    errors: usize,
    /// Those that may yet change sides.
    undecided: usize,
}

impl Fold {
    fn new(x: &Features, y: &[bool], kept: &[usize], held_out: &[usize]) -> Self {
        let x = x.select_rows(&[kept, held_out].concat());
        Self {
            descent: Descent::new(
                &x,
                &kept.iter().map(|&row| y[row]).collect::<Vec<_>>(),
                RIDGES[0],
            ),
            truths: held_out.iter().map(|&row| y[row]).collect(),
            errors: 0,
            undecided: 0,
        }
    }

    fn restart(&mut self, ridge: f64) {
        self.descent.set_ridge(ridge);
        (self.errors, self.undecided) = (0, self.truths.len());
    }

    fn refine(&mut self) {
        self.descent.step();
        let bound = self.descent.error_bound();
        (self.errors, self.undecided) = (0, 0);
        for (&log_odds, &truth) in self.descent.held_out_log_odds().iter().zip(&self.truths) {
            let is_undecided = log_odds.abs() < bound;
            self.undecided += usize::from(is_undecided);
            self.errors += usize::from(!is_undecided & ((log_odds > TIE) != truth));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The integration tests hold the race to the definition, but cannot afford the other's sizes.
    #[test]
    fn both_ways_of_tuning_pick_the_same_ridge() {
        let mut picked = Vec::new();
        for width in 2..30 {
            let wave = |row: usize, column: usize| libm::sin((row * row * (column + width)) as f64);
            let x = Features::from_fn(60, width, wave).unwrap();
            let y: Vec<bool> = (0..60).map(|row| wave(row, 0) + wave(row, 99) > 0.3).collect();
            picked.push(race(&x, &y, &as_classes(&y)));
            assert_eq!(picked.last(), Some(&fold_by_fold(&x, &y, &as_classes(&y))));
        }
        assert!(picked.iter().any(|&ridge| ridge != picked[0]));
    }
}
