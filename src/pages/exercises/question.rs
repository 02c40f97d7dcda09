//! One question, its answer and its mark.

use exercises::{Mark, Part, Value};
use web_sys::HtmlInputElement;

use super::attempt::Answer;
use crate::pages::prelude::*;
use crate::widgets::{Picker, with_icons};

pub fn question(number: usize, part: &Part, answer: &Answer, on_answer: Callback<String>) -> Html {
    let (id, mark_id) = (format!("answer-{number}"), format!("mark-{number}"));
    let (class, said) = match answer.is_checked.then(|| part.mark(&answer.text)) {
        None => ("", String::new()),
        Some(Mark::Right) => ("right", say!(exercises::right).into()),
        Some(Mark::Wrong(slip)) => (
            "wrong",
            say!(
                exercises::not_yet_hint,
                hint = slip.unwrap_or(say!(exercises::go_through_again_or))
            ),
        ),
        Some(Mark::Unread(_)) if answer.text.trim().is_empty() => {
            ("unread", say!(exercises::no_answer_yet).into())
        }
        Some(Mark::Unread(form)) => ("unread", form.into()),
    };
    let choices: Vec<&'static str> = match part.right[0] {
        Value::YesOrNo(_) => vec!["", say!(common::yes), say!(common::no)],
        Value::OneOf(choices, _) => {
            [""].into_iter().chain(choices.iter().map(|choice| choice.text())).collect()
        }
        _ => Vec::new(),
    };
    html! {
        <li>
            <div class="asked">
                <label for={id.clone()}>{ with_icons(&part.question) }</label>
                if !choices.is_empty() {
                    <Picker
                        id={AttrValue::from(id)}
                        name={part.question.clone()}
                        options={choices.iter().copied().map(AttrValue::from).collect::<Vec<_>>()}
                        chosen={choices.iter().position(|&choice| answer.text == choice).unwrap_or(0)}
                        on_pick={on_answer.reform(move |picked: usize| choices[picked].to_string())}
                    />
                } else {
                    <input
                        {id}
                        type="text"
                        class="text"
                        autocomplete="off"
                        autocapitalize="off"
                        aria-describedby={mark_id.clone()}
                        value={answer.text.clone()}
                        oninput={on_answer.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())}
                    />
                }
            </div>
            <p id={mark_id} class={classes!("mark", class)} role="status">{ said }</p>
        </li>
    }
}
