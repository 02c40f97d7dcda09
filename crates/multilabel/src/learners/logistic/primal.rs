//! A weight for each feature.

use super::formulation::{Accuracy, Formulation};
use super::objective::{InnerProduct, Objective};
use super::predictor::Predictor;
use crate::learners::{Design, Hessian, Linear};
use crate::linalg::dot;

/// A larger Hessian costs more to make than all the steps that it saves.
const WIDEST: usize = 1200;
/// Below this width, factorising costs less than a step.
const NARROWEST_REUSED: usize = 8;
/// Below this width, single precision saves little.
const NARROWEST_ROUNDED: usize = 24;
/// Under a weaker ridge, single precision could drown it.
const WEAKEST_ROUNDED: f64 = 1e-3;

pub(super) struct Primal {
    design: Design,
    hessian: Hessian,
}

impl Primal {
    pub fn new(design: Design) -> Self {
        Self { design, hessian: Hessian::Diagonal(Vec::new()) }
    }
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
        } else if width >= NARROWEST_ROUNDED && ridge >= WEAKEST_ROUNDED {
            (self.design.rounded_hessian(variances, ridge), Accuracy::Near)
        } else {
            (self.design.exact_hessian(variances, ridge), Accuracy::Exact)
        };
        self.hessian = hessian;
        accuracy
    }

    fn solve(&self, objective: &Objective, out: &mut Predictor) {
        let (at, residuals, ridge) =
            (&objective.at, &objective.log_loss.residuals, objective.ridge);
        self.design.back_project(residuals, ridge, &at.weights, &mut out.weights);
        self.hessian.solve(&mut out.weights);
        self.design.z.multiply(&out.weights, &mut out.log_odds);
    }

    fn linear(&self, predictor: &Predictor) -> Linear {
        self.design.linear(&predictor.weights)
    }
}
