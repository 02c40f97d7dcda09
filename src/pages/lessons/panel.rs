//! One step of a lesson. The page beside it reads the same address.

use lessons::{LESSONS, Prose, Question};
use web_sys::Element;
use yew::prelude::*;

use super::prose::prose;
use crate::settings::{Bookmark, LESSONS_PAGE, Link, current_link, go_to};
use crate::widgets::{Stepper, use_address};

#[derive(PartialEq, Properties)]
pub struct PanelProps {
    pub bookmark: Bookmark,
}

#[component]
pub fn LessonPanel(&PanelProps { bookmark }: &PanelProps) -> Html {
    let (address, text) = (use_address(), use_node_ref());
    use_effect_with((text.clone(), bookmark), |(text, bookmark)| {
        let place =
            |text: &Element| if bookmark.guess.is_some() { text.scroll_height() } else { 0 };
        text.cast().inspect(|text: &Element| text.set_scroll_top(place(text)));
    });

    let (lesson, step) = bookmark.parts();
    let link = |link: Link| address.framing.carry(link);
    let go = |to: Link| {
        let to = link(to);
        Callback::from(move |()| go_to(&to))
    };
    let all_lessons = Link::parse(LESSONS_PAGE);
    let next = match bookmark.next() {
        Some(next) if next.guess.is_some() => "Reveal",
        Some(next) if next.lesson != bookmark.lesson => "Next lesson",
        Some(_) => "Next",
        None => "Finish",
    };
    let dot = |index: usize| {
        html! {
            <a
                href={link(Bookmark { step: index, guess: None, ..bookmark }.link())}
                aria-label={format!("Step {}: {}", index + 1, lesson.steps[index].title)}
                aria-current={(index == bookmark.step).then_some("step")}
            />
        }
    };
    // The reader's changes are in the address, which only the page follows as it changes.
    let open_in_full = |_| {
        let (_, address) = Bookmark::resolve(current_link());
        go_to(&address.view.without("show").without("step").without("guess").to_string())
    };
    html! {
        <section class="card lesson" aria-label="Lesson">
            <div ref={text} class="lesson-text">
                <p class="hint">
                    <a href={link(all_lessons.clone())}>
                        { format!("Lesson {} of {}", bookmark.lesson + 1, LESSONS.len()) }
                    </a>
                    { " · " }
                    { lesson.title }
                </p>
                <h2>{ prose(lesson.claim) }</h2>
                <div class="step" aria-live="polite">
                    <h3>{ step.title }</h3>
                    <div key={format!("{} {}", bookmark.lesson, bookmark.step)} class="prose">
                        { prose(step.text) }
                    </div>
                    { step.question.as_ref().map(|asked| question(asked, bookmark, &go)) }
                </div>
            </div>
            <Stepper
                {next}
                on_back={bookmark.previous().map(|back| go(back.link()))}
                on_next={go(bookmark.next().map_or(all_lessons, Bookmark::link))}
            >
                <nav class="dots" aria-label="Steps">{ for (0..lesson.steps.len()).map(dot) }</nav>
            </Stepper>
            <button type="button" class="quiet" onclick={open_in_full}>
                { "Open this view with all its controls" }
            </button>
        </section>
    }
}

fn question(question: &Question, bookmark: Bookmark, go: &dyn Fn(Link) -> Callback<()>) -> Html {
    let choice = |(index, words): (usize, &Prose)| {
        let is_chosen = bookmark.guess == Some(index + 1);
        let (class, sign) = match bookmark.guess {
            Some(_) if index == question.right => ("right", "✓"),
            _ if is_chosen => ("wrong", "✕"),
            _ => ("", ""),
        };
        html! {
            <button
                type="button"
                {class}
                aria-pressed={is_chosen.to_string()}
                onclick={go(Bookmark { guess: Some(index + 1), ..bookmark }.link()).reform(drop)}
            >
                <span>{ prose(words) }</span>
                <span aria-hidden="true">{ sign }</span>
            </button>
        }
    };
    let verdict = |guess: usize| match guess {
        0 => "The answer",
        guess if guess == question.right + 1 => "You were right",
        _ => "Not quite",
    };
    html! {
        <>
            <div class="choices" role="group" aria-label="Your prediction">
                { for question.choices.iter().enumerate().map(choice) }
            </div>
            if let Some(guess) = bookmark.guess {
                <div class="prose answer">
                    <h4>{ verdict(guess) }</h4>
                    { prose(question.answer) }
                </div>
            }
        </>
    }
}
