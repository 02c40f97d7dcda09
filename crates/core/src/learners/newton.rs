//! Newton's method with a backtracking line search, for smooth convex losses.

use crate::linalg::{add_scaled, dot};

pub(crate) trait Objective {
    /// The loss at `weights`. The other methods then refer to this point.
    fn move_to(&mut self, weights: &[f64]) -> f64;

    fn gradient(&self, weights: &[f64]) -> Vec<f64>;

    /// H⁻¹ `gradient`, exactly or nearly.
    fn newton_step(&self, gradient: &[f64]) -> Vec<f64>;
}

/// Stop when a step promises less than this share of the loss. That last step is still taken.
const TOLERANCE: f64 = 1e-11;
/// Far more than any problem needs; they only guarantee an end.
const MAX_STEPS: usize = 200;
const MAX_HALVINGS: usize = 50;

pub(crate) fn minimise(objective: &mut impl Objective, weights: &mut [f64]) {
    let mut loss = objective.move_to(weights);
    let mut trial = weights.to_vec();
    for _ in 0..MAX_STEPS {
        let gradient = objective.gradient(weights);
        let step = objective.newton_step(&gradient);
        let promised = dot(&gradient, &step);
        if !promised.is_finite() {
            return;
        }
        if promised <= TOLERANCE * loss {
            add_scaled(weights, -1.0, &step);
            return;
        }

        let rounding = 1e-12 * (1.0 + loss);
        let mut lengths =
            std::iter::successors(Some(1.0), |length| Some(length / 2.0)).take(MAX_HALVINGS);
        let accepted = lengths.find_map(|length| {
            trial.copy_from_slice(weights);
            add_scaled(&mut trial, -length, &step);
            let trial_loss = objective.move_to(&trial);
            (trial_loss <= loss - 1e-4 * length * promised + rounding).then_some(trial_loss)
        });
        let Some(lower_loss) = accepted else { return };
        weights.copy_from_slice(&trial);
        loss = lower_loss;
    }
}
