//! The export of a form's “tick all that apply” question, as the number of people who gave each whole answer.

use std::collections::BTreeMap;

use indexmap::{IndexMap, IndexSet};
use multilabel_core::LabelSet;

use crate::answer_files::table_in;
use crate::cells::marks::Mark;
use crate::cells::names::has_word;
use crate::cells::values::is_missing;
use crate::choices::Choices;
use crate::formats::unpack::is_parquet;
use crate::grid::{Field, Grid};
use crate::remarks::{
    Answer, Count, Doubt, Question, Refusal, Remarks, ScoreProblem, in_file, quoted,
};
use crate::score_set::Given;

/// The Losses page takes no more.
const MOST_CHOICES: usize = 8;
/// Moodle's Questionnaire has a column for each choice, named `Q01_question->choice`.
const BEFORE_CHOICE: &str = "->";

/// It holds nothing about any one person.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Poll {
    /// The heading of its column.
    pub question: String,
    /// A choice that nobody ticked is missing, unless it has a column.
    pub choices: Vec<String>,
    /// The number of people who gave each answer.
    pub counts: Vec<(LabelSet, usize)>,

    /// Those that the evidence or the reader has answered.
    pub questions: Vec<Question>,
}

/// A question, with the pieces of each person's answer.
struct Ticks {
    question: String,
    people: Vec<Vec<String>>,
    /// Whether the pieces were split at commas, which a choice may hold too.
    is_by_commas: bool,
}

impl Ticks {
    /// Forms part the choices by semicolons, lines or commas. The right one gives the fewest different pieces.
    fn of_column(grid: &Grid, field: &Field) -> Option<Self> {
        let cells = || field.cells.filled().filter(|cell| !is_missing(cell));
        let different = |separator: &&str| {
            cells()
                .flat_map(|cell| cell.split(separator))
                .map(str::trim)
                .collect::<IndexSet<_>>()
                .len()
        };
        let occurring = ["\n", ";", ", "]
            .into_iter()
            .filter(|separator| cells().any(|cell| cell.contains(separator)));
        let ends_each = cells().all(|cell| cell.ends_with(';'));
        let separator = if ends_each { ";" } else { occurring.min_by_key(different)? };
        let pieces = |cell: &str| {
            cell.split(separator)
                .map(str::trim)
                .filter(|piece| !is_missing(piece))
                .map(Into::into)
                .collect()
        };
        let ticks = Self {
            question: field.name.clone(),
            people: grid.cells(field).map(pieces).collect(),
            is_by_commas: separator == ", ",
        };
        // Names, dates and free text hardly ever come again.
        let (all, different) = (ticks.people.iter().flatten().count(), ticks.choices().len());
        let is_a_date = |piece: &&String| {
            piece.contains(':') && piece.starts_with(|sign: char| sign.is_ascii_digit())
        };
        let has_dates = ticks.choices().iter().any(is_a_date);
        (ticks.people.iter().any(|pieces| pieces.len() > 1)
            && different < all
            && different <= 4 * MOST_CHOICES
            && !has_dates)
            .then_some(ticks)
    }

    /// Moodle's Choice has a line for each tick. Those of one person differ in nothing else.
    fn of_lines(grid: &Grid, field: &Field) -> Option<Self> {
        let others = || grid.fields.iter().filter(|other| !std::ptr::eq(*other, field));
        others().find(|other| has_word(&other.name, &["name", "surname", "email", "username"]))?;
        (field.cells.filled().collect::<IndexSet<_>>().len() <= MOST_CHOICES).then_some(())?;
        let (mut columns, mut people) = (
            others().map(|other| other.cells.iter()).collect::<Vec<_>>(),
            IndexMap::<Vec<&str>, Vec<String>>::new(),
        );
        for choice in grid.cells(field) {
            let ticks =
                people.entry(columns.iter_mut().flat_map(Iterator::next).collect()).or_default();
            ticks.iter().all(|earlier| earlier != choice).then_some(())?;
            ticks.extend((!is_missing(choice)).then(|| choice.into()));
        }
        let people: Vec<_> = people.into_values().collect();
        (people.len() < grid.row_count()).then(|| Self {
            question: field.name.clone(),
            people,
            is_by_commas: false,
        })
    }

    fn of_columns(grid: &Grid, fields: &[Field]) -> Option<Self> {
        let (question, _) =
            fields[0].name.split_once(BEFORE_CHOICE).filter(|_| fields.len() > 1)?;
        let mut people = vec![Vec::new(); grid.row_count()];
        for field in fields {
            let choice = field.name.split_once(BEFORE_CHOICE)?.1.trim();
            let ticked = grid
                .cells(field)
                .zip(&mut people)
                .filter(|(cell, _)| Mark::of(cell) == Some(Mark::Yes));
            ticked.for_each(|(_, pieces)| pieces.push(choice.to_string()));
        }
        let question = question.split_once('_').map_or(question, |(_, words)| words);
        Some(Self { question: question.into(), people, is_by_commas: false })
    }

    fn choices(&self) -> IndexSet<&String> {
        self.people.iter().flatten().collect()
    }

    /// Makes one piece of each two neighbours for which `are_one` holds.
    fn join(&mut self, are_one: impl Fn(&str, &str) -> bool) {
        for pieces in &mut self.people {
            *pieces = std::mem::take(pieces).into_iter().fold(
                Vec::new(),
                |mut joined: Vec<String>, piece| {
                    match joined.last_mut().filter(|last| are_one(last, &piece)) {
                        Some(last) => *last = format!("{last}, {piece}"),
                        None => joined.push(piece),
                    }
                    joined
                },
            );
        }
    }

    /// Two neighbours of which the second never comes without the first, and that are not in `apart`.
    fn doubtful_pair(&self, apart: &[[String; 2]]) -> Option<[String; 2]> {
        let pairs = || self.people.iter().flat_map(|pieces| pieces.windows(2));
        let count =
            |wanted: &String| self.people.iter().flatten().filter(|piece| *piece == wanted).count();
        let is_doubtful = |pair: &&[String]| {
            let together = pairs().filter(|other| other == pair).count();
            together == count(&pair[0])
                && together == count(&pair[1])
                && apart.iter().all(|known| known != *pair)
        };
        pairs().find(is_doubtful).map(|pair| [pair[0].clone(), pair[1].clone()])
    }

    /// A piece goes on from the one before if that has an open bracket, or if it alone starts in lower case.
    fn mend_commas(&mut self, remarks: &mut Remarks) -> Result<(), Refusal> {
        let is_lower = |piece: &str| piece.starts_with(char::is_lowercase);
        let have_capitals =
            !self.people.iter().filter_map(|pieces| pieces.first()).any(|first| is_lower(first));
        self.join(|last, piece| {
            last.matches('(').count() > last.matches(')').count()
                || have_capitals && is_lower(piece)
        });
        let mut apart = Vec::new();
        while let Some([first, second]) = self.doubtful_pair(&apart) {
            let question = Question::new(
                Doubt::TagWithComma(quoted(&format!("{first}, {second}"))),
                [Answer::TwoTags, Answer::OneTag],
            );
            match remarks.settle(question)? {
                0 => apart.push([first, second]),
                _ => self.join(|last, piece| last == first && piece == second),
            }
        }
        Ok(())
    }

    /// In the form's order, as far as the answers show it.
    fn ordered_choices(&self) -> Vec<String> {
        let (mut left, mut ordered) = (self.choices(), Vec::new());
        while !left.is_empty() {
            let follows_another = |choice: &String| {
                self.people
                    .iter()
                    .flat_map(|pieces| pieces.windows(2))
                    .any(|pair| pair[1] == *choice && left.contains(&pair[0]))
            };
            let next = left.iter().position(|choice| !follows_another(choice)).unwrap_or(0);
            ordered.extend(left.shift_remove_index(next).cloned());
        }
        ordered
    }
}

impl Poll {
    /// Takes what Google Forms, Microsoft Forms, and Moodle's Choice, Feedback, Questionnaire and quizzes export.
    pub fn read(file: Given, choices: &Choices) -> Result<Self, Refusal> {
        let remarks = &mut Remarks::new(&choices.answers);
        let no_poll = || in_file(file.0, ScoreProblem::NoPoll(MOST_CHOICES));
        // No form writes Parquet, and the app has its reader at hand only for data and scores.
        if is_parquet(&file.1()) {
            return Err(no_poll().into());
        }
        let grid = table_in(file, remarks)?.ok_or_else(no_poll)?;
        let stem =
            |field: &Field| field.name.split_once(BEFORE_CHOICE).map(|(stem, _)| stem.to_string());
        let of_fields = |fields: &[Field]| {
            Ticks::of_columns(&grid, fields)
                .or_else(|| Ticks::of_lines(&grid, &fields[0]))
                .or_else(|| Ticks::of_column(&grid, &fields[0]))
        };
        let mut found: Vec<Ticks> = grid
            .fields
            .chunk_by(|a, b| stem(a).is_some() && stem(a) == stem(b))
            .filter_map(of_fields)
            .collect();
        let taken = match found.len() {
            0 => return Err(no_poll().into()),
            1 => 0,
            _ => remarks.settle(Question::among(
                Doubt::PollQuestion,
                found.iter().map(|ticks| &ticks.question),
            ))?,
        };
        let mut ticks = found.swap_remove(taken);
        if ticks.is_by_commas {
            ticks.mend_commas(remarks)?;
        }
        let names = ticks.ordered_choices();
        if !(2..=MOST_CHOICES).contains(&names.len()) {
            return Err(no_poll().into());
        }

        let mut counts = BTreeMap::new();
        for pieces in &ticks.people {
            *counts
                .entry(LabelSet::from_fn(names.len(), |choice| pieces.contains(&names[choice])))
                .or_insert(0) += 1;
        }
        let nothing = LabelSet::none(names.len());
        if let Some(&count) = counts.get(&nothing) {
            let question = Question::new(
                Doubt::NothingTicked(Count(count)),
                [Answer::TickedNone, Answer::Skipped],
            );
            if remarks.settle(question.evidently(Some(0)))? == 1 {
                counts.remove(&nothing);
            }
        }
        Ok(Self {
            question: ticks.question,
            choices: names,
            counts: counts.into_iter().collect(),

            questions: remarks.questions().into(),
        })
    }
}
