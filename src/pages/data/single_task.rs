//! One long task on the open files, as a job.

use std::rc::Rc;

use crate::jobs::Outcome;
use tasks::{DataTask, FileTask};
use yew::hook;

use crate::jobs::{Attachment, Job, Scheduling, Status, use_job};
use crate::pages::own_files::{Loaded, attachment};

type Request = Option<(Rc<Loaded>, DataTask)>;

#[derive(Clone)]
struct SingleTask {
    request: Rc<Request>,
    outcome: Option<Outcome<FileTask>>,
}

impl Job for SingleTask {
    type Request = Request;
    type Task = FileTask;
    const SCHEDULING: Scheduling = Scheduling::FEW_LONG_TASKS;

    fn new(request: &Rc<Request>, _earlier: &[&Self]) -> Self {
        Self { request: request.clone(), outcome: None }
    }

    fn task_count(&self) -> usize {
        usize::from(self.request.is_some())
    }

    fn task(&self, _index: usize) -> FileTask {
        let (loaded, task) = Option::as_ref(&self.request).expect("only a request has a task");
        loaded.choice.task(task.clone())
    }

    fn is_done(&self, _index: usize) -> bool {
        self.outcome.is_some()
    }

    fn record(&mut self, _index: usize, outcome: Outcome<FileTask>) {
        self.outcome = Some(outcome);
    }

    fn is_worth_showing(&self) -> bool {
        true
    }

    fn attachment(&self) -> Option<Attachment<'_>> {
        Option::as_ref(&self.request).map(|(loaded, _)| attachment(&loaded.choice))
    }
}

/// It never gives the outcome of another request.
#[hook]
pub fn use_single_task(request: Request) -> (Option<Outcome<FileTask>>, Status) {
    let request = Rc::new(request);
    let (run, status) = use_job::<SingleTask>(request.clone(), false);
    (run.job.outcome.clone().filter(|_| run.request == request), status)
}
