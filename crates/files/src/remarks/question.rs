//! A doubt with the answers that it may have, and the answers that have been given.

use std::ops::Deref;

use super::doubt::{Answer, Doubt};

/// Readings of a file that give different figures.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Question {
    /// What is asked. It prints as sentences.
    pub text: Doubt,
    pub answers: Offered,
    /// The reader's answer, or else the one that the evidence leaves. Without either, the question is open.
    pub taken: Option<usize>,
}

/// The answers that a question may have.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Offered(Vec<Answer>);

/// What the reader has answered.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Answers(Vec<(Doubt, Answer)>);

impl Question {
    /// An open one.
    pub(crate) fn new(text: Doubt, answers: impl IntoIterator<Item = Answer>) -> Self {
        Self { text, answers: Offered(answers.into_iter().collect()), taken: None }
    }

    /// One that asks for one of some files or sheets.
    pub(crate) fn among<'a>(text: Doubt, names: impl IntoIterator<Item = &'a String>) -> Self {
        Self::new(text, names.into_iter().cloned().map(Answer::Named))
    }

    /// With the answer that the evidence leaves, if it leaves just one.
    pub(crate) fn evidently(self, answer: Option<usize>) -> Self {
        Self { taken: answer, ..self }
    }

    /// The reader's answer overrules the evidence.
    pub(crate) fn answered(self, answers: &Answers) -> Self {
        let given = answers.get(&self.text);
        let place = self.answers.iter().position(|answer| Some(answer) == given);
        Self { taken: place.or(self.taken), ..self }
    }
}

impl Offered {
    /// All of them as one text.
    pub fn join(&self, separator: &str) -> String {
        self.0.iter().map(Answer::to_string).collect::<Vec<_>>().join(separator)
    }
}

impl Deref for Offered {
    type Target = [Answer];

    fn deref(&self) -> &[Answer] {
        &self.0
    }
}

impl Answers {
    /// It takes the place of an earlier answer.
    pub fn insert(&mut self, doubt: Doubt, answer: Answer) {
        self.0.retain(|(known, _)| !known.has_topic_of(&doubt));
        self.0.push((doubt, answer));
    }

    fn get(&self, doubt: &Doubt) -> Option<&Answer> {
        self.0.iter().find(|(known, _)| known.has_topic_of(doubt)).map(|(_, answer)| answer)
    }

    pub(crate) fn name_for(&self, doubt: &Doubt) -> Option<&String> {
        if let Answer::Named(name) = self.get(doubt)? { Some(name) } else { None }
    }
}
