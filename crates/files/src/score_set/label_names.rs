//! What the names over the scores say of their labels.

use super::stop_at;
use super::truth::Truth;
use crate::remarks::{Answer, Refusal, Remarks, RowPlace, ScoreProblem, listed};
use crate::score_files::Numbers;

/// For each true label, its column among the scores.
pub(super) type Columns = Vec<Option<usize>>;

/// Without the words that all of them start or end with, as in `p_sea` and `p_sun`.
pub(super) fn bare(names: &[String]) -> Vec<String> {
    let is_gap = |sign: char| !sign.is_alphanumeric();
    let first = &names[0];
    let fits = |cut: &dyn Fn(&str) -> Option<&str>| {
        names.iter().all(|name| cut(name).is_some_and(|rest| !rest.is_empty()))
    };
    let starts = first.match_indices(is_gap).map(|(place, gap)| &first[..place + gap.len()]);
    let start =
        starts.rev().find(|start| fits(&|name| name.strip_prefix(start))).unwrap_or_default();
    let mut ends = first.match_indices(is_gap).map(|(place, _)| &first[place..]);
    let end = ends
        .find(|end| fits(&|name| name.strip_prefix(start)?.strip_suffix(end)))
        .unwrap_or_default();
    let cut = |name: &String| name[start.len()..name.len() - end.len()].into();
    if names.len() > 1 { names.iter().map(cut).collect() } else { names.into() }
}

/// The numbers in `0`, `LABEL_1` or `y2`, if all names are such.
pub(super) fn numbers_in(names: &[String]) -> Option<Vec<usize>> {
    let stem = |name: &str| name.trim_end_matches(|sign: char| sign.is_ascii_digit()).len();
    let start = &names[0][..stem(&names[0])];
    names.iter().map(|name| name.strip_prefix(start)?.parse().ok()).collect()
}

/// For scores without true labels. `p_` is no part of a name, but a word that all labels share may be.
pub(super) fn names_alone(numbers: &Numbers) -> Vec<String> {
    match &numbers.names {
        Some(names)
            if numbers.is_certain && !numbers.lines.is_empty() && numbers_in(names).is_none() =>
        {
            bare(names)
        }
        Some(names) => names.clone(),
        None => (0..numbers.width).map(|column| column.to_string()).collect(),
    }
}

pub(super) fn leave_out_unscored(
    numbers: &Numbers,
    truth: &Truth,
    columns: &Columns,
    remarks: &mut Remarks,
) -> Result<(), Refusal> {
    let unscored: Vec<usize> =
        (0..columns.len()).filter(|&label| columns[label].is_none()).collect();
    if unscored.is_empty() {
        return Ok(());
    }
    let first = (0..truth.relevant.len())
        .find(|&row| unscored.iter().any(|&label| truth.relevant[row].contains(label)));
    let first = first.filter(|_| truth.are_tags).map(|row| RowPlace::among(&truth.lines, row));
    let labels = listed(unscored.iter().map(|&label| &truth.names[label]));
    let problem = ScoreProblem::Unscored { first, scores: numbers.file.clone(), labels };
    stop_at(&truth.file, problem, Answer::LeaveLabelsOut, remarks)
}

#[test]
fn only_whole_words_that_all_names_share_are_cut() {
    let cut = |names: [&str; 2]| bare(&names.map(String::from));
    assert_eq!(cut(["y_pred_sea", "y_pred_sun"]), ["sea", "sun"]);
    assert_eq!(cut(["P(sea)", "P(how long)"]), ["sea", "how long"]);
    assert_eq!(cut(["sea.1", "sun.1"]), ["sea", "sun"]);
    assert_eq!(cut(["how_long", "how"]), ["how_long", "how"]);
}
