//! The scores themselves, before any decision.

use multilabel::Estimate;
use multilabel::rules::Ranking;
use words::ranking::of;

use super::Inputs;
use crate::pages::prelude::*;
use crate::settings::Decisions;

pub fn view(card: Inputs) -> Html {
    html! {
        <Card name="ranking" title={say!(decisions::how_good_ranking)} class="ranking-measures">
            <p class="hint">{ say!(decisions::no_threshold_changes_these) }</p>
            { card.view.ranking().map_or_else(Missing::view, |ranking| table(&ranking).view()) }
            { card.control(Decisions::k()) }
        </Card>
    }
}

fn table(ranking: &Ranking) -> Table {
    let row = |id: String, name: String, value: Option<Cell>, convention: &'static str| {
        let cells = [
            value.unwrap_or_else(|| Cell::reason(say!(decisions::undefined_here), 1)),
            Cell::text(convention).class("convention"),
        ];
        Row::new(Cell::text(name), cells).attribute("data-measure", id)
    };
    let precision = |&(k, found): &(usize, Option<Estimate>)| {
        let convention =
            if k == 1 { say!(ranking::precision_at_1) } else { say!(ranking::precision_at_k) };
        row(
            format!("precision_at_{k}"),
            say!(decisions::precision_at_k, k),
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
        others.map(|(id, value)| row(id.into(), of(id).name().into(), value, of(id).convention()));
    Table::new(say!(decisions::ranking))
        .columns([say!(decisions::measure), say!(decisions::value), say!(decisions::convention)])
        .body(ranking.precision_at.iter().map(precision).chain(others))
}
