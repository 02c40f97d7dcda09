//! Our lessons and the glossary, which were read when the site was built, and the reader's complaints about others.

use std::sync::LazyLock;

use lessons::{Cause, Entry, Lesson, MOST_BYTES, Unreadable, VERSION};

use super::InWords;

/// The lessons up to this one are the core path, and the rest are further reading.
const END_OF_CORE_PATH: &str = "what-to-remember";

fn built<T: serde::de::DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("the build wrote it")
}

/// Each after its name in a link.
pub static LESSONS: LazyLock<Vec<(String, Lesson)>> = LazyLock::new(|| {
    words::lessons::all().map(|own| (own.id().into(), built(own.parsed()))).collect()
});

pub static GLOSSARY: LazyLock<Vec<Entry>> = LazyLock::new(|| built(say!(glossary::all_entries)));

pub fn core_count() -> usize {
    1 + words::lessons::all().take_while(|own| own.id() != END_OF_CORE_PATH).count()
}

/// The Markdown of each of our lessons.
pub fn sources() -> Vec<&'static str> {
    words::lessons::all().map(|own| own.source()).collect()
}

/// What a lesson may put in square brackets.
pub fn terms() -> Vec<String> {
    GLOSSARY.iter().map(|entry| entry.key.clone()).collect()
}

pub fn meaning_of(term: &str) -> &'static str {
    GLOSSARY.iter().find(|entry| entry.key == term).map_or("", |entry| &entry.means)
}

impl InWords for Unreadable {
    fn in_words(&self) -> String {
        match self {
            Self::TooLong => {
                say!(write::longer_than_limit_kilobytes, kilobytes = MOST_BYTES / 1000)
            }
            Self::Damaged => say!(write::link_damaged_or_cut).into(),
            Self::LaterFormat(version) => {
                say!(write::link_format_version_copy, version, known = VERSION)
            }
        }
    }
}

impl InWords for Cause {
    fn in_words(&self) -> String {
        let plain = match self {
            Self::TooDeep(limit) => return say!(write::lists_quotes_go_limit, limit),
            Self::UnknownTerm(term) => {
                return say!(write::glossary_no_term_plain, term);
            }
            Self::LongFormula(limit) => return say!(write::formula_can_limit_characters, limit),
            Self::Macro(command) => {
                return say!(write::formula_cannot_define_macros, command);
            }
            Self::BadFormula(formula) => {
                return say!(write::formula_cannot_read_dollar, formula);
            }
            Self::NotUtf8 => say!(write::some_characters_could_not),
            Self::NoTitle => say!(write::begin_with_title_my),
            Self::NoClaim => {
                say!(write::title_needs_claim_one)
            }
            Self::BeforeFirstStep => {
                say!(write::comes_before_first_step)
            }
            Self::NoStep => say!(write::lesson_needs_step_under),
            Self::SecondView => {
                say!(write::there_view_above_already)
            }
            Self::ViewInParagraph => say!(write::view_needs_empty_line),
            Self::NoFirstView => say!(write::first_step_needs_link),
            Self::BadTicks => say!(write::question_x_at_one),
            Self::SecondQuestion => say!(write::step_takes_one_question),
            Self::StrayHeading => say!(write::lesson_one_title_each),
            Self::Picture => say!(write::lesson_cannot_hold_pictures),
            Self::Html => say!(write::html_shown_as_text),
            Self::Unsupported => say!(write::lesson_no_place_so),
            Self::BadLink => say!(write::link_must_start_with),
            Self::TermNeedsOneHeadingAndText => {
                say!(write::term_needs_one_heading)
            }
        };
        plain.into()
    }
}
