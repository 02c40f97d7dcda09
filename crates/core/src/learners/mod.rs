//! Base learners: what the reduction methods hand their single-label problems to.

mod bins;
mod design;
pub(crate) mod forest;
mod lanes;
mod least_squares;
mod linear;
pub(crate) mod logistic;
pub(crate) mod neighbours;
pub(crate) mod network;
pub(crate) mod newton;
mod platt;
mod points;
mod ridges;
mod rule;
pub(crate) mod rule_ensemble;
mod scaling;
pub(crate) mod softmax;
mod softmax_lanes;
pub(crate) mod svm;
mod tuning;

pub(crate) use bins::cut_between;
pub(crate) use design::{Design, Hessian, penalty};
pub(crate) use least_squares::LeastSquares;
pub(crate) use linear::Linear;
pub(crate) use logistic::{Batched, LogisticRegression, MANY_FEATURES};
pub(crate) use platt::Platt;
pub(crate) use points::{Landmarks, Placement, Points};
pub(crate) use ridges::{Ridges, UnitRidge};
pub(crate) use scaling::{Scaling, Standardising};
pub(crate) use tuning::held_out_errors;

use std::any::Any;

use crate::linalg::{Matrix, sigmoid};
use crate::{Error, Features, LabelSet};

/// Log-odds whose probability rounds to exactly 1.
pub(crate) const CERTAIN: f64 = 1000.0;
const HELD_OUT_FOLDS: usize = 10;

/// The weight of the penalty Σw² against the summed loss.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Ridge {
    /// This weight, from [`Ridge::MIN`] to [`Ridge::MAX`].
    Fixed(f64),
    /// Tuned for each problem by stratified three-fold cross-validation (§7).
    CrossValidated,
    /// 1 on standardised features. On words, and others that keep their scale, it follows that scale and the
    /// size of each problem.
    Automatic,
}

impl Ridge {
    /// Without any penalty, separable data would have no best fit.
    pub const MIN: f64 = 1e-8;
    /// At this weight the features are all but ignored.
    pub const MAX: f64 = 1e8;
}

/// A label to be learned from the first `width` columns of a table.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub label: usize,
    pub width: usize,
}

impl Target {
    fn y(self, labels: &[LabelSet]) -> Vec<bool> {
        labels.iter().map(|set| set.contains(self.label)).collect()
    }

    fn fit_alone(
        self,
        learner: &(impl Learner + ?Sized),
        x: &Features,
        labels: &[LabelSet],
    ) -> Box<dyn BinaryModel> {
        learner.fit_binary(&x.first_columns(self.width), &self.y(labels))
    }
}

/// What some models are trained on, summed over them.
#[derive(Clone, Copy)]
pub(crate) struct Load<'a> {
    /// Each has some or all of these rows.
    pub x: &'a Features,
    pub rows: u64,
    /// The columns that each has besides.
    pub extra: usize,
}

impl<'a> Load<'a> {
    pub fn of_models(count: usize, x: &'a Features, extra: usize) -> Self {
        Self { x, rows: (count as u64).saturating_mul(x.row_count() as u64), extra }
    }

    /// With the zeros of sparse features.
    pub fn values(self) -> u64 {
        self.rows.saturating_mul((self.x.column_count() + self.extra) as u64)
    }

    /// Without them.
    pub fn stored(self) -> u64 {
        let in_a_row = self.x.stored_count().div_ceil(self.x.row_count().max(1));
        self.rows.saturating_mul((in_a_row + self.extra) as u64)
    }
}

pub(crate) trait Learner {
    fn fit_binary(&self, x: &Features, y: &[bool]) -> Box<dyn BinaryModel>;

    /// The same for one label, as opposed to a duel.
    fn fit_label(&self, x: &Features, y: &[bool]) -> Box<dyn BinaryModel> {
        self.fit_binary(x, y)
    }

    /// A model for each of `targets`, which some learners find more quickly together.
    fn fit_labels(
        &self,
        x: &Features,
        labels: &[LabelSet],
        targets: &[Target],
    ) -> Vec<Box<dyn BinaryModel>> {
        targets.iter().map(|target| target.fit_alone(self, x, labels)).collect()
    }

    /// Each class from 0 to the largest in `y` has a row.
    fn fit_classes(&self, x: &Features, y: &[usize]) -> Box<dyn ClassModel>;

    /// The same where only the winning class counts, and not its probability.
    fn fit_winner(&self, x: &Features, y: &[usize]) -> Box<dyn ClassModel> {
        self.fit_classes(x, y)
    }

    /// Whether the label powerset should split its classes into pairs for this learner (§7).
    fn is_paired(&self) -> bool {
        false
    }

    /// Whether its models should wait for the next method that needs them.
    fn is_worth_keeping(&self) -> bool {
        true
    }

    /// Refuses if the models would not fit in memory.
    fn check_room(&self, _load: Load) -> Result<(), Error> {
        Ok(())
    }

    /// Each row's decision, as 0 or 1, by a model that has not seen its group.
    fn held_out_decisions(&self, x: &Features, y: &[bool]) -> Vec<f64> {
        let (mut decisions, groups) = (vec![0.0; y.len()], x.group_numbers());
        for fold in 0..HELD_OUT_FOLDS.min(x.group_count()) {
            let (held_out, kept): (Vec<usize>, Vec<usize>) =
                (0..y.len()).partition(|&row| groups[row] % HELD_OUT_FOLDS == fold);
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
pub(crate) fn constant_model(y: &[bool]) -> Option<Box<dyn BinaryModel>> {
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

pub(crate) type OfInputs<'a> = Box<dyn Fn(&Features) -> Vec<f64> + 'a>;
pub(crate) type AtRow<'a> = Box<dyn Fn(usize, &[f64]) -> f64 + 'a>;

pub(crate) trait BinaryModel: Any + Send + Sync {
    fn log_odds(&self, x: &Features) -> Vec<f64>;

    fn log_odds_at(&self, row: &[f64]) -> f64;

    fn probabilities(&self, x: &Features) -> Vec<f64> {
        to_probabilities(self.log_odds(x))
    }

    /// [`Self::probabilities`] for inputs whose first columns are `x`, whose part some models can
    /// work out once.
    fn probabilities_given(&self, _x: &Features) -> OfInputs<'_> {
        Box::new(|inputs| self.probabilities(inputs))
    }

    /// In the same way, the log-odds for a row of `x` and the values that follow it.
    fn log_odds_given<'a>(&'a self, x: &'a Features) -> AtRow<'a> {
        Box::new(move |row, later| self.log_odds_at(&[&x.row(row), later].concat()))
    }

    /// The decision at every input whose features lie within `extents`, if it is quick to see that
    /// there is only one.
    fn decision_within(&self, _extents: &[[f64; 2]]) -> Option<bool> {
        None
    }

    /// 1 where the probability is above ½, else 0.
    fn decisions(&self, x: &Features) -> Vec<f64> {
        let mut values = self.log_odds(x);
        values.iter_mut().for_each(|value| *value = if *value > 0.0 { 1.0 } else { 0.0 });
        values
    }
}

pub(crate) trait ClassModel: Any + Send + Sync {
    /// A column for each class. If the model has probabilities, these are their logarithms up to a
    /// constant in each row.
    fn scores(&self, x: &Features) -> Matrix;

    fn probabilities(&self, x: &Features) -> Matrix {
        let mut values = self.scores(x);
        softmax::normalise(&mut values);
        values
    }

    /// Ties go to the first class.
    fn classify(&self, x: &Features) -> Vec<usize> {
        self.scores(x).largest_by_row()
    }
}

impl ClassModel for Box<dyn ClassModel> {
    fn scores(&self, x: &Features) -> Matrix {
        (**self).scores(x)
    }
}
