//! Propositions 2 to 5 on the present table, and the constructions that make 4 and 5 tight.

use multilabel::theory::Comparison;

use super::CardProps;
use crate::pages::prelude::*;
use crate::settings::{Losses, WorstCase};

#[component]
pub fn PropositionsCard(props: &CardProps) -> Html {
    let (comparison, working) = (&props.analysis.comparison, &props.analysis.working);
    let (hamming, subset, label_count) =
        (working.risks[0], working.risks[1], working.prediction.label_count());
    let [lower, hamming, subset] =
        [subset / label_count as f64, hamming, subset].map(|risk| decimal(risk, 3));
    // Three places could round a mode to the very ½ that it is compared with.
    let is_near_half = (comparison.mode_probability - 0.5).abs() < 0.001;
    let mode = decimal(comparison.mode_probability, if is_near_half { 6 } else { 3 });
    html! {
        <Card
            name="propositions"
            title="When do the two counts agree, and how far can they differ?"
            is_folded={props.settings.p != props.settings.worst_case(props.settings.worst)}
        >
            <div class="side-by-side propositions">
                <div data-proposition="2">
                    <h3>{ "Proposition 2: they agree if either condition holds" }</h3>
                    { condition(comparison.is_independent, "Are the tags independent?".into()) }
                    { condition(comparison.has_majority_mode, format!("Is the commonest answer's share above ½? It is {}.", mode)) }
                    <p>{ agreement(comparison) }</p>
                </div>
                <div data-proposition="3">
                    <h3>{ "Proposition 3: each one bounds the other" }</h3>
                    <p>{ format!("Hamming risk is between 1/{label_count} of subset 0/1 risk and all of it.") }</p>
                    <p>
                        { format!("For {}: ", props.tags.phrase(&working.prediction)) }
                        <b>{ format!("{lower} ≤ {hamming} ≤ {subset}") }</b>
                    </p>
                </div>
                <div data-proposition="4">
                    <h3>{ "Proposition 4: aiming at Hamming loss costs at most ½" }</h3>
                    { bound("Subset 0/1 regret of the marginal modes", comparison.subset_regret, comparison.subset_bound) }
                </div>
                <div data-proposition="5">
                    <h3>
                        { format!("Proposition 5: aiming at subset 0/1 loss costs at most {} here", fraction(comparison.hamming_bound).unwrap_or_default()) }
                    </h3>
                    { bound("Hamming regret of the joint mode", comparison.hamming_regret, comparison.hamming_bound) }
                </div>
            </div>
            { worst_cases(props) }
        </Card>
    }
}

fn condition(holds: bool, text: String) -> Html {
    html! {
        <p>
            <span class={classes!("stamp", holds.then_some("holds"))}>{ if holds { "yes" } else { "no" } }</span>
            { " " }
            { text }
        </p>
    }
}

fn agreement(comparison: &Comparison) -> &'static str {
    match (
        comparison.is_independent || comparison.has_majority_mode,
        comparison.minimisers_coincide,
    ) {
        (true, true) => "So both losses have the same minimisers.",
        (false, true) => {
            "Both losses still have the same minimisers, so the conditions are not necessary."
        }
        (false, false) => "Here their minimisers differ.",
        (true, false) => "The table is so close to a tie that rounding separates their minimisers.",
    }
}

fn bound(name: &'static str, regret: f64, bound: f64) -> Html {
    html! {
        <>
            <p>
                <Term means={terms::BOUNDS}>{ name }</Term>
                { ": " }
                <b>{ decimal(regret, 3) }</b>
                <span class="hint">{ format!(", {} of the bound", percent(regret / bound, 1)) }</span>
            </p>
            { meter(&[(regret / bound, Some(colours::REGRET))]) }
        </>
    }
}

fn worst_cases(CardProps { settings, on_edit, .. }: &CardProps) -> Html {
    let button = |which: WorstCase, name: &'static str| {
        let onclick = on_edit.reform(move |_| {
            Edit::jump(move |settings: &mut Losses| {
                (settings.worst, settings.p) = (which, settings.worst_case(which))
            })
        });
        html! {
            <button type="button" aria-pressed={(settings.p == settings.worst_case(which)).to_string()} {onclick}>
                { name }
            </button>
        }
    };
    let on_edit = on_edit.reform(move |edit: Edit<Losses>| {
        edit.then(move |settings| settings.p = settings.worst_case(settings.worst))
    });
    let slider = |field| setting_control(field, &**settings, &on_edit);
    html! {
        <div class="toolbar" role="group" aria-label="Worst cases">
            <div>
                <div class="buttons">
                    { button(WorstCase::ForSubset, "Worst case of Proposition 4") }
                    { button(WorstCase::ForHamming, "Worst case of Proposition 5") }
                </div>
            </div>
            { slider(Losses::delta()) }
            { slider(Losses::m()) }
        </div>
    }
}
