//! What keeps a model's scores from being paired with their true labels.

use super::mentions::{CellPlace, Heading, Listed, Quoted, RowPlace, when};
use super::syntax::ArrayProblem;

/// What is wrong with a file of scores or of true labels.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum ScoreProblem {
    #[error("it {0}")]
    Array(#[from] ArrayProblem),
    #[error("its {0} {1}")]
    NamedArray(Quoted, ArrayProblem),
    #[error(
        "it is a PyTorch file; save it with np.save(\"scores.npy\", scores.detach().float().cpu().numpy())"
    )]
    PyTorch,
    #[error("it holds more than {0} arrays; save only the scores and the true labels")]
    TooManyArrays(usize),
    #[error("it has no array of rows by labels; one with a single dimension is not multi-label")]
    NoTable,
    #[error("any of {0} could be the {1}; save only one of them")]
    SeveralArrays(Listed, Side),
    #[error(
        "in its {array}, {place} is {value}, but a true label must be 0, 1, or NaN if it is unknown"
    )]
    NotAMark { array: Quoted, place: CellPlace, value: f64 },
    #[error("{0} is {1}, but a true label must be 0 or 1")]
    NotALabel(CellPlace, f64),
    #[error(
        "it has no scores: a column of numbers for each label, or a list or a map of them in each row"
    )]
    NoScores,
    #[error("each line has one label's score, but no column is said to name the item")]
    NoItemColumn,
    #[error("it holds many answers for each item, and not scores")]
    ManyAnswers,
    #[error(
        "it has no answers: a list of lists in each row, a column for each answer, or a line for each"
    )]
    NoAnswers,
    #[error("{0} is not a list of tags")]
    NotAnAnswer(Quoted),
    #[error("no column holds the ticks of a question with 2 to {0} choices")]
    NoPoll(usize),
    #[error("no column looks like a label (0 and 1, yes and no) or like a list of tags")]
    NoLabels,
    #[error("{0} has a score for this row already")]
    ScoredTwice(Quoted),
    #[error("{column} has {} in place of scores", cell.as_ref().map_or("nothing".into(), Quoted::to_string))]
    NotScores { column: Quoted, cell: Option<Quoted> },
    #[error("there are {found} scores, and the first row has {expected}")]
    ScoreCount { found: usize, expected: usize },
    #[error("some scores lack the names of their labels")]
    UnnamedScores,
    #[error("{0}: the score is NaN, infinite, missing or not a number")]
    NotANumber(CellPlace),
    #[error("{0}: the row has no score for this label")]
    Unlisted(CellPlace),
    #[error(
        "it has one score for each row; save that of every label, as a pipeline does with top_k=None"
    )]
    OnlyTopScore,
    #[error("none of its labels ({own}) is in {truth} ({theirs})")]
    NoSharedLabel { own: Listed, truth: String, theirs: Listed },
    #[error("two labels are named {0}")]
    RepeatedLabel(Quoted),
    #[error("{}{scores} has no scores for {labels}", first.map(|row| format!("{row}: ")).unwrap_or_default())]
    Unscored { first: Option<RowPlace>, scores: String, labels: Listed },
    #[error("it has scores for {labels}, and {truth} has no such label")]
    UnknownLabels { labels: Listed, truth: String },
    #[error(
        "its rows list their labels in different orders, and {truth} does not name its columns"
    )]
    Unordered { truth: String },
    #[error("it has {} rows of {} scores, and {truth} has {labels} labels{}", shape[0], shape[1], when(*are_tags, "; give the scores their labels' names"))]
    LabelCount { shape: [usize; 2], truth: String, labels: usize, are_tags: bool },
    #[error("it has {} rows of {} scores, {truth} has {rows} rows, and no identifier says which go together{}", shape[0], shape[1], gap.as_ref().map(may_be_empty).unwrap_or_default())]
    RowCount { shape: [usize; 2], truth: String, rows: usize, gap: Option<(String, u32)> },
    #[error("{again}: the identifier {identifier} is on {first} already")]
    RepeatedIdentifier { identifier: Quoted, first: RowPlace, again: RowPlace },
    #[error("none of its values of {column}, such as {example}, is in {truth}")]
    NoSharedIdentifier { column: Heading, example: Quoted, truth: String },
    #[error(
        "it shares no identifier with {truth}, and by position its scores fit no label better than chance; if \
         the rows are in different orders, give both files one identifier"
    )]
    NoFitByPosition { truth: String },
    #[error(
        "judging a rule takes {needed} rows with true labels and scores, and there are {found}"
    )]
    TooFewRows { needed: usize, found: usize },
}

/// Which of the two things that are paired.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Side {
    #[error("scores")]
    Scores,
    #[error("true labels")]
    Truth,
}

fn may_be_empty((file, line): &(String, u32)) -> String {
    format!("; line {line} of {file} may be empty or all NaN")
}
