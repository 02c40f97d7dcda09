//! Runs a long list of tasks on every core, and shows their results as they come.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use tasks::{Outcome, Work};
use yew::prelude::*;

use super::pool::Pool;
use super::status::{Status, now};
use super::worker_handle::Briefing;

/// Results are redrawn this often at most, which leaves the cores to the workers.
const TICK_MS: u32 = 250;
/// An earlier guess at the time left would be wild.
const GUESS_AFTER_MS: f64 = 1500.0;

/// Numbered tasks, and what has been made of their outcomes.
pub trait Batch: Clone + 'static {
    /// What decides the tasks.
    type Request: PartialEq + 'static;
    type Task: Work;

    /// How many tasks a worker holds, so that it need not wait while the page draws.
    const QUEUE_LENGTH: usize = 4;

    fn new(request: &Self::Request, before: Option<&Self>) -> Self;

    fn task_count(&self) -> usize;

    fn task(&self, index: usize) -> Self::Task;

    fn briefing(&self) -> Option<Briefing> {
        None
    }

    fn most_workers(&self) -> usize {
        self.task_count()
    }

    fn record(&mut self, index: usize, outcome: Outcome<Self::Task>);

    /// Whether it has enough to take the place of the batch before.
    fn is_worth_showing(&self) -> bool;
}

struct Runner<B: Batch> {
    request: Rc<B::Request>,
    batch: B,
    /// The tasks that the pool has been offered and has not answered.
    open: Vec<(usize, B::Task)>,
    next: usize,
    is_stopped: bool,
    /// When the work was last started or resumed, and how many tasks were done by then.
    since: (f64, usize),
    shown: Shown<B>,
    pool: Pool<B::Task>,
    tick: Option<Timeout>,
    rerender: UseForceUpdateHandle,
}

struct Shown<B: Batch> {
    request: Rc<B::Request>,
    batch: Rc<B>,
    done: usize,
}

impl<B: Batch> Runner<B> {
    fn done(&self) -> usize {
        self.next - self.open.len()
    }

    fn is_over(&self) -> bool {
        self.is_stopped || self.done() == self.batch.task_count()
    }

    fn start(&mut self, request: Rc<B::Request>) {
        self.batch = B::new(&request, Some(&self.batch));
        (self.request, self.open, self.next) = (request, Vec::new(), 0);
        self.resume();
    }

    fn resume(&mut self) {
        self.pool.restart_if_down();
        (self.is_stopped, self.since) = (false, (now(), self.done()));
    }

    fn record(&mut self, task: &B::Task, outcome: Outcome<B::Task>) {
        if let Some(place) =
            self.open.iter().position(|(_, open)| open == task).filter(|_| !self.is_stopped)
        {
            self.batch.record(self.open.remove(place).0, outcome);
        }
    }

    fn deal(&mut self) {
        let workers = self.pool.employ(self.batch.most_workers());
        while self.open.len() < workers * B::QUEUE_LENGTH && self.next < self.batch.task_count() {
            self.open.push((self.next, self.batch.task(self.next)));
            self.next += 1;
        }
        let wanted = self.open.iter().map(|(_, task)| task).filter(|_| !self.is_stopped);
        self.pool.share_out(
            &wanted.collect::<Vec<_>>(),
            B::QUEUE_LENGTH,
            self.batch.briefing(),
            now(),
        );
        self.is_stopped |= self.pool.is_down() && !self.is_over();
    }

    fn is_on_screen(&self) -> bool {
        Rc::ptr_eq(&self.shown.request, &self.request)
    }

    fn publish(&mut self) {
        let is_new = if self.is_on_screen() {
            self.shown.done != self.done()
        } else {
            self.is_over() || self.batch.is_worth_showing()
        };
        if is_new {
            self.shown = Shown {
                request: self.request.clone(),
                batch: Rc::new(self.batch.clone()),
                done: self.done(),
            };
        }
    }

    fn seconds_left(&self) -> Option<u32> {
        let (elapsed, finished) = (now() - self.since.0, self.done() - self.since.1);
        let left = (self.batch.task_count() - self.done()) as f64 * elapsed / finished as f64;
        (finished > 1 && elapsed > GUESS_AFTER_MS).then(|| (left / 1000.0).ceil() as u32)
    }
}

fn on_tick<B: Batch>(runner: &mut Runner<B>) -> bool {
    runner.tick = None;
    true
}

/// Makes a change and deals out the work. `change` says whether to redraw without waiting for a tick.
fn update<B: Batch>(
    handle: &Weak<RefCell<Runner<B>>>,
    change: impl FnOnce(&mut Runner<B>) -> bool,
) {
    let Some(cell) = handle.upgrade() else { return };
    let mut runner = cell.borrow_mut();
    let was_over = runner.is_over();
    let is_urgent = change(&mut runner);
    runner.deal();
    if runner.tick.is_none() && !(runner.is_over() && runner.pool.is_idle()) {
        let handle = handle.clone();
        runner.tick = Some(Timeout::new(TICK_MS, move || update(&handle, on_tick)));
    }
    if is_urgent || runner.is_over() != was_over {
        runner.publish();
        let rerender = runner.rerender.clone();
        drop(runner);
        rerender.force_update();
    }
}

/// The newest results that are fit to draw. The workers end when the page is left.
#[hook]
pub fn use_batch<B: Batch>(request: B::Request) -> (Rc<B>, Status) {
    let (rerender, request) = (use_force_update(), Rc::new(request));
    let runner = use_memo((), |()| {
        Rc::new_cyclic(|handle: &Weak<RefCell<Runner<B>>>| {
            let handle = handle.clone();
            let pool = Pool::for_batches(Callback::from(move |event| {
                update(&handle, |runner| {
                    if let Some((task, outcome)) = runner.pool.handle(event, now()) {
                        runner.record(&task, outcome);
                    }
                    false
                });
            }));
            let batch = B::new(&request, None);
            RefCell::new(Runner {
                shown: Shown { request: request.clone(), batch: Rc::new(batch.clone()), done: 0 },
                request: request.clone(),
                batch,
                open: Vec::new(),
                next: 0,
                is_stopped: false,
                since: (now(), 0),
                pool,
                tick: None,
                rerender,
            })
        })
    });

    let handle = Rc::downgrade(&*runner);
    use_effect_with(request.clone(), move |request| {
        update(&handle, |runner| {
            if runner.request != *request {
                runner.start(request.clone());
            }
            true
        });
    });

    let action = |change: fn(&mut Runner<B>)| {
        let handle = Rc::downgrade(&*runner);
        Callback::from(move |()| {
            update(&handle, |runner| {
                change(runner);
                true
            })
        })
    };
    let state = runner.borrow();
    let is_busy = state.request != request || !state.is_over();
    let status = Status {
        is_busy,
        is_stopped: state.is_stopped,
        is_outdated: !state.is_on_screen(),
        progress: is_busy.then(|| (state.done(), state.batch.task_count())),
        seconds_left: state.seconds_left(),
        problem: state.pool.problem.clone(),
        stop: action(|runner| runner.is_stopped = !runner.is_over() || runner.is_stopped),
        dismiss_problem: action(|runner| runner.pool.problem = None),
        resume: action(|runner| {
            runner.pool.problem = None;
            runner.resume();
        }),
    };
    (state.shown.batch.clone(), status)
}
