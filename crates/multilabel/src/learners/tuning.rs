//! Choosing a learner's setting by stratified three-fold cross-validation (§7).

use std::cmp::Reverse;

use tiny_sort::stable::{sort, sort_by_key};

use super::class_sizes;
use crate::Features;

/// Strongest first: it wins ties, and each fit is a good start for the next.
pub(crate) const RIDGES: [f64; 7] = [1000.0, 100.0, 10.0, 1.0, 0.1, 0.01, 0.001];
/// For problems too small to split.
pub(crate) const UNTUNED_RIDGE: f64 = 1.0;
pub(super) const FOLDS: usize = 3;

/// The first of the candidates with the least error. `errors` gives each candidate's, from the rows
/// that are kept and those that are held out. Each fold gets its share of every class of `y`.
pub(crate) fn best_candidate(
    y: &[usize],
    mut errors: impl FnMut(&[usize], &[usize]) -> Vec<f64>,
) -> usize {
    let by_fold = folds(y).map(|(kept, held_out)| errors(&kept, &held_out));
    let total = |candidate: usize| by_fold.iter().map(|errors| errors[candidate]).sum::<f64>();
    (0..by_fold[0].len()).min_by(|&a, &b| total(a).total_cmp(&total(b))).unwrap_or(0)
}

/// Each fold's kept and held-out rows. They are dealt in turn, the commonest class first, so that the
/// folds do not depend on which class a method calls 1.
pub(super) fn folds(y: &[usize]) -> [(Vec<usize>, Vec<usize>); FOLDS] {
    let sizes = class_sizes(y);
    let mut commonest_first: Vec<usize> = (0..sizes.len()).collect();
    sort_by_key(&mut commonest_first, |&class| Reverse(sizes[class]));
    let (mut turns, mut dealt) = (vec![0; sizes.len()], 0);
    for class in commonest_first {
        turns[class] = dealt;
        dealt += sizes[class];
    }
    let mut folds =
        [(); FOLDS].map(|()| (Vec::with_capacity(y.len()), Vec::with_capacity(y.len())));
    for (row, &class) in y.iter().enumerate() {
        for (fold, (kept, held_out)) in folds.iter_mut().enumerate() {
            if fold == turns[class] % FOLDS { held_out } else { kept }.push(row);
        }
        turns[class] += 1;
    }
    folds
}

/// Whether two classes have a row for each fold.
pub(super) fn can_be_tuned(y: &[usize]) -> bool {
    class_sizes(y).into_iter().filter(|&size| size >= FOLDS).count() >= 2
}

/// The candidate that misclassifies the fewest rows, unless the classes are too small to split.
/// `classify(x, y, test)` gives each candidate's classes for the rows of `test`.
pub(super) fn best_classifier(
    x: &Features,
    y: &[usize],
    classify: impl Fn(&Features, &[usize], &Features) -> Vec<Vec<usize>>,
) -> Option<usize> {
    let errors = |kept: &[usize], held_out: &[usize]| {
        // A class with one row is missing from one fold, so the classes are numbered afresh.
        let mut seen: Vec<usize> = kept.iter().map(|&row| y[row]).collect();
        sort(&mut seen);
        seen.dedup();
        let targets: Vec<usize> =
            kept.iter().map(|&row| seen.partition_point(|&class| class < y[row])).collect();
        let count_errors = |guesses: Vec<usize>| {
            guesses.iter().zip(held_out).filter(|&(&guess, &row)| seen[guess] != y[row]).count()
                as f64
        };
        let guesses = classify(&x.select_rows(kept), &targets, &x.select_rows(held_out));
        guesses.into_iter().map(count_errors).collect()
    };
    can_be_tuned(y).then(|| best_candidate(y, errors))
}
