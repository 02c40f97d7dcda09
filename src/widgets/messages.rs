//! Errors, notices and the progress of long work.

use yew::prelude::*;

use super::nothing;
use crate::browser::focus;
use crate::format::time_left;

#[derive(PartialEq, Properties)]
pub struct NoticesProps {
    pub notices: Vec<String>,
    pub on_dismiss: Callback<()>,
}

#[component]
pub fn Notices(props: &NoticesProps) -> Html {
    if props.notices.is_empty() {
        return nothing();
    }
    html! {
        <div class="banner" role="status">
            <div>for notice in &props.notices { <p>{ notice }</p> }</div>
            <button type="button" onclick={props.on_dismiss.reform(|_| focus(".stage"))}>{ "Dismiss" }</button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ProblemProps {
    pub text: AttrValue,
    pub action: AttrValue,
    pub on_action: Callback<()>,
}

#[component]
pub fn Problem(props: &ProblemProps) -> Html {
    html! {
        <div class="banner error" role="alert">
            <p>{ &props.text }</p>
            <button type="button" onclick={props.on_action.reform(|_| focus(".stage"))}>{ &props.action }</button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ProgressProps {
    /// Steps done and steps in all. None if the work has been stopped.
    pub steps: Option<(usize, usize)>,
    pub work: &'static str,
    pub seconds_left: Option<u32>,
    pub on_stop: Callback<()>,
    pub on_resume: Callback<()>,
}

/// One button does for both, so that it keeps the focus.
#[component]
pub fn Progress(props: &ProgressProps) -> Html {
    let (text, action, on_action) = match props.steps {
        Some(_) => (props.work, "Stop", &props.on_stop),
        None => ("Stopped.", "Resume", &props.on_resume),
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
            if let Some((done, total)) = props.steps {
                <progress aria-label="Work done" value={done.to_string()} max={total.to_string()} />
                <span class="hint time-left">{ props.seconds_left.map(time_left) }</span>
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
