//! What the Data page asks about the files that a worker has been given.

use std::rc::Rc;
use std::sync::Arc;

use multilabel::Error;
use multilabel::corpus::{Corpus, Preview, Split, Summary, Validation};
use multilabel::formats::{File, Role, Sheet};
use multilabel::methods::{Method, Options};
use serde::{Deserialize, Serialize};

use crate::Answer;

/// Files, by the number that the page gave them, and the visitor's changes to their columns' roles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub files: u32,
    pub roles: Vec<(usize, Role)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DataTask {
    Inspect,
    UnseenShare(Validation, u64),
    Marginal,
    Conditional(Options),
    Test { method: Method, options: Options, validation: Validation, fold: usize },
    Predict(Method, Options),
}

/// The columns are shown even if their roles do not suit them, so that the roles can be mended.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Inspection {
    pub preview: Preview,
    pub summary: Result<Summary, String>,
}

/// The latest files, read once for all their tasks.
pub(crate) struct OpenFiles {
    id: u32,
    sheet: Result<Arc<Sheet>, Error>,
    corpus: Option<(Source, Rc<Corpus>)>,
    /// The latest fold, whose methods share their models.
    split: Option<((Source, Validation, u64, usize), Split)>,
}

impl OpenFiles {
    pub fn new(id: u32, files: &[File]) -> Self {
        Self { id, sheet: Sheet::read(files).map(Arc::new), corpus: None, split: None }
    }

    pub fn holds(&self, source: &Source) -> bool {
        self.id == source.files
    }

    pub fn answer(&mut self, source: &Source, task: &DataTask) -> Result<Answer, Error> {
        let sheet = self.sheet.clone()?;
        let corpus = match self.corpus.take().filter(|(known, _)| known == source) {
            Some((_, corpus)) => Ok(corpus),
            None => Corpus::new(sheet.clone(), &source.roles).map(Rc::new),
        };
        self.corpus = corpus.clone().ok().map(|corpus| (source.clone(), corpus));
        let latest_split = self.split.take().filter(|_| matches!(task, DataTask::Test { .. }));
        Ok(match task {
            DataTask::Inspect => Answer::Inspection(Rc::new(Inspection {
                preview: Preview::new(&sheet, &source.roles),
                summary: corpus.map(|corpus| corpus.summary()).map_err(|error| error.to_string()),
            })),
            DataTask::UnseenShare(validation, seed) => {
                Answer::Share(corpus?.unseen_share(*validation, *seed)?)
            }
            DataTask::Marginal => Answer::Matrix(Rc::new(corpus?.marginal_dependence())),
            DataTask::Conditional(options) => {
                Answer::Matrix(Rc::new(corpus?.conditional_dependence(options)?))
            }
            DataTask::Test { method, options, validation, fold } => {
                let wanted = (source.clone(), *validation, options.seed, *fold);
                let split = match latest_split.filter(|(known, _)| *known == wanted) {
                    Some((_, split)) => split,
                    None => corpus?.split(*validation, options.seed, *fold)?,
                };
                Answer::Fold(Rc::new(self.split.insert((wanted, split)).1.test(*method, options)?))
            }
            DataTask::Predict(method, options) => {
                Answer::Predictions(Rc::new(corpus?.predict(*method, options)?))
            }
        })
    }
}
