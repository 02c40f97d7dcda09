//! The words of one step, with its question.

use lessons::{Prose, Question};

use super::prose;
use crate::pages::prelude::*;
use crate::settings::{Bookmark, Source};

/// Somebody else's may run from right to left.
pub fn direction(source: &Source) -> Option<&'static str> {
    matches!(source, Source::Own(..)).then_some("auto")
}

/// `on_guess` takes the number of a choice.
pub fn step(bookmark: &Bookmark, on_guess: &Callback<usize>) -> Html {
    let ((lesson, step), dir) = (bookmark.parts(), direction(&bookmark.source));
    // Once the answer is shown, the question's last paragraph is enough to recall it.
    let text = if bookmark.guess.is_some() {
        &step.text[step.text.len().saturating_sub(1)..]
    } else {
        &step.text[..]
    };
    html! {
        <div class="step" aria-live="polite" {dir}>
            <h2>{ &step.title }</h2>
            // Ours have theirs in the list of lessons.
            if bookmark.step == 0 && dir.is_some() && !lesson.claim.is_empty() {
                <p class="claim">{ prose(&lesson.claim) }</p>
            }
            <div
                key={format!("{} {}", lesson.title, bookmark.step)}
                class="prose"
            >
                { prose(text) }
            </div>
            { step.question.as_ref().map(|asked| question(asked, bookmark.guess, on_guess)) }
        </div>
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
            <button
                type="button"
                {class}
                hidden={guess.is_some() && class.is_empty()}
                aria-pressed={is_chosen.to_string()}
                onclick={on_guess.reform(move |_| index + 1)}
            >
                <span>{ prose(words) }</span>
                <span aria-hidden="true">{ sign }</span>
            </button>
        }
    };
    let verdict = |guess: usize| match guess {
        0 => say!(lessons_page::the_answer),
        guess if guess == question.right + 1 => say!(lessons_page::you_were_right),
        _ => say!(lessons_page::not_quite),
    };
    html! {
        <>
            <div class="choices" role="group" aria-label={say!(lessons_page::your_prediction)}>
                { for question.choices.iter().enumerate().map(choice) }
            </div>
            if let Some(guess) = guess {
                <div class="prose answer"><h3>{ verdict(guess) }</h3>{ prose(&question.answer) }</div>
            }
        </>
    }
}
