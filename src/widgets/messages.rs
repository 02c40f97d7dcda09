//! Errors, notices and the progress of long work.

use yew::prelude::*;
use yew_autoprops::autoprops;

use super::nothing;
use crate::browser::focus;
use crate::format::time_left;

#[autoprops]
#[component]
pub fn Notices(notices: &Vec<String>, on_dismiss: &Callback<()>) -> Html {
    if notices.is_empty() {
        return nothing();
    }
    html! {
        <div class="banner" role="status">
            <div>for notice in notices { <p>{ notice }</p> }</div>
            <button type="button" onclick={on_dismiss.reform(|_| focus(".stage"))}>{ say!(common::dismiss) }</button>
        </div>
    }
}

#[autoprops]
#[component]
pub fn Problem(text: &AttrValue, action: &AttrValue, on_action: &Callback<()>) -> Html {
    html! {
        <div class="banner error" role="alert">
            <p>{ text }</p>
            <button type="button" onclick={on_action.reform(|_| focus(".stage"))}>{ action }</button>
        </div>
    }
}

/// One button does for both, so that it keeps the focus.
#[autoprops]
#[component]
pub fn Progress(
    /// Steps done and steps in all. None if the work has been stopped.
    steps: Option<(usize, usize)>,
    work: &'static str,
    seconds_left: Option<u32>,
    on_stop: &Callback<()>,
    on_resume: &Callback<()>,
) -> Html {
    let (text, action, on_action) = match steps {
        Some(_) => (work, say!(common::stop), on_stop),
        None => (say!(common::stopped), say!(common::resume), on_resume),
    };
    // The second half of a double click would undo the first.
    let on_action = on_action.clone();
    let onclick = move |click: MouseEvent| {
        if click.detail() < 2 {
            on_action.emit(());
        }
    };
    html! {
        <div class="progress">
            <span role="status">{ text }</span>
            if let Some((done, total)) = steps {
                <progress aria-label={say!(common::work_done)} value={done.to_string()} max={total.to_string()} />
                <span class="hint time-left">{ seconds_left.map(time_left) }</span>
            }
            <button
                type="button"
                {onclick}
            >
                { action }
            </button>
        </div>
    }
}
