//! One of the chosen methods, as one file.

use tasks::{TextAnswer, TextQuestion};

use super::inquiry::{Inquiry, Subject};
use crate::export::download_bytes;
use crate::jobs::use_job;
use crate::pages::prelude::*;

#[autoprops]
#[component]
pub fn TakeHomeCard(subject: &Subject) -> Html {
    let (picked, is_wanted, methods) =
        (use_state_eq(|| 0), use_state_eq(|| false), &subject.settings.methods);
    let chosen = (*picked).min(methods.len().saturating_sub(1));
    let question = methods
        .get(chosen)
        .filter(|_| *is_wanted)
        .map(|&method| TextQuestion::Save(subject.setup(method)));
    let request = Subject { message: None, explained: None, ..subject.clone() }
        .asking(question.iter().cloned().collect());
    let (run, _) = use_job::<Inquiry>(request, false);
    let outcome = question
        .and_then(|question| run.job.answer(&question))
        .filter(|_| run.request.subject.has_messages_of(subject))
        .map(|found| found.outcome.clone());
    let (arrived, wanted) = (outcome.clone(), is_wanted.setter());
    use_effect_with(outcome.is_some(), move |_| {
        if let Some(Ok(TextAnswer::Saved(bytes))) = arrived {
            download_bytes("intents.tagger", &bytes);
            wanted.set(false);
        }
    });
    let (options, wanted) = (
        methods.iter().map(|method| method.words().name().into()).collect::<Vec<AttrValue>>(),
        is_wanted.setter(),
    );
    html! {
        <Card name="export" title={say!(common::can_i_take_model)} is_folded=true>
            <p>{ say!(text::tagger_one_file_with) }</p>
            <div class="tools">
                <Picker
                    name={say!(text::method_to_take_home)}
                    {options}
                    {chosen}
                    on_pick={move |place| picked.set(place)}
                />
                <button type="button" class="primary" onclick={move |_| wanted.set(true)}>
                    { say!(common::download_tagger) }
                </button>
                if let Some(Err(reason)) = outcome {
                    <span role="alert">{ say!(common::cannot_make_it_reason, reason) }</span>
                } else if *is_wanted {
                    <span role="status">{ say!(text::it_is_being_trained) }</span>
                }
            </div>
        </Card>
    }
}
