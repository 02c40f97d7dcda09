//! Decides which settings are being computed and which are on screen. Time is passed in, in
//! milliseconds, and no worker is known here.
//!
//! Only the newest request is ever published. A dragged slider changes faster than results arrive,
//! so its moves become a request only when the one before has been shown or has had its chance.

use std::rc::Rc;

use tasks::{Outcome, Work};

/// How long finished leading tasks wait for the others, so that quick results appear as one.
const PATIENCE: f64 = 100.0;
/// How long a request may hold up a slider's next one.
const GRACE: f64 = 300.0;
/// When work counts as long, and shows its progress.
const LONG: f64 = 400.0;

/// Settings that say what must be computed for them.
pub trait Plan: Clone + PartialEq + 'static {
    type Task: Work;

    /// Without these there is no picture. They run on one worker, which keeps their models.
    fn leading_tasks(&self) -> Vec<Self::Task>;

    /// These may stream in later.
    fn other_tasks(&self) -> Vec<Self::Task>;

    /// Results that are on screen before the page starts.
    fn prerendered() -> Option<Run<Self>> {
        None
    }
}

#[derive(Clone, PartialEq)]
pub struct Step<Task: Work> {
    pub task: Task,
    pub is_leading: bool,
    outcome: Option<Outcome<Task>>,
}

/// Settings with the results that belong to them.
#[derive(Clone, PartialEq)]
pub struct Run<S: Plan> {
    pub settings: Rc<S>,
    pub is_from_slide: bool,
    pub is_stopped: bool,
    steps: Vec<Step<S::Task>>,
    started: f64,
}

impl<S: Plan> Run<S> {
    /// Takes over the answers of `earlier` that still apply.
    fn new(settings: Rc<S>, is_from_slide: bool, started: f64, earlier: &[&Self]) -> Self {
        let mut steps: Vec<Step<S::Task>> = Vec::new();
        for (tasks, is_leading) in
            [(settings.leading_tasks(), true), (settings.other_tasks(), false)]
        {
            for task in tasks {
                if steps.iter().all(|step| step.task != task) {
                    let outcome = earlier
                        .iter()
                        .find_map(|run| run.outcome(&task).filter(|outcome| outcome.is_ok()))
                        .cloned();
                    steps.push(Step { task, is_leading, outcome });
                }
            }
        }
        Self { settings, is_from_slide, is_stopped: false, steps, started }
    }

    /// `answer` is asked for each task in turn.
    pub fn answered(
        settings: S,
        mut answer: impl FnMut(&S::Task) -> Option<Outcome<S::Task>>,
    ) -> Self {
        let mut run = Self::new(Rc::new(settings), false, 0.0, &[]);
        run.steps.iter_mut().for_each(|step| step.outcome = answer(&step.task));
        run
    }

    pub fn outcome(&self, task: &S::Task) -> Option<&Outcome<S::Task>> {
        self.steps.iter().find(|step| step.task == *task)?.outcome.as_ref()
    }

    /// How many tasks are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.steps.iter().filter(|step| step.outcome.is_some()).count(), self.steps.len())
    }

    pub fn pending(&self) -> impl Iterator<Item = &Step<S::Task>> {
        self.steps.iter().filter(|step| step.outcome.is_none() && !self.is_stopped)
    }

    pub fn is_over(&self) -> bool {
        self.pending().next().is_none()
    }

    fn is_presentable(&self, now: f64) -> bool {
        self.is_over()
            || now - self.started >= PATIENCE && self.pending().all(|step| !step.is_leading)
    }
}

pub struct Schedule<S: Plan> {
    pub current: Run<S>,
    pub shown: Rc<Run<S>>,
    /// The latest move of a slider, if it has not been started.
    waiting: Option<Rc<S>>,
}

impl<S: Plan> Schedule<S> {
    /// `first` is shown until the first request's results replace it.
    pub fn new(first: Option<Run<S>>, settings: Rc<S>, now: f64) -> Self {
        let current = first.unwrap_or_else(|| Run::new(settings, false, now, &[]));
        Self { shown: Rc::new(current.clone()), current, waiting: None }
    }

    pub fn request(&mut self, settings: Rc<S>, is_slide: bool, now: f64) {
        self.waiting = None;
        if settings == self.current.settings {
            return;
        }
        // A slider that is back at what the screen shows has nothing to wait for.
        if is_slide && settings != self.shown.settings {
            self.waiting = Some(settings);
        } else {
            self.start(settings, is_slide, now);
        }
    }

    /// Outcomes of tasks that are no longer wanted are dropped.
    pub fn record(&mut self, task: &S::Task, outcome: Outcome<S::Task>) {
        if let Some(step) = self.current.steps.iter_mut().find(|step| step.task == *task) {
            step.outcome = Some(outcome);
        }
    }

    pub fn stop(&mut self, now: f64) {
        if let Some(settings) = self.waiting.take() {
            self.start(settings, true, now);
        }
        self.current.is_stopped =
            self.current.pending().next().is_some() || self.current.is_stopped;
    }

    /// Asks again for whatever was stopped or failed.
    pub fn resume(&mut self, now: f64) {
        self.start(self.current.settings.clone(), false, now);
    }

    /// Publishes and starts what is due. Call it after every change, and now and then while busy.
    pub fn advance(&mut self, now: f64) {
        let is_on_screen = self.shown.settings == self.current.settings;
        let is_presentable = self.current.is_presentable(now);
        if (is_on_screen || is_presentable) && *self.shown != self.current {
            self.shown = Rc::new(self.current.clone());
        }
        if let Some(settings) =
            self.waiting.take_if(|_| is_presentable || now - self.current.started >= GRACE)
        {
            self.start(settings, true, now);
            self.advance(now);
        }
    }

    pub fn is_taking_long(&self, now: f64) -> bool {
        !self.current.is_over() && now - self.current.started >= LONG
    }

    fn start(&mut self, settings: Rc<S>, is_from_slide: bool, now: f64) {
        self.current = Run::new(settings, is_from_slide, now, &[&self.current, &self.shown]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Playground;
    use tasks::{Executor, Task};

    fn at(angle: f64) -> Rc<Playground> {
        Rc::new(Playground { angle, train: 10, ..Playground::default() })
    }

    fn finish(schedule: &mut Schedule<Playground>, tasks: Vec<Task>, now: f64) {
        for task in tasks {
            schedule.record(&task, Executor::default().run(&task));
        }
        schedule.advance(now);
    }

    fn all_tasks(angle: f64) -> Vec<Task> {
        [at(angle).leading_tasks(), at(angle).other_tasks()].concat()
    }

    fn settled() -> Schedule<Playground> {
        let mut schedule = Schedule::new(None, at(0.0), 0.0);
        finish(&mut schedule, all_tasks(0.0), 0.0);
        schedule
    }

    #[test]
    fn a_superseded_request_is_never_shown() {
        let mut schedule = settled();
        schedule.request(at(1.0), false, 0.0);
        schedule.request(at(2.0), false, 0.0);
        finish(&mut schedule, all_tasks(1.0), 500.0);
        assert_eq!(schedule.shown.settings, at(0.0));
        finish(&mut schedule, all_tasks(2.0), 500.0);
        assert_eq!(schedule.shown.settings, at(2.0));
    }

    #[test]
    fn a_drag_skips_to_its_latest_move() {
        let mut schedule = settled();
        for angle in [1.0, 2.0, 3.0] {
            schedule.request(at(angle), true, 0.0);
            schedule.advance(0.0);
        }
        finish(&mut schedule, all_tasks(1.0), 10.0);
        assert_eq!((&schedule.shown.settings, &schedule.current.settings), (&at(1.0), &at(3.0)));

        schedule.request(at(4.0), true, 20.0);
        schedule.advance(10.0 + GRACE);
        assert_eq!((&schedule.shown.settings, &schedule.current.settings), (&at(1.0), &at(4.0)));
    }

    #[test]
    fn slow_methods_stream_in_and_can_be_stopped_and_resumed() {
        let mut schedule = settled();
        schedule.request(at(1.0), false, 0.0);
        finish(&mut schedule, at(1.0).leading_tasks(), 1.0);
        assert_eq!(schedule.shown.settings, at(0.0));
        schedule.advance(PATIENCE);
        assert_eq!((&schedule.shown.settings, schedule.shown.progress()), (&at(1.0), (6, 12)));

        schedule.stop(200.0);
        assert_eq!(schedule.current.pending().count(), 0);
        schedule.resume(300.0);
        assert_eq!(schedule.current.pending().count(), 6);
    }

    #[test]
    fn moving_the_probe_asks_for_nothing_else() {
        let mut schedule = settled();
        let moved = Rc::new(Playground { probe: [0.0, 0.1], ..Playground::clone(&at(0.0)) });
        schedule.request(moved.clone(), false, 0.0);
        assert_eq!(
            schedule.current.pending().map(|step| step.task.clone()).collect::<Vec<_>>(),
            [moved.probe_task()]
        );
    }
}
