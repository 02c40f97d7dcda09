//! Lessons in Markdown. `crates/words` reads ours when the site is built, and a worker reads anybody else's.

mod glossary;
mod model;
mod packing;
mod reader;

pub use glossary::read_glossary;
pub use model::{Cause, Entry, Lesson, Mistake, Node, ParsedLesson, Prose, Question, Step};
pub use packing::{MOST_BYTES, Unreadable, VERSION, check_size, pack, unpack};
pub use reader::markdown::key_of;
pub use reader::read;
