//! The loss that trains the log-linear score:
//!
//! Σ over rows of ln Σ_y exp(s(x, y) + margin(truth, y) − s(x, truth)), plus ridge · (Σw² + Σv²)
//!
//! With no margin it is the random field's log loss. The sums run over every label set.

use super::log_linear::Score;
use crate::learners::newton::Objective;
use crate::learners::{Hessian, penalty};
use crate::linalg::{Matrix, add_scaled, conjugate_gradient, dot, exp_non_positive};
use crate::{LabelSet, Loss};

/// Wider blocks of the preconditioner cost more than the iterations that they save.
const WIDEST_BLOCK: usize = 128;
const LEAST_VARIANCE: f64 = 1e-12;

pub(super) struct SetLoss<'a> {
    score: &'a Score,
    ridge: f64,
    /// A loss, and the factor that makes a margin of it.
    margin: Option<(Loss, f64)>,
    /// Row after row, each set's share of the sum. Only the Hessian uses them, so they may be coarse.
    shares: Vec<f32>,
    /// The shares, less 1 at the truth.
    residuals: Moments,
}

/// A table for each row, summed as the weights see them.
struct Moments {
    /// For each row and label, the sum over the sets that have the label.
    by_label: Matrix,
    /// The sum over all rows.
    by_set: Vec<f64>,
}

impl Moments {
    fn new(score: &Score) -> Self {
        Self {
            by_label: Matrix::zeros(score.truths.len(), score.means.len()),
            by_set: vec![0.0; score.sets.len()],
        }
    }

    /// Uses up `table`, folding it in half for each label.
    fn add(&mut self, row: usize, table: &mut [f64]) {
        add_scaled(&mut self.by_set, 1.0, table);
        for bit in (0..self.by_label.column_count()).rev() {
            let (without, with) = table[..2 << bit].split_at_mut(1 << bit);
            self.by_label.column_mut(bit)[row] = with.iter().sum();
            add_scaled(without, 1.0, with);
        }
    }
}

impl<'a> SetLoss<'a> {
    pub fn new(score: &'a Score, ridge: f64, margin: Option<(Loss, f64)>) -> Self {
        let shares = vec![0.0; score.truths.len() * score.sets.len()];
        Self { score, ridge, margin, shares, residuals: Moments::new(score) }
    }

    /// Hands `visit` each row's table of scores under `weights`.
    fn for_each_row(score: &Score, weights: &[f64], mut visit: impl FnMut(usize, &mut [f64])) {
        let (by_label, by_pair) = score.split(weights);
        let mut values = Matrix::zeros(score.truths.len(), score.means.len());
        for (label, weights) in by_label.enumerate() {
            score.design.z.multiply(weights, values.column_mut(label));
        }
        let (pair_table, mut table) = (score.pair_table(by_pair), vec![0.0; score.sets.len()]);
        for row in 0..values.row_count() {
            table[0] = 0.0;
            for (bit, value) in values.row(row).enumerate() {
                let (without, with) = table[..2 << bit].split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without + value);
            }
            add_scaled(&mut table, 1.0, &pair_table);
            visit(row, &mut table);
        }
    }

    /// The form of both gradient and Hessian product.
    fn back_project(&self, moments: &Moments, weights: &[f64]) -> Vec<f64> {
        let (score, mut result) = (self.score, Vec::with_capacity(weights.len()));
        let (by_label, by_pair) = score.split(weights);
        for (weights, by_row) in by_label.zip(moments.by_label.columns()) {
            let mut part = vec![0.0; weights.len()];
            score.design.back_project(by_row, self.ridge, weights, &mut part);
            result.extend(part);
        }
        for (&pair, weight) in score.pairs.iter().zip(by_pair) {
            let sum: f64 = score.pair_feature(pair).zip(&moments.by_set).map(|(a, b)| a * b).sum();
            result.push(sum + 2.0 * self.ridge * weight);
        }
        result
    }

    /// Moving the scores by u moves a set's share p by p (u − Σ p u).
    fn hessian_product(&self, v: &[f64]) -> Vec<f64> {
        let (mut moves, mut shares) = (Moments::new(self.score), vec![0.0; self.score.sets.len()]);
        Self::for_each_row(self.score, v, |row, table| {
            let coarse = &self.shares[row * table.len()..];
            shares.iter_mut().zip(coarse).for_each(|(share, &coarse)| *share = f64::from(coarse));
            // Measured from the truth, which keeps rounding in its large share harmless.
            let own = table[self.score.truths[row]];
            table.iter_mut().for_each(|u| *u -= own);
            let mean = dot(&shares, table);
            table.iter_mut().zip(&shares).for_each(|(u, p)| *u = p * (*u - mean));
            moves.add(row, table);
        });
        self.back_project(&moves, v)
    }

    /// The Hessian's blocks and diagonal as they would be with independent labels.
    fn preconditioner(&self) -> (Vec<Hessian>, Vec<f64>) {
        let Score { design, truths, means, pairs, .. } = self.score;
        let marginals = (self.residuals.by_label)
            .map(|row, bit, residual| residual + (truths[row] >> bit & 1) as f64);
        let variances = marginals.map(|_, _, p| (p * (1.0 - p)).max(LEAST_VARIANCE));
        let offsets = marginals.map(|_, bit, p| (p - means[bit]) * (p - means[bit]));
        let of_pair = |&(i, j): &(usize, usize)| {
            let product = |a: &Matrix, b: &Matrix| dot(a.column(i), b.column(j));
            product(&variances, &variances)
                + product(&variances, &offsets)
                + product(&offsets, &variances)
                + 2.0 * self.ridge
        };
        let blocks = variances
            .columns()
            .map(|variances| design.hessian(variances, self.ridge, WIDEST_BLOCK));
        (blocks.collect(), pairs.iter().map(of_pair).collect())
    }
}

impl Objective for SetLoss<'_> {
    fn move_to(&mut self, weights: &[f64]) -> f64 {
        let (score, mut loss) = (self.score, 0.0);
        self.residuals = Moments::new(score);
        let sizes: Vec<usize> = score.sets.iter().map(LabelSet::size).collect();
        Self::for_each_row(score, weights, |row, table| {
            let truth = score.truths[row];
            if let Some((cost, factor)) = self.margin {
                let label_count = score.sets[0].label_count();
                for (index, (cell, size)) in table.iter_mut().zip(&sizes).enumerate() {
                    let wrong = (index ^ truth).count_ones() as usize;
                    *cell += factor * cost.of_counts(wrong, size + sizes[truth], label_count);
                }
            }
            let (own, largest) =
                (table[truth], table.iter().fold(table[0], |a, &b| if b > a { b } else { a }));
            table.iter_mut().for_each(|cell| *cell = exp_non_positive(*cell - largest));
            let own_term = std::mem::take(&mut table[truth]);
            let others: f64 = table.iter().sum();
            loss += largest - own + libm::log(own_term + others);

            table[truth] = own_term;
            let scale = 1.0 / (own_term + others);
            for (cell, share) in table.iter_mut().zip(&mut self.shares[row * sizes.len()..]) {
                *cell *= scale;
                *share = *cell as f32;
            }
            table[truth] = -others * scale;
            self.residuals.add(row, table);
        });
        let (by_label, by_pair) = score.split(weights);
        loss + by_label.map(|weights| penalty(self.ridge, weights)).sum::<f64>()
            + self.ridge * dot(by_pair, by_pair)
    }

    fn gradient(&self, weights: &[f64]) -> Vec<f64> {
        self.back_project(&self.residuals, weights)
    }

    fn newton_step(&self, gradient: &[f64]) -> Vec<f64> {
        let (blocks, diagonal) = self.preconditioner();
        let precondition = |v: &mut [f64]| {
            let (by_label, by_pair) = v.split_at_mut(gradient.len() - diagonal.len());
            blocks
                .iter()
                .zip(by_label.chunks_mut(self.score.design.width()))
                .for_each(|(block, v)| block.solve(v));
            by_pair.iter_mut().zip(&diagonal).for_each(|(v, entry)| *v /= entry);
        };
        conjugate_gradient(|v| self.hessian_product(v), precondition, gradient)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Purpose, Random};
    use crate::synthetic::{Domain, Noise, Shape, World};

    #[test]
    fn gradient_and_hessian_match_finite_differences() {
        let noise = Noise::new(4, 0.2, -0.5).unwrap();
        let data =
            World::new(70.0, Shape::Linear, Domain::Disk, noise).unwrap().sample(30, 1).unwrap();
        let score = Score::new(&data, true);
        let mut random = Random::new(1, Purpose::Sample, 0);
        let mut draw =
            || score.starting_weights().iter().map(|_| random.normal()).collect::<Vec<_>>();
        for margin in
            [None, Some((Loss::Hamming, 4.0)), Some((Loss::Subset, 2.0)), Some((Loss::F1, 3.0))]
        {
            let (weights, direction, step) = (draw(), draw(), 1e-5);
            let mut loss = SetLoss::new(&score, 0.7, margin);
            let mut moved_by = |length: f64, direction: &[f64]| {
                let mut moved = weights.clone();
                add_scaled(&mut moved, length, direction);
                (loss.move_to(&moved), loss.gradient(&moved))
            };
            let gradient = moved_by(0.0, &direction).1;
            for (index, slope) in gradient.iter().enumerate() {
                let unit: Vec<f64> =
                    (0..weights.len()).map(|other| f64::from(other == index)).collect();
                let difference =
                    (moved_by(step, &unit).0 - moved_by(-step, &unit).0) / (2.0 * step);
                assert!((slope - difference).abs() < 1e-6, "{slope} against {difference}");
            }
            let [ahead, behind, _] =
                [step, -step, 0.0].map(|length| moved_by(length, &direction).1);
            for (index, product) in loss.hessian_product(&direction).into_iter().enumerate() {
                assert!((product - (ahead[index] - behind[index]) / (2.0 * step)).abs() < 1e-4);
            }
        }
    }
}
