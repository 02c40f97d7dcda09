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
        return Err(format!(
            "{} is larger than 5 MB. The Data page predicts longer lists",
            file.name()
        ));
    }
    let content = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| format!("{} could not be read", file.name()))?;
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
            return html! { <p class="banner error" role="alert">{ format!("Cannot use this: {cause}.") }</p> };
        }
        _ => return html! { <p class="hint">{ "The messages are being tagged…" }</p> },
    };
    let (count, names) = (rows.len(), names.clone());
    let onclick = move |_| {
        let lines = rows.iter().map(|(text, set)| {
            csv_line(
                [text.clone()].into_iter().chain(set.iter().map(|has| u8::from(has).to_string())),
            )
        });
        download_csv(
            "Tagged messages",
            &(csv_line(["message"].into_iter().chain(names.iter().map(String::as_str)))
                + &lines.collect::<String>()),
        )
        .unwrap_or_default()
    };
    html! {
        <div class="tools">
            <span role="status">
                { format!("{by} has tagged {count} message{}.", if count == 1 { "" } else { "s" }) }
            </span>
            <button type="button" class="primary" {onclick}>{ "Download tagged messages" }</button>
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
        <Card name="sources" title="Can it tag a whole list?" is_folded=true>
            <p>{ "Give a text file with one message on each line. The first of the chosen methods tags them." }</p>
            { file_button("Messages to tag", "Choose a file", open) }
            { match (&*list, subject.settings.methods.first()) {
                (Some(Ok(list)), Some(&method)) => html! {
                    <Tagged question={TextQuestion::TagList(subject.setup(method), Rc::clone(list))} subject={subject.clone()} names={names.clone()} by={method.about().name} />
                },
                (Some(Err(cause)), _) => html! { <p class="banner error" role="alert">{ format!("Cannot use this: {cause}.") }</p> },
                _ => nothing(),
            } }
        </Card>
    }
}
