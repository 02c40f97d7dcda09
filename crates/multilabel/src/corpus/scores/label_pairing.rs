//! Which score is of which label: by name, or else by position.

use std::collections::HashMap;

use super::fit::Fit;
use super::truth::Truth;
use super::{position_pairing, way_past};
use crate::formats::scores::Numbers;
use crate::formats::{MAX_LABELS, Question, Refusal, Remarks, excerpt, gist, in_file, listed};

/// For each true label, its column among the scores.
pub(super) type Columns = Vec<Option<usize>>;

/// Without the words that all of them start or end with, as in `p_sea` and `p_sun`.
fn bare(names: &[String]) -> Vec<String> {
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

/// Case, and the signs between words, make no difference.
fn key(name: &str) -> String {
    gist(&name.replace('.', " "))
}

/// The labels' names, and their columns by the spelling that pairs the most.
fn by_name(scored: &[String], labels: &[String]) -> (Vec<String>, Columns) {
    let mut best = (scored.to_vec(), vec![None; labels.len()], 0);
    for read in [|name: &str| name.into(), key] as [fn(&str) -> String; 2] {
        for own in [scored.to_vec(), bare(scored)] {
            let places: HashMap<String, usize> =
                own.iter().map(|name| read(name)).zip(0..own.len()).collect();
            for theirs in [labels.to_vec(), bare(labels)] {
                let columns: Columns =
                    theirs.iter().map(|name| places.get(&read(name)).copied()).collect();
                let count = columns.iter().flatten().count();
                if count > best.2 {
                    best = (own.clone(), columns, count);
                }
            }
        }
    }
    (best.0, best.1)
}

pub(super) fn share_a_name(numbers: &Numbers, truth: &Truth) -> bool {
    numbers
        .names
        .as_ref()
        .is_some_and(|names| by_name(names, &truth.names).1.iter().any(Option::is_some))
}

/// Whether the scores clearly go with these true labels, when they are paired by name or else by position.
pub(super) fn go_together(numbers: &Numbers, truth: &Truth, partners: &[Option<usize>]) -> bool {
    let by_position = || (truth.names.len() == numbers.width).then(|| (0..numbers.width).collect());
    let by_names = |names: &Vec<String>| by_name(names, &truth.names).1.into_iter().collect();
    let columns: Option<Vec<usize>> =
        numbers.names.as_ref().and_then(by_names).or_else(by_position);
    numbers.width <= MAX_LABELS
        && columns.is_some_and(|columns| Fit::new(numbers, truth, partners).is_clear(&columns))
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

/// The names of the scores that stay, and each true label's place among them.
pub(super) fn pair(
    numbers: &mut Numbers,
    truth: &Truth,
    partners: &[Option<usize>],
    remarks: &mut Remarks,
) -> Result<(Vec<String>, Columns), Refusal> {
    let Some(scored) = numbers.names.clone().filter(|_| !truth.is_nameless) else {
        return position_pairing::pair(numbers, truth, partners, remarks);
    };
    let (names, columns) = by_name(&scored, &truth.names);
    let paired = columns.iter().flatten().count();
    let is_complete = paired == columns.len() && (truth.are_tags || paired == names.len());
    let are_numbered = [&scored, &truth.names].map(|names| numbers_in(names).is_some());
    // One side may count from 0 and the other from 1.
    if !is_complete && (are_numbered == [true; 2] || paired == 0 && are_numbered.contains(&true)) {
        return position_pairing::pair(numbers, truth, partners, remarks);
    }
    if paired == 0 {
        let problem = format!(
            "none of its labels ({}) is in {} ({})",
            listed(&scored),
            truth.file,
            listed(&truth.names)
        );
        if scored == ["score"] {
            return Err(in_file(&numbers.file, "it has one score for each row; save that of every label, as a pipeline does with top_k=None").into());
        } else if scored.len() != truth.names.len() {
            return Err(in_file(&numbers.file, problem).into());
        }
        remarks.settle(way_past(
            "names",
            in_file(&numbers.file, problem),
            "Pair them by position",
        ))?;
        return position_pairing::pair(numbers, truth, partners, remarks);
    }
    check_distinct(&numbers.file, &names, &columns, truth)?;
    leave_out_unscored(numbers, truth, &columns, remarks)?;
    leave_out_unknown(numbers, truth, names, columns, remarks)
}

fn check_distinct(
    file: &str,
    names: &[String],
    columns: &Columns,
    truth: &Truth,
) -> Result<(), Refusal> {
    let taken: Vec<String> =
        columns.iter().flatten().map(|&column| names[column].clone()).collect();
    for (file, names) in [(file, names), (&truth.file, &taken)] {
        if let Some([_, again]) = super::row_pairing::first_repeat(names) {
            return Err(in_file(
                file,
                format!("two labels are named “{}”", excerpt(&names[again])),
            )
            .into());
        }
    }
    Ok(())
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
    let place = first
        .filter(|_| truth.are_tags)
        .map(|row| format!("{}: ", truth.row_place(row)))
        .unwrap_or_default();
    let names = listed(unscored.iter().map(|&label| &truth.names[label]));
    let problem =
        in_file(&truth.file, format!("{place}{} has no scores for {names}", numbers.file));
    remarks.settle(way_past("labels without scores", problem, "Leave such labels out")).map(drop)
}

fn leave_out_unknown(
    numbers: &mut Numbers,
    truth: &Truth,
    mut names: Vec<String>,
    mut columns: Columns,
    remarks: &mut Remarks,
) -> Result<(Vec<String>, Columns), Refusal> {
    let are_known: Vec<bool> =
        (0..names.len()).map(|column| columns.contains(&Some(column))).collect();
    let unknown = listed(
        names.iter().zip(&are_known).filter(|(_, is_known)| !**is_known).map(|(name, _)| name),
    );
    if unknown.is_empty() {
        return Ok((names, columns));
    }
    if truth.are_tags {
        // A model gives a label that never occurs no higher scores than the others. A loss or a confidence is unlike that.
        let mean = |column: usize| {
            let scores = numbers
                .values
                .iter()
                .skip(column)
                .step_by(numbers.width)
                .filter(|score| score.is_finite());
            scores.sum::<f64>() / numbers.row_count() as f64
        };
        let highest = |wanted: bool| {
            (0..names.len())
                .filter(|&column| are_known[column] == wanted)
                .map(mean)
                .fold(f64::NEG_INFINITY, f64::max)
        };
        let are_labels = numbers.is_certain || numbers.is_long || highest(false) <= highest(true);
        let text = format!(
            "{} has scores for {unknown}, which no row of {} has. What are they?",
            numbers.file, truth.file
        );
        let question =
            Question::new("unseen labels", text, ["Labels that no row has", "Not labels"]);
        if remarks.settle(question.evidently(are_labels.then_some(0)))? == 0 {
            return Ok((names, columns));
        }
    } else {
        let problem = in_file(
            &numbers.file,
            format!("it has scores for {unknown}, and {} has no such label", truth.file),
        );
        remarks.settle(way_past("scores without labels", problem, "Leave such scores out"))?;
    }
    numbers.keep_columns(&are_known);
    for column in columns.iter_mut().flatten() {
        *column = are_known[..*column].iter().filter(|&&is_known| is_known).count();
    }
    let mut are_known = are_known.into_iter();
    names.retain(|_| are_known.next() == Some(true));
    Ok((names, columns))
}

#[test]
fn only_whole_words_that_all_names_share_are_cut() {
    let cut = |names: [&str; 2]| bare(&names.map(String::from));
    assert_eq!(cut(["y_pred_sea", "y_pred_sun"]), ["sea", "sun"]);
    assert_eq!(cut(["P(sea)", "P(how long)"]), ["sea", "how long"]);
    assert_eq!(cut(["sea.1", "sun.1"]), ["sea", "sun"]);
    assert_eq!(cut(["how_long", "how"]), ["how_long", "how"]);
}
