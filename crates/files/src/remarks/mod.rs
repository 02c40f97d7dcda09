//! No figure rests on a doubt. Where the evidence leaves one reading of a file, it is taken. Where it leaves
//! several, the reader is asked, and [`Remarks::settle`] lets no code go on until they have answered.

#![allow(missing_docs, reason = "each message documents its variant")]

mod doubt;
mod mentions;
mod notice;
mod problem;
mod question;
mod score_problem;
mod syntax;

use multilabel_core::Error;

use crate::{Choices, Reading};

pub use doubt::{Answer, Doubt};
pub use mentions::{CellPlace, Count, Heading, Listed, Quoted, RowPlace};
pub(crate) use mentions::{excerpt, listed, quoted};
pub use notice::{LabelPlace, Leak, LeftOut, Notice, Overlap, Reason};
pub use problem::{FileError, Problem};
pub(crate) use problem::{at_line, in_file};
pub use question::{Answers, Offered, Question};
pub use score_problem::{ScoreProblem, Side};
pub use syntax::{ArrayProblem, Limit, Syntax};

/// Why files give no figures as they are.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Refusal {
    #[error(transparent)]
    Fault(#[from] FileError),
    #[error("{} ({})", .0.text, .0.answers.join(" / "))]
    Doubt(Box<Question>),
}

impl Refusal {
    /// Whether what was given for scores is for [`AnswerSet::read`](crate::AnswerSet::read).
    pub fn is_of_many_answers(&self) -> bool {
        matches!(self, Self::Fault(FileError { problem, .. }) if **problem == ScoreProblem::ManyAnswers.into())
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
    /// What the reader has said, of which most readers need only the answers.
    told: Reading,
    questions: Vec<Question>,
    notices: Vec<Notice>,
}

impl Remarks {
    pub fn new(answers: &Answers) -> Self {
        Self::by(&Reading {
            choices: Choices { answers: answers.clone(), ..Choices::default() },
            files: Vec::new(),
        })
    }

    pub fn by(reading: &Reading) -> Self {
        Self { told: reading.clone(), ..Self::default() }
    }

    pub fn told(&self) -> &Reading {
        &self.told
    }

    pub fn answers(&self) -> &Answers {
        &self.told.choices.answers
    }

    /// Which answer holds. An open question is a refusal.
    pub fn settle(&mut self, question: Question) -> Result<usize, Refusal> {
        self.adopt(question.answered(self.answers()))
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
        Self::by(&self.told)
    }

    pub fn append(&mut self, mut other: Self) {
        self.questions.append(&mut other.questions);
        self.notices.append(&mut other.notices);
    }

    /// Only for what leaves the reader nothing to decide.
    pub fn tell(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    pub fn tell_all(&mut self, notices: impl IntoIterator<Item = Notice>) {
        self.notices.extend(notices);
    }

    /// None of them is open.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }
}
