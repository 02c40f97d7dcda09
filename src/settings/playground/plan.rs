//! The tasks that the playground's settings call for.

use multilabel::methods::{Basis, Method};
use multilabel::synthetic::{Noise, Shape};
use multilabel::{BaseLearner, Ridge};
use tasks::{Layer, Scenario, Task, Training};
use tiny_sort::stable::sort_by_key;

use super::{Playground, View};
use crate::jobs::{Answers, Plan};

/// So weak that it keeps no line from fitting the training points.
const WEAK_RIDGE: f64 = 0.0001;

impl Playground {
    pub fn truth_task(&self) -> Task {
        Task::Truth(self.scenario())
    }

    pub fn score_task(&self, method: Method) -> Task {
        Task::Score(self.training(method), self.third_loss())
    }

    /// These settings with next to no ridge, if `method`'s lines or stumps may be too stiff for this world. What a
    /// misfit loses there, the ridge had caused. None where another aim or paint could explain one too.
    pub fn with_weak_ridge(&self, method: Method) -> Option<Self> {
        let is_xor = self.shape == Shape::Xor;
        let may_be_stiff = match method.about().basis {
            // One line is just right for each label, and only a class for each set needs more.
            Basis::BaseLearner => {
                self.base == BaseLearner::Logistic
                    && (is_xor || method.about().id.starts_with("lp"))
            }
            Basis::Linear | Basis::Stumps => is_xor,
            _ => false,
        };
        let has_one_best = || {
            Noise::new(self.labels, self.noise, self.coupling)
                .is_ok_and(|noise| !noise.losses_disagree())
        };
        let is_plain = self.noise < 0.5 && self.paint.is_empty() && self.third_loss().is_none();
        let ridge = match self.ridge {
            Ridge::Fixed(weight) => weight.min(WEAK_RIDGE),
            _ => WEAK_RIDGE,
        };
        (may_be_stiff && is_plain && has_one_best())
            .then(|| Self { ridge: Ridge::Fixed(ridge), ..self.clone() })
    }

    pub fn pin_task(&self, pin: &Self) -> Task {
        Task::Score(pin.training(pin.method), self.third_loss())
    }

    pub fn map_task(&self, method: Method) -> Task {
        let layer = match self.view {
            View::Sets => Layer::Sets,
            View::Label => Layer::Label(self.shown_label()),
            View::Regret => self.regret,
        };
        Task::Map(self.training(method), layer)
    }

    pub fn probe_task(&self) -> Task {
        Task::Probe(
            Box::new(self.compared().map(|method| self.training(method))),
            self.probe_point(),
        )
    }

    fn scenario(&self) -> Scenario {
        let &Self { angle, coupling, noise, labels, shape, domain, train, seed, .. } = self;
        Scenario {
            angle,
            coupling,
            noise,
            labels,
            shape,
            domain,
            train,
            seed,
            paint: self.paint.clone(),
        }
    }

    pub fn network_task(&self, method: Method) -> Task {
        Task::Network(self.training(method))
    }

    /// Leaves out the options that `method` ignores, so that changing them does not retrain it.
    pub(in crate::settings) fn training(&self, method: Method) -> Training {
        Training { scenario: self.scenario(), method, options: method.relevant(&self.options()) }
    }
}

impl Plan for Playground {
    type Task = Task;

    fn prerendered() -> Option<Answers<Self>> {
        crate::first_view::results()
    }

    fn leading_tasks(&self) -> Vec<Task> {
        let mut compared = self.compared();
        sort_by_key(&mut compared, |method| method.about().pace);
        let per_method = compared.map(|method| [self.score_task(method), self.map_task(method)]);
        [self.truth_task()]
            .into_iter()
            .chain(per_method.into_iter().flatten())
            .chain([self.probe_task()])
            .chain(self.network().map(|method| self.network_task(method)))
            .collect()
    }

    fn other_tasks(&self) -> Vec<Task> {
        let listed = self.trained().into_iter().map(|method| (method, self.score_task(method)));
        let pinned = self.pins.iter().map(|pin| (pin.method, self.pin_task(pin)));
        let with_weak_ridge = self
            .compared()
            .into_iter()
            .filter_map(|method| Some((method, self.with_weak_ridge(method)?.score_task(method))));
        let mut tasks: Vec<_> = listed.chain(pinned).chain(with_weak_ridge).collect();
        sort_by_key(&mut tasks, |(method, _)| method.about().pace);
        tasks.into_iter().map(|(_, task)| task).collect()
    }
}
