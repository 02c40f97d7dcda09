//! All drafts with their dates, to open or delete.

use js_sys::Date;
use wasm_bindgen::JsValue;

use super::drafts::Draft;
use super::open_draft::{stored_drafts, title_of};
use crate::browser::focus;
use crate::pages::prelude::*;
use crate::settings::excerpt;

fn date_of(draft: &Draft) -> String {
    let written = |time: u64| {
        Date::new(&(time as f64).into())
            .to_locale_string(words::current_language(), &JsValue::UNDEFINED)
    };
    draft.changed.map_or(say!(write::no_date).into(), |time| written(time).into())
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
            () if is_gone => say!(write::deleted),
            () if draft.is_in_tab_only => say!(write::in_this_tab_only),
            () if draft.text == *open_text => say!(write::open_now),
            () => "",
        };
        html! {
            <li>
                <div>
                    <bdi>{ &title }</bdi>
                    <p class="hint">{ date_of(draft) }{ (!state.is_empty()).then(|| format!(" · {state}")) }</p>
                </div>
                if is_gone {
                    <button type="button" aria-label={say!(write::restore_title, title)} onclick={open}>
                        { say!(common::restore) }
                    </button>
                } else {
                    <button type="button" aria-label={say!(write::open_title, title)} onclick={open}>
                        { say!(write::open) }
                    </button>
                    <button type="button" aria-label={say!(write::delete_title, title)} onclick={delete}>
                        { say!(write::delete) }
                    </button>
                }
            </li>
        }
    };
    html! {
        <Dialog title={say!(write::your_drafts)} {on_close}>
            if drafts.is_empty() {
                <p>{ say!(write::you_no_drafts_yet) }</p>
            } else {
                <ul class="drafts">{ for drafts.iter().map(row) }</ul>
            }
        </Dialog>
    }
}
