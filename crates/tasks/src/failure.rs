//! Why a task on files has no answer.

use multilabel::Error;
use multilabel::corpus::Obstacle;
use multilabel::formats::{FileError, Refusal};
use multilabel::rules::RuleError;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Failure {
    File(FileError),
    Obstacle(Obstacle),
    /// With the name of the rule's file, if the fault is in that.
    Rule(Option<String>, RuleError),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::File(error.into())
    }
}

impl From<Obstacle> for Failure {
    fn from(obstacle: Obstacle) -> Self {
        Self::Obstacle(obstacle)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Fault(error) => Self::File(error),
            Refusal::Doubt(question) => Self::Obstacle(Obstacle::Doubt(question)),
        }
    }
}
