//! The way from a file or a link to a lesson's text, and from there to a worker's reading of it.

use crate::jobs::Outcome;
use lessons::{ParsedLesson, check_size, unpack};
use tasks::LessonTask;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::jobs::{Answers, Plan, Scheduling, use_job};
use crate::loading::describe;
use crate::pages::fetching::fetch_or_recall;
use crate::pages::prelude::*;
use crate::settings::{LESSONS_PAGE, Link, OWN_LESSON, excerpt};

impl Plan for LessonTask {
    type Task = Self;
    const SCHEDULING: Scheduling = Scheduling::ONE_WORKER;

    fn leading_tasks(&self) -> Vec<Self> {
        vec![self.clone()]
    }
}

pub struct Latest {
    pub outcome: Option<Outcome<LessonTask>>,
    /// Whether that is of an earlier text.
    pub is_outdated: bool,
    /// There if the worker could not be had.
    pub retry: Option<Callback<()>>,
}

#[hook]
pub fn use_reading(text: Rc<str>) -> Latest {
    let task = use_memo(text, |text| LessonTask {
        text: text.clone(),
        terms: crate::words::lessons::terms(),
    });
    let (shown, status) = use_job::<Answers<LessonTask>>(task.clone(), true);
    let failure = status.problem.filter(|_| status.is_stopped).map(Err);
    Latest {
        retry: failure.is_some().then_some(status.resume),
        outcome: failure.or_else(|| shown.job.outcome(&shown.request).cloned()),
        is_outdated: shown.request != task && !status.is_stopped,
    }
}

pub fn link_holding(packed: &str) -> Link {
    Link::parse(&format!("{LESSONS_PAGE}/{OWN_LESSON}")).with("lesson", packed)
}

/// An error is a sentence.
pub async fn text_in(files: &[File]) -> Result<String, String> {
    let [file] = files else { return Err(say!(lessons_page::open_one_lesson_at).into()) };
    let read = async {
        check_size(file.size() as usize).map_err(|cause| cause.in_words())?;
        let text = text_of(file).await.ok_or(say!(lessons_page::may_folder_or_changed))?;
        check_size(text.len()).map_err(|cause| cause.in_words())?;
        if text.contains('\0') {
            Err(say!(lessons_page::not_text_save_as).to_string())
        } else {
            Ok(text)
        }
    };
    read.await.map_err(|cause| say!(lessons_page::file_could_not_opened, file = file.name(), cause))
}

/// A path that can only lead down from the lab's own folder.
fn is_beside_site(path: &str) -> bool {
    let is_plain = |name: &str| {
        name.starts_with(char::is_alphanumeric)
            && name.chars().all(|letter| {
                !letter.is_ascii() || letter.is_alphanumeric() || " ._-()".contains(letter)
            })
    };
    path.split('/').all(is_plain)
}

async fn text_named_by((key, value): &(String, String)) -> Result<String, String> {
    let failure = |cause: String| say!(lessons_page::lesson_could_not_opened, cause);
    if key == "lesson" {
        return unpack(value).map_err(|cause| failure(cause.in_words()));
    } else if !is_beside_site(value) {
        return Err(failure(say!(lessons_page::path_not_file_lab, path = excerpt(value))));
    }
    let file = fetch_or_recall(value).await.and_then(|content| file_of(&content, value));
    text_in(&[file.map_err(|error| failure(describe(error)))?]).await
}

/// The pair of a link that holds a lesson or names its file.
pub fn source_in(link: &Link) -> Option<Rc<(String, String)>> {
    link.pairs.iter().rfind(|(key, _)| ["lesson", "file"].contains(&&**key)).cloned().map(Rc::new)
}

/// None until the text of this very source is there.
#[hook]
pub fn use_text(source: Option<Rc<(String, String)>>) -> Option<Result<Rc<str>, String>> {
    let (arrived, wanted) = (use_state(|| None), use_mut_ref(|| None));
    wanted.replace(source.clone());
    let report = arrived.setter();
    use_effect_with(source.clone(), move |source| {
        if let Some(source) = source.clone() {
            spawn_local(async move {
                let text = text_named_by(&source).await.map(Rc::from);
                if wanted.borrow().as_ref() == Some(&source) {
                    report.set(Some((source, text)));
                }
            });
        }
    });
    (*arrived).clone().filter(|(of, _)| Some(of) == source.as_ref()).map(|(_, text)| text)
}

pub fn mistake_text((line, cause): &(usize, String)) -> String {
    say!(lessons_page::line_cause, line, cause)
}

/// Why a reading has no lesson.
pub fn failure_of(reading: &ParsedLesson) -> String {
    say!(
        lessons_page::no_lesson_yet_mistakes,
        mistakes = reading
            .mistakes
            .iter()
            .take(5)
            .map(|mistake| mistake_text(&(mistake.line, mistake.cause.in_words())))
            .collect::<Vec<_>>()
            .join(" ")
    )
}

#[cfg(test)]
mod tests {
    use super::is_beside_site;

    #[test]
    fn a_file_is_never_on_another_site_or_above_this_one() {
        for path in ["week 1.md", "kurs/übung_2.md", "درس.md"] {
            assert!(is_beside_site(path), "{path}");
        }
        for path in [
            "",
            "//a.org/x.md",
            "/x.md",
            "../x.md",
            "a/../../x.md",
            "https://a.org/x.md",
            "data:,x",
            "a\\..\\x",
            "a/%2e%2e/x",
            " //a.org",
            "a?b",
        ] {
            assert!(!is_beside_site(path), "{path}");
        }
    }
}
