//! Each loss's choice.

use multilabel::{AnyLoss, LabelSet};
use tasks::Analysis;
use tasks::{Best, Minimiser};

use super::CardProps;
use crate::pages::prelude::*;
use crate::table::Annex;

pub fn loss_term(loss: AnyLoss) -> Cell {
    Cell::term(loss.about().name, terms::loss(loss))
}

/// Whether the four losses that judge an answer agree.
fn agreement(analysis: &Analysis, tags: &Tags) -> String {
    match analysis.best_for_all.as_ref().map(|set| tags.phrase(set)) {
        Some(set) if analysis.all_coincide => {
            format!("The first four losses agree: {set} is a best answer for each of them.")
        }
        Some(set) => {
            format!(
                "The first four losses overlap: {set} is a best answer for each of them, but their ties differ."
            )
        }
        None => "No answer is best for all of the first four losses.".into(),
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
    let score = |(label, &score): (usize, &f64)| {
        html! { <>{ (label > 0).then_some(" · ") }{ icon(label) }{ decimal(score, 2) }</> }
    };
    let names: Html = match &minimiser.best {
        Best::Sets(sets) => sets.iter().map(bare).collect(),
        Best::Rankings(rankings) => rankings.iter().map(order).collect(),
        Best::Scores(scores) => {
            html! { <span class="marginal-list">{ for scores.iter().enumerate().map(score) }</span> }
        }
    };
    html! { <span class="names">{ names }{ minimiser.is_truncated.then_some("and more") }</span> }
}

fn minimiser_text(Minimiser { best, is_truncated, .. }: &Minimiser) -> String {
    let listed = match best {
        Best::Sets(sets) => sets.iter().map(LabelSet::to_string).collect::<Vec<_>>().join(" "),
        Best::Rankings(rankings) => {
            rankings.iter().map(|order| ranking(order)).collect::<Vec<_>>().join(" ")
        }
        Best::Scores(scores) => {
            scores.iter().map(|&score| decimal(score, 2)).collect::<Vec<_>>().join(" · ")
        }
    };
    listed + if *is_truncated { " and more" } else { "" }
}

#[component]
pub fn MinimisersCard(CardProps { analysis, tags, .. }: &CardProps) -> Html {
    let row = |minimiser: &Minimiser| {
        let names =
            Cell::text(minimiser_text(minimiser)).shown_as(minimiser_names(minimiser, tags));
        let exact = fraction(minimiser.risk).filter(|text| text.contains('/'));
        let risk = Cell::figure(decimal(minimiser.risk, 3))
            .and(html! { <span class="hint">{ exact.as_ref().map(|text| format!(" = {text}")) }</span> })
            .annex(Annex::Note, Cell::text(exact.unwrap_or_default()));
        Row::new(loss_term(minimiser.loss), [names, risk])
            .attribute("data-loss", minimiser.loss.about().id)
    };
    let table = Table::new("Minimisers")
        .class("ruled minimisers")
        .head([Cell::text("Loss"), Cell::text("Minimiser"), Cell::term("Risk", terms::RISK)])
        .body(analysis.minimisers.iter().map(row));
    html! {
        <Card name="minimisers" title="The best answer for each loss" help={terms::MINIMISER}>
            <p>{ agreement(analysis, tags) }{ " If a row lists several, they tie." }</p>
            { table.in_box("long-table whole", "All minimisers") }
        </Card>
    }
}
