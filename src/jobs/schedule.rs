//! Decides which request is being computed and which is on screen. Time is passed in, in
//! milliseconds, and no worker is known here.
//!
//! Only the newest request is ever published. A dragged slider changes faster than results arrive,
//! so its moves become a request only when the one before has been shown or has had its chance.

use std::rc::Rc;

use super::Outcome;

use super::Job;
use super::recall::Recall;

/// How long a job that is worth showing waits for its other tasks, so that quick results appear as one.
const GATHERING: f64 = 100.0;
/// How long a request may hold up a slider's next one.
const GRACE: f64 = 300.0;
/// When work counts as long, and shows its progress.
const LONG: f64 = 400.0;
/// An earlier guess at the time left would be wild.
const GUESS_AFTER: f64 = 1500.0;
/// Tasks are drawn from a job as they are needed, this many ahead. That is more than all workers hold.
const MOST_OPEN: usize = 48;

/// A job, and how far it has come.
pub struct Run<J: Job> {
    pub request: Rc<J::Request>,
    pub job: J,
    pub is_from_slide: bool,
    pub is_stopped: bool,
    done: usize,
    /// Tells the runs of one schedule apart.
    number: u32,
}

// Deriving it would ask the request to be `Clone` too.
impl<J: Job> Clone for Run<J> {
    fn clone(&self) -> Self {
        Self { request: self.request.clone(), job: self.job.clone(), ..*self }
    }
}

impl<J: Job> Run<J> {
    pub fn new(request: Rc<J::Request>, job: J) -> Self {
        let done = (0..job.task_count()).filter(|&index| job.is_done(index)).count();
        Self { request, job, is_from_slide: false, is_stopped: false, done, number: 0 }
    }

    /// How many tasks are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.job.task_count())
    }

    pub fn is_over(&self) -> bool {
        self.is_stopped || self.done == self.job.task_count()
    }
}

/// A task that has been drawn from its job, and not yet answered.
pub struct Step<Task> {
    pub task: Task,
    pub is_leading: bool,
    index: usize,
}

pub struct Schedule<J: Job> {
    pub current: Run<J>,
    pub shown: Rc<Run<J>>,
    shown_at: f64,
    open: Vec<Step<J::Task>>,
    next: usize,
    /// When the current run began, and how many of its tasks were done by then.
    started: (f64, f64),
    /// The latest move of a slider, if it has not been started.
    waiting: Option<Rc<J::Request>>,
    recall: Recall<J>,
    /// The size of the answers that the current run has been given.
    bytes: usize,
}

impl<J: Job> Schedule<J> {
    /// `first` is shown until the first request's results replace it.
    pub fn new(first: Run<J>, now: f64) -> Self {
        let (shown, started) = (Rc::new(first.clone()), (now, effort_of(&first.job, true)));
        Self {
            current: first,
            shown,
            shown_at: now,
            open: Vec::new(),
            next: 0,
            started,
            waiting: None,
            recall: Recall::default(),
            bytes: 0,
        }
    }

    pub fn request(&mut self, request: Rc<J::Request>, is_slide: bool, now: f64) {
        self.waiting = None;
        if request == self.current.request {
            return;
        }
        // A slider that is back at what the screen shows has nothing to wait for.
        if is_slide && request != self.shown.request {
            self.waiting = Some(request);
        } else {
            self.start(request, is_slide, now);
        }
    }

    /// What the workers should be doing, the most urgent first.
    pub fn wanted(&self) -> &[Step<J::Task>] {
        if self.current.is_stopped { &[] } else { &self.open }
    }

    /// Outcomes of tasks that are no longer wanted are dropped.
    pub fn record(&mut self, task: &J::Task, outcome: Outcome<J::Task>, bytes: usize) {
        if let Some(place) = self.wanted().iter().position(|step| step.task == *task) {
            self.current.job.record(self.open.remove(place).index, outcome);
            self.current.done += 1;
            self.bytes += bytes;
            if self.current.is_from_slide && self.current.is_over() {
                self.recall.keep(&self.current.request, &self.current.job, self.bytes);
            }
        }
    }

    pub fn stop(&mut self, now: f64) {
        if let Some(request) = self.waiting.take() {
            self.start(request, true, now);
        }
        self.current.is_stopped |= !self.current.is_over();
    }

    /// Asks again for whatever was stopped or failed.
    pub fn resume(&mut self, now: f64) {
        self.start(self.current.request.clone(), false, now);
    }

    /// Publishes and starts what is due. Call it after every change, and now and then while busy.
    pub fn advance(&mut self, now: f64) {
        let (current, shown) = (&self.current, &self.shown);
        while self.open.len() < MOST_OPEN && self.next < current.job.task_count() {
            let index = self.next;
            if !current.job.is_done(index) {
                let is_leading = index < current.job.leading_count();
                self.open.push(Step { task: current.job.task(index), is_leading, index });
            }
            self.next += 1;
        }

        let age = now - self.started.0;
        let is_presentable =
            current.is_over() || age >= GATHERING && current.job.is_worth_showing();
        let is_due = if shown.number == current.number {
            (shown.done, shown.is_stopped) != (current.done, current.is_stopped)
                && (current.is_over() || now - self.shown_at >= J::SCHEDULING.redraw_after)
        } else {
            is_presentable || shown.request == current.request
        };
        if is_due {
            (self.shown, self.shown_at) = (Rc::new(current.clone()), now);
        }
        if let Some(request) = self.waiting.take_if(|_| is_presentable || age >= GRACE) {
            self.start(request, true, now);
            self.advance(now);
        }
    }

    /// Tasks done and tasks in all, once the work has taken long enough to mention.
    pub fn progress(&self, now: f64) -> Option<(usize, usize)> {
        let run =
            if self.shown.number == self.current.number { &*self.shown } else { &self.current };
        (!run.is_over() && now - self.started.0 >= LONG).then(|| run.progress())
    }

    /// Once enough is done to tell, if the job knows the effort of its tasks.
    pub fn seconds_left(&self, now: f64) -> Option<u32> {
        let (age, done) =
            (now - self.started.0, effort_of(&self.current.job, true) - self.started.1);
        (done >= 1.0 && age > GUESS_AFTER)
            .then(|| (effort_of(&self.current.job, false) * age / done / 1000.0).ceil() as u32)
    }

    fn start(&mut self, request: Rc<J::Request>, is_from_slide: bool, now: f64) {
        if !is_from_slide {
            self.recall = Recall::default();
        }
        let mut earlier = vec![&self.current.job, &self.shown.job];
        earlier.extend(self.recall.find(&request));
        let job = J::new(&request, &earlier);
        self.bytes = 0;
        self.current =
            Run { is_from_slide, number: self.current.number + 1, ..Run::new(request, job) };
        (self.open, self.next, self.started) =
            (Vec::new(), 0, (now, effort_of(&self.current.job, true)));
    }
}

/// Of the tasks that are done, or of the others.
fn effort_of(job: &impl Job, are_done: bool) -> f64 {
    (0..job.task_count())
        .filter(|&index| job.is_done(index) == are_done)
        .map(|index| job.effort(index))
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::{Answers, Plan, Scheduling};
    use crate::settings::Playground;
    use tasks::{Executor, Task};

    /// As if so large that the twelve answers of three runs can be recalled, and not those of four.
    const ANSWER_BYTES: usize = Scheduling::PICTURE.recalled_bytes / 40;

    fn at(angle: f64) -> Rc<Playground> {
        Rc::new(Playground { angle, train: 10, ..Playground::default() })
    }

    fn finish(schedule: &mut Schedule<Answers<Playground>>, tasks: Vec<Task>, now: f64) {
        schedule.advance(now);
        for task in tasks {
            schedule.record(
                &task,
                crate::jobs::worded::<tasks::Task>(Executor::default().run(&task)),
                ANSWER_BYTES,
            );
        }
        schedule.advance(now);
    }

    fn all_tasks(angle: f64) -> Vec<Task> {
        [at(angle).leading_tasks(), at(angle).other_tasks()].concat()
    }

    fn settled() -> Schedule<Answers<Playground>> {
        let mut schedule = Schedule::new(Run::new(at(0.0), Answers::new(&at(0.0), &[])), 0.0);
        finish(&mut schedule, all_tasks(0.0), 0.0);
        schedule
    }

    #[test]
    fn a_superseded_request_is_never_shown() {
        let mut schedule = settled();
        schedule.request(at(1.0), false, 0.0);
        schedule.request(at(2.0), false, 0.0);
        finish(&mut schedule, all_tasks(1.0), 500.0);
        assert_eq!(schedule.shown.request, at(0.0));
        finish(&mut schedule, all_tasks(2.0), 500.0);
        assert_eq!(schedule.shown.request, at(2.0));
    }

    #[test]
    fn a_drag_skips_to_its_latest_move() {
        let mut schedule = settled();
        for angle in [1.0, 2.0, 3.0] {
            schedule.request(at(angle), true, 0.0);
            schedule.advance(0.0);
        }
        finish(&mut schedule, all_tasks(1.0), 10.0);
        assert_eq!((&schedule.shown.request, &schedule.current.request), (&at(1.0), &at(3.0)));

        schedule.request(at(4.0), true, 20.0);
        schedule.advance(10.0 + GRACE);
        assert_eq!((&schedule.shown.request, &schedule.current.request), (&at(1.0), &at(4.0)));
    }

    #[test]
    fn a_slider_that_comes_back_gets_the_same_answers_at_once_while_there_is_room() {
        let mut schedule = settled();
        for angle in [1.0, 2.0, 3.0, 4.0] {
            schedule.request(at(angle), true, 0.0);
            finish(&mut schedule, all_tasks(angle), 0.0);
        }
        schedule.request(at(2.0), true, 0.0);
        schedule.advance(0.0);
        assert_eq!((&schedule.shown.request, schedule.wanted().len()), (&at(2.0), 0));
        for task in all_tasks(2.0) {
            assert_eq!(
                schedule.shown.job.outcome(&task),
                Some(&crate::jobs::worded::<tasks::Task>(Executor::default().run(&task)))
            );
        }

        schedule.request(at(1.0), true, 0.0);
        schedule.advance(0.0);
        assert_eq!((&schedule.shown.request, schedule.wanted().len()), (&at(2.0), 12));
    }

    #[test]
    fn slow_methods_stream_in_and_can_be_stopped_and_resumed() {
        let mut schedule = settled();
        schedule.request(at(1.0), false, 0.0);
        finish(&mut schedule, at(1.0).leading_tasks(), 1.0);
        assert_eq!(schedule.shown.request, at(0.0));
        schedule.advance(GATHERING);
        assert_eq!((&schedule.shown.request, schedule.shown.progress()), (&at(1.0), (6, 12)));

        schedule.stop(200.0);
        assert_eq!(schedule.wanted().len(), 0);
        schedule.resume(300.0);
        schedule.advance(300.0);
        assert_eq!(schedule.wanted().len(), 6);
    }

    #[test]
    fn moving_the_probe_asks_for_nothing_else() {
        let mut schedule = settled();
        let moved = Rc::new(Playground { probe: [0.0, 0.1], ..Playground::clone(&at(0.0)) });
        schedule.request(moved.clone(), false, 0.0);
        schedule.advance(0.0);
        assert_eq!(
            schedule.wanted().iter().map(|step| step.task.clone()).collect::<Vec<_>>(),
            [moved.probe_task()]
        );
    }
}
