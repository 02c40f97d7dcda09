//! A form's export is read in a worker, as all files are.

use std::rc::Rc;

use multilabel::corpus::{Choices, Poll, Refusal};
use serde::{Deserialize, Serialize};

use crate::{Kind, Outcome, Work};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PollTask {
    pub name: String,
    pub bytes: Rc<[u8]>,
    pub choices: Choices,
}

impl Work for PollTask {
    type Answer = Result<Poll, Refusal>;
    type Failure = multilabel::Error;

    fn kind(&self) -> Kind {
        Kind::Poll
    }

    fn part(&self) -> Option<&'static str> {
        Some("read_poll")
    }
}

impl PollTask {
    /// A class's export is a few kilobytes, and this one travels inside the task.
    pub const MOST_BYTES: usize = 5_000_000;

    pub fn run(&self) -> Outcome<Self> {
        Ok(Poll::read((&self.name, &|| self.bytes.to_vec()), &self.choices))
    }
}
