//! The items on which the votes differ.

use multilabel::corpus::TagList;
use multilabel::extend::grouped;
use multilabel::votes::Split;

use super::{BY_TAG, GREEDY, Inputs, words_of};
use crate::pages::prelude::*;

pub fn view(Inputs { page, report }: Inputs) -> Html {
    let names = &page.description.names;
    let cell = |tags: &TagList| {
        let listed: Vec<&str> = tags.iter().map(|&tag| &*names[usize::from(tag)]).collect();
        Cell::text(if listed.is_empty() { "no tags".into() } else { listed.join(", ") })
    };
    let has_truth = !report.standings.is_empty();
    let row = |Split { title, decided, answers, truth }: &Split| {
        let of_vote = |(tags, given): &(TagList, usize)| {
            cell(tags)
                .and(html! { <span class="hint">{ format!(" ({given} of {answers})") }</span> })
        };
        let truth = has_truth.then(|| truth.as_ref().map_or(Cell::text("unknown"), cell));
        Row::new(Cell::text(title.clone()), decided[BY_TAG..].iter().map(of_vote).chain(truth))
    };
    let headings = ["Item"]
        .into_iter()
        .chain((BY_TAG..GREEDY).map(|way| words_of(way).name))
        .chain(has_truth.then_some("True labels"));
    let table = Table::new("Items on which the votes differ")
        .class("splits")
        .head(headings.map(Cell::text))
        .body(report.splits.iter().map(row));
    let [any, both] = report.split_counts;
    let [all, any_text, both] =
        [page.description.rows, any, both].map(|count| grouped(count as u64));
    html! {
        <Card name="splits" title="Where do the votes differ?" is_folded={has_truth}>
            <p>
                { format!("The votes differ on {any_text} of the {all} items. On {both} of those, the vote by tag differs from the vote by whole answer.") }
                if report.splits.len() < any { { format!(" These are the first {}.", report.splits.len()) } }
            </p>
            if any > 0 {
                { table.in_box("long-table", "The items") }
                <p class="hint">{ "The brackets say how many of an item's answers are just that one." }</p>
            }
        </Card>
    }
}
