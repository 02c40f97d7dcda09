//! The coordinates in which a logistic regression is solved.

use crate::learners::Linear;
use crate::linalg::add_scaled;

/// A linear function of the features, or a change to one. Carrying its values along makes a trial
/// step cost one pass over the rows, however many features they have.
#[derive(Clone)]
pub(super) struct Function {
    /// The intercept, then whatever the space weighs.
    pub weights: Vec<f64>,
    /// In each training row, then in each held-out row.
    pub values: Vec<f64>,
}

impl Function {
    pub fn constant(value: f64, weight_count: usize, row_count: usize) -> Self {
        let mut weights = vec![0.0; weight_count];
        weights[0] = value;
        Self { weights, values: vec![value; row_count] }
    }

    pub fn add_scaled(&mut self, factor: f64, other: &Self) {
        add_scaled(&mut self.weights, factor, &other.weights);
        add_scaled(&mut self.values, factor, &other.values);
    }

    pub fn scale(&mut self, factor: f64) {
        self.weights.iter_mut().for_each(|weight| *weight *= factor);
        self.values.iter_mut().for_each(|value| *value *= factor);
    }
}

/// How close a factorisation is to the Hessian.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fidelity {
    Exact,
    /// Rounded, or made some steps ago.
    Near,
    Diagonal,
}

pub(super) trait Space {
    fn weight_count(&self) -> usize;

    /// Σ aⱼ bⱼ over the two functions' weights on the standardised features.
    fn inner(&self, a: &Function, b: &Function) -> f64;

    /// For how many steps a factorisation should serve, given what each costs.
    fn patience(&self) -> usize;

    /// Prepares to solve with the Hessian of rows that have these variances.
    fn factorise(&mut self, variances: &[f64], ridge: f64) -> Fidelity;

    /// Sets `out` to the gradient at `at`, divided by that Hessian.
    fn uphill(&self, at: &Function, residuals: &[f64], ridge: f64, out: &mut Function);

    fn linear(&self, function: &Function) -> Linear;
}
