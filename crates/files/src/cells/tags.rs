//! The tags in a cell, in whatever notation its column has.

use multilabel_core::{Loss, vote};

use indexmap::IndexSet;

use super::literal::{Literal, Value};
use super::marks::Mark;
use super::names::LIST_KEYS;
use super::separators::Splitter;
use super::status_words::is_not_given;
use super::tool_questions::{Questions, has_no_options};
use super::values::{folded, is_missing};
use crate::limits::MAX_LABELS;

/// So many different cells show a column's notation.
const SAMPLED: usize = 2000;
/// Keys that mark an object as one person's answer.
const ANSWER_KEYS: [&str; 4] = ["result", "user_id", "completed_by", "annotations"];

/// Where an object has no key of a labelling tool, the first of these names its tag.
const NAMING_KEYS: [&str; 9] =
    ["display_name", "class_name", "category", "class", "term", "code", "uri", "category_id", "id"];

/// Beside a tag's name, these say whether it applies, and whether it does not.
const VERDICT_KEYS: [&[&str]; 2] = [
    &[
        "accepted",
        "applies",
        "approved",
        "checked",
        "confirmed",
        "present",
        "relevant",
        "selected",
        "value",
    ],
    &["deleted", "negated", "rejected", "removed"],
];

/// What one cell says.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Tagging {
    Tags(Vec<String>),
    /// Several whole answers.
    Answers(Vec<Vec<String>>),
    Blank,
    Unknown,
    Unreadable,
}

impl Tagging {
    /// Of all its answers, if it has several.
    pub fn all_tags(&self) -> impl Iterator<Item = &String> {
        let lists = match self {
            Self::Tags(tags) => std::slice::from_ref(tags),
            Self::Answers(answers) => answers,
            _ => &[],
        };
        lists.iter().flatten()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Notation {
    /// Whether cells are lists in brackets. One without them is then a single tag.
    pub is_bracketed: bool,
    /// Whether cells list people's answers. An empty cell or list is then no answer.
    has_answers: bool,
    questions: Questions,
    /// For plain cells, and for names without quotes in a list.
    splitter: Splitter,
    /// The number of different cells that were looked at, of the tags in them, and of those with several.
    cell_count: usize,
    pub tag_count: usize,
    pub list_count: usize,
    /// Whether cells read as sentences do: none is a single word, or some repeat one.
    pub is_like_prose: bool,
}

fn answers<'a>(literal: &'a Literal) -> Option<&'a [Literal<'a>]> {
    let Value::List(items) = &literal.value else { return None };
    let is_answer = |item: &Literal| {
        matches!(item.value, Value::List(_))
            || ANSWER_KEYS.iter().any(|key| item.get(key).is_some())
    };
    Some(&items[..]).filter(|items| {
        items.iter().any(is_answer) && items.iter().all(|item| is_answer(item) || item.is_null())
    })
}

fn is_withdrawn(answer: &Literal) -> bool {
    let says = |map: &Literal, key, word: &str| {
        map.get(key).is_some_and(|value| value.text().eq_ignore_ascii_case(word))
    };
    answer.is_null()
        || says(answer, "was_cancelled", "true")
        || answer.get("status").is_some_and(|status| is_not_given(&status.text()))
        || answer.get("performance_details").is_some_and(|details| says(details, "skipped", "true"))
}

impl Notation {
    pub fn of<Cell: AsRef<str>>(cells: impl Iterator<Item = Cell>) -> Self {
        let mut sample = IndexSet::<String>::new();
        for cell in cells.filter(|cell| !is_missing(cell.as_ref())) {
            if sample.insert(cell.as_ref().into()) && sample.len() == SAMPLED {
                break;
            }
        }
        let literals: Vec<Literal> =
            sample.iter().filter_map(|cell| Literal::parse(cell)).collect();
        // A lone "(none)" or "[draft]" is only a name.
        let is_sure = |literal: &Literal| literal.source.contains(['"', '\'', ',']);
        let is_bracketed = literals.iter().any(is_sure) || 2 * literals.len() > sample.len();
        let unquoted = (literals.iter().filter_map(|literal| match &literal.value {
            Value::List(items) => Some(items),
            _ => None,
        }))
        .flatten()
        .filter(|item| item.value == Value::Bare)
        .map(|item| item.source);
        let plain: Vec<&str> = if !is_bracketed {
            sample.iter().map(String::as_str).collect()
        } else if literals.iter().any(|literal| literal.source.contains(',')) {
            Vec::new()
        } else {
            unquoted.collect::<IndexSet<_>>().into_iter().collect()
        };
        let mut notation = Self {
            is_bracketed,
            has_answers: literals.iter().any(|literal| answers(literal).is_some()),
            questions: Questions::default(),
            splitter: Splitter::of(&plain),
            cell_count: sample.len(),
            tag_count: 0,
            list_count: 0,
            is_like_prose: false,
        };
        let mut questions = Questions::default();
        for literal in &literals {
            questions.learn(literal, &|map| notation.tags_in(map).unwrap_or_default());
        }
        notation.questions = questions;
        notation.count(&sample);
        notation
    }

    fn count(&mut self, cells: &IndexSet<String>) {
        let (mut names, mut has_single, mut repeats) = (IndexSet::new(), false, false);
        for cell in cells {
            let tags = match self.read(cell) {
                Tagging::Tags(tags) => Some(tags),
                Tagging::Answers(answers) => Some(vote(&answers, Loss::Hamming)),
                _ => None,
            };
            if let Some(tags) = tags {
                let own: IndexSet<String> = tags.iter().map(|tag| folded(tag)).collect();
                self.list_count += usize::from(own.len() > 1);
                (has_single, repeats) =
                    (has_single || tags.len() == 1, repeats || own.len() < tags.len());
                names.extend(own);
            }
        }
        let is_weak =
            self.splitter.separator.is_some_and(|separator| " and /+&::·".contains(separator));
        (self.tag_count, self.is_like_prose) = (names.len(), is_weak && (repeats || !has_single));
    }

    /// Two neighbours that may be one tag with a comma, and whether they are, if the cells show that.
    pub fn doubtful_pair(&self) -> Option<(String, Option<bool>)> {
        Some((self.splitter.doubtful_pair()?, self.splitter.are_pairs_single_tags()))
    }

    /// Chinese has one comma for lists, and another that mostly stands between clauses.
    pub fn may_split_clauses(&self) -> bool {
        self.splitter.separator == Some("，")
    }

    pub fn may_split_sentences(&self) -> bool {
        self.is_like_prose && !self.is_bracketed && self.splitter.separator == Some(" ")
    }

    /// In slots, and with a line for each tag, a cell is one name unless its pieces clearly combine.
    pub fn prefer_single_tags(&mut self) {
        if !self.is_bracketed && !self.combines() {
            self.splitter = Splitter::default();
        }
    }

    /// Whether cells combine a few names in many ways.
    pub fn combines(&self) -> bool {
        (self.list_count > 0 || self.is_bracketed)
            && self.tag_count <= MAX_LABELS
            && self.tag_count < self.cell_count
    }

    pub fn join_pairs(&mut self, joins: bool) {
        self.splitter.joins_tails = joins;
    }

    pub fn read(&self, cell: &str) -> Tagging {
        let tagging = match Literal::parse(cell).filter(|_| self.is_bracketed || cell.len() == 2) {
            _ if cell == "?" || self.has_answers && is_missing(cell) => Tagging::Unknown,
            _ if is_missing(cell) || self.is_bracketed && ["None", "\\N"].contains(&cell) => {
                Tagging::Blank
            }
            Some(literal) => self.read_literal(&literal),
            // A list that was cut short, or whose quotes are broken.
            None if self.is_bracketed && cell.starts_with(['[', '{']) => Tagging::Unreadable,
            None if self.is_bracketed => Tagging::Tags(vec![cell.into()]),
            None => Tagging::Tags(self.splitter.split(cell)),
        };
        match tagging {
            Tagging::Tags(tags) => Tagging::Tags(tags.into_iter().filter_map(tidied).collect()),
            other => other,
        }
    }

    fn read_literal(&self, literal: &Literal) -> Tagging {
        let Some(answers) = answers(literal) else {
            let is_empty = literal.value == Value::List(Vec::new());
            return match self.tags_in(literal) {
                _ if is_empty && self.has_answers => Tagging::Unknown,
                Some(tags) => Tagging::Tags(tags),
                None => Tagging::Unreadable,
            };
        };
        let given = answers
            .iter()
            .filter(|answer| !is_withdrawn(answer))
            .map(|answer| self.tags_in(answer));
        let Some(mut given) = given.collect::<Option<Vec<_>>>() else { return Tagging::Unreadable };
        if given.len() < 2 {
            return given.pop().map_or(Tagging::Unknown, Tagging::Tags);
        }
        Tagging::Answers(
            given.into_iter().map(|tags| tags.into_iter().filter_map(tidied).collect()).collect(),
        )
    }

    fn tags_in(&self, literal: &Literal) -> Option<Vec<String>> {
        match &literal.value {
            _ if literal.is_null() => Some(Vec::new()),
            Value::Quoted(tag) => Some(vec![tag.clone()]),
            Value::Bare => Some(self.splitter.split(literal.source)),
            Value::List(items) => {
                let tags = items
                    .iter()
                    .filter(|item| !has_no_options(item))
                    .map(|item| self.tags_in(item));
                Some(tags.collect::<Option<Vec<_>>>()?.concat())
            }
            Value::Map(entries) => {
                Some(self.questions.tags(literal, self.tags_in_map(literal, entries)?))
            }
        }
    }

    fn tags_in_map(&self, map: &Literal, entries: &[(String, Literal)]) -> Option<Vec<String>> {
        let mark = |value: &Literal| Mark::of(&value.text()).filter(|_| value.is_scalar());
        let is_flag = |value: &Literal| matches!(mark(value), Some(Mark::Yes | Mark::No));
        let inner = LIST_KEYS.iter().find_map(|&key| Some((key, map.get(key)?)));
        let denies = |(key, value): &(String, Literal)| {
            let (key, said) = (folded(key), value.text().to_ascii_lowercase());
            let [affirms, negates] =
                VERDICT_KEYS.map(|keys| keys.contains(&key.trim_start_matches("is_")));
            value.value == Value::Bare && (affirms && said == "false" || negates && said == "true")
        };
        match (inner, entries) {
            _ if entries.iter().any(denies) && !entries.iter().all(|(_, value)| is_flag(value)) => {
                Some(Vec::new())
            }
            (Some(("taxonomy", Literal { value: Value::List(paths), .. })), _) => {
                paths.iter().map(|path| Some(self.tags_in(path)?.join(" / "))).collect()
            }
            // An option that was picked, with the questions that it opened.
            (Some(("classifications", nested)), _) if map.get("name").is_some() => {
                Some([self.tags_in(map.get("name")?)?, self.tags_in(nested)?].concat())
            }
            (Some((_, inner)), _) => self.tags_in(inner),
            _ if entries.iter().all(|(_, value)| is_flag(value)) => {
                let ticked = entries.iter().filter(|(_, value)| mark(value) == Some(Mark::Yes));
                Some(ticked.map(|(key, _)| key.clone()).collect())
            }
            (None, [(_, only)]) => self.tags_in(only),
            _ => self.tags_in(NAMING_KEYS.iter().find_map(|key| map.get(key))?),
        }
    }
}

/// pandas writes a column of numbers with gaps as floats.
fn tidied(tag: String) -> Option<String> {
    let tag = tag.trim();
    let is_digits =
        |whole: &&str| !whole.is_empty() && whole.bytes().all(|byte| byte.is_ascii_digit());
    Some(tag.strip_suffix(".0").filter(is_digits).unwrap_or(tag))
        .filter(|tag| !tag.is_empty())
        .map(Into::into)
}
