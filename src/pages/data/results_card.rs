use std::rc::Rc;

use multilabel::corpus::{Assessment, LOSSES, Measure, Validation};
use multilabel::{AnyLoss, Estimate, Loss, Ridge, Risks};
use yew::prelude::*;

use super::CardProps;
use super::analysis::View;
use crate::charts::colours;
use crate::charts::pareto::{Kind, Mark, ParetoFigure};
use crate::export::{csv_line, download};
use crate::format::{decimal, loss_id, loss_name, loss_phrase};
use crate::pages::frame::Missing;
use crate::pages::terms;
use crate::settings::{Contender, Data, Settings};
use crate::widgets::{Figure, Help, MethodTerm, Term, estimate_cell, nothing, swatch};

const MEASURES: [(Measure, &str, &str); 3] = [
    (Measure::MacroF1, "Macro-F1", terms::MACRO_F1),
    (Measure::MicroF1, "Micro-F1", terms::MICRO_F1),
    (Measure::MacroAuc, "Macro-AUC", terms::MACRO_AUC),
];

type Row = (Contender, Result<Rc<Assessment>, Missing>);

fn estimates(assessment: &Assessment) -> impl Iterator<Item = Option<Estimate>> {
    LOSSES
        .map(|loss| assessment.loss(loss))
        .into_iter()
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
    let tested_on = match view.analysis.validation() {
        Validation::Automatic => "on the test file".into(),
        Validation::Folds(count) => format!("by {count}-fold cross-validation"),
        _ => "on a third of the rows, held out".into(),
    };
    let is_partial =
        rows.iter().any(|(_, found)| matches!(found, Err(Missing::Pending | Missing::Stopped)));
    let marks: Vec<Mark> =
        done.iter().filter_map(|&(contender, found)| mark(contender, found)).collect();
    let saved = view.clone();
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
                <button
                    type="button"
                    data-saves="Results"
                    onclick={move |_| { download("results.csv", &to_csv(&saved)); }}
                >
                    { "Download results" }
                </button>
            </div>
            if rows.is_empty() { <p class="missing">{ "No method is chosen." }</p> }
            if !done.is_empty() {
                <div class="advice">
                    <table aria-label="Recommendations">
                        <thead>
                            <tr>
                                <th scope="col">{ "For this loss" }</th>
                                <th scope="col">
                                    { "use" }
                                    <Help about="the advice" text={terms::ADVICE} />
                                </th>
                            </tr>
                        </thead>
                        <tbody>{ for LOSSES.map(|loss| advice(&done, loss)) }</tbody>
                    </table>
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
                { caveats(&view.analysis.settings) }
            </p>
            <div class="long-table wide-table" tabindex="0" role="group" aria-label="All results">
                <table aria-label="Results">
                    <thead>
                        <tr>
                            <th scope="col">{ "Method" }</th>
                            for loss in LOSSES {
                                <th scope="col">
                                    <Term means={terms::loss(loss)}>{ heading(loss) }</Term>
                                </th>
                            }
                            for (_, name, means) in MEASURES {
                                <th scope="col"><Term {means}>{ name }</Term></th>
                            }
                        </tr>
                    </thead>
                    <tbody>{ for rows.iter().map(row) }</tbody>
                </table>
            </div>
            <p class="hint">
                { "Means ± one standard error. Lower is better, but for the last three columns. The line in the plot joins the methods that no other beats on both losses." }
            </p>
        </section>
    }
}

/// F1 and Jaccard are also the names of scores, where higher is better.
fn heading(loss: AnyLoss) -> String {
    if matches!(loss, AnyLoss::Set(Loss::F1 | Loss::Jaccard)) {
        loss_phrase(loss)
    } else {
        loss_name(loss).into()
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

fn advice(done: &[(&Contender, &Assessment)], loss: AnyLoss) -> Html {
    let Some(found) =
        Assessment::recommend(&done.iter().map(|&(_, found)| found).collect::<Vec<_>>(), loss)
    else {
        return Html::default();
    };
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
    html! {
        <tr data-loss={loss_id(loss)}>
            <th scope="row">
                <Term class="plain" means={terms::loss(loss)}>{ heading(loss) }</Term>
            </th>
            <td><b>{ done[found.best].0.name() }</b>{ " " }{ margin }</td>
        </tr>
    }
}

fn row((contender, found): &Row) -> Html {
    html! {
        <tr data-method={contender.id()}>
            <th scope="row">
                { swatch(colours::of_method(contender.method)) }
                <MethodTerm class="plain" method={contender.method} text={contender.name()} />
                if found.as_ref().is_ok_and(|found| !found.exact) {
                    <>{ " " }<Term means={terms::APPROXIMATE}>{ "≈" }</Term></>
                }
            </th>
            { match found {
                Ok(found) => estimates(found).map(|found| found.map_or_else(|| html! { <td>{ "–" }</td> }, estimate_cell)).collect::<Html>(),
                Err(missing) => html! { <td colspan="10" class="reason">{ missing.to_string() }</td> },
            } }
        </tr>
    }
}

/// Every row carries the files' names and the settings.
fn to_csv(view: &View) -> String {
    let fields = || {
        Data::FIELDS
            .iter()
            .filter(|field| !["set", "methods", "on_rules", "predictor"].contains(&field.key))
    };
    let names =
        LOSSES.map(loss_id).into_iter().chain(MEASURES.map(|(_, name, _)| name.to_lowercase()));
    let figures = names.flat_map(|name| [name.clone(), name + "_se"]);
    let others =
        ["problem", "files"].into_iter().chain(fields().map(|field| field.key)).map(String::from);
    let files =
        view.loaded.choice.files.list.iter().map(|file| file.name()).collect::<Vec<_>>().join(" ");
    let line = |(contender, found): Row| {
        let mut figures: Vec<Option<Estimate>> =
            found.as_deref().map(|found| estimates(found).collect()).unwrap_or_default();
        figures.resize(LOSSES.len() + MEASURES.len(), None);
        let figures = figures
            .into_iter()
            .flat_map(|found| [found.map(|found| found.mean), found.and_then(|found| found.error)]);
        let settings = Data {
            base: if contender.is_second {
                contender.options.base
            } else {
                view.analysis.settings.base
            },
            ..Data::clone(&view.analysis.settings)
        };
        let cells = [contender.id()]
            .into_iter()
            .chain(figures.map(|value| value.map(|value| decimal(value, 6)).unwrap_or_default()));
        let problem = found.err().map(|missing| missing.to_string()).unwrap_or_default();
        csv_line(
            cells
                .chain([problem, files.clone()])
                .chain(fields().map(|field| (field.write)(&settings))),
        )
    };
    csv_line(["method".into()].into_iter().chain(figures).chain(others))
        + &view.assessments().into_iter().map(line).collect::<String>()
}
