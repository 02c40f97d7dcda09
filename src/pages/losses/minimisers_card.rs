//! Each loss's choice.

use multilabel::{AnyLoss, LabelSet};
use tasks::Analysis;
use tasks::{Best, Minimiser};

use super::CardProps;
use crate::pages::prelude::*;
use crate::table::Annex;

pub fn loss_term(loss: AnyLoss) -> Cell {
    Cell::term(loss.words().name(), terms::loss(loss))
}

/// Whether the four losses that judge an answer agree.
fn agreement(analysis: &Analysis, tags: &Tags) -> String {
    match analysis.best_for_all.as_ref().map(|set| tags.phrase(set)) {
        Some(set) if analysis.all_coincide => {
            say!(losses::first_four_losses_agree, set)
        }
        Some(set) => {
            say!(losses::first_four_losses_overlap, set)
        }
        None => say!(losses::no_answer_best_all).into(),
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
    html! { <span class="names">{ names }{ minimiser.is_truncated.then_some(say!(losses::and_more)) }</span> }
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
    if *is_truncated { listed + &spaced(say!(losses::and_more)) } else { listed }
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
    let table = Table::new(say!(losses::minimisers))
        .class("ruled minimisers")
        .head([
            Cell::text(say!(losses::loss)),
            Cell::text(say!(losses::minimiser)),
            Cell::term(say!(losses::risk), say!(glossary::risk)),
        ])
        .body(analysis.minimisers.iter().map(row));
    html! {
        <Card name="minimisers" title={say!(losses::best_answer_each_loss)} help={say!(terms::minimiser)}>
            <p>{ agreement(analysis, tags) }{ spaced(say!(losses::if_row_lists_several)) }</p>
            { table.in_box("long-table whole", say!(losses::all_minimisers)) }
        </Card>
    }
}
