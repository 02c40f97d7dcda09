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

/// Gives each problem the ridge with the fewest held-out errors. `z` is the design of `x`.
pub(super) fn tune(z: &Centred, x: &Features, problems: &mut [Problem]) {
    let (groups, ridges) = (x.groups(), ridges(x));
    let held_out = |index: usize| {
        let folds = folds(&as_classes(&problems[index / FOLDS].y), groups);
        folds.into_iter().nth(index % FOLDS).map(|(_, rows)| rows).unwrap_or_default()
    };
    let lane = |index: usize| {
        let Problem { y, width, .. } = &problems[index / FOLDS];
        can_be_tuned(&as_classes(y), groups).then(|| {
            Lane::new(index, LogLoss::new(y).without(&held_out(index)), ridges.strongest(), *width)
        })
    };
    let mut errors = vec![Vec::new(); FOLDS * problems.len()];
    minimise(
        z,
        &mut (0..errors.len()).filter_map(lane),
        TOLERANCE,
        &mut |Lane { index, objective, .. }| {
            let is_wrong =
                |&row: &usize| (objective.at.log_odds[row] > TIE) != problems[index / FOLDS].y[row];
            errors[*index].push(held_out(*index).into_iter().filter(is_wrong).count());
            ridges.candidates.get(errors[*index].len()).copied()
        },
    );
    for (problem, by_fold) in problems.iter_mut().zip(errors.chunks(FOLDS)) {
        let total = |place: usize| by_fold.iter().map(|errors| errors[place] as f64).sum();
        problem.ridge = ridges.best(&(0..by_fold[0].len()).map(total).collect::<Vec<_>>());
    }
}
