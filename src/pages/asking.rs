//! A question about a file, with a button for each answer.

use multilabel::formats::{Answer, Doubt, Question};
use yew::prelude::*;

use crate::words::InWords;

/// A doubt, and one of its answers.
pub type OnAnswer = Callback<(Doubt, Answer)>;

pub fn answers(Question { text, answers, taken }: &Question, on_answer: &OnAnswer) -> Html {
    let button = |(index, answer): (usize, &Answer)| {
        let answered = (text.clone(), answer.clone());
        let onclick = on_answer.reform(move |_| answered.clone());
        html! {
            <button type="button" aria-pressed={(*taken == Some(index)).to_string()} {onclick}>
                { answer.in_words() }
            </button>
        }
    };
    html! { <div role="group" aria-label={say!(common::answers)}>{ for answers.iter().enumerate().map(button) }</div> }
}

/// One that has its answer, which can be changed.
pub fn question(asked: &Question, on_answer: &OnAnswer) -> Html {
    html! {
        <div class="banner asking"><p role="status">{ asked.text.in_words() }</p>{ answers(asked, on_answer) }</div>
    }
}
