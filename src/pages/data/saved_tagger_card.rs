//! Runs a tagger from an earlier day on a file of rows.

use std::cell::Cell;

use multilabel::corpus::Tagged;
use multilabel::formats::MAX_FILE_BYTES;
use tasks::{Tagging, TaggingTask};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::export::{csv_line, download_csv};
use crate::jobs::{Answers, Attachment, Plan, Scheduling, use_job};
use crate::pages::prelude::*;
use crate::widgets::copy_of;

const COLUMNS_NAMED: usize = 8;

/// The tagger and perhaps the rows, with a number that changes with them.
#[derive(Clone, PartialEq)]
struct Given(u32, Vec<File>);

impl Plan for Given {
    type Task = TaggingTask;
    const SCHEDULING: Scheduling = Scheduling::ONE_WORKER;

    fn leading_tasks(&self) -> Vec<TaggingTask> {
        vec![TaggingTask(self.0)]
    }

    fn attachment(&self) -> Option<Attachment<'_>> {
        Some(Attachment { id: self.0, files: &self.1 })
    }
}

fn refusal(cause: &str) -> Html {
    html! { <p class="banner error" role="alert">{ say!(common::cannot_use_this_cause, cause) }</p> }
}

async fn copy(file: &File) -> Result<File, String> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(say!(data::larger_than_100_mb, file = file.name()));
    }
    copy_of(file, &file.name()).await
}

#[component]
pub fn SavedTaggerCard() -> Html {
    thread_local!(static LAST_NUMBER: Cell<u32> = const { Cell::new(0) });
    let (tagger, rows) = (use_state(|| None), use_state(|| None));
    let input = |name, hint, report: UseStateSetter<Option<Result<File, String>>>| {
        let open = move |files: Vec<File>| {
            let report = report.clone();
            spawn_local(async move {
                let Some(file) = files.first() else { return };
                report.set(Some(copy(file).await));
            });
        };
        file_button(name, hint, open.into())
    };
    let given = use_memo(((*tagger).clone(), (*rows).clone()), |(tagger, rows)| {
        LAST_NUMBER.set(LAST_NUMBER.get() + 1);
        let files =
            [tagger.clone()?].into_iter().chain(rows.clone()).collect::<Result<_, String>>();
        Some(files.map(|files| Rc::new(Given(LAST_NUMBER.get(), files))))
    });
    html! {
        <Card name="export" title={say!(data::do_you_tagger_already)} is_folded=true>
            <div class="tools">
                { input(say!(data::a_saved_tagger), say!(data::from_page_or_text), tagger.setter()) }
                { input(say!(data::rows_for_the_tagger), say!(data::table_or_text_each), rows.setter()) }
            </div>
            { match &*given {
                Some(Ok(given)) => html! { <Outcome given={given.clone()} /> },
                Some(Err(cause)) => refusal(cause),
                None => nothing(),
            } }
        </Card>
    }
}

#[autoprops]
#[component]
fn Outcome(given: &Rc<Given>) -> Html {
    let (run, _) = use_job::<Answers<Given>>(given.clone(), false);
    match run.job.outcome(&TaggingTask(given.0)) {
        None => html! { <p class="hint">{ say!(common::files_being_read) }</p> },
        Some(Err(cause)) => refusal(cause),
        Some(Ok(Tagging { labels, columns, tagged: None })) => {
            let more = (columns.len() > COLUMNS_NAMED).then_some("…");
            let named = columns
                .iter()
                .take(COLUMNS_NAMED)
                .map(String::as_str)
                .chain(more)
                .collect::<Vec<_>>()
                .join(say!(language::comma));
            html! { <p role="status">{ say!(data::knows_count_labels_now, count = labels.len(), named) }</p> }
        }
        Some(Ok(Tagging { labels, tagged: Some(tagged), .. })) => {
            let (count, labels, tagged) = (tagged.sets.len(), labels.clone(), tagged.clone());
            html! {
                <div class="tools">
                    <span role="status">{ say!(data::tagged_rows_count, count) }</span>
                    <button
                        type="button"
                        class="primary"
                        onclick={move |_| download_csv(say!(data::tagged_rows), &to_csv(&labels, &tagged)).unwrap_or_default()}
                    >
                        { say!(data::download_tagged_rows) }
                    </button>
                </div>
            }
        }
    }
}

/// The probabilities have all their digits, so that they can be compared with a program's.
fn to_csv(labels: &[String], Tagged { sets, probabilities }: &Tagged) -> String {
    let of_probabilities =
        labels.iter().filter(|_| probabilities.is_some()).map(|name| format!("p_{name}"));
    let line = |(row, set): (usize, &multilabel::LabelSet)| {
        let figures = probabilities.iter().flat_map(|rows| &rows[row]).map(f64::to_string);
        csv_line(
            [(row + 1).to_string()]
                .into_iter()
                .chain(set.iter().map(|has| u8::from(has).to_string()))
                .chain(figures),
        )
    };
    csv_line(["row".into()].into_iter().chain(labels.iter().cloned()).chain(of_probabilities))
        + &sets.iter().enumerate().map(line).collect::<String>()
}
