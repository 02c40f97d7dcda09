//! Cross-validation of the ridge (§7), which stops each fit as soon as its verdict is clear.

use std::rc::Rc;

use super::descent::Descent;
use super::formulation::Form;
use super::log_loss::LogLoss;
use super::ridges;
use super::sketched::Sketched;
use crate::Features;
use crate::learners::tuning::{can_be_tuned, folds, held_out_errors};
use crate::learners::{Design, Ridges, as_classes};

/// Log-odds this close to zero are a tie that rounding has tipped.
pub(super) const TIE: f64 = 1e-10;
/// An exact race holds a copy of the features for every fold.
const MOST_VALUES_RACED: usize = 5_000_000;

/// The ridge with the fewest held-out errors. Only signs count, so
/// each fit runs just until no held-out row can still change sides.
pub(super) fn tuned_ridge(form: Form, x: &Features, y: &[bool]) -> f64 {
    let classes = as_classes(y);
    if !can_be_tuned(&classes, x.groups()) {
        ridges(x).automatic
    } else if x.stored_count() <= MOST_VALUES_RACED {
        exact_race(form, x, y, &classes)
    } else {
        fold_by_fold(form, x, y, &classes)
    }
}

/// The same ridge, found in single precision, unless that cannot tell.
pub(super) fn sketched_ridge(x: &Features, y: &[bool]) -> Option<f64> {
    let classes = as_classes(y);
    race(
        &ridges(x),
        Fold::sketched(
            x,
            y,
            &can_be_tuned(&classes, x.groups()).then(|| folds(&classes, x.groups()))?,
        )?,
    )
}

fn exact_race(form: Form, x: &Features, y: &[bool], classes: &[usize]) -> f64 {
    let folds = folds(classes, x.groups())
        .into_iter()
        .map(|(kept, held_out)| Fold::exact(form, x, y, &kept, &held_out));
    race(&ridges(x), folds.collect()).unwrap_or(ridges(x).automatic)
}

fn fold_by_fold(form: Form, x: &Features, y: &[bool], classes: &[usize]) -> f64 {
    let errors = |kept: &[usize], held_out: &[usize]| {
        let mut fold = Fold::exact(form, x, y, kept, held_out);
        let errors_at = |ridge| {
            fold.restart(ridge);
            while fold.can_refine() {
                fold.refine();
            }
            fold.errors as f64
        };
        ridges(x).candidates.map(errors_at).into()
    };
    ridges(x).best(&held_out_errors(classes, x.groups(), errors))
}

/// Each ridge meets the best so far, and both are fitted only until it is clear which has fewer errors.
/// There is no winner if rounding hides that.
fn race(ridges: &Ridges, mut best: Vec<Fold>) -> Option<f64> {
    let fewest = |folds: &[Fold]| folds.iter().map(|fold| fold.errors).sum::<usize>();
    let most =
        |folds: &[Fold]| folds.iter().map(|fold| fold.errors + fold.undecided).sum::<usize>();
    // Far enough to be a start for the next ridge.
    for fold in &mut best {
        while fold.undecided == fold.held_out.len() && fold.can_refine() {
            fold.refine();
        }
    }
    let (mut best_ridge, mut loser) = (ridges.strongest(), None::<Vec<Fold>>);
    let lead = usize::from(ridges.weaker_wins_ties);
    for &ridge in &ridges.candidates[1..] {
        if most(&best) + lead == 0 {
            break;
        }
        let mut next = loser.unwrap_or_else(|| best.clone());
        next.iter_mut().for_each(|fold| fold.restart(ridge));
        while fewest(&next) < most(&best) + lead && most(&next) >= fewest(&best) + lead {
            best.iter_mut()
                .chain(&mut next)
                .filter(|fold| fold.can_refine())
                .max_by_key(|fold| fold.undecided)?
                .refine();
        }
        if most(&next) < fewest(&best) + lead {
            (best, best_ridge, loser) = (next, ridge, None);
        } else {
            loser = Some(next);
        }
    }
    Some(best_ridge)
}

#[derive(Clone)]
struct Fold {
    descent: Descent,
    /// Each with its place among the descent's rows, and its class.
    held_out: Rc<[(usize, bool)]>,
    /// Held-out rows that are wrong, and too far out to come right.
    errors: usize,
    /// Those that may yet change sides.
    undecided: usize,
}

impl Fold {
    fn new(descent: Descent, held_out: Rc<[(usize, bool)]>) -> Self {
        Self { descent, errors: 0, undecided: held_out.len(), held_out }
    }

    fn exact(form: Form, x: &Features, y: &[bool], kept: &[usize], held_out: &[usize]) -> Self {
        let x = x.select_rows(&[kept, held_out].concat());
        let design = Rc::new(Design::with_held_out(&x, kept.len()));
        let targets: Vec<bool> = kept.iter().map(|&row| y[row]).collect();
        Self::new(
            Descent::new(
                form(&x, &design, kept.len()),
                LogLoss::new(&targets),
                ridges(&x).strongest(),
                x.row_count(),
            ),
            (kept.len()..).zip(held_out.iter().map(|&row| y[row])).collect(),
        )
    }

    fn sketched(
        x: &Features,
        y: &[bool],
        splits: &[(Vec<usize>, Vec<usize>)],
    ) -> Option<Vec<Self>> {
        let kept: Vec<&[usize]> = splits.iter().map(|(kept, _)| &kept[..]).collect();
        let fold = |(sketched, (_, held_out)): (Sketched, &(_, Vec<usize>))| {
            let descent = Descent::new(
                Box::new(sketched),
                LogLoss::new(y).without(held_out),
                ridges(x).strongest(),
                y.len(),
            );
            Self::new(descent, held_out.iter().map(|&row| (row, y[row])).collect())
        };
        Some(Sketched::for_folds(x, &kept)?.into_iter().zip(splits).map(fold).collect())
    }

    fn restart(&mut self, ridge: f64) {
        self.descent.set_ridge(ridge);
        (self.errors, self.undecided) = (0, self.held_out.len());
    }

    fn can_refine(&self) -> bool {
        self.undecided > 0 && self.descent.can_improve()
    }

    fn refine(&mut self) {
        self.descent.step();
        let (bound, log_odds) = (self.descent.error_bound(), self.descent.log_odds());
        (self.errors, self.undecided) = (0, 0);
        for &(row, truth) in self.held_out.iter() {
            let is_undecided = log_odds[row].abs() < bound;
            self.undecided += usize::from(is_undecided);
            self.errors += usize::from(!is_undecided & ((log_odds[row] > TIE) != truth));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::dual::form;
    use super::*;

    /// The integration tests hold the race to the definition, but cannot afford the other's sizes.
    #[test]
    fn both_ways_of_tuning_pick_the_same_ridge() {
        let mut picked = Vec::new();
        for width in 2..50 {
            let wave = |row: usize, column: usize| libm::sin((row * row * (column + width)) as f64);
            let x = Features::from_fn(60, width, wave).unwrap();
            let y: Vec<bool> = (0..60).map(|row| wave(row, 0) + wave(row, 99) > 0.3).collect();
            picked.push(exact_race(form, &x, &y, &as_classes(&y)));
            assert_eq!(picked.last(), Some(&fold_by_fold(form, &x, &y, &as_classes(&y))));
        }
        assert!(picked.iter().any(|&ridge| ridge != picked[0]));
    }
}
