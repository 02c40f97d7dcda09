//! What a page tells the engine.

use std::rc::Rc;

use tasks::Work;

use crate::words::InWords;

/// Work whose failures the page can put into words.
pub trait WordedWork: Work<Failure: InWords> {}

impl<T: Work<Failure: InWords>> WordedWork for T {}

/// A task's answer, or a reason that is fit to follow a colon.
pub type Outcome<T> = Result<<T as Work>::Answer, String>;

pub fn worded<T: WordedWork>(outcome: tasks::Outcome<T>) -> Outcome<T> {
    outcome.map_err(|failure| failure.in_words())
}
use web_sys::File;

/// Numbered tasks, and what has been made of their outcomes.
pub trait Job: Clone + 'static {
    /// What decides the tasks.
    type Request: PartialEq + 'static;
    type Task: WordedWork;
    const SCHEDULING: Scheduling;

    /// It should take over what still applies from `earlier` jobs, the latest first. Those include
    /// itself, when it is resumed.
    fn new(request: &Rc<Self::Request>, earlier: &[&Self]) -> Self;

    /// Results that are on screen before the page starts.
    fn prerendered() -> Option<(Rc<Self::Request>, Self)> {
        None
    }

    fn task_count(&self) -> usize;

    /// Without the first so many there is no picture. They run on one worker, which keeps their models.
    fn leading_count(&self) -> usize {
        0
    }

    fn task(&self, index: usize) -> Self::Task;

    fn is_done(&self, index: usize) -> bool;

    fn record(&mut self, index: usize, outcome: Outcome<Self::Task>);

    /// Whether it has enough to take the place of the job before, though it is not over.
    fn is_worth_showing(&self) -> bool;

    fn attachment(&self) -> Option<Attachment<'_>> {
        None
    }

    /// Roughly how long a task takes beside the others. Without any, the time that is left is not guessed.
    fn effort(&self, _index: usize) -> f64 {
        f64::from(self.task_count() > MANY_TASKS)
    }

    /// Roughly the most bytes that a worker takes for any of its tasks.
    fn memory(&self) -> f64 {
        0.0
    }
}

/// Files for a worker to read before the tasks that name them.
#[derive(Clone, Copy)]
pub struct Attachment<'a> {
    pub id: u32,
    pub files: &'a [File],
}

#[derive(Clone, Copy)]
pub struct Scheduling {
    pub most_workers: usize,
    /// How many tasks a worker holds, so that it need not wait while the page draws.
    pub queue_length: usize,
    /// Whether a quick task must never wait behind a slow one. It is then offered to other workers too.
    pub is_interactive: bool,
    /// Milliseconds between redraws while results stream in.
    pub redraw_after: f64,
    /// How much of the answers that a slider has passed is kept for its return.
    pub recalled_bytes: usize,
}

impl Scheduling {
    pub const PICTURE: Self = Self {
        most_workers: 4,
        queue_length: 8,
        is_interactive: true,
        redraw_after: 0.0,
        recalled_bytes: 4_000_000,
    };
    /// Redrawing seldom leaves the cores to the workers.
    pub const MANY_SHORT_TASKS: Self = Self {
        most_workers: 8,
        queue_length: 4,
        is_interactive: false,
        redraw_after: 250.0,
        recalled_bytes: 0,
    };
    /// None may queue while another worker idles.
    pub const FEW_LONG_TASKS: Self = Self { queue_length: 1, ..Self::MANY_SHORT_TASKS };
    /// For tasks that need the models of those before them.
    pub const ONE_WORKER: Self =
        Self { most_workers: 1, redraw_after: 0.0, ..Self::FEW_LONG_TASKS };
}

/// The lengths of so many tasks even out.
const MANY_TASKS: usize = 48;
