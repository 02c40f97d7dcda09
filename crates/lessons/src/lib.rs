//! Lessons. Ours, in `www/lessons`, and `www/glossary.md` are read when the site is built, so a mistake in one
//! stops the build and they need no parser in the page. [`read`] is for anybody else's.

mod model;
mod packing;
mod reader;

use std::sync::LazyLock;

pub use model::{Entry, Lesson, Mistake, Node, ParsedLesson, Prose, Question, Step};
pub use packing::{check_size, pack, unpack};

use reader::markdown::key_of;

fn built<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("the build wrote it")
}

/// Each after its name in a link.
pub static LESSONS: LazyLock<Vec<(String, Lesson)>> =
    LazyLock::new(|| built(include_bytes!(concat!(env!("OUT_DIR"), "/lessons"))));

/// The lessons up to this one are the core path, and the rest are further reading.
const END_OF_CORE_PATH: &str = "what-to-remember";

pub fn core_count() -> usize {
    1 + LESSONS.iter().take_while(|(slug, _)| slug != END_OF_CORE_PATH).count()
}

pub static GLOSSARY: LazyLock<Vec<Entry>> =
    LazyLock::new(|| built(include_bytes!(concat!(env!("OUT_DIR"), "/glossary"))));

pub fn read(text: &str) -> ParsedLesson {
    reader::read(text, &|term| {
        let key = key_of(term);
        Some(GLOSSARY.iter().find(|entry| key_of(&entry.term) == key)?.means.clone())
    })
}

/// A search of the whole glossary would bring all of it into the first download.
pub fn meaning_of_loss(term: &str) -> Option<&'static str> {
    LOSSES.iter().find(|&&(known, _)| known == term).map(|&(_, means)| means)
}

include!(concat!(env!("OUT_DIR"), "/constants.rs"));
