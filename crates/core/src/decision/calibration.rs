//! Whether probabilities come true as often as they say, and Platt's repair where they do not.

use super::Scored;
use super::scored::{Row, check_probabilities};
use crate::Error;
use crate::error::check_count;
use crate::linalg::sigmoid;

/// Cells whose log-odds are this close are fitted as one.
const BINS_PER_UNIT: f64 = 16.0;
const NEWTON_STEPS: usize = 100;
/// One over the variance of the prior. A timid model's labels need slopes that differ by several units.
const STIFFNESS: f64 = 0.1;

/// Each label's log-odds get a slope and an intercept of their own. Those of a rare label stay near the line that fits
/// all labels together.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Calibration {
    lines: Vec<[f64; 2]>,
}

/// Cells with like probabilities.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Bin {
    /// How many there are.
    pub cells: usize,
    /// Their mean probability, or 0 if there are none.
    pub expected: f64,
    /// The share of them that are true, or 0 if there are none.
    pub observed: f64,
}

impl Bin {
    fn add(&mut self, value: f64, is_true: bool) {
        self.cells += 1;
        self.expected += (value - self.expected) / self.cells as f64;
        self.observed += (f64::from(is_true) - self.observed) / self.cells as f64;
    }
}

fn log_odds(p: f64) -> f64 {
    libm::log(p / (1.0 - p)).clamp(-Calibration::SUREST, Calibration::SUREST)
}

impl Calibration {
    /// Log-odds are first cut off at plus or minus this, so that 0 and 1 can be repaired too.
    pub const SUREST: f64 = 16.0;

    /// Each label's slope and intercept.
    pub fn lines(&self) -> &[[f64; 2]] {
        &self.lines
    }

    /// One row's repaired probabilities.
    pub fn apply(&self, probabilities: &[f64]) -> Result<Vec<f64>, Error> {
        check_count("probabilities", self.lines.len(), probabilities.len())?;
        check_probabilities(probabilities)?;
        Ok(self.repaired(probabilities).collect())
    }

    pub(super) fn repaired(&self, row: &[f64]) -> impl Iterator<Item = f64> {
        row.iter()
            .zip(&self.lines)
            .map(|(&p, [slope, intercept])| sigmoid(slope * log_odds(p) + intercept))
    }

    pub(super) fn fit(rows: &[Row]) -> Self {
        let place = |log_odds: f64| ((log_odds + Self::SUREST) * BINS_PER_UNIT) as usize;
        let mut by_label =
            vec![vec![Bin::default(); place(Self::SUREST) + 1]; rows[0].scores.len()];
        for row in rows {
            for (label, bins) in by_label.iter_mut().enumerate() {
                let Some((p, is_true)) = row.cell(label) else { continue };
                let value = log_odds(p);
                bins[place(value)].add(value, is_true);
            }
        }
        by_label.iter_mut().for_each(|bins| bins.retain(|bin| bin.cells > 0));
        let pooled = fit_line(&by_label.concat(), [1.0, 0.0]);
        Self { lines: by_label.iter().map(|bins| fit_line(bins, pooled)).collect() }
    }
}

/// Logistic regression on bins of log-odds, with a normal prior around `prior`, by damped Newton steps.
fn fit_line(bins: &[Bin], prior: [f64; 2]) -> [f64; 2] {
    let cost = |[slope, intercept]: [f64; 2]| {
        let of_bin = |bin: &Bin| {
            let z = slope * bin.expected + intercept;
            bin.cells as f64 * (z.max(0.0) + libm::log1p(libm::exp(-z.abs())) - bin.observed * z)
        };
        let [a, b] = [slope - prior[0], intercept - prior[1]];
        bins.iter().map(of_bin).sum::<f64>() + STIFFNESS * (a * a + b * b) / 2.0
    };
    let mut line = prior;
    for _ in 0..NEWTON_STEPS {
        let ([mut by_slope, mut by_intercept], [mut xx, mut x1, mut ones]) = (
            [0, 1].map(|part| STIFFNESS * (line[part] - prior[part])),
            [STIFFNESS, 0.0, STIFFNESS],
        );
        for &Bin { cells, expected: x, observed } in bins {
            let p = sigmoid(line[0] * x + line[1]);
            let [residual, weight] =
                [p - observed, p * (1.0 - p)].map(|value| value * cells as f64);
            (by_slope, by_intercept) = (by_slope + residual * x, by_intercept + residual);
            (xx, x1, ones) = (xx + weight * x * x, x1 + weight * x, ones + weight);
        }
        let step = [ones * by_slope - x1 * by_intercept, xx * by_intercept - x1 * by_slope]
            .map(|value| value / (xx * ones - x1 * x1));
        let shortened =
            |halvings: u32| [0, 1].map(|part| line[part] - step[part] / f64::from(1 << halvings));
        let now = cost(line);
        match (0..30).map(shortened).find(|&next| cost(next) < now - 1e-9) {
            Some(next) => line = next,
            None => break,
        }
    }
    line
}

impl Scored {
    /// The points of a reliability diagram: all known cells, in `count` equal bins of probability.
    pub fn reliability(&self, count: u16) -> Vec<Bin> {
        let mut bins = vec![Bin::default(); count.max(1).into()];
        for (p, is_true) in self.rows().into_iter().flat_map(Row::cells) {
            let place = ((p * bins.len() as f64) as usize).min(bins.len() - 1);
            bins[place].add(p, is_true);
        }
        bins
    }
}
