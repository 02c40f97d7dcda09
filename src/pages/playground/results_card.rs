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
        let name = method.words().name();
        let (marks, note) = score.as_deref().map(|score| caveats(score, &tags)).unwrap_or_default();
        let is_paused = settings.shown_epoch() < settings.last_epoch()
            && method.reads("epochs", &settings.options());
        let pause =
            is_paused.then(|| say!(playground::paused_at_epoch, epoch = settings.shown_epoch()));
        let note = pause.clone().unwrap_or(note);
        let (is_approximate, is_named_twice) = (
            score.as_ref().is_ok_and(|score| !score.evaluation.exact),
            name != method.words().short_name(),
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
            ("bayes-hamming", say!(common::best_for_hamming), say!(terms::best_for_hamming), frontier.best_for_hamming),
            ("bayes-subset", say!(common::best_for_subset), say!(terms::best_for_subset), frontier.best_for_subset),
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
        Cell::text(say!(common::method)),
        Cell::term(say!(common::hamming), say!(glossary::hamming_loss))
            .attribute("data-counts", say!(playground::tags_wrong)),
        Cell::term(say!(common::subset), say!(glossary::subset_0_1_loss))
            .attribute("data-counts", say!(playground::answers_wrong)),
    ];
    let table = Table::new(say!(common::results))
        .head(
            headings
                .into_iter()
                .chain(third.map(|loss| Cell::term(loss.words().name(), terms::loss(loss)))),
        )
        .body(settings.trained().into_iter().map(method_row))
        .body(bayes_rows.into_iter().flatten())
        .body(pin_rows(frame, on_edit));
    let shows_regrets = choice.unwrap_or(settings.view == View::Regret);
    let tools = html! {
        <button
            type="button"
            title={say!(terms::regret)}
            aria-pressed={shows_regrets.to_string()}
            onclick={move |_| choice.set(Some(!shows_regrets))}
        >
            { say!(common::regrets) }
        </button>
    };
    html! {
        <Card
            name="results"
            title={say!(common::the_exact_numbers)}
            help={say!(terms::results)}
            class={classes!("results", shows_regrets.then_some("with-regrets"))}
            {tools}
        >
            <p>{ in_figures(frame) }</p>
            { table.in_box("long-table whole", say!(common::all_results)) }
        </Card>
    }
}

/// What stands beside a method's name, and the note on it in a file.
fn caveats(score: &Score, tags: &Tags) -> (Html, String) {
    let uncovered = &score.uncovered_labels;
    let note = if uncovered.is_empty() {
        String::new()
    } else {
        say!(playground::count_uncovered, count = uncovered.len())
    };
    let marks = html! {
        <>
            if !score.evaluation.exact { <Term means={say!(terms::approximate)}>{ "≈" }</Term> }
            if !uncovered.is_empty() {
                <Term
                    class="hint"
                    means={say!(playground::no_group_holds_tags, tags = tags.any_of(uncovered.iter().copied()))}
                >
                    { &note }
                </Term>
            }
        </>
    };
    (marks, note)
}
