use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::frame::Frame;
use crate::jobs::now;

const PAUSE_MS: f64 = 250.0;

struct Calm {
    frame: Frame,
    since: f64,
    latest: Frame,
    /// When a slider's results last came too late for its position.
    late_at: f64,
}

/// The frame for text and tables. They cost more to lay out than the pictures do, and nobody reads
/// them in flight, so they skip frames while the results struggle to keep up with a slider.
#[hook]
pub fn use_calm_frame(frame: &Frame, is_busy: bool, is_held: bool) -> Frame {
    let (now, rerender) = (now(), use_force_update());
    let state = use_mut_ref(|| Calm {
        frame: frame.clone(),
        since: now,
        latest: frame.clone(),
        late_at: f64::NEG_INFINITY,
    });
    let calm = &mut *state.borrow_mut();
    if std::mem::replace(&mut calm.latest, frame.clone()) != *frame && is_busy {
        calm.late_at = now;
    }
    let is_recent = |time: f64| now - time < PAUSE_MS;
    let can_wait = is_held && is_recent(calm.late_at) && is_recent(calm.since);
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
