//! Files that arrive from a picker or by drag and drop.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, File, FileList, HtmlInputElement};
use yew::prelude::*;

use super::files::Intake;

/// A button that chooses files.
pub fn file_input(intake: Intake, open: &Callback<(Vec<File>, Intake)>) -> Html {
    let (name, hint) = match intake {
        Intake::Replace => ("Data files", "Choose, or drop on the page"),
        Intake::Add => ("Add a file", ""),
        Intake::Predict => ("Rows to predict", "Choose or drop a file with the same features"),
    };
    let open = open.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        files_in(input.files()).into_iter().for_each(|files| open.emit((files, intake)));
        // Or choosing the same file after mending it would do nothing.
        input.set_value("");
    };
    html! {
        <label class="file-input">
            <input type="file" multiple=true aria-label={name} {onchange} />
            <b>{ name }</b>
            <span class="hint">
                { hint }
            </span>
        </label>
    }
}

fn files_in(list: Option<FileList>) -> Option<Vec<File>> {
    let list = list.filter(|list| list.length() > 0)?;
    (0..list.length()).map(|index| list.get(index)).collect()
}

/// By the card that they are dropped on.
fn intake_at(event: &Event) -> Intake {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_within = |selector| {
        target.as_ref().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
    };
    if is_within(".predicting") {
        Intake::Predict
    } else if is_within(".open-files") {
        Intake::Add
    } else {
        Intake::Replace
    }
}

/// Takes files that are dropped anywhere in the window, which the browser would otherwise go to.
#[hook]
pub fn use_drop(on_drop: Callback<(Vec<File>, Intake)>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(on_drop);
    use_effect_with((), move |()| {
        let listeners = crate::browser::window().map(|window| {
            ["dragover", "drop"].map(|kind| {
                let latest = latest.clone();
                EventListener::new_with_options(
                    &window,
                    kind,
                    EventListenerOptions::enable_prevent_default(),
                    move |event| {
                        event.prevent_default();
                        let dropped = event
                            .unchecked_ref::<DragEvent>()
                            .data_transfer()
                            .filter(|_| kind == "drop");
                        let on_drop = latest.borrow().clone();
                        dropped
                            .and_then(|dropped| files_in(dropped.files()))
                            .into_iter()
                            .for_each(|files| on_drop.emit((files, intake_at(event))));
                    },
                )
            })
        });
        move || drop(listeners)
    });
}
