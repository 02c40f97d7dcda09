//! The pace of whatever plays by itself.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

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
