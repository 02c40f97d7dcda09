//! Points a first-time visitor to the first lesson.

use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::browser::focus;
use crate::storage::{Store, local};
use crate::widgets::nothing;

/// Stored in visitors' browsers, so it never changes. Only its presence counts. `boot.js` reads it too.
const ANSWERED: &str = "multi-label-lab.lessons-offered";

#[autoprops]
#[component]
pub fn Offer(
    is_welcome: bool,
    /// Whether the visitor is in a lesson.
    is_taken: bool,
) -> Html {
    let is_answered = use_state_eq(|| local().get(ANSWERED).is_some());
    let answered = is_answered.setter();
    let answer = Callback::from(move |()| {
        local().set(ANSWERED, "yes");
        answered.set(true);
    });
    let on_taken = answer.clone();
    use_effect_with(is_taken, move |&is_taken| {
        if is_taken {
            on_taken.emit(());
        }
    });
    html! {
        if is_welcome && !*is_answered {
            <p class="offer">
                <span>
                    { "New here? " }
                    <a href="#/lessons/several-labels">{ "Start with lesson 1" }</a>
                </span>
                <button type="button" aria-label="No lesson, thanks" onclick={answer.reform(|_| focus(".stage"))}>
                    { "×" }
                </button>
            </p>
        } else {
            { nothing() }
        }
    }
}
