//! Labels that are named in cells. All such columns draw on one list.

use std::collections::BTreeMap;

use super::label_columns::marks_of;
use super::labels::{Labels, Reading};
use super::{Question, problem_in_row};
use crate::Error;
use crate::extend::grouped;
use crate::formats::{
    Column, MAX_LABELS, Mark, Notation, Role, Tagging, Use, excerpt, folded, listed,
};

const BLANKS: (&str, [&str; 2]) = ("blank tags", ["No tags", "Not labelled yet"]);
const COMMAS: (&str, [&str; 2]) = ("commas", ["Two tags", "One tag"]);
/// It is a tag by default, since a model may have a score for it.
const NONE: (&str, [&str; 2]) = ("none", ["A tag", "No tags"]);

#[derive(Clone, PartialEq)]
enum Row {
    Blank,
    Unknown,
    /// By the order in which they were first met.
    Tags(Vec<usize>),
}

pub(super) struct Vocabulary {
    /// The number of labels before the tags.
    first_label: usize,
    /// For each folded tag, its first spelling and its number in [`Row::Tags`].
    tags: BTreeMap<String, (String, usize)>,
    rows: Vec<Row>,
    agreed_rows: u64,
    cells_of_none: u64,
    question: Option<Question>,
}

impl Vocabulary {
    pub fn read(reading: &Reading, first_label: usize) -> Result<Self, Error> {
        let rows = vec![Row::Blank; reading.sheet.row_count()];
        let mut vocabulary = Self {
            first_label,
            tags: BTreeMap::new(),
            rows,
            agreed_rows: 0,
            cells_of_none: 0,
            question: None,
        };
        let is_alone =
            reading.columns(Role::Tags).count() == 1 && reading.columns(Role::Item).count() == 0;
        reading
            .columns(Role::Tags)
            .try_for_each(|column| vocabulary.add(reading, column, is_alone))?;
        Ok(vocabulary)
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        self.tags.values().map(|(name, _)| name.clone())
    }

    fn add(&mut self, reading: &Reading, column: &Column, is_alone: bool) -> Result<(), Error> {
        let Reading { sheet, choices, uses, .. } = reading;
        let mut notation = Notation::of(column.texts(sheet.learning_rows()));
        if !is_alone {
            notation.prefer_single_tags();
        }
        if let Some((pair, is_one)) = notation.doubtful_pair() {
            let taken = choices.answer(COMMAS.0, &COMMAS.1).unwrap_or(is_one.into());
            notation.join_pairs(taken == 1);
            let text = format!(
                "The parts of “{}” never come apart. Is that one tag with a comma, or two?",
                excerpt(&pair)
            );
            self.question = Some(Question::new(COMMAS.0, text, COMMAS.1, Some(taken)));
        }
        let none_is_empty = choices.answer(NONE.0, &NONE.1) == Some(1);
        for (row, cell) in column.texts(sheet.row_count()).enumerate() {
            let (tagging, is_to_predict) = (notation.read(&cell), uses[row] == Use::Predict);
            self.agreed_rows += u64::from(matches!(tagging, Tagging::Agreed(_)));
            let mut tags = match tagging {
                Tagging::Tags(tags) | Tagging::Agreed(tags) => tags,
                Tagging::Blank => continue,
                Tagging::Unreadable if !is_to_predict => {
                    let problem = format!(
                        "no tags can be read from “{}” in {}",
                        excerpt(&cell),
                        column.mention()
                    );
                    return Err(problem_in_row(sheet, row, problem));
                }
                Tagging::Unknown | Tagging::Unreadable => {
                    self.rows[row] = Row::Unknown;
                    continue;
                }
            };
            if matches!(&tags[..], [only] if only.eq_ignore_ascii_case(NONE.0)) {
                self.cells_of_none += 1;
                tags.retain(|_| !none_is_empty);
            }
            let numbers: Vec<usize> =
                tags.into_iter().filter_map(|tag| self.number(tag, !is_to_predict)).collect();
            match &mut self.rows[row] {
                // An empty list in a file to predict is a place for the answer.
                Row::Blank if is_to_predict && numbers.is_empty() => {}
                blank @ Row::Blank => *blank = Row::Tags(numbers),
                Row::Tags(earlier) => earlier.extend(numbers),
                Row::Unknown => {}
            }
            if self.first_label + self.tags.len() > MAX_LABELS {
                let name = &column.name;
                return Err(Error::Data(format!(
                    "“{name}” holds more than 1,000 different tags, which is the limit"
                )));
            }
        }
        Ok(())
    }

    fn number(&mut self, tag: String, may_be_new: bool) -> Option<usize> {
        let (key, next) = (folded(&tag), self.tags.len());
        let found = if may_be_new {
            Some(&*self.tags.entry(key).or_insert((tag, next)))
        } else {
            self.tags.get(&key)
        };
        found.map(|&(_, number)| number)
    }

    pub fn assign(self, reading: &Reading, labels: &mut Labels) -> Result<(), Error> {
        if self.tags.is_empty() {
            return Ok(());
        }
        let Reading { sheet, choices, uses, items, .. } = reading;
        let mut label_of = vec![0; self.tags.len()];
        self.tags
            .values()
            .zip(self.first_label..)
            .for_each(|(&(_, number), label)| label_of[number] = label);
        let verdicts = reading
            .columns(Role::Applies)
            .next()
            .map(|column| marks_of(reading, column))
            .transpose()?;
        let taken = choices.answer(BLANKS.0, &BLANKS.1).unwrap_or(0);
        let mut blanks = 0;
        for part in &sheet.parts {
            let is_labelled = self.rows[part.rows.clone()].iter().any(|row| *row != Row::Blank);
            for row in part.rows.clone() {
                let numbers = match &self.rows[row] {
                    Row::Tags(numbers) => &numbers[..],
                    Row::Blank if is_labelled && uses[row] != Use::Predict => {
                        blanks += 1;
                        if taken == 1 {
                            continue;
                        }
                        &[]
                    }
                    Row::Blank | Row::Unknown => continue,
                };
                let applies = match verdicts.as_ref().map(|marks| marks[row]) {
                    None => {
                        label_of.iter().for_each(|&label| labels.set(items[row], label, false));
                        true
                    }
                    Some(Mark::Yes | Mark::Cross) => true,
                    Some(Mark::No | Mark::MinusOne) => false,
                    Some(Mark::Blank | Mark::Unknown) => continue,
                };
                numbers
                    .iter()
                    .for_each(|&number| labels.set(items[row], label_of[number], applies));
            }
        }

        labels.questions.extend(self.question);
        if blanks > 0 {
            let columns = listed(reading.columns(Role::Tags).map(Column::name));
            let kind = if reading.columns(Role::Tags).count() > 1 { "row" } else { "cell" };
            let (subject, meaning) =
                (if blanks == 1 { "" } else { "s" }, BLANKS.1[taken].to_lowercase());
            let verb = if blanks == 1 { "is" } else { "are" };
            let text = format!(
                "{} blank {kind}{subject} in {columns} {verb} taken as “{meaning}”.",
                grouped(blanks)
            );
            labels.questions.push(Question::new(BLANKS.0, text, BLANKS.1, Some(taken)));
        }
        if self.cells_of_none > 0 {
            let taken = choices.answer(NONE.0, &NONE.1).unwrap_or(0);
            let text = format!(
                "Cells that say only “none”: {}. That is taken as {}.",
                grouped(self.cells_of_none),
                NONE.1[taken].to_lowercase()
            );
            labels.questions.push(Question::new(NONE.0, text, NONE.1, Some(taken)));
        }
        if self.agreed_rows > 0 {
            labels.notices.push(format!(
                "Rows with answers from several people: {}. Each has the tags that at least half of them gave.",
                grouped(self.agreed_rows)
            ));
        }
        Ok(())
    }
}
