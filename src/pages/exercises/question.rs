//! One question, its answer and its mark.

use exercises::{Mark, Part, Value};
use web_sys::HtmlInputElement;

use super::attempt::Answer;
use crate::pages::prelude::*;
use crate::widgets::{Picker, with_icons};

const CHOICES: [&str; 3] = ["", "yes", "no"];

pub fn question(number: usize, part: &Part, answer: &Answer, on_answer: Callback<String>) -> Html {
    let (id, mark_id) = (format!("answer-{number}"), format!("mark-{number}"));
    let (class, said) = match answer.is_checked.then(|| part.mark(&answer.text)) {
        None => ("", String::new()),
        Some(Mark::Right) => ("right", "✓ Right.".into()),
        Some(Mark::Wrong(slip)) => (
            "wrong",
            format!(
                "✕ Not yet. {}",
                slip.unwrap_or("Go through it again, or see the worked solution.")
            ),
        ),
        Some(Mark::Unread(_)) if answer.text.trim().is_empty() => {
            ("unread", "No answer yet.".into())
        }
        Some(Mark::Unread(form)) => ("unread", form.into()),
    };
    html! {
        <li>
            <div class="asked">
                <label for={id.clone()}>{ with_icons(&part.question) }</label>
                if let Value::YesOrNo(_) = part.right[0] {
                    <Picker
                        id={AttrValue::from(id)}
                        name={part.question.clone()}
                        options={CHOICES.map(AttrValue::from).to_vec()}
                        chosen={CHOICES.iter().position(|&choice| answer.text == choice).unwrap_or(0)}
                        on_pick={on_answer.reform(|picked: usize| CHOICES[picked].to_string())}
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
