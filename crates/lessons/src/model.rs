//! A lesson as plain values.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub title: String,
    pub claim: Prose,
    /// There is at least one.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub title: String,
    /// Where it starts in its text, counted from 1.
    pub line: usize,
    /// The link of the view beside the text.
    pub view: String,
    pub text: Prose,
    pub question: Option<Question>,
}

/// Asks the reader for a prediction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub choices: Vec<Prose>,
    /// An index into `choices`.
    pub right: usize,
    /// Where the answer starts, if anything follows the choices.
    pub line: Option<usize>,
    /// The link of the view that shows the answer.
    pub view: String,
    pub answer: Prose,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    pub term: String,
    /// The English term.
    pub key: String,
    /// The first paragraph, which is also the term's explanation elsewhere.
    pub means: String,
    pub more: Prose,
}

pub type Prose = Vec<Node>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Node {
    Text(String),
    /// An HTML element without attributes, from a fixed few.
    Element(String, Prose),
    /// To a view of the lab, or to a web page.
    Link(String, Prose),
    /// Words that explain themselves, after the glossary's English term for them.
    Term(String, Prose),
    /// Words that hold for the real banking messages, and are left out when our sample stands in for those.
    OnBanking(Prose),
    /// Markup that holds nothing but MathML's elements of layout.
    MathMl(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    NotUtf8,
    NoTitle,
    NoClaim,
    BeforeFirstStep,
    NoStep,
    SecondView,
    ViewInParagraph,
    NoFirstView,
    BadTicks,
    SecondQuestion,
    /// With the limit.
    TooDeep(usize),
    StrayHeading,
    Picture,
    Html,
    Unsupported,
    UnknownTerm(String),
    BadLink,
    /// With the limit.
    LongFormula(usize),
    Macro(String),
    BadFormula(String),
    TermNeedsOneHeadingAndText,
}

/// What a text comes to. Whatever can be shown in spite of the mistakes is in the lesson.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ParsedLesson {
    pub lesson: Option<Lesson>,
    /// By line.
    pub mistakes: Vec<Mistake>,
    /// Each link that sets up a view, after its line.
    pub views: Vec<(usize, String)>,
}
