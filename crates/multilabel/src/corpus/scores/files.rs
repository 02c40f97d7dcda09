//! Which file has the scores, and which the true labels.

use super::super::Question;
use super::pairing::pair;
use super::truth::Truth;
use super::{Dialogue, Given, Refusal, ScoreSet, label_pairing};
use crate::formats::scores::{Contents, Numbers, Rest, Wanted};
use crate::formats::{File, in_file};
use crate::{Error, LabelSet};

const OWN: [&str; 2] = ["Those of the other file", "Its own true labels"];

fn contents_of(
    files: &[Given],
    wanted: Wanted,
    dialogue: &mut Dialogue,
) -> Result<Contents, Error> {
    if let [(name, fetch)] = files {
        let what = if wanted == Wanted::Any { "scores" } else { "true labels" };
        let topic = format!("sheet of {what}");
        let contents =
            Contents::read(name, fetch(), wanted, dialogue.choices.answers.get(&topic).cloned())?;
        if let Some((sheets, taken)) = &contents.worksheets {
            dialogue.questions.push(Question::new(
                &topic,
                format!("Which sheet of {name} has the {what}?"),
                sheets,
                Some(*taken),
            ));
        }
        return Ok(contents);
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
    let truth = truth
        .filter(|truth| !numbers.is_long || truth.has_verdicts)
        .map(|truth| Truth { is_beside_scores: true, ..truth });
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

/// A workbook may have its scores on one sheet, and its true labels on another.
fn of_two_sheets(file: Given, dialogue: &mut Dialogue) -> Option<ScoreSet> {
    let mut own = dialogue.afresh();
    of_two_files(&[file], file, &mut own).ok().inspect(|_| *dialogue = own)
}

pub(super) fn of_scores_file(file: Given, dialogue: &mut Dialogue) -> Result<ScoreSet, Refusal> {
    let Contents { scores, rest, worksheets } = contents_of(&[file], Wanted::Any, dialogue)?;
    let Some(mut numbers) = scores else {
        return pair(rest.into_array().ok_or(no_scores(file.0))?, None, dialogue);
    };
    let truth = truth_beside(&mut numbers, rest, dialogue)?;
    let of_sheets =
        worksheets.filter(|_| truth.is_none()).and_then(|_| of_two_sheets(file, dialogue));
    of_sheets.map_or_else(|| pair(numbers, truth, dialogue), Ok)
}

/// Its fractions may well be features, so they count only if they fit the labels.
pub(super) fn of_truth_file(
    files: &[Given],
    dialogue: &mut Dialogue,
) -> Result<Option<ScoreSet>, Refusal> {
    let Contents { scores, rest, worksheets } = contents_of(files, Wanted::Likely, dialogue)?;
    let Some(mut numbers) = scores else {
        Truth::read(rest.into_marks(None)?, None, dialogue)?.ok_or(no_labels(files[0].0, None))?;
        return Ok(worksheets.and_then(|_| of_two_sheets(files[0], dialogue)));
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
    let Contents { scores, rest, .. } = contents_of(&[file], Wanted::Any, dialogue)?;
    let mut numbers = match scores {
        Some(numbers) if numbers.first_fraction().is_some() => numbers,
        bits => return of_doubtful_scores(truths, (file.0, bits, rest), dialogue),
    };
    let mut beside = dialogue.afresh();
    let own =
        numbers.is_certain.then(|| truth_beside(&mut numbers, rest, &mut beside).ok()?).flatten();
    // Files of predictions often have the labels above ½ beside the scores.
    let own = own.filter(|own| {
        !own.relevant
            .iter()
            .flat_map(LabelSet::iter)
            .eq(numbers.values.iter().map(|&score| score > 0.5))
    });
    let text = format!(
        "{} seems to have true labels of its own, beside those of {}. Which are meant?",
        file.0, truths[0].0
    );
    let question = |taken| Question::new("true labels", text.clone(), OWN, taken);
    if own.is_some() && dialogue.choices.answer("true labels", &OWN) == Some(1) {
        dialogue.notices.append(&mut beside.notices);
        dialogue.questions.extend(beside.questions.into_iter().chain([question(Some(1))]));
        return pair(numbers, own, dialogue);
    }

    let other = contents_of(truths, Wanted::Likely, dialogue)?;
    let truth = Truth::read(
        other.rest.into_marks(Some(numbers.row_count()))?,
        numbers.names.as_deref(),
        dialogue,
    )?;
    let truth = truth.ok_or(no_labels(truths[0].0, other.scores.as_ref()))?;
    drop(other.scores);
    if own.is_none_or(|own| own.relevant == truth.relevant) {
        return pair(numbers, Some(truth), dialogue);
    }
    dialogue.questions.push(question(Some(0)));
    pair(numbers, Some(truth), dialogue).map_err(|refusal| {
        let way = Question::new("true labels", text.clone(), [OWN[1]], None);
        let reason = format!(
            "{}. But {} seems to have true labels of its own. Use those?",
            refusal.reason, file.0
        );
        Refusal { reason, question: Some(way.into()) }
    })
}

/// What was given for scores has only 0 and 1, or no numbers. The files may have been swapped.
fn of_doubtful_scores(
    truths: &[Given],
    (file, bits, rest): (&str, Option<Numbers>, Rest),
    dialogue: &mut Dialogue,
) -> Result<ScoreSet, Refusal> {
    let (name, other) = (truths[0].0, contents_of(truths, Wanted::Likely, dialogue)?);
    let marks = other.rest.into_marks(bits.as_ref().map(Numbers::row_count))?;
    match (
        Truth::read(marks, bits.as_ref().and_then(|bits| bits.names.as_deref()), dialogue)?,
        other.scores,
    ) {
        (None, Some(numbers)) => {
            let truth = Truth::read(
                rest.into_marks(Some(numbers.row_count()))?,
                numbers.names.as_deref(),
                dialogue,
            )?;
            let truth = truth.ok_or(no_labels(name, Some(&numbers)))?;
            dialogue.notices.push(format!("The files are taken the other way round: {name} has the scores, and {file} the true labels."));
            pair(numbers, Some(truth), dialogue)
        }
        (None, None) => Err(no_labels(name, None).into()),
        (truth, _) => {
            pair(bits.or_else(|| rest.into_array()).ok_or(no_scores(file))?, truth, dialogue)
        }
    }
}
