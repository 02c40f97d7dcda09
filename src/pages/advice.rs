//! Which method to use, in words. The Data and Text pages both say it so.

use multilabel::AnyLoss;
use multilabel::corpus::{Advice, Recommendation};
use multilabel::decision::Objective;

use crate::pages::prelude::*;
use crate::settings::{Contender, loss_name};

/// Its id, its name and its meaning.
fn about(objective: Objective<AnyLoss>) -> [&'static str; 3] {
    match objective {
        Objective::Loss(loss) => [loss.about().id, loss_name(loss), terms::loss(loss)],
        Objective::MicroF1 => ["micro-f1", "Micro-F1", terms::MICRO_F1],
        Objective::MacroF1 => ["macro-f1", "Macro-F1", terms::MACRO_F1],
    }
}

pub fn objective_phrase(objective: Objective<AnyLoss>) -> String {
    match objective {
        Objective::Loss(loss) => loss_phrase(loss).to_string(),
        other => lower_first(about(other)[1]),
    }
}

/// The advice under each of `objectives`. It is partial while some methods are still to come.
pub fn view(
    advice: &Advice,
    objectives: impl Iterator<Item = Objective<AnyLoss>>,
    contenders: &[&Contender],
    is_partial: bool,
) -> Html {
    if advice.first().is_none() {
        return html! {
            <p class="banner" role="status">
                <span>
                    <b>
                        { if is_partial { "So far, no method is recommended." } else { "No method is recommended." } }
                    </b>
                    { " None beats the baselines by more than noise: predicting no labels, or always the commonest label set, does as well. \
                        The features may say nothing of the labels, or there may be too few rows to tell." }
                </span>
            </p>
        };
    }
    let help = html! { <Help about="the advice" text={terms::ADVICE} /> };
    Table::new("Recommendations")
        .head([
            Cell::text("For this measure"),
            Cell::text(if is_partial { "use, so far" } else { "use" }).and(help),
        ])
        .body(objectives.map(|objective| row(contenders, objective, advice.under(objective))))
        .view()
}

fn row(
    contenders: &[&Contender],
    objective: Objective<AnyLoss>,
    found: Option<&Recommendation>,
) -> Row {
    let [id, name, means] = about(objective);
    let name =
        Cell::text(name).within(|name| html! { <Term class="plain" {means}>{ name }</Term> });
    let verdict = found.map_or_else(
        || Cell::text("No method beats the baselines by more than noise.").class("hint"),
        |found| {
            let names: Vec<String> = contenders.iter().map(|contender| contender.name()).collect();
            let (best, margin) =
                (contenders[found.best].spelled_out(), margin(&names, &found.tied, &found.level));
            Cell::text(format!("{best} {margin}"))
                .shown_as(html! { <><b>{ best }</b>{ " " }{ margin }</> })
        },
    );
    Row::new(name, [verdict]).attribute("data-loss", id)
}

/// What follows the best method's name.
fn margin(names: &[String], tied: &[usize], level: &[usize]) -> String {
    let listed = |methods: &[usize]| {
        let names: Vec<&str> = methods.iter().map(|&method| &*names[method]).collect();
        match &names[..] {
            [others @ .., last] if !others.is_empty() => {
                format!("{} and {last}", others.join(", "))
            }
            _ => names.concat(),
        }
    };
    let gaps = match level {
        [_] => format!("gap to {} is", listed(level)),
        _ => format!("gaps to {} are", listed(level)),
    };
    match (tied, level) {
        _ if names.len() == 1 => "beats the baselines, and is the only method so far.".into(),
        ([], []) => "is ahead of the others by more than noise.".into(),
        ([], _) if level.len() + 1 == names.len() => {
            "has the best figure, but all gaps are within noise.".into()
        }
        ([], _) => format!("has the best figure, but its {gaps} within noise."),
        (_, []) => format!("ties with {}.", listed(tied)),
        _ => format!("ties with {}, and their {gaps} within noise.", listed(tied)),
    }
}

#[test]
fn a_tie_is_no_lead() {
    let names = ["A", "B", "C", "D"].map(String::from);
    assert_eq!(margin(&names, &[], &[]), "is ahead of the others by more than noise.");
    assert_eq!(margin(&names, &[], &[2]), "has the best figure, but its gap to C is within noise.");
    assert_eq!(margin(&names, &[1, 2, 3], &[]), "ties with B, C and D.");
    assert_eq!(
        margin(&names, &[1], &[2, 3]),
        "ties with B, and their gaps to C and D are within noise."
    );
}
