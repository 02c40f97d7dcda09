//! Joins the schedule to the pool and the clock, and offers the result to a page.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::pool::Pool;
use super::schedule::{Plan, Run, Schedule};
use super::status::{Status, now};
use crate::browser::after_paint;

/// While there is work, the schedule's deadlines are checked this often.
const TICK_MS: u32 = 40;

struct Runner<S: Plan> {
    schedule: Schedule<S>,
    pool: Pool<S::Task>,
    /// What the page has been given, which may be a frame behind the schedule.
    drawn: Rc<Run<S>>,
    awaits_paint: bool,
    progress: Option<(usize, usize)>,
    tick: Option<Timeout>,
    rerender: UseForceUpdateHandle,
}

fn on_tick<S: Plan>(runner: &mut Runner<S>, _now: f64) {
    runner.tick = None;
}

fn on_paint<S: Plan>(runner: &mut Runner<S>, _now: f64) {
    runner.awaits_paint = false;
}

/// A slider's results go out one to a screen frame, or they would replace some that nobody has seen.
fn draw_in_turn<S: Plan>(runner: &mut Runner<S>, handle: &Weak<RefCell<Runner<S>>>) {
    let newest = &runner.schedule.shown;
    if Rc::ptr_eq(&runner.drawn, newest) || newest.is_from_slide && runner.awaits_paint {
        return;
    }
    runner.drawn = newest.clone();
    if newest.is_from_slide {
        let handle = handle.clone();
        runner.awaits_paint = true;
        after_paint(move || update(&handle, on_paint));
    }
}

/// Makes a change, lets everything that follows from it happen, and redraws if that shows.
fn update<S: Plan>(handle: &Weak<RefCell<Runner<S>>>, change: impl FnOnce(&mut Runner<S>, f64)) {
    let Some(cell) = handle.upgrade() else { return };
    let (mut guard, now) = (cell.borrow_mut(), now());
    let runner = &mut *guard;
    let status = |runner: &Runner<S>| {
        (runner.progress, runner.pool.problem.clone(), runner.pool.is_starting())
    };
    let before = (runner.drawn.clone(), status(runner));

    change(runner, now);
    runner.schedule.advance(now);
    runner.pool.work_on(&runner.schedule.current.pending().collect::<Vec<_>>(), now);
    if runner.pool.is_down() {
        runner.schedule.stop(now);
        runner.schedule.advance(now);
    }
    let Runner { schedule, pool, .. } = runner;
    runner.progress = schedule.is_taking_long(now).then(|| schedule.current.progress());
    let is_working = !(schedule.current.is_over() && pool.is_idle());
    if is_working && runner.tick.is_none() {
        let handle = handle.clone();
        runner.tick = Some(Timeout::new(TICK_MS, move || update(&handle, on_tick)));
    }

    draw_in_turn(runner, handle);

    if !Rc::ptr_eq(&before.0, &runner.drawn) || before.1 != status(runner) {
        let rerender = runner.rerender.clone();
        drop(guard);
        rerender.force_update();
    }
}

/// Computes what `settings` plan, and returns the newest results that are fit to draw.
/// The workers end when the page is left.
#[hook]
pub fn use_job<S: Plan>(settings: Rc<S>, is_slide: bool) -> (Rc<Run<S>>, Status) {
    let rerender = use_force_update();
    let runner = use_memo((), |()| {
        Rc::new_cyclic(|handle: &Weak<RefCell<Runner<S>>>| {
            let handle = handle.clone();
            let pool = Pool::for_pictures(Callback::from(move |event| {
                update(&handle, |runner, now| {
                    if let Some((task, outcome)) = runner.pool.handle(event, now) {
                        runner.schedule.record(&task, outcome);
                    }
                });
            }));
            let schedule = Schedule::new(S::prerendered(), settings.clone(), now());
            RefCell::new(Runner {
                drawn: schedule.shown.clone(),
                awaits_paint: false,
                schedule,
                pool,
                progress: None,
                tick: None,
                rerender,
            })
        })
    });

    let handle = Rc::downgrade(&*runner);
    use_effect_with(settings.clone(), move |settings| {
        update(&handle, |runner, now| {
            runner.pool.restart_if_down();
            runner.schedule.request(settings.clone(), is_slide, now);
        });
    });

    let action = |change: fn(&mut Runner<S>, f64)| {
        let handle = Rc::downgrade(&*runner);
        Callback::from(move |()| update(&handle, change))
    };
    let state = runner.borrow();
    let shown = state.drawn.clone();
    let status = Status {
        is_busy: shown.settings != settings || !shown.is_over() || state.pool.is_starting(),
        is_stopped: shown.is_stopped || state.pool.is_down(),
        is_outdated: state.progress.is_some() && shown.settings != settings,
        seconds_left: None,
        progress: state.progress,
        problem: state.pool.problem.clone(),
        stop: action(|runner, now| runner.schedule.stop(now)),
        dismiss_problem: action(|runner, _| runner.pool.problem = None),
        resume: action(|runner, now| {
            runner.pool.restart_if_down();
            runner.pool.problem = None;
            runner.schedule.resume(now);
        }),
    };
    (shown, status)
}
