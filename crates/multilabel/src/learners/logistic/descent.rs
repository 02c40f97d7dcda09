//! Newton's method, a step at a time. Where factorising the Hessian is dear, an old factorisation
//! serves on, and each step is made conjugate to the one before.

use std::ops::Range;

use super::dual::Dual;
use super::log_loss::LogLoss;
use super::primal::Primal;
use super::space::{Fidelity, Function, Space};
use crate::learners::{Design, Linear};
use crate::linalg::{dot, largest_magnitude, weighted_dot};

/// Stop when a step promises less than this share of the loss. That last step is still taken, and an
/// exact one squares the error.
const EXACT_TOLERANCE: f64 = 1e-11;
const TOLERANCE: f64 = 1e-16;
/// Far more than any problem needs; they only guarantee an end.
const MAX_STEPS: usize = 20_000;
const MAX_HALVINGS: usize = 50;
/// A step that must be stretched more or less than this shows that its factorisation is out of date.
/// In the dual, more would also blow up the weights of equal rows, which cancel unseen.
const TRUSTED_STRETCH: Range<f64> = 0.1..2.0;

pub(super) struct Descent {
    space: Box<dyn Space>,
    log_loss: LogLoss,
    ridge: f64,
    at: Function,
    /// Without the penalty.
    loss: f64,
    step: Function,
    previous_step: Function,
    fidelity: Fidelity,
    steps_until_factorising: usize,
    /// At this ridge.
    steps: usize,
    /// The largest change of any row's log-odds in the latest step, and in the one before.
    moves: [f64; 2],
    is_solved: bool,
}

impl Descent {
    /// `y` has both values, and a row for each of the design's training rows.
    pub fn new(design: Design, y: impl Iterator<Item = bool>, ridge: f64) -> Self {
        let (mut log_loss, all_rows) = (LogLoss::new(y), design.z.row_count());
        let space: Box<dyn Space> = match log_loss.row_count() {
            rows if Dual::suits(&design, rows) => Box::new(Dual::new(design, rows)),
            _ => Box::new(Primal::new(design)),
        };
        let constant = |value| Function::constant(value, space.weight_count(), all_rows);
        let at = constant(log_loss.best_constant());
        Self {
            loss: log_loss.move_to(&at.values),
            step: constant(0.0),
            previous_step: constant(0.0),
            space,
            log_loss,
            ridge,
            at,
            fidelity: Fidelity::Exact,
            steps_until_factorising: 0,
            steps: 0,
            moves: [f64::INFINITY; 2],
            is_solved: false,
        }
    }

    /// The present weights are the start for the new ridge.
    pub fn set_ridge(&mut self, ridge: f64) {
        (self.ridge, self.steps) = (ridge, 0);
        (self.moves, self.is_solved) = ([f64::INFINITY; 2], false);
    }

    pub fn solve(mut self) -> Linear {
        while !self.is_solved {
            self.step();
        }
        self.space.linear(&self.at)
    }

    /// The held-out rows' log-odds.
    pub fn held_out(&self) -> &[f64] {
        &self.at.values[self.log_loss.row_count()..]
    }

    /// A generous estimate of how far any row's log-odds have yet to move.
    pub fn reach(&self) -> f64 {
        let [latest, earlier] = self.moves;
        match self.fidelity {
            _ if self.is_solved => 0.0,
            // Steps that change the variances much say little about the next.
            _ if latest > 0.5 => f64::INFINITY,
            Fidelity::Exact => 3.0 * latest * latest,
            Fidelity::Near => 4.0 * latest.max(earlier),
            Fidelity::Diagonal => 100.0 * latest.max(earlier),
        }
    }

    pub fn step(&mut self) {
        if self.steps_until_factorising == 0 {
            self.fidelity = self.space.factorise(&self.log_loss.variances, self.ridge);
            self.steps_until_factorising = self.space.patience();
        } else if self.fidelity == Fidelity::Exact {
            self.fidelity = Fidelity::Near;
        }
        self.steps_until_factorising -= 1;
        self.steps += 1;

        std::mem::swap(&mut self.step, &mut self.previous_step);
        self.space.uphill(&self.at, &self.log_loss.residuals, self.ridge, &mut self.step);
        let tolerance = if self.fidelity == Fidelity::Exact {
            self.step.scale(-1.0);
            EXACT_TOLERANCE
        } else {
            self.conjugate();
            TOLERANCE
        };
        let (promised, objective) = (-self.slope(&self.step), self.objective());
        if !promised.is_finite() {
            self.is_solved = true;
        } else if promised <= tolerance * objective || self.steps == MAX_STEPS {
            self.advance(1.0);
            self.is_solved = true;
        } else {
            let length = self.search_line(objective, promised);
            self.moves = [length * largest_magnitude(&self.step.values), self.moves[0]];
            self.is_solved = length == 0.0;
        }
    }

    fn objective(&self) -> f64 {
        self.loss + self.ridge * self.space.inner(&self.at, &self.at)
    }

    fn slope(&self, along: &Function) -> f64 {
        let residuals = &self.log_loss.residuals;
        dot(residuals, &along.values[..residuals.len()])
            + 2.0 * self.ridge * self.space.inner(&self.at, along)
    }

    fn curvature(&self, a: &Function, b: &Function) -> f64 {
        weighted_dot(&self.log_loss.variances, &a.values, &b.values)
            + 2.0 * self.ridge * self.space.inner(a, b)
    }

    /// Makes the step Newton's within the plane that it spans with the previous one.
    fn conjugate(&mut self) {
        let (new, old) = (&self.step, &self.previous_step);
        let (a, b, c) =
            (self.curvature(new, new), self.curvature(new, old), self.curvature(old, old));
        let (new_slope, old_slope, determinant) = (self.slope(new), self.slope(old), a * c - b * b);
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
        if self.fidelity == Fidelity::Near && !TRUSTED_STRETCH.contains(&-of_new) {
            self.steps_until_factorising = 0;
        }
    }

    fn advance(&mut self, length: f64) {
        self.at.add_scaled(length, &self.step);
        self.loss = self.log_loss.move_to(&self.at.values);
    }

    /// Moves along the step, and returns by what multiple of it.
    fn search_line(&mut self, start: f64, promised: f64) -> f64 {
        let mut length = 1.0;
        self.advance(length);
        // On separable rows the loss flattens, and Newton's step falls far short.
        let slope = self.slope(&self.step);
        if slope < -0.1 * promised {
            let further = (-slope / self.curvature(&self.step, &self.step)).min(2.0);
            self.advance(further);
            length += further;
        }
        for _ in 0..MAX_HALVINGS {
            if self.objective() <= start - 1e-4 * length * promised + 1e-12 * (1.0 + start) {
                return length;
            }
            length /= 2.0;
            self.advance(-length);
        }
        self.advance(-length);
        0.0
    }
}
