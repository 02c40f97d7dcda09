//! Labels that have a column each.

use super::labels::{Labels, Reading};
use super::{Question, problem_in_row};
use crate::Error;
use crate::extend::grouped;
use crate::formats::{Column, Mark, Role, Use, excerpt, listed};

const MINUS_ONE: (&str, [&str; 3]) = ("minus one", ["No", "Yes", "Unknown"]);
const BLANKS: (&str, [&str; 2]) = ("blank labels", ["Unknown", "No"]);

/// They are the first of `labels`.
pub(super) fn read(reading: &Reading, labels: &mut Labels) -> Result<(), Error> {
    let Reading { choices, uses, items, .. } = reading;
    let columns: Vec<&Column> = reading.columns(Role::Label).collect();
    let marks: Vec<Vec<Mark>> =
        columns.iter().map(|column| marks_of(reading, column)).collect::<Result<_, _>>()?;
    let count = |label: usize, wanted: Mark| {
        marks[label]
            .iter()
            .zip(uses)
            .filter(|&(&mark, &used_for)| mark == wanted && used_for != Use::Predict)
            .count()
    };
    let having = |mark: Mark| (0..columns.len()).filter(move |&label| count(label, mark) > 0);

    let cross = !having(Mark::Cross).any(|label| count(label, Mark::Yes) > 0);
    let mut minus_one = Some(false);
    if having(Mark::MinusOne).next().is_some() && having(Mark::No).next().is_some() {
        let taken = choices.answer(MINUS_ONE.0, &MINUS_ONE.1);
        minus_one = taken.and_then(|answer| [Some(false), Some(true), None][answer]);
        let names = listed(having(Mark::MinusOne).map(|label| columns[label].name()));
        let text = format!(
            "The labels have −1 as well as 0, in {names}. Does −1 mean no, yes or unknown?"
        );
        labels.questions.push(Question::new(MINUS_ONE.0, text, MINUS_ONE.1, taken));
    }
    let taken = choices.answer(BLANKS.0, &BLANKS.1).unwrap_or(0);
    let mut blanks = 0;
    for (label, column) in columns.iter().enumerate() {
        for (row, mark) in marks[label].iter().enumerate() {
            let truth = match mark {
                Mark::Yes => Some(true),
                Mark::No => Some(false),
                Mark::Cross => Some(cross),
                Mark::MinusOne => minus_one,
                Mark::Unknown => None,
                Mark::Blank if uses[row] == Use::Predict => None,
                Mark::Blank if column.is_ticked => Some(false),
                Mark::Blank => {
                    blanks += 1;
                    (taken == 1).then_some(false)
                }
            };
            truth.into_iter().for_each(|truth| labels.set(items[row], label, truth));
        }
    }
    if blanks > 0 {
        let (cells, meaning) =
            (if blanks == 1 { "cell is" } else { "cells are" }, BLANKS.1[taken].to_lowercase());
        let text = format!("{} blank label {cells} taken as “{meaning}”.", grouped(blanks));
        labels.questions.push(Question::new(BLANKS.0, text, BLANKS.1, Some(taken)));
    }
    Ok(())
}

/// A file that lacks the column leaves it unknown, and a file to predict may fill it with anything.
pub(super) fn marks_of(
    &Reading { sheet, .. }: &Reading,
    column: &Column,
) -> Result<Vec<Mark>, Error> {
    let (name, levels) = (&column.name, column.levels.as_deref().unwrap_or_default());
    if column.is_nominal && levels.len() > 2 && levels.iter().any(|level| Mark::of(level).is_none())
    {
        return Err(Error::Data(format!(
            "the target “{name}” has {} values ({}), so the data are multi-target; a label may have only two, such as 0 and 1",
            levels.len(),
            excerpt(&levels.join(", "))
        )));
    }
    let mut marks = column.marks(sheet.row_count());
    for part in &sheet.parts {
        let marks = &mut marks[part.rows.clone()];
        let is_absent =
            part.absent.iter().any(|&absent| std::ptr::eq(&sheet.columns[absent], column));
        if is_absent || part.used_for == Use::Predict && marks.contains(&None) {
            marks.fill(Some(Mark::Unknown));
        }
    }
    let checked = |(row, mark): (usize, Option<Mark>)| {
        mark.ok_or_else(|| {
            let cell = excerpt(&column.text_of(column.get(row)));
            let problem = format!(
                "the label “{name}” is “{cell}”, but must be 0 or 1, yes or no, or true or false"
            );
            problem_in_row(sheet, row, problem)
        })
    };
    marks.into_iter().enumerate().map(checked).collect()
}
