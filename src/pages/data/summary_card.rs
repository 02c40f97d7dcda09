use std::cmp::Reverse;

use multilabel::LabelSet;
use multilabel::corpus::Summary;
use multilabel::formats::Role;
use tasks::MessageSet;
use tiny_sort::stable::sort_by_key;

use super::CardProps;
use crate::pages::example_messages::credit;
use crate::pages::own_files::{Loaded, remarks};
use crate::pages::prelude::*;
use crate::settings::Set;

#[component]
pub fn SummaryCard(CardProps { view, choose, .. }: &CardProps) -> Html {
    let (files, summary) = (&view.loaded.choice.files, &view.loaded.summary);
    let about = match files.set {
        Some(Set::Benchmark(benchmark)) => {
            let table =
                benchmark.published().next().map(|_| spaced(say!(data::these_counts_paper_table)));
            (say!(
                data::subject_from_credit,
                subject = benchmark.words().subject(),
                credit = benchmark.words().credit()
            ) + &table.unwrap_or_default())
                .into()
        }
        Some(Set::Example) => say!(data::these_made_up_photos).into(),
        Some(Set::Messages(set)) => credit(set),
        None => Html::default(),
    };
    let has_text =
        view.loaded.inspection.preview.columns.iter().any(|column| column.role == Role::Text);
    let to_text = match files.set {
        Some(Set::Messages(MessageSet::Banking)) => "#/text",
        Some(Set::Messages(MessageSet::Sample)) => "#/text?set=sample",
        _ => "#/text?set=own",
    };
    let labelled = summary.training_rows + summary.test_rows;
    let complete = labelled - summary.partly_known_rows;
    let with_known = summary.labels.iter().zip(&summary.known_cells);
    let mut labels: Vec<_> =
        with_known.map(|((name, count), &known)| (name.clone(), *count, known)).collect();
    sort_by_key(&mut labels, |&(_, count, _)| Reverse(count));
    let sets = summary
        .commonest_sets
        .iter()
        .map(|(set, count)| (set_name(set, summary), *count, complete))
        .collect();
    let line = |(heading, value): (&'static str, String)| {
        Row::new(Cell::text(heading), [Cell::figure(value)])
    };
    let unseen = view.unseen_share().ok().map(|share| {
        Row::new(
            Cell::term(say!(data::unseen_sets), say!(terms::unseen)),
            [Cell::text(say!(data::of_test_rows, share = percent(share, 1)))],
        )
    });
    let table = Table::new(say!(data::summary))
        .class("summary")
        .body(super::summary_lines::of(summary).into_iter().map(line).chain(unseen));
    html! {
        <Card name="summary" title={title(&view.loaded)}>
            <p class="hint" data-own-files={files.set.is_none().then_some("")}>{ about }</p>
            if has_text { <p><a href={to_text}>{ say!(data::type_message_see_what) }</a></p> }
            { remarks::view(&view.loaded.choice, &view.loaded.inspection, choose) }
            if let Some(obstacle) = summary.obstacle.as_ref().filter(|_| summary.doubt.is_none()) {
                <p class="banner error" role="alert">
                    { say!(data::no_method_can_trained_reason, reason = obstacle.in_words()) }
                </p>
            }
            <div
                class="side-by-side three"
            >
                { table.view() }
                if labelled > 0 { { shares(say!(data::label_frequencies), labels) } }
                if complete > 0 { { shares(say!(data::commonest_label_sets), sets) } }
            </div>
        </Card>
    }
}

pub fn set_name(set: &LabelSet, summary: &Summary) -> String {
    let names: Vec<&str> = set.relevant().map(|label| &*summary.labels[label].0).collect();
    if names.is_empty() {
        say!(data::none_applies).into()
    } else {
        names.join(say!(language::comma))
    }
}

fn title(loaded: &Loaded) -> String {
    let files = &loaded.inspection.preview.files;
    match &files[..] {
        [only] => say!(data::what_was_found_file, file = only.name),
        _ => say!(data::what_was_found_files).into(),
    }
}

/// Names with their counts, the largest first, and the rows that those are of.
fn shares(name: &'static str, counts: Vec<(String, usize, usize)>) -> Html {
    let largest = counts.first().map_or(1, |&(_, count, _)| count.max(1));
    let row = |(name, count, rows): (String, usize, usize)| {
        let share =
            Cell::figure(rounded_percent(count as f64 / rows.max(1) as f64, 1)).within(|share| {
                html! {
                    <div class="entry">
                        <span class="number">{ share }</span>
                        { meter(&[(count as f64 / largest as f64, None)]) }
                    </div>
                }
            });
        Row::new(
            Cell::text(name.clone()).attribute("title", name),
            [share, Cell::figure(count.to_string())],
        )
    };
    Table::new(name)
        .columns([name, say!(data::share_of_rows), say!(data::count)])
        .body(counts.into_iter().map(row))
        .in_box("shares long-table", name)
}
