//! A form's export becomes the counts of a class. This part of the page loads only once a file is given.

use multilabel::corpus::{Choices, Poll, Refusal};
use parts::part;
use tasks::PollTask;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use super::OnEdit;
use super::class_card::{ask, names_of};
use crate::jobs::{Answers, Plan, Scheduling, use_job};
use crate::pages::asking::{OnAnswer, question};
use crate::pages::own_files::problems::Asking;
use crate::pages::prelude::*;
use crate::settings::Losses;

pub const PART: &str = "form_export";

part! {
    pub fn form_export(given: (File, OnEdit)) -> Html {
        html! { <Export file={given.0} on_edit={given.1} /> }
    }
}

#[autoprops]
#[component]
fn Export(file: &File, on_edit: &OnEdit) -> Html {
    let task = use_state(|| None::<Result<Rc<PollTask>, String>>);
    let (report, shown) = (task.setter(), task.clone());
    use_effect_with(file.clone(), move |file| {
        let file = file.clone();
        spawn_local(async move { report.set(Some(task_for(&file).await)) });
    });
    let on_answer = OnAnswer::from(move |(doubt, answer)| {
        if let Some(Ok(task)) = &*shown {
            let mut task = PollTask::clone(task);
            task.choices.answers.insert(doubt, answer);
            shown.set(Some(Ok(task.into())));
        }
    });
    match &*task {
        Some(Ok(task)) => html! { <Counted {task} {on_answer} {on_edit} /> },
        Some(Err(problem)) => html! { <p class="banner error" role="alert">{ problem }</p> },
        None => nothing(),
    }
}

impl Plan for PollTask {
    type Task = Self;
    const SCHEDULING: Scheduling = Scheduling::ONE_WORKER;

    fn leading_tasks(&self) -> Vec<Self> {
        vec![self.clone()]
    }
}

/// Has the export read, and puts its counts on the page.
#[autoprops]
#[component]
fn Counted(task: &Rc<PollTask>, on_answer: &OnAnswer, on_edit: &OnEdit) -> Html {
    let (run, status) = use_job::<Answers<PollTask>>(task.clone(), true);
    let outcome = run.job.outcome(task).cloned();
    let on_edit = on_edit.clone();
    use_effect_with(outcome.clone(), move |outcome| {
        if let Some(Ok(Ok(Poll { question, choices, counts, .. }))) = outcome.clone() {
            on_edit.emit(Edit::jump(move |settings: &mut Losses| {
                ask(
                    settings,
                    if question.is_empty() { say!(losses::what_does_class_say) } else { &question },
                    &names_of(&choices),
                );
                settings.show_class(&counts, choices.len());
            }));
        }
    });
    let problem = |cause: String| {
        html! {
            <p class="banner error" role="alert">{ say!(common::cannot_use_this_cause, cause) }</p>
        }
    };
    match outcome.or_else(|| status.problem.filter(|_| status.is_stopped).map(Err)) {
        None => html! { <p class="hint">{ say!(losses::file_being_read) }</p> },
        Some(Err(cause)) => problem(cause),
        Some(Ok(Err(Refusal::Fault(fault)))) => problem(fault.in_words()),
        Some(Ok(Err(Refusal::Doubt(doubt)))) => {
            let key = doubt.text.in_words();
            html! { <Asking {key} question={*doubt} {on_answer} /> }
        }
        Some(Ok(Ok(poll))) => {
            poll.questions.iter().map(|asked| question(asked, on_answer)).collect()
        }
    }
}

async fn task_for(file: &File) -> Result<Rc<PollTask>, String> {
    let name = file.name();
    if file.size() > PollTask::MOST_BYTES as f64 {
        return Err(say!(
            losses::name_larger_than_limit,
            name,
            megabytes = PollTask::MOST_BYTES / 1_000_000
        ));
    }
    let content = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| say!(losses::name_could_not_read, name))?;
    Ok(Rc::new(PollTask {
        name,
        bytes: js_sys::Uint8Array::new(&content).to_vec().into(),
        choices: Choices::default(),
    }))
}
