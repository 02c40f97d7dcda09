//! What is said of a reading that leaves nothing to decide.

use super::mentions::{Count, Heading, Listed, Quoted, RowPlace, when};
use super::score_problem::Side;
use super::syntax::ArrayProblem;

/// How the files were read.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Notice {
    #[error("The labels are {0}.")]
    Labels(LabelPlace),
    #[error("Left out: {0}.")]
    LeftOut(Listed<LeftOut>),
    #[error(
        "Read as text: {0}. Each word of the training rows is a feature, up to the 20,000 commonest."
    )]
    ReadAsText(Listed),
    #[error("{file} has no header, so its columns are numbered.")]
    NoHeader { file: String },
    #[error("{file}: from line {line} on there is only a note, which is left out.")]
    Note { file: String, line: usize },
    #[error("The first {count} rows of the table in {file} are taken for its header.")]
    HeaderRows { file: String, count: usize },
    #[error("Line {line} of {file} sums up the other rows, so it is left out.")]
    TotalRow { file: String, line: u32 },
    #[error(
        "Empty lines in {file} are not taken for rows: {count}. A row with no label and no feature needs a \
         space."
    )]
    EmptyLines { file: String, count: usize },
    #[error("In columns such as {0}, where every entry says yes, an empty cell is read as no.")]
    BlankMeansNo(Heading),
    #[error("{file}: rows whose “answer” is not “accept” count as not labelled: {count}.")]
    NotAccepted { file: String, count: usize },
    #[error(
        "{file}: each line accepts or rejects one label, so the lines of an item are taken together. A label \
         that was not asked is unknown."
    )]
    OneLabelALine { file: String },
    #[error("{file} and {labels} share no identifier, so their rows are joined by position.")]
    JoinedByPosition { file: String, labels: String },
    #[error("{file} has its labels from {labels}, joined by {column}.")]
    Joined { file: String, labels: String, column: Quoted },
    #[error("Rows that {labels} does not have: {count}.")]
    RowsWithoutLabels { labels: String, count: usize },
    #[error("Rows that only {labels} has, and that are left out: {count}.")]
    LabelsWithoutRows { labels: String, count: usize },
    #[error("Lines that are pending, skipped, drafts or discarded give no labels: {0}.")]
    Unanswered(usize),
    #[error("Items with several answers: {0}. A vote decides the tags of each.")]
    Votes(Count),
    #[error("Some answers name {0}, which the true labels never do. Those tags count as wrong.")]
    InventedTags(Listed),
    #[error("The answers are in {columns}, and each item has {}.{}", range(*counts), truth.as_ref().map(|column| format!(" The true labels are in {column}.")).unwrap_or_default())]
    Answers { columns: Listed, counts: [usize; 2], truth: Option<Quoted> },
    #[error("Values of −1 or −100 in the array are taken for unknown labels: {0}.")]
    UnknownInArray(usize),
    #[error("The array {0} is left out, since it {1}.")]
    SkippedArray(Quoted, ArrayProblem),
    #[error("These arrays are left out: {0}.")]
    UnusedArrays(Listed),
    #[error("Items without any answer are left out: {0}.")]
    NoAnswer(Count),

    #[error(
        "Rows with the same identifier, or all but the same features, always stay in one fold. Rows that repeat \
         another: {0}."
    )]
    Repeats(Count),
    #[error(transparent)]
    Leak(Leak),
    #[error(transparent)]
    Overlap(Overlap),
    #[error("The true labels are {place}, in {file}.")]
    TrueLabels { place: LabelPlace, file: String },
    #[error("Of several arrays, {0} is taken for the {1}.")]
    ChosenArray(Quoted, Side),
    #[error("In {file}, {column} is taken to name each row's scores.")]
    NamesBesideScores { file: String, column: Quoted },
    #[error(
        "The files are taken the other way round: {scores} has the scores, and {truth} the true labels."
    )]
    Swapped { scores: String, truth: String },
    #[error("An array in {file} has a row for each label, so it is transposed.")]
    Transposed { file: String },
    #[error("Rows are paired by {}.", if .0 == &Heading(String::new()) { "their numbers".into() } else { .0.to_string() })]
    RowsPairedBy(Heading),
    #[error("Scores and true labels share no identifier, so their rows are paired by position.")]
    RowsPairedByPosition,
    #[error("Only in {file}, and so not judged: {count}, from {first} on {place}.")]
    Unpaired { file: String, count: Count, first: Quoted, place: RowPlace },
    #[error("The columns of scores are paired by position with the labels {0}.")]
    ColumnsPairedByPosition(Listed),
    #[error("The tags are numbers of columns, counted from {first}.")]
    TagsAreNumbers { first: usize },
    #[error("Rows in which no label is known get a decision, but are not judged: {0}.")]
    NotJudged(Count),
    #[error("Every known label is judged. Cells whose label is unknown: {0}.")]
    UnknownCells(Count),
    #[error(
        "The scores are all 0 or 1, so they are decisions already, and no threshold changes them. Save the \
         probabilities or logits instead."
    )]
    ScoresAreDecisions,
    #[error(
        "Every row sums to 1, as after a softmax. The labels then compete, and at most one can be above ½. They \
         can rank a row's labels, but are not each label's probability: use a tuned rule or repair them, or \
         better, train with a sigmoid on each label."
    )]
    Softmax,
    #[error("Lines with nothing in {0} belong to the item above them: {1}.")]
    ContinuedItems(Heading, usize),
}

/// The columns that hold the labels.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum LabelPlace {
    #[error("{0}")]
    Columns(Listed),
    #[error("the tags in {0}")]
    Tags(Listed),
    #[error("the tags in {tags}, with a line for each {item} and tag")]
    TagALine { tags: Listed, item: Listed },
}

/// A column that nothing is learnt from.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[error("{0} ({1})")]
pub struct LeftOut(pub Heading, pub Reason);

/// Why a column is left out.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Reason {
    #[error("empty")]
    Empty,
    #[error("an identifier")]
    Identifier,
    #[error("names or short phrases")]
    FreeText,
    #[error("lists")]
    Lists,
    #[error("dates or times")]
    Dates,
    #[error("a labelling tool's own record")]
    Bookkeeping,
    #[error("not in the training file")]
    Extra,
}

/// A feature that says more of the labels than a real one would.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Leak {
    #[error("{0} is the number of each row's labels.")]
    CountsLabels(Heading),
    #[error("{column} alone gives the label {label} away.{}", when(!others.is_empty(), format!(" The same goes for {others}.")))]
    GivesAway { column: Heading, label: Quoted, others: Listed },
}

/// Test rows that are in the training files too, and where the first of them is.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[error(
    "Of the {test_rows} test rows, {seen} {} the identifier, or all but the same features, of a training \
     row, first on line {line} of {file}.",
    if seen.0 == 1 { "has" } else { "have" }
)]
pub struct Overlap {
    pub test_rows: Count,
    pub seen: Count,
    pub file: String,
    pub line: usize,
}

fn range([least, most]: [usize; 2]) -> String {
    if least == most { most.to_string() } else { format!("{least} to {most}") }
}
