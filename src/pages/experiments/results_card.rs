use multilabel::experiments::Sweep;

use super::rows::{Row, rows_at, to_csv};
use super::run::Shared;
use crate::pages::prelude::*;
use crate::table::{self};

#[autoprops]
#[component]
pub fn ResultsCard(run: &Shared) -> Html {
    let Ok(results) = &run.results else { return nothing() };
    let saved = run.clone();
    let angle = (run.settings.study.sweep() == Sweep::Angle).then_some(say!(experiments::angle));
    let headings =
        [say!(common::method), say!(common::labels)].into_iter().chain(angle).map(Cell::text);
    let losses = [
        Cell::term(say!(common::hamming), say!(glossary::hamming_loss)),
        Cell::term(say!(common::subset), say!(glossary::subset_0_1_loss)),
    ];
    let mut table =
        Table::new(say!(common::results)).head(headings.chain(losses)).saved_as(move || {
            let text = saved.results.as_ref().map(|results| to_csv(&saved.settings, results));
            (saved.settings.study.to_string(), text.unwrap_or_default())
        });
    for point in results.experiment().points() {
        table = table.body(rows_at(results, point).into_iter().map(row));
    }
    let tools = table.button(say!(experiments::download_csv));
    html! {
        <Card name="results" title={say!(common::the_exact_numbers)} {tools}>
            <p class="hint">
                { rich!(experiments::each_is_a_mean, is_complete = run.is_complete(), error = html! { <Term means={say!(terms::standard_error)}>{ say!(common::one_standard_error) }</Term> }) }
            </p>
            { table.in_box("long-table", say!(common::all_results)) }
        </Card>
    }
}

fn row(Row { point, entrant, id, name, estimates }: Row) -> table::Row {
    let mark = entrant.as_ref().map_or_else(
        || html! { <span class="swatch star" /> },
        |entrant| swatch(colours::of_entrant(entrant)),
    );
    let place =
        [point.labels.to_string()].into_iter().chain(point.angle.map(|angle| format!("{angle}°")));
    let figures = match estimates {
        Ok(estimates) => [estimates.hamming, estimates.subset].map(Cell::estimate).into(),
        Err(reason) => {
            vec![Cell::reason(say!(common::cannot_run_reason, reason = reason.in_words()), 2)]
        }
    };
    let row = table::Row::new(Cell::text(name).after(mark), place.map(Cell::figure).chain(figures))
        .attribute("data-method", id);
    match entrant.and_then(|entrant| entrant.variant) {
        Some(size) => row.attribute("data-variant", size.to_string()),
        None => row,
    }
}
