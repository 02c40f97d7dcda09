//! Labels that have a column each.

use super::{LabelSource, Labels};
use crate::cells::marks::Mark;
use crate::grid::tally;
use crate::grid::uses::Use;
use crate::layout::Meaning;
use crate::remarks::{
    Answer, Answers, Count, Doubt, FileError, Problem, Question, Refusal, Remarks, excerpt, listed,
    quoted,
};
use crate::sheet::column::{Column, Role};

/// One way in which the cells of a label's column are written.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct CellText {
    /// As the file has it.
    pub text: String,
    /// The number of cells that have it.
    pub count: usize,
    /// What it is read as, unless the reader has yet to say so.
    pub meaning: Option<Meaning>,
}

/// What the marks mean that tables use in different ways.
struct Conventions {
    cross: Meaning,
    minus_one: Result<Meaning, Refusal>,
    blank: Meaning,
}

impl Conventions {
    /// `count` gives the number of a label's cells that have a mark.
    fn of(
        columns: &[&Column],
        count: &dyn Fn(usize, Mark) -> usize,
        remarks: &mut Remarks,
    ) -> Self {
        let having = |mark: Mark| (0..columns.len()).filter(move |&label| count(label, mark) > 0);
        let has_ticks_too = having(Mark::Cross).any(|label| count(label, Mark::Yes) > 0);
        let mut minus_one = Ok(Meaning::No);
        if having(Mark::MinusOne).next().is_some() && having(Mark::No).next().is_some() {
            let names = listed(having(Mark::MinusOne).map(|label| columns[label].name()));
            let answers = [Answer::No, Answer::Yes, Answer::Unknown];
            minus_one = (remarks.settle(Question::new(Doubt::MinusOne(names), answers)))
                .map(|answer| [Meaning::No, Meaning::Yes, Meaning::Unknown][answer]);
        }
        // A column that writes its noes out has another reason for a blank.
        let unticked = (0..columns.len()).filter(|&label| !columns[label].is_ticked);
        let blanks: usize = unticked.map(|label| count(label, Mark::Blank)).sum();
        let question =
            Question::new(Doubt::BlankLabels(Count(blanks)), [Answer::Unknown, Answer::No]);
        let is_no = blanks > 0 && remarks.settle(question.evidently(Some(0))) == Ok(1);
        Self {
            cross: if has_ticks_too { Meaning::No } else { Meaning::Yes },
            minus_one,
            blank: if is_no { Meaning::No } else { Meaning::Unknown },
        }
    }

    fn meaning(&self, column: &Column, mark: Mark) -> Result<Meaning, &Refusal> {
        Ok(match mark {
            Mark::Yes => Meaning::Yes,
            Mark::No => Meaning::No,
            Mark::Cross => self.cross,
            Mark::MinusOne => *self.minus_one.as_ref()?,
            Mark::Unknown => Meaning::Unknown,
            Mark::Blank if column.is_ticked => Meaning::No,
            Mark::Blank => self.blank,
        })
    }
}

/// Each has its number of cells, and its mark if it is one.
type MarkedTexts = Vec<(String, usize, Option<Mark>)>;

/// For each of these columns of labels, how its cells in the first so many rows are written and read.
pub(crate) fn cell_texts(
    columns: &[&Column],
    rows: usize,
    answers: &Answers,
) -> Vec<Vec<CellText>> {
    let marked = |column: &&Column| -> MarkedTexts {
        let marks = column.marks(rows);
        let cells = || column.written.iter().take(rows);
        let mark_of = |text: &str| marks[cells().position(|cell| cell == text)?];
        if column.originals.texts.is_empty() {
            let texts = tally(cells()).into_iter();
            texts.map(|(text, count)| (text.into(), count, mark_of(text))).collect()
        } else {
            let texts = column.originals.texts.iter();
            texts.map(|(text, count, anew)| (text.clone(), *count, mark_of(anew))).collect()
        }
    };
    let texts: Vec<_> = columns.iter().map(marked).collect();
    let count = |label: usize, wanted: Mark| {
        texts[label].iter().filter(|text| text.2 == Some(wanted)).map(|text| text.1).sum()
    };
    let conventions = Conventions::of(columns, &count, &mut Remarks::new(answers));
    // On a scale of ratings, 1 is a step like the others, and no yes until the reader says so.
    let has = |step| texts.iter().flatten().any(|(text, ..)| text == step);
    let is_scale = ["2", "3", "4"].into_iter().all(has);
    let read = |(column, texts): (&&Column, MarkedTexts)| {
        let is_open = |text: &str| is_scale && text == "1" && column.originals.texts.is_empty();
        let text = |(text, count, mark): (String, usize, Option<Mark>)| {
            let mark = mark.filter(|_| !is_open(&text));
            let meaning = mark.and_then(|mark| conventions.meaning(column, mark).ok());
            CellText { text, count, meaning }
        };
        texts.into_iter().map(text).collect()
    };
    columns.iter().zip(texts).map(read).collect()
}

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
    let conventions = Conventions::of(&columns, &count, remarks);
    for (label, column) in columns.iter().enumerate() {
        for (row, &mark) in marks[label].iter().enumerate().filter(|&(row, _)| !unanswered[row]) {
            let is_for_the_answer = mark == Mark::Blank && uses[row] == Use::Predict;
            let meaning = conventions.meaning(column, mark).map_err(Refusal::clone)?;
            if meaning != Meaning::Unknown && !is_for_the_answer {
                labels.set(row, label, meaning == Meaning::Yes);
            }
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
