//! One rule's box, and the greedy search for it.

use super::bins::Bins;
use crate::Features;

/// `low` < x[`column`] ≤ `high`
#[derive(Clone, Copy)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Side {
    column: usize,
    low: f64,
    high: f64,
}

impl Side {
    #[inline]
    fn holds(self, value: f64) -> bool {
        (self.low < value) & (value <= self.high)
    }
}

/// An axis-parallel box. With no sides it covers everything.
#[derive(Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Cover(Vec<Side>);

impl Cover {
    /// Adds the condition that raises the covered residuals' sum most, until none does. Whole-numbered
    /// residuals keep the bins' sums exact as rows leave them.
    pub fn grow(x: &Features, bins: &Bins, mut rows: Vec<(usize, i64)>) -> Self {
        let mut sums = Sums { bins, by_bin: vec![0; bins.cuts.len()], total: 0 };
        rows.iter().for_each(|&(row, residual)| sums.add(row, residual));
        let mut cover = Self::default();
        while let Some(side) = sums.best_side() {
            rows.retain(|&(row, residual)| {
                let stays = side.holds(x.get(row, side.column));
                if !stays {
                    sums.add(row, -residual);
                }
                stays
            });
            match cover.0.iter_mut().find(|known| known.column == side.column) {
                Some(known) => {
                    (known.low, known.high) = (known.low.max(side.low), known.high.min(side.high))
                }
                None => cover.0.push(side),
            }
        }
        cover
    }

    pub fn lies_within(&self, inputs: usize) -> bool {
        self.0.iter().all(|side| side.column < inputs)
    }

    pub fn contains(&self, feature: impl Fn(usize) -> f64) -> bool {
        self.0.iter().all(|side| side.holds(feature(side.column)))
    }

    /// Sets `out` to `weight` in the covered rows of `x`, and to 0 in the others.
    pub fn mark(&self, x: &Features, weight: f64, out: &mut [f64]) {
        out.fill(weight);
        for &side in &self.0 {
            for (cell, &value) in out.iter_mut().zip(x.column(side.column).iter()) {
                *cell = if side.holds(value) { *cell } else { 0.0 };
            }
        }
    }
}

/// Of the residuals of the rows that are still covered.
struct Sums<'a> {
    bins: &'a Bins,
    by_bin: Vec<i64>,
    total: i64,
}

impl Sums<'_> {
    fn add(&mut self, row: usize, residual: i64) {
        self.bins.by_row[row].iter().for_each(|&bin| self.by_bin[bin as usize] += residual);
        self.total += residual;
    }

    fn best_side(&self) -> Option<Side> {
        let (mut best, mut found) = (self.total, None);
        for (column, ends) in self.bins.starts.windows(2).enumerate() {
            let mut above = 0;
            for (cut, sum) in self.by_bin[ends[0]..ends[1]].iter().enumerate().rev() {
                above += sum;
                if above > best || self.total - above > best {
                    best = above.max(self.total - above);
                    found = Some((column, ends[0] + cut, above == best));
                }
            }
        }
        let (column, cut, keeps_above) = found?;
        // The cuts across empty bins are as good, and the middle one leaves the widest margin.
        let below = &self.by_bin[self.bins.starts[column]..cut];
        let threshold =
            self.bins.cuts[cut - below.iter().rev().take_while(|&&sum| sum == 0).count() / 2];
        Some(if keeps_above {
            Side { column, low: threshold, high: f64::INFINITY }
        } else {
            Side { column, low: f64::NEG_INFINITY, high: threshold }
        })
    }
}
