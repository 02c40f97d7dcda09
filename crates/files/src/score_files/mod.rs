//! Files with a model's scores, true labels, or both. [`ScoreSet`](crate::ScoreSet) pairs them.

pub(crate) mod answer_places;
mod arrays;
mod cells;
mod columns;
mod gathering;
mod numbers;
mod ranked;
mod tidying;

use self::answer_places::AnswerPlaces;
use crate::cells::names::words;
use crate::formats::unpack::{unpack, unzipped};
use crate::grid::uses::{Handling, Use};
use crate::limits::MAX_SCORE_FILE_BYTES;
use crate::open::{File, SingleFile};
use crate::reading::Reading;
use crate::remarks::ScoreProblem;
use crate::remarks::{FileError, Limit, Problem, Question, in_file};
use crate::sheet::Sheet;

pub(crate) use columns::proposed_roles;
pub(crate) use numbers::{ABSENT, Key, Numbers};

/// Words in the names of scores. Earlier ones are preferred.
const SCORE_WORDS: [&str; 20] = [
    "p",
    "prob",
    "probs",
    "proba",
    "probas",
    "probability",
    "probabilities",
    "score",
    "scores",
    "confidence",
    "confidences",
    "conf",
    "logit",
    "logits",
    "pred",
    "preds",
    "predicted",
    "prediction",
    "predictions",
    "hat",
];

/// The places in [`SCORE_WORDS`] of a name's words.
pub(crate) fn score_words(name: &str) -> Vec<usize> {
    let own = words(name);
    (0..SCORE_WORDS.len())
        .filter(|&place| own.iter().any(|word| word == SCORE_WORDS[place]))
        .collect()
}

pub(crate) fn is_named_for_truth(name: &str) -> bool {
    words(name)
        .iter()
        .any(|word| ["true", "truth", "gold", "actual", "gt", "expected"].contains(&&**word))
}

/// So many cells show what a column is like.
const SAMPLED: usize = 100;

/// What a column holds.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Fractions,
    /// Only 0 and 1.
    Bits,
    Whole,
    /// Each cell has a row's scores.
    Lists,
    Other,
}

/// Which numbers in a table are taken for scores.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    /// Those whose names or form say so.
    Certain,
    /// Also fractions under any name, which may be features.
    Likely,
    /// Also whole numbers.
    Any,
}

/// One file, parted into its scores and the rest.
pub(crate) struct Contents {
    pub scores: Option<Numbers>,
    pub rest: Rest,
    /// If it is a workbook with several, and which of them was read.
    pub worksheets: Option<(Vec<String>, usize)>,
    pub questions: Vec<Question>,
}

/// What may hold true labels.
pub(crate) struct Rest(Option<Remains>);

enum Remains {
    Array(Numbers),
    File(SingleFile),
}

/// True labels, before they are read as such.
pub(crate) enum Marks {
    Array(Numbers),
    Sheet(Sheet),
}

impl Contents {
    /// It takes the bytes, so that they are gone before the numbers need their room.
    pub fn read(
        name: &str,
        bytes: Vec<u8>,
        wanted: Wanted,
        worksheet: Option<String>,
        told: &Reading,
    ) -> Result<Self, FileError> {
        let (answers, is_of_scores) = (&told.choices.answers, wanted == Wanted::Any);
        let problem = |problem| match problem {
            Problem::Limit(Limit::UnpackedBytes) => in_file(name, Limit::ScoreFileBytes),
            other => in_file(name, other),
        };
        let room = &mut MAX_SCORE_FILE_BYTES
            .checked_sub(bytes.len())
            .ok_or(in_file(name, Limit::ScoreFileBytes))?;
        let bytes = unzipped(bytes.into(), room).map_err(problem)?;
        if let Some(found) = arrays::read(name, &bytes, room) {
            let [scores, marks] = found.map_err(problem)?;
            return Ok(Self {
                scores,
                rest: Rest(marks.map(Remains::Array)),
                worksheets: None,
                questions: Vec::new(),
            });
        }
        // Scores, like rows to predict, are likeliest on a sheet without labels.
        let handling = Handling {
            used_for: is_of_scores.then_some(Use::Predict),
            worksheet,
            ..told.handling(is_of_scores.into())
        };
        let (mut file, about) = SingleFile::read(
            name,
            unpack(bytes, &handling, room).map_err(problem)?,
            &handling,
            answers,
        )?;
        let worksheets = about.worksheets.filter(|(names, _)| names.len() > 1);
        let mut questions = Vec::new();
        let scores = match &mut file {
            SingleFile::Table(grid) => {
                questions.append(&mut grid.questions);
                let roles = told.choices.score_roles_in(grid).filter(|_| is_of_scores);
                if is_of_scores && AnswerPlaces::told_or_proposed(grid, roles.as_deref()).is_some()
                {
                    return Err(in_file(name, ScoreProblem::ManyAnswers));
                }
                if told.handling(is_of_scores.into()).layout.has_header.is_none() && roles.is_none()
                {
                    tidying::mend_header(grid);
                }
                // Where the reader has pointed at the true labels, no number in their file is a score.
                let has_told_labels = !is_of_scores && !told.choices.roles.is_empty();
                match roles {
                    Some(roles) => columns::take_told(grid, &roles)?,
                    None => columns::take_scores(
                        grid,
                        if has_told_labels { Wanted::Certain } else { wanted },
                    )?,
                }
            }
            SingleFile::Sheet(_) => None,
        };
        Ok(Self { scores, rest: Rest(Some(Remains::File(file))), worksheets, questions })
    }

    /// An ARFF file, with the XML file that names its labels.
    pub fn of_several(files: &[File]) -> Result<Self, FileError> {
        Ok(Self {
            scores: None,
            rest: Rest(Some(Remains::File(SingleFile::Sheet(Sheet::read(files)?)))),
            worksheets: None,
            questions: Vec::new(),
        })
    }
}

impl Rest {
    /// Its array of 0 and 1, for a model that gives nothing finer.
    pub fn into_array(self) -> Option<Numbers> {
        if let Some(Remains::Array(numbers)) = self.0 { Some(numbers) } else { None }
    }

    /// With `rows` to expect, an empty line in a lone column of tags can be told from the end of the file.
    pub fn into_marks(self, rows: Option<usize>) -> Result<Option<Marks>, FileError> {
        Ok(Some(match self.0 {
            None => return Ok(None),
            Some(Remains::Array(numbers)) => Marks::Array(numbers),
            Some(Remains::File(SingleFile::Table(grid))) if grid.fields.is_empty() => {
                return Ok(None);
            }
            Some(Remains::File(SingleFile::Table(mut grid))) => {
                tidying::prepare_labels(&mut grid, rows);
                Marks::Sheet(SingleFile::Table(grid).into_sheet()?)
            }
            Some(Remains::File(file)) => Marks::Sheet(file.into_sheet()?),
        }))
    }
}
