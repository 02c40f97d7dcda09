//! Scores and true labels, as people save them. Here is the one small sample that these tests write.

mod arrays;
mod damage;
mod evidence;
mod forms;
mod pairing;

use multilabel::LabelSet;
use multilabel::corpus::{Choices, Given, Refusal, ScoreSet};

use crate::common::*;
use crate::reading::Said;

/// Not in alphabetical order.
const NAMES: [&str; 3] = ["sun", "sea", "wet sand"];
const TRUTHS: [&str; 6] = ["100", "011", "000", "110", "001", "010"];
/// Every format holds these exactly.
const SCORES: [[f64; 3]; 6] = [
    [0.75, 0.25, 0.125],
    [0.25, 0.375, 0.5],
    [0.125, 0.0, 0.25],
    [0.875, 0.625, 0.375],
    [0.5, 0.125, 1.0],
    [0.625, 0.75, 0.0625],
];

fn lines(header: &str, line: impl Fn(usize) -> String) -> String {
    [header.to_string()]
        .into_iter()
        .filter(|header| !header.is_empty())
        .chain((0..6).map(line))
        .map(|line| line + "\n")
        .collect()
}

fn each(gap: &str, cell: impl Fn(usize) -> String) -> String {
    (0..3).map(cell).collect::<Vec<_>>().join(gap)
}

fn scores(row: usize, gap: &str) -> String {
    each(gap, |label| SCORES[row][label].to_string())
}

fn bits(row: usize, gap: &str) -> String {
    each(gap, |label| TRUTHS[row][label..=label].into())
}

fn tags(row: usize) -> Vec<&'static str> {
    set(TRUTHS[row]).relevant().map(|label| NAMES[label]).collect()
}

fn truth_csv() -> String {
    lines("sun,sea,wet sand", |row| bits(row, ","))
}

fn scores_csv() -> String {
    lines("sun,sea,wet sand", |row| scores(row, ","))
}

/// An empty file is one that is not given.
fn try_with(
    truth: impl AsRef<[u8]>,
    scores: impl AsRef<[u8]>,
    choices: &Choices,
) -> Result<Option<ScoreSet>, Refusal> {
    let [truth, scores] = [truth.as_ref(), scores.as_ref()];
    let [fetch_truth, fetch_scores] = [truth, scores].map(|bytes| move || bytes.to_vec());
    let truths: Vec<Given> =
        (!truth.is_empty()).then_some(("truth", &fetch_truth as _)).into_iter().collect();
    ScoreSet::read(&truths, (!scores.is_empty()).then_some(("scores", &fetch_scores as _)), choices)
}

#[track_caller]
fn read(truth: impl AsRef<[u8]>, scores: impl AsRef<[u8]>) -> ScoreSet {
    try_with(truth, scores, &Choices::default()).unwrap().unwrap()
}

#[track_caller]
fn refusal(truth: impl AsRef<[u8]>, scores: impl AsRef<[u8]>) -> String {
    try_with(truth, scores, &Choices::default()).unwrap_err().to_string()
}

/// After this answer to the question that the files leave open.
#[track_caller]
fn answered(truth: &str, scores: &str, answer: &str) -> ScoreSet {
    let Err(Refusal::Doubt(question)) = try_with(truth, scores, &Choices::default()) else {
        panic!("nothing is asked")
    };
    try_with(truth, scores, &crate::reading::answering_with(*question, answer)).unwrap().unwrap()
}

/// Labels may be in any order if they have their names.
#[track_caller]
fn assert_whole(found: &ScoreSet, context: &str) {
    let place =
        |label: usize| found.names.iter().position(|name| name == NAMES[label]).unwrap_or(label);
    let scored = found.scored.as_ref().expect(context);
    let rows: Vec<_> = (scored.truths().iter().zip(scored.probabilities()))
        .map(|(truth, row)| {
            (
                LabelSet::from_fn(3, |label| truth.contains(place(label))),
                [0, 1, 2].map(|label| row[place(label)]),
            )
        })
        .collect();
    assert_eq!(
        (found.names.len(), rows),
        (3, TRUTHS.map(set).into_iter().zip(SCORES).collect()),
        "{context}"
    );
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "“{words}” is not in “{text}”");
}

fn pipeline(row: usize) -> String {
    format!(
        "[{}]",
        each(",", |label| format!(
            r#"{{"label":"{}","score":{}}}"#,
            NAMES[2 - label],
            SCORES[row][2 - label]
        ))
    )
}

fn map(row: usize) -> String {
    format!("{{{}}}", each(",", |label| format!("{:?}:{}", NAMES[label], SCORES[row][label])))
}

/// In another order in every row.
fn zero_shot(row: usize) -> String {
    let order = [0, 1, 2].map(|place| (place + row) % 3);
    format!(
        r#""labels":{:?},"scores":{:?}"#,
        order.map(|label| NAMES[label]),
        order.map(|label| SCORES[row][label])
    )
}
