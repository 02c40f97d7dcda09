//! Many methods need the same binary models: stacking starts from binary relevance, and so does every
//! chain. Here each is trained once.

use std::any::Any;
use std::borrow::Cow;
use std::cell::RefCell;
use std::sync::Arc;

use super::{Options, Training};
use crate::learners::{BinaryModel, Target};

/// These bound the search and the memory.
const MOST_KEPT: usize = 256;
const MOST_KEPT_WEIGHTS: usize = 1_000_000;

#[derive(PartialEq)]
struct Problem {
    label: usize,
    given: Vec<usize>,
    learner: Options,
    has_common_scale: bool,
}

/// A method's id, the options that it was trained with, and the state in which it stopped.
type Paused = (&'static str, Options, Box<dyn Any + Send>);

#[derive(Default)]
pub(super) struct SharedModels {
    models: RefCell<Vec<(Problem, Arc<dyn BinaryModel>)>>,
    /// One for each method at most.
    paused: RefCell<Vec<Paused>>,
}

impl Training<'_> {
    /// A model of each label from x.
    pub(super) fn models_of_each_label(&self) -> Vec<Arc<dyn BinaryModel>> {
        self.models(&(0..self.data.label_count()).collect::<Vec<_>>(), &[])
    }

    /// A model of each label in `order`, from x and then the true values of the labels before it.
    pub(super) fn chained_models(&self, order: &[usize]) -> Vec<Arc<dyn BinaryModel>> {
        self.models(order, &order[..order.len() - 1])
    }

    /// The i-th of `labels` sees up to i of the labels in `given`.
    fn models(&self, labels: &[usize], given: &[usize]) -> Vec<Arc<dyn BinaryModel>> {
        let Self { data, learner, options, shared, .. } = self;
        let settings = options.keeping(|name| options.base.reads(name));
        let problem = |(place, &label): (usize, &usize)| Problem {
            label,
            given: given[..place.min(given.len())].to_vec(),
            learner: settings.clone(),
            has_common_scale: data.x().common_scale().is_some(),
        };
        let problems: Vec<Problem> = labels.iter().enumerate().map(problem).collect();
        let mut models: Vec<_> = problems.iter().map(|problem| shared.find(problem)).collect();

        let width = data.x().column_count();
        let missing = problems.into_iter().zip(&mut models).filter(|(_, model)| model.is_none());
        let missing: Vec<_> = missing.collect();
        let targets: Vec<Target> = (missing.iter())
            .map(|(problem, _)| Target { label: problem.label, width: width + problem.given.len() })
            .collect();
        let mut inputs = match given.len() {
            0 => Cow::Borrowed(data.x()),
            count => Cow::Owned(data.x().with_room_for(count)),
        };
        for &earlier in given {
            inputs.to_mut().push_column(data.y(earlier).into_iter().map(f64::from));
        }
        for ((problem, place), model) in
            missing.into_iter().zip(learner.fit_labels(&inputs, data.labels(), &targets))
        {
            let model = place.insert(model.into());
            if learner.is_worth_keeping() {
                shared.keep(problem, model, MOST_KEPT.min(MOST_KEPT_WEIGHTS / (1 + width)));
            }
        }
        models.into_iter().flatten().collect()
    }
}

impl SharedModels {
    /// Keeps a training's state, for whoever wants to go on with it.
    pub fn pause(&self, id: &'static str, options: Options, state: impl Any + Send) {
        self.paused.borrow_mut().push((id, options, Box::new(state)));
    }

    pub fn resume<State: Any>(&self, id: &str, options: &Options) -> Option<State> {
        let mut paused = self.paused.borrow_mut();
        let place = paused.iter().position(|&(known, ..)| known == id)?;
        let (_, trained_with, state) = paused.swap_remove(place);
        state.downcast().ok().filter(|_| trained_with == *options).map(|state| *state)
    }

    fn find(&self, problem: &Problem) -> Option<Arc<dyn BinaryModel>> {
        self.models
            .borrow()
            .iter()
            .find(|(known, _)| known == problem)
            .map(|(_, model)| model.clone())
    }

    /// When there is no room, other learners' models go.
    fn keep(&self, problem: Problem, model: &Arc<dyn BinaryModel>, most: usize) {
        let mut kept = self.models.borrow_mut();
        if kept.len() >= most {
            kept.retain(|(known, _)| known.learner == problem.learner);
        }
        if kept.len() < most {
            kept.push((problem, model.clone()));
        }
    }
}
