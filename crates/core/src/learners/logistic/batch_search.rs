//! Cross-validation of the ridge for many labels on words. Those keep their scale, so all folds can share one
//! design: each label's fold is a lane that ignores its held-out rows, and goes from the strongest ridge to the weakest.

use super::batch::{Lane, Problem, minimise};
use super::log_loss::LogLoss;
use super::ridge_search::TIE;
use super::ridges;
use crate::Features;
use crate::learners::as_classes;
use crate::learners::tuning::{FOLDS, can_be_tuned, folds};
use crate::linalg::Centred;

/// Only the signs of the log-odds count.
const TOLERANCE: f64 = 1e-7;
/// Among the errors of many labels, a few signs do not.
const POOLED_TOLERANCE: f64 = 1e-3;

/// Above so many products of a value and a label, all labels share one ridge. So many errors need only one fold.
const MOST_TUNED_APART: usize = 20_000_000;
/// Such a ridge is the automatic one, or its neighbour on either side.
const NEIGHBOURS: [f64; 3] = [10.0, 1.0, 0.1];

/// Gives each problem the ridge with the fewest held-out errors. `z` is the design of `x`.
pub(super) fn tune(z: &Centred, x: &Features, problems: &mut [Problem]) {
    let ridges = ridges(x);
    // The paper's protocol gives words no common scale, and then the automatic ridge is no good centre.
    if x.common_scale().is_none()
        || x.stored_count().saturating_mul(problems.len()) <= MOST_TUNED_APART
    {
        let errors = held_out_errors(z, x, problems, &ridges.candidates, (FOLDS, TOLERANCE));
        return problems
            .iter_mut()
            .zip(errors)
            .for_each(|(problem, errors)| problem.ridge = ridges.best(&errors));
    }
    let candidates = NEIGHBOURS.map(|factor| factor * ridges.automatic);
    let errors = held_out_errors(z, x, problems, &candidates, (1, POOLED_TOLERANCE));
    let total =
        |&place: &usize| errors.iter().filter_map(|own| own.get(place)).sum::<f64>() as usize;
    let best = [1, 0, 2].into_iter().min_by_key(total).unwrap_or(1);
    problems.iter_mut().for_each(|problem| problem.ridge = candidates[best]);
}

/// For each problem, its errors at each candidate on its first so many folds. One that is too small to be tuned has none.
fn held_out_errors(
    z: &Centred,
    x: &Features,
    problems: &[Problem],
    candidates: &[f64],
    (fold_count, tolerance): (usize, f64),
) -> Vec<Vec<f64>> {
    let groups = x.groups();
    let held_out = |index: usize| {
        let folds = folds(&as_classes(&problems[index / fold_count].y), groups);
        folds.into_iter().nth(index % fold_count).map(|(_, rows)| rows).unwrap_or_default()
    };
    let lane = |index: usize| {
        let Problem { y, is_balanced, width, .. } = &problems[index / fold_count];
        can_be_tuned(&as_classes(y), groups).then(|| {
            Lane::new(
                index,
                LogLoss::new(y).balanced_if(*is_balanced).without(&held_out(index)),
                candidates[0],
                *width,
            )
        })
    };
    let mut errors = vec![Vec::new(); fold_count * problems.len()];
    minimise(
        z,
        &mut (0..errors.len()).filter_map(lane),
        tolerance,
        &mut |Lane { index, objective, .. }| {
            let is_wrong = |&row: &usize| {
                (objective.at.log_odds[row] > TIE) != problems[index / fold_count].y[row]
            };
            errors[*index].push(held_out(*index).into_iter().filter(is_wrong).count());
            candidates.get(errors[*index].len()).copied()
        },
    );
    let summed = |by_fold: &[Vec<usize>]| {
        (0..by_fold[0].len())
            .map(|place| by_fold.iter().map(|errors| errors[place] as f64).sum())
            .collect()
    };
    errors.chunks(fold_count).map(summed).collect()
}
