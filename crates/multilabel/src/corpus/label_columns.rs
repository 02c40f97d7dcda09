//! Labels that have a column each.

use super::labels::{Labels, Reading};
use super::problem_in_row;
use crate::Error;
use crate::extend::grouped;
use crate::formats::{Column, Mark, Question, Refusal, Remarks, Role, Use, excerpt, listed};

/// They are the first of `labels`.
pub(super) fn read(
    reading: &Reading,
    labels: &mut Labels,
    remarks: &mut Remarks,
) -> Result<(), Refusal> {
    let Reading { uses, unanswered, .. } = reading;
    let columns: Vec<&Column> = reading.columns(Role::Label).collect();
    let marks: Vec<Vec<Mark>> =
        columns.iter().map(|column| marks_of(reading, column)).collect::<Result<_, _>>()?;
    let count = |label: usize, wanted: Mark| {
        let is_learnt = |row: usize| uses[row] != Use::Predict && !unanswered[row];
        (0..uses.len()).filter(|&row| marks[label][row] == wanted && is_learnt(row)).count()
    };
    let having = |mark: Mark| (0..columns.len()).filter(move |&label| count(label, mark) > 0);

    let cross = !having(Mark::Cross).any(|label| count(label, Mark::Yes) > 0);
    let mut minus_one = Some(false);
    if having(Mark::MinusOne).next().is_some() && having(Mark::No).next().is_some() {
        let names = listed(having(Mark::MinusOne).map(|label| columns[label].name()));
        let text = format!(
            "The labels have −1 as well as 0, in {names}. Does −1 mean no, yes or unknown?"
        );
        let answer = remarks.settle(Question::new("minus one", text, ["No", "Yes", "Unknown"]))?;
        minus_one = [Some(false), Some(true), None][answer];
    }
    // A column that writes its noes out has another reason for a blank.
    let unticked = (0..columns.len()).filter(|&label| !columns[label].is_ticked);
    let blanks: usize = unticked.map(|label| count(label, Mark::Blank)).sum();
    let mut blank = None;
    if blanks > 0 {
        let text =
            format!("Label cells that are blank: {}. What do they mean?", grouped(blanks as u64));
        let question = Question::new("blank labels", text, ["Unknown", "No"]).evidently(Some(0));
        blank = (remarks.settle(question)? == 1).then_some(false);
    }
    for (label, column) in columns.iter().enumerate() {
        for (row, mark) in marks[label].iter().enumerate().filter(|&(row, _)| !unanswered[row]) {
            let truth = match mark {
                Mark::Yes => Some(true),
                Mark::No => Some(false),
                Mark::Cross => Some(cross),
                Mark::MinusOne => minus_one,
                Mark::Unknown => None,
                Mark::Blank if uses[row] == Use::Predict => None,
                Mark::Blank if column.is_ticked => Some(false),
                Mark::Blank => blank,
            };
            truth.into_iter().for_each(|truth| labels.set(row, label, truth));
        }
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
