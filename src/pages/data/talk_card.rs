//! A benchmark's results beside the SVM tables of Hüllermeier's 2010 talk.

use multilabel::corpus::{TALK_COLUMNS, TalkClaim, TalkColumn};
use multilabel::{AnyLoss, Loss, Risks};

use super::CardProps;
use crate::pages::comparing::mark;
use crate::pages::prelude::*;
use crate::settings::{Data, Set};
use crate::words::talk_names;

#[component]
pub fn TalkCard(CardProps { view, on_edit, .. }: &CardProps) -> Html {
    let Some(Set::Benchmark(benchmark)) = view.loaded.choice.files.set else {
        return nothing();
    };
    let is_running = view.analysis().settings.talk;
    let assessments = if is_running { view.assessments() } else { Vec::new() };
    let row = |(index, column): (usize, &TalkColumn)| {
        let cells = [Loss::Hamming, Loss::Subset]
            .into_iter()
            .zip(column.published(benchmark))
            .flat_map(|(loss, theirs)| {
                let ours = match &assessments[index].1 {
                    Ok(found) => found
                        .loss(AnyLoss::Set(loss))
                        .map_or_else(|| Cell::text("–"), Cell::estimate),
                    Err(missing) => Cell::reason(missing, 1),
                };
                [ours, Cell::or_dash(theirs, 4)]
            });
        Row::new(Cell::text(format!("{} (“{}”)", talk_names()[index], column.heading)), cells)
    };
    let table = is_running.then(|| {
        let headings = [
            say!(common::method),
            say!(data::hamming_here),
            say!(data::hamming_talk),
            say!(data::subset_here),
            say!(data::subset_talk),
        ];
        Table::new(say!(data::the_talk_tables))
            .columns(headings)
            .body(TALK_COLUMNS.iter().enumerate().map(row))
    });
    let risks = assessments
        .iter()
        .filter_map(|(contender, found)| Some(mark(contender, found.as_ref().ok()?)?.risks));
    let verdict = <[Risks; 5]>::try_from(risks.collect::<Vec<_>>()).ok().map(|risks| {
        let claim = TalkClaim::of(&[risks]);
        match [claim.better_under_hamming, claim.worse_under_subset] {
            [1, 1] => say!(data::svms_both_halves_hold),
            [1, _] => say!(data::svms_only_first_half),
            [_, 1] => say!(data::svms_only_second_half),
            _ => say!(data::svms_neither_half_holds),
        }
    });
    let toggle = move |settings: &mut Data| settings.talk = !is_running;
    let tools = html! {
        <button type="button" onclick={on_edit.reform(move |_| Edit::jump(toggle))}>
            { if is_running { say!(data::back_chosen_methods) } else { say!(data::run_the_talk_five) } }
        </button>
    };
    html! {
        <Card name="talk" title={say!(data::how_does_compare_with_talk)} is_folded={!is_running} {tools}>
            <p>{ and_space(say!(data::h_llermeier_2010_talk)) }<b>{ verdict }</b></p>
            if let Some(table) = table {
                { table.in_box("long-table", say!(data::ours_and_the_talk)) }
                <p class="hint">{ say!(data::talk_gives_no_protocol) }</p>
            }
        </Card>
    }
}
