use multilabel::experiments::{Point, Sweep};
use yew::prelude::*;

use super::rows::{Row, rows_at, to_csv};
use super::run::Shared;
use crate::charts::colours;
use crate::export::download;
use crate::pages::terms;
use crate::widgets::{Term, estimate_cell, nothing, swatch};

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    pub run: Shared,
}

#[component]
pub fn ResultsCard(ResultsProps { run: Shared(run) }: &ResultsProps) -> Html {
    let Ok(results) = &run.results else { return nothing() };
    let saved = run.clone();
    let onclick = move |_| {
        if let Ok(results) = &saved.results {
            download(&format!("{}.csv", saved.settings.study), &to_csv(&saved.settings, results));
        }
    };
    let group = |point: Point| {
        html! { <tbody>{ for rows_at(results, point).into_iter().map(row) }</tbody> }
    };
    html! {
        <section class="card">
            <div class="card-head">
                <h2>{ "Results" }</h2>
                <span class="hint">
                    { "mean ± " }
                    <Term means={terms::STANDARD_ERROR}>{ "one standard error" }</Term>
                </span>
                <span class="spacer" />
                <button type="button" data-saves="Results" {onclick}>{ "Download CSV" }</button>
            </div>
            <div class="long-table" tabindex="0" role="group" aria-label="All results">
                <table aria-label="Results">
                    <thead>
                        <tr>
                            <th scope="col">{ "Method" }</th>
                            <th scope="col">{ "Labels" }</th>
                            if run.settings.study.sweep() == Sweep::Angle {
                                <th scope="col">{ "Angle" }</th>
                            }
                            <th
                                scope="col"
                            >
                                <Term means={terms::HAMMING}>{ "Hamming" }</Term>
                            </th>
                            <th scope="col"><Term means={terms::SUBSET}>{ "Subset 0/1" }</Term></th>
                        </tr>
                    </thead>
                    { for results.experiment().points().into_iter().map(group) }
                </table>
            </div>
        </section>
    }
}

fn row(Row { point, entrant, id, name, estimates }: Row) -> Html {
    html! {
        <tr
            data-method={id}
            data-variant={entrant.as_ref().and_then(|entrant| entrant.variant).map(|size| size.to_string())}
        >
            <th scope="row">
                { entrant.map_or_else(|| html! { <span class="swatch star" /> }, |entrant| swatch(colours::of_entrant(&entrant))) }
                { name }
            </th>
            <td>{ point.labels }</td>
            if let Some(angle) = point.angle { <td>{ format!("{angle}°") }</td> }
            { match estimates {
                Ok(estimates) => html! { <>{ estimate_cell(estimates.hamming) }{ estimate_cell(estimates.subset) }</> },
                Err(reason) => html! { <td colspan="2" class="reason">{ format!("Cannot run: {reason}.") }</td> },
            } }
        </tr>
    }
}
