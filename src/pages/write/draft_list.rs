//! All drafts with their dates, to open or delete.

use js_sys::Date;
use wasm_bindgen::JsValue;

use super::drafts::Draft;
use super::open_draft::{stored_drafts, title_of};
use crate::browser::{focus, window};
use crate::pages::prelude::*;
use crate::settings::excerpt;

fn date_of(draft: &Draft) -> String {
    let language = window().and_then(|window| window.navigator().language());
    let written = |time: u64| {
        Date::new(&(time as f64).into())
            .to_locale_string(language.as_deref().unwrap_or("en"), &JsValue::UNDEFINED)
    };
    draft.changed.map_or("No date".into(), |time| written(time).into())
}

#[autoprops]
#[component]
pub fn DraftList(
    open_text: &Rc<str>,
    on_open: &Callback<Rc<str>>,
    on_delete: &Callback<Draft>,
    on_close: &Callback<()>,
) -> Html {
    let deleted = use_state(Vec::<Draft>::new);
    // A deleted draft keeps its row while the list is open, so that a slip can be taken back.
    let mut drafts = stored_drafts().all();
    let is_gone = |draft: &&Draft| drafts.iter().all(|stored| stored.text != draft.text);
    let gone: Vec<Draft> = deleted.iter().filter(is_gone).cloned().collect();
    drafts.extend(gone.iter().cloned());
    tiny_sort::stable::sort_by_key(&mut drafts, Draft::latest_first);
    let row = |draft: &Draft| {
        let (title, text) = (excerpt(title_of(&draft.text)), draft.text.clone());
        let (on_open, on_close) = (on_open.clone(), on_close.clone());
        let open = move |_| {
            on_open.emit(text.clone());
            on_close.emit(());
        };
        let (on_delete, deleted, own) = (on_delete.clone(), deleted.clone(), draft.clone());
        let delete = move |_| {
            on_delete.emit(own.clone());
            deleted.set([&deleted[..], std::slice::from_ref(&own)].concat());
            focus("dialog button");
        };
        let is_gone = gone.contains(draft);
        let state = match () {
            () if is_gone => " · Deleted",
            () if draft.is_in_tab_only => " · In this tab only",
            () if draft.text == *open_text => " · Open now",
            () => "",
        };
        html! {
            <li>
                <div>
                    <bdi>{ &title }</bdi>
                    <p class="hint">{ date_of(draft) }{ state }</p>
                </div>
                if is_gone {
                    <button type="button" aria-label={format!("Restore {title}")} onclick={open}>{ "Restore" }</button>
                } else {
                    <button type="button" aria-label={format!("Open {title}")} onclick={open}>{ "Open" }</button>
                    <button type="button" aria-label={format!("Delete {title}")} onclick={delete}>{ "Delete" }</button>
                }
            </li>
        }
    };
    html! {
        <Dialog title="Your drafts" {on_close}>
            if drafts.is_empty() {
                <p>{ "You have no drafts yet. What you write is kept here." }</p>
            } else {
                <ul class="drafts">{ for drafts.iter().map(row) }</ul>
            }
        </Dialog>
    }
}
