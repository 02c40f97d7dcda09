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
fn sides() -> [&'static str; 2] {
    [say!(common::as_given), say!(common::repaired)]
}

/// Whether the rules now decide on probabilities that are off.
pub fn is_unsafe(Inputs { view, .. }: Inputs) -> bool {
    view.page_settings().trust == Trust::AsGiven
        && view.reliability().is_ok_and(|found| found.is_miscalibrated())
}

/// For one who is told to decide for the expected F1.
pub fn caution(card: Inputs) -> Option<&'static str> {
    let is_dependent = !card.view.reliability().ok()?.dependent.is_empty();
    (is_unsafe(card) || is_dependent).then_some(say!(decisions::rule_assumptions_do_not))
}

pub fn view(Inputs { view, description, settings, on_edit }: Inputs) -> Html {
    let field = Decisions::trust();
    let tools = html! { <Segments<Decisions> {field} value={field.write(settings)} {on_edit} /> };
    html! {
        <Card
            name="calibration"
            title={say!(decisions::can_probabilities_trusted)}
            help={say!(glossary::calibration)}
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
            say!(decisions::the_probabilities_are_off),
            spaced(say!(decisions::repair_lowers_brier_score, before, after)),
        ),
        false => (
            say!(decisions::a_repair_changes_little),
            spaced(say!(decisions::brier_score_before_as, before, after)),
        ),
    };
    let dependence = match &found.dependent[..] {
        [] if names.len() == 1 => String::new(),
        [] => say!(decisions::no_two_labels_errors).into(),
        [[first, second], others @ ..] => {
            say!(
                decisions::expected_f1_also_takes,
                first = names[*first],
                second = names[*second],
                more = others.len()
            )
        }
    };
    let line = |side: usize| Line {
        name: sides()[side].into(),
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
        name: say!(decisions::calibrated).into(),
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
    let bins = sides().into_iter().zip(&found.bins).flat_map(|(name, bins)| {
        bins.iter().filter(|bin| bin.cells > 0).map(move |bin| (name, bin))
    });
    let table = Table::new(say!(decisions::reliability))
        .columns([
            say!(common::probabilities),
            say!(decisions::mean),
            say!(decisions::share_true),
            say!(decisions::cells),
        ])
        .body(bins.map(row));
    html! {
        <>
            <p><b>{ lead }</b>{ rest }</p>
            <Figure<LinesChart>
                class="curves"
                chart={Rc::new(LinesChart { lines: vec![line(0), line(1), ideal], marker: None, titles: [say!(common::probability), say!(decisions::share_that_is_true)] })}
                title={say!(decisions::reliability_diagram)}
                description={say!(decisions::table_under_numbers)}
            />
            { table.folded() }
            <p class="hint">{ dependence }{ spaced(say!(decisions::each_row_repaired_by)) }</p>
        </>
    }
}
