//! Log-linear label ranking (§6.4; Dekel, Manning and Singer, 2004). A row prefers each of its relevant labels
//! to each irrelevant one. Those preferences are put into bundles, and a bundle costs
//!
//! ln(1 + Σ over its preferences of exp(lower label's score − higher label's score)).
//!
//! It minimises each row's mean cost, summed, plus ridge · Σw². The cut-off is learned as Rank-SVM's is.

use super::parameter::Parameter;
use super::rank_svm::{self, CutRanking};
use super::ridge::fit_with_ridge;
use super::{Fitted, Training};
use crate::learners::newton::{Objective, minimise};
use crate::learners::{Design, UnitRidge, penalty};
use crate::linalg::{Matrix, conjugate_gradient, exp_non_positive, sigmoid, softplus};
use crate::{Dataset, Loss};

/// Adding a number to all intercepts changes no ranking, and a label that is never relevant would sink for ever.
const INTERCEPT_RIDGE: f64 = 1e-6;
const WIDEST_BLOCK: usize = 128;

pub(super) fn fit(training: Training) -> Fitted<CutRanking> {
    rank_svm::check(training)?;
    let bundling = BUNDLES.text(training.options);
    fit_with_ridge(training, Loss::Hamming, UnitRidge::LOG_LOSS, |data, ridge| {
        let design = Design::new(data.x());
        let mut weights = vec![0.0; data.label_count() * design.width()];
        minimise(&mut RankingLoss::new(data, &design, ridge, &bundling), &mut weights);
        CutRanking::new(
            weights.chunks(design.width()).map(|label| design.linear(label)).collect(),
            data,
        )
    })
}

/// Every one of some relevant labels is preferred to every one of some irrelevant ones. The sum over the
/// preferences is then a product of two sums, so the cost is softplus(u) with u = ln Σ exp(−high) + ln Σ exp(low).
struct Bundle {
    row: usize,
    /// One over the row's number of bundles.
    weight: f64,
    /// Each label with u's slope in its score, the relevant ones first.
    slopes: Vec<(usize, f64)>,
    relevant_count: usize,
    /// The cost's slope in u.
    pull: f64,
}

impl Bundle {
    /// The cost at these scores, which have a column for each label.
    fn move_to(&mut self, scores: &Matrix) -> f64 {
        let (high, low) = self.slopes.split_at_mut(self.relevant_count);
        let log_sum = |(side, sign): (&mut [(usize, f64)], f64)| {
            side.iter_mut().for_each(|(label, value)| *value = sign * scores.get(self.row, *label));
            let largest = side.iter().map(|&(_, value)| value).fold(f64::NEG_INFINITY, f64::max);
            side.iter_mut().for_each(|(_, value)| *value = exp_non_positive(*value - largest));
            let sum: f64 = side.iter().map(|&(_, term)| term).sum();
            side.iter_mut().for_each(|(_, value)| *value *= sign / sum);
            largest + libm::log(sum)
        };
        let u: f64 = [(high, -1.0), (low, 1.0)].map(log_sum).iter().sum();
        self.pull = sigmoid(u);
        self.weight * softplus(u)
    }

    /// Adds to `out` how the cost's slopes change when the scores move by `moves`.
    fn add_curvature(&self, moves: &Matrix, out: &mut Matrix) {
        let (high, low) = self.slopes.split_at(self.relevant_count);
        let along = |side: &[(usize, f64)]| {
            side.iter().map(|&(label, slope)| slope * moves.get(self.row, label)).sum::<f64>()
        };
        let (of_high, of_low) = (along(high), along(low));
        let shared = (1.0 - self.pull) * (of_high + of_low);
        for (side, sign, own) in [(high, -1.0, of_high), (low, 1.0, of_low)] {
            for &(label, slope) in side {
                let change = shared + sign * moves.get(self.row, label) - own;
                out.column_mut(label)[self.row] += self.weight * self.pull * slope * change;
            }
        }
    }
}

struct RankingLoss<'a> {
    design: &'a Design,
    ridge: f64,
    bundles: Vec<Bundle>,
    /// A row for each training row, and a column for each label.
    zeros: Matrix,
}

impl<'a> RankingLoss<'a> {
    fn new(data: &Dataset, design: &'a Design, ridge: f64, bundling: &str) -> Self {
        let mut bundles = Vec::new();
        for (row, set) in data.labels().iter().enumerate() {
            let labels = (0..set.label_count()).map(|label| (label, 0.0));
            let (high, low): (Vec<_>, Vec<_>) = labels.partition(|&(label, _)| set.contains(label));
            let highs = high.chunks(if bundling == "row" { usize::MAX } else { 1 });
            let lows = low.chunks(if bundling == "pair" { 1 } else { usize::MAX });
            let weight = 1.0 / (highs.len() * lows.len()) as f64;
            for (high, low) in highs.flat_map(|high| lows.clone().map(move |low| (high, low))) {
                let slopes = [high, low].concat();
                bundles.push(Bundle { row, weight, slopes, relevant_count: high.len(), pull: 0.0 });
            }
        }
        Self {
            design,
            ridge,
            bundles,
            zeros: Matrix::zeros(data.labels().len(), data.label_count()),
        }
    }

    fn scores(&self, weights: &[f64]) -> Matrix {
        let mut scores = self.zeros.clone();
        for (label, weights) in weights.chunks(self.design.width()).enumerate() {
            self.design.z.multiply(weights, scores.column_mut(label));
        }
        scores
    }

    /// The form of both gradient and Hessian product.
    fn back_project(&self, by_row: &Matrix, weights: &[f64]) -> Vec<f64> {
        let (mut result, width) = (vec![0.0; weights.len()], self.design.width());
        for ((part, weights), by_row) in
            result.chunks_mut(width).zip(weights.chunks(width)).zip(by_row.columns())
        {
            self.design.back_project(by_row, self.ridge, weights, part);
            part[0] += 2.0 * INTERCEPT_RIDGE * weights[0];
        }
        result
    }

    /// For each row and label, the sum over the bundles of a function of the cost's slope in the score.
    fn sum_over_bundles(&self, term: impl Fn(f64) -> f64) -> Matrix {
        let mut sums = self.zeros.clone();
        for Bundle { row, weight, slopes, pull, .. } in &self.bundles {
            slopes.iter().for_each(|&(label, slope)| {
                sums.column_mut(label)[*row] += weight * term(pull * slope)
            });
        }
        sums
    }
}

impl Objective for RankingLoss<'_> {
    fn move_to(&mut self, weights: &[f64]) -> f64 {
        let scores = self.scores(weights);
        let of_label = |weights: &[f64]| {
            penalty(self.ridge, weights) + INTERCEPT_RIDGE * weights[0] * weights[0]
        };
        let penalties: f64 = weights.chunks(self.design.width()).map(of_label).sum();
        penalties + self.bundles.iter_mut().map(|bundle| bundle.move_to(&scores)).sum::<f64>()
    }

    fn gradient(&self, weights: &[f64]) -> Vec<f64> {
        self.back_project(&self.sum_over_bundles(|slope| slope), weights)
    }

    fn newton_step(&self, gradient: &[f64]) -> Vec<f64> {
        let least = 2.0 * INTERCEPT_RIDGE / self.zeros.row_count() as f64;
        let variances = self
            .sum_over_bundles(|slope| slope.abs() * (1.0 - slope.abs()))
            .map(|_, _, sum| sum + least);
        let blocks: Vec<_> = variances
            .columns()
            .map(|variances| self.design.hessian(variances, self.ridge, WIDEST_BLOCK))
            .collect();
        let precondition = |v: &mut [f64]| {
            blocks
                .iter()
                .zip(v.chunks_mut(self.design.width()))
                .for_each(|(block, v)| block.solve(v));
        };
        let product = |v: &[f64]| {
            let (moves, mut changes) = (self.scores(v), self.zeros.clone());
            self.bundles.iter().for_each(|bundle| bundle.add_curvature(&moves, &mut changes));
            self.back_project(&changes, v)
        };
        conjugate_gradient(product, precondition, gradient)
    }
}

pub(super) const BUNDLES: Parameter = Parameter::new("bundles", "label", "unit of a mistake", "")
    .one_of(&[("pair", "a pair"), ("label", "a label"), ("row", "a row")]);
