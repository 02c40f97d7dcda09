//! Mistakes that must be mended before files can be used.

use std::fmt;

use multilabel_core::Error;

use super::mentions::{Heading, Listed, Quoted, when};
use super::score_problem::ScoreProblem;
use super::syntax::{Limit, Syntax};

/// A problem, and where it is as far as that is known.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct FileError {
    pub file: Option<String>,
    pub line: Option<usize>,
    /// Counted from 1 within the file.
    pub row: Option<usize>,
    pub problem: Box<Problem>,
}

/// Why files cannot be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Problem {
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error(transparent)]
    Syntax(#[from] Syntax),
    #[error(transparent)]
    Scores(#[from] ScoreProblem),
    #[error(transparent)]
    Library(#[from] Error),
    #[error("in its sheet {0}, {1}")]
    InWorksheet(Quoted, Box<Problem>),
    #[error("it is not a saved reading ({0})")]
    NotAReading(String),
    #[error("a later release has saved this reading")]
    LaterReading,
    #[error("it is empty")]
    Empty,
    #[error("it is not text; save it as CSV in UTF-8")]
    NotText,
    #[error("it is damaged or cut short ({0})")]
    Damaged(String),
    #[error("it is an archive; unpack it first, and open the files in it")]
    Archive,
    #[error("its pages are packed in a way that cannot be read; save it with Snappy, zstd or gzip")]
    ParquetCompression,
    #[error("there is no data file; an XML file only names the labels of an ARFF file")]
    OnlyXml,
    #[error("only one XML file can name the labels")]
    SecondXml,
    #[error("it is not in the same format as {first_file}")]
    OtherFormat { first_file: String },
    #[error("only a table can hold the labels of another file, not ARFF or LIBSVM")]
    LabelsNotInATable,
    #[error("there is no file left whose labels it could hold")]
    NoFileForLabels,
    #[error("none of its values of {column} is in {features}")]
    NoSharedIdentifier { column: Quoted, features: String },
    #[error(
        "it has {rows} rows and {features} has {expected}, and no column of identifiers is in both"
    )]
    RowCount { rows: usize, features: String, expected: usize },
    #[error("{identifier} has its labels on line {line} already")]
    LabelledTwice { identifier: Quoted, line: u32 },
    #[error("{0} is given twice")]
    GivenTwice(Heading),
    #[error("the data have no column for the label {0}")]
    NoColumnForLabel(Quoted),
    #[error("two columns are named {0}")]
    RepeatedColumn(Quoted),
    #[error("{column} is {cell}, but must be a number within ±1e100")]
    OutOfRange { column: Quoted, cell: Quoted },
    #[error(
        "{column} is {cell}, which is not a number; mend it, or take the column for a category"
    )]
    NotANumber { column: Heading, cell: Quoted },
    #[error(
        "no column looks like a label; say which columns hold the labels, or add the file that has them"
    )]
    NoLabels,
    #[error(
        "the target {column} has {count} values ({values}), so the data are multi-target; a label may have only \
         two, such as 0 and 1"
    )]
    MultiTarget { column: Heading, count: usize, values: String },
    #[error("the label {column} is {cell}, but must be 0 or 1, yes or no, or true or false")]
    NotALabel { column: Heading, cell: Quoted },
    #[error("no tags can be read from {cell} in {column}")]
    NotTags { column: Heading, cell: Quoted },
    #[error("{}", lacks(missing, extra, *is_to_predict))]
    MissingFeatures { missing: Listed, extra: Listed, is_to_predict: bool },
    #[error("the feature column {0} is blank in every row; fill it, or leave it out")]
    BlankFeature(Heading),
    #[error(
        "no value of {column} was seen in training: it has {new}, and training has {known}; spell them alike, or \
         leave the column out"
    )]
    OnlyNewValues { column: Heading, new: Listed, known: Listed },
}

fn lacks(missing: &Listed, extra: &Listed, is_to_predict: bool) -> String {
    let (plural, them) = if missing.first.len() > 1 { ("s", "them") } else { ("", "it") };
    let instead = when(!extra.is_empty(), format!(", though it has {extra}"));
    let work = if is_to_predict { "training" } else { "all files" };
    format!(
        "it lacks the feature column{plural} {missing}{instead}; add {them}, or leave {them} out of {work}"
    )
}

pub(crate) fn in_file(name: &str, problem: impl Into<FileError>) -> FileError {
    let error = problem.into();
    FileError { file: error.file.or_else(|| Some(name.into())), ..error }
}

pub(crate) fn at_line(name: &str, line: usize, problem: impl Into<Problem>) -> FileError {
    FileError { line: Some(line), ..in_file(name, problem) }
}

impl<P: Into<Problem>> From<P> for FileError {
    fn from(problem: P) -> Self {
        Self { file: None, line: None, row: None, problem: Box::new(problem.into()) }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = self.row.map(|row| format!(" (row {row})")).unwrap_or_default();
        self.file.iter().try_for_each(|file| write!(f, "{file}: "))?;
        self.line.iter().try_for_each(|line| write!(f, "line {line}{row}: "))?;
        self.problem.fmt(f)
    }
}

impl std::error::Error for FileError {}

impl From<FileError> for Error {
    fn from(error: FileError) -> Self {
        Self::Data(error.to_string())
    }
}
