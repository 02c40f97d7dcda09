//! Which score is of which label: by name, or else by position.

use std::collections::HashMap;

use tiny_sort::stable::sort_by_key;

use super::truth::Truth;
use super::{Dialogue, Refusal};
use crate::formats::scores::Numbers;
use crate::formats::{excerpt, folded, in_file, listed};

/// For each true label, its column among the scores.
type Columns = Vec<Option<usize>>;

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
fn numbers_in(names: &[String]) -> Option<Vec<usize>> {
    let stem = |name: &str| name.trim_end_matches(|sign: char| sign.is_ascii_digit()).len();
    let start = &names[0][..stem(&names[0])];
    names.iter().map(|name| name.strip_prefix(start)?.parse().ok()).collect()
}

/// Case, and the signs between words, make no difference.
fn key(name: &str) -> String {
    folded(name.trim()).replace(['_', '-', '.'], " ")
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
    dialogue: &mut Dialogue,
) -> Result<(Vec<String>, Columns), Refusal> {
    let Some(scored) = numbers.names.clone().filter(|_| !truth.is_nameless) else {
        return by_position(numbers, truth, dialogue);
    };
    let (names, columns) = by_name(&scored, &truth.names);
    let paired = columns.iter().flatten().count();
    let is_complete = paired == columns.len() && (truth.are_tags || paired == names.len());
    let are_numbered = [&scored, &truth.names].map(|names| numbers_in(names).is_some());
    // One side may count from 0 and the other from 1.
    if !is_complete && (are_numbered == [true; 2] || paired == 0 && are_numbered.contains(&true)) {
        return by_position(numbers, truth, dialogue);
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
        dialogue.insist(
            "names",
            in_file(&numbers.file, problem),
            "Pair them by position",
            "The labels' names differ.".into(),
        )?;
        return by_position(numbers, truth, dialogue);
    }
    check_distinct(&numbers.file, &names, &columns, truth)?;
    leave_out_unscored(numbers, truth, &columns, dialogue)?;
    leave_out_unknown(numbers, truth, names, columns, dialogue)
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

fn leave_out_unscored(
    numbers: &Numbers,
    truth: &Truth,
    columns: &Columns,
    dialogue: &mut Dialogue,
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
    dialogue.insist(
        "labels without scores",
        problem,
        "Leave such labels out",
        format!("Left out, for lack of scores: {names}."),
    )
}

fn leave_out_unknown(
    numbers: &mut Numbers,
    truth: &Truth,
    mut names: Vec<String>,
    mut columns: Columns,
    dialogue: &mut Dialogue,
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
        let text =
            format!("No row of {} has {unknown}. Are those labels all the same?", truth.file);
        if dialogue.ask("unseen labels", text, &["Labels that no row has", "Not labels"]) == 0 {
            return Ok((names, columns));
        }
    } else {
        let problem = in_file(
            &numbers.file,
            format!("it has scores for {unknown}, and {} has no such label", truth.file),
        );
        dialogue.insist(
            "scores without labels",
            problem,
            "Leave such scores out",
            format!("Left out, for lack of true labels: {unknown}."),
        )?;
    }
    numbers.keep_columns(&are_known);
    for column in columns.iter_mut().flatten() {
        *column = are_known[..*column].iter().filter(|&&is_known| is_known).count();
    }
    let mut are_known = are_known.into_iter();
    names.retain(|_| are_known.next() == Some(true));
    Ok((names, columns))
}

/// The scores' columns by their numbers, since `LABEL_10` may have been sorted before `LABEL_2`.
fn in_order(numbers: &Numbers) -> Vec<usize> {
    let mut columns: Vec<usize> = (0..numbers.width).collect();
    if let Some(own) = numbers.names.as_deref().and_then(numbers_in) {
        sort_by_key(&mut columns, |&column| own[column]);
    } else if let Some(names) = numbers.names.as_ref().filter(|_| numbers.is_unordered) {
        sort_by_key(&mut columns, |&column| &names[column]);
    }
    columns
}

fn by_position(
    numbers: &Numbers,
    truth: &Truth,
    dialogue: &mut Dialogue,
) -> Result<(Vec<String>, Columns), Refusal> {
    let (width, mut names) = (numbers.width, names_alone(numbers));
    let has_own_names = numbers.names.as_deref().is_some_and(|names| numbers_in(names).is_none());
    if numbers.is_unordered && has_own_names {
        let problem = format!(
            "its rows list their labels in different orders, and {} does not name its columns",
            truth.file
        );
        let notice = "The scores' labels are put in alphabetical order.".into();
        dialogue.insist(
            "order of labels",
            in_file(&numbers.file, problem),
            "Take them in alphabetical order",
            notice,
        )?;
    }
    let indices = numbers_in(&truth.names).filter(|_| truth.are_tags);
    // As many numbers as there are columns, but larger, are codes.
    let are_places = |indices: &&Vec<usize>| {
        indices.len() != width || indices.iter().all(|&index| index <= width)
    };
    if let Some(indices) = indices.as_ref().filter(are_places) {
        return Ok((names, by_index(numbers, truth, indices, dialogue)?));
    }
    if truth.names.len() != width {
        let (rows, count) = (numbers.row_count(), truth.names.len());
        let advice = if truth.are_tags { "; give the scores their labels' names" } else { "" };
        let problem = format!(
            "it has {rows} rows of {width} scores, and {} has {count} labels{advice}",
            truth.file
        );
        return Err(in_file(&numbers.file, problem).into());
    }
    let mut order: Vec<usize> = (0..width).collect();
    if truth.are_tags {
        sort_by_key(&mut order, |&label| {
            (indices.as_ref().map(|indices| indices[label]), &truth.names[label])
        });
    }
    let mut columns = vec![None; width];
    for (&label, column) in order.iter().zip(in_order(numbers)) {
        columns[label] = Some(column);
        if !has_own_names && !truth.is_nameless {
            names[column].clone_from(&truth.names[label]);
        }
    }
    let how = match truth.are_tags {
        true => "with the tags sorted, as scikit-learn's MultiLabelBinarizer has them",
        false => "so they must be in the same order",
    };
    if !(truth.is_beside_scores && truth.is_nameless) {
        let order = listed(in_order(numbers).into_iter().map(|column| &names[column]));
        dialogue.notices.push(format!("Scores and true labels share no names. Their columns are paired by position, {how}: {order}."));
    }
    Ok((names, columns))
}

/// Tags that are the numbers of columns.
fn by_index(
    numbers: &Numbers,
    truth: &Truth,
    indices: &[usize],
    dialogue: &mut Dialogue,
) -> Result<Columns, Refusal> {
    let width = numbers.width;
    let first = match (indices.contains(&0), indices.contains(&width)) {
        (false, false) => dialogue.ask(
            "first column",
            "The tags are numbers of columns. Which has the first column?".into(),
            &["0", "1"],
        ),
        (has_zero, _) => {
            dialogue.notices.push(format!(
                "The tags are taken for numbers of columns, counted from {}.",
                usize::from(!has_zero)
            ));
            usize::from(!has_zero)
        }
    };
    let places = in_order(numbers);
    let columns = indices.iter().map(|index| places.get(index - first).copied()).collect();
    leave_out_unscored(numbers, truth, &columns, dialogue).map(|()| columns)
}

#[test]
fn only_whole_words_that_all_names_share_are_cut() {
    let cut = |names: [&str; 2]| bare(&names.map(String::from));
    assert_eq!(cut(["y_pred_sea", "y_pred_sun"]), ["sea", "sun"]);
    assert_eq!(cut(["P(sea)", "P(how long)"]), ["sea", "how long"]);
    assert_eq!(cut(["sea.1", "sun.1"]), ["sea", "sun"]);
    assert_eq!(cut(["how_long", "how"]), ["how_long", "how"]);
}
