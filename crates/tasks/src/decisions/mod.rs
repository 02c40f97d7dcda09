//! What the Decisions page asks about a model's scores.

mod cache;
mod recording;
#[cfg(test)]
mod tests;

use multilabel::votes::{Vote, VoteReport};
use std::rc::Rc;

use multilabel::corpus::Refusal;
use multilabel::decision::{Objective, Strategy};
use multilabel::formats::{Reading, ScorePreview};
use multilabel::rules::{
    Curves, Decided, Description, Fitting, Judged, Ranking, Recipe, Reliability, ScoredRow,
};
use multilabel::{Estimate, Ridge};
use serde::{Deserialize, Serialize};

pub use cache::ScoreCache;
pub use recording::{Branch, RECORDED_MESSAGES, TagTree};

use crate::{Kind, MessageSet, Work};

/// A file that the worker can fetch by its number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileTicket {
    pub number: u32,
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ScoreFiles {
    pub truths: Vec<FileTicket>,
    pub scores: Option<FileTicket>,
    /// Whether `scores` is what the Data page has sent, and holds the true labels too.
    pub is_packed: bool,
    pub reading: Reading,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ScoreSource {
    /// Binary relevance on the test messages.
    Example(MessageSet, Ridge),
    /// A language model's answers for the banking test messages. With any other set it has no true labels.
    Recording(MessageSet),
    /// With the saved rule that is open, which says what kind of scores to expect.
    Files(Box<ScoreFiles>, Option<FileTicket>),
}

/// A rule of ours, or one from a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Policy {
    Fitted(Strategy, Fitting),
    Saved(FileTicket),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ScoreQuestion {
    Describe,
    /// The start of each file, even if they cannot be used.
    Preview,
    Judge(Policy),
    /// What the first gains over the second, under each of [`Objective::all`].
    Gains(Policy, Policy),
    Curves(Objective, Fitting),
    /// A few rows, on one page of many.
    Rows(multilabel::rules::RowOrder, usize, Fitting),
    Ranking(usize, Fitting),
    Reliability(u64),
    /// The rule to use on new rows.
    Recipe(Policy),
    /// Its sets for all rows.
    Decide(Policy),
    /// For many answers in place of scores.
    Votes,
    DecideByVote(Vote),
    /// The recorded tree of a message, and whether its tags are written in reverse.
    Tree(usize, bool),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DecisionTask(pub ScoreSource, pub ScoreQuestion);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DecisionAnswer {
    Described(Result<Rc<Description>, Refusal>),
    Preview(Rc<ScorePreview>),
    Judged(Rc<Judged>),
    Gains(Rc<Vec<Estimate>>),
    Curves(Rc<Curves>),
    Rows(Rc<Vec<ScoredRow>>),
    Ranking(Rc<Ranking>),
    Reliability(Rc<Reliability>),
    Recipe(Rc<Recipe>),
    Decided(Rc<Decided>),
    Votes(Rc<VoteReport>),
    Tree(Rc<TagTree>),
}

impl ScoreQuestion {
    fn saved_rule(&self) -> Option<&FileTicket> {
        let (Self::Judge(policy)
        | Self::Gains(_, policy)
        | Self::Recipe(policy)
        | Self::Decide(policy)) = self
        else {
            return None;
        };
        if let Policy::Saved(file) = policy { Some(file) } else { None }
    }
}

impl Work for DecisionTask {
    type Answer = DecisionAnswer;
    type Failure = crate::Failure;

    fn kind(&self) -> Kind {
        if matches!(self.0, ScoreSource::Files(..)) { Kind::OwnScores } else { Kind::ExampleScores }
    }

    fn part(&self) -> Option<&'static str> {
        Some(if matches!(self.0, ScoreSource::Files(..)) {
            "run_own_scores"
        } else {
            "run_example_scores"
        })
    }

    /// A drag must not cost the scores.
    fn is_worth_interrupting(&self) -> bool {
        self.1 == ScoreQuestion::Describe
    }
}
