use multilabel::corpus::{Assessment, Baseline, Validation};
use multilabel::decision::Objective;
use multilabel::{AnyLoss, Estimate};

use super::analysis::View;
use super::conditions;
use super::label_results::LabelResults;
use crate::export::{csv_line, setting_columns};
use crate::pages::advice;
use crate::pages::comparing::{method_cell, pareto_plot};
use crate::pages::prelude::*;
use crate::settings::{Contender, Data, loss_name};
use crate::table::{self};

fn all_measures() -> [(&'static str, &'static str); 3] {
    [
        (say!(common::macro_f1), say!(glossary::macro_f1)),
        (say!(common::micro_f1), say!(glossary::micro_f1)),
        (say!(data::macro_auc), say!(glossary::auc)),
    ]
}

type Found = Result<Rc<Assessment>, Missing>;

fn figure_count() -> usize {
    AnyLoss::all().count() + all_measures().len()
}

fn estimates(assessment: &Assessment) -> impl Iterator<Item = Option<Estimate>> {
    AnyLoss::all().map(|loss| assessment.loss(loss)).chain([
        assessment.macro_f1,
        assessment.micro_f1,
        assessment.macro_auc,
    ])
}

/// The evidence for the sentence above it.
#[autoprops]
#[component]
pub fn AdviceCard(view: &View) -> Html {
    let assessed = view.assessed();
    let contenders: Vec<&Contender> = assessed.iter().map(|(contender, _)| contender).collect();
    let has_text = view
        .loaded
        .inspection
        .preview
        .columns
        .iter()
        .any(|column| column.role == multilabel::formats::Role::Text);
    html! {
        if let Some(found) = &view.analysis().advice {
            <Card name="advice" title={say!(data::which_method_best_each)}>
                { advice::view(found, Objective::with_score_losses(), &contenders, [view.is_provisional(), has_text]) }
            </Card>
        }
    }
}

#[autoprops]
#[component]
pub fn ResultsCard(view: &View, to_decisions: &Html) -> Html {
    if view.loaded.summary.obstacle.is_some() {
        return nothing();
    }
    let rows = view.assessments();
    let done: Vec<(&Contender, &Assessment)> = rows
        .iter()
        .filter_map(|(contender, found)| Some((contender, &**found.as_ref().ok()?)))
        .collect();
    let tested_on = match view.analysis().validation() {
        Validation::Automatic => say!(data::methods_tested_test_file).into(),
        Validation::Folds(count) => {
            say!(data::methods_tested_by_count, count)
        }
        _ => say!(data::methods_tested_third_rows).into(),
    };
    let is_partial = view.is_provisional();
    let saved = view.clone();
    let losses = AnyLoss::all().map(|loss| Cell::term(loss_name(loss), terms::loss(loss)));
    let measures = all_measures().map(|(name, means)| Cell::term(name, means));
    let results = Table::new(say!(common::results))
        .head([Cell::text(say!(common::method))].into_iter().chain(losses).chain(measures))
        .body(
            rows.iter()
                .map(|found| row(found, view.is_untuned(&found.0)))
                .chain(view.baselines().map(baseline_row)),
        )
        .saved_as(move || (say!(common::results).into(), to_csv(&saved)));
    let tools = results.button(say!(data::download_results));
    html! {
        <Card name="results" title={say!(data::how_does_each_method)} {tools}>
            <p class="hint">{ tested_on }{ is_partial.then_some(spaced(say!(data::some_not_finished_yet))) }</p>
            if let Some(text) = conditions::on_unknown_labels(view) { <p class="banner" role="status">{ text }</p> }
            for warning in &view.loaded.inspection.warnings {
                <p class="banner" role="status">{ sentences([&warning.in_words(), say!(data::you_said_as_should)]) }</p>
            }
            if rows.is_empty() {
                <p class="missing">{ say!(common::no_method_is_chosen) }</p>
            }
            if !done.is_empty() { <div class="advice">{ pareto_plot(&done) }</div> }
            <p class="hint">{ conditions::on_aims(&view.analysis().settings) }</p>
            { results.in_box("long-table wide-table", say!(common::all_results)) }
            <p class="hint">{ say!(data::each_figure_mean_one_standard) }</p>
            <LabelResults view={view.clone()} />
            { to_decisions.clone() }
        </Card>
    }
}

fn row((contender, found): &(Contender, Found), is_untuned: bool) -> table::Row {
    let name = method_cell(contender, found.as_ref().is_ok_and(|found| !found.exact));
    let name = if is_untuned {
        name.and(html! { <span class="hint">{ spaced(say!(data::provisional)) }</span> })
    } else {
        name
    };
    table::Row::new(name, cells(found)).attribute("data-method", contender.id())
}

fn baseline_row((baseline, found): (Baseline, Found)) -> table::Row {
    let name = match baseline {
        Baseline::None => Cell::term(say!(data::no_labels), say!(terms::baseline_none)),
        Baseline::Commonest => {
            Cell::term(say!(data::commonest_set), say!(terms::baseline_commonest))
        }
    };
    table::Row::new(name, cells(&found)).attribute("data-method", baseline.id()).class("baseline")
}

fn cells(found: &Found) -> Vec<Cell> {
    match found {
        Ok(found) => estimates(found)
            .map(|found| found.map_or_else(|| Cell::text("–"), Cell::estimate))
            .collect(),
        Err(missing) => vec![Cell::reason(missing, figure_count())],
    }
}

/// Every row carries the files' names and the settings.
fn to_csv(view: &View) -> String {
    let left_out =
        [&["set", "methods", "on_rules", "slow", "talk"][..], &Data::OF_PREDICTIONS].concat();
    let fields = || setting_columns::<Data>(&left_out).concat().into_iter();
    let names = AnyLoss::all()
        .map(|loss| loss.about().id.into())
        .chain(["macro-f1", "micro-f1", "macro-auc"].map(String::from));
    let figures = names.flat_map(|name| [name.clone(), name + "_se"]);
    let others =
        ["problem", "files"].into_iter().chain(fields().map(|field| field.key)).map(String::from);
    let files =
        view.loaded.choice.files.list.iter().map(|file| file.name()).collect::<Vec<_>>().join(" ");
    let settings = &view.analysis().settings;
    let line = |(id, settings, found): (String, Data, Found)| {
        let mut figures: Vec<Option<Estimate>> =
            found.as_deref().map(|found| estimates(found).collect()).unwrap_or_default();
        figures.resize(figure_count(), None);
        let figures = figures
            .into_iter()
            .flat_map(|found| [found.map(|found| found.mean), found.and_then(|found| found.error)]);
        let cells = [id].into_iter().chain(
            figures.map(|value| value.map(|value| format!("{value:.6}")).unwrap_or_default()),
        );
        let problem = found.err().map(|missing| missing.to_string()).unwrap_or_default();
        csv_line(
            cells
                .chain([problem, files.clone()])
                .chain(fields().map(|field| field.write(&settings))),
        )
    };
    let methods = view.assessments().into_iter().map(|(contender, found)| {
        (
            contender.id(),
            settings.as_run_by(&contender),
            found.and_then(|found| {
                if view.is_untuned(&contender) { Err(Missing::Pending) } else { Ok(found) }
            }),
        )
    });
    let baselines = view
        .baselines()
        .map(|(baseline, found)| (baseline.id().into(), Data::clone(settings), found));
    csv_line(["method".into()].into_iter().chain(figures).chain(others))
        + &methods.chain(baselines).map(line).collect::<String>()
}
