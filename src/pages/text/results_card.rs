//! The methods on the test messages.

use multilabel::corpus::{Advice, Assessment};
use multilabel::decision::Objective;
use multilabel::{AnyLoss, Loss};
use tasks::Overview;

use super::view::{Trial, Trials};
use crate::pages::advice;
use crate::pages::comparing::loss_bars;
use crate::pages::comparing::{method_cell, pareto_plot};
use crate::pages::prelude::*;
use crate::settings::{Contender, loss_name};

const LOSSES: [AnyLoss; 3] =
    [AnyLoss::Set(Loss::Hamming), AnyLoss::Set(Loss::Subset), AnyLoss::Set(Loss::F1)];

#[autoprops]
#[component]
pub fn ResultsCard(trials: &Trials) -> Html {
    let (overview, framing) = (&trials.overview, use_framing());
    let done: Vec<(&Contender, &Assessment)> =
        trials.done().into_iter().map(|(contender, (_, found))| (contender, &**found)).collect();
    let is_partial = trials
        .by_method
        .iter()
        .any(|(_, trial)| matches!(trial, Err(Missing::Pending | Missing::Stopped)));
    let (contenders, assessments): (Vec<&Contender>, Vec<&Assessment>) =
        done.iter().copied().unzip();
    let baselines: Vec<Assessment> =
        overview.baselines.iter().map(|outcome| Assessment::new(&[outcome])).collect();
    let advised = Advice::new(&assessments, &baselines.iter().collect::<Vec<_>>());
    let unseen = overview.test.iter().filter(|message| message.is_unseen).count();
    let share = unseen as f64 / overview.test.len() as f64;
    let headings = LOSSES.map(|loss| Cell::term(loss_name(loss), terms::loss(loss)));
    let table = Table::new(say!(common::results))
        .head(
            [Cell::text(say!(common::method))]
                .into_iter()
                .chain(headings)
                .chain([Cell::term(say!(text::new_sets_right), say!(text::new_sets))]),
        )
        .body(
            trials
                .by_method
                .iter()
                .map(|(contender, trial)| row(overview, contender, trial, unseen)),
        );
    html! {
        <>
            if framing.names("bars") && !done.is_empty() { { loss_bars(&done, &advised, &framing) } }
            <Card name="results" title={say!(text::which_method_is_best)} class="on-test">
                <p class="hint">
                    { say!(text::methods_tested_messages_none, count = grouped(overview.test.len() as u64)) }
                </p>
                if !done.is_empty() {
                    { advice::view(&advised, LOSSES.into_iter().map(Objective::Loss), &contenders, [is_partial, true]) }
                }
                <div
                    class="side-by-side advice"
                >
                    <div>
                        { table.in_box("long-table", say!(common::all_results)) }
                        { meter(&[(share, None)]) }
                        <p class="hint">
                            { rich!(text::share_test_messages_new, share = percent(share, 0), sets = grouped(overview.set_count as u64)) }
                        </p>
                    </div>
                    if !done.is_empty() { { pareto_plot(&done) } }
                </div>
            </Card>
        </>
    }
}

fn row(
    overview: &Overview,
    contender: &Contender,
    trial: &Result<Trial, Missing>,
    unseen: usize,
) -> Row {
    let cells = match trial {
        Ok((tested, assessment)) => {
            let right = overview
                .test
                .iter()
                .zip(&tested.sets)
                .filter(|(message, set)| message.is_unseen && message.truth == **set);
            let losses =
                LOSSES.into_iter().filter_map(|loss| assessment.loss(loss)).map(Cell::estimate);
            losses
                .chain([Cell::text(say!(
                    common::count_of_all,
                    count = right.count(),
                    all = unseen
                ))])
                .collect()
        }
        Err(missing) => vec![Cell::reason(missing, LOSSES.len() + 1)],
    };
    let name = method_cell(contender, trial.as_ref().is_ok_and(|(tested, _)| !tested.exact));
    Row::new(name, cells).attribute("data-method", contender.id())
}
