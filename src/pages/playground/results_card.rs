use std::rc::Rc;

use multilabel::Risks;
use multilabel::methods::Method;
use tasks::Score;
use yew::prelude::*;

use super::frame::Missing;
use super::method_adder::MethodAdder;
use super::pin_rows::pin_rows;
use super::{CardProps, terms};
use crate::charts::colours;
use crate::format::{abbreviation, decimal, loss_name};
use crate::pages::stage::use_framing;
use crate::settings::{Playground, View};
use crate::tags::Tags;
use crate::widgets::{Help, MethodTerm, Term, swatch, use_tags};

#[component]
pub fn ResultsCard(CardProps { frame, on_edit }: &CardProps) -> Html {
    let settings = frame.settings();
    let third = settings.third_loss();
    let choice = use_state(|| None);
    let framing = use_framing::<Playground>();
    let tags = use_tags();
    let is_crowded = settings.is_crowded();
    let method_row = |method: Method| {
        let (about, score) = (method.about(), frame.score(method));
        let hint = abbreviation(method).unwrap_or_default();
        let name = if third.is_some() { about.short_name } else { about.name };
        html! {
            <tr
                key={about.id}
                data-method={about.id}
                class={classes!(settings.compared().contains(&method).then_some("compared"))}
            >
                <th scope="row">
                    <div class="named">
                        { swatch(colours::of_method(method)) }
                        <MethodTerm class="plain" {method} text={name} />
                        // It is the name on a crowded plot.
                        if name != about.short_name { <span class="hint" hidden={!is_crowded}>{ hint }</span> }
                        { score.as_deref().ok().map(|score| caveats(score, &tags)) }
                    </div>
                </th>
                { score_cells(score, third.is_some()) }
            </tr>
        }
    };
    let bayes_rows = frame.truth().ok().map(|truth| {
        let frontier = &truth.frontier;
        let rows = [
            (
                "bayes-hamming",
                "Best for Hamming",
                terms::BEST_FOR_HAMMING,
                frontier.best_for_hamming,
            ),
            (
                "bayes-subset",
                "Best for subset 0/1",
                terms::BEST_FOR_SUBSET,
                frontier.best_for_subset,
            ),
        ];
        html! {
            for (id, name, means, risks) in rows {
                <tr data-method={id}>
                    <th scope="row">
                        <div class="named">
                            <span class="swatch star" />
                            <Term class="plain" {means}>
                                { if third.is_some() { name.trim_start_matches("Best for ").trim_end_matches(" 0/1") } else { name } }
                            </Term>
                        </div>
                    </th>
                    { cells(risks, frontier.regrets(risks)) }
                    if third.is_some() { <td class="regret">{ "–" }</td> }
                </tr>
            }
        }
    });
    let shows_regrets = choice.unwrap_or(settings.view == View::Regret);
    html! {
        <section class={classes!("card", "results", shows_regrets.then_some("with-regrets"))}>
            <div class="card-head">
                <h2 tabindex="-1">{ "Results" }<Help about="the results" text={terms::RESULTS} /></h2>
                <span class="hint spacer">{ "against new taggers" }</span>
                <button
                    type="button"
                    title={terms::REGRET}
                    aria-pressed={shows_regrets.to_string()}
                    onclick={move |_| choice.set(Some(!shows_regrets))}
                >
                    { "Regrets" }
                </button>
                if !framing.hides("methods") {
                    <MethodAdder value={(Playground::methods().write)(settings)} {on_edit} />
                }
            </div>
            <table aria-label="Results" class={classes!(third.map(|_| "three-losses"))}>
                <thead>
                    <tr>
                        <th scope="col">{ "Method" }</th>
                        <th scope="col" data-counts="tags wrong"><Term means={terms::HAMMING}>{ "Hamming" }</Term></th>
                        <th scope="col" data-counts="answers wrong"><Term means={terms::SUBSET}>{ "Subset 0/1" }</Term></th>
                        if let Some(loss) = third {
                            <th scope="col">
                                <Term means={terms::loss(loss)}>{ loss_name(loss) }</Term>
                            </th>
                        }
                    </tr>
                </thead>
                <tbody>{ for settings.trained().into_iter().map(method_row) }</tbody>
                <tbody>{ bayes_rows }</tbody>
                <tbody>{ pin_rows(frame, on_edit) }</tbody>
            </table>
        </section>
    }
}

fn cell(risk: f64, regret: f64, is_exact: bool) -> Html {
    html! {
        <td>
            <data value={risk.to_string()}>{ decimal(risk, 3) }</data>
            if !is_exact { <span class="hint">{ " " }<Term means={terms::APPROXIMATE}>{ "≈" }</Term></span> }
            <span class="regret">{ format!(" +{}", decimal(regret, 3)) }</span>
        </td>
    }
}

fn cells(risks: Risks, regrets: Risks) -> Html {
    html! { <>{ cell(risks.hamming, regrets.hamming, true) }{ cell(risks.subset, regrets.subset, true) }</> }
}

pub fn score_cells(score: Result<Rc<Score>, Missing>, has_third: bool) -> Html {
    match score {
        Ok(score) => html! {
            <>
                { cells(score.evaluation.risks, score.evaluation.regrets) }
                { score.third.map(|third| cell(third.risk, third.regret, third.exact)) }
            </>
        },
        Err(missing) => {
            html! {
                <td colspan={if has_third { "3" } else { "2" }} class="reason">
                    { missing.to_string() }
                </td>
            }
        }
    }
}

fn caveats(score: &Score, tags: &Tags) -> Html {
    let uncovered = &score.uncovered_labels;
    html! {
        <>
            if !score.evaluation.exact { <Term means={terms::APPROXIMATE}>{ "≈" }</Term> }
            if !uncovered.is_empty() {
                <Term
                    class="hint"
                    means={format!("No group holds {}, so it is never predicted. Use more groups or larger ones.", tags.list(uncovered.iter().copied(), " or "))}
                >
                    { format!("{} uncovered", uncovered.len()) }
                </Term>
            }
        </>
    }
}
