//! Which score is of which label: by name, or else by position.

use std::collections::HashMap;

use super::fit::Fit;
use super::label_names::{Columns, bare, leave_out_unscored, numbers_in};
use super::row_pairing;
use super::truth::Truth;
use super::{position_pairing, stop_at};
use crate::cells::values::gist;
use crate::limits::MAX_LABELS;
use crate::remarks::{
    Answer, Doubt, Question, Refusal, Remarks, ScoreProblem, in_file, listed, quoted,
};
use crate::score_files::Numbers;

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
        let (own, theirs) = (listed(&scored), listed(&truth.names));
        let problem = ScoreProblem::NoSharedLabel { own, truth: truth.file.clone(), theirs };
        if scored == ["score"] {
            return Err(in_file(&numbers.file, ScoreProblem::OnlyTopScore).into());
        } else if scored.len() != truth.names.len() {
            return Err(in_file(&numbers.file, problem).into());
        }
        stop_at(&numbers.file, problem, Answer::PairLabelsByPosition, remarks)?;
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
        if let Some([_, again]) = row_pairing::first_repeat(names) {
            return Err(in_file(file, ScoreProblem::RepeatedLabel(quoted(&names[again]))).into());
        }
    }
    Ok(())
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
        let doubt = Doubt::UnseenLabels {
            scores: numbers.file.clone(),
            labels: unknown,
            truth: truth.file.clone(),
        };
        let question = Question::new(doubt, [Answer::UnseenLabels, Answer::NotLabels]);
        if remarks.settle(question.evidently(are_labels.then_some(0)))? == 0 {
            return Ok((names, columns));
        }
    } else {
        let problem = ScoreProblem::UnknownLabels { labels: unknown, truth: truth.file.clone() };
        stop_at(&numbers.file, problem, Answer::LeaveScoresOut, remarks)?;
    }
    numbers.keep_columns(&are_known);
    for column in columns.iter_mut().flatten() {
        *column = are_known[..*column].iter().filter(|&&is_known| is_known).count();
    }
    let mut are_known = are_known.into_iter();
    names.retain(|_| are_known.next() == Some(true));
    Ok((names, columns))
}
