//! No figure rests on a doubt. Where the evidence leaves one reading of a file, it is taken. Where it leaves
//! several, the reader is asked, and [`Remarks::settle`] lets no code go on until they have answered.

use std::collections::BTreeMap;
use std::fmt;

use crate::Error;

/// For a [`Question`]'s topic, the answer that the reader gave.
pub type Answers = BTreeMap<String, String>;

/// Readings of a file that give different figures.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Question {
    /// Its name in [`Answers`].
    pub topic: String,
    /// In sentences.
    pub text: String,
    /// A few words each.
    pub answers: Vec<String>,
    /// The reader's answer, or else the one that the evidence leaves. Without either, the question is open.
    pub taken: Option<usize>,
}

impl Question {
    /// An open one.
    pub(crate) fn new(
        topic: impl Into<String>,
        text: impl Into<String>,
        answers: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        let answers = answers.into_iter().map(|answer| answer.to_string()).collect();
        Self { topic: topic.into(), text: text.into(), answers, taken: None }
    }

    /// With the answer that the evidence leaves, if it leaves just one.
    pub(crate) fn evidently(self, answer: Option<usize>) -> Self {
        Self { taken: answer, ..self }
    }

    /// The reader's answer overrules the evidence.
    pub(crate) fn answered(self, answers: &Answers) -> Self {
        let given = answers.get(&self.topic);
        let place = self.answers.iter().position(|answer| Some(answer) == given);
        Self { taken: place.or(self.taken), ..self }
    }
}

/// Why files give no figures as they are.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Refusal {
    /// A mistake that must be mended, with its place.
    Fault(String),
    /// An open question.
    Doubt(Box<Question>),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fault(reason) => f.write_str(reason),
            Self::Doubt(question) => {
                write!(f, "{} ({})", question.text, question.answers.join(" / "))
            }
        }
    }
}

impl std::error::Error for Refusal {}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Fault(error.to_string())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Data(refusal.to_string())
    }
}

/// How some files were read.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Remarks {
    answers: Answers,
    questions: Vec<Question>,
    notices: Vec<String>,
}

impl Remarks {
    pub fn new(answers: &Answers) -> Self {
        Self { answers: answers.clone(), ..Self::default() }
    }

    pub fn answers(&self) -> &Answers {
        &self.answers
    }

    /// Which answer holds. An open question is a refusal.
    pub fn settle(&mut self, question: Question) -> Result<usize, Refusal> {
        self.adopt(question.answered(&self.answers))
    }

    /// For those that were put while the files were read, and so have had their answers.
    pub fn adopt_all(&mut self, questions: &[Question]) -> Result<(), Refusal> {
        questions.iter().try_for_each(|question| self.adopt(question.clone()).map(drop))
    }

    fn adopt(&mut self, question: Question) -> Result<usize, Refusal> {
        let taken = question.taken.ok_or_else(|| Refusal::Doubt(question.clone().into()))?;
        if !self.questions.contains(&question) {
            self.questions.push(question);
        }
        Ok(taken)
    }

    /// For a reading that may be dropped.
    pub fn afresh(&self) -> Self {
        Self::new(&self.answers)
    }

    pub fn append(&mut self, mut other: Self) {
        self.questions.append(&mut other.questions);
        self.notices.append(&mut other.notices);
    }

    /// Only for what leaves the reader nothing to decide.
    pub fn tell(&mut self, notice: impl Into<String>) {
        self.notices.push(notice.into());
    }

    pub fn tell_all(&mut self, notices: impl IntoIterator<Item = String>) {
        self.notices.extend(notices);
    }

    /// None of them is open.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    pub fn notices(&self) -> &[String] {
        &self.notices
    }
}
