//! The two steps that §4.3 proposes: binary relevance gives the marginals, and one Gaussian copula
//! joins them. Label i is relevant if Zᵢ ≤ Φ⁻¹(pᵢ(x)), where the Zᵢ are correlated standard normals.

use std::sync::OnceLock;

use super::binary_relevance::{self, BinaryRelevance};
use super::{Classifier, Fitted, Predictions, Training, pairs};
use crate::error::check_labels;
use crate::joint::{GaussianCopula, Joint};
use crate::linalg::{Matrix, NormalPair, normal_quantile};
use crate::loss::Statistic;
use crate::shape::Shaped;
use crate::{Dataset, Features, Loss};

/// The table at one input lists every label set.
const MAX_LABELS: usize = 14;
const MAX_CORRELATION: f64 = 0.995;
/// Keeps quantiles and logarithms finite.
const LEAST_PROBABILITY: f64 = 1e-9;
/// Too weak to move an estimate, but it gives 0 to a pair that the data say nothing about.
const PULL_TO_ZERO: f64 = 0.01;

pub(super) fn fit(training: Training) -> Fitted<CopulaModel> {
    let Training { data, options, .. } = training;
    check_labels(data.label_count(), MAX_LABELS)?;
    let marginals = binary_relevance::fit(training)?;
    let correlations = correlations(data, &marginals.label_scores(data.x()));
    Ok(CopulaModel {
        marginals,
        correlations,
        seed: options.seed,
        copula: OnceLock::new(),
        target: options.target,
    })
}

/// Each pair's correlation maximises the likelihood of that pair alone.
fn correlations(data: &Dataset, marginals: &Matrix) -> Matrix {
    // The probability of the value that was seen, and that value as ±1.
    let sign = |row: usize, label| if data.labels()[row].contains(label) { 1.0 } else { -1.0 };
    let seen = marginals.map(|row, label, p| {
        (0.5 + sign(row, label) * (p - 0.5)).clamp(LEAST_PROBABILITY, 1.0 - LEAST_PROBABILITY)
    });
    let thresholds = seen.map(|row, label, p| sign(row, label) * normal_quantile(p));

    let m = data.label_count();
    let mut correlations = Matrix::from_fn(m, m, |i, j| f64::from(i == j));
    for (i, j) in pairs(m) {
        let log_likelihood = |correlation: f64| {
            let pair = NormalPair::new(correlation);
            let of_row = |row| {
                let excess = pair.excess(thresholds.get(row, i), thresholds.get(row, j));
                let both =
                    seen.get(row, i) * seen.get(row, j) + sign(row, i) * sign(row, j) * excess;
                libm::log(both.max(LEAST_PROBABILITY))
            };
            (0..seen.row_count()).map(of_row).sum::<f64>()
                - PULL_TO_ZERO * correlation * correlation
        };
        let best = peak_of(log_likelihood, -MAX_CORRELATION, MAX_CORRELATION);
        (correlations.column_mut(i)[j], correlations.column_mut(j)[i]) = (best, best);
    }
    correlations
}

/// Golden-section search, to four decimals.
fn peak_of(value: impl Fn(f64) -> f64, mut near: f64, mut far: f64) -> f64 {
    let step = (3.0 - 5.0_f64.sqrt()) / 2.0;
    let mut best = near + step * (far - near);
    let mut highest = value(best);
    while (far - near).abs() > 1e-4 {
        let trial = best + step * (far - best);
        match value(trial) {
            higher if higher > highest => (near, best, highest) = (best, trial, higher),
            _ => (near, far) = (trial, near),
        }
    }
    best
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct CopulaModel {
    marginals: BinaryRelevance,
    correlations: Matrix,
    seed: u64,
    /// Its tables are large, and follow from those two.
    #[cfg_attr(feature = "serde", serde(skip))]
    copula: OnceLock<GaussianCopula>,
    target: Loss,
}

impl CopulaModel {
    fn copula(&self) -> &GaussianCopula {
        self.copula.get_or_init(|| GaussianCopula::new(&self.correlations, self.seed))
    }
}

impl Classifier for CopulaModel {
    fn label_scores(&self, x: &Features) -> Matrix {
        self.marginals.label_scores(x)
    }

    fn predict(&self, x: &Features) -> Predictions {
        if self.target.statistic() == Statistic::Marginals {
            return self.marginals.predict(x);
        }
        let marginals = self.label_scores(x);
        let decode = |row| {
            let joint = self.copula().joining(marginals.row(row).collect());
            if self.target.statistic() == Statistic::JointMode {
                joint.mode()
            } else {
                self.target.decode(&joint.outcomes().sets).0
            }
        };
        Predictions {
            sets: (0..x.row_count()).map(decode).collect(),
            exact: self.copula().is_exact(),
        }
    }

    fn joint_at(&self, row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        Some(Box::new(
            self.copula().joining(self.label_scores(&Features::from_row(row)).row(0).collect()),
        ))
    }
}

impl Shaped for CopulaModel {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let labels = self
            .marginals
            .outputs(inputs)
            .filter(|&labels| labels <= MAX_LABELS && self.correlations.is_of(labels, labels))?;
        self.correlations.columns().flatten().all(|value| value.abs() <= 1.0).then_some(labels)
    }
}
