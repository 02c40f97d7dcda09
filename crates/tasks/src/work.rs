//! What any page's tasks have in common, and how they travel.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// One page's kind of task. A task alone decides its answer.
pub trait Work: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    type Answer: Clone + PartialEq + Serialize + DeserializeOwned;
    /// Why there is no answer. The page puts it into words.
    type Failure: Serialize + DeserializeOwned;

    fn kind(&self) -> Kind;

    /// The [part](parts) of the worker that it needs, if the core will not do.
    fn part(&self) -> Option<&'static str>;

    /// Whether a worker that is slow on it may be replaced, and lose its models, once it is no longer wanted.
    fn is_worth_interrupting(&self) -> bool {
        true
    }

    /// Its kind, which tells the worker how to read the rest.
    fn to_bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(&(self.kind(), self)).expect("tasks serialise")
    }
}

/// Gives the bytes of the attached file with a number.
pub type Fetch<'a> = &'a dyn Fn(u32) -> Vec<u8>;

/// An error is a reason, fit to follow a colon on the page.
pub type Outcome<T> = Result<<T as Work>::Answer, <T as Work>::Failure>;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Kind {
    Playground,
    Losses,
    Study,
    Files,
    ExampleText,
    OwnText,
    ExampleScores,
    OwnScores,
    Lesson,
    Poll,
    Tagging,
}

impl Kind {
    /// A message's kind, and the bytes of its task.
    pub fn of(message: &[u8]) -> (Self, &[u8]) {
        postcard::take_from_bytes(message).expect("the page sends tasks")
    }
}

/// Reads a task, and writes its outcome.
pub fn reply<T: Work>(task: &[u8], run: impl FnOnce(&T) -> Outcome<T>) -> Vec<u8> {
    let outcome = run(&postcard::from_bytes(task).expect("the page sends tasks"));
    postcard::to_stdvec(&outcome).expect("outcomes serialise")
}
