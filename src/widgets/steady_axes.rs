use gloo_timers::callback::Timeout;
use multilabel::Risks;
use yew::prelude::*;

use crate::charts::axes::Axes;

/// How long a slider must rest before loose axes close in.
const REST_MS: u32 = 1200;

/// Axes that hold still while a slider moves, unless a point would leave them. Once the slider rests they close in, if much
/// of the plot has become empty.
#[hook]
pub fn use_steady_axes(points: Vec<Risks>, is_sliding: bool) -> Axes {
    let (fit, rerender) = (Axes::fitting(&points), use_force_update());
    let state = use_mut_ref(|| (Vec::new(), fit));
    let axes = match &*state.borrow() {
        (known, axes) if *known == points => *axes,
        (known, axes) if is_sliding && !known.is_empty() => axes.making_room_for(&points),
        _ => fit,
    };
    state.replace((points, axes));
    use_effect(move || {
        let close_in = move || {
            state.borrow_mut().1 = fit;
            rerender.force_update();
        };
        let timer = axes.are_loose(fit).then(|| Timeout::new(REST_MS, close_in));
        move || drop(timer)
    });
    axes
}
