//! The job of a page that just lists its tasks, and looks their answers up.

use std::rc::Rc;

use super::{Outcome, WordedWork};

use super::{Attachment, Job, Scheduling};

/// Settings that say what must be computed for them.
pub trait Plan: Clone + PartialEq + 'static {
    type Task: WordedWork;
    const SCHEDULING: Scheduling = Scheduling::PICTURE;

    /// Without these there is no picture.
    fn leading_tasks(&self) -> Vec<Self::Task>;

    /// These may stream in later.
    fn other_tasks(&self) -> Vec<Self::Task> {
        Vec::new()
    }

    fn attachment(&self) -> Option<Attachment<'_>> {
        None
    }

    /// Those of the default settings, if they are on screen before the page starts.
    fn prerendered() -> Option<Answers<Self>> {
        None
    }
}

/// Settings with the results that belong to them.
#[derive(Clone)]
pub struct Answers<S: Plan> {
    pub settings: Rc<S>,
    tasks: Vec<S::Task>,
    outcomes: Vec<Option<Outcome<S::Task>>>,
    leading_count: usize,
}

impl<S: Plan> Answers<S> {
    /// `answer` is asked for each task in turn.
    pub fn from_fn(
        settings: Rc<S>,
        answer: impl FnMut(&S::Task) -> Option<Outcome<S::Task>>,
    ) -> Self {
        let mut tasks = Vec::new();
        let [leading_count, _] = [settings.leading_tasks(), settings.other_tasks()].map(|listed| {
            for task in listed {
                if !tasks.contains(&task) {
                    tasks.push(task);
                }
            }
            tasks.len()
        });
        Self { outcomes: tasks.iter().map(answer).collect(), settings, tasks, leading_count }
    }

    pub fn outcome(&self, task: &S::Task) -> Option<&Outcome<S::Task>> {
        self.outcomes[self.tasks.iter().position(|known| known == task)?].as_ref()
    }
}

impl<S: Plan> Job for Answers<S> {
    type Request = S;
    type Task = S::Task;
    const SCHEDULING: Scheduling = S::SCHEDULING;

    fn new(settings: &Rc<S>, earlier: &[&Self]) -> Self {
        Self::from_fn(settings.clone(), |task| {
            earlier
                .iter()
                .find_map(|answers| answers.outcome(task).filter(|outcome| outcome.is_ok()))
                .cloned()
        })
    }

    fn prerendered() -> Option<(Rc<S>, Self)> {
        S::prerendered().map(|answers| (answers.settings.clone(), answers))
    }

    fn task_count(&self) -> usize {
        self.tasks.len()
    }

    fn leading_count(&self) -> usize {
        self.leading_count
    }

    fn task(&self, index: usize) -> S::Task {
        self.tasks[index].clone()
    }

    fn is_done(&self, index: usize) -> bool {
        self.outcomes[index].is_some()
    }

    fn record(&mut self, index: usize, outcome: Outcome<S::Task>) {
        self.outcomes[index] = Some(outcome);
    }

    fn attachment(&self) -> Option<Attachment<'_>> {
        self.settings.attachment()
    }

    fn is_worth_showing(&self) -> bool {
        (0..self.leading_count).all(|index| self.is_done(index))
    }
}
