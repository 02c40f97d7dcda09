//! Ridge logistic regression: minimise Σ −ln P(yᵢ | xᵢ) + ridge · Σw² on standardised columns.
//!
//! `objective` has the mathematics. `descent` solves one problem, and `batch` many on sparse features.

mod batch;
mod batch_search;
mod descent;
mod dual;
mod formulation;
mod log_loss;
mod objective;
mod predictor;
mod primal;
mod ridge_search;

use super::softmax::Softmax;
use super::{
    BinaryModel, ClassModel, Learner, RIDGES, Ridge, Standardising, Target, constant_model, lanes,
    softmax_lanes,
};
use crate::{Features, LabelSet};
use batch::Problem;
use descent::Descent;

/// With more rows of words, conjugate gradients are quicker even for one label.
const MOST_TEXTS_FACTORISED: usize = 150;

pub(crate) struct LogisticRegression(pub Ridge);

impl LogisticRegression {
    fn ridge_for(&self, x: &Features, y: &[bool]) -> f64 {
        match self.0 {
            Ridge::Fixed(weight) => weight,
            Ridge::CrossValidated => ridge_search::tuned_ridge(x, y),
        }
    }
}

impl Learner for LogisticRegression {
    fn fit_binary(&self, x: &Features, y: &[bool]) -> Box<dyn BinaryModel> {
        constant_model(y)
            .unwrap_or_else(|| Box::new(Descent::new(x, y, self.ridge_for(x, y)).solve()))
    }

    fn fit_classes(&self, x: &Features, y: &[usize]) -> Box<dyn ClassModel> {
        Box::new(Softmax::fit(self.0, x, y, |_, _| None))
    }

    fn is_paired(&self) -> bool {
        true
    }
}

/// The same, with the labels of sparse features solved together. It is a type of its own so that a program
/// for dense features need not link that solver.
pub(crate) struct Batched(pub LogisticRegression);

impl Batched {
    /// A model for each of `wanted`, which are the classes of the rows and the number of first columns to use.
    fn fit_together(
        &self,
        x: &Features,
        wanted: &mut dyn Iterator<Item = (Vec<bool>, usize)>,
    ) -> Vec<Box<dyn BinaryModel>> {
        let (z, scaling) = Standardising::for_all_of(x, true).sparse(x);
        let weakest_ridge = lanes::weakest_ridge(x, &z);
        let tunes_together =
            self.0.0 == Ridge::CrossValidated && RIDGES.iter().all(|&ridge| ridge >= weakest_ridge);
        let (mut models, mut problems) = (Vec::new(), Vec::new());
        for (index, (y, columns)) in wanted.enumerate() {
            models.push(constant_model(&y));
            if models[index].is_some() {
                continue;
            }
            let own_x = x.first_columns(columns);
            let ridge = if tunes_together { RIDGES[0] } else { self.0.ridge_for(&own_x, &y) };
            if ridge < weakest_ridge {
                models[index] = Some(Box::new(Descent::new(&own_x, &y, ridge).solve()));
            } else {
                problems.push(Problem {
                    index,
                    y,
                    ridge,
                    width: 1 + scaling.varying_among(columns),
                });
            }
        }
        if tunes_together {
            batch_search::tune(&z, &mut problems);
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
            self.fit_together(x, &mut [(y.into(), x.column_count())].into_iter()).remove(0)
        } else {
            self.0.fit_binary(x, y)
        }
    }

    fn fit_labels(
        &self,
        x: &Features,
        labels: &[LabelSet],
        targets: &[Target],
    ) -> Vec<Box<dyn BinaryModel>> {
        if x.is_sparse() {
            self.fit_together(x, &mut targets.iter().map(|target| (target.y(labels), target.width)))
        } else {
            self.0.fit_labels(x, labels, targets)
        }
    }

    fn fit_classes(&self, x: &Features, y: &[usize]) -> Box<dyn ClassModel> {
        Box::new(Softmax::fit(self.0.0, x, y, softmax_lanes::solver))
    }

    fn is_paired(&self) -> bool {
        self.0.is_paired()
    }
}
