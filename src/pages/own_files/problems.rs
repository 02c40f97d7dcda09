//! What went wrong with the latest files, and the way out.

use multilabel::corpus::Question;
use tasks::MessageSet;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::columns_card::doubts_the_labels;
use super::files::Intake;
use super::open_data::{Attempt, Stage};
use super::opening::Opening;
use super::remarks::on_answer;
use crate::pages::asking::{OnAnswer, answers};
use crate::pages::fetching::origin_of;
use crate::pages::prelude::*;
use crate::pages::reading::WayToGrid;
use crate::settings::Set;

/// Beside the input for rows to predict if it is about those, and else above the findings.
pub fn view(
    Opening { attempt, has_earlier, actions, .. }: &Opening,
    is_for_predictions: bool,
) -> Html {
    let is_here = |attempt: &&Attempt| {
        (attempt.intake == Intake::Predict && attempt.draft.is_none()) == is_for_predictions
    };
    let Some(attempt) = attempt.as_ref().filter(is_here) else { return nothing() };
    let way_back = if *has_earlier { say!(common::go_back) } else { say!(common::dismiss) };
    let dropped = attempt.dropped.clone();
    let in_their_place = (!dropped.is_empty()).then(|| {
        let text = if dropped.len() > 1 {
            say!(own_files::open_them_place_others)
        } else {
            say!(own_files::open_place_others)
        };
        let onclick = actions.open.reform(move |_| (dropped.clone(), Intake::Replace));
        html! { <button type="button" {onclick}>{ text }</button> }
    });
    let (text, action) = match (&attempt.stage, attempt.set.filter(|_| attempt.is_of_link)) {
        (Stage::Arriving | Stage::Reading(_), _) => return nothing(),
        (Stage::Asking(question), _) => {
            let on_answer =
                attempt.draft.as_ref().map(|(choice, _)| on_answer(choice, &actions.choose));
            return html! {
                <Asking
                    key={attempt.number}
                    question={question.clone()}
                    on_answer={on_answer.unwrap_or_default()}
                    action={way_back}
                    on_action={&actions.give_up}
                >
                    if attempt.draft.is_some() { <WayToGrid goes_at_once={doubts_the_labels(question)} /> }
                    { in_their_place }
                </Asking>
            };
        }
        (Stage::Refused(reason), Some(Set::Benchmark(benchmark))) => {
            let link = |name: String| {
                html! {
                    <>
                        { " " }
                        <a href={origin_of(benchmark.name, &name)} target="_blank" rel="noreferrer">{ &name }</a>
                    </>
                }
            };
            let text = html! {
                <>
                    { say!(own_files::set_data_could_not, set = benchmark.name, reason) }
                    { for benchmark.file_names().into_iter().map(link) }
                </>
            };
            (text, say!(common::try_again))
        }
        (Stage::Refused(_), Some(Set::Messages(MessageSet::Banking))) => {
            let text = and_space(say!(own_files::banking_messages_not_site));
            (
                html! { <>{ text }<a href="#/data?set=sample">{ say!(own_files::open_our_own_sample) }</a></> },
                say!(common::try_again),
            )
        }
        (Stage::Refused(reason), Some(_)) => {
            (say!(own_files::data_could_not_loaded, reason).into(), say!(common::try_again))
        }
        (Stage::Refused(reason), None) => {
            (say!(own_files::cannot_open_this_reason, reason).into(), say!(common::dismiss))
        }
        (Stage::Unfit(reason), _) => {
            let kept = if *has_earlier { say!(own_files::results_still_from_before) } else { "" };
            (
                sentences([&say!(own_files::your_help_is_needed, cause = reason), kept]).into(),
                way_back,
            )
        }
    };
    html! {
        <Alert key={attempt.number} {text} {action} on_action={&actions.give_up}>
            if let Some((_, inspection)) = &attempt.draft {
                <WayToGrid goes_at_once={inspection.glimpses.len() == 1} />
            }
            { in_their_place }
        </Alert>
    }
}

/// A file can be dropped anywhere, so its problem takes the focus, which scrolls it into view.
#[hook]
fn use_focused() -> NodeRef {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        // Whoever is correcting a reading must not lose their place.
        if crate::browser::find(".file-reading:focus-within").is_none() {
            let _ = node.get().map(|node| node.unchecked_into::<HtmlElement>().focus());
        }
    });
    node
}

/// Its buttons leave with it.
fn leaving<T: 'static>(callback: &Callback<T>) -> Callback<T> {
    callback.reform(|value| {
        crate::browser::focus(".stage");
        value
    })
}

#[autoprops]
#[component]
pub fn Alert(
    text: &Html,
    action: &AttrValue,
    on_action: &Callback<()>,
    /// Other ways out.
    #[prop_or_default]
    children: &Html,
) -> Html {
    let node = use_focused();
    html! {
        <div ref={node} class="banner error" role="alert" tabindex="-1">
            <p>{ text.clone() }</p>
            { children.clone() }
            <button type="button" onclick={leaving(on_action).reform(drop)}>{ action }</button>
        </div>
    }
}

/// An open question. It stands in the place of the figures that rest on it.
#[autoprops]
#[component]
pub fn Asking(
    question: &Question,
    on_answer: &OnAnswer,
    /// The way back to the files from before, if there is one.
    #[prop_or_default]
    action: &Option<AttrValue>,
    #[prop_or_default] on_action: &Callback<()>,
    /// Other ways out.
    #[prop_or_default]
    children: &Html,
) -> Html {
    let node = use_focused();
    html! {
        <div ref={node} class="open-question" role="alert" tabindex="-1">
            <h2>{ say!(own_files::results_depend_your_answer) }</h2>
            <p>{ question.text.in_words() }</p>
            <div class="tools">
                { answers(question, &leaving(on_answer)) }
                <span class="spacer" />
                { children.clone() }
                if let Some(action) = action {
                    <button type="button" onclick={leaving(on_action).reform(drop)}>{ action }</button>
                }
            </div>
        </div>
    }
}
