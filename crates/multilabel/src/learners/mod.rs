//! Base learners: what the reduction methods hand their single-label problems to.

mod bins;
mod design;
mod least_squares;
mod linear;
mod logistic;
mod neighbours;
pub(crate) mod newton;
mod rule;
mod rule_ensemble;
mod softmax;
mod tuning;

pub(crate) use bins::cut_between;
pub(crate) use design::{Design, Hessian, penalty};
pub(crate) use least_squares::LeastSquares;
pub(crate) use linear::Linear;
pub(crate) use logistic::LogisticRegression;
pub(crate) use neighbours::Neighbours;
pub(crate) use rule_ensemble::RuleBoosting;
pub(crate) use tuning::{RIDGES, UNTUNED_RIDGE, best_candidate};

use crate::Error;
use crate::linalg::{Matrix, sigmoid};

/// Log-odds whose probability rounds to exactly 1.
const CERTAIN: f64 = 1000.0;
const HELD_OUT_FOLDS: usize = 10;

/// The kind of model that is trained on each binary or multi-class problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum BaseLearner {
    /// Ridge logistic regression, and softmax regression for several classes.
    Logistic,
    /// A boosted ensemble of axis-parallel boxes (MLRules).
    Rules,
    /// The vote of the k nearest training rows.
    Neighbours,
}

/// The weight of the penalty Σw² against the summed loss.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Ridge {
    /// This weight, from [`Ridge::MIN`] to [`Ridge::MAX`].
    Fixed(f64),
    /// Tuned for each problem by stratified three-fold cross-validation (§7).
    CrossValidated,
}

impl Ridge {
    /// Without any penalty, separable data would have no best fit.
    pub const MIN: f64 = 1e-8;
    /// At this weight the features are all but ignored.
    pub const MAX: f64 = 1e8;
}

pub(crate) trait Learner {
    fn fit_binary(&self, x: &Matrix, y: &[bool]) -> Box<dyn BinaryModel>;

    /// Each class from 0 to the largest in `y` has a row.
    fn fit_classes(&self, x: &Matrix, y: &[usize]) -> Box<dyn ClassModel>;

    /// Whether the label powerset should split its classes into pairs for this learner (§7).
    fn is_paired(&self) -> bool {
        false
    }

    /// Refuses if `models` models, each trained on `values` numbers, would not fit in memory.
    fn check_room(&self, _models: usize, _values: usize) -> Result<(), Error> {
        Ok(())
    }

    /// Each row's decision, as 0 or 1, by a model that has not seen the row.
    fn held_out_decisions(&self, x: &Matrix, y: &[bool]) -> Vec<f64> {
        let mut decisions = vec![0.0; y.len()];
        for fold in 0..HELD_OUT_FOLDS.min(y.len()) {
            let (held_out, kept): (Vec<usize>, Vec<usize>) =
                (0..y.len()).partition(|row| row % HELD_OUT_FOLDS == fold);
            if kept.is_empty() {
                continue;
            }
            let targets: Vec<bool> = kept.iter().map(|&row| y[row]).collect();
            let model = self.fit_binary(&x.select_rows(&kept), &targets);
            for (&row, decision) in held_out.iter().zip(model.decisions(&x.select_rows(&held_out)))
            {
                decisions[row] = decision;
            }
        }
        decisions
    }
}

/// The model for a target that has one value only.
fn constant_model(y: &[bool]) -> Option<Box<dyn BinaryModel>> {
    let log_odds = if y[0] { CERTAIN } else { -CERTAIN };
    y.iter().all(|&relevant| relevant == y[0]).then(|| Box::new(Linear::constant(log_odds)) as _)
}

fn as_classes(y: &[bool]) -> Vec<usize> {
    y.iter().map(|&relevant| usize::from(relevant)).collect()
}

fn class_sizes(y: &[usize]) -> Vec<usize> {
    let mut sizes = vec![0; y.iter().max().map_or(0, |last| last + 1)];
    y.iter().for_each(|&class| sizes[class] += 1);
    sizes
}

fn to_probabilities(mut log_odds: Vec<f64>) -> Vec<f64> {
    log_odds.iter_mut().for_each(|value| *value = sigmoid(*value));
    log_odds
}

pub(crate) type OfInputs<'a> = Box<dyn Fn(&Matrix) -> Vec<f64> + 'a>;

/// Models ignore any columns after those that they were trained on.
pub(crate) trait BinaryModel {
    fn log_odds(&self, x: &Matrix) -> Vec<f64>;

    fn log_odds_at(&self, row: &[f64]) -> f64;

    fn probabilities(&self, x: &Matrix) -> Vec<f64> {
        to_probabilities(self.log_odds(x))
    }

    /// [`Self::probabilities`] for inputs whose first columns are `x`, whose part some models can
    /// work out once.
    fn probabilities_given(&self, _x: &Matrix) -> OfInputs<'_> {
        Box::new(|inputs| self.probabilities(inputs))
    }

    /// The decision at every input whose features lie within `extents`, if it is quick to see that
    /// there is only one.
    fn decision_within(&self, _extents: &[[f64; 2]]) -> Option<bool> {
        None
    }

    /// 1 where the probability is above ½, else 0.
    fn decisions(&self, x: &Matrix) -> Vec<f64> {
        let mut values = self.log_odds(x);
        values.iter_mut().for_each(|value| *value = if *value > 0.0 { 1.0 } else { 0.0 });
        values
    }
}

pub(crate) trait ClassModel {
    /// A column for each class. If the model has probabilities, these are their logarithms up to a
    /// constant in each row.
    fn scores(&self, x: &Matrix) -> Matrix;

    fn probabilities(&self, x: &Matrix) -> Matrix {
        let mut values = self.scores(x);
        softmax::normalise(&mut values);
        values
    }

    /// Ties go to the first class.
    fn classify(&self, x: &Matrix) -> Vec<usize> {
        self.scores(x).largest_by_row()
    }
}
