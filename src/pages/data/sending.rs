//! Sends a method's held-out probabilities to the Decisions page.

use multilabel::methods::Output;
use tasks::{DataAnswer, DataTask};

use super::analysis::View;
use super::single_task::use_single_task;
use crate::jobs::Status;
use crate::pages::decisions::OpenScores;
use crate::pages::prelude::*;
use crate::settings::{Contender, Framing, Link, go_to};

/// Gives a button for each method that has probabilities.
#[hook]
pub fn use_sending(view: Option<&View>, framing: &Framing) -> (Html, Status) {
    let sent = use_state(|| None::<Contender>);
    let offered: Vec<Contender> = view
        .iter()
        .flat_map(|view| view.assessed())
        .map(|(contender, _)| contender)
        .filter(|contender| contender.method.about().output == Output::Probabilities)
        .collect();
    let wanted = view.zip(sent.as_ref().filter(|sent| offered.contains(sent)));
    let (outcome, status) =
        use_single_task(wanted.map(|(view, Contender { method, options, .. })| {
            (
                view.loaded.clone(),
                DataTask::HeldOut(*method, options.clone(), view.analysis().settings.validation),
            )
        }));
    let name = wanted.map(|(view, contender)| {
        let file =
            view.loaded.choice.files.list.first().map(|file| file.name()).unwrap_or_default();
        say!(data::method_held_out_from, method = contender.name(), file)
    });
    let (arrived, link) = (outcome.clone(), framing.carry(Link::parse("decisions")));
    use_effect_with(outcome.is_some(), move |_| {
        if let (Some(Ok(DataAnswer::Packed(bytes))), Some(name)) = (arrived, name) {
            OpenScores::receive(name, &bytes);
            go_to(&link);
        }
    });
    if offered.is_empty() {
        return (nothing(), status);
    }
    let button = |contender: Contender| {
        let (name, sent) = (contender.name(), sent.setter());
        let label = say!(data::send_scores_name_decisions, name);
        html! {
            <button type="button" aria-label={label} onclick={move |_| sent.set(Some(contender.clone()))}>
                { name }
            </button>
        }
    };
    let buttons = html! {
        <div class="tools">
            <span>{ say!(data::another_rule_may_suit) }</span>
            { for offered.into_iter().map(button) }
            if let Some(Err(reason)) = outcome {
                <span role="alert">{ say!(data::cannot_send_them_reason, reason) }</span>
            }
        </div>
    };
    (buttons, status)
}
