use std::rc::Rc;

use multilabel::corpus::{Assessment, Measure, Recommendation, Validation};
use multilabel::{AnyLoss, Estimate, Loss, Ridge, Risks};
use yew::prelude::*;

use super::CardProps;
use super::analysis::View;
use crate::charts::colours;
use crate::charts::pareto::{Kind, Mark, ParetoFigure};
use crate::export::csv_line;
use crate::format::{decimal, loss_phrase};
use crate::pages::frame::Missing;
use crate::pages::terms;
use crate::settings::{Contender, Data, Settings};
use crate::table::{self, Cell, Table};
use crate::widgets::{Figure, Help, MethodTerm, Term, nothing, swatch};

const MEASURES: [(Measure, &str, &str); 3] = [
    (Measure::MacroF1, "Macro-F1", terms::MACRO_F1),
    (Measure::MicroF1, "Micro-F1", terms::MICRO_F1),
    (Measure::MacroAuc, "Macro-AUC", terms::MACRO_AUC),
];

type Row = (Contender, Result<Rc<Assessment>, Missing>);

fn figure_count() -> usize {
    AnyLoss::all().count() + MEASURES.len()
}

fn estimates(assessment: &Assessment) -> impl Iterator<Item = Option<Estimate>> {
    AnyLoss::all()
        .map(|loss| assessment.loss(loss))
        .chain(MEASURES.map(|(measure, ..)| assessment.measure(measure)))
}

#[component]
pub fn ResultsCard(CardProps { view, .. }: &CardProps) -> Html {
    if view.loaded.summary.obstacle.is_some() {
        return nothing();
    }
    let rows = view.assessments();
    let done: Vec<(&Contender, &Assessment)> = rows
        .iter()
        .filter_map(|(contender, found)| Some((contender, &**found.as_ref().ok()?)))
        .collect();
    let tested_on = match view.analysis().validation() {
        Validation::Automatic => "on the test file".into(),
        Validation::Folds(count) => format!("by {count}-fold cross-validation"),
        _ => "on a third of the rows, held out".into(),
    };
    let is_partial =
        rows.iter().any(|(_, found)| matches!(found, Err(Missing::Pending | Missing::Stopped)));
    let marks: Vec<Mark> =
        done.iter().filter_map(|&(contender, found)| mark(contender, found)).collect();
    let saved = view.clone();
    let help = html! { <Help about="the advice" text={terms::ADVICE} /> };
    let advised = Table::new("Recommendations")
        .head([Cell::text("For this loss"), Cell::text("use").and(help)])
        .body(view.analysis().advice.iter().map(|(loss, found)| advice(&done, *loss, found)));
    let losses = AnyLoss::all().map(|loss| Cell::term(heading(loss), terms::loss(loss)));
    let measures = MEASURES.map(|(_, name, means)| Cell::term(name, means));
    let results = Table::new("Results")
        .head([Cell::text("Method")].into_iter().chain(losses).chain(measures))
        .body(rows.iter().map(row))
        .saved_as(move || ("Results".into(), to_csv(&saved)));
    html! {
        <section class="card" aria-label="Methods compared">
            <div class="card-head">
                <h2>{ "Which method should you use?" }</h2>
                <span class="hint">
                    { "Tested " }
                    { tested_on }
                    { is_partial.then_some("; some are not in yet") }
                </span>
                <span class="spacer" />
                { results.button("Download results") }
            </div>
            if rows.is_empty() { <p class="missing">{ "No method is chosen." }</p> }
            if !done.is_empty() {
                <div class="advice">
                    { advised.view() }
                    <Figure<ParetoFigure>
                        class="curves"
                        chart={Rc::new(ParetoFigure { axes: Some(Mark::axes_around(&marks)), marks, frontier: Vec::new(), bars: "one standard error" })}
                        title="Hamming against subset 0/1 loss"
                        description="Pareto plot, with bars of one standard error. The table of results has its numbers."
                    />
                </div>
            }
            <p
                class="hint"
            >
                { caveats(&view.analysis().settings) }
            </p>
            { results.in_box("long-table wide-table", "All results") }
            <p class="hint">
                { "Means ± one standard error. Lower losses are better, and higher F1 and AUC. The line in the plot joins the methods that no other beats on both losses." }
            </p>
        </section>
    }
}

/// Some losses are also the names of scores, where higher is better.
fn heading(loss: AnyLoss) -> &'static str {
    let about = loss.about();
    if matches!(loss, AnyLoss::Set(Loss::F1 | Loss::Jaccard)) {
        about.full_name
    } else {
        about.name
    }
}

/// The settings that may tilt the advice.
fn caveats(settings: &Data) -> String {
    let mut caveats = String::new();
    let aiming: Vec<_> = settings
        .contenders()
        .into_iter()
        .filter(|contender| contender.method.reads("target", &contender.options))
        .map(|contender| contender.name())
        .collect();
    if !aiming.is_empty() {
        caveats += &format!(
            "{}: set to aim at {}. For a fair try at another loss, change the target loss. ",
            aiming.join(", "),
            loss_phrase(AnyLoss::Set(settings.target))
        );
    }
    if settings.ridge == Ridge::CrossValidated && settings.uses(Data::ridge()) {
        caveats += "The ridge is tuned for few mistakes, which can flatten the scores that the rank losses and squared error judge. For those, try a fixed one too.";
    }
    caveats
}

pub fn mark(contender: &Contender, assessment: &Assessment) -> Option<Mark> {
    let [hamming, subset] =
        [Loss::Hamming, Loss::Subset].map(|loss| assessment.loss(AnyLoss::Set(loss)));
    Some(Mark {
        kind: Kind::Measured(colours::of_method(contender.method)),
        name: contender.name(),
        risks: Risks { hamming: hamming?.mean, subset: subset?.mean },
        bars: hamming?.error.zip(subset?.error).map(|(hamming, subset)| Risks { hamming, subset }),
    })
}

fn advice(done: &[(&Contender, &Assessment)], loss: AnyLoss, found: &Recommendation) -> table::Row {
    let level: Vec<String> = found.level.iter().map(|&index| done[index].0.name()).collect();
    let margin = match &level[..] {
        _ if done.len() == 1 => "is the only method so far.".into(),
        [] => "is ahead of the others by more than noise.".into(),
        _ if level.len() + 1 == done.len() => {
            "has the lowest mean, but all gaps are within noise.".into()
        }
        [one] => format!("has the lowest mean, but its gap to {one} is within noise."),
        [others @ .., last] => format!(
            "has the lowest mean, but its gaps to {} and {last} are within noise.",
            others.join(", ")
        ),
    };
    let best = done[found.best].0.name();
    let name = Cell::text(heading(loss))
        .within(|name| html! { <Term class="plain" means={terms::loss(loss)}>{ name }</Term> });
    let verdict = Cell::text(format!("{best} {margin}"))
        .shown_as(html! { <><b>{ best }</b>{ " " }{ margin }</> });
    table::Row::new(name, [verdict]).attribute("data-loss", loss.about().id)
}

fn row((contender, found): &Row) -> table::Row {
    let name = Cell::text(contender.name()).shown_as(html! {
        <>
            { swatch(colours::of_method(contender.method)) }
            <MethodTerm class="plain" method={contender.method} text={contender.name()} />
            if found.as_ref().is_ok_and(|found| !found.exact) {
                <>{ " " }<Term means={terms::APPROXIMATE}>{ "≈" }</Term></>
            }
        </>
    });
    let cells = match found {
        Ok(found) => estimates(found)
            .map(|found| found.map_or_else(|| Cell::text("–"), Cell::estimate))
            .collect(),
        Err(missing) => vec![Cell::reason(missing, figure_count())],
    };
    table::Row::new(name, cells).attribute("data-method", contender.id())
}

/// Every row carries the files' names and the settings.
fn to_csv(view: &View) -> String {
    let fields = || {
        Data::fields()
            .iter()
            .filter(|field| !["set", "methods", "on_rules", "predictor"].contains(&field.key))
    };
    let names = AnyLoss::all()
        .map(|loss| loss.about().id.into())
        .chain(MEASURES.map(|(_, name, _)| name.to_lowercase()));
    let figures = names.flat_map(|name| [name.clone(), name + "_se"]);
    let others =
        ["problem", "files"].into_iter().chain(fields().map(|field| field.key)).map(String::from);
    let files =
        view.loaded.choice.files.list.iter().map(|file| file.name()).collect::<Vec<_>>().join(" ");
    let line = |(contender, found): Row| {
        let mut figures: Vec<Option<Estimate>> =
            found.as_deref().map(|found| estimates(found).collect()).unwrap_or_default();
        figures.resize(figure_count(), None);
        let figures = figures
            .into_iter()
            .flat_map(|found| [found.map(|found| found.mean), found.and_then(|found| found.error)]);
        let settings = Data {
            base: if contender.is_second {
                contender.options.base
            } else {
                view.analysis().settings.base
            },
            ..Data::clone(&view.analysis().settings)
        };
        let cells = [contender.id()]
            .into_iter()
            .chain(figures.map(|value| value.map(|value| decimal(value, 6)).unwrap_or_default()));
        let problem = found.err().map(|missing| missing.to_string()).unwrap_or_default();
        csv_line(
            cells
                .chain([problem, files.clone()])
                .chain(fields().map(|field| field.write(&settings))),
        )
    };
    csv_line(["method".into()].into_iter().chain(figures).chain(others))
        + &view.assessments().into_iter().map(line).collect::<String>()
}
