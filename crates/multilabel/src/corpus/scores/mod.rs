//! Any model's scores beside their true labels, from one file or two.

mod files;
mod label_pairing;
mod pairing;
mod row_pairing;
mod scale;
mod truth;

use self::files::{of_scores_file, of_truth_file, of_two_files};
use super::{Choices, Question};
use crate::Error;
use crate::decision::{Scale, Scored};

/// A file's name, and the way to its bytes. They are fetched in turn, so that large files need not be in memory together.
pub type Given<'a> = (&'a str, &'a dyn Fn() -> Vec<u8>);

/// Why files cannot be used as they are.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Refusal {
    /// The cause and its place.
    pub reason: String,
    /// A way on, if the reader says so.
    pub question: Option<Box<Question>>,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { reason: error.to_string(), question: None }
    }
}

/// Probabilities for some rows, with the true labels of those that have them.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ScoreSet {
    /// In the order of the scores.
    pub names: Vec<String>,
    /// What the scores were in their file.
    pub scale: Scale,
    /// Whether they do not look like that, and the reader has not said that they are.
    pub is_scale_in_doubt: bool,
    /// The rows whose labels are all known, if any are.
    pub scored: Option<Scored>,
    /// The probabilities of the others.
    pub unlabelled: Vec<Vec<f64>>,
    /// For every row, in the order of the scores, whether it is among the former.
    pub are_labelled: Vec<bool>,
    /// For every row, or empty.
    pub identifiers: Vec<String>,
    /// Likewise.
    pub texts: Vec<String>,
    /// How the files were read.
    pub notices: Vec<String>,
    /// What the files leave open.
    pub questions: Vec<Question>,
}

/// What is said and asked along the way.
struct Dialogue<'a> {
    choices: &'a Choices,
    notices: Vec<String>,
    questions: Vec<Question>,
    is_scale_in_doubt: bool,
}

impl<'a> Dialogue<'a> {
    fn new(choices: &'a Choices) -> Self {
        Self { choices, notices: Vec::new(), questions: Vec::new(), is_scale_in_doubt: false }
    }

    /// For a reading that may be dropped.
    fn afresh(&self) -> Self {
        Self::new(self.choices)
    }

    /// Which answer holds. The first does until another is given.
    fn ask(&mut self, topic: &str, text: String, answers: &[&str]) -> usize {
        let taken = self.choices.answer(topic, answers).unwrap_or(0);
        self.questions.push(Question::new(topic, text, answers, Some(taken)));
        taken
    }

    /// Goes on only once the reader has chosen `way`, and then says `notice`.
    fn insist(
        &mut self,
        topic: &str,
        problem: Error,
        way: &str,
        notice: String,
    ) -> Result<(), Refusal> {
        if self.choices.answer(topic, &[way]).is_some() {
            self.notices.push(notice);
            return Ok(());
        }
        let question = Question::new(topic, problem.to_string(), [way], None);
        Err(Refusal { question: Some(question.into()), ..problem.into() })
    }
}

impl ScoreSet {
    /// `truths` is one file, or an ARFF file and its XML file. Either side may be missing, and a file that is alone may
    /// hold both. None if there are true labels, but no scores yet.
    pub fn read(
        truths: &[Given],
        scores: Option<Given>,
        choices: &Choices,
    ) -> Result<Option<Self>, Refusal> {
        let mut dialogue = Dialogue::new(choices);
        let set = match (truths, scores) {
            ([], None) => None,
            ([], Some(file)) => Some(of_scores_file(file, &mut dialogue)?),
            (_, None) => of_truth_file(truths, &mut dialogue)?,
            (_, Some(file)) => Some(of_two_files(truths, file, &mut dialogue)?),
        };
        let Dialogue { notices, questions, is_scale_in_doubt, .. } = dialogue;
        Ok(set.map(|set| Self { notices, questions, is_scale_in_doubt, ..set }))
    }

    /// Of rows that all have their labels, and neither identifiers nor texts yet.
    pub fn of_scored(names: Vec<String>, scored: Scored) -> Self {
        Self {
            names,
            are_labelled: vec![true; scored.truths().len()],
            scored: Some(scored),
            ..Self::default()
        }
    }

    /// Every row's probabilities, in the order of the scores.
    pub fn rows(&self) -> impl Iterator<Item = &[f64]> {
        let (mut labelled, mut others) =
            (self.scored.iter().flat_map(Scored::probabilities), self.unlabelled.iter());
        self.are_labelled.iter().filter_map(move |&is_labelled| {
            if is_labelled { labelled.next() } else { others.next().map(Vec::as_slice) }
        })
    }
}
