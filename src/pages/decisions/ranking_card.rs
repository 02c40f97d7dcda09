//! The scores themselves, before any decision.

use multilabel::Estimate;
use multilabel::rules::Ranking;
use words::ranking::{PRECISION_AT_1, PRECISION_AT_K, of};

use super::Inputs;
use crate::pages::prelude::*;
use crate::settings::Decisions;

pub fn view(card: Inputs) -> Html {
    html! {
        <Card name="ranking" title="How good is the ranking?" class="ranking-measures">
            <p class="hint">{ "No threshold changes these figures." }</p>
            { card.view.ranking().map_or_else(Missing::view, |ranking| table(&ranking).view()) }
            { card.control(Decisions::k()) }
        </Card>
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
        let convention = if k == 1 { PRECISION_AT_1 } else { PRECISION_AT_K };
        row(
            format!("precision_at_{k}"),
            format!("Precision at {k}"),
            found.map(Cell::estimate),
            convention,
        )
    };
    let others = [
        ("average_precision", ranking.average_precision.map(Cell::estimate)),
        ("coverage", ranking.coverage.map(Cell::estimate)),
        ("macro_auc", ranking.macro_auc.map(|[area, _]| Cell::exact(area, 4))),
        ("brier", ranking.brier.map(Cell::estimate)),
    ];
    let others =
        others.map(|(id, value)| row(id.into(), of(id).name.into(), value, of(id).convention));
    Table::new("Ranking")
        .columns(["Measure", "Value", "Convention"])
        .body(ranking.precision_at.iter().map(precision).chain(others))
}
