//! How the files were read, and the means to read them otherwise.

use multilabel::formats::{Answer, Doubt, Notice, Question};
use tasks::Inspection;

use super::files::Choice;
use crate::pages::prelude::*;
use crate::words;

pub fn view(choice: &Choice, inspection: &Inspection, choose: &Callback<Choice>) -> Html {
    let summary = inspection.summary.as_ref().ok();
    let questions = inspection
        .preview
        .question
        .iter()
        .chain(summary.into_iter().flat_map(|summary| &summary.questions));
    let notices: Vec<&Notice> = inspection
        .preview
        .notices
        .iter()
        .chain(summary.into_iter().flat_map(|summary| &summary.notices))
        .collect();
    let on_answer = on_answer(choice, choose);
    html! {
        <div class="remarks">
            if !notices.is_empty() {
                <div class="hint" role="status">for notice in notices { <p>{ notice.to_string() }</p> }</div>
            }
            { for questions.map(|asked| question(asked, &on_answer)) }
        </div>
    }
}

pub fn on_answer(choice: &Choice, choose: &Callback<Choice>) -> OnAnswer {
    let choice = choice.clone();
    choose.reform(move |(doubt, answer)| {
        choice.edited(|choice| choice.choices.answers.insert(doubt, answer))
    })
}

/// A doubt, and one of its answers.
pub type OnAnswer = Callback<(Doubt, Answer)>;

pub fn answers(Question { text, answers, taken }: &Question, on_answer: &OnAnswer) -> Html {
    let button = |(index, answer): (usize, &Answer)| {
        let answered = (text.clone(), answer.clone());
        let onclick = on_answer.reform(move |_| answered.clone());
        html! { <button type="button" aria-pressed={(*taken == Some(index)).to_string()} {onclick}>{ answer.to_string() }</button> }
    };
    html! { <div role="group" aria-label="Answers">{ for answers.iter().enumerate().map(button) }</div> }
}

/// One that has its answer, which can be changed.
pub fn question(asked: &Question, on_answer: &OnAnswer) -> Html {
    html! { <div class="banner asking"><p role="status">{ words::files::doubt(&asked.text) }</p>{ answers(asked, on_answer) }</div> }
}
