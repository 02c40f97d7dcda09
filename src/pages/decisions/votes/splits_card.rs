//! The items on which the votes differ.

use multilabel::corpus::TagList;
use multilabel::votes::Split;

use super::{BY_TAG, GREEDY, Inputs, words_of};
use crate::pages::prelude::*;

pub fn view(Inputs { page, report }: Inputs) -> Html {
    let names = &page.description.names;
    let cell = |tags: &TagList| {
        let listed: Vec<&str> = tags.iter().map(|&tag| &*names[usize::from(tag)]).collect();
        Cell::text(if listed.is_empty() {
            say!(common::no_tags).into()
        } else {
            listed.join(say!(language::comma))
        })
    };
    let has_truth = !report.standings.is_empty();
    let row = |Split { title, decided, answers, truth }: &Split| {
        let of_vote = |(tags, given): &(TagList, usize)| {
            cell(tags).and(html! {
                <span class="hint">
                    { format!(" ({})", say!(common::count_of_all, count = given, all = answers)) }
                </span>
            })
        };
        let truth =
            has_truth.then(|| truth.as_ref().map_or(Cell::text(say!(common::unknown)), cell));
        Row::new(Cell::text(title.clone()), decided[BY_TAG..].iter().map(of_vote).chain(truth))
    };
    let headings = [say!(common::item)]
        .into_iter()
        .chain((BY_TAG..GREEDY).map(|way| words_of(way).name()))
        .chain(has_truth.then_some(say!(decisions::true_labels)));
    let table = Table::new(say!(decisions::items_which_votes_differ))
        .class("splits")
        .head(headings.map(Cell::text))
        .body(report.splits.iter().map(row));
    let [any, both] = report.split_counts;
    let [all, any_text, both] =
        [page.description.rows, any, both].map(|count| grouped(count as u64));
    html! {
        <Card name="splits" title={say!(decisions::where_do_votes_differ)} is_folded={has_truth}>
            <p>
                { say!(decisions::votes_differ_any_all, any = any_text, all, both) }
                if report.splits.len() < any {
                    { spaced(say!(decisions::these_are_the_first, count = report.splits.len())) }
                }
            </p>
            if any > 0 {
                { table.in_box("long-table", say!(decisions::the_items)) }
                <p class="hint">{ say!(decisions::brackets_say_how_many) }</p>
            }
        </Card>
    }
}
