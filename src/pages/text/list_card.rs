//! Tags a whole list of messages, one on each line of a file.

use tasks::{TextAnswer, TextQuestion};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use super::inquiry::{Inquiry, Subject};
use crate::export::{csv_line, download_csv};
use crate::jobs::use_job;
use crate::pages::prelude::*;

/// The list travels inside its task.
const MOST_BYTES: f64 = 5e6;

async fn bytes_of(file: &File) -> Result<Rc<[u8]>, String> {
    if file.size() > MOST_BYTES {
        return Err(say!(text::file_larger_than_5, file = file.name()));
    }
    let content = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| say!(text::could_not_be_read, file = file.name()))?;
    Ok(js_sys::Uint8Array::new(&content).to_vec().into())
}

#[autoprops]
#[component]
fn Tagged(subject: &Subject, question: &TextQuestion, names: &Vec<String>, by: &AttrValue) -> Html {
    let (run, _) = use_job::<Inquiry>(
        Subject { message: None, explained: None, ..subject.clone() }
            .asking(vec![question.clone()]),
        false,
    );
    let rows = match run
        .job
        .answer(question)
        .map(|found| &found.outcome)
        .filter(|_| run.request.subject.has_messages_of(subject))
    {
        Some(Ok(TextAnswer::List(rows))) => rows.clone(),
        Some(Err(cause)) => {
            return html! { <p class="banner error" role="alert">{ say!(common::cannot_use_this_cause, cause) }</p> };
        }
        _ => return html! { <p class="hint">{ say!(text::messages_being_tagged) }</p> },
    };
    let (count, names) = (rows.len(), names.clone());
    let onclick = move |_| {
        let lines = rows.iter().map(|(text, set)| {
            csv_line(
                [text.clone()].into_iter().chain(set.iter().map(|has| u8::from(has).to_string())),
            )
        });
        download_csv(
            say!(text::tagged_messages),
            &(csv_line(["message"].into_iter().chain(names.iter().map(String::as_str)))
                + &lines.collect::<String>()),
        )
        .unwrap_or_default()
    };
    html! {
        <div class="tools">
            <span role="status">{ say!(text::by_tagged_count_messages, by = by.as_str(), count) }</span>
            <button type="button" class="primary" {onclick}>{ say!(text::download_tagged_messages) }</button>
        </div>
    }
}

#[autoprops]
#[component]
pub fn ListCard(subject: &Subject, names: &Vec<String>) -> Html {
    let list = use_state(|| None);
    let report = list.setter();
    let open = Callback::from(move |files: Vec<File>| {
        let report = report.clone();
        spawn_local(async move {
            let Some(file) = files.first() else { return };
            report.set(Some(bytes_of(file).await));
        });
    });
    html! {
        <Card name="sources" title={say!(text::can_tag_whole_list)} is_folded=true>
            <p>{ say!(text::give_text_file_with) }</p>
            { file_button(say!(text::messages_to_tag), say!(text::choose_a_file), open) }
            { match (&*list, subject.settings.methods.first()) {
                (Some(Ok(list)), Some(&method)) => html! {
                    <Tagged question={TextQuestion::TagList(subject.setup(method), Rc::clone(list))} subject={subject.clone()} names={names.clone()} by={method.words().name()} />
                },
                (Some(Err(cause)), _) => html! { <p class="banner error" role="alert">{ say!(common::cannot_use_this_cause, cause) }</p> },
                _ => nothing(),
            } }
        </Card>
    }
}
