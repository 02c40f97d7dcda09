//! From scores and true labels to one set of rows.

use std::collections::HashMap;

use multilabel_core::Error;
use multilabel_core::decision::{Rule, Scale, Scored};

use super::label_names::names_alone;
use super::sides::Found;
use super::truth::{Known, Truth};
use super::{ScoreSet, label_pairing, row_pairing, scale};
use crate::cells::names::{is_named_for_identifiers, is_named_for_text, is_row_number};
use crate::guess::could_be_items;
use crate::limits::MAX_LABELS;
use crate::remarks::{
    Answer, Count, Doubt, FileError, Notice, Question, Refusal, Remarks, ScoreProblem, in_file,
};
use crate::score_files::{Key, Numbers};

/// Five folds need as many.
const FEWEST_ROWS: usize = 5;
/// A model that is right on so many cells with scores near ½ has not just been lucky.
const MOST_LUCKY_CELLS: usize = 10;

pub(super) fn pair(
    (mut numbers, mut truth): Found,
    expected: Option<Scale>,
    remarks: &mut Remarks,
) -> Result<ScoreSet, Refusal> {
    remarks.tell_all(numbers.notices.drain(..));
    numbers.drop_columns_of_no();
    if let Some(truth) = &mut truth {
        row_pairing::orient(&mut numbers, truth, remarks);
    }
    if numbers.width > MAX_LABELS {
        return Err(in_file(
            &numbers.file,
            Error::TooManyLabels { found: numbers.width, limit: MAX_LABELS },
        )
        .into());
    }
    let (names, truths, rows) = match &truth {
        None => (names_alone(&numbers), vec![None; numbers.row_count()], Vec::new()),
        Some(truth) => {
            let rows = row_pairing::pair(&numbers, truth, remarks)?;
            let (names, columns) = label_pairing::pair(&mut numbers, truth, &rows, remarks)?;
            let truths =
                rows.iter().map(|&row| truth.set_in(row?, &columns, names.len())).collect();
            (names, truths, rows)
        }
    };
    let are_labelled: Vec<bool> = truths.iter().map(Option::is_some).collect();
    let scale = scale::to_probabilities(&mut numbers, &are_labelled, expected, remarks)?;
    let column = |is_wanted: fn(&str) -> bool| {
        let find = |keys: &[Key]| keys.iter().position(|key| is_wanted(&key.name));
        let of_truth = || {
            let cells = &truth.as_ref()?.keys[find(&truth.as_ref()?.keys)?].cells;
            Some(
                rows.iter()
                    .map(|row| row.map(|row| cells[row].clone()).unwrap_or_default())
                    .collect(),
            )
        };
        find(&numbers.keys).map(|key| numbers.keys[key].cells.clone()).or_else(of_truth)
    };
    let identifiers =
        column(|name| is_named_for_identifiers(name) && !is_row_number(name) && name != "file")
            .or_else(|| {
                column(|name| !is_named_for_text(name) && !is_row_number(name))
                    .filter(|cells| row_pairing::first_repeat(cells).is_none())
            })
            .or_else(|| column(is_row_number));
    let (identifiers, texts) =
        (identifiers.unwrap_or_default(), column(is_named_for_text).unwrap_or_default());
    let mut set =
        ScoreSet { names, scale, are_labelled, identifiers, texts, ..ScoreSet::default() };
    set.take_rows(numbers, truths).map_err(FileError::from)?;
    if let Some(truth) = truth {
        set.check_labelled(&truth, rows.iter().flatten().count(), remarks)?;
    }
    Ok(set)
}

impl ScoreSet {
    fn take_rows(
        &mut self,
        Numbers { mut values, width, .. }: Numbers,
        truths: Vec<Option<Known>>,
    ) -> Result<(), Error> {
        let mut kept = 0;
        for (row, truth) in truths.iter().enumerate() {
            let own = row * width..(row + 1) * width;
            if truth.is_some() {
                values.copy_within(own, kept);
                kept += width;
            } else {
                self.unlabelled.push(values[own].into());
            }
        }
        values.truncate(kept);
        if kept > 0 {
            let (relevant, known) = truths.into_iter().flatten().map(Into::into).unzip();
            let scored = Scored::new(relevant, values)?.with_known(known)?;
            self.scored = Some(
                scored
                    .with_groups(&self.groups_by(&self.identifiers))?
                    .with_groups(&self.groups_by(&self.texts))?,
            );
        }
        Ok(())
    }

    /// For each labelled row, the first that has the same cell, if the cells name items.
    fn groups_by(&self, cells: &[String]) -> Vec<usize> {
        let (rows, mut firsts) =
            ((0..self.are_labelled.len()).filter(|&row| self.are_labelled[row]), HashMap::new());
        let first = |row: usize| {
            cells
                .get(row)
                .filter(|cell| !cell.is_empty())
                .map_or(row, |cell| *firsts.entry(cell).or_insert(row))
        };
        let groups: Vec<usize> = rows.clone().map(first).collect();
        if firsts.len() >= FEWEST_ROWS && could_be_items(firsts.len(), groups.len()) {
            groups
        } else {
            rows.collect()
        }
    }

    fn check_labelled(
        &self,
        truth: &Truth,
        paired: usize,
        remarks: &mut Remarks,
    ) -> Result<(), Refusal> {
        let judged = self.scored.as_ref().map_or(0, |scored| scored.truths().len());
        let Some(scored) = self.scored.as_ref().filter(|_| judged >= FEWEST_ROWS) else {
            let problem = ScoreProblem::TooFewRows { needed: FEWEST_ROWS, found: judged };
            return Err(in_file(&truth.file, problem).into());
        };
        if paired > judged {
            remarks.tell(Notice::NotJudged(Count(paired - judged)));
        }
        let unknown: usize =
            scored.known().iter().map(|known| known.label_count() - known.size()).sum();
        if unknown > 0 {
            remarks.tell(Notice::UnknownCells(Count(unknown)));
        }
        let mut rows = scored.probabilities().zip(scored.truths());
        let close_calls =
            || scored.probabilities().flatten().filter(|p| (0.4..0.6).contains(*p)).count();
        if rows.all(|(row, truth)| Rule::Half.decide(row) == *truth)
            && close_calls() > MOST_LUCKY_CELLS
        {
            let doubt = Doubt::ModelsOwnLabels { file: truth.file.clone() };
            remarks.settle(Question::new(doubt, [Answer::AreTrueLabels]))?;
        }
        Ok(())
    }
}
