//! Files that have been read, with the means to train and test on them.

use std::ops::Deref;
use std::sync::Arc;

use multilabel_core::Error;
use multilabel_core::methods::Method;
use multilabel_files::remarks::{Question, Refusal};
use multilabel_files::{Choices, LabelledRows, Role, Sheet};

/// A data set from files. It has all that its [`LabelledRows`] have, and adds the folds, the encoding of features,
/// and the results of methods.
#[derive(Clone, Debug)]
pub struct Corpus(LabelledRows);

/// Why methods cannot be trained or tested on a corpus.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Obstacle {
    #[error(transparent)]
    Library(#[from] Error),
    #[error("{}", Refusal::Doubt(.0.clone()))]
    Doubt(Box<Question>),
    #[error("every file is set to be predicted; make one the training file")]
    OnlyFilesToPredict,
    #[error(
        "every row has unknown labels, so there is nothing to learn from; open it together with a labelled \
         file to have its rows predicted"
    )]
    NoLabelledRows,
    #[error("there are no features to learn from, so only the labels can be studied")]
    NoFeatures,
    #[error("only one row has labels")]
    OneRow,
    #[error("there are fewer than five test rows")]
    FewTestRows,
    #[error("too few rows have all their labels known")]
    FewCompleteRows,
    #[error("no column is taken for text")]
    NoText,
    #[error("{} gives no probabilities for a rule to decide on", .0.about().name)]
    NoProbabilities(Method),
}

impl Corpus {
    /// `roles` take the place of the guessed ones, for the columns of these names. It fails if a column's
    /// values do not suit its role, or if the files leave a question open.
    pub fn new(sheet: Arc<Sheet>, roles: &[(&str, Role)]) -> Result<Self, Refusal> {
        Self::with_choices(sheet, &Choices::with_roles(roles))
    }

    /// The same, with all that the reader can choose and answer.
    pub fn with_choices(sheet: Arc<Sheet>, choices: &Choices) -> Result<Self, Refusal> {
        LabelledRows::read(sheet, choices).map(Self)
    }
}

impl Deref for Corpus {
    type Target = LabelledRows;

    fn deref(&self) -> &LabelledRows {
        &self.0
    }
}

impl From<Obstacle> for Error {
    fn from(obstacle: Obstacle) -> Self {
        if let Obstacle::Library(error) = obstacle {
            error
        } else {
            Self::Data(obstacle.to_string())
        }
    }
}
