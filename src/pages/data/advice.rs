//! Which method to use, in words, and what may tilt that.

use multilabel::corpus::{Advice, Criterion, Recommendation};
use multilabel::extend::grouped;
use multilabel::{AnyLoss, Ridge};
use yew::prelude::*;

use super::analysis::View;
use crate::format::loss_phrase;
use crate::pages::terms;
use crate::settings::loss_name;
use crate::settings::{Contender, Data};
use crate::table::{Cell, Row, Table};
use crate::widgets::{Help, Term};

/// Its id, its name and its meaning.
fn about(criterion: Criterion) -> [&'static str; 3] {
    match criterion {
        Criterion::Loss(loss) => [loss.about().id, loss_name(loss), terms::loss(loss)],
        Criterion::MicroF1 => ["micro-f1", "Micro-F1", terms::MICRO_F1],
        Criterion::MacroF1 => ["macro-f1", "Macro-F1", terms::MACRO_F1],
    }
}

pub fn criterion_phrase(criterion: Criterion) -> String {
    match criterion {
        Criterion::Loss(loss) => loss_phrase(loss).to_string(),
        other => crate::format::lower_first(about(other)[1]),
    }
}

pub fn view(advice: &Advice, contenders: &[&Contender], is_partial: bool) -> Html {
    if advice.first().is_none() {
        return html! {
            <p class="banner note" role="status">
                <span>
                    <b>{ if is_partial { "So far, no method is recommended." } else { "No method is recommended." } }</b>
                    { " None beats the baselines by more than noise: predicting no labels, or always the commonest label set, does as well. \
                        The features may say nothing of the labels, or there may be too few rows to tell." }
                </span>
            </p>
        };
    }
    let help = html! { <Help about="the advice" text={terms::ADVICE} /> };
    Table::new("Recommendations")
        .head([Cell::text("For this measure"), Cell::text("use").and(help)])
        .body(
            advice
                .by_criterion
                .iter()
                .map(|(criterion, found)| row(contenders, *criterion, found.as_ref())),
        )
        .view()
}

fn row(contenders: &[&Contender], criterion: Criterion, found: Option<&Recommendation>) -> Row {
    let [id, name, means] = about(criterion);
    let name =
        Cell::text(name).within(|name| html! { <Term class="plain" {means}>{ name }</Term> });
    let verdict = found.map_or_else(
        || Cell::text("No method beats the baselines by more than noise.").class("hint"),
        |found| {
            let (best, margin) =
                (contenders[found.best].spelled_out(), margin(contenders, criterion, found));
            Cell::text(format!("{best} {margin}"))
                .shown_as(html! { <><b>{ best }</b>{ " " }{ margin }</> })
        },
    );
    Row::new(name, [verdict]).attribute("data-loss", id)
}

fn margin(contenders: &[&Contender], criterion: Criterion, found: &Recommendation) -> String {
    let level: Vec<String> = found.level.iter().map(|&index| contenders[index].name()).collect();
    let leads =
        if matches!(criterion, Criterion::Loss(_)) { "has the lowest mean" } else { "is highest" };
    match &level[..] {
        _ if contenders.len() == 1 => "beats the baselines, and is the only method so far.".into(),
        [] => "is ahead of the others by more than noise.".into(),
        _ if level.len() + 1 == contenders.len() => {
            format!("{leads}, but all gaps are within noise.")
        }
        [one] => format!("{leads}, but its gap to {one} is within noise."),
        [others @ .., last] => {
            format!("{leads}, but its gaps to {} and {last} are within noise.", others.join(", "))
        }
    }
}

fn names_of(settings: &Data, fits: impl Fn(&Contender) -> bool) -> Option<String> {
    let names: Vec<String> = settings
        .contenders()
        .iter()
        .filter(|contender| fits(contender))
        .map(Contender::name)
        .collect();
    (!names.is_empty()).then(|| names.join(", "))
}

/// Who learns from what, if labels are only partly known.
pub fn on_unknown_labels(view: &View) -> Option<String> {
    let (summary, settings) = (&view.loaded.summary, &view.analysis().settings);
    let [partial, all] = [summary.partly_known_rows, summary.training_rows + summary.test_rows]
        .map(|rows| grouped(rows as u64));
    let by_label =
        |contender: &Contender| contender.method.learns_label_by_label(&contender.options);
    let cells = grouped(summary.known_cells.iter().sum::<usize>() as u64);
    let sentences = [
        Some(format!("Scores count only the {cells} known label cells.")),
        names_of(settings, by_label).map(|names| format!("{names}: trained on every known cell.")),
        names_of(settings, |contender| !by_label(contender))
            .map(|names| format!("{names}: trained on complete rows only, which leaves out {partial} of the {all} rows.")),
    ];
    (summary.partly_known_rows > 0)
        .then(|| sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

/// The settings that may tilt the advice.
pub fn caveats(settings: &Data) -> String {
    let aiming =
        names_of(settings, |contender| contender.method.reads("target", &contender.options));
    let mut caveats = aiming.map_or(String::new(), |names| {
        let target = loss_phrase(AnyLoss::Set(settings.target));
        format!("{names}: set to aim at {target}. For a fair try at another loss, change the target loss. ")
    });
    if settings.ridge == Ridge::CrossValidated && settings.uses(Data::ridge()) {
        caveats += "The ridge is tuned for few mistakes, which can flatten the scores that the rank losses and squared error judge. For those, try a fixed one too.";
    }
    caveats
}
