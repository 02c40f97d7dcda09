//! What the Text page asks about a set of messages, and about the one that is being typed.

mod models;
mod reading;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::rc::Rc;

use multilabel::LabelSet;
use multilabel::corpus::{DependenceMatrix, FoldOutcome};
use multilabel::decision::Strategy;
use multilabel::methods::{Method, Options};
use multilabel::text::Terms;
use serde::{Deserialize, Serialize};

pub use models::TextModels;

use crate::{Kind, MessageSet, Source, Work};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextTask {
    pub source: TextSource,
    pub question: TextQuestion,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TextSource {
    Example(MessageSet),
    /// A visitor's files, and the seed that splits them.
    Own(Source, u64),
}

/// A method with all that its answers depend on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub method: Method,
    pub options: Options,
    /// Decides on its probabilities, in place of the method itself. The seed deals the test messages to the folds of a
    /// rule that learns.
    pub rule: Option<(Strategy, u64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TextQuestion {
    Describe,
    /// On the test messages.
    Test(Setup),
    /// The test messages whose likeliest set is not that of their likely intents.
    Splits(Setup),
    Marginal,
    Conditional(u64),
    /// Which words of a message count, under such terms.
    Pieces(Terms, String),
    Read(Setup, String),
    /// A file with a message on each line.
    TagList(Setup, Rc<[u8]>),
    /// The model with its words and its rule, as a file.
    Save(Setup),
    /// What each word does to one label.
    Explain(Setup, String, usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TextAnswer {
    Overview(Rc<Overview>),
    Tested(Rc<Tested>),
    Rows(Rc<Vec<usize>>),
    Matrix(Rc<DependenceMatrix>),
    Pieces(Rc<Vec<Piece>>),
    Tagged(Rc<Tagged>),
    Effects(Rc<Vec<Effect>>),
    List(Rc<Vec<(String, LabelSet)>>),
    Saved(Rc<Vec<u8>>),
}

impl Work for TextTask {
    type Answer = TextAnswer;
    type Failure = crate::Failure;

    fn kind(&self) -> Kind {
        if matches!(self.source, TextSource::Own(..)) { Kind::OwnText } else { Kind::ExampleText }
    }

    fn part(&self) -> Option<&'static str> {
        Some(if matches!(self.source, TextSource::Own(..)) {
            "run_own_text"
        } else {
            "run_example_text"
        })
    }

    /// A keystroke must not cost the models.
    fn is_worth_interrupting(&self) -> bool {
        use TextQuestion::{Explain, Pieces, Read};
        !matches!(self.question, Pieces(..) | Read(..) | Explain(..))
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub names: Vec<String>,
    pub training_count: usize,
    /// In the training messages.
    pub word_count: usize,
    pub set_count: usize,
    pub test: Vec<TestMessage>,
    /// Each baseline on the test messages.
    pub baselines: Vec<FoldOutcome>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct TestMessage {
    pub text: String,
    pub truth: LabelSet,
    /// Whether no training message has its set.
    pub is_unseen: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Tested {
    pub sets: Vec<LabelSet>,
    pub outcome: FoldOutcome,
    pub exact: bool,
}

/// A word where it stands in the message.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub span: Range<usize>,
    pub term: String,
    /// Whether a training message has it.
    pub is_known: bool,
}

/// One method on one message.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Tagged {
    pub set: LabelSet,
    /// Empty if the method gives none.
    pub probabilities: Vec<f64>,
    /// False if they come from sampling.
    pub exact: bool,
    /// Empty unless the method decides on a distribution over the sets. Its answer comes first.
    pub likeliest: Vec<(LabelSet, f64)>,
    /// The labels above ½, and the probability of just that set.
    pub by_label: Option<(LabelSet, f64)>,
}

/// How much a word adds to a label's log-odds.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub term: String,
    pub log_odds: f64,
}
