//! Where the texts come from. A release downloads them, and any other build holds all of them.
//!
//! Message number `n` has its English text under `n + MESSAGE_COUNT`, if it is short enough to head a column of a file.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::{LANGUAGES, MESSAGE_COUNT};

thread_local! {
    /// The texts that have been asked for, by number.
    static KNOWN: RefCell<Vec<Option<&'static str>>> = RefCell::new(vec![None; 2 * MESSAGE_COUNT]);
    static LANGUAGE: std::cell::Cell<usize> = std::cell::Cell::new(visitors_language());
}

/// See `www/language.js`.
#[wasm_bindgen(js_namespace = labLanguage)]
extern "C" {
    #[wasm_bindgen(js_name = choose)]
    fn choose_among(codes: &str) -> usize;
    #[cfg(feature = "fetched")]
    #[wasm_bindgen(js_name = text)]
    fn look_up(number: usize) -> Option<String>;
}

fn visitors_language() -> usize {
    let codes: Vec<&str> = LANGUAGES.iter().map(|&(code, _)| code).collect();
    if cfg!(target_family = "wasm") { choose_among(&codes.join(" ")) } else { 0 }
}

/// Its code.
pub fn current_language() -> &'static str {
    LANGUAGES[LANGUAGE.get()].0
}

fn known(number: usize) -> Option<&'static str> {
    KNOWN.with_borrow_mut(|known| {
        if known[number].is_none() {
            known[number] = look_up(number).map(|text| &*text.leak());
        }
        known[number]
    })
}

pub fn text(number: usize) -> &'static str {
    known(number).expect("a part comes with the words that it uses")
}

/// For a file's headings. It knows a message by its address, so a visitor's own text is never changed.
pub fn in_english(text: &str) -> &str {
    if LANGUAGE.get() == 0 {
        return text;
    }
    let is_it = |own: &Option<&str>| own.is_some_and(|own| std::ptr::eq(own, text));
    let number = KNOWN.with_borrow(|known| known[..MESSAGE_COUNT].iter().position(is_it));
    number.and_then(|number| known(number + MESSAGE_COUNT)).unwrap_or(text)
}

#[cfg(not(feature = "fetched"))]
fn look_up(number: usize) -> Option<String> {
    const LONGEST_HEADING: usize = 40;
    let Some(original) = number.checked_sub(MESSAGE_COUNT) else {
        return Some(crate::TEXTS[LANGUAGE.get()][number].into());
    };
    let english = crate::TEXTS[0][original];
    let is_heading = english.len() <= LONGEST_HEADING && !english.ends_with(['.', '?']);
    (LANGUAGE.get() > 0 && is_heading && !english.contains('\u{1}')).then(|| english.into())
}

/// Sets this thread's language, by its place in [`LANGUAGES`].
#[cfg(not(feature = "fetched"))]
pub fn choose(language: usize) {
    LANGUAGE.set(language);
    KNOWN.with_borrow_mut(|known| known.fill(None));
}

/// What a release must download for the messages that this compiled `code` refers to.
#[cfg(not(feature = "fetched"))]
pub fn release_file(code: &[u8]) -> impl Iterator<Item = (usize, String)> {
    let marks = code.windows(4).filter(|bytes| bytes.starts_with(&crate::SIGNATURE));
    let numbers = marks.map(|mark| usize::from(u16::from_le_bytes([mark[2], mark[3]])));
    numbers
        .filter(|&number| number < MESSAGE_COUNT)
        .flat_map(|number| [number, number + MESSAGE_COUNT])
        .filter_map(|number| Some((number, look_up(number)?)))
}
