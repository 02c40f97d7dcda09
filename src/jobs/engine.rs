//! Joins the schedule to the pool and the clock, and offers the result to a page.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::Job;
use super::pool::Pool;
use super::schedule::{Run, Schedule};
use super::status::Status;
use crate::browser::now;
use crate::browser::{after_paint, window};

/// While there is work, the schedule's deadlines are checked this often.
const TICK_MS: u32 = 40;

struct Engine<J: Job> {
    schedule: Schedule<J>,
    pool: Pool<J::Task>,
    /// What the page has been given, which may be a frame behind the schedule.
    drawn: Rc<Run<J>>,
    awaits_paint: bool,
    progress: Option<(usize, usize)>,
    tick: Option<Timeout>,
    rerender: UseForceUpdateHandle,
}

type Handle<J> = Weak<RefCell<Engine<J>>>;

/// A slider's results go out one to a screen frame, or they would replace some that nobody has seen.
fn draw_in_turn<J: Job>(engine: &mut Engine<J>, handle: &Handle<J>) {
    let newest = &engine.schedule.shown;
    if Rc::ptr_eq(&engine.drawn, newest) || newest.is_from_slide && engine.awaits_paint {
        return;
    }
    engine.drawn = newest.clone();
    if newest.is_from_slide {
        let handle = handle.clone();
        engine.awaits_paint = true;
        after_paint(move || update(&handle, &mut |engine, _| engine.awaits_paint = false));
    }
}

/// Makes a change, lets everything that follows from it happen, and redraws if that shows.
fn update<J: Job>(handle: &Handle<J>, change: &mut dyn FnMut(&mut Engine<J>, f64)) {
    let Some(cell) = handle.upgrade() else { return };
    let (mut guard, now) = (cell.borrow_mut(), now());
    let engine = &mut *guard;
    let status = |engine: &Engine<J>| {
        (engine.progress, engine.pool.problem.clone(), engine.pool.is_starting())
    };
    let before = (engine.drawn.clone(), status(engine));

    change(engine, now);
    let Engine { schedule, pool, .. } = engine;
    schedule.advance(now);
    let job = &schedule.current.job;
    pool.employ(job.task_count(), job.memory());
    pool.work_on(schedule.wanted(), job.attachment(), now);
    if pool.is_down() {
        schedule.stop(now);
        schedule.advance(now);
    }

    engine.progress = schedule.progress(now);
    if (!schedule.current.is_over() || !pool.is_idle() || pool.is_starting())
        && engine.tick.is_none()
    {
        let handle = handle.clone();
        engine.tick = Some(Timeout::new(TICK_MS, move || {
            update(&handle, &mut |engine, _| engine.tick = None)
        }));
    }
    draw_in_turn(engine, handle);
    if !Rc::ptr_eq(&before.0, &engine.drawn) || before.1 != status(engine) {
        let rerender = engine.rerender.clone();
        drop(guard);
        rerender.force_update();
    }
}

/// Has the job of `request` done, and returns the newest results that are fit to draw. The workers end
/// when the page is left.
#[hook]
pub fn use_job<J: Job>(request: Rc<J::Request>, is_slide: bool) -> (Rc<Run<J>>, Status) {
    let rerender = use_force_update();
    let engine = use_memo((), |()| {
        Rc::new_cyclic(|handle: &Handle<J>| {
            let handle = handle.clone();
            let on_event = Callback::from(move |event| {
                let mut event = Some(event);
                update(&handle, &mut |engine, now| {
                    if let Some((task, outcome, bytes)) =
                        event.take().and_then(|event| engine.pool.handle(event, now))
                    {
                        engine.schedule.record(&task, outcome, bytes);
                    }
                });
            });
            let (first, job) =
                J::prerendered().unwrap_or_else(|| (request.clone(), J::new(&request, &[])));
            let schedule = Schedule::new(Run::new(first, job), now());
            RefCell::new(Engine {
                drawn: schedule.shown.clone(),
                awaits_paint: false,
                schedule,
                pool: Pool::new(J::SCHEDULING, on_event),
                progress: None,
                tick: None,
                rerender,
            })
        })
    });

    let handle = Rc::downgrade(&*engine);
    // Not in an effect, so that the workers start before the page has drawn its controls.
    use_memo(request.clone(), move |request| {
        if window().is_some() {
            update(&handle, &mut |engine, now| {
                engine.pool.restart_if_down();
                engine.schedule.request(request.clone(), is_slide, now);
            });
        }
    });

    let action = |change: fn(&mut Engine<J>, f64)| {
        let handle = Rc::downgrade(&*engine);
        Callback::from(move |()| update(&handle, &mut { change }))
    };
    let state = engine.borrow();
    let shown = state.drawn.clone();
    let status = Status {
        is_busy: shown.request != request || !shown.is_over() || state.pool.is_starting(),
        is_stopped: shown.is_stopped || state.pool.is_down(),
        is_outdated: state.progress.is_some() && shown.request != request,
        seconds_left: state.schedule.seconds_left(now()),
        progress: state.progress,
        problem: state.pool.problem.clone(),
        stop: action(|engine, now| engine.schedule.stop(now)),
        dismiss_problem: action(|engine, _| engine.pool.problem = None),
        resume: action(|engine, now| {
            engine.pool.restart_if_down();
            engine.pool.problem = None;
            engine.schedule.resume(now);
        }),
    };
    (shown, status)
}
