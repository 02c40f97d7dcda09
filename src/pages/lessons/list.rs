//! Our lessons, and the ways to exercises and to one's own.

use crate::words::lessons::{LESSONS, core_count};
use lessons::pack;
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
                        next={say!(lessons_page::lesson_1)}
                        scrolls=false
                        on_back={go(Bookmark::end_of(core_count() - 1).link())}
                        on_next={go(Bookmark::start_of(0).link())}
                    >
                        { say!(lessons_page::all_lessons) }
                    </Stepper>
                }
                for notice in &address.notices {
                    <p class="banner" role="status">{ notice }</p>
                }
                if let Some(text) = (*problem).clone() {
                    <div class="in-sight">
                        <Problem {text} action={say!(common::dismiss)} on_action={move |()| problem.set(None)} />
                    </div>
                }
                <Opening
                    question={say!(lessons_page::where_should_you_start)}
                    answer={Html::from(say!(lessons_page::take_these_count_short, count = core_count()))}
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
                <section class="card" aria-label={say!(lessons_page::further_reading)}>
                    <h2>{ say!(lessons_page::further_reading) }</h2>
                    <ul class="lesson-list">
                        for (index, (_, lesson)) in LESSONS.iter().enumerate().skip(core_count()) {
                            <li>
                                <h3><a href={link(Bookmark::start_of(index).link())}>{ &lesson.title }</a></h3>
                                <p>{ prose(&lesson.claim) }</p>
                            </li>
                        }
                    </ul>
                    <p>
                        { rich!(lessons_page::test_yourself_do_exercises, exercises = markup::link(link(Link::parse(EXERCISES_PAGE)), say!(lessons_page::exercises)), glossary = markup::link(link(Link::parse("glossary")), say!(lessons_page::glossary))) }
                    </p>
                </section>
                <section class="card on-screen" aria-label={say!(lessons_page::for_teachers)}>
                    <h2>{ say!(lessons_page::for_teachers) }</h2>
                    <div class="lesson-list">
                        <div>
                            <h3><a href={link(Link::parse(WRITE_PAGE))}>{ say!(common::write_a_lesson) }</a></h3>
                            <p>{ say!(lessons_page::you_can_write_any) }</p>
                        </div>
                        <div>
                            <h3>
                                <a href={link(Link::parse("exercises/class"))}>{ say!(lessons_page::set_homework) }</a>
                            </h3>
                            <p>{ say!(lessons_page::you_get_sheets_with) }</p>
                        </div>
                        { file_button(say!(lessons_page::open_a_lesson_file), say!(lessons_page::choose_markdown_file_or), open) }
                    </div>
                </section>
            </Main>
        </TagProvider>
    }
}
