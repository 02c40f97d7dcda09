//! All that the files can leave open, and all that can be answered.

use multilabel_core::Loss;
use std::mem::discriminant;

use multilabel_core::decision::Scale;

use super::mentions::{CellPlace, Count, Heading, Listed, Quoted, when};
use super::notice::{LabelPlace, Leak, Overlap};
use super::score_problem::{ScoreProblem, Side};

/// What a [`Question`](super::Question) asks.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Doubt {
    #[error(
        "Several files have labels. Which one should the methods learn from? They are tested on the rest."
    )]
    TrainingFile,
    #[error("Several sheets of {file} could hold the rows. Which one should be read?")]
    Worksheet { file: String, is_to_predict: bool },
    #[error("{file} gives some rows more weight than others, and no method here can use weights.")]
    RowWeights { file: String },
    #[error("Line {line} of {file} is called {name}. Does it sum up the other rows?")]
    TotalRow { file: String, line: u32, name: Quoted },
    #[error("Line {line} of {file} has {cell} in {column}. Does the {} set off thousands, or decimals?", if *sign == '.' { "point" } else { "comma" })]
    DecimalMark { file: String, line: u32, column: Heading, cell: Quoted, sign: char },
    #[error("More than one reading fits. Which are the labels?")]
    Shape,
    #[error("The labels have −1 as well as 0, in {0}. Does −1 mean no, yes or unknown?")]
    MinusOne(Listed),
    #[error("Label cells that are blank: {0}. What do they mean?")]
    BlankLabels(Count),
    #[error("Rows{} with nothing in {columns}: {rows}. What does that mean?", when(*are_at_the_end, " at the end of the file"))]
    BlankTags { columns: Listed, rows: Count, are_at_the_end: bool },
    #[error("{0} stands where a tag could. What does it mean?")]
    Placeholder(Quoted),
    #[error("The parts of {0} never come apart. Is that one tag with a comma, or two?")]
    TagWithComma(Quoted),
    #[error("{0} often name the same tags. Is each column one person's answers?")]
    ColumnsOfAnswers(Listed),
    #[error("Some tags were given by just half of the people who answered. Do those tags apply?")]
    TiedVotes,
    #[error("Several people answered for one item. Which vote decides its tags?")]
    Vote,
    #[error("Some cells among the answers are empty. What does an empty cell mean?")]
    BlankAnswers,
    #[error("Several columns could hold the ticks. Which question is it?")]
    PollQuestion,
    #[error("People who ticked nothing: {0}. What does that mean?")]
    NothingTicked(Count),
    #[error("No row of {file} has any label. Are its zeros only placeholders?")]
    OnlyZeros { file: String },
    #[error(
        "As the file is read, no line has more than one of the labels {0}. That is rare in multi-label data. Is this \
         reading right?"
    )]
    OneLabelARow(Listed),
    #[error(
        "As the file is read, it has only {rows} items, but {labels} labels. Its items may be its columns, or lie \
         deeper in it. Is this reading right?"
    )]
    FewItems { rows: Count, labels: Count },
    #[error(
        "Some labels differ from others only by a sign at one end: {0}. The separator may have been misread. Are \
         they different labels?"
    )]
    StraySigns(Listed),
    #[error(
        "Several labels look like two others that were joined: {0}. The tags may be parted in more than one way. \
         Should these be split?"
    )]
    JoinedLabels(Listed),
    #[error(
        "Tags end in a word for yes or no: {0}. Does that word say whether the label applies? Any other word there \
         then leaves the label unknown."
    )]
    VerdictsInTags(Listed),
    #[error("{0} has a yes or no beside each tag. Does it say whether that tag applies?")]
    ColumnOfVerdicts(Heading),
    #[error(
        "As the file is read, its labels are numbers that seldom repeat: {0}. They may be measurements, or the table \
         may start on another line. Is this reading right?"
    )]
    NumbersAsLabels(Listed),
    #[error(
        "As the file is read, each word in {0} is a tag. Its cells may be sentences, with the labels elsewhere. Is \
         this reading right?"
    )]
    WordsAsTags(Heading),
    #[error(
        "As the file is read, no row has any label. Another word may mean yes. Is this reading right?"
    )]
    NoLabelApplies,
    #[error("Two labels have one name: {0}. If one is a copy, leave it out.")]
    RepeatedLabels(Listed),
    #[error(
        "{file} never has the label {lost}, and it alone has {new}. If they are one label, spell it alike in \
         both files."
    )]
    RenamedLabel { file: String, lost: Quoted, new: Quoted },
    #[error("In {} of the {} rows of {file}, {column} has a value that was never seen in training: {new}. Training \
         has {known}. If these are other spellings, mend the file.", rows[0], rows[1])]
    NewValues { file: String, column: Heading, rows: [Count; 2], new: Listed, known: Listed },
    #[error("In {file}, the values of {column} have sizes from {} to {}, and in training from {} to {}. If the unit \
         or the thousands mark is another, mend the file.", sizes[0], sizes[1], learnt[0], learnt[1])]
    OtherUnit { file: String, column: Heading, sizes: [f64; 2], learnt: [f64; 2] },
    #[error("{column} is {value} on line {line} of {file}, and all its other values are from {} to {}. Is that a \
         real value?", others[0], others[1])]
    Outlier { file: String, line: Count, column: Heading, value: String, others: [String; 2] },
    #[error(
        "Rows with the same {0} are nearly alike, as one patient's visits are. Does that column name the items?"
    )]
    HiddenIdentifier(Heading),
    #[error("{0} Will that be known when you predict new rows?")]
    Leak(Leak),
    #[error(transparent)]
    Overlap(Overlap),
    #[error("Which sheet of {file} has the {side}?")]
    SheetOf { file: String, side: Side },
    #[error(
        "{scores} has labels of its own, which are not those of {truth}. Which are the true labels?"
    )]
    OwnLabels { scores: String, truth: String },
    #[error(
        "By its name, {column} in {file} holds predictions. If it does, give the true labels in its place."
    )]
    NamedAsPredictions { file: String, column: Heading },
    #[error(
        "The labels in {file} are exactly those whose score is above ½, even where that is a close call. They \
         look like the model's own predictions. If they are, give the true labels in their place."
    )]
    ModelsOwnLabels { file: String },
    #[error("{scores} has scores for {labels}, which no row of {truth} has. What are they?")]
    UnseenLabels { scores: String, labels: Listed, truth: String },
    #[error(
        "No names say which score is of which label. By their order the columns of {file} are {by_order}, but \
         they fit the true labels best as {by_fit}. Which is right?"
    )]
    OrderOfColumns { file: String, by_order: Listed, by_fit: Listed },
    #[error("The tags are numbers of columns. Which number has the first column?")]
    FirstColumn,
    #[error("Both files number their rows, but in different orders. How do the rows go together?")]
    OrderOfRows,
    #[error("The scores run from {low} to {high}{}. What are they? A logit of 0 is the probability ½, and \
         probabilities are cut off at 0 and 1. Any other kind must be converted first.", on_scale(first_outside, *expected))]
    Scale { low: f32, high: f32, first_outside: Option<CellPlace>, expected: Option<Scale> },
    #[error("{file}: {problem}.")]
    Mismatch { file: String, problem: ScoreProblem },
}

/// One way to settle a doubt.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Answer {
    #[error("Yes")]
    Yes,
    #[error("No")]
    No,
    #[error("Unknown")]
    Unknown,
    #[error("{0}")]
    Named(String),
    #[error(transparent)]
    Labels(LabelPlace),
    #[error("{}", name_of(*.0))]
    Scale(Scale),
    #[error("Count every row once")]
    CountRowsOnce,
    #[error("Yes, leave it out")]
    SumsUp,
    #[error("No, it is an item")]
    IsAnItem,
    #[error("Thousands")]
    Thousands,
    #[error("Decimals")]
    Decimals,
    #[error("No tags")]
    NoTags,
    #[error("No answer was given")]
    NoAnswer,
    #[error("Not labelled yet")]
    NotLabelledYet,
    #[error("Their answer is “none”")]
    TickedNone,
    #[error("They skipped the question")]
    Skipped,
    #[error("No tag")]
    NoTag,
    #[error("A tag")]
    ATag,
    #[error("One tag")]
    OneTag,
    #[error("Two tags")]
    TwoTags,
    #[error("Yes, take the majority")]
    TakeMajority,
    #[error("No, take all tags")]
    TakeAllTags,
    #[error("{}", name_of_vote(*.0))]
    Vote(Loss),
    #[error("Yes, predict its rows")]
    PredictRows,
    #[error("No, test on them")]
    TestOnRows,
    #[error("Yes, each row has one label")]
    OneLabelARow,
    #[error("Yes, it is read rightly")]
    ReadRightly,
    #[error("No, lines with the same {0} are one item")]
    LinesAreOneItem(Heading),
    #[error("Split them")]
    SplitThem,
    #[error("They are different labels")]
    DifferentLabels,
    #[error("They are new values")]
    NewValues,
    #[error("The unit is the same")]
    SameUnit,
    #[error("No, take it as missing")]
    TakeAsMissing,
    #[error("Yes, it is real")]
    IsReal,
    #[error("Yes, keep each item in one fold")]
    NamesItems,
    #[error("No, it is a feature")]
    IsAFeature,
    #[error("No, leave it out")]
    LeaveOut,
    #[error("Yes, keep it")]
    Keep,
    #[error("Leave them out of the test")]
    LeaveOutOfTest,
    #[error("They are different items")]
    DifferentItems,
    #[error("Those of the other file")]
    OtherFile,
    #[error("Its own true labels")]
    OwnLabels,
    #[error("They are the true labels")]
    AreTrueLabels,
    #[error("Labels that no row has")]
    UnseenLabels,
    #[error("Not labels")]
    NotLabels,
    #[error("Their order")]
    TheirOrder,
    #[error("The best fit")]
    BestFit,
    #[error("Take them in alphabetical order")]
    Alphabetical,
    #[error("By their numbers")]
    ByNumber,
    #[error("By position")]
    ByPosition,
    #[error("Pair them by position")]
    PairLabelsByPosition,
    #[error("Pair the rows by position")]
    PairRowsByPosition,
    #[error("The order is the same")]
    SameOrder,
    #[error("Leave such labels out")]
    LeaveLabelsOut,
    #[error("Leave such scores out")]
    LeaveScoresOut,
    #[error("Take such scores as 0")]
    TakeAsZero,
}

impl Doubt {
    /// Whether an answer to one holds for the other. It outlasts a change in the counts and examples that they give.
    pub(crate) fn has_topic_of(&self, other: &Self) -> bool {
        if let (Self::Mismatch { problem, .. }, Self::Mismatch { problem: other, .. }) =
            (self, other)
        {
            return discriminant(problem) == discriminant(other);
        }
        discriminant(self) == discriminant(other) && self.subject() == other.subject()
    }

    /// What tells doubts of one kind apart, if each needs an answer of its own.
    fn subject(&self) -> (&str, String) {
        match self {
            Self::OnlyZeros { file } | Self::RenamedLabel { file, .. } => (file, String::new()),
            Self::Worksheet { file, is_to_predict } => (file, is_to_predict.to_string()),
            Self::TotalRow { file, line, .. } => (file, line.to_string()),
            Self::DecimalMark { file, sign, .. } => (file, sign.to_string()),
            Self::NewValues { file, column, .. } | Self::OtherUnit { file, column, .. } => {
                (file, column.0.clone())
            }
            Self::Outlier { column, value, .. } => (&column.0, value.clone()),
            Self::HiddenIdentifier(column) | Self::Leak(Leak::CountsLabels(column)) => {
                (&column.0, String::new())
            }
            Self::Leak(Leak::GivesAway { column, others, .. }) => (&column.0, others.to_string()),
            Self::Placeholder(tag) | Self::TagWithComma(tag) => (&tag.0, String::new()),
            Self::BlankTags { are_at_the_end, .. } => ("", are_at_the_end.to_string()),
            Self::SheetOf { side, .. } => ("", side.to_string()),
            _ => ("", String::new()),
        }
    }
}

fn name_of_vote(loss: Loss) -> &'static str {
    match loss {
        Loss::Hamming => "The majority on each tag",
        Loss::Subset => "The commonest whole answer",
        Loss::F1 => "The best answer for F1",
        Loss::Jaccard => "The best answer for Jaccard",
    }
}

fn name_of(scale: Scale) -> &'static str {
    match scale {
        Scale::Probabilities => "Probabilities",
        Scale::Logits => "Logits",
        Scale::Percentages => "Percentages",
        Scale::LogProbabilities => "Log-probabilities",
    }
}

fn on_scale(first_outside: &Option<CellPlace>, expected: Option<Scale>) -> String {
    let outside =
        first_outside.iter().map(|place| format!(", and the first outside 0 to 1 is on {place}"));
    let saved = expected
        .map(|scale| format!(". The saved rule was made for {}", name_of(scale).to_lowercase()));
    outside.chain(saved).collect()
}
