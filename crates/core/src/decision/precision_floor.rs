//! Thresholds whose precision on new rows is above a level, with a stated confidence.
//!
//! Given the score at some depth, the rows above it are a random sample of all rows with such scores, so their hits are
//! binomial and an exact test applies. Several depths are tried. They are fixed before any label is seen, and share the
//! risk out among them (Bonferroni), so the deepest that passes keeps the promise too.

use super::scored::{Cell, Row};
use crate::Error;
use crate::error::check_range;

/// Each depth is this much deeper than the one before.
const GROWTH: f64 = 1.25;

/// What is promised of each label.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Promise {
    precision: f64,
    confidence: f64,
}

impl Promise {
    /// A label's precision on new rows is at least `precision`, but for a chance of 1 − `confidence`.
    pub fn new(precision: f64, confidence: f64) -> Result<Self, Error> {
        check_range("the precision", precision, 0.01, 0.999)?;
        check_range("the confidence", confidence, 0.5, 0.9999)?;
        Ok(Self { precision, confidence })
    }

    /// A label with fewer true rows gets no promise, however good its scores are.
    pub fn fewest_rows(self) -> usize {
        (libm::log(self.risk_at(0)) / libm::log(self.precision)).ceil() as usize
    }

    /// These sum to the whole risk. The first steps get the most, since they have the fewest rows.
    fn risk_at(self, step: usize) -> f64 {
        (1.0 - self.confidence) / ((step + 1) * (step + 2)) as f64
    }

    /// The chance of so many hits or more, if the precision were only just the promised one.
    fn p_value(self, hits: usize, rows: usize) -> f64 {
        let log_factorial = |count: usize| libm::lgamma(count as f64 + 1.0);
        let [of_hit, of_miss] = [self.precision, 1.0 - self.precision].map(libm::log);
        let chance = |hits: usize| {
            let ways = log_factorial(rows) - log_factorial(hits) - log_factorial(rows - hits);
            libm::exp(ways + hits as f64 * of_hit + (rows - hits) as f64 * of_miss)
        };
        if (hits as f64) < self.precision * rows as f64 {
            1.0
        } else {
            (hits..=rows).map(chance).sum()
        }
    }

    /// It is 1, which no probability is above, if nothing can be promised.
    pub(super) fn threshold(self, rows: &[Row], label: usize) -> f64 {
        // Copies of a row are no new evidence.
        let mut cells: Vec<Cell> = rows
            .iter()
            .filter(|row| row.is_first_of_group)
            .filter_map(|row| row.cell(label))
            .collect();
        cells.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let deeper = |&depth: &usize| Some((depth as f64 * GROWTH).ceil() as usize);
        let depths = std::iter::successors(Some(self.fewest_rows()), deeper)
            .take_while(|&depth| depth < cells.len());
        let passing = depths.enumerate().filter_map(|(step, depth)| {
            let level = cells[depth].0;
            let above = &cells[..cells.partition_point(|&(score, _)| score > level)];
            let hits = above.iter().filter(|&&(_, is_true)| is_true).count();
            (self.p_value(hits, above.len()) <= self.risk_at(step)).then_some(level)
        });
        passing.last().unwrap_or(1.0)
    }
}
