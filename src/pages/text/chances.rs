//! The picture of the page: how sure each method is of each likely intent.

use multilabel::methods::Method;
use tasks::Tagged;
use tiny_sort::stable::sort_by;

use super::message_card::sureness;
use super::view::View;
use crate::pages::prelude::*;

/// Some intents that nobody takes are shown too, so that the line between yes and no can be seen.
const FEWEST_INTENTS: usize = 4;
const MOST_METHODS: usize = 5;

fn readings(view: &View) -> Vec<(Method, Rc<Tagged>)> {
    view.subject()
        .settings
        .methods
        .iter()
        .filter_map(|&method| Some((method, view.reading(method).ok()?)))
        .collect()
}

/// Whether the methods that have answered say the same.
pub fn agreement(view: &View) -> String {
    let readings = readings(view);
    let mut answers: Vec<_> = readings.iter().map(|(_, reading)| &reading.set).collect();
    tiny_sort::stable::sort(&mut answers);
    answers.dedup();
    match (readings.len(), &answers[..]) {
        (0, _) if view.subject().settings.methods.is_empty() => {
            say!(common::no_method_is_chosen).into()
        }
        (0, _) => say!(text::there_no_answer_yet).into(),
        (1, [only]) => say!(text::method_finds_count_intents, count = only.size()),
        (_, [only]) => {
            say!(text::methods_agree_count_intents, count = only.size())
        }
        (_, several) => say!(text::methods_give_different_answers, count = several.len()),
    }
}

pub fn view(
    view: &View,
    on_explain: Option<&Callback<Option<(Method, usize)>>>,
) -> Result<Html, Missing> {
    let (overview, mut readings) = (view.overview()?, readings(view));
    readings.truncate(MOST_METHODS);
    let first = readings
        .first()
        .ok_or(if view.subject().settings.methods.is_empty() {
            Missing::Stopped
        } else {
            Missing::Pending
        })?
        .0;
    let chance = |reading: &Tagged, label: usize| {
        reading.probabilities.get(label).copied().unwrap_or(f64::from(reading.set.contains(label)))
    };
    let is_taken = |label: &usize| readings.iter().any(|(_, reading)| reading.set.contains(*label));
    let total =
        |label: &usize| readings.iter().map(|(_, reading)| chance(reading, *label)).sum::<f64>();
    let mut labels: Vec<usize> = (0..overview.names.len()).collect();
    sort_by(&mut labels, |a, b| is_taken(b).cmp(&is_taken(a)).then(total(b).total_cmp(&total(a))));
    labels.truncate(FEWEST_INTENTS.max(labels.iter().filter(|label| is_taken(label)).count()));

    let row = |&label: &usize| {
        let (name, is_explained) = (
            html! { <bdi>{ &overview.names[label] }</bdi> },
            view.subject().explained == Some((first, label)),
        );
        html! {
            <>
                if let Some(on_explain) = on_explain {
                    <button
                        type="button"
                        class="intent"
                        aria-pressed={is_explained.to_string()}
                        onclick={on_explain.reform(move |_| (!is_explained).then_some((first, label)))}
                    >
                        { name }
                    </button>
                } else {
                    <span class="intent">{ name }</span>
                }
                for (method, reading) in &readings {
                    <span
                        class={classes!("chance", "halved", reading.set.contains(label).then_some("taken"))}
                        title={reading.probabilities.get(label).map(|&p| sureness(p))}
                    >
                        { meter(&[(chance(reading, label), reading.set.contains(label).then(|| colours::of_method(*method)))]) }
                    </span>
                }
            </>
        }
    };
    Ok(html! {
        <>
            <div class="chances" data-picture="" style={format!("--methods:{}", readings.len())}>
                <span />
                for (method, _) in &readings {
                    <span class="method">
                        <span>{ method.words().name() }</span>
                        <abbr title={method.words().name()}>{ method.words().short_name() }</abbr>
                    </span>
                }
                { for labels.iter().map(row) }
            </div>
            <p class="hint">{ say!(text::longer_bar_means_surer) }</p>
        </>
    })
}
