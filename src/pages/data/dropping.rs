//! Files that arrive from a picker or by drag and drop.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{File, FileList};
use yew::prelude::*;

pub fn files_in(list: Option<FileList>) -> Option<Vec<File>> {
    let list = list.filter(|list| list.length() > 0)?;
    (0..list.length()).map(|index| list.get(index)).collect()
}

/// Takes files that are dropped anywhere in the window, which the browser would otherwise go to.
#[hook]
pub fn use_drop(on_drop: Callback<Vec<File>>) {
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
                            .for_each(|files| on_drop.emit(files));
                    },
                )
            })
        });
        move || drop(listeners)
    });
}
