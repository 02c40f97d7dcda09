//! Each loss's choice: as a sentence, as a table, and as judged by the other losses.

use multilabel::{AnyLoss, LabelSet};
use tasks::{Best, Minimiser, SET_LOSSES, all_losses};
use yew::prelude::*;

use super::CardProps;
use crate::format::{decimal, fraction, loss_id, loss_name, lower_first, probability, ranking};
use crate::pages::terms;
use crate::settings::Settings;
use crate::tags::Tags;
use crate::widgets::{Help, SetName, Term, icon, use_address};

pub fn loss_term(loss: AnyLoss) -> Html {
    html! { <Term means={terms::loss(loss)}>{ loss_name(loss) }</Term> }
}

#[component]
pub fn Headline(CardProps { analysis, settings, tags, .. }: &CardProps) -> Html {
    let address = use_address();
    let framing = &address.framing;
    let choice = |loss| {
        let minimiser = analysis.minimiser(AnyLoss::Set(loss));
        let chosen = match &minimiser.best {
            Best::Sets(sets) if sets.len() <= 3 => {
                sets.iter().map(|set| tags.phrase(set)).collect::<Vec<_>>().join(" or ")
            }
            _ => "any of several".into(),
        };
        format!("{} picks {chosen}", lower_first(loss_name(minimiser.loss)))
    };
    let (headline, reason) = match analysis.best_for_all.as_ref().map(|set| tags.phrase(set)) {
        Some(set) if !analysis.all_coincide => (
            "The losses overlap.",
            format!(
                "The answer {set} is best for all four set losses, but a prediction that ties with it for one may not for another."
            ),
        ),
        Some(set) => (
            "The losses agree.",
            format!(
                "The answer {set} is a best prediction for Hamming, subset 0/1, F1 and Jaccard loss alike."
            ),
        ),
        None => {
            ("The loss picks the prediction.", format!("{}.", SET_LOSSES.map(choice).join("; ")))
        }
    };
    html! {
        <section class="headline wide" aria-label="Verdict">
            <p><strong>{ headline }</strong>{ " " }{ reason }</p>
            <p class="hint">
                { "Nothing is learned here: you set how the taggers of one photo split. " }
                if !framing.hides("game") {
                    <a href={framing.carry(settings.to_link().with("show", "game"))}>{ "Play it as a game" }</a>
                }
            </p>
        </section>
    }
}

/// Its text is digits alone, as in links and downloads. The style sheet writes the names.
pub fn minimiser_names(minimiser: &Minimiser, tags: &Tags) -> Html {
    let bare = |set: &LabelSet| html! { <><SetName set={set.clone()} is_bare=true />{ " " }</> };
    let order = |order: &Vec<usize>| {
        html! {
            <>
                <span class="set" title={tags.list(order.iter().copied(), " › ")}>
                    <span class="tags">{ for order.iter().copied().map(icon) }</span>
                    <span class="bits ranking">{ ranking(order) }</span>
                </span>
                { " " }
            </>
        }
    };
    let score = |(label, &score): (usize, &f64)| html! { <>{ (label > 0).then_some(" · ") }{ icon(label) }{ decimal(score, 2) }</> };
    let names: Html = match &minimiser.best {
        Best::Sets(sets) => sets.iter().map(bare).collect(),
        Best::Rankings(rankings) => rankings.iter().map(order).collect(),
        Best::Scores(scores) => {
            html! { <span class="marginal-list">{ for scores.iter().enumerate().map(score) }</span> }
        }
    };
    html! { <span class="names">{ names }{ minimiser.is_truncated.then_some("and more") }</span> }
}

#[component]
pub fn MinimisersCard(CardProps { analysis, tags, .. }: &CardProps) -> Html {
    html! {
        <section class="card">
            <h2>{ "Minimisers" }<Help about="the minimisers" text={terms::MINIMISER} /></h2>
            <p class="hint">
                { "The best prediction for each loss. Where several are listed, they tie." }
            </p>
            <table class="ruled minimisers" aria-label="Minimisers">
                <thead>
                    <tr>
                        <th scope="col">{ "Loss" }</th>
                        <th scope="col">{ "Minimiser" }</th>
                        <th scope="col"><Term means={terms::RISK}>{ "Risk" }</Term></th>
                    </tr>
                </thead>
                <tbody>
                    for minimiser in &analysis.minimisers {
                        <tr data-loss={loss_id(minimiser.loss)}>
                            <th scope="row">{ loss_term(minimiser.loss) }</th>
                            <td>{ minimiser_names(minimiser, tags) }</td>
                            <td>
                                { decimal(minimiser.risk, 3) }
                                <span class="hint">
                                    { fraction(minimiser.risk).filter(|text| text.contains('/')).map(|text| format!(" = {text}")) }
                                </span>
                            </td>
                        </tr>
                    }
                </tbody>
            </table>
        </section>
    }
}

#[component]
pub fn RegretsCard(CardProps { analysis, .. }: &CardProps) -> Html {
    let cell = |regrets: &Option<[f64; 2]>| {
        let Some([least, most]) = *regrets else {
            return html! { <td class="hint">{ "–" }</td> };
        };
        let [low, high] = [least, most].map(|regret| probability(regret, 3));
        let style = format!("--share:{:.0}%", 55.0 * most.min(1.0).sqrt());
        html! {
            <td class="heat" {style}>
                { if low == high { low } else { format!("{low}–{high}") } }
            </td>
        }
    };
    html! {
        <section class="card wide">
            <h2>{ "What the wrong loss costs" }<Help about="regret" text={terms::CROSS_TABLE} /></h2>
            <p class="hint">
                { "Each row's minimiser, and its regret under each column's loss. A range spans tied minimisers." }
            </p>
            <div class="scroller" tabindex="0" role="region" aria-label="Regret under each loss">
                <table class="ruled regrets" aria-label="Regrets">
                    <thead>
                        <tr>
                            <th scope="col">{ "Best for" }</th>
                            for loss in all_losses() {
                                <th scope="col">{ loss_term(loss) }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for minimiser in &analysis.minimisers {
                            <tr data-best-for={loss_id(minimiser.loss)}>
                                <th scope="row">{ loss_name(minimiser.loss) }</th>
                                { for minimiser.regrets.iter().map(cell) }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
        </section>
    }
}
