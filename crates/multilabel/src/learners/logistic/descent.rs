//! Newton's method on one problem, a step at a time. Where factorising the Hessian is dear, an old
//! factorisation serves on as a preconditioner, and each step is made conjugate to the one before.

use std::ops::Range;

use super::dual::Dual;
use super::formulation::{Accuracy, Formulation};
use super::log_loss::LogLoss;
use super::objective::Objective;
use super::predictor::Predictor;
use super::primal::Primal;
use crate::Features;
use crate::learners::{Design, Linear};
use crate::linalg::largest_magnitude;

/// An exact last step squares the error, so it may come sooner.
const EXACT_TOLERANCE: f64 = 1e-11;
const TOLERANCE: f64 = 1e-16;
/// Far more than any problem needs; it only guarantees an end.
const MAX_STEPS: usize = 20_000;
/// A step that must be stretched more or less than this shows that its factorisation is out of date.
/// In the dual, more would also blow up the weights of equal rows, which cancel unseen.
const TRUSTED_STRETCH: Range<f64> = 0.1..2.0;

pub(super) struct Descent {
    objective: Objective,
    formulation: Box<dyn Formulation>,
    step: Predictor,
    previous_step: Predictor,
    accuracy: Accuracy,
    steps_until_factorising: usize,
    /// At this ridge.
    steps: usize,
    /// The largest change of any row's log-odds in the latest step, and in the one before.
    moves: [f64; 2],
    is_solved: bool,
}

impl Descent {
    /// `y` has both values. Rows of `x` beyond it are held out.
    pub fn new(x: &Features, y: &[bool], ridge: f64) -> Self {
        let design = Design::with_held_out(x, y.len());
        let formulation: Box<dyn Formulation> = if Dual::suits(x, &design, y.len()) {
            Box::new(Dual::new(design, y.len()))
        } else {
            Box::new(Primal::new(design))
        };
        let (rows, weights) = (x.row_count(), formulation.weight_count());
        Self {
            objective: Objective::new(
                LogLoss::new(y),
                ridge,
                formulation.inner_product(),
                [rows, weights],
            ),
            formulation,
            step: Predictor::constant(0.0, weights, rows),
            previous_step: Predictor::constant(0.0, weights, rows),
            accuracy: Accuracy::Exact,
            steps_until_factorising: 0,
            steps: 0,
            moves: [f64::INFINITY; 2],
            is_solved: false,
        }
    }

    pub fn solve(mut self) -> Linear {
        while !self.is_solved {
            self.step();
        }
        self.formulation.linear(&self.objective.at)
    }

    pub fn step(&mut self) {
        self.keep_factorisation_fresh();
        std::mem::swap(&mut self.step, &mut self.previous_step);
        self.formulation.solve(&self.objective, &mut self.step);
        let tolerance = if self.accuracy == Accuracy::Exact {
            self.step.scale(-1.0);
            EXACT_TOLERANCE
        } else {
            self.make_step_conjugate();
            TOLERANCE
        };

        self.steps += 1;
        match self.objective.descend(&self.step, tolerance).filter(|_| self.steps < MAX_STEPS) {
            Some(length) => {
                self.moves = [length * largest_magnitude(&self.step.log_odds), self.moves[0]]
            }
            None => self.is_solved = true,
        }
    }

    fn keep_factorisation_fresh(&mut self) {
        if self.steps_until_factorising == 0 {
            self.accuracy = self.formulation.factorise(&self.objective);
            self.steps_until_factorising = self.formulation.steps_per_factorisation();
        } else if self.accuracy == Accuracy::Exact {
            self.accuracy = Accuracy::Near;
        }
        self.steps_until_factorising -= 1;
    }

    /// Makes the step Newton's within the plane that it spans with the previous one.
    fn make_step_conjugate(&mut self) {
        let (f, new, old) = (&self.objective, &self.step, &self.previous_step);
        let (a, b, c) = (f.curvature(new, new), f.curvature(new, old), f.curvature(old, old));
        let (new_slope, old_slope, determinant) = (f.slope(new), f.slope(old), a * c - b * b);
        let (of_new, of_old) = if determinant > 1e-6 * a * c {
            (
                (b * old_slope - c * new_slope) / determinant,
                (b * new_slope - a * old_slope) / determinant,
            )
        } else {
            (-new_slope / a, 0.0)
        };
        self.step.scale(of_new);
        self.step.add_scaled(of_old, &self.previous_step);
        if self.accuracy == Accuracy::Near && !TRUSTED_STRETCH.contains(&-of_new) {
            self.steps_until_factorising = 0;
        }
    }

    /// The present weights are the start for the new ridge.
    pub fn set_ridge(&mut self, ridge: f64) {
        (self.objective.ridge, self.steps) = (ridge, 0);
        (self.moves, self.is_solved) = ([f64::INFINITY; 2], false);
    }

    pub fn held_out_log_odds(&self) -> &[f64] {
        &self.objective.at.log_odds[self.objective.log_loss.row_count()..]
    }

    /// A generous estimate of how far any row's log-odds are from their final value.
    pub fn error_bound(&self) -> f64 {
        let [latest, earlier] = self.moves;
        match self.accuracy {
            _ if self.is_solved => 0.0,
            // Steps that change the variances much say little about the next.
            _ if latest > 0.5 => f64::INFINITY,
            Accuracy::Exact => 3.0 * latest * latest,
            Accuracy::Near => 4.0 * latest.max(earlier),
            Accuracy::Diagonal => 100.0 * latest.max(earlier),
        }
    }
}
