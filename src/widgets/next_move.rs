//! The pace of whatever plays by itself.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::use_window_event;

/// Calls `make_move` once `position` has stood for `pause` milliseconds, if there is a pause.
///
/// The timer only asks for a render. A move made from the timer could undo an input that is not drawn yet.
#[hook]
pub fn use_next_move(position: f64, pause: Option<u32>, make_move: Callback<()>) {
    let (is_due, rerender) = (use_memo((), |()| Cell::new(false)), use_force_update());
    let due = is_due.clone();
    use_effect_with((position, pause), move |_| {
        due.set(false);
        let timer = pause.map(|pause| {
            Timeout::new(pause, move || {
                due.set(true);
                rerender.force_update();
            })
        });
        move || drop(timer)
    });
    use_effect(move || {
        if is_due.take() {
            make_move.emit(());
        }
    });
}

/// Resets `state` at Back, Forward or a followed link. A slow page may never draw the link in between.
#[hook]
pub fn use_reset_on_link<T: Default + 'static>(state: UseStateSetter<T>) {
    use_window_event("popstate", move |_| state.set(T::default()));
}
