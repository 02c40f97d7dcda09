//! Many methods need the same binary models: stacking starts from binary relevance, and so does every
//! chain. Here each is trained once.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Method, Model, Options, Training};
use crate::learners::BinaryModel;
use crate::{BaseLearner, Dataset, Error};

/// This bounds the memory and the search. When it is reached, other learners' models go.
const MOST_KEPT: usize = 256;

/// Trains several methods on one data set, sharing the work that they have in common.
pub struct Trainer {
    data: Dataset,
    shared: SharedModels,
}

impl Trainer {
    /// Nothing is trained yet.
    pub fn new(data: Dataset) -> Self {
        Self { data, shared: SharedModels::default() }
    }

    /// The same model that [`Method::fit`] gives.
    pub fn fit(&self, method: Method, options: &Options) -> Result<Model, Error> {
        method.fit_sharing(&self.data, options, &self.shared)
    }

    /// As [`Trainer::fit`] if [`Method::is_basic`], and it links no other method or learner. Not a stable
    /// interface.
    #[doc(hidden)]
    pub fn fit_basic(&self, method: Method, options: &Options) -> Option<Result<Model, Error>> {
        method.is_basic(options).then(|| method.fit_basic(&self.data, options, &self.shared))
    }
}

impl std::fmt::Debug for Trainer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Trainer({} rows)", self.data.labels().len())
    }
}

#[derive(PartialEq)]
struct Problem {
    label: usize,
    given: Vec<usize>,
    learner: Options,
}

#[derive(Default)]
pub(super) struct SharedModels(RefCell<Vec<(Problem, Rc<dyn BinaryModel>)>>);

impl Training<'_> {
    /// The model of `label` from x and then the true values of the labels in `given`.
    pub(super) fn binary_model(&self, label: usize, given: &[usize]) -> Rc<dyn BinaryModel> {
        let Self { data, learner, options, shared } = self;
        let is_logistic = options.base == BaseLearner::Logistic;
        let is_read = |name: &str| match name {
            "ridge" => is_logistic,
            name => ["base", "rules", "neighbours", "seed"].contains(&name),
        };
        let problem = Problem { label, given: given.to_vec(), learner: options.keeping(is_read) };
        let mut kept = shared.0.borrow_mut();
        if let Some((_, model)) = kept.iter().find(|(known, _)| *known == problem) {
            return model.clone();
        }

        let extended = (!given.is_empty()).then(|| {
            let mut inputs = data.x().with_room_for(given.len());
            for &earlier in given {
                inputs.push_column(data.y(earlier).into_iter().map(f64::from));
            }
            inputs
        });
        let model: Rc<dyn BinaryModel> =
            learner.fit_binary(extended.as_ref().unwrap_or(data.x()), &data.y(label)).into();
        if kept.len() == MOST_KEPT {
            kept.retain(|(known, _)| known.learner == problem.learner);
        }
        // Nearest neighbours are quick to train, and large.
        if kept.len() < MOST_KEPT && options.base != BaseLearner::Neighbours {
            kept.push((problem, model.clone()));
        }
        model
    }
}
