//! Exercises for pencil and paper. A student's text decides the numbers, and the library computes the answers.
//!
//! The numbers that a text gives are a released promise, so a kind's draws and conditions never change.

#[macro_use(message, say)]
extern crate words;

mod class;
mod kinds;
mod marking;
mod moodle;
mod spellings;
mod writing;

use multilabel::LabelSet;
use multilabel::random::Random;
use unicode_normalization::UnicodeNormalization;
use words::Message;

pub use class::{Class, MOST_STUDENTS};
pub use kinds::KINDS;
pub use marking::{Mark, TOLERANCE};
pub use moodle::question_bank;

/// Keeps the exercises' random numbers apart from the library's. Students' numbers depend on it.
const DRAWS: u8 = 17;

/// The labels' names, in the order of a set's digits.
pub fn tags() -> [&'static str; 3] {
    ["sun", "boat", "tree"].map(|id| words::things::of(id).name())
}

#[derive(Debug)]
pub struct Kind {
    /// Its name in a link.
    pub slug: &'static str,
    pub title: Message,
    /// What it practises.
    pub goal: Message,
    /// The slug of the lesson that prepares for it.
    pub lesson: &'static str,
    /// None if these numbers would make a poor exercise.
    draw: fn(&mut Random) -> Option<Exercise>,
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.slug == other.slug
    }
}

#[derive(Debug, PartialEq)]
pub struct Exercise {
    pub story: String,
    /// The given numbers, with the headings in the first row and the first column.
    pub table: Vec<Vec<String>>,
    pub parts: Vec<Part>,
    /// The solution, a sentence or two at a time.
    pub working: Vec<String>,
    /// The link of a view of the lab, and what it shows.
    pub tool: (String, &'static str),
}

#[derive(Debug, PartialEq)]
pub struct Part {
    pub question: String,
    /// Every right answer. There is at least one.
    pub right: Vec<Value>,
    /// Wrong answers that one slip leads to, with its name.
    pub slips: Vec<(Value, &'static str)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Set(LabelSet),
    YesOrNo(bool),
    /// The one at this place among some choices.
    OneOf(&'static [Message], usize),
    /// A number of taggers for each row of the table.
    Counts([u32; 3]),
}

/// What counts of a student's text: not its case, its spaces, or how its accents are encoded.
pub fn identity(student: &str) -> String {
    student.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().nfc().collect()
}

/// FNV-1a, written out because the standard hasher may change.
fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// For the kinds of answer that these parts ask for.
pub fn how_to_answer<'a>(parts: impl Iterator<Item = &'a Part> + Clone) -> String {
    let asks = |is_kind: fn(&Value) -> bool| parts.clone().any(|part| is_kind(&part.right[0]));
    let sets = asks(|value| matches!(value, Value::Set(_)))
        .then_some(say!(exercises::write_set_as_digits));
    let numbers = asks(|value| matches!(value, Value::Number(_)))
        .then_some(say!(exercises::two_decimal_places_enough));
    sets.into_iter().chain(numbers).collect::<Vec<_>>().join(" ")
}

impl Kind {
    pub fn named(slug: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.slug == slug)
    }

    pub fn exercise(&self, student: &str) -> Exercise {
        let seed = hash(&format!("{}/{}", self.slug, identity(student)));
        let mut random = Random::for_own_purpose(seed, DRAWS, 0);
        loop {
            if let Some(exercise) = (self.draw)(&mut random) {
                return exercise;
            }
        }
    }
}
