//! Leads through a lesson. The page beside it reads the same address.

use crate::words::lessons::{LESSONS, core_count};

use super::step::step;
use crate::pages::prelude::*;
use crate::settings::Framing;
use crate::settings::{Bookmark, LESSONS_PAGE, Link, Source, WRITE_PAGE, current_link, go_to};

#[autoprops]
#[component]
pub fn LessonPanel(
    bookmark: &Bookmark,
    has_mistakes: &bool,
    /// That of the link itself. What a step's own view hides must not carry over to the next.
    framing: &Framing,
    /// The view.
    children: &Html,
) -> Html {
    let lesson = bookmark.parts().0;
    let link = |link: Link| framing.carry(link);
    let go = |to: Link| {
        let to = link(to);
        Callback::from(move |()| go_to(&to))
    };
    let all_lessons = Link::parse(LESSONS_PAGE);
    let next = match bookmark.next() {
        Some(next) if next.guess.is_some() => say!(lessons_page::reveal),
        Some(next) if next.step == 0 => say!(lessons_page::next_lesson),
        Some(_) => say!(common::next),
        None => say!(lessons_page::finish),
    };
    let dot = |index: usize| {
        html! {
            <a
                href={link(bookmark.at(index, None).link())}
                aria-label={say!(lessons_page::step_number_title, number = index + 1, title = lesson.steps[index].title)}
                aria-current={(index == bookmark.step).then_some("step")}
            />
        }
    };
    let (place, carried, view) = (bookmark.clone(), framing.clone(), bookmark.view());
    let on_guess = Callback::from(move |guess| {
        go_to(&carried.carry(place.at(place.step, Some(guess)).link()))
    });
    // The reader's changes are in the address, which only the page follows as it changes.
    let outer = framing.clone();
    let open_in_full = move |_| {
        go_to(
            &outer.carry(
                Framing::fields()
                    .iter()
                    .fold(current_link().out_of_lesson(view.clone()), |link, field| {
                        link.without(field.key)
                    }),
            ),
        )
    };
    let to_editor = match &bookmark.source {
        Source::Ours(index) => Link::parse(WRITE_PAGE).with("from", &LESSONS[*index].0),
        Source::Own(_, pair) => Link::parse(WRITE_PAGE).with(&pair.0, &pair.1),
    };
    html! {
        <>
            <section class="lesson" aria-label={say!(lessons_page::lesson)}>
                if let Source::Own(..) = bookmark.source {
                    <p class="foreign">
                        { say!(lessons_page::not_ours) }
                        if *has_mistakes {
                            { ". " }
                            <a href={to_editor.to_string()}>{ say!(lessons_page::it_has_mistakes) }</a>
                        }
                    </p>
                }
                <p
                    class="hint"
                >
                    if let Source::Ours(index) = bookmark.source {
                        { if index < core_count() { and_space(say!(lessons_page::lesson_number, number = index + 1)) } else { and_space(say!(lessons_page::further_reading_sentence)).into() } }
                    }
                    <bdi>
                        { &lesson.title }
                    </bdi>
                </p>
                { step(bookmark, &on_guess) }
            </section>
            { children.clone() }
            <p class="lesson-ways on-screen">
                <button type="button" class="quiet" onclick={open_in_full}>
                    { say!(lessons_page::open_with_all_controls) }
                </button>
                <a href={link(bookmark.source.link().with("handout", "yes"))}>{ say!(lessons_page::handout) }</a>
                <a href={to_editor.to_string()}>{ say!(lessons_page::edit_a_copy) }</a>
            </p>
            <Stepper
                {next}
                on_back={bookmark.previous().map(|back| go(back.link()))}
                on_next={go(bookmark.next().map_or(all_lessons, |next| next.link()))}
            >
                <nav class="dots" aria-label={say!(lessons_page::steps)}>{ for (0..lesson.steps.len()).map(dot) }</nav>
                <span class="hint step-count">{ format!("{}/{}", bookmark.step + 1, lesson.steps.len()) }</span>
            </Stepper>
        </>
    }
}
