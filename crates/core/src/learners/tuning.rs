//! Choosing a learner's setting by stratified three-fold cross-validation (§7).

use std::cmp::Reverse;

use tiny_sort::stable::{sort, sort_by_key};

use super::class_sizes;
use crate::Features;
use crate::features::Groups;

pub(super) const FOLDS: usize = 3;

/// Each candidate's error, summed over the folds. `errors` gives them from the rows
/// that are kept and those that are held out. Each fold gets its share of every class of `y`.
pub(crate) fn held_out_errors(
    y: &[usize],
    groups: &Groups,
    mut errors: impl FnMut(&[usize], &[usize]) -> Vec<f64>,
) -> Vec<f64> {
    let by_fold = folds(y, groups).map(|(kept, held_out)| errors(&kept, &held_out));
    let total = |candidate: usize| by_fold.iter().map(|errors| errors[candidate]).sum::<f64>();
    (0..by_fold[0].len()).map(total).collect()
}

/// Each row's fold. Groups are dealt in turn, each with the rarest class that it has. The commonest class
/// goes first, so that the folds do not depend on which class a method calls 1.
fn fold_of_each_row(y: &[usize], groups: &Groups) -> Vec<usize> {
    let sizes = class_sizes(y);
    let (mut strata, mut stratum_sizes) = (y.to_vec(), vec![0; sizes.len()]);
    for (row, &class) in y.iter().enumerate() {
        let stratum = &mut strata[groups.first_row(row)];
        *stratum = if sizes[class] < sizes[*stratum] { class } else { *stratum };
    }
    groups.first_rows(y.len()).into_iter().for_each(|row| stratum_sizes[strata[row]] += 1);
    let mut commonest_first: Vec<usize> = (0..sizes.len()).collect();
    sort_by_key(&mut commonest_first, |&class| Reverse(sizes[class]));
    let (mut turns, mut dealt) = (vec![0; sizes.len()], 0);
    for class in commonest_first {
        turns[class] = dealt;
        dealt += stratum_sizes[class];
    }
    let mut folds = vec![0; y.len()];
    for (row, &stratum) in strata.iter().enumerate() {
        let first = groups.first_row(row);
        folds[row] = if first == row { turns[stratum] % FOLDS } else { folds[first] };
        turns[stratum] += usize::from(first == row);
    }
    folds
}

/// Each fold's kept and held-out rows.
pub(super) fn folds(y: &[usize], groups: &Groups) -> [(Vec<usize>, Vec<usize>); FOLDS] {
    let mut folds =
        [(); FOLDS].map(|()| (Vec::with_capacity(y.len()), Vec::with_capacity(y.len())));
    for (row, own) in fold_of_each_row(y, groups).into_iter().enumerate() {
        for (fold, (kept, held_out)) in folds.iter_mut().enumerate() {
            if fold == own { held_out } else { kept }.push(row);
        }
    }
    folds
}

/// Whether two classes have a row in each fold.
pub(super) fn can_be_tuned(y: &[usize], groups: &Groups) -> bool {
    let mut is_in_fold = vec![[false; FOLDS]; class_sizes(y).len()];
    for (&class, fold) in y.iter().zip(fold_of_each_row(y, groups)) {
        is_in_fold[class][fold] = true;
    }
    is_in_fold.into_iter().filter(|&folds| folds == [true; FOLDS]).count() >= 2
}

/// How many rows each candidate misclassifies, unless the classes are too small to split.
/// `classify(x, y, test)` gives each candidate's classes for the rows of `test`.
pub(super) fn misclassified(
    x: &Features,
    y: &[usize],
    classify: impl Fn(&Features, &[usize], &Features) -> Vec<Vec<usize>>,
) -> Option<Vec<f64>> {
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
    can_be_tuned(y, x.groups()).then(|| held_out_errors(y, x.groups(), errors))
}
