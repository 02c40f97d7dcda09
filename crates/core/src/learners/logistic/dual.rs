//! A weight for each training row, for when those are fewer than the features. The best weights on
//! the features are Zᵀα with Σα = 0, so the solver needs only the rows' products K = Z Zᵀ.

use std::rc::Rc;

use super::formulation::{Accuracy, Formulation};
use super::objective::{InnerProduct, Objective};
use super::predictor::Predictor;
use super::{MANY_FEATURES, primal};
use crate::Features;
use crate::learners::Design;
use crate::linalg::{Cholesky, Matrix, RoundedCholesky, Triangle, add_scaled, dot, sum};

/// With more, K costs more to make than all the steps that it saves.
const MOST_ROWS: usize = 1500;
/// Steps on sparse features are cheaper.
const MOST_SPARSE_ROWS: usize = 700;
/// Keeps 1 / variance finite. A row this sure adds nothing to the Hessian beside the weakest ridge.
const LEAST_VARIANCE: f64 = 1e-30;
/// With fewer rows, single precision saves little.
const FEWEST_ROUNDED: usize = 32;
/// It needs each row's product with itself to lie in this range.
const ROUNDED_PRODUCTS: std::ops::Range<f64> = 1e-6..1e9;

#[derive(Clone)]
struct Dual {
    products: Rc<Products>,
    newton: Option<Rc<Newton>>,
}

struct Products {
    design: Rc<Design>,
    /// Of every row with each training row.
    exact: Matrix,
    /// Of the training rows.
    rounded: Option<Triangle>,
}

/// What solves with M = K + 2 · ridge / variances.
struct Newton {
    factor: Factor,
    inverse_variances: Vec<f64>,
    /// M⁻¹ 1, scaled to sum to 1, and the sum that it had.
    intercept_share: (Vec<f64>, f64),
}

enum Factor {
    Exact(Cholesky),
    Rounded(RoundedCholesky),
}

impl Factor {
    fn solve(&self, b: &mut [f64]) {
        match self {
            Self::Exact(factor) => factor.solve(b),
            Self::Rounded(factor) => {
                let mut rounded: Vec<f32> = b.iter().map(|&value| value as f32).collect();
                factor.solve(&mut rounded);
                b.iter_mut().zip(rounded).for_each(|(cell, value)| *cell = value.into());
            }
        }
    }
}

/// The dual where it is the quicker, and else the primal.
pub(super) fn form(x: &Features, design: &Rc<Design>, rows: usize) -> Box<dyn Formulation> {
    let most_rows = if x.is_sparse() { MOST_SPARSE_ROWS } else { MOST_ROWS };
    if x.column_count() >= MANY_FEATURES && rows + 1 < design.width() && rows <= most_rows {
        Box::new(Dual::new(design.clone(), rows))
    } else {
        primal::form(x, design, rows)
    }
}

impl Dual {
    /// The design's first `rows` rows are for training.
    fn new(design: Rc<Design>, rows: usize) -> Self {
        let exact = design.z.row_products(rows);
        let may_round = rows >= FEWEST_ROUNDED
            && (0..rows).all(|row| ROUNDED_PRODUCTS.contains(&exact.get(row, row)));
        let rounded = may_round.then(|| Triangle::from_fn(rows, |i, j| exact.get(i, j)));
        Self { products: Rc::new(Products { design, exact, rounded }), newton: None }
    }

    fn rows(&self) -> usize {
        self.products.exact.column_count()
    }
}

impl Formulation for Dual {
    fn weight_count(&self) -> usize {
        1 + self.rows()
    }

    /// aᵀ K b. The log-odds are K b plus an intercept, which a's weights cancel.
    fn inner_product(&self) -> InnerProduct {
        |a, b| dot(&a.weights[1..], &b.log_odds)
    }

    fn steps_per_factorisation(&self) -> usize {
        1 + self.rows() / if self.products.rounded.is_some() { 24 } else { 16 }
    }

    fn factorise(&mut self, objective: &Objective) -> Accuracy {
        let (variances, ridge) = (&objective.log_loss.variances, objective.ridge);
        let Products { exact, rounded, .. } = &*self.products;
        let outweighs_rounding =
            |(row, variance): (usize, &f64)| 2.0 * ridge >= 1e-5 * exact.get(row, row) * variance;
        let rounded = rounded
            .as_ref()
            .filter(|_| ridge >= 1e-3 && variances.iter().enumerate().all(outweighs_rounding));
        // In single precision, smaller ones would lead to subnormal numbers.
        let least = if rounded.is_some() { 1e-9 * ridge.min(1.0) } else { LEAST_VARIANCE };
        let inverse_variances: Vec<f64> = variances.iter().map(|v| 1.0 / v.max(least)).collect();
        let diagonal = |row: usize| 2.0 * ridge * inverse_variances[row];
        let (factor, accuracy) = if let Some(products) = rounded {
            (Factor::Rounded(products.clone().factorise(&diagonal)), Accuracy::Near)
        } else {
            let mut m = exact.rows_from(0, self.rows());
            m.add_to_diagonal(diagonal);
            (Factor::Exact(Cholesky::new(m)), Accuracy::Exact)
        };

        let mut share = vec![1.0; self.rows()];
        factor.solve(&mut share);
        let total = sum(&share);
        share.iter_mut().for_each(|part| *part /= total);
        self.newton =
            Some(Rc::new(Newton { factor, inverse_variances, intercept_share: (share, total) }));
        accuracy
    }

    /// Solves M Δα + Δb = (residuals + 2 · ridge · α) / variances, with Δb such that ΣΔα = 0.
    fn solve(&self, objective: &Objective, out: &mut Predictor) {
        let (at, residuals, ridge) =
            (&objective.at, &objective.log_loss.residuals, objective.ridge);
        let Some(newton) = &self.newton else { return };
        let (intercept, weights) = out.weights.split_at_mut(1);
        let pulls = residuals.iter().zip(&at.weights[1..]).zip(&newton.inverse_variances);
        for (weight, ((residual, alpha), inverse)) in weights.iter_mut().zip(pulls) {
            *weight = (residual + 2.0 * ridge * alpha) * inverse;
        }
        newton.factor.solve(weights);
        let (excess, (share, total)) = (sum(weights), &newton.intercept_share);
        add_scaled(weights, -excess, share);
        intercept[0] = excess / total;
        self.products.exact.multiply(weights, &mut out.log_odds);
        out.log_odds.iter_mut().for_each(|value| *value += intercept[0]);
    }

    fn feature_weights(&self, solution: Predictor) -> Vec<f64> {
        let design = &self.products.design;
        let mut weights = vec![0.0; design.width()];
        design.z.multiply_transposed(&solution.weights[1..], &mut weights);
        // The features are centred, so the intercept is the mean.
        weights[0] = sum(&solution.log_odds[..self.rows()]) / self.rows() as f64;
        weights
    }

    fn boxed(&self) -> Box<dyn Formulation> {
        Box::new(self.clone())
    }
}
