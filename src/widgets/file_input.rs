//! Files that arrive from a picker or by drag and drop.

use super::use_address;
use crate::browser::PARQUET_TYPE;
use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, ArrayBuffer, Promise, Uint8Array};
use multilabel::formats::is_parquet;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Element, File, FileList, FilePropertyBag, FileReader, HtmlInputElement};
use yew::prelude::*;

pub fn file_of(content: &JsValue, name: &str) -> Result<File, JsValue> {
    let options = FilePropertyBag::new();
    if content
        .dyn_ref::<ArrayBuffer>()
        .is_some_and(|bytes| is_parquet(&Uint8Array::new(bytes).subarray(0, 8).to_vec()))
    {
        options.set_type(PARQUET_TYPE);
    }
    File::new_with_buffer_source_sequence_and_options(&Array::of1(content), name, &options)
}

/// The browser withdraws a visitor's file once it is changed on disk, and a copy stays.
pub async fn copy_of(file: &File, name: &str) -> Result<File, String> {
    let copy =
        JsFuture::from(file.array_buffer()).await.and_then(|content| file_of(&content, name));
    copy.map_err(|_| say!(common::could_not_read_may, file = file.name()))
}

/// A button that chooses files.
pub fn file_button(name: &'static str, hint: &'static str, open: Callback<Vec<File>>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        files_in(input.files()).into_iter().for_each(|files| open.emit(files));
        // Or choosing the same file after mending it would do nothing.
        input.set_value("");
    };
    html! {
        <label class="file-input">
            <input type="file" multiple=true aria-label={name} {onchange} />
            <b>{ name }</b>
            <span class="hint">{ hint }</span>
        </label>
    }
}

fn files_in(list: Option<FileList>) -> Option<Vec<File>> {
    let list = list.filter(|list| list.length() > 0)?;
    (0..list.length()).map(|index| list.get(index)).collect()
}

/// Files, and what they were dropped on.
pub struct Dropped {
    pub files: Vec<File>,
    target: Option<Element>,
}

impl Dropped {
    pub fn is_within(&self, selector: &str) -> bool {
        self.target.as_ref().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
    }
}

/// Takes files that are dropped anywhere in the window, which the browser would otherwise go to.
#[hook]
pub fn use_dropped(on_drop: Callback<Dropped>) {
    let (latest, address) = (use_mut_ref(Callback::noop), use_address());
    // A drop is a control too, so an embed without buttons ignores it.
    latest.replace(if address.framing.hides_control("buttons") {
        Callback::noop()
    } else {
        on_drop
    });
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
                        dropped.and_then(|dropped| files_in(dropped.files())).into_iter().for_each(
                            |files| {
                                on_drop.emit(Dropped {
                                    files,
                                    target: event
                                        .target()
                                        .and_then(|target| target.dyn_into().ok()),
                                })
                            },
                        );
                    },
                )
            })
        });
        move || drop(listeners)
    });
}

/// UTF-8, unless a byte order mark says otherwise.
pub async fn text_of(file: &Blob) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}
