//! The scores themselves, before any decision.

use multilabel::Estimate;
use multilabel::rules::Ranking;

use super::Card;
use crate::pages::prelude::*;
use crate::settings::Decisions;

pub fn view(card: Card) -> Html {
    html! {
        <section class="card ranking-measures" aria-label="Measures of the ranking">
            <div class="card-head">
                <h2>{ "How good is the ranking?" }</h2>
                <span class="hint">{ "No threshold changes these." }</span>
            </div>
            { card.view.ranking().map_or_else(Missing::view, |ranking| table(&ranking).view()) }
            { card.control(Decisions::k()) }
            { card_menu("ranking") }
        </section>
    }
}

fn table(ranking: &Ranking) -> Table {
    let row = |id: String, name: String, value: Option<Cell>, convention: &'static str| {
        let cells = [
            value.unwrap_or_else(|| Cell::reason("Undefined here", 1)),
            Cell::text(convention).class("convention"),
        ];
        Row::new(Cell::text(name), cells).attribute("data-measure", id)
    };
    let precision = |&(k, found): &(usize, Option<Estimate>)| {
        let convention = match k {
            1 => "How often the top label is true, over all rows.",
            _ => {
                "The share of the top k that are true, over all rows. Ties go to the earlier label."
            }
        };
        row(
            format!("precision_at_{k}"),
            format!("Precision at {k}"),
            found.map(Cell::estimate),
            convention,
        )
    };
    let others = [
        (
            "average_precision",
            "Average precision",
            ranking.average_precision.map(Cell::estimate),
            "The precision down to each true label of a row, over rows that have one.",
        ),
        (
            "coverage",
            "Coverage",
            ranking.coverage.map(Cell::estimate),
            "The depth of the last true label, from 0, over rows that have one. Lower is better.",
        ),
        (
            "macro_auc",
            "Macro-AUC",
            ranking.macro_auc.map(|[area, _]| Cell::exact(area, 4)),
            "How often a row with a label outscores one without, over labels that have both. Chance is ½.",
        ),
        (
            "brier",
            "Brier score",
            ranking.brier.map(Cell::estimate),
            "The mean squared error of a probability, over all cells. Lower is better.",
        ),
    ];
    let others =
        others.map(|(id, name, value, convention)| row(id.into(), name.into(), value, convention));
    Table::new("Ranking")
        .columns(["Measure", "Value", "Convention"])
        .body(ranking.precision_at.iter().map(precision).chain(others))
}
