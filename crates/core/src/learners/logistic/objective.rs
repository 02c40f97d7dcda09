//! What is minimised, f(w) = Σ −ln P(yᵢ | xᵢ) + ridge · Σw², and a step of Newton's method on it:
//!
//! 1. The gradient is g = Zᵀ(p − y) + 2 · ridge · w, and the Hessian H = Zᵀ diag(p (1 − p)) Z + 2 · ridge.
//! 2. Solve H s = −g. This is the dear part, and all that the solvers beside this file differ in.
//! 3. Stop if s promises next to nothing. Else move along it, halving until f has fallen enough.

use super::log_loss::LogLoss;
use super::predictor::Predictor;
use crate::linalg::{dot, weighted_dot};

/// Far more than any problem needs; it only guarantees an end.
const MAX_HALVINGS: usize = 50;

/// Σ aⱼ bⱼ over two predictors' weights on the standardised features.
pub(super) type InnerProduct = fn(&Predictor, &Predictor) -> f64;

/// The objective at the present weights.
#[derive(Clone)]
pub(super) struct Objective {
    pub at: Predictor,
    pub log_loss: LogLoss,
    pub ridge: f64,
    inner: InnerProduct,
    /// Without the penalty.
    loss: f64,
}

impl Objective {
    /// Starts from the best constant. The loss has both classes, and may leave the last rows held out.
    pub fn new(
        mut log_loss: LogLoss,
        ridge: f64,
        inner: InnerProduct,
        [rows, weights]: [usize; 2],
    ) -> Self {
        let at = Predictor::constant(log_loss.best_constant(), weights, rows);
        Self { loss: log_loss.move_to(&at.log_odds), at, log_loss, ridge, inner }
    }

    pub fn value(&self) -> f64 {
        self.loss + self.ridge * (self.inner)(&self.at, &self.at)
    }

    /// gᵀ s
    pub fn slope(&self, s: &Predictor) -> f64 {
        dot(&self.log_loss.residuals, &s.log_odds) + 2.0 * self.ridge * (self.inner)(&self.at, s)
    }

    /// aᵀ H b
    pub fn curvature(&self, a: &Predictor, b: &Predictor) -> f64 {
        weighted_dot(&self.log_loss.variances, &a.log_odds, &b.log_odds)
            + 2.0 * self.ridge * (self.inner)(a, b)
    }

    /// Step 3. Returns the multiple of `step` that it moved by, or nothing at the minimum, which is
    /// where a step promises less than `tolerance` of the objective. That last step is still taken.
    pub fn descend(&mut self, step: &Predictor, tolerance: f64) -> Option<f64> {
        let (promised, start) = (-self.slope(step), self.value());
        if !promised.is_finite() {
            return None;
        }
        let mut length = 1.0;
        self.advance(step, length);
        if promised <= tolerance * start {
            return None;
        }

        // On separable rows the loss flattens, and Newton's step falls far short.
        let slope = self.slope(step);
        if slope < -0.1 * promised {
            let further = (-slope / self.curvature(step, step)).min(2.0);
            self.advance(step, further);
            length += further;
        }
        for _ in 0..MAX_HALVINGS {
            if self.value() <= start - 1e-4 * length * promised + 1e-12 * (1.0 + start) {
                return Some(length);
            }
            length /= 2.0;
            self.advance(step, -length);
        }
        self.advance(step, -length);
        None
    }

    fn advance(&mut self, step: &Predictor, length: f64) {
        self.at.add_scaled(length, step);
        self.loss = self.log_loss.move_to(&self.at.log_odds);
    }
}
