//! An experiment as a job: its picture, then its trials.

use std::cell::RefCell;
use std::rc::Rc;

use crate::jobs::Outcome;
use multilabel::experiments::{Judged, Picture, Results};
use tasks::{StudyAnswer, StudyTask};

use crate::jobs::{self, Job, Scheduling};
use crate::settings::Experiments;

/// Of the runs that the visitor has moved on from.
const MOST_KEPT: usize = 12;

thread_local! {
    /// They outlast the page. The latest is last.
    static KEPT: RefCell<Vec<Shared>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone)]
pub struct Run {
    pub settings: Experiments,
    /// Or why there can be none.
    pub results: Result<Results, String>,
    pub picture: Option<Rc<Picture>>,
    pub trials_done: usize,
    answered: Vec<bool>,
}

impl Run {
    pub fn is_complete(&self) -> bool {
        self.results
            .as_ref()
            .is_ok_and(|results| self.trials_done == results.experiment().trial_count())
    }

    /// Without verdicts until every trial is in. An earlier one could still turn, and stopping when it pleases would mislead.
    pub fn claims(&self) -> Vec<Judged> {
        match &self.results {
            Ok(results) if self.is_complete() => results.claims(),
            _ => Results::new(&self.settings.experiment())
                .map(|none| none.claims())
                .unwrap_or_default(),
        }
    }
}

/// A run that is equal only to itself, which is quick to see.
#[derive(Clone)]
pub struct Shared(pub Rc<jobs::Run<Run>>);

impl Shared {
    pub fn keep(&self) {
        KEPT.with_borrow_mut(|kept| {
            kept.retain(|run| run.settings != self.settings);
            kept.drain(..(kept.len() + 1).saturating_sub(MOST_KEPT));
            kept.push(self.clone());
        });
    }

    /// As far as it has come, without waiting for a worker.
    pub fn at_once(settings: &Rc<Experiments>) -> Self {
        Self(Rc::new(jobs::Run::new(settings.clone(), Run::new(settings, &[]))))
    }
}

impl std::ops::Deref for Shared {
    type Target = Run;

    fn deref(&self) -> &Run {
        &self.0.job
    }
}

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Job for Run {
    type Request = Experiments;
    type Task = StudyTask;
    const SCHEDULING: Scheduling = Scheduling::MANY_SHORT_TASKS;

    fn new(settings: &Rc<Experiments>, earlier: &[&Self]) -> Self {
        if let Some(&same) = earlier.iter().find(|run| run.settings == **settings) {
            return same.clone();
        }
        if let Some(same) =
            KEPT.with_borrow(|kept| kept.iter().find(|run| run.settings == **settings).cloned())
        {
            return Run::clone(&same);
        }
        let results = Results::new(&settings.experiment()).map_err(|error| error.to_string());
        let answered =
            vec![
                false;
                results.as_ref().map_or(0, |results| 1 + results.experiment().trial_count())
            ];
        Self {
            settings: Experiments::clone(settings),
            results,
            picture: None,
            trials_done: 0,
            answered,
        }
    }

    fn task_count(&self) -> usize {
        self.answered.len()
    }

    fn is_done(&self, index: usize) -> bool {
        self.answered[index]
    }

    fn task(&self, index: usize) -> StudyTask {
        let experiment = self.settings.experiment();
        let trial = |index| experiment.trial(index).expect("each task is a trial");
        match index.checked_sub(1) {
            Some(index) => StudyTask::Trial(trial(index)),
            None => StudyTask::Picture(trial(experiment.pictured_trial())),
        }
    }

    fn record(&mut self, index: usize, outcome: Outcome<StudyTask>) {
        let Ok(results) = &mut self.results else { return };
        match (index.checked_sub(1), outcome) {
            (_, Ok(StudyAnswer::Picture(picture))) => self.picture = Some(picture),
            (Some(index), Ok(StudyAnswer::Trial(outcome))) => results.record(index, outcome),
            (Some(index), Err(reason)) => {
                results.record_failure(index, multilabel::Error::Data(reason))
            }
            _ => {}
        }
        self.answered[index] = true;
        self.trials_done += usize::from(index > 0);
    }

    fn is_worth_showing(&self) -> bool {
        self.trials_done > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::{Link, Settings};

    #[test]
    fn no_claim_is_judged_before_the_last_trial() {
        let link = Link::parse("#/experiments/rakel-interpolation?repetitions=4");
        let mut run = Run::new(&Rc::new(Experiments::from_link(&link).0), &[]);
        let is_judged = |run: &Run| run.claims()[0].verdict.is_some();
        for index in 1..run.task_count() {
            assert!(!is_judged(&run));
            let StudyTask::Trial(trial) = run.task(index) else { panic!("{index} is no trial") };
            run.record(index, Ok(StudyAnswer::Trial(trial.run().unwrap())));
        }
        assert!(is_judged(&run));
    }
}
