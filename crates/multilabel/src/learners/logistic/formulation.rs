//! The coordinates in which one logistic regression is solved: primal or dual.

use super::objective::{InnerProduct, Objective};
use super::predictor::Predictor;
use crate::learners::Linear;

/// How close a factorisation is to the Hessian.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Accuracy {
    Exact,
    /// Rounded, or made some steps ago.
    Near,
    Diagonal,
}

pub(super) trait Formulation {
    fn weight_count(&self) -> usize;

    fn inner_product(&self) -> InnerProduct;

    /// For how many steps a factorisation should serve, given what each costs.
    fn steps_per_factorisation(&self) -> usize;

    /// Prepares to solve with the Hessian H where the objective now is.
    fn factorise(&mut self, objective: &Objective) -> Accuracy;

    /// Sets `out` to H⁻¹ g, with the gradient g where the objective now is.
    fn solve(&self, objective: &Objective, out: &mut Predictor);

    fn linear(&self, predictor: &Predictor) -> Linear;
}
