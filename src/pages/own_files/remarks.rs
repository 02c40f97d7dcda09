//! How the files were read, and the means to read them otherwise.

use multilabel::formats::Notice;
use tasks::Inspection;

use super::files::Choice;
use crate::pages::asking::{OnAnswer, question};
use crate::pages::prelude::*;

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
                <div class="hint" role="status">for notice in notices { <p>{ notice.in_words() }</p> }</div>
            }
            { for questions.map(|asked| question(asked, &on_answer)) }
        </div>
    }
}

pub fn on_answer(choice: &Choice, choose: &Callback<Choice>) -> OnAnswer {
    let choice = choice.clone();
    choose.reform(move |(doubt, answer)| {
        choice.edited(|choice| choice.reading.choices.answers.insert(doubt, answer))
    })
}
