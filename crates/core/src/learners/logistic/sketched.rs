//! A weight for each of many dense features, with a `Sketch` for the Hessian. A model is fitted with exact
//! gradients. Tuning needs only signs, so there all folds share one copy of the rows in single precision.

use std::rc::Rc;

use super::MANY_FEATURES;
use super::descent::Descent;
use super::formulation::{Accuracy, Formulation};
use super::log_loss::LogLoss;
use super::objective::{InnerProduct, Objective};
use super::predictor::Predictor;
use super::primal::{WIDEST, inner_product};
use super::sketch::Sketch;
use crate::Features;
use crate::learners::{Linear, Standardising};
use crate::linalg::{Matrix, Single, add_scaled, dot, largest_magnitude, sum, weighted_dot};

/// With fewer, an exact Hessian costs little more.
const FEWEST_ROWS: usize = 64;
/// Under a weaker ridge, single precision could drown it.
const WEAKEST_RIDGE: f64 = 1e-3;
/// A column whose variance in a fold is under this share of its whole variance would lose too many digits.
const LEAST_VARIANCE_SHARE: f64 = 1e-4;

/// Whether it suits the first `columns` of `x`. With far fewer rows than features, the dual is quicker.
pub(super) fn suits(x: &Features, columns: usize) -> bool {
    let rows = x.row_count();
    !x.is_sparse()
        && !x.has_unscaled_columns()
        && rows >= FEWEST_ROWS
        && (MANY_FEATURES..=WIDEST.min(4 * rows)).contains(&columns)
}

/// `y` has both values.
pub(super) fn fit(x: &Features, y: &[bool], ridge: f64) -> Option<Linear> {
    if ridge < WEAKEST_RIDGE {
        return None;
    }
    let (z, scaling) = Standardising::for_all_of(x, true).dense(x);
    let mut squares = vec![0.0; y.len()];
    for column in z.columns() {
        squares.iter_mut().zip(column).for_each(|(square, value)| *square += value * value);
    }
    let formulation =
        Sketched { rows: Rows::Exact(Rc::new(z)), squares: squares.into(), sketch: None };
    Some(
        scaling.linear(
            &Descent::new(Box::new(formulation), LogLoss::new(y), ridge, y.len())
                .solved()
                .feature_weights(),
        ),
    )
}

#[derive(Clone)]
pub(super) struct Sketched {
    rows: Rows,
    /// Each row's squared length, with its 1.
    squares: Rc<[f64]>,
    sketch: Option<Rc<Sketch>>,
}

#[derive(Clone)]
enum Rows {
    /// With the column of ones.
    Exact(Rc<Matrix>),
    Rounded {
        /// Standardised over all rows. A fold's own centres would only move its intercept.
        z: Rc<Single>,
        /// What gives each column deviation 1 in the fold's training rows, or 0 if it is constant there.
        scales: Rc<[f32]>,
    },
}

impl Sketched {
    /// One for each list of training rows, unless single precision will not do.
    pub fn for_folds(x: &Features, kept: &[&[usize]]) -> Option<Vec<Self>> {
        let (rows, columns) = (x.row_count(), x.column_count());
        let mask = |kept: &&[usize]| {
            let mut mask = vec![0.0; rows];
            kept.iter().for_each(|&row| mask[row] = 1.0);
            mask
        };
        let masks: Vec<Vec<f64>> = kept.iter().map(mask).collect();
        let (mut by_column, mut scales) =
            (Single::zeros(columns, rows), vec![Vec::new(); kept.len()]);
        let (mut centred, mut squares) = (vec![0.0; rows], vec![1.0; rows]);
        for (column, values) in x.columns().enumerate() {
            let mean = sum(&values) / rows as f64;
            centred.iter_mut().zip(values.iter()).for_each(|(cell, value)| *cell = value - mean);
            let variance = dot(&centred, &centred) / rows as f64;
            for ((kept, mask), scales) in kept.iter().zip(&masks).zip(&mut scales) {
                let (count, total) = (kept.len() as f64, dot(mask, &centred));
                let own = (weighted_dot(mask, &centred, &centred) - total * total / count)
                    / (count - 1.0);
                scales.push(if kept.iter().all(|&row| values[row] == values[kept[0]]) {
                    0.0
                } else if own.is_normal() && own > LEAST_VARIANCE_SHARE * variance {
                    (variance / own).sqrt() as f32
                } else {
                    return None;
                });
            }
            let factor = if variance.is_normal() { 1.0 / variance.sqrt() } else { continue };
            for ((cell, square), value) in
                by_column.row_mut(column).iter_mut().zip(&mut squares).zip(&centred)
            {
                (*cell, *square) =
                    ((value * factor) as f32, *square + (value * factor) * (value * factor));
            }
        }
        let (z, squares) = (Rc::new(by_column.transposed()), Rc::<[f64]>::from(squares));
        let fold = |scales: Vec<f32>| Self {
            rows: Rows::Rounded { z: z.clone(), scales: scales.into() },
            squares: squares.clone(),
            sketch: None,
        };
        Some(scales.into_iter().map(fold).collect())
    }
}

impl Rows {
    /// Without their ones.
    fn select(&self, rows: &[usize]) -> Single {
        match self {
            Self::Exact(z) => {
                let mut by_column = Single::zeros(z.column_count() - 1, rows.len());
                for (cells, values) in by_column.rows_mut().zip(z.columns().skip(1)) {
                    cells.iter_mut().zip(rows).for_each(|(cell, &row)| *cell = values[row] as f32);
                }
                by_column.transposed()
            }
            Self::Rounded { z, scales } => {
                let mut selected = z.select_rows(rows);
                selected.rows_mut().for_each(|cells| {
                    cells.iter_mut().zip(&**scales).for_each(|(cell, scale)| *cell *= scale)
                });
                selected
            }
        }
    }

    /// `out` = Z `weights`
    fn multiply(&self, weights: &[f64], out: &mut [f64]) {
        match self {
            Self::Exact(z) => z.multiply(weights, out),
            Self::Rounded { z, scales } => {
                let scaled: Vec<f32> = weights[1..]
                    .iter()
                    .zip(&**scales)
                    .map(|(&weight, scale)| weight as f32 * scale)
                    .collect();
                out.iter_mut()
                    .zip(z.multiply(&scaled))
                    .for_each(|(cell, value)| *cell = weights[0] + f64::from(value));
            }
        }
    }

    /// `out` = Zᵀ `residuals`
    fn multiply_transposed(&self, residuals: &[f64], out: &mut [f64]) {
        match self {
            Self::Exact(z) => z.multiply_transposed(residuals, out),
            Self::Rounded { z, scales } => {
                // Rows that are all but sure add less than the rounding does.
                let least = 1e-8 * largest_magnitude(residuals);
                let rounded: Vec<f32> = residuals
                    .iter()
                    .map(|&residual| if residual.abs() < least { 0.0 } else { residual as f32 })
                    .collect();
                let sums = z.multiply_transposed(&rounded).into_iter().zip(&**scales);
                out[0] = sum(residuals);
                out[1..]
                    .iter_mut()
                    .zip(sums)
                    .for_each(|(cell, (sum, scale))| *cell = (sum * scale).into());
            }
        }
    }
}

impl Formulation for Sketched {
    fn weight_count(&self) -> usize {
        match &self.rows {
            Rows::Exact(z) => z.column_count(),
            Rows::Rounded { scales, .. } => 1 + scales.len(),
        }
    }

    fn inner_product(&self) -> InnerProduct {
        inner_product
    }

    fn steps_per_factorisation(&self) -> usize {
        14
    }

    fn factorise(&mut self, objective: &Objective) -> Accuracy {
        self.sketch =
            Some(Rc::new(Sketch::new(objective, self.sketch.as_deref(), &self.squares, &|rows| {
                self.rows.select(rows)
            })));
        if matches!(self.rows, Rows::Exact(_)) { Accuracy::Near } else { Accuracy::Rounded }
    }

    fn solve(&self, objective: &Objective, out: &mut Predictor) {
        self.rows.multiply_transposed(&objective.log_loss.residuals, &mut out.weights);
        add_scaled(&mut out.weights[1..], 2.0 * objective.ridge, &objective.at.weights[1..]);
        self.sketch.iter().for_each(|sketch| sketch.solve(&mut out.weights));
        self.rows.multiply(&out.weights, &mut out.log_odds);
    }

    fn boxed(&self) -> Box<dyn Formulation> {
        Box::new(self.clone())
    }
}
