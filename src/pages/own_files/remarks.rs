//! How the files were read, and the means to read them otherwise.

use multilabel::corpus::Question;
use tasks::Inspection;
use yew::prelude::*;

use super::files::Choice;

pub fn view(choice: &Choice, inspection: &Inspection, choose: &Callback<Choice>) -> Html {
    let summary = inspection.summary.as_ref().ok();
    let questions = inspection
        .preview
        .question
        .iter()
        .chain(summary.into_iter().flat_map(|summary| &summary.questions));
    let notices: Vec<&String> = inspection
        .preview
        .notices
        .iter()
        .chain(summary.into_iter().flat_map(|summary| &summary.notices))
        .collect();
    let on_answer = on_answer(choice, choose);
    html! {
        <div class="remarks">
            if !notices.is_empty() {
                <div class="hint" role="status">for notice in notices { <p>{ notice }</p> }</div>
            }
            { for questions.map(|asked| question(asked, &on_answer)) }
        </div>
    }
}

pub fn on_answer(choice: &Choice, choose: &Callback<Choice>) -> OnAnswer {
    let choice = choice.clone();
    choose.reform(move |(topic, answer)| {
        choice.edited(|choice| drop(choice.choices.answers.insert(topic, answer)))
    })
}

/// A topic, and one of its answers.
pub type OnAnswer = Callback<(String, String)>;

pub fn answers(Question { topic, answers, taken, .. }: &Question, on_answer: &OnAnswer) -> Html {
    let button = |(index, answer): (usize, &String)| {
        let answered = (topic.clone(), answer.clone());
        let onclick = on_answer.reform(move |_| answered.clone());
        html! { <button type="button" aria-pressed={(*taken == Some(index)).to_string()} {onclick}>{ answer }</button> }
    };
    html! { <div role="group" aria-label={format!("Answers on {topic}")}>{ for answers.iter().enumerate().map(button) }</div> }
}

/// One that has its answer, which can be changed.
pub fn question(asked: &Question, on_answer: &OnAnswer) -> Html {
    html! { <div class="banner asking"><p role="status">{ &asked.text }</p>{ answers(asked, on_answer) }</div> }
}
