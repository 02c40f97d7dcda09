//! Which file has the scores, and which the true labels.

use super::pairing::pair;
use super::truth::Truth;
use super::{Dialogue, Given, Refusal, ScoreSet, label_pairing};
use crate::Error;
use crate::formats::scores::{Contents, Numbers, Rest, Wanted};
use crate::formats::{File, in_file};

fn contents_of(files: &[Given], wanted: Wanted) -> Result<Contents, Error> {
    if let [(name, fetch)] = files {
        return Contents::read(name, fetch(), wanted);
    }
    let bytes: Vec<Vec<u8>> = files.iter().map(|(_, fetch)| fetch()).collect();
    Contents::of_several(
        &files
            .iter()
            .zip(&bytes)
            .map(|(&(name, _), bytes)| File { name, bytes })
            .collect::<Vec<_>>(),
    )
}

fn no_scores(name: &str) -> Error {
    in_file(
        name,
        "it has no scores: a column of numbers for each label, or a list or a map of them in each row",
    )
}

fn no_labels(name: &str, scores: Option<&Numbers>) -> Error {
    let fraction = scores.and_then(|numbers| Some((numbers, numbers.first_fraction()?)));
    match fraction {
        Some((numbers, index)) => in_file(
            name,
            format!(
                "{} is {}, but a true label must be 0 or 1",
                numbers.place(index),
                numbers.values[index]
            ),
        ),
        None => in_file(
            name,
            "no column looks like a label (0 and 1, yes and no) or like a list of tags",
        ),
    }
}

/// The true labels beside the scores. Without names that say so, a column is not both.
fn truth_beside(
    numbers: &mut Numbers,
    rest: Rest,
    dialogue: &mut Dialogue,
) -> Result<Option<Truth>, Refusal> {
    let truth = Truth::read(rest.into_marks(None)?, numbers.names.as_deref(), dialogue)?;
    let truth = truth.filter(|truth| !numbers.is_long || truth.has_verdicts);
    let (Some(labels), Some(names), false) =
        (truth.as_ref().filter(|truth| !truth.are_tags), &numbers.names, numbers.is_certain)
    else {
        return Ok(truth);
    };
    let are_scores: Vec<bool> = (0..numbers.width)
        .map(|column| !(labels.names.contains(&names[column]) && numbers.is_whole(column)))
        .collect();
    if are_scores.iter().filter(|&&is_score| is_score).count() != labels.names.len() {
        return Ok(None);
    }
    numbers.keep_columns(&are_scores);
    Ok(truth)
}

pub(super) fn of_scores_file(file: Given, dialogue: &mut Dialogue) -> Result<ScoreSet, Refusal> {
    let Contents { scores, rest } = contents_of(&[file], Wanted::Any)?;
    let Some(mut numbers) = scores else {
        return pair(rest.into_array().ok_or(no_scores(file.0))?, None, dialogue);
    };
    let truth = truth_beside(&mut numbers, rest, dialogue)?;
    pair(numbers, truth, dialogue)
}

/// Its fractions may well be features, so they count only if they fit the labels.
pub(super) fn of_truth_file(
    files: &[Given],
    dialogue: &mut Dialogue,
) -> Result<Option<ScoreSet>, Refusal> {
    let Contents { scores, rest } = contents_of(files, Wanted::Likely)?;
    let Some(mut numbers) = scores else {
        return Truth::read(rest.into_marks(None)?, None, dialogue)?
            .map(|_| None)
            .ok_or(no_labels(files[0].0, None).into());
    };
    match truth_beside(&mut numbers, rest, dialogue)? {
        Some(truth) if numbers.is_certain || label_pairing::share_a_name(&numbers, &truth) => {
            pair(numbers, Some(truth), dialogue).map(Some)
        }
        _ => Ok(None),
    }
}

pub(super) fn of_two_files(
    truths: &[Given],
    file: Given,
    dialogue: &mut Dialogue,
) -> Result<ScoreSet, Refusal> {
    let name = truths[0].0;
    let Contents { scores, rest } = contents_of(&[file], Wanted::Any)?;
    let has_fractions = |scores: &Option<Numbers>| {
        scores.as_ref().is_some_and(|numbers| numbers.first_fraction().is_some())
    };
    // Only scores that are still to be found need the rest of their file.
    let rest = (!has_fractions(&scores)).then_some(rest);
    let other = contents_of(truths, Wanted::Likely)?;
    let expected = scores.as_ref().map(Numbers::row_count);
    let names = scores.as_ref().and_then(|numbers| numbers.names.as_deref());
    let truth = Truth::read(other.rest.into_marks(expected)?, names, dialogue)?;
    match (truth, other.scores, rest) {
        (None, Some(numbers), Some(rest)) => {
            let truth = Truth::read(
                rest.into_marks(Some(numbers.row_count()))?,
                numbers.names.as_deref(),
                dialogue,
            )?;
            let truth = truth.ok_or(no_labels(name, Some(&numbers)))?;
            dialogue.notices.push(format!("The files are taken the other way round: {name} has the scores, and {} the true labels.", file.0));
            pair(numbers, Some(truth), dialogue)
        }
        (None, other, _) => Err(no_labels(name, other.as_ref()).into()),
        (truth, _, rest) => pair(
            scores.or(rest.and_then(|rest| rest.into_array())).ok_or(no_scores(file.0))?,
            truth,
            dialogue,
        ),
    }
}
