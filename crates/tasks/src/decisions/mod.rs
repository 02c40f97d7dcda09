//! What the Decisions page asks about a model's scores.

mod bench;
mod numpy;
mod packed;
mod take_home;
#[cfg(test)]
mod tests;
mod verdict;

use std::rc::Rc;

use multilabel::corpus::{Choices, Question, Refusal};
use multilabel::decision::{Bin, Decider, Objective, Scale, Strategy, Trust};
use multilabel::measures::LabelCounts;
use multilabel::{Estimate, LabelSet, Ridge};
use serde::{Deserialize, Serialize};

pub use bench::ScoreBench;
pub(crate) use packed::pack;
pub use verdict::Verdict;

use crate::{Kind, Work};

/// The thresholds of a curve are the multiples of one over this.
pub const CURVE_STEPS: usize = 100;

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
    pub choices: Choices,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ScoreSource {
    /// Binary relevance on the test messages.
    Banking(Ridge),
    /// With the saved rule that is open, which says what kind of scores to expect.
    Files(ScoreFiles, Option<FileTicket>),
}

/// Which probabilities are meant, and the seed that deals the folds.
pub type Fitting = (Trust, u64);

/// A rule of ours, or one from a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Policy {
    Fitted(Strategy, Fitting),
    Saved(FileTicket),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ScoreQuestion {
    Describe,
    Judge(Policy),
    /// What the first gains over the second, under each of [`Objective::all`].
    Gains(Policy, Policy),
    Curves(Objective, Fitting),
    /// A few rows, on one page of many.
    Rows(usize, Fitting),
    Ranking(usize, Fitting),
    Trustworthiness(u64),
    /// The rule to use on new rows.
    Recipe(Policy),
    /// Its sets for all rows.
    Decide(Policy),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DecisionTask(pub ScoreSource, pub ScoreQuestion);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DecisionAnswer {
    Described(Result<Rc<Description>, Refusal>),
    Judged(Rc<Judged>),
    Gains(Rc<Vec<Estimate>>),
    Curves(Rc<Curves>),
    Rows(Rc<Vec<ScoredRow>>),
    Ranking(Rc<Ranking>),
    Trustworthiness(Rc<Trustworthiness>),
    Recipe(Rc<Recipe>),
    Decided(Rc<Decided>),
}

impl Work for DecisionTask {
    type Answer = DecisionAnswer;

    fn kind(&self) -> Kind {
        if matches!(self.0, ScoreSource::Banking(_)) {
            Kind::BankingScores
        } else {
            Kind::OwnScores
        }
    }

    fn part(&self) -> Option<&'static str> {
        Some(if matches!(self.0, ScoreSource::Banking(_)) {
            "run_banking_scores"
        } else {
            "run_own_scores"
        })
    }

    /// A drag must not cost the scores.
    fn is_worth_interrupting(&self) -> bool {
        self.1 == ScoreQuestion::Describe
    }
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Description {
    /// Empty while there are only true labels.
    pub names: Vec<String>,
    pub rows: usize,
    /// Those that have their true labels, and those of them that have none.
    pub judged_rows: usize,
    pub empty_rows: usize,
    pub notices: Vec<String>,
    pub questions: Vec<Question>,
}

/// A rule on rows that it was not fitted to.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    /// For each of [`Objective::all`].
    pub losses: Vec<Estimate>,
    /// Likewise, over the labels whose score as given is above ½.
    pub gains: Vec<Estimate>,
    pub by_label: Vec<LabelCounts>,
    pub empty_share: f64,
    /// If it has just one, as fitted to all rows.
    pub threshold: Option<f64>,
}

/// At each threshold from 0 to 1.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Curves {
    pub losses: Vec<f64>,
    pub counts: Vec<LabelCounts>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoredRow {
    /// Its text, or else what names it.
    pub title: String,
    pub truth: LabelSet,
    pub known: LabelSet,
    pub probabilities: Vec<f64>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    pub precision_at: Vec<(usize, Option<Estimate>)>,
    pub average_precision: Option<Estimate>,
    pub coverage: Option<Estimate>,
    /// With its scatter if the scores are noise.
    pub macro_auc: Option<[f64; 2]>,
    pub brier: Option<Estimate>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Trustworthiness {
    /// As given, and repaired.
    pub bins: [Vec<Bin>; 2],
    pub brier: f64,
    /// What the repair takes off it.
    pub brier_gain: Estimate,
    /// The labels whose errors go together, the most closely first.
    pub dependent: Vec<[usize; 2]>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub json: String,
    /// Python that applies it.
    pub numpy: String,
    /// What the JSON holds.
    pub labels: Vec<String>,
    pub scale: Scale,
    pub decider: Decider,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Decided {
    pub names: Vec<String>,
    pub rows: Vec<DecidedRow>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct DecidedRow {
    pub identifier: String,
    pub labels: Vec<usize>,
}
