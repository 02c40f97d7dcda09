use std::fmt;
use std::rc::Rc;

use tasks::Work;
use yew::{Html, html};

use crate::jobs::{Answers, Plan, Run};

/// The results on screen, by name and type. Its settings may be older than the controls'.
#[derive(Clone)]
pub struct Frame<S: Plan>(pub Rc<Run<Answers<S>>>);

impl<S: Plan> PartialEq for Frame<S> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Why there is nothing to show. It prints as a sentence.
#[derive(Clone, Debug, PartialEq)]
pub enum Missing {
    Pending,
    Stopped,
    Refused(String),
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pending => f.write_str(say!(common::computing)),
            Self::Stopped => f.write_str(say!(common::not_computed)),
            Self::Refused(reason) => f.write_str(&say!(common::cannot_run_reason, reason)),
        }
    }
}

impl Missing {
    /// Stands in for a chart or a table.
    pub fn view(self) -> Html {
        html! { <p class="missing">{ self.to_string() }</p> }
    }
}

/// The answer to a task, as the type that this variant holds.
macro_rules! answer {
    ($frame:expr, $task:expr, $variant:path) => {
        match $frame.answer(&$task)? {
            $variant(value) => Ok(Clone::clone(value)),
            _ => unreachable!("a task has one kind of answer"),
        }
    };
}
pub(super) use answer;

impl<S: Plan> Frame<S> {
    pub fn settings(&self) -> &S {
        &self.0.request
    }

    pub fn answer(&self, task: &S::Task) -> Result<&<S::Task as Work>::Answer, Missing> {
        match self.0.job.outcome(task) {
            Some(outcome) => outcome.as_ref().map_err(|reason| Missing::Refused(reason.clone())),
            None if self.0.is_stopped => Err(Missing::Stopped),
            None => Err(Missing::Pending),
        }
    }
}
