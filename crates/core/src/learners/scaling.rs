//! Standardising: each feature that varies in training gets mean 0 and, unless it opts out, deviation 1.

use std::sync::Arc;

use super::Linear;
use super::linear::Centre;
use crate::Features;
use crate::linalg::{Centred, Matrix, Operator, Sparse, dot, largest_magnitude, sum};
use crate::shape::Shaped;

#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Scaling {
    centres: Arc<[Centre]>,
    factors: Vec<f64>,
}

/// The rows that decide the scaling, and whether the result starts with a column of ones.
#[derive(Clone, Copy)]
pub(crate) struct Standardising {
    /// The first so many. Any others are held out.
    pub training_rows: usize,
    pub has_ones: bool,
}

impl Standardising {
    pub fn for_all_of(x: &Features, has_ones: bool) -> Self {
        Self { training_rows: x.row_count(), has_ones }
    }

    /// What a centred column with this sum of squares is multiplied by, if it varies.
    fn factor(self, x: &Features, column: usize, squares: f64) -> Option<f64> {
        let variance = squares / (self.training_rows - 1) as f64;
        let common = x.common_scale().map_or(1.0, |scale| scale.factor);
        variance
            .is_normal()
            .then(|| if x.is_standardised(column) { 1.0 / variance.sqrt() } else { common })
    }

    /// The standardised features, as sparse as `x` is.
    pub fn standardise(self, x: &Features) -> (Box<dyn Operator>, Scaling) {
        if x.is_sparse() {
            let (z, scaling) = self.sparse(x);
            (Box::new(z), scaling)
        } else {
            let (z, scaling) = self.dense(x);
            (Box::new(z), scaling)
        }
    }

    pub fn dense(self, x: &Features) -> (Matrix, Scaling) {
        let (mut z, rows) = (Matrix::zeros(x.row_count(), 0), self.training_rows);
        z.reserve_columns(1 + x.column_count());
        if self.has_ones {
            z.push_column(std::iter::repeat_n(1.0, x.row_count()));
        }
        let (mut centres, mut factors) = (Vec::new(), Vec::new());
        for (column, values) in x.columns().enumerate() {
            if values[..rows].iter().all(|&value| value == values[0]) {
                continue;
            }
            let mean = sum(&values[..rows]) / rows as f64;
            z.push_column(values.iter().map(|value| value - mean));
            let centred = z.column_mut(z.column_count() - 1);
            let Some(factor) = self.factor(x, column, dot(&centred[..rows], centred)) else {
                z.pop_column();
                continue;
            };
            centred.iter_mut().for_each(|value| *value *= factor);
            centres.push(Centre { column, mean });
            factors.push(factor);
        }
        (z, Scaling { centres: centres.into(), factors })
    }

    /// A column that is mostly zeros keeps them, and its mean becomes an offset. That mean is less
    /// than its deviation, so little cancels. A fuller column is centred outright.
    pub fn sparse(self, x: &Features) -> (Centred, Scaling) {
        let rows = self.training_rows;
        let (mut by_column, mut offsets) = (Sparse::new(x.row_count()), Vec::new());
        if self.has_ones {
            by_column.push_row((0..x.row_count()).map(|row| (row, 1.0)));
            offsets.push(0.0);
        }
        let (mut centres, mut factors) = (Vec::new(), Vec::new());
        let (mut entries, mut training) = (Vec::new(), Vec::new());
        for column in 0..x.column_count() {
            entries.clear();
            x.stored_column(column).for_each_nonzero(|row, value| entries.push((row, value)));
            training.clear();
            training.extend(
                entries.iter().take_while(|&&(row, _)| row < rows).map(|&(_, value)| value),
            );
            let zeros = rows - training.len();
            if training.iter().all(|&value| zeros == 0 && value == training[0]) {
                continue;
            }
            let mean = sum(&training) / rows as f64;
            training.iter_mut().for_each(|value| *value -= mean);
            let squares = dot(&training, &training) + zeros as f64 * mean * mean;
            let Some(factor) = self.factor(x, column, squares) else { continue };

            let is_full = 2 * zeros < rows;
            if is_full {
                entries = x.column(column).iter().map(|value| value - mean).enumerate().collect();
            }
            by_column.push_row(entries.iter().map(|&(row, value)| (row, value * factor)));
            offsets.push(if is_full { 0.0 } else { mean * factor });
            centres.push(Centre { column, mean });
            factors.push(factor);
        }
        (
            Centred { stored: by_column.transposed(), offsets },
            Scaling { centres: centres.into(), factors },
        )
    }
}

impl Scaling {
    /// For models that go by distances or by small steps. A column that is mostly zeros keeps them, and is only
    /// brought within ±1: standardised, one rare word would outweigh all others. Also counts the values
    /// that are then not zero.
    pub fn keeping_zeros(x: &Features) -> (Self, usize) {
        let (standardising, rows) = (Standardising::for_all_of(x, false), x.row_count());
        let (mut centres, mut factors, mut stored) = (Vec::new(), Vec::new(), 0);
        for column in 0..x.column_count() {
            let mut values = Vec::new();
            x.stored_column(column).for_each_nonzero(|_, value| values.push(value));
            let zeros = rows - values.len();
            if values.iter().all(|&value| zeros == 0 && value == values[0]) {
                continue;
            }
            let (mean, largest) = (sum(&values) / rows as f64, largest_magnitude(&values));
            values.iter_mut().for_each(|value| *value -= mean);
            let squares = dot(&values, &values) + zeros as f64 * mean * mean;
            let Some(factor) = standardising.factor(x, column, squares) else { continue };

            let is_full = 2 * zeros <= rows;
            centres.push(Centre { column, mean: if is_full { mean } else { 0.0 } });
            factors.push(if is_full || !x.is_standardised(column) {
                factor
            } else {
                1.0 / largest
            });
            stored += if is_full { rows } else { values.len() };
        }
        (Self { centres: centres.into(), factors }, stored)
    }

    /// Each feature that varies, with what is taken from it and what it is then multiplied by.
    pub fn columns(&self) -> impl Iterator<Item = (usize, f64, f64)> {
        self.centres
            .iter()
            .zip(&self.factors)
            .map(|(centre, &factor)| (centre.column, centre.mean, factor))
    }

    pub fn standardise(&self, feature: impl Fn(usize) -> f64) -> impl Iterator<Item = f64> {
        let scaled = move |(centre, factor): (&Centre, &f64)| {
            factor * (feature(centre.column) - centre.mean)
        };
        self.centres.iter().zip(&self.factors).map(scaled)
    }

    /// How many of the first `count` features vary.
    pub fn varying_among(&self, count: usize) -> usize {
        self.centres.partition_point(|centre| centre.column < count)
    }

    /// The function of raw features that an intercept and weights on the first standardised ones define.
    pub fn linear(&self, weights: &[f64]) -> Linear {
        let factors =
            self.factors.iter().zip(&weights[1..]).map(|(factor, weight)| factor * weight);
        Linear { intercept: weights[0], centres: self.centres.clone(), factors: factors.collect() }
    }
}

impl Shaped for Scaling {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        (self.centres.len() == self.factors.len() && Centre::are_in_order(&self.centres, inputs))
            .then_some(self.factors.len())
    }
}
