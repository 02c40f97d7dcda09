use gloo_timers::callback::Timeout;

use super::frame::Frame;
use crate::browser::now;
use crate::pages::prelude::*;

const PAUSE_MS: f64 = 250.0;
/// Two screen frames. A slider that plays by itself is slower.
const HURRIED_MS: f64 = 35.0;

struct Calm {
    frame: Frame,
    since: f64,
    latest: Frame,
    latest_at: f64,
    /// When a slider's results last came too late for its position, or hard on the ones before.
    hurried_at: f64,
}

/// The frame for text and tables. They cost more to lay out than the pictures do, and nobody reads
/// them in flight, so they skip frames while a slider is fast, or ahead of its results.
#[hook]
pub fn use_calm_frame(frame: &Frame, is_busy: bool, is_held: bool) -> Frame {
    let (now, rerender) = (now(), use_force_update());
    let state = use_mut_ref(|| Calm {
        frame: frame.clone(),
        since: now,
        latest: frame.clone(),
        latest_at: f64::NEG_INFINITY,
        hurried_at: f64::NEG_INFINITY,
    });
    let calm = &mut *state.borrow_mut();
    if calm.latest != *frame {
        if is_busy || now - calm.latest_at < HURRIED_MS {
            calm.hurried_at = now;
        }
        (calm.latest, calm.latest_at) = (frame.clone(), now);
    }
    let is_recent = |time: f64| now - time < PAUSE_MS;
    let can_wait = is_held && is_recent(calm.hurried_at) && is_recent(calm.since);
    if calm.frame != *frame && !can_wait {
        (calm.frame, calm.since) = (frame.clone(), now);
    }
    let wait = (calm.frame != *frame).then_some(calm.since + PAUSE_MS - now);
    use_effect(move || {
        let timer =
            wait.map(|wait| Timeout::new(wait.ceil() as u32, move || rerender.force_update()));
        move || drop(timer)
    });
    calm.frame.clone()
}
