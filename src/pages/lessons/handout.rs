//! A whole lesson for paper: each step with a picture of its view, and the answers at the end.

use lessons::Step;

use super::prose;
use super::snapshots::Snapshot;
use super::step::direction;
use crate::browser::site_address;
use crate::frame::{print, use_paper};
use crate::pages::prelude::*;
use crate::settings::{Link, Source, use_address, view_of};

fn letter(index: usize) -> char {
    char::from(b'A' + (index % 26) as u8)
}

#[autoprops]
#[component]
pub fn Handout(source: &Source) -> Html {
    use_paper();
    let (address, done) = (use_address(), use_state(|| 0));
    let (lesson, dir) = (source.lesson(), direction(source));
    let mut views: Vec<(Link, bool)> = Vec::new();
    let mut picture = |view: &str, is_asking: bool| {
        let (view, turn, advance) = (view_of(view), views.len(), done.setter());
        if views
            .last()
            .is_some_and(|(last, was_asking)| *last == view && (is_asking || !was_asking))
        {
            return None;
        }
        views.push((view.clone(), is_asking));
        Some(html! {
            <Snapshot
                number={turn}
                {view}
                {is_asking}
                has_turn={*done == turn}
                on_done={move |()| advance.set(turn + 1)}
            />
        })
    };
    let numbered = || (1..).zip(&lesson.steps);
    let step = |(number, step): (usize, &Step)| {
        html! {
            <section>
                <div class="prose" {dir}>
                    <h3>{ format!("{number}. {}", step.title) }</h3>
                    { prose(&step.text) }
                    if let Some(question) = &step.question {
                        <ol type="A">for choice in &question.choices { <li>{ prose(choice) }</li> }</ol>
                    }
                </div>
                { picture(&step.view, step.question.is_some()) }
            </section>
        }
    };
    let steps: Vec<Html> = numbered().map(step).collect();
    let answer = |(number, step): (usize, &Step)| {
        let question = step.question.as_ref()?;
        Some(html! {
            <section>
                <div class="prose" {dir}>
                    <h3>{ format!("{number}. {}: {}", step.title, letter(question.right)) }</h3>
                    { prose(&question.answer) }
                </div>
                { picture(&question.view, false) }
            </section>
        })
    };
    let answers: Vec<Html> = numbered().filter_map(answer).collect();
    let is_ready = *done >= views.len();
    let short_link =
        Some(format!("{}{}", site_address(), source.link())).filter(|link| link.len() < 200);
    html! {
        <main class="handout" aria-busy={(!is_ready).to_string()}>
            <div class="paper-tools on-screen">
                <a href={address.framing.carry(source.link())}>{ say!(lessons_page::back_to_the_lesson) }</a>
                <span class="hint spacer" role="status">
                    if !is_ready {
                        { say!(lessons_page::drawing_picture_number_all, number = *done + 1, all = views.len()) }
                    }
                </span>
                <button type="button" class="primary" disabled={!is_ready} onclick={|_| print()}>
                    { say!(common::print) }
                </button>
            </div>
            <div>
                if dir.is_some() { <p class="foreign">{ say!(lessons_page::not_ours) }</p> }
                <h2 {dir}>{ &lesson.title }</h2>
                <p class="claim" {dir}>{ prose(&lesson.claim) }</p>
                if let Some(link) = short_link {
                    <p class="hint">{ and_space(say!(lessons_page::try_it_live)) }{ link }</p>
                }
            </div>
            { for steps }
            if !answers.is_empty() { <div class="answers"><h2>{ say!(common::answers) }</h2>{ for answers }</div> }
        </main>
    }
}
