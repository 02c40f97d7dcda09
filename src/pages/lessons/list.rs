//! Our lessons, and the ways to exercises and to one's own.

use lessons::{LESSONS, pack};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::prose;
use super::reading::{link_holding, text_in};
use crate::pages::prelude::*;
use crate::settings::{Address, Bookmark, EXERCISES_PAGE, Link, WRITE_PAGE, go_to};

#[autoprops]
#[component]
pub fn LessonList(address: &Rc<Address>) -> Html {
    let link = |link| address.framing.carry(link);
    let go = |to: Link| {
        let to = link(to);
        Callback::from(move |()| go_to(&to))
    };
    let problem = use_state(|| None::<String>);
    let (report, framing) = (problem.setter(), address.framing.clone());
    let open = Callback::from(move |files: Vec<File>| {
        let (report, framing) = (report.clone(), framing.clone());
        spawn_local(async move {
            match text_in(&files).await {
                Ok(text) => go_to(&framing.carry(link_holding(&pack(&text)))),
                Err(problem) => report.set(Some(problem)),
            }
        });
    });
    use_dropped(open.reform(|dropped: Dropped| dropped.files));
    html! {
        <main class="reading" aria-busy="false">
            // The last lesson ends here, and a clicker must be able to go on.
            if address.framing.present {
                <Stepper
                    next="Lesson 1"
                    scrolls={false}
                    on_back={go(Bookmark::end_of(LESSONS.len() - 1).link())}
                    on_next={go(Bookmark::start_of(0).link())}
                >
                    { "All lessons" }
                </Stepper>
            }
            for notice in &address.notices {
                <p class="banner" role="status">{ notice }</p>
            }
            if let Some(text) = (*problem).clone() {
                <div class="in-sight"><Problem {text} action="Dismiss" on_action={move |()| problem.set(None)} /></div>
            }
            <h2>{ "Lessons" }</h2>
            <p>
                { "Each takes a few minutes, and sets up the real lab beside its text. Predict what will happen, then try it. \
                   Dotted words explain themselves, and the " }
                <a href={link(Link::parse("glossary"))}>{ "glossary" }</a>
                { " has them all. To test yourself, do the " }
                <a href={link(Link::parse(EXERCISES_PAGE))}>{ "exercises" }</a>
                { ". If you already train text classifiers, 1 and then 11 to 13 lead to your own model." }
            </p>
            <ol class="lesson-list">
                for (index, (_, lesson)) in LESSONS.iter().enumerate() {
                    <li class="card">
                        <h3><a href={link(Bookmark::start_of(index).link())}>{ &lesson.title }</a></h3>
                        <p>{ prose(&lesson.claim) }</p>
                    </li>
                }
            </ol>
            <h2 class="on-screen">{ "For teachers" }</h2>
            <div class="for-teachers on-screen">
                <div class="card">
                    <h3><a href={link(Link::parse(WRITE_PAGE))}>{ "Write a lesson" }</a></h3>
                    <p>{ "In any language, from nothing or from a copy of ours. A link holds all of it." }</p>
                </div>
                <div class="card">
                    <h3><a href={link(Link::parse("exercises/class"))}>{ "Set homework" }</a></h3>
                    <p>{ "Sheets with numbers for each student, their key, and a Moodle question bank." }</p>
                </div>
                { file_button("Open a lesson's file", "Choose a Markdown file, or drop it on the page", open) }
            </div>
        </main>
    }
}
