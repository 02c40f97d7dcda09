//! The coordinates in which one logistic regression is solved, and how it finds Newton's step in them.

use std::rc::Rc;

use super::objective::{InnerProduct, Objective};
use super::predictor::Predictor;
use crate::Features;
use crate::learners::Design;

/// How close a factorisation is to the Hessian.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Accuracy {
    Exact,
    /// Rounded, sampled, or made some steps ago.
    Near,
    /// The same, and the gradient and the log-odds are in single precision too.
    Rounded,
    Diagonal,
}

/// Chooses one in double precision, for a design whose first so many rows are for training.
pub(super) type Form = fn(&Features, &Rc<Design>, usize) -> Box<dyn Formulation>;

pub(super) trait Formulation {
    fn weight_count(&self) -> usize;

    fn inner_product(&self) -> InnerProduct;

    /// For how many steps a factorisation should serve, given what each costs.
    fn steps_per_factorisation(&self) -> usize;

    /// Prepares to solve with the Hessian H where the objective now is.
    fn factorise(&mut self, objective: &Objective) -> Accuracy;

    /// Sets `out` to H⁻¹ g, with the gradient g where the objective now is.
    fn solve(&self, objective: &Objective, out: &mut Predictor);

    /// The intercept and the weights on the standardised features.
    fn feature_weights(&self, solution: Predictor) -> Vec<f64> {
        solution.weights
    }

    /// A copy, which shares the rows and the present factorisation.
    fn boxed(&self) -> Box<dyn Formulation>;
}

impl Clone for Box<dyn Formulation> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}
