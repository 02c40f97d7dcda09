//! Labels that have a column each.

use super::{LabelSource, Labels};
use crate::cells::marks::Mark;
use crate::grid::uses::Use;
use crate::remarks::{
    Answer, Count, Doubt, FileError, Problem, Question, Refusal, Remarks, excerpt, listed, quoted,
};
use crate::sheet::column::{Column, Role};

/// They are the first of `labels`.
pub(crate) fn read(
    source: &LabelSource,
    labels: &mut Labels,
    remarks: &mut Remarks,
) -> Result<(), Refusal> {
    let LabelSource { uses, unanswered, .. } = source;
    let columns: Vec<&Column> = source.columns(Role::Label).collect();
    let marks: Vec<Vec<Mark>> =
        columns.iter().map(|column| marks_of(source, column)).collect::<Result<_, _>>()?;
    let count = |label: usize, wanted: Mark| {
        let is_learnt = |row: usize| uses[row] != Use::Predict && !unanswered[row];
        (0..uses.len()).filter(|&row| marks[label][row] == wanted && is_learnt(row)).count()
    };
    let having = |mark: Mark| (0..columns.len()).filter(move |&label| count(label, mark) > 0);

    let cross = !having(Mark::Cross).any(|label| count(label, Mark::Yes) > 0);
    let mut minus_one = Some(false);
    if having(Mark::MinusOne).next().is_some() && having(Mark::No).next().is_some() {
        let names = listed(having(Mark::MinusOne).map(|label| columns[label].name()));
        let answers = [Answer::No, Answer::Yes, Answer::Unknown];
        let answer = remarks.settle(Question::new(Doubt::MinusOne(names), answers))?;
        minus_one = [Some(false), Some(true), None][answer];
    }
    // A column that writes its noes out has another reason for a blank.
    let unticked = (0..columns.len()).filter(|&label| !columns[label].is_ticked);
    let blanks: usize = unticked.map(|label| count(label, Mark::Blank)).sum();
    let mut blank = None;
    if blanks > 0 {
        let question =
            Question::new(Doubt::BlankLabels(Count(blanks)), [Answer::Unknown, Answer::No])
                .evidently(Some(0));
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
pub(crate) fn marks_of(
    &LabelSource { sheet, .. }: &LabelSource,
    column: &Column,
) -> Result<Vec<Mark>, FileError> {
    let levels = column.levels.as_deref().unwrap_or_default();
    if column.is_nominal && levels.len() > 2 && levels.iter().any(|level| Mark::of(level).is_none())
    {
        let (count, values) = (levels.len(), excerpt(&levels.join(", ")));
        return Err(Problem::MultiTarget { column: column.mention(), count, values }.into());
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
            let cell = quoted(&column.texts(row + 1).last().unwrap_or_default());
            sheet.problem_in_row(row, Problem::NotALabel { column: column.mention(), cell })
        })
    };
    marks.into_iter().enumerate().map(checked).collect()
}
