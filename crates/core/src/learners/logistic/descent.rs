//! Newton's method on one problem, a step at a time. Where factorising the Hessian is dear, an old
//! factorisation serves on as a preconditioner, and each step is made conjugate to the one before.

use std::ops::Range;
use std::rc::Rc;

use super::formulation::{Accuracy, Form, Formulation};
use super::log_loss::LogLoss;
use super::objective::Objective;
use super::predictor::Predictor;
use super::primal;
use crate::Features;
use crate::learners::{Design, Linear};
use crate::linalg::largest_magnitude;

/// An exact last step squares the error, so it may come sooner.
const EXACT_TOLERANCE: f64 = 1e-11;
const TOLERANCE: f64 = 1e-16;
/// Far more than any problem needs; it only guarantees an end.
const MAX_STEPS: usize = 20_000;
/// Larger ones, which only the weakest ridges allow, cancel each other and take the digits with them.
const LARGEST_DUAL_WEIGHT: f64 = 1e4;
/// After this many, rounding is in the way, and the exact solver takes over.
const MAX_ROUNDED_STEPS: usize = 100;
/// A step that must be stretched more or less than this shows that its factorisation is out of date.
/// In the dual, more would also blow up the weights of equal rows, which cancel unseen.
const TRUSTED_STRETCH: Range<f64> = 0.1..2.0;

/// `y` has both values.
pub(super) fn fit(form: Form, x: &Features, y: &[bool], ridge: f64) -> Linear {
    minimise(form, x, &LogLoss::new(y), ridge)
}

pub(super) fn minimise(form: Form, x: &Features, log_loss: &LogLoss, ridge: f64) -> Linear {
    let rows = log_loss.row_count();
    let design = Rc::new(Design::new(x));
    let solved =
        |form: Form| Descent::new(form(x, &design, rows), log_loss.clone(), ridge, rows).solved();
    let mut descent = solved(form);
    if largest_magnitude(&descent.objective.at.weights) > LARGEST_DUAL_WEIGHT
        && ridge < 1e-5
        && design.width() <= primal::WIDEST
    {
        descent = solved(primal::form);
    }
    design.linear(&descent.feature_weights())
}

#[derive(Clone)]
pub(super) struct Descent {
    objective: Objective,
    formulation: Box<dyn Formulation>,
    step: Predictor,
    previous_step: Predictor,
    /// The weights at the ridge before.
    start: Option<Predictor>,
    accuracy: Accuracy,
    steps_until_factorising: usize,
    /// At this ridge.
    steps: usize,
    /// The largest change of any row's log-odds in the latest step, and in the one before.
    moves: [f64; 2],
    is_solved: bool,
}

impl Descent {
    /// Of the `rows`, those that the loss leaves out are held out.
    pub fn new(
        formulation: Box<dyn Formulation>,
        log_loss: LogLoss,
        ridge: f64,
        rows: usize,
    ) -> Self {
        let weights = formulation.weight_count();
        Self {
            objective: Objective::new(
                log_loss,
                ridge,
                formulation.inner_product(),
                [rows, weights],
            ),
            formulation,
            step: Predictor::constant(0.0, weights, rows),
            previous_step: Predictor::constant(0.0, weights, rows),
            start: None,
            accuracy: Accuracy::Exact,
            steps_until_factorising: 0,
            steps: 0,
            moves: [f64::INFINITY; 2],
            is_solved: false,
        }
    }

    pub fn solved(mut self) -> Self {
        while !self.is_solved {
            self.step();
        }
        self
    }

    /// The intercept and the weights on the standardised features.
    pub fn feature_weights(self) -> Vec<f64> {
        self.formulation.feature_weights(self.objective.at)
    }

    pub fn step(&mut self) {
        self.keep_factorisation_fresh();
        std::mem::swap(&mut self.step, &mut self.previous_step);
        self.formulation.solve(&self.objective, &mut self.step);
        let tolerance = if self.accuracy == Accuracy::Exact {
            self.step.scale(-1.0);
            EXACT_TOLERANCE
        } else {
            let stretch = make_conjugate(&self.objective, &mut self.step, &self.previous_step);
            if self.accuracy != Accuracy::Diagonal && !TRUSTED_STRETCH.contains(&stretch) {
                self.steps_until_factorising = 0;
            }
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

    /// The present weights are the start for the new ridge. Where steps are dear, they are first carried on
    /// along the way that they came.
    pub fn set_ridge(&mut self, ridge: f64) {
        (self.objective.ridge, self.steps) = (ridge, 0);
        (self.moves, self.is_solved) = ([f64::INFINITY; 2], false);
        if self.formulation.steps_per_factorisation() > 2 {
            let mut onward = self.objective.at.clone();
            self.start.replace(onward.clone()).inspect(|start| onward.add_scaled(-1.0, start));
            make_conjugate(&self.objective, &mut onward, &self.objective.at);
            self.objective.descend(&onward, TOLERANCE);
        }
    }

    pub fn log_odds(&self) -> &[f64] {
        &self.objective.at.log_odds
    }

    /// Whether another step could make the log-odds any surer.
    pub fn can_improve(&self) -> bool {
        let has_stalled = self.accuracy == Accuracy::Rounded && self.steps >= MAX_ROUNDED_STEPS;
        !self.is_solved && !has_stalled && self.error_of_stopping() > self.error_of_rounding()
    }

    /// A generous estimate of how far any row's log-odds are from their final value.
    pub fn error_bound(&self) -> f64 {
        self.error_of_stopping().max(self.error_of_rounding())
    }

    fn error_of_rounding(&self) -> f64 {
        if self.accuracy == Accuracy::Rounded {
            1e-5 * (1.0 + largest_magnitude(self.log_odds()))
        } else {
            0.0
        }
    }

    fn error_of_stopping(&self) -> f64 {
        let [latest, earlier] = self.moves;
        match self.accuracy {
            // Rounding can end a descent before its minimum.
            _ if self.is_solved && self.accuracy != Accuracy::Rounded => 0.0,
            // Steps that change the variances much say little about the next.
            _ if latest > 0.5 => f64::INFINITY,
            Accuracy::Exact => 3.0 * latest * latest,
            Accuracy::Near | Accuracy::Rounded => 4.0 * latest.max(earlier),
            Accuracy::Diagonal => 100.0 * latest.max(earlier),
        }
    }
}

/// Makes `new` Newton's step within the plane that it spans with `old`. Returns how far it was stretched.
fn make_conjugate(f: &Objective, new: &mut Predictor, old: &Predictor) -> f64 {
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
    new.scale(of_new);
    new.add_scaled(of_old, old);
    -of_new
}
