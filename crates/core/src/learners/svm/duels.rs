//! An SVM for every two classes. They share one scaling, one ridge and their support vectors.

use super::dual::Dual;
use super::kernel::{Gram, SupportVectors};
use super::{ROUNDS, ROUNDS_IN_TUNING, Svm, calibrate};
use crate::Features;
use crate::learners::tuning::folds;
use crate::learners::{ClassModel, Platt, class_sizes};
use crate::linalg::pairs;
use crate::linalg::{Matrix, Single, exp_non_positive};
use crate::shape::Shaped;

/// No duel's odds count for more than e to this.
const SUREST: f64 = 30.0;
/// Enough to fit one number.
const CALIBRATION_ROWS: usize = 200;
const SHARPNESS: [f64; 2] = [0.5, 8.0];

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Duel {
    /// The margin is positive for the second.
    classes: (usize, usize),
    /// Each support vector's row and β.
    support: Vec<(usize, f64)>,
    intercept: f64,
    platt: Option<Platt>,
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Duels {
    vectors: SupportVectors,
    class_count: usize,
    duels: Vec<Duel>,
    /// The power to which the coupled probabilities are raised.
    sharpness: f64,
}

impl Duels {
    pub(super) fn fit(svm: &Svm, x: &Features, y: &[usize], has_probabilities: bool) -> Self {
        let (gram, class_count) = (Gram::new(x, svm.is_radial), class_sizes(y).len());
        let ridge = svm.choose_ridge(&gram, y, |ridge| {
            let errors = |(kept, held_out): &(Vec<usize>, Vec<usize>)| {
                let (duels, are_solved) = fit_duels(&gram, y, kept, ridge, ROUNDS_IN_TUNING, false);
                let guesses = scores(&duels, class_count, &gram.values.select_rows(held_out));
                let outcomes = guesses.largest_by_row().into_iter().zip(held_out);
                are_solved.then(|| outcomes.filter(|&(guess, &row)| guess != y[row]).count())
            };
            folds(y, &gram.groups).iter().map(errors).sum()
        });
        let rows: Vec<usize> = (0..y.len()).collect();
        let (duels, _) = fit_duels(&gram, y, &rows, ridge, ROUNDS, has_probabilities);
        let is_coupled = has_probabilities && class_count > 2;
        let sharpness = if is_coupled { fit_sharpness(&gram, y, ridge) } else { 1.0 };
        Self { vectors: gram.support_vectors(&rows), class_count, duels, sharpness }
    }
}

/// Platt's scaling never lets a duel with a small class be sure, and dozens of such doubts add up to a
/// distribution that is far too flat. This is the power that makes held-out rows likeliest.
fn fit_sharpness(gram: &Gram, y: &[usize], ridge: f64) -> f64 {
    let class_count = class_sizes(y).len();
    // For each row, every known class's score less that of the true one.
    let mut gaps: Vec<Vec<f64>> = Vec::new();
    for (kept, held_out) in folds(y, &gram.groups) {
        if gaps.len() >= CALIBRATION_ROWS {
            break;
        }
        let mut is_known = vec![false; class_count];
        kept.iter().for_each(|&row| is_known[y[row]] = true);
        let (duels, _) = fit_duels(gram, y, &kept, ridge, ROUNDS, true);
        let scores = scores(&duels, class_count, &gram.values.select_rows(&held_out));
        for (place, &row) in held_out.iter().enumerate().filter(|&(_, &row)| is_known[y[row]]) {
            let known = (0..class_count).filter(|&class| is_known[class]);
            gaps.push(
                known
                    .map(|class| scores.column(class)[place] - scores.column(y[row])[place])
                    .collect(),
            );
        }
    }
    // The log loss is convex in the power, and this is its derivative.
    let slope = |power: f64| -> f64 {
        let mean_gap = |gaps: &Vec<f64>| {
            let top = gaps.iter().copied().fold(0.0, f64::max);
            let weights = || gaps.iter().map(|gap| exp_non_positive(power * (gap - top)));
            weights().zip(gaps).map(|(weight, gap)| weight * gap).sum::<f64>()
                / weights().sum::<f64>()
        };
        gaps.iter().map(mean_gap).sum()
    };
    if slope(1.0) == 0.0 {
        return 1.0;
    }
    let halved = |[low, high]: [f64; 2], _| {
        let middle = (low + high) / 2.0;
        if slope(middle) > 0.0 { [low, middle] } else { [middle, high] }
    };
    (0..12).fold(SHARPNESS, halved)[0]
}

/// Between the classes that `rows` have, and whether all were solved to the end.
fn fit_duels(
    gram: &Gram,
    y: &[usize],
    rows: &[usize],
    ridge: f64,
    rounds: usize,
    has_probabilities: bool,
) -> (Vec<Duel>, bool) {
    let mut members = vec![Vec::new(); class_sizes(y).len()];
    rows.iter().for_each(|&row| members[y[row]].push(row));
    let meetings = pairs(members.len())
        .filter(|&(first, second)| !members[first].is_empty() && !members[second].is_empty());
    let mut are_solved = true;
    let duel = |(first, second): (usize, usize)| {
        let rows = [&members[first][..], &members[second]].concat();
        let is_second: Vec<bool> = rows.iter().map(|&row| y[row] == second).collect();
        let kernel =
            Single::from_fn(rows.len(), rows.len(), |i, j| gram.values.row(rows[i])[rows[j]]);
        let mut dual = Dual::new(&kernel, &is_second);
        are_solved &= dual.solve(ridge, rounds, |_| true);
        Duel {
            classes: (first, second),
            support: dual.support().into_iter().map(|(place, beta)| (rows[place], beta)).collect(),
            intercept: dual.intercept(),
            platt: has_probabilities
                .then(|| calibrate(&kernel, &is_second, &gram.groups.select(&rows), ridge, &dual)),
        }
    };
    (meetings.map(duel).collect(), are_solved)
}

/// Without probabilities, each class's wins. With them, 1/pᵢ = 1 + Σⱼ pⱼ/pᵢ, where each duel gives one
/// of the ratios (Price, Knerr, Personnaz and Dreyfus, 1995).
fn scores(duels: &[Duel], class_count: usize, kernel: &Single) -> Matrix {
    let (by_vector, mut sums) =
        (kernel.transposed(), Matrix::zeros(kernel.row_count(), class_count));
    let mut margins = vec![0.0; kernel.row_count()];
    for Duel { classes, support, intercept, platt } in duels {
        margins.fill(*intercept);
        for &(vector, beta) in support {
            let terms = margins.iter_mut().zip(by_vector.row(vector));
            terms.for_each(|(margin, &kernel)| *margin += beta * f64::from(kernel));
        }
        let (firsts, seconds) = sums.two_columns_mut(classes.0, classes.1);
        let cells = firsts.iter_mut().zip(seconds).zip(&margins);
        let Some(platt) = platt else {
            cells.for_each(|((first, second), &margin)| {
                *if margin > 0.0 { second } else { first } += 1.0
            });
            continue;
        };
        for ((first, second), &margin) in cells {
            let log_odds = platt.log_odds(margin).clamp(-SUREST, SUREST);
            let small = exp_non_positive(-log_odds.abs());
            let odds = if log_odds > 0.0 { 1.0 / small } else { small };
            (*first, *second) = (*first + odds, *second + 1.0 / odds);
        }
    }
    let has_probabilities = duels.iter().any(|duel| duel.platt.is_some());
    if has_probabilities { sums.map(|_, _, ratios| -libm::log1p(ratios)) } else { sums }
}

impl ClassModel for Duels {
    fn scores(&self, x: &Features) -> Matrix {
        scores(&self.duels, self.class_count, &self.vectors.kernel_at(x))
            .map(|_, _, score| self.sharpness * score)
    }
}

impl Shaped for Duels {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let vectors = self.vectors.outputs(inputs)?;
        let fits = |Duel { classes: (first, second), support, .. }: &Duel| {
            first < second
                && *second < self.class_count
                && support.iter().all(|&(vector, _)| vector < vectors)
        };
        self.duels.iter().all(fits).then_some(self.class_count)
    }
}
