//! Why a worker has no answer. Each is a reason, fit to follow a colon.

use multilabel::Error;
use multilabel::corpus::Obstacle;
use multilabel::rules::RuleError;
use tasks::Failure;

use super::{InWords, Worded, tell};
use crate::format::grouped;

impl InWords for Failure {
    fn in_words(&self) -> String {
        match self {
            Self::File(error) => error.in_words(),
            Self::Obstacle(obstacle) => obstacle.in_words(),
            Self::Rule(None, error) => error.in_words(),
            Self::Rule(Some(place), problem) => tell!(problems::in_place, place, problem),
        }
    }
}

/// The library names what it lacks, or has too many of, by an English phrase, which gives an id in `phrases.ftl`.
fn phrase(english: &'static str) -> &'static str {
    let words = english
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    let id = words.collect::<Vec<_>>().join("-");
    words::phrases::all().find(|own| own.id() == id).map_or(english, |own| own.text())
}

impl InWords for Error {
    fn in_words(&self) -> String {
        match self {
            Self::Empty(what) => say!(failures::empty, what = phrase(what)),
            Self::TooLarge { what, found, limit } => say!(
                failures::too_large,
                found = grouped(*found),
                what = phrase(what),
                limit = grouped(*limit)
            ),
            Self::TooManyLabels { found, limit } => say!(
                failures::too_many_labels,
                limit = grouped(*limit as u64),
                found = grouped(*found as u64)
            ),
            Self::TooFewRows { needed } => {
                say!(failures::too_few_rows, needed)
            }
            Self::NoCompleteRows => say!(failures::learns_only_from_rows).into(),
            Self::NotSaved(what) => say!(failures::not_saved, what = phrase(what)),
            Self::Damaged(what) => {
                say!(failures::damaged, what = phrase(what))
            }
            Self::LaterVersion { what, version, known } => {
                say!(failures::later_version, what = phrase(what), version, known)
            }
            Self::UnknownPart => say!(failures::model_part_release_does).into(),
            Self::NoColumn(name) => say!(failures::no_column, name),
            // The others are a programmer's mistakes, which the page's controls rule out.
            other => other.to_string(),
        }
    }
}

impl InWords for Obstacle {
    fn in_words(&self) -> String {
        match self {
            Self::Library(own) => own.in_words(),
            Self::Doubt(question) => question.text.in_words(),
            Self::OnlyFilesToPredict => say!(failures::only_files_to_predict).into(),
            Self::NoLabelledRows => say!(failures::no_labelled_rows).into(),
            Self::NoFeatures => say!(failures::no_features).into(),
            Self::OneRow => say!(failures::one_row).into(),
            Self::FewTestRows => say!(failures::few_test_rows).into(),
            Self::FewCompleteRows => say!(failures::few_complete_rows).into(),
            Self::NoText => say!(failures::no_text).into(),
            Self::NoProbabilities(method) => {
                say!(failures::no_probabilities, method = method.words().name())
            }
        }
    }
}

impl InWords for RuleError {
    fn in_words(&self) -> String {
        match self {
            Self::Library(own) => own.in_words(),
            Self::Damaged(cause) => tell!(failures::rule_damaged, cause),
            Self::LabelCount { rule, scores } => tell!(failures::rule_label_count, rule, scores),
            Self::OtherLabel(name) => say!(failures::rule_other_label, name),
            Self::FittedToTheseRows => say!(failures::rule_fitted_to_these_rows).into(),
        }
    }
}
