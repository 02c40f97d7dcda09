//! A weight for each training row, for when those are fewer than the features. The best weights on
//! the features are Zᵀα with Σα = 0, so the solver needs only the rows' products K = Z Zᵀ.

use super::formulation::{Accuracy, Formulation};
use super::objective::{InnerProduct, Objective};
use super::predictor::Predictor;
use crate::Features;
use crate::learners::{Design, Linear};
use crate::linalg::{Cholesky, Matrix, add_scaled, dot, sum};

/// With more, K costs more to make than all the steps that it saves.
const MOST_ROWS: usize = 1500;
/// Steps on sparse features are cheaper.
const MOST_SPARSE_ROWS: usize = 700;
/// Keeps 1 / variance finite. A row this sure adds nothing to the Hessian beside the weakest ridge.
const LEAST_VARIANCE: f64 = 1e-30;

pub(super) struct Dual {
    design: Design,
    /// Of every row with each training row.
    products: Matrix,
    /// Of M = K + 2 · ridge / variances.
    factor: Cholesky,
    inverse_variances: Vec<f64>,
    /// M⁻¹ 1, scaled to sum to 1, and the sum that it had.
    intercept_share: (Vec<f64>, f64),
}

impl Dual {
    pub fn suits(x: &Features, design: &Design, rows: usize) -> bool {
        rows + 1 < design.width()
            && rows <= if x.is_sparse() { MOST_SPARSE_ROWS } else { MOST_ROWS }
    }

    /// The design's first `rows` rows are for training.
    pub fn new(design: Design, rows: usize) -> Self {
        Self {
            products: design.z.row_products(rows),
            design,
            factor: Cholesky::new(Matrix::zeros(0, 0)),
            inverse_variances: Vec::new(),
            intercept_share: (Vec::new(), 0.0),
        }
    }

    fn rows(&self) -> usize {
        self.products.column_count()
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
        1 + self.rows() / 16
    }

    fn factorise(&mut self, objective: &Objective) -> Accuracy {
        let (variances, ridge) = (&objective.log_loss.variances, objective.ridge);
        self.inverse_variances.clear();
        self.inverse_variances.extend(variances.iter().map(|v| 1.0 / v.max(LEAST_VARIANCE)));
        let mut m = self.products.rows_from(0, self.rows());
        m.add_to_diagonal(|row| 2.0 * ridge * self.inverse_variances[row]);
        self.factor = Cholesky::new(m);

        let mut share = vec![1.0; self.rows()];
        self.factor.solve(&mut share);
        let total = sum(&share);
        share.iter_mut().for_each(|part| *part /= total);
        self.intercept_share = (share, total);
        Accuracy::Exact
    }

    /// Solves M Δα + Δb = (residuals + 2 · ridge · α) / variances, with Δb such that ΣΔα = 0.
    fn solve(&self, objective: &Objective, out: &mut Predictor) {
        let (at, residuals, ridge) =
            (&objective.at, &objective.log_loss.residuals, objective.ridge);
        let (intercept, weights) = out.weights.split_at_mut(1);
        let pulls = residuals.iter().zip(&at.weights[1..]).zip(&self.inverse_variances);
        for (weight, ((residual, alpha), inverse)) in weights.iter_mut().zip(pulls) {
            *weight = (residual + 2.0 * ridge * alpha) * inverse;
        }
        self.factor.solve(weights);
        let (excess, (share, total)) = (sum(weights), &self.intercept_share);
        add_scaled(weights, -excess, share);
        intercept[0] = excess / total;
        self.products.multiply(weights, &mut out.log_odds);
        out.log_odds.iter_mut().for_each(|value| *value += intercept[0]);
    }

    fn linear(&self, predictor: &Predictor) -> Linear {
        let mut weights = vec![0.0; self.design.width()];
        self.design.z.multiply_transposed(&predictor.weights[1..], &mut weights);
        // The features are centred, so the intercept is the mean.
        weights[0] = sum(&predictor.log_odds[..self.rows()]) / self.rows() as f64;
        self.design.linear(&weights)
    }
}
