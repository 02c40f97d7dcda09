//! Whether the probabilities can be trusted, and their repair.

use multilabel::decision::{Bin, Trust};
use multilabel::rules::Reliability;

use super::Inputs;
use crate::charts::colours::{IRRELEVANT, RELEVANT};
use crate::charts::lines::{Line, LinesChart};
use crate::pages::prelude::*;
use crate::settings::Decisions;

/// A bin with fewer cells would be drawn as mere noise.
const FEWEST_CELLS: usize = 5;
const NAMES: [&str; 2] = ["As given", "Repaired"];

/// Whether the rules now decide on probabilities that are off.
pub fn is_unsafe(Inputs { view, .. }: Inputs) -> bool {
    view.page_settings().trust == Trust::AsGiven
        && view.reliability().is_ok_and(|found| found.is_miscalibrated())
}

/// For one who is told to decide for the expected F1.
pub fn caution(card: Inputs) -> Option<&'static str> {
    let is_dependent = !card.view.reliability().ok()?.dependent.is_empty();
    (is_unsafe(card) || is_dependent).then_some("This rule's assumptions do not hold here (see “Can the probabilities be trusted?”), so it may not be the best possible.")
}

pub fn view(Inputs { view, description, settings, on_edit }: Inputs) -> Html {
    let field = Decisions::trust();
    let tools = html! { <Segments<Decisions> {field} value={field.write(settings)} {on_edit} /> };
    html! {
        <Card
            name="calibration"
            title="Can the probabilities be trusted?"
            help={terms::CALIBRATION}
            class="calibration"
            is_folded={settings.trust == Trust::AsGiven}
            {tools}
        >
            { view.reliability().map_or_else(Missing::view, |found| findings(&found, &description.names)) }
        </Card>
    }
}

fn findings(found: &Reliability, names: &[String]) -> Html {
    let [before, after] =
        [found.brier, found.brier - found.brier_gain.mean].map(|score| decimal(score, 4));
    let (lead, rest) = match found.is_miscalibrated() {
        true => (
            "The probabilities are off.",
            format!(
                " A repair lowers the Brier score from {before} to {after}. Without it, “Expected F1” and “Your costs” are unsafe."
            ),
        ),
        false => (
            "A repair changes little.",
            format!(" The Brier score is {before} as given, and {after} repaired."),
        ),
    };
    let dependence = match &found.dependent[..] {
        [] if names.len() == 1 => String::new(),
        [] => "No two labels' errors are found to go together, so nothing speaks against the independence that “Expected F1” assumes.".into(),
        [[first, second], others @ ..] => format!(
            "“Expected F1” also takes the labels for independent, which looks unsafe: the errors on “{}” and “{}” go together{}.",
            names[*first],
            names[*second],
            match others.len() {
                0 => String::new(),
                1 => ", as do those of one more pair".into(),
                count => format!(", as do those of {count} more pairs"),
            }
        ),
    };
    let line = |side: usize| Line {
        name: NAMES[side].into(),
        colour: Some([IRRELEVANT, RELEVANT][side]),
        points: found.bins[side]
            .iter()
            .filter(|bin| bin.cells >= FEWEST_CELLS)
            .map(|bin| [bin.expected, bin.observed])
            .collect(),
        has_dots: true,
        named_at: [3, 6][side],
    };
    let ideal = Line {
        name: "Calibrated".into(),
        colour: None,
        points: vec![[0.0; 2], [0.25; 2], [1.0; 2]],
        has_dots: false,
        named_at: 1,
    };
    let row = |(name, bin): (&'static str, &Bin)| {
        Row::new(
            Cell::text(name),
            [decimal(bin.expected, 3), decimal(bin.observed, 3), bin.cells.to_string()]
                .map(Cell::figure),
        )
    };
    let bins = NAMES.into_iter().zip(&found.bins).flat_map(|(name, bins)| {
        bins.iter().filter(|bin| bin.cells > 0).map(move |bin| (name, bin))
    });
    let table = Table::new("Reliability")
        .columns(["Probabilities", "Mean", "Share true", "Cells"])
        .body(bins.map(row));
    html! {
        <>
            <p><b>{ lead }</b>{ rest }</p>
            <Figure<LinesChart>
                class="curves"
                chart={Rc::new(LinesChart { lines: vec![line(0), line(1), ideal], marker: None, titles: ["Probability", "Share that is true"] })}
                title="Reliability diagram"
                description="The table under it has its numbers."
            />
            { table.folded() }
            <p class="hint">{ dependence }{ " Each row is repaired by a fit to other rows." }</p>
        </>
    }
}
