//! What the Data page asks about the files that a worker has been given.

use std::rc::Rc;
use std::sync::Arc;

use multilabel::Error;
use multilabel::corpus::{
    Baseline, Choices, Corpus, DependenceMatrix, FoldOutcome, ItemPreview, Messages, Notice,
    Prediction, Preview, Refusal, Split, Summary, Validation,
};
use multilabel::decision::Strategy;
use multilabel::formats::{
    Answers, File, FileError, Format, Glimpse, Handling, OpenFile, Problem, Reading, Sheet, Use,
    is_parquet,
};
use multilabel::methods::{Method, Options, Size};
use multilabel::text::Terms;
use serde::{Deserialize, Serialize};

use crate::packed::pack;
use crate::{Kind, Outcome, Work};

/// Files, by the number that the page gave them, and what the visitor has said of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub files: u32,
    pub reading: Reading,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DataTask {
    Inspect,
    UnseenShare(Validation, u64),
    /// On all folds.
    Baseline(Baseline, Validation, u64),
    Marginal,
    Conditional(Options),
    Test {
        method: Method,
        options: Options,
        validation: Validation,
        fold: usize,
    },
    /// By the method itself, or by a rule on its probabilities.
    Predict(Method, Options, Option<(Strategy, Validation)>),
    /// The same model and rule, as a file.
    Tagger(Method, Options, Option<(Strategy, Validation)>),
    /// For the Decisions page.
    HeldOut(Method, Options, Validation),
}

/// A worker's code, and what it needs besides any data.
const WORKER_BYTES: f64 = 15e6;
/// Tagged a file takes some times its size, and a worker's memory never shrinks.
const BYTES_PER_FILE_BYTE: f64 = 5.0;

impl DataTask {
    /// Roughly the most bytes that a worker takes for it.
    pub fn memory(&self, size: Size, file_bytes: f64) -> f64 {
        let like = |id: &str, options| {
            id.parse().map_or(0.0, |method: Method| method.memory(size, options))
        };
        let own = match self {
            Self::Inspect | Self::UnseenShare(..) | Self::Baseline(..) | Self::Marginal => 0.0,
            // It trains a model for each label, and then regresses.
            Self::Conditional(options) => like("br", options).max(like("plst", options)),
            Self::Test { method, options, .. }
            | Self::Predict(method, options, _)
            | Self::Tagger(method, options, _)
            | Self::HeldOut(method, options, _) => method.memory(size, options),
        };
        WORKER_BYTES + BYTES_PER_FILE_BYTE * file_bytes + own
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileTask(pub Source, pub DataTask);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DataAnswer {
    /// It fails if the files cannot be read, and no other layout could change that.
    Inspection(Result<Rc<Inspection>, FileError>),
    Share(f64),
    Matrix(Rc<DependenceMatrix>),
    Folds(Rc<Vec<FoldOutcome>>),
    Predictions(Rc<Vec<Prediction>>),
    Packed(Rc<Vec<u8>>),
}

impl Work for FileTask {
    type Answer = DataAnswer;
    type Failure = crate::Failure;

    fn kind(&self) -> Kind {
        Kind::Files
    }

    fn part(&self) -> Option<&'static str> {
        Some("run_files")
    }
}

impl FileTask {
    pub fn run(&self, files: Option<&mut OpenFiles>) -> Outcome<Self> {
        let files = files.filter(|files| files.id == self.0.files).ok_or(Error::Empty("files"));
        Ok(files?.answer(&self.0, &self.1)?)
    }
}

/// The columns are shown even if their roles do not suit them, so that the roles can be mended.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Inspection {
    pub preview: Preview,
    /// One for each file.
    pub glimpses: Vec<Glimpse>,
    pub summary: Result<Summary, Refusal>,
    pub warnings: Vec<Notice>,
    pub size: Size,
    pub unpacked_bytes: usize,
}

/// The page needs to know only roughly how many columns a file has, since the preview has them all.
const MOST_GLIMPSED: usize = 100;

/// Files that make no table, of which the one at fault may make one under another layout.
fn unread(
    error: FileError,
    names: Vec<String>,
    glimpses: Vec<Glimpse>,
    reading: &Reading,
) -> Result<Inspection, FileError> {
    let has_layout = |(name, glimpse): (&String, &Glimpse)| {
        error.file.as_ref() == Some(name)
            && (matches!(glimpse.format, Format::Lines | Format::Workbook)
                || !glimpse.row_paths.is_empty())
    };
    if matches!(*error.problem, Problem::Limit(_)) || !names.iter().zip(&glimpses).any(has_layout) {
        return Err(error);
    }
    let file = |(place, name)| OpenFile {
        name,
        used_for: reading.handling(place).used_for.unwrap_or(Use::Training),
        rows: 0,
        worksheets: None,
    };
    let preview =
        Preview { files: names.into_iter().enumerate().map(file).collect(), ..Preview::default() };
    Ok(Inspection {
        preview,
        glimpses,
        summary: Err(error.into()),
        warnings: Vec::new(),
        size: Size::default(),
        unpacked_bytes: 0,
    })
}

/// Files' names and bytes.
pub type Contents = Vec<(String, Vec<u8>)>;

/// All that a fold depends on. The numbers are the seed, and its place among the folds.
type Fold = (Source, Terms, Validation, u64, usize);
type ReadSheet = Result<Arc<Sheet>, FileError>;

/// The latest files, read once for all their tasks.
pub struct OpenFiles {
    id: u32,
    /// Their bytes are not kept, since they are needed again only if a file's use or an answer changes.
    fetch: Box<dyn Fn() -> Contents>,
    sheet: Option<((Vec<Handling>, Answers), ReadSheet)>,
    corpus: Option<(Source, Rc<Corpus>)>,
    /// The latest fold, whose methods share their models.
    split: Option<(Fold, Split)>,
}

impl OpenFiles {
    pub fn new(id: u32, files: &[File]) -> Self {
        let contents: Contents =
            files.iter().map(|file| (file.name.into(), file.bytes.into())).collect();
        Self::fetched_by(id, move || contents.clone())
    }

    pub fn fetched_by(id: u32, fetch: impl Fn() -> Contents + 'static) -> Self {
        Self { id, fetch: Box::new(fetch), sheet: None, corpus: None, split: None }
    }

    fn sheet(&mut self, Source { reading, .. }: &Source) -> ReadSheet {
        let wanted = (reading.files.clone(), reading.choices.answers.clone());
        if self.sheet.take_if(|(known, _)| *known != wanted).is_some() {
            // The old ones go first, to make room.
            (self.corpus, self.split) = (None, None);
        }
        let read = || {
            let contents = (self.fetch)();
            let files: Vec<File> =
                contents.iter().map(|(name, bytes)| File { name, bytes }).collect();
            (wanted, Sheet::read_by(&files, reading).map(Arc::new))
        };
        self.sheet.get_or_insert_with(read).1.clone()
    }

    fn corpus(&mut self, source: &Source) -> Result<Rc<Corpus>, Refusal> {
        if source.files != self.id {
            return Err(Refusal::Fault(Error::Empty("files").into()));
        }
        let sheet = self.sheet(source)?;
        let corpus = match self.corpus.take().filter(|(known, _)| known == source) {
            Some((_, corpus)) => corpus,
            None => Rc::new(Corpus::with_choices(sheet, &source.reading.choices)?),
        };
        Ok(self.corpus.insert((source.clone(), corpus)).1.clone())
    }

    pub fn messages(&mut self, source: &Source, seed: u64) -> Result<Messages, crate::Failure> {
        Ok(self.corpus(source)?.messages(seed)?)
    }

    fn inspect(&mut self, source: &Source) -> Result<Inspection, FileError> {
        let (reading, contents) = (&source.reading, (self.fetch)());
        let glimpse = |(place, (name, bytes)): (usize, &(String, Vec<u8>))| {
            // Parquet has no layout to correct, and would be read twice.
            let mut glimpse = if is_parquet(bytes) {
                Glimpse::default()
            } else {
                Glimpse::new(File { name, bytes }, &reading.handling(place))
            };
            glimpse.columns.truncate(MOST_GLIMPSED);
            glimpse
        };
        let glimpses: Vec<Glimpse> = contents.iter().enumerate().map(glimpse).collect();
        let names: Vec<String> = contents.into_iter().map(|(name, _)| name).collect();
        let sheet = match self.sheet(source) {
            Ok(sheet) => sheet,
            Err(error) => return unread(error, names, glimpses, reading),
        };
        let corpus = self.corpus(source);
        Ok(Inspection {
            preview: corpus.as_ref().map_or_else(
                |refusal| Preview {
                    items: items_in_doubt(&sheet, &reading.choices, refusal),
                    ..Preview::with_choices(&sheet, &reading.choices)
                },
                |corpus| corpus.preview(&reading.choices),
            ),
            glimpses,
            warnings: corpus.as_ref().map(|corpus| corpus.warnings()).unwrap_or_default(),
            unpacked_bytes: sheet.unpacked_bytes(),
            size: corpus.as_ref().map(|corpus| corpus.size()).unwrap_or_default(),
            summary: corpus.map(|corpus| corpus.summary()),
        })
    }

    fn answer(&mut self, source: &Source, task: &DataTask) -> Result<DataAnswer, Error> {
        if *task == DataTask::Inspect {
            self.split = None;
            return Ok(DataAnswer::Inspection(self.inspect(source).map(Rc::new)));
        }
        let corpus = self.corpus(source);
        let latest_split = self.split.take().filter(|_| matches!(task, DataTask::Test { .. }));
        Ok(match task {
            DataTask::Inspect => unreachable!("it has been answered"),
            DataTask::UnseenShare(validation, seed) => {
                DataAnswer::Share(corpus?.unseen_share(*validation, *seed)?)
            }
            DataTask::Baseline(baseline, validation, seed) => {
                let corpus = corpus?;
                let test = |fold| corpus.test_baseline(*baseline, *validation, *seed, fold);
                DataAnswer::Folds(Rc::new(
                    (0..validation.fold_count()).map(test).collect::<Result<_, _>>()?,
                ))
            }
            DataTask::Marginal => DataAnswer::Matrix(Rc::new(corpus?.marginal_dependence())),
            DataTask::Conditional(options) => {
                DataAnswer::Matrix(Rc::new(corpus?.conditional_dependence(options)?))
            }
            DataTask::Test { method, options, validation, fold } => {
                let corpus = corpus?;
                let terms = corpus.terms_for(*method, options);
                let wanted = (source.clone(), terms, *validation, options.seed, *fold);
                let split = match latest_split.filter(|(known, _)| *known == wanted) {
                    Some((_, split)) => split,
                    None => corpus.split_of(terms, *validation, options.seed, *fold)?,
                };
                DataAnswer::Folds(Rc::new(vec![
                    self.split.insert((wanted, split)).1.test(*method, options)?,
                ]))
            }
            DataTask::Predict(method, options, rule) => {
                DataAnswer::Predictions(Rc::new(match *rule {
                    None => corpus?.predict(*method, options)?,
                    Some((strategy, validation)) => {
                        corpus?.predict_by(*method, options, strategy, validation)?
                    }
                }))
            }
            DataTask::Tagger(method, options, rule) => {
                DataAnswer::Packed(Rc::new(corpus?.tagger(*method, options, *rule)?.to_bytes()?))
            }
            DataTask::HeldOut(method, options, validation) => DataAnswer::Packed(Rc::new(pack(
                corpus?.held_out(*method, options, *validation)?,
            ))),
        })
    }
}

/// Where a question only asks whether a reading is right, its first items are what the visitor needs to see.
fn items_in_doubt(sheet: &Arc<Sheet>, choices: &Choices, refusal: &Refusal) -> Vec<ItemPreview> {
    let (Refusal::Doubt(question), mut choices) = (refusal, choices.clone()) else {
        return Vec::new();
    };
    let [only] = &question.answers[..] else { return Vec::new() };
    choices.answers.insert(question.text.clone(), only.clone());
    Corpus::with_choices(sheet.clone(), &choices)
        .map(|corpus| corpus.preview(&choices).items)
        .unwrap_or_default()
}
