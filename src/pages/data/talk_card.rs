//! A benchmark's results beside the SVM tables of Hüllermeier's 2010 talk.

use multilabel::corpus::{TALK_COLUMNS, TalkClaim, TalkColumn};
use multilabel::{AnyLoss, Loss, Risks};

use super::CardProps;
use crate::pages::comparing::mark;
use crate::pages::prelude::*;
use crate::settings::{Data, Set};
use crate::words::TALK_NAMES;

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
        Row::new(Cell::text(format!("{} (“{}”)", TALK_NAMES[index], column.heading)), cells)
    };
    let table = is_running.then(|| {
        let headings =
            ["Method", "Hamming, here", "Hamming, talk", "Subset 0/1, here", "Subset 0/1, talk"];
        Table::new("The talk's tables")
            .columns(headings)
            .body(TALK_COLUMNS.iter().enumerate().map(row))
    });
    let risks = assessments
        .iter()
        .filter_map(|(contender, found)| Some(mark(contender, found.as_ref().ok()?)?.risks));
    let verdict = <[Risks; 5]>::try_from(risks.collect::<Vec<_>>()).ok().map(|risks| {
        let claim = TalkClaim::of(&[risks]);
        match [claim.better_under_hamming, claim.worse_under_subset] {
            [1, 1] => "On SVMs both halves hold here, whether or not the gaps are more than noise.",
            [1, _] => "On SVMs only the first half holds here.",
            [_, 1] => "On SVMs only the second half holds here.",
            _ => "On SVMs neither half holds here.",
        }
    });
    let toggle = move |settings: &mut Data| settings.talk = !is_running;
    let tools = html! {
        <button type="button" onclick={on_edit.reform(move |_| Edit::jump(toggle))}>
            { if is_running { "Back to the chosen methods" } else { "Run the talk's five" } }
        </button>
    };
    html! {
        <Card name="talk" title="How does this compare with the talk's SVM tables?" is_folded={!is_running} {tools}>
            <p>
                { "Hüllermeier's 2010 talk claims that BR is often better than the label powerset under Hamming loss, but worse under subset 0/1 loss. " }
                <b>{ verdict }</b>
            </p>
            if let Some(table) = table {
                { table.in_box("long-table", "Ours and the talk's") }
                <p class="hint">
                    { "The talk gives no protocol. Our SVMs are linear, with a tuned ridge, and we read “LPC+” as decoding for Hamming loss." }
                </p>
            }
        </Card>
    }
}
