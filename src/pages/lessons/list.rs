//! Our lessons, and the ways to exercises and to one's own.

use lessons::core_count;
use lessons::{LESSONS, pack};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::pictures::thumbnail;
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
        <TagProvider names="">
            <Main class="lessons-page">
                // The core path ends here, and a clicker must be able to go on.
                if address.framing.present {
                    <Stepper
                        next="Lesson 1"
                        scrolls=false
                        on_back={go(Bookmark::end_of(core_count() - 1).link())}
                        on_next={go(Bookmark::start_of(0).link())}
                    >
                        { "All lessons" }
                    </Stepper>
                }
                for notice in &address.notices {
                    <p class="banner" role="status">{ notice }</p>
                }
                if let Some(text) = (*problem).clone() {
                    <div class="in-sight">
                        <Problem {text} action="Dismiss" on_action={move |()| problem.set(None)} />
                    </div>
                }
                <Opening
                    question="Where should you start?"
                    answer={Html::from(format!("Take these {} short lessons in order.", core_count()))}
                />
                <ol class="core-path">
                    for (index, (slug, lesson)) in LESSONS.iter().enumerate().take(core_count()) {
                        <li>
                            <a href={link(Bookmark::start_of(index).link())}>
                                { thumbnail(slug) }
                                <b>{ &lesson.title }</b>
                            </a>
                        </li>
                    }
                </ol>
                <section class="card" aria-label="Further reading">
                    <h2>{ "Further reading" }</h2>
                    <ul class="lesson-list">
                        for (index, (_, lesson)) in LESSONS.iter().enumerate().skip(core_count()) {
                            <li>
                                <h3><a href={link(Bookmark::start_of(index).link())}>{ &lesson.title }</a></h3>
                                <p>{ prose(&lesson.claim) }</p>
                            </li>
                        }
                    </ul>
                    <p>
                        { "To test yourself, do the " }
                        <a href={link(Link::parse(EXERCISES_PAGE))}>{ "exercises" }</a>
                        { ". The " }
                        <a href={link(Link::parse("glossary"))}>{ "glossary" }</a>
                        { " explains every term." }
                    </p>
                </section>
                <section class="card on-screen" aria-label="For teachers">
                    <h2>{ "For teachers" }</h2>
                    <div class="lesson-list">
                        <div>
                            <h3><a href={link(Link::parse(WRITE_PAGE))}>{ "Write a lesson" }</a></h3>
                            <p>
                                { "You can write in any language, from nothing or from a copy of ours. A link holds the whole lesson." }
                            </p>
                        </div>
                        <div>
                            <h3><a href={link(Link::parse("exercises/class"))}>{ "Set homework" }</a></h3>
                            <p>
                                { "You get sheets with different numbers for each student, their key, and a Moodle question bank." }
                            </p>
                        </div>
                        { file_button("Open a lesson's file", "Choose a Markdown file, or drop it on the page", open) }
                    </div>
                </section>
            </Main>
        </TagProvider>
    }
}
