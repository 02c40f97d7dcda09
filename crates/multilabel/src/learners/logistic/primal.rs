//! A weight for each feature.

use super::space::{Fidelity, Function, Space};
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

impl Space for Primal {
    fn weight_count(&self) -> usize {
        self.design.width()
    }

    fn inner(&self, a: &Function, b: &Function) -> f64 {
        dot(&a.weights[1..], &b.weights[1..])
    }

    fn patience(&self) -> usize {
        let width = self.design.width();
        if width < NARROWEST_REUSED { 1 } else { (2 + width / 24).min(20) }
    }

    fn factorise(&mut self, variances: &[f64], ridge: f64) -> Fidelity {
        let width = self.design.width();
        let (hessian, fidelity) = if width > WIDEST {
            (self.design.diagonal_hessian(variances, ridge), Fidelity::Diagonal)
        } else if width >= NARROWEST_ROUNDED && ridge >= WEAKEST_ROUNDED {
            (self.design.rounded_hessian(variances, ridge), Fidelity::Near)
        } else {
            (self.design.exact_hessian(variances, ridge), Fidelity::Exact)
        };
        self.hessian = hessian;
        fidelity
    }

    fn uphill(&self, at: &Function, residuals: &[f64], ridge: f64, out: &mut Function) {
        self.design.back_project(residuals, ridge, &at.weights, &mut out.weights);
        self.hessian.solve(&mut out.weights);
        self.design.z.multiply(&out.weights, &mut out.values);
    }

    fn linear(&self, function: &Function) -> Linear {
        self.design.linear(&function.weights)
    }
}
