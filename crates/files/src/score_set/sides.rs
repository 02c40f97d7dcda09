//! Which file has the scores, and which the true labels.

use std::collections::BTreeSet;

use multilabel_core::LabelSet;

use super::truth::Truth;
use super::{Given, label_pairing, row_pairing};
use crate::open::File;
use crate::remarks::{
    Answer, Doubt, FileError, Notice, Question, Refusal, Remarks, ScoreProblem, Side, in_file,
};
use crate::score_files::{Contents, Numbers, Rest, Wanted};

/// Scores, and their true labels if there are any.
pub(super) type Found = (Numbers, Option<Truth>);

fn contents_of(
    files: &[Given],
    wanted: Wanted,
    remarks: &mut Remarks,
) -> Result<Contents, Refusal> {
    if let [(name, fetch)] = files {
        let side = if wanted == Wanted::Any { Side::Scores } else { Side::Truth };
        let (doubt, answers) = (Doubt::SheetOf { file: name.to_string(), side }, remarks.answers());
        let contents = Contents::read(
            name,
            fetch(),
            wanted,
            answers.name_for(&doubt).cloned(),
            remarks.told(),
        )?;
        remarks.adopt_all(&contents.questions)?;
        if let Some((sheets, taken)) = &contents.worksheets {
            remarks.settle(Question::among(doubt, sheets).evidently(Some(*taken)))?;
        }
        return Ok(contents);
    }
    let bytes: Vec<Vec<u8>> = files.iter().map(|(_, fetch)| fetch()).collect();
    let files: Vec<File> =
        files.iter().zip(&bytes).map(|(&(name, _), bytes)| File { name, bytes }).collect();
    Ok(Contents::of_several(&files)?)
}

fn no_labels(name: &str, scores: Option<&Numbers>) -> FileError {
    let fraction = scores.and_then(|numbers| {
        let index = numbers.first_fraction()?;
        Some(ScoreProblem::NotALabel(numbers.place(index), numbers.values[index]))
    });
    in_file(name, fraction.unwrap_or(ScoreProblem::NoLabels))
}

/// Those of a file that holds nothing else, for so many `rows`.
pub(crate) fn true_labels(
    files: &[Given],
    rows: usize,
    remarks: &mut Remarks,
) -> Result<Truth, Refusal> {
    let Contents { scores, rest, .. } = contents_of(files, Wanted::Likely, remarks)?;
    Ok(Truth::read(rest.into_marks(Some(rows))?, None, remarks)?
        .ok_or(no_labels(files[0].0, scores.as_ref()))?)
}

/// The true labels beside the scores. Without names that say so, a column is not both.
fn truth_beside(
    numbers: &mut Numbers,
    rest: Rest,
    remarks: &mut Remarks,
) -> Result<Option<Truth>, Refusal> {
    let truth = Truth::read(rest.into_marks(None)?, Some(numbers), remarks)?;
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
fn of_two_sheets(file: Given, remarks: &mut Remarks) -> Result<Option<Found>, Refusal> {
    let mut own = remarks.afresh();
    match of_two_files(&[file], file, &mut own) {
        Ok(found) => {
            *remarks = own;
            Ok(Some(found))
        }
        Err(Refusal::Fault(_)) => Ok(None),
        Err(doubt) => Err(doubt),
    }
}

pub(super) fn of_scores_file(file: Given, remarks: &mut Remarks) -> Result<Found, Refusal> {
    let Contents { scores, rest, worksheets, .. } = contents_of(&[file], Wanted::Any, remarks)?;
    let Some(mut numbers) = scores else {
        return Ok((rest.into_array().ok_or(in_file(file.0, ScoreProblem::NoScores))?, None));
    };
    let truth = truth_beside(&mut numbers, rest, remarks)?;
    let of_sheets =
        if worksheets.is_some() && truth.is_none() { of_two_sheets(file, remarks)? } else { None };
    Ok(of_sheets.unwrap_or((numbers, truth)))
}

/// Its fractions may well be features, so they count only if they fit the labels. What is open about true labels alone
/// can wait for the scores, whose names may settle it.
pub(super) fn of_truth_file(
    files: &[Given],
    remarks: &mut Remarks,
) -> Result<Option<Found>, Refusal> {
    let Contents { scores, rest, worksheets, .. } = contents_of(files, Wanted::Likely, remarks)?;
    let Some(mut numbers) = scores else {
        match Truth::read(rest.into_marks(None)?, None, remarks) {
            Err(Refusal::Doubt(_)) => {}
            found => drop(found?.ok_or(no_labels(files[0].0, None))?),
        }
        return if worksheets.is_some() { of_two_sheets(files[0], remarks) } else { Ok(None) };
    };
    match truth_beside(&mut numbers, rest, remarks) {
        Err(Refusal::Doubt(_)) if !numbers.is_certain => Ok(None),
        found => Ok(found?
            .filter(|truth| numbers.is_certain || label_pairing::share_a_name(&numbers, truth))
            .map(|truth| (numbers, Some(truth)))),
    }
}

pub(super) fn of_two_files(
    truths: &[Given],
    file: Given,
    remarks: &mut Remarks,
) -> Result<Found, Refusal> {
    let Contents { scores, rest, .. } = contents_of(&[file], Wanted::Any, remarks)?;
    let mut numbers = match scores {
        Some(numbers) if numbers.first_fraction().is_some() => numbers,
        bits => return of_doubtful_scores(truths, (file.0, bits, rest), remarks),
    };
    let mut beside = remarks.afresh();
    let own =
        numbers.is_certain.then(|| truth_beside(&mut numbers, rest, &mut beside).ok()?).flatten();
    // Files of predictions often have the labels above ½ beside the scores.
    let own = own.filter(|own| {
        !own.relevant
            .iter()
            .flat_map(LabelSet::iter)
            .eq(numbers.values.iter().map(|&score| score > 0.5))
    });
    let other = contents_of(truths, Wanted::Likely, remarks)?;
    let truth =
        Truth::read(other.rest.into_marks(Some(numbers.row_count()))?, Some(&numbers), remarks)?;
    let truth = truth.ok_or(no_labels(truths[0].0, other.scores.as_ref()))?;
    if let Some(own) =
        own.filter(|own| own.relevant != truth.relevant && tags_by_row(own) != tags_by_row(&truth))
    {
        let doubt = Doubt::OwnLabels { scores: file.0.into(), truth: truths[0].0.into() };
        let question = Question::new(doubt, [Answer::OtherFile, Answer::OwnLabels]);
        // Beside true labels that the scores fit, its own are the model's decisions.
        let partners = row_pairing::pair(&numbers, &truth, &mut remarks.afresh());
        let fits =
            partners.is_ok_and(|partners| label_pairing::go_together(&numbers, &truth, &partners));
        if remarks.settle(question.evidently(fits.then_some(0)))? == 1 {
            remarks.append(beside);
            return Ok((numbers, Some(own)));
        }
    }
    Ok((numbers, Some(truth)))
}

/// Two files may list the same labels in different orders.
fn tags_by_row(truth: &Truth) -> Vec<BTreeSet<&String>> {
    truth
        .relevant
        .iter()
        .map(|set| set.relevant().map(|label| &truth.names[label]).collect())
        .collect()
}

/// What was given for scores has only 0 and 1, or no numbers. The files may have been swapped.
fn of_doubtful_scores(
    truths: &[Given],
    (file, bits, rest): (&str, Option<Numbers>, Rest),
    remarks: &mut Remarks,
) -> Result<Found, Refusal> {
    let (name, other) = (truths[0].0, contents_of(truths, Wanted::Likely, remarks)?);
    let marks = other.rest.into_marks(bits.as_ref().map(Numbers::row_count))?;
    match (Truth::read(marks, bits.as_ref(), remarks)?, other.scores) {
        (None, Some(numbers)) => {
            let truth =
                Truth::read(rest.into_marks(Some(numbers.row_count()))?, Some(&numbers), remarks)?;
            let truth = truth.ok_or(no_labels(name, Some(&numbers)))?;
            remarks.tell(Notice::Swapped { scores: name.into(), truth: file.into() });
            Ok((numbers, Some(truth)))
        }
        (None, None) => Err(no_labels(name, None).into()),
        (truth, _) => Ok((
            bits.or_else(|| rest.into_array()).ok_or(in_file(file, ScoreProblem::NoScores))?,
            truth,
        )),
    }
}
