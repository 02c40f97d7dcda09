use multilabel::methods::Method;
use tasks::Score;

use super::pin_rows::pin_rows;
use super::score_cells::{cells, score_cells};
use super::terms;
use super::verdict::in_figures;
use super::{Frame, OnEdit};
use crate::pages::prelude::*;
use crate::settings::View;
use crate::table::Annex;

#[autoprops]
#[component]
pub fn ResultsCard(frame: &Frame, on_edit: &OnEdit) -> Html {
    let settings = frame.settings();
    let third = settings.third_loss();
    let choice = use_state(|| None);

    let tags = use_tags();

    let method_row = |method: Method| {
        let (about, score) = (method.about(), frame.score(method));
        let hint = abbreviation(method).unwrap_or_default();
        let name = about.name;
        let (marks, note) = score.as_deref().map(|score| caveats(score, &tags)).unwrap_or_default();
        let is_paused = settings.shown_epoch() < settings.last_epoch()
            && method.reads("epochs", &settings.options());
        let pause = is_paused.then(|| format!("paused at epoch {}", settings.shown_epoch()));
        let note = pause.clone().unwrap_or(note);
        let (is_approximate, is_named_twice) = (
            score.as_ref().is_ok_and(|score| !score.evaluation.exact),
            name != method.words().short_name,
        );
        let heading = Cell::text(format!("{name}{}", if is_approximate { "≈" } else { "" }))
            .annex(
                Annex::Note,
                Cell::text(format!("{} {note}", if is_named_twice { hint } else { "" })),
            )
            .shown_as(html! {
                <div class="named">
                    { swatch(colours::of_method(method)) }
                    <MethodTerm class="plain" {method} text={name} />
                    // It is the name on a crowded plot.
                    if is_named_twice { <span class="hint">{ hint }</span> }
                    { marks }
                    if let Some(pause) = pause { <span class="hint">{ pause }</span> }
                </div>
            });
        Row::new(heading, score_cells(score, third.is_some()))
            .key(about.id)
            .attribute("data-method", about.id)
            .class_if(settings.compared().contains(&method), "compared")
    };
    let bayes_rows = frame.truth().ok().map(|truth| {
        let frontier = &truth.frontier;
        let rows = [
            ("bayes-hamming", "Best for Hamming", terms::BEST_FOR_HAMMING, frontier.best_for_hamming),
            ("bayes-subset", "Best for subset 0/1", terms::BEST_FOR_SUBSET, frontier.best_for_subset),
        ];
        rows.map(|(id, name, means, risks)| {
            let heading = Cell::text(name).within(|name| {
                html! { <div class="named"><span class="swatch star" /><Term class="plain" {means}>{ name }</Term></div> }
            });
            let unknown = third.map(|_| Cell::text("–").class("regret"));
            Row::new(heading, cells(risks, frontier.regrets(risks)).into_iter().chain(unknown))
                .attribute("data-method", id)
        })
    });
    let headings = [
        Cell::text("Method"),
        Cell::term("Hamming", terms::HAMMING).attribute("data-counts", "tags wrong"),
        Cell::term("Subset 0/1", terms::SUBSET).attribute("data-counts", "answers wrong"),
    ];
    let table = Table::new("Results")
        .head(
            headings
                .into_iter()
                .chain(third.map(|loss| Cell::term(loss.about().name, terms::loss(loss)))),
        )
        .body(settings.trained().into_iter().map(method_row))
        .body(bayes_rows.into_iter().flatten())
        .body(pin_rows(frame, on_edit));
    let shows_regrets = choice.unwrap_or(settings.view == View::Regret);
    let tools = html! {
        <button
            type="button"
            title={terms::REGRET}
            aria-pressed={shows_regrets.to_string()}
            onclick={move |_| choice.set(Some(!shows_regrets))}
        >
            { "Regrets" }
        </button>
    };
    html! {
        <Card
            name="results"
            title="The exact numbers"
            help={terms::RESULTS}
            class={classes!("results", shows_regrets.then_some("with-regrets"))}
            {tools}
        >
            <p>{ in_figures(frame) }</p>
            { table.in_box("long-table whole", "All results") }
        </Card>
    }
}

/// What stands beside a method's name, and the note on it in a file.
fn caveats(score: &Score, tags: &Tags) -> (Html, String) {
    let uncovered = &score.uncovered_labels;
    let note =
        if uncovered.is_empty() { String::new() } else { format!("{} uncovered", uncovered.len()) };
    let marks = html! {
        <>
            if !score.evaluation.exact { <Term means={terms::APPROXIMATE}>{ "≈" }</Term> }
            if !uncovered.is_empty() {
                <Term
                    class="hint"
                    means={format!("No group holds {}, so it is never predicted. Use more groups or larger ones.", tags.list(uncovered.iter().copied(), " or "))}
                >
                    { &note }
                </Term>
            }
        </>
    };
    (marks, note)
}
