//! A benchmark's results beside the paper's Tables 3 and 4 and its Figure 9.

use multilabel::corpus::{Published, Validation};
use multilabel::{BaseLearner, Ridge, Risks};

use super::CardProps;
use crate::charts::pareto::{Kind, Mark, ParetoFigure};
use crate::pages::comparing::mark;
use crate::pages::prelude::*;
use crate::settings::{Data, Set};
use crate::table::Annex;

fn published_mark(row: &Published) -> Mark {
    Mark {
        kind: Kind::Measured(colours::of_method(row.method)),
        name: match row.base {
            BaseLearner::Rules => {
                say!(common::method_on_rules, method = row.method.words().short_name())
            }
            _ => row.method.words().short_name().into(),
        },
        risks: row.losses,
        bars: Some(row.errors),
    }
}

/// The options that bear on the methods of its tables.
const OF_THE_PAPERS_METHODS: [&str; 5] =
    ["rules", "stack_by", "stack_features", "stack_hard", "order"];

#[component]
pub fn PaperCard(CardProps { view, on_edit, choose }: &CardProps) -> Html {
    let Some(Set::Benchmark(benchmark)) = view.loaded.choice.files.set else {
        return nothing();
    };
    if benchmark.published().next().is_none() || view.analysis().settings.talk {
        return nothing();
    }
    let (settings, assessments) = (&view.analysis().settings, view.assessments());
    let own_mark = |row: Published| {
        let (contender, found) = assessments.iter().find(|(contender, _)| {
            (contender.method, contender.options.base) == (row.method, row.base)
        })?;
        Some(
            found
                .clone()
                .and_then(|found| mark(contender, &found).ok_or(Missing::Stopped))
                .map(|mark| Mark { name: published_mark(&row).name, ..mark }),
        )
    };
    let ours: Vec<Option<Result<Mark, Missing>>> = benchmark.published().map(own_mark).collect();
    let theirs: Vec<Mark> = benchmark.published().map(|row| published_mark(&row)).collect();
    let done: Vec<Mark> = ours.iter().flatten().flatten().cloned().collect();

    let is_as_published = view.analysis().validation() == Validation::Automatic
        && settings.ridge == Ridge::CrossValidated
        && OF_THE_PAPERS_METHODS
            .iter()
            .all(|key| settings.tuning.get(key) == Data::default().tuning.get(key))
        && view.loaded.choice == view.loaded.choice.reset();
    let run_all = |settings: &mut Data| {
        *settings = Data { set: settings.set, on_rules: true, ..Data::default() }
    };
    let (on_edit, choose, choice) = (on_edit.clone(), choose.clone(), view.loaded.choice.clone());
    let onclick = move |_| {
        on_edit.emit(Edit::jump(run_all));
        Some(choice.reset())
            .filter(|reset| *reset != choice)
            .into_iter()
            .for_each(|reset| choose.emit(reset));
    };
    let row = |(published, own): (Published, &Option<Result<Mark, Missing>>)| {
        let theirs_here = published_mark(&published);
        let own_cell = |loss: fn(Risks) -> f64| match own {
            // A rank among fewer rows could not be compared with the paper's.
            Some(Ok(own)) => cell(own, if done.len() == theirs.len() { &done } else { &[] }, loss),
            Some(Err(missing)) => Cell::reason(missing, 1),
            None => Cell::reason(say!(data::not_run), 1),
        };
        let losses: [fn(Risks) -> f64; 2] = [|risks| risks.hamming, |risks| risks.subset];
        let cells =
            losses.into_iter().flat_map(|loss| [own_cell(loss), cell(&theirs_here, &theirs, loss)]);
        Row::new(
            Cell::text(theirs_here.name.clone())
                .after(swatch(colours::of_method(published.method))),
            cells,
        )
    };
    let table = Table::new(say!(data::tables_3_and_4))
        .columns([
            say!(common::method),
            say!(data::hamming_here),
            say!(data::hamming_paper),
            say!(data::subset_here),
            say!(data::subset_paper),
        ])
        .body(benchmark.published().zip(&ours).map(row));
    let axes = Some(Mark::axes_around(theirs.iter().chain(&done)));
    let plot = |title: &'static str, marks: &[Mark]| {
        html! {
            <div>
                <h3>{ title }</h3>
                <Figure<ParetoFigure>
                    class="curves"
                    chart={Rc::new(ParetoFigure { marks: marks.into(), frontier: Vec::new(), bars: say!(common::one_standard_error), axes })}
                    title={format!("{title}: {}", benchmark.name)}
                    description={say!(data::pareto_plot_table_above)}
                />
            </div>
        }
    };
    let tools = html! {
        if !is_as_published || ours.iter().any(Option::is_none) {
            <button type="button" {onclick}>{ say!(data::run_all_as_paper) }</button>
        }
    };
    html! {
        <Card name="paper" title={say!(data::how_does_compare_with)} is_folded={!settings.on_rules} {tools}>
            <p class="hint">
                { say!(data::each_figure_mean_one) }
                { (!is_as_published).then_some(spaced(say!(data::these_settings_not_paper))) }
            </p>
            { table.in_box("long-table", say!(data::both_tables)) }
            <div class="side-by-side">
                { plot(say!(data::here), &done) }
                { plot(say!(data::the_paper_figure_9), &theirs) }
            </div>
        </Card>
    }
}

/// Equal figures share the better rank, as in the paper.
fn cell(mark: &Mark, all: &[Mark], loss: fn(Risks) -> f64) -> Cell {
    let better = all.iter().filter(|other| loss(other.risks) < loss(mark.risks) - 1e-9).count();
    let rank = (!all.is_empty()).then_some(1 + better);
    let error = decimal(loss(mark.bars.unwrap_or_default()), 4);
    Cell::figure(decimal(loss(mark.risks), 4))
        .class(if rank == Some(1) { "best" } else { "" })
        .and(html! {
            <span class="error-bar">
                { format!(" ± {error}") }
                <span class="rank">{ rank.map(|rank| format!(" ({rank})")) }</span>
            </span>
        })
        .annex(Annex::StandardError, Cell::figure(error))
        .annex(Annex::Rank, Cell::figure(rank.map(|rank| rank.to_string()).unwrap_or_default()))
}
