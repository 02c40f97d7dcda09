//! Ridge logistic regression: minimise Σ −ln P(yᵢ | xᵢ) + ridge · Σw² on standardised columns.
//!
//! `objective` has the mathematics. `descent` solves one problem, and `batch` many on sparse features.

mod batch;
mod descent;
mod dual;
mod formulation;
mod log_loss;
mod objective;
mod predictor;
mod primal;
mod ridge_search;

use super::softmax::Softmax;
use super::{BinaryModel, ClassModel, Learner, Ridge, Standardising, Target, constant_model};
use crate::{Features, LabelSet};
use batch::Problem;
use descent::Descent;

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
        Box::new(Softmax::fit(self.0, x, y))
    }

    fn is_paired(&self) -> bool {
        true
    }
}

/// The same, with the labels of sparse features solved together. It is a type of its own so that a program
/// for dense features need not link that solver.
pub(crate) struct Batched(pub LogisticRegression);

impl Learner for Batched {
    fn fit_binary(&self, x: &Features, y: &[bool]) -> Box<dyn BinaryModel> {
        self.0.fit_binary(x, y)
    }

    fn fit_labels(
        &self,
        x: &Features,
        labels: &[LabelSet],
        targets: &[Target],
    ) -> Vec<Box<dyn BinaryModel>> {
        if !x.is_sparse() {
            return self.0.fit_labels(x, labels, targets);
        }
        let (z, scaling) = Standardising::for_all_of(x, true).sparse(x);
        let mut models: Vec<_> =
            targets.iter().map(|target| constant_model(&target.y(labels))).collect();
        let mut problems = Vec::new();
        let is_large = |value: &f64| value.abs() > batch::LARGEST_VALUE;
        let has_large_values = z.stored.rows().any(|row| row.values().iter().any(is_large));
        for (index, target) in targets.iter().enumerate() {
            if models[index].is_some() {
                continue;
            }
            let (own_x, y) = (x.first_columns(target.width), target.y(labels));
            let ridge = self.0.ridge_for(&own_x, &y);
            if ridge < batch::WEAKEST_RIDGE || has_large_values {
                models[index] = Some(Box::new(Descent::new(&own_x, &y, ridge).solve()));
            } else {
                problems.push(Problem {
                    index,
                    y,
                    ridge,
                    width: 1 + scaling.varying_among(target.width),
                });
            }
        }
        batch::solve(&z, problems, |index, weights| {
            models[index] = Some(Box::new(scaling.linear(weights)))
        });
        models.into_iter().flatten().collect()
    }

    fn fit_classes(&self, x: &Features, y: &[usize]) -> Box<dyn ClassModel> {
        self.0.fit_classes(x, y)
    }

    fn is_paired(&self) -> bool {
        self.0.is_paired()
    }
}
