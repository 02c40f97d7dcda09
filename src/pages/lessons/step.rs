//! The words of one step, with its question.

use lessons::{Prose, Question};

use super::prose;
use crate::pages::prelude::*;
use crate::settings::{Bookmark, Source};

pub const NOT_OURS: &str = "Somebody's own lesson, not by Multi-Label Lab";

/// Somebody else's may run from right to left.
pub fn direction(source: &Source) -> Option<&'static str> {
    matches!(source, Source::Own(..)).then_some("auto")
}

/// `on_guess` takes the number of a choice.
pub fn step(bookmark: &Bookmark, on_guess: &Callback<usize>) -> Html {
    let ((lesson, step), dir) = (bookmark.parts(), direction(&bookmark.source));
    html! {
        <>
            if !lesson.claim.is_empty() { <h2 {dir}>{ prose(&lesson.claim) }</h2> }
            <div class="step" aria-live="polite" {dir}>
                <h3>{ &step.title }</h3>
                <div key={format!("{} {}", lesson.title, bookmark.step)} class="prose">{ prose(&step.text) }</div>
                { step.question.as_ref().map(|asked| question(asked, bookmark.guess, on_guess)) }
            </div>
        </>
    }
}

fn question(question: &Question, guess: Option<usize>, on_guess: &Callback<usize>) -> Html {
    let choice = |(index, words): (usize, &Prose)| {
        let is_chosen = guess == Some(index + 1);
        let (class, sign) = match guess {
            Some(_) if index == question.right => ("right", "✓"),
            _ if is_chosen => ("wrong", "✕"),
            _ => ("", ""),
        };
        html! {
            <button type="button" {class} aria-pressed={is_chosen.to_string()} onclick={on_guess.reform(move |_| index + 1)}>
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
            if let Some(guess) = guess {
                <div class="prose answer">
                    <h4>{ verdict(guess) }</h4>
                    { prose(&question.answer) }
                </div>
            }
        </>
    }
}
