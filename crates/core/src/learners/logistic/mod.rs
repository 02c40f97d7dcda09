//! Ridge logistic regression: minimise Σ −ln P(yᵢ | xᵢ) + ridge · Σw² on standardised columns.
//!
//! `objective` has the mathematics. `descent` solves one problem, in the `primal`, `dual` or `sketched` form,
//! and `batch` many on the same features.

mod batch;
mod batch_design;
mod batch_search;
mod descent;
mod dual;
mod formulation;
mod log_loss;
mod objective;
mod predictor;
mod primal;
mod ridge_search;
mod sketch;
mod sketched;

use super::softmax::Softmax;
use super::{
    BinaryModel, ClassModel, Learner, Ridge, Ridges, Standardising, Target, UnitRidge,
    constant_model, lanes, softmax_lanes,
};
use crate::{Features, LabelSet};
use batch::Problem;
use batch_design::Dense;
use descent::fit;
use formulation::Form;

/// With fewer, the primal form with an exact Hessian is quick enough.
pub(crate) const MANY_FEATURES: usize = 32;
/// With more rows of words, conjugate gradients are quicker even for one label.
const MOST_TEXTS_FACTORISED: usize = 150;

pub(crate) struct LogisticRegression(pub Ridge);

fn ridges(x: &Features) -> Ridges {
    Ridges::new(x, UnitRidge::LOG_LOSS)
}

impl LogisticRegression {
    fn ridge_for(&self, form: Form, x: &Features, y: &[bool]) -> f64 {
        match self.0 {
            Ridge::Fixed(weight) => weight,
            Ridge::Automatic => ridges(x).automatic,
            Ridge::CrossValidated => ridge_search::tuned_ridge(form, x, y),
        }
    }

    fn fit_in(&self, form: Form, x: &Features, y: &[bool]) -> Box<dyn BinaryModel> {
        constant_model(y).unwrap_or_else(|| Box::new(fit(form, x, y, self.ridge_for(form, x, y))))
    }
}

impl Learner for LogisticRegression {
    fn fit_binary(&self, x: &Features, y: &[bool]) -> Box<dyn BinaryModel> {
        self.fit_in(primal::form, x, y)
    }

    fn fit_classes(&self, x: &Features, y: &[usize]) -> Box<dyn ClassModel> {
        Box::new(Softmax::fit(self.0, x, y, |_, _| None))
    }

    fn is_paired(&self) -> bool {
        true
    }
}

/// The same, with quicker solvers for sparse features and for many. It is a type of its own so that
/// a program for few features need not link those.
pub(crate) struct Batched {
    pub plain: LogisticRegression,
    /// Whether the rows with a label weigh as much as those without it. Duels and softmax are never weighted.
    pub is_balanced: bool,
}

/// `y` has both values.
fn fit_sketched(x: &Features, y: &[bool], ridge: f64) -> Box<dyn BinaryModel> {
    Box::new(sketched::fit(x, y, ridge).unwrap_or_else(|| fit(dual::form, x, y, ridge)))
}

impl Batched {
    /// `y` has both values.
    fn dense_ridge(&self, x: &Features, y: &[bool]) -> f64 {
        let tuned =
            (self.plain.0 == Ridge::CrossValidated).then(|| ridge_search::sketched_ridge(x, y));
        tuned.flatten().unwrap_or_else(|| self.plain.ridge_for(dual::form, x, y))
    }

    /// The targets that gain by it are solved together, and the others alone.
    fn fit_dense(
        &self,
        x: &Features,
        labels: &[LabelSet],
        targets: &[Target],
    ) -> Vec<Box<dyn BinaryModel>> {
        let (mut models, mut together) = (Vec::new(), Vec::new());
        for (index, target) in targets.iter().enumerate() {
            let (y, own_x) = (target.y(labels), || x.first_columns(target.width));
            if !sketched::suits(x, target.width) || constant_model(&y).is_some() {
                models.push(Some(target.fit_alone(self, x, labels)));
                continue;
            }
            let ridge = match self.plain.0 {
                Ridge::CrossValidated => self.dense_ridge(&own_x(), &y),
                _ => self.dense_ridge(x, &y),
            };
            if Dense::suits(x, target.width, ridge) {
                together.push((index, y, ridge));
                models.push(None);
            } else {
                models.push(Some(fit_sketched(&own_x(), &y, ridge)));
            }
        }
        if !together.is_empty() {
            let (z, scaling) = Standardising::for_all_of(x, true).dense(x);
            let problem = |(index, y, ridge): (usize, _, _)| {
                let width = 1 + scaling.varying_among(targets[index].width);
                Problem { index, y, is_balanced: false, ridge, width }
            };
            batch::solve(
                &Dense::new(z),
                together.into_iter().map(problem).collect(),
                |index, weights| models[index] = Some(Box::new(scaling.linear(weights))),
            );
        }
        models.into_iter().flatten().collect()
    }

    /// A model for each of `wanted`, which are the classes of the rows and the number of first columns to use.
    fn fit_together(
        &self,
        x: &Features,
        wanted: &mut dyn Iterator<Item = (Vec<bool>, usize)>,
        is_balanced: bool,
    ) -> Vec<Box<dyn BinaryModel>> {
        let (z, scaling) = Standardising::for_all_of(x, true).sparse(x);
        let weakest_ridge = lanes::weakest_ridge(x, &z);
        let tunes_together =
            self.plain.0 == Ridge::CrossValidated && ridges(x).weakest() >= weakest_ridge;
        let (mut models, mut problems) = (Vec::new(), Vec::new());
        for (index, (y, columns)) in wanted.enumerate() {
            models.push(constant_model(&y));
            if models[index].is_some() {
                continue;
            }
            let own_x = x.first_columns(columns);
            let ridge = if tunes_together {
                ridges(x).strongest()
            } else {
                self.plain.ridge_for(dual::form, &own_x, &y)
            };
            if ridge < weakest_ridge {
                let log_loss = log_loss::LogLoss::new(&y).balanced_if(is_balanced);
                models[index] =
                    Some(Box::new(descent::minimise(dual::form, &own_x, &log_loss, ridge)));
            } else {
                problems.push(Problem {
                    index,
                    y,
                    is_balanced,
                    ridge,
                    width: 1 + scaling.varying_among(columns),
                });
            }
        }
        if tunes_together {
            batch_search::tune(&z, x, &mut problems);
        }
        batch::solve(&z, problems, |index, weights| {
            models[index] = Some(Box::new(scaling.linear(weights)))
        });
        models.into_iter().flatten().collect()
    }
}

impl Learner for Batched {
    fn fit_binary(&self, x: &Features, y: &[bool]) -> Box<dyn BinaryModel> {
        if x.is_sparse() && x.has_unscaled_columns() && y.len() > MOST_TEXTS_FACTORISED {
            self.fit_together(x, &mut [(y.into(), x.column_count())].into_iter(), false).remove(0)
        } else if sketched::suits(x, x.column_count()) {
            constant_model(y).unwrap_or_else(|| fit_sketched(x, y, self.dense_ridge(x, y)))
        } else {
            self.plain.fit_in(dual::form, x, y)
        }
    }

    fn fit_labels(
        &self,
        x: &Features,
        labels: &[LabelSet],
        targets: &[Target],
    ) -> Vec<Box<dyn BinaryModel>> {
        if x.is_sparse() || self.is_balanced {
            self.fit_together(
                x,
                &mut targets.iter().map(|target| (target.y(labels), target.width)),
                self.is_balanced,
            )
        } else {
            self.fit_dense(x, labels, targets)
        }
    }

    fn fit_classes(&self, x: &Features, y: &[usize]) -> Box<dyn ClassModel> {
        Box::new(Softmax::fit(self.plain.0, x, y, softmax_lanes::solver))
    }

    fn fit_label(&self, x: &Features, y: &[bool]) -> Box<dyn BinaryModel> {
        if self.is_balanced {
            self.fit_together(x, &mut [(y.into(), x.column_count())].into_iter(), true).remove(0)
        } else {
            self.fit_binary(x, y)
        }
    }

    fn is_paired(&self) -> bool {
        self.plain.is_paired()
    }
}
