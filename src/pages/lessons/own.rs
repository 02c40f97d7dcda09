//! Opens a lesson that is somebody else's.

use super::Opened;
use super::reading::{Latest, failure_of, source_in, use_reading, use_text};
use crate::pages::prelude::*;
use crate::settings::{LESSONS_PAGE, Link, Source, WRITE_PAGE, use_address};

fn waiting() -> Html {
    html! { <main class="loading" aria-busy="true"><p>{ say!(common::loading) }</p></main> }
}

fn failed(problem: &str, way_out: &str, link: Link) -> Html {
    html! {
        <main class="reading" aria-busy="false">
            <p class="banner error" role="alert">{ problem }</p>
            <p><a href={link.to_string()}>{ way_out }</a></p>
        </main>
    }
}

#[component]
pub fn OwnLesson() -> Html {
    let source = source_in(&use_address().view);
    match (use_text(source.clone()), source) {
        (_, None) => failed(
            say!(lessons_page::link_holds_no_lesson),
            say!(lessons_page::all_lessons),
            Link::parse(LESSONS_PAGE),
        ),
        (None, _) => waiting(),
        (Some(Err(problem)), _) => {
            failed(&problem, say!(lessons_page::all_lessons), Link::parse(LESSONS_PAGE))
        }
        (Some(Ok(text)), Some(source)) => html! { <Read {text} {source} /> },
    }
}

#[autoprops]
#[component]
fn Read(text: &Rc<str>, source: &Rc<(String, String)>) -> Html {
    let Latest { outcome, is_outdated, retry } = use_reading(text.clone());
    let to_editor = |problem: &str| {
        failed(
            problem,
            say!(lessons_page::open_editor),
            Link::parse(WRITE_PAGE).with(&source.0, &source.1),
        )
    };
    match outcome.filter(|_| !is_outdated) {
        None => waiting(),
        Some(Err(cause)) => match retry {
            Some(on_action) => html! {
                <main class="reading" aria-busy="false">
                    <Problem text={cause} action={say!(common::try_again)} {on_action} />
                </main>
            },
            None => to_editor(&say!(lessons_page::lesson_could_not_read, cause)),
        },
        Some(Ok(reading)) => match reading.lesson.clone() {
            None => to_editor(&failure_of(&reading)),
            Some(lesson) => {
                html! {
                    <Opened
                        own={Source::Own(lesson.into(), source.clone())}
                        has_mistakes={!reading.mistakes.is_empty()}
                    />
                }
            }
        },
    }
}
