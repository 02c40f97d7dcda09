//! The draft in the editor's box.

use std::cell::RefCell;

use gloo_events::EventListener;
use web_sys::Storage;

use super::drafts::{Draft, Drafts};
use crate::pages::prelude::*;
use crate::storage::{Tab, ask_before_leaving, local};

thread_local! {
    /// It outlasts the page, as do the drafts that only this tab has.
    static QUESTION: RefCell<Option<EventListener>> = const { RefCell::new(None) };
}

pub fn title_of(text: &str) -> &str {
    text.lines()
        .map(|line| line.trim_start_matches('#').trim())
        .find(|line| !line.is_empty())
        .unwrap_or(say!(write::untitled))
}

pub fn stored_drafts() -> Drafts<Option<Storage>, Tab> {
    Drafts { lasting: local(), tab: Tab, now: js_sys::Date::now() as u64 }
}

fn last_open() -> Draft {
    stored_drafts().last_open().unwrap_or_else(|| Draft::unstored(say!(lessons::template)))
}

/// As the box would give it back.
fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub struct OpenDraft {
    pub text: Rc<str>,
    pub is_in_tab_only: bool,
    pub change: Callback<Rc<str>>,
    /// Takes the text of another draft, and keeps the present one.
    pub start: Callback<Rc<str>>,
    pub delete: Callback<Draft>,
}

#[hook]
pub fn use_open_draft() -> OpenDraft {
    let rerender = use_force_update();
    let open = use_mut_ref(|| {
        stored_drafts().settle();
        last_open()
    });
    use_effect(|| {
        QUESTION.set(stored_drafts().has_any_in_tab_only().then(ask_before_leaving).flatten())
    });
    let Draft { text, is_in_tab_only, .. } = open.borrow().clone();
    let update = Callback::from(move |next: Box<dyn FnOnce(&Draft) -> Draft>| {
        open.replace_with(|open| next(open));
        rerender.force_update();
    });
    OpenDraft {
        text,
        is_in_tab_only,
        change: update
            .reform(|text: Rc<str>| Box::new(move |open| stored_drafts().change(open, &text))),
        start: update.reform(|text: Rc<str>| {
            Box::new(move |_| stored_drafts().start(&with_plain_line_ends(&text)))
        }),
        delete: update.reform(|deleted: Draft| {
            Box::new(move |_| {
                stored_drafts().delete(&deleted);
                last_open()
            })
        }),
    }
}
