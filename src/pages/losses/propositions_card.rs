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
            title={say!(losses::when_do_two_counts)}
            is_folded={props.settings.p != props.settings.worst_case(props.settings.worst)}
        >
            <div class="side-by-side propositions">
                <div data-proposition="2">
                    <h3>{ say!(losses::proposition_2_they_agree) }</h3>
                    { condition(comparison.is_independent, say!(losses::are_the_tags_independent).into()) }
                    { condition(comparison.has_majority_mode, say!(losses::commonest_answer_share_above, mode)) }
                    <p>{ agreement(comparison) }</p>
                </div>
                <div data-proposition="3">
                    <h3>{ say!(losses::proposition_3_each_one) }</h3>
                    <p>{ say!(losses::hamming_risk_between_1, label_count) }</p>
                    <p>
                        { and_space(say!(losses::for_answer, answer = props.tags.phrase(&working.prediction))) }
                        <b>{ format!("{lower} ≤ {hamming} ≤ {subset}") }</b>
                    </p>
                </div>
                <div data-proposition="4">
                    <h3>{ say!(losses::proposition_4_aiming_at) }</h3>
                    { bound(say!(losses::subset_regret_marginal_modes), comparison.subset_regret, comparison.subset_bound) }
                </div>
                <div data-proposition="5">
                    <h3>
                        { say!(losses::proposition_5_aiming_at, bound = fraction(comparison.hamming_bound).unwrap_or_default()) }
                    </h3>
                    { bound(say!(losses::hamming_regret_joint_mode), comparison.hamming_regret, comparison.hamming_bound) }
                </div>
            </div>
            { worst_cases(props) }
        </Card>
    }
}

fn condition(holds: bool, text: String) -> Html {
    html! {
        <p>
            <span class={classes!("stamp", holds.then_some("holds"))}>
                { if holds { say!(common::yes) } else { say!(common::no) } }
            </span>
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
        (true, true) => say!(losses::so_both_losses_same),
        (false, true) => {
            say!(losses::both_losses_still_same)
        }
        (false, false) => say!(losses::here_their_minimisers_differ),
        (true, false) => say!(losses::table_so_close_tie),
    }
}

fn bound(name: &'static str, regret: f64, bound: f64) -> Html {
    html! {
        <>
            <p>
                { rich!(losses::name_regret, name = html! { <Term means={say!(terms::bounds)}>{ name }</Term> }, regret = decimal(regret, 3)) }
                <span class="hint">{ say!(losses::share_of_the_bound, share = percent(regret / bound, 1)) }</span>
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
        <div class="toolbar" role="group" aria-label={say!(losses::worst_cases)}>
            <div>
                <div class="buttons">
                    { button(WorstCase::ForSubset, say!(losses::worst_case_proposition_4)) }
                    { button(WorstCase::ForHamming, say!(losses::worst_case_proposition_5)) }
                </div>
            </div>
            { slider(Losses::delta()) }
            { slider(Losses::m()) }
        </div>
    }
}
