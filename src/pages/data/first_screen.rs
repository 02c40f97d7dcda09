//! The page's question, its answer and its picture.

use multilabel::corpus::Summary;
use multilabel::extend::grouped;

use super::analysis::View;
use crate::pages::comparing::{loss_bars, two_counts};
use crate::pages::prelude::*;

#[autoprops]
#[component]
pub fn Question(view: &Option<View>, is_opening: bool, is_draft: bool) -> Html {
    let (answer, detail) = match view {
        None if is_opening => ("Opening the data…".into(), String::new()),
        None if is_draft => ("First, the file must be understood.".into(), String::new()),
        None => (
            "Open a file to find out.".into(),
            "The methods are tested on it in your browser, and it never leaves this device.".into(),
        ),
        Some(view) => finding(view),
    };
    let own =
        view.as_ref().map(|view| &view.loaded).filter(|loaded| loaded.choice.files.set.is_none());
    html! {
        <Opening question="Which method suits this data?" answer={Html::from(answer)}>
            <p>{ detail }</p>
            if let Some(loaded) = own { <p class="hint">{ what_was_read(&loaded.summary) }</p> }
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
        .map(|(name, _)| format!("“{}”", name.chars().take(24).collect::<String>()))
        .collect();
    format!("Labelled rows: {rows}. Labels: {labels}, starting with {}.", names.join(", "))
}

fn finding(view: &View) -> (String, String) {
    let (summary, assessed) = (&view.loaded.summary, view.assessed());
    let is_partial = view.is_provisional();
    match (&summary.obstacle, &view.analysis().advice) {
        (Some(_), _) if summary.doubt.is_some() => {
            ("Answer the question above first.".into(), String::new())
        }
        (Some(obstacle), _) => {
            ("No method can be trained on it.".into(), format!("The reason is that {obstacle}."))
        }
        (None, Some(advice)) if !assessed.is_empty() => {
            let (headline, detail) = two_counts(
                advice,
                &assessed.iter().map(|(contender, _)| contender.full_name()).collect::<Vec<_>>(),
            );
            (
                if is_partial { format!("So far, {}", lower_first(&headline)) } else { headline },
                if is_partial {
                    format!("{detail} This is provisional, since the tests are not over.")
                } else {
                    detail
                },
            )
        }
        _ if is_partial => (
            if view.run.is_stopped {
                "The tests were stopped."
            } else {
                "The methods are being tested…"
            }
            .into(),
            String::new(),
        ),
        _ => ("No method has a result.".into(), "Choose other methods under “Settings”.".into()),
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
        <div
            class="card sample-file"
            role="img"
            aria-label="A file has a row for each item, with its features and its tags."
        >
            for heading in ["An item in each row", "Its features", "Its tags"] { <h3>{ heading }</h3> }
            { for [("110", [0.8, 0.6, 0.2]), ("001", [0.2, 0.3, 0.9]), ("101", [0.7, 0.2, 0.7])].map(item) }
        </div>
    }
}

pub fn formats() -> Html {
    html! {
        <Card name="sources" title="Which files can be opened?" is_folded=true>
            <ul>
                <li>
                    { "A CSV or TSV file or a workbook can have a column for each label, lists of tags, or a line for each item and tag." }
                </li>
                <li>{ "Features can be numbers, categories or free text." }</li>
                <li>{ "JSON and JSON Lines can be as labelling tools export them." }</li>
                <li>{ "Parquet files work, and so do NumPy's arrays and SciPy's sparse matrices." }</li>
                <li>{ "ARFF (with MULAN's XML file or MEKA's -C), LIBSVM and fastText files work too." }</li>
            </ul>
            <p>
                { "You can give one file, a training and a test file, or the features and the labels in two files. Any of them may be gzipped. \
                       The limits are 100 MB, 200,000 rows, 20,000 features and 1,000 labels." }
            </p>
        </Card>
    }
}
