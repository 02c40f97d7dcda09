//! Platt's scaling (1999): a logistic curve that turns a model's scores into probabilities.

use super::newton::{Objective, minimise};
use crate::linalg::{sigmoid, softplus};

/// Keeps the curve defined when all scores are equal.
const RIDGE: f64 = 1e-9;

#[derive(Clone, Copy)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Platt {
    pub slope: f64,
    pub intercept: f64,
}

impl Platt {
    /// The scores should come from models that have not seen their rows. If they run against `y`, which
    /// is chance, they are ignored.
    pub fn fit(scores: &[f64], y: &[bool]) -> Self {
        let ones = y.iter().filter(|&&y| y).count() as f64;
        let zeros = y.len() as f64 - ones;
        // Aiming a little short of 0 and 1 keeps the slope finite.
        let target = |&y: &bool| if y { (ones + 1.0) / (ones + 2.0) } else { 1.0 / (zeros + 2.0) };
        let flat = [0.0, libm::log((ones + 1.0) / (zeros + 1.0))];
        let (mut weights, targets) = (flat, y.iter().map(target).collect());
        minimise(&mut LogLoss { scores, targets, probabilities: Vec::new() }, &mut weights);
        let [slope, intercept] = if weights[0] > 0.0 { weights } else { flat };
        Self { slope, intercept }
    }

    pub fn log_odds(self, score: f64) -> f64 {
        self.slope * score + self.intercept
    }
}

struct LogLoss<'a> {
    scores: &'a [f64],
    targets: Vec<f64>,
    probabilities: Vec<f64>,
}

impl Objective for LogLoss<'_> {
    fn move_to(&mut self, weights: &[f64]) -> f64 {
        let log_odds = || self.scores.iter().map(|score| weights[0] * score + weights[1]);
        self.probabilities = log_odds().map(sigmoid).collect();
        log_odds().zip(&self.targets).map(|(t, target)| softplus(t) - target * t).sum()
    }

    fn gradient(&self, _weights: &[f64]) -> Vec<f64> {
        let errors = || self.probabilities.iter().zip(&self.targets).map(|(p, target)| p - target);
        vec![errors().zip(self.scores).map(|(error, score)| error * score).sum(), errors().sum()]
    }

    fn newton_step(&self, gradient: &[f64]) -> Vec<f64> {
        let (mut a, mut b, mut d) = (RIDGE, 0.0, RIDGE);
        for (p, score) in self.probabilities.iter().zip(self.scores) {
            let variance = p * (1.0 - p);
            (a, b, d) = (a + variance * score * score, b + variance * score, d + variance);
        }
        [d * gradient[0] - b * gradient[1], a * gradient[1] - b * gradient[0]]
            .map(|entry| entry / (a * d - b * b))
            .into()
    }
}
