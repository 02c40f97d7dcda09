//! A play button that moves a slider from end to end and back.

use gloo_events::EventListener;
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::{use_next_move, use_reset_on_link};
use crate::browser::prefers_no_motion;
use crate::format::lower_first;
use crate::settings::Slider;

/// Steps in a move, and milliseconds between moves.
const GLIDING: (f64, u32) = (1.0, 50);
const JUMPING: (f64, u32) = (20.0, 1500);

#[autoprops]
#[component]
pub fn Sweep(
    about: &'static str,
    slider: &Slider,
    value: f64,
    /// The slider's element.
    input: &NodeRef,
    /// Takes a value, and whether it is the sweep's first.
    on_move: &Callback<(f64, bool)>,
    on_rest: &Callback<String>,
) -> Html {
    let (slider, is_playing) = (*slider, use_state_eq(|| false));
    // The value last asked for, and the direction. Any other value means that the visitor took over.
    let course = use_mut_ref(|| (value, 1.0));
    let has_moved = use_mut_ref(|| false);
    let (expected, direction) = *course.borrow();
    let goes_on = *is_playing && value == expected;
    if !goes_on {
        is_playing.set(false);
        has_moved.replace(false);
    }
    use_reset_on_link(is_playing.setter());

    let (steps, pause) = if goes_on && prefers_no_motion() { JUMPING } else { GLIDING };
    let planned = course.clone();
    let make_move = on_move.reform(move |()| {
        let end = if direction > 0.0 { slider.max } else { slider.min };
        let direction = if value == end { -direction } else { direction };
        let next = ((value / slider.step).round() + direction * steps) / slider.step.recip();
        let next = next.clamp(slider.min, slider.max);
        planned.replace((next, direction));
        (next, !has_moved.replace(true))
    });
    use_next_move(value, goes_on.then_some(pause), make_move);

    let (playing, on_rest) = (is_playing.clone(), on_rest.clone());
    let toggle = Callback::from(move |()| {
        course.borrow_mut().0 = value;
        if *playing {
            on_rest.emit(value.to_string());
        }
        playing.set(!*playing);
    });
    // A thumb that is held still sends no input.
    let (input, stop) = (input.get().filter(|_| goes_on), toggle.clone());
    use_effect(move || {
        let listener =
            input.map(|input| EventListener::new(&input, "pointerdown", move |_| stop.emit(())));
        move || drop(listener)
    });
    let name = say!(common::sweep_the_setting, setting = lower_first(about));
    html! {
        <button
            type="button"
            class="sweep"
            aria-label={name.clone()}
            title={name}
            aria-pressed={is_playing.to_string()}
            onclick={toggle.reform(drop)}
        />
    }
}
