//! The page's question, its answer and its picture.

use multilabel::corpus::Summary;

use super::analysis::View;
use crate::pages::comparing::{loss_bars, two_counts};
use crate::pages::prelude::*;

#[autoprops]
#[component]
pub fn Question(view: &Option<View>, is_opening: bool, is_draft: bool) -> Html {
    let (answer, detail) = match view {
        None if is_opening => (say!(data::opening_the_data).into(), String::new()),
        None if is_draft => (say!(data::first_file_must_understood).into(), String::new()),
        None => {
            (say!(data::open_file_find_out).into(), say!(data::methods_tested_your_browser).into())
        }
        Some(view) => finding(view),
    };
    let own =
        view.as_ref().map(|view| &view.loaded).filter(|loaded| loaded.choice.files.set.is_none());
    html! {
        <Opening question={say!(data::which_method_suits_data)} answer={Html::from(answer)}>
            <p>{ detail }</p>
            if let Some(loaded) = own {
                <p class="hint">
                    { and_space(what_was_read(&loaded.summary)) }
                    <button type="button" class="quiet" onclick={|_| to_columns()}>
                        { say!(data::not_your_labels) }
                    </button>
                </p>
            }
        </Opening>
    }
}

/// A misread file must not pass for data on which no method stands out.
fn what_was_read(summary: &Summary) -> String {
    let [rows, labels] = [summary.training_rows + summary.test_rows, summary.labels.len()]
        .map(|count| grouped(count as u64));
    let names: Vec<String> = summary
        .labels
        .iter()
        .take(3)
        .map(|(name, _)| quoted(&name.chars().take(24).collect::<String>()))
        .collect();
    let (is_all, names) = (names.len() == summary.labels.len(), names.join(say!(language::comma)));
    if is_all {
        say!(data::labelled_rows_and_labels, rows, names)
    } else {
        say!(data::labelled_rows_labels_starting, rows, labels, names)
    }
}

fn finding(view: &View) -> (String, String) {
    let (summary, assessed) = (&view.loaded.summary, view.assessed());
    let is_partial = view.is_provisional();
    match (&summary.obstacle, &view.analysis().advice) {
        (Some(_), _) if summary.doubt.is_some() => {
            (say!(data::answer_question_above_first).into(), String::new())
        }
        (Some(obstacle), _) => (
            say!(data::no_method_can_trained).into(),
            say!(data::reason, reason = obstacle.in_words()),
        ),
        (None, Some(advice)) if !assessed.is_empty() => {
            let (headline, detail) = two_counts(
                advice,
                &assessed.iter().map(|(contender, _)| contender.full_name()).collect::<Vec<_>>(),
            );
            (
                if is_partial {
                    say!(data::so_far, headline = lower_first(&headline))
                } else {
                    headline
                },
                if is_partial {
                    say!(data::detail_provisional_since_tests, detail)
                } else {
                    detail
                },
            )
        }
        _ if is_partial => (
            if view.run.is_stopped {
                say!(data::the_tests_were_stopped)
            } else {
                say!(data::methods_being_tested)
            }
            .into(),
            String::new(),
        ),
        _ => (say!(data::no_method_result).into(), say!(data::choose_other_methods_under).into()),
    }
}

#[autoprops]
#[component]
pub fn Picture(view: &Option<View>) -> Html {
    let framing = use_framing();
    let assessed = view.as_ref().map(View::assessed).unwrap_or_default();
    let done: Vec<_> = assessed.iter().map(|(contender, found)| (contender, &**found)).collect();
    match view.as_ref().and_then(|view| view.analysis().advice.as_ref()) {
        _ if !framing.shows("bars") => nothing(),
        Some(advice) if !done.is_empty() => loss_bars(&done, advice, &framing),
        _ => what_a_file_holds(),
    }
}

/// Three made-up items, each with its features and its tags.
fn what_a_file_holds() -> Html {
    let tags = Tags::new("");
    let item = |(digits, features): (&str, [f64; 3])| {
        let set = digits.parse().expect("these are digits");
        html! {
            <>
                { Photo::clear(&set, [features[0], features[1]]).view() }
                <div>{ for features.map(|feature| meter(&[(feature, None)])) }</div>
                { answer_chips(&set, &tags) }
            </>
        }
    };
    html! {
        <div class="card sample-file" role="img" aria-label={say!(data::file_row_each_item)}>
            for heading in [say!(data::item_each_row), say!(data::its_features), say!(data::its_tags)] {
                <h3>{ heading }</h3>
            }
            { for [("110", [0.8, 0.6, 0.2]), ("001", [0.2, 0.3, 0.9]), ("101", [0.7, 0.2, 0.7])].map(item) }
        </div>
    }
}

pub fn formats() -> Html {
    html! {
        <Card name="sources" title={say!(common::which_files_can_opened)} is_folded=true>
            <ul>
                <li>{ say!(data::csv_or_tsv_file) }</li>
                <li>{ say!(data::features_can_numbers_categories) }</li>
                <li>{ say!(data::json_lines_can_as) }</li>
                <li>{ say!(data::parquet_files_work_so) }</li>
                <li>{ say!(data::arff_with_mulan_xml) }</li>
            </ul>
            <p>{ say!(data::you_can_give_one) }</p>
        </Card>
    }
}

fn to_columns() {
    let card = crate::browser::find("[data-card=columns]");
    card.iter().for_each(|card| crate::browser::scroll_by(card.get_bounding_client_rect().top()));
    crate::browser::focus("[data-card=columns] .fold");
    let folded = crate::browser::find("[data-card=columns] .fold[aria-expanded=false]");
    folded
        .iter()
        .for_each(|fold| wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(fold).click());
}
