//! A weight for each feature.

use std::rc::Rc;

use super::formulation::{Accuracy, Formulation};
use super::objective::{InnerProduct, Objective};
use super::predictor::Predictor;
use crate::Features;
use crate::learners::{Design, Hessian};
use crate::linalg::dot;

/// A larger Hessian costs more to make than all the steps that it saves.
pub(super) const WIDEST: usize = 1200;
/// Below this width, factorising costs less than a step.
const NARROWEST_REUSED: usize = 8;

#[derive(Clone)]
struct Primal {
    design: Rc<Design>,
    hessian: Rc<Hessian>,
}

pub(super) fn form(_: &Features, design: &Rc<Design>, _: usize) -> Box<dyn Formulation> {
    Box::new(Primal { design: design.clone(), hessian: Rc::new(Hessian::Diagonal(Vec::new())) })
}

pub(super) fn inner_product(a: &Predictor, b: &Predictor) -> f64 {
    dot(&a.weights[1..], &b.weights[1..])
}

impl Formulation for Primal {
    fn weight_count(&self) -> usize {
        self.design.width()
    }

    fn inner_product(&self) -> InnerProduct {
        inner_product
    }

    fn steps_per_factorisation(&self) -> usize {
        let width = self.design.width();
        if width < NARROWEST_REUSED { 1 } else { (2 + width / 24).min(20) }
    }

    fn factorise(&mut self, objective: &Objective) -> Accuracy {
        let (variances, ridge) = (&objective.log_loss.variances, objective.ridge);
        let width = self.design.width();
        let (hessian, accuracy) = if width > WIDEST {
            (self.design.diagonal_hessian(variances, ridge), Accuracy::Diagonal)
        } else {
            (self.design.exact_hessian(variances, ridge), Accuracy::Exact)
        };
        self.hessian = Rc::new(hessian);
        accuracy
    }

    fn solve(&self, objective: &Objective, out: &mut Predictor) {
        let (at, residuals, ridge) =
            (&objective.at, &objective.log_loss.residuals, objective.ridge);
        self.design.back_project(residuals, ridge, &at.weights, &mut out.weights);
        self.hessian.solve(&mut out.weights);
        self.design.z.multiply(&out.weights, &mut out.log_odds);
    }

    fn boxed(&self) -> Box<dyn Formulation> {
        Box::new(self.clone())
    }
}
