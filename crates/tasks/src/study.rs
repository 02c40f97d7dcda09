//! What the Experiments page asks.

use std::rc::Rc;

use multilabel::experiments::{Picture, Trial, TrialOutcome};
use serde::{Deserialize, Serialize};

use crate::{Kind, Outcome, Work};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StudyTask {
    Trial(Trial),
    Picture(Trial),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StudyAnswer {
    Trial(TrialOutcome),
    Picture(Rc<Picture>),
}

impl Work for StudyTask {
    type Answer = StudyAnswer;
    type Failure = multilabel::Error;

    fn kind(&self) -> Kind {
        Kind::Study
    }

    fn part(&self) -> Option<&'static str> {
        Some("run_studies")
    }
}

impl StudyTask {
    pub fn run(&self) -> Outcome<Self> {
        match self {
            Self::Trial(trial) => trial.run().map(StudyAnswer::Trial),
            Self::Picture(trial) => trial.picture().map(Rc::new).map(StudyAnswer::Picture),
        }
    }
}
