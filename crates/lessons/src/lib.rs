//! `www/lessons/*.md` and `www/glossary.md` as plain values. They are read when the site is built, so a
//! mistake in one stops the build and the page needs no parser.

pub struct Lesson {
    /// Its name in a link.
    pub slug: &'static str,
    pub title: &'static str,
    pub claim: Prose,
    /// There is at least one.
    pub steps: &'static [Step],
}

pub struct Step {
    pub title: &'static str,
    /// The link of the view beside the text.
    pub view: &'static str,
    pub text: Prose,
    pub question: Option<Question>,
}

/// Asks the reader for a prediction.
pub struct Question {
    pub choices: &'static [Prose],
    /// An index into `choices`.
    pub right: usize,
    /// The link of the view that shows the answer.
    pub view: &'static str,
    pub answer: Prose,
}

pub struct Entry {
    pub term: &'static str,
    /// The first paragraph, which is also the term's explanation elsewhere.
    pub means: &'static str,
    pub more: Prose,
}

pub type Prose = &'static [Node];

pub enum Node {
    Text(&'static str),
    /// An HTML element without attributes.
    Element(&'static str, Prose),
    Link(&'static str, Prose),
    /// Words that explain themselves, after their explanation.
    Term(&'static str, Prose),
    MathMl(&'static str),
}

/// A search of the whole glossary would bring all of it into the first download.
pub fn meaning_of_loss(term: &str) -> Option<&'static str> {
    LOSSES.iter().find(|&&(known, _)| known == term).map(|&(_, means)| means)
}

include!(concat!(env!("OUT_DIR"), "/content.rs"));
