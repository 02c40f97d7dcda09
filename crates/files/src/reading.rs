//! One value that says how files are read. What it leaves open is guessed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::choices::Choices;
use crate::grid::uses::Handling;
use crate::remarks::{FileError, Problem, excerpt};

/// How some files are read. It can be saved, and used again for other files of the same shape.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reading {
    /// For each file, in order. With scores, the first is for the true labels and the second for the scores.
    pub files: Vec<Handling>,
    /// What the columns are for, and the answers to questions.
    pub choices: Choices,
}

/// How one file becomes a table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layout {
    /// What stands between two cells. An empty text leaves each line whole, and two spaces stand for any white space.
    pub separator: Option<String>,
    /// How many lines stand above the table, not counting blank ones.
    pub skipped: Option<usize>,
    /// Whether the table starts with the names of its columns.
    pub has_header: Option<bool>,
    /// If so, how many rows those names take.
    pub header_rows: Option<usize>,
    /// What it means if rows differ in length.
    pub extra_cells: Option<ExtraCells>,
    /// Whether each item is a column of the file.
    pub is_turned: bool,
    /// In a file that is one JSON value, the keys that lead to its rows. A last key `*` makes each entry of an object a row.
    pub rows_at: Option<Vec<String>>,
    /// How the cells of some columns are written, by the columns' [keys](crate::ColumnPreview::key).
    pub cells: BTreeMap<String, Written>,
}

impl Layout {
    /// Takes whatever `new` has otherwise than `old`, and leaves the rest open if it was.
    pub fn take_changes(&mut self, old: &Self, new: &Self) {
        fn take<T: Clone + PartialEq>(own: &mut T, old: &T, new: &T) {
            if old != new {
                own.clone_from(new);
            }
        }
        take(&mut self.skipped, &old.skipped, &new.skipped);
        take(&mut self.has_header, &old.has_header, &new.has_header);
        take(&mut self.header_rows, &old.header_rows, &new.header_rows);
        take(&mut self.extra_cells, &old.extra_cells, &new.extra_cells);
        take(&mut self.is_turned, &old.is_turned, &new.is_turned);
        take(&mut self.rows_at, &old.rows_at, &new.rows_at);
    }
}

/// Columns are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ExtraCells {
    /// All rows must be equally long.
    Mistake,
    /// Each cell from this column on is one tag.
    TagsFrom(usize),
    /// This column is a text whose separators were not quoted.
    TextIn(usize),
}

/// How a column's cells say which labels apply.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Written {
    /// Tags with this between them. If it is empty, a cell is one tag.
    TagsBetween(String),
    /// Tags with any of these between them, as in `sea, sun and sand`.
    TagsBetweenAny(Vec<String>),
    /// Each word that starts with `#` is a tag, and the other words are not.
    Hashtags,
    /// These are the tags, and a cell has those that it mentions, as `3 robins and a wren` does `robin` and `wren`.
    Mentioned(Vec<String>),
    /// One label, whose column lists the items that have it, in any order. They are named as in another column.
    Members,
    /// One label, which applies where the cell is not empty.
    Filled,
    /// Lists and objects, in which these keys lead to the tags. A key `*` stands for every entry, and a last key `keys`
    /// for an object's keys.
    TagsAt(Vec<String>),
    /// The same, but only in the objects that have true under the key `flag`.
    TagsWhere {
        /// The keys that lead to the tags.
        at: Vec<String>,
        /// It stands beside the last of them.
        flag: String,
    },
    /// A 0 or a 1 for each label, as in `01010`.
    Digits,
    /// Each character is a tag, as in `BLS`.
    Letters,
    /// A sum of powers of two, of which each is a label.
    Bitmask,
    /// One label, which applies where the cell is this number or more.
    AtLeast(f64),
    /// One label, with what its cells mean. The usual spellings of yes and no need not be listed.
    Spelled {
        /// By the cell's text, in any letter case.
        listed: BTreeMap<String, Meaning>,
        /// For every other cell that is no usual spelling. Without it, such a cell is refused.
        others: Option<Meaning>,
    },
}

/// What a cell says of a label.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Meaning {
    /// It applies.
    Yes,
    /// It does not.
    No,
    /// The cell does not say.
    Unknown,
}

impl Written {
    /// One label, with a text for yes and one for no.
    pub fn yes_and_no(yes: &str, no: &str) -> Self {
        let listed = [(yes.into(), Meaning::Yes), (no.into(), Meaning::No)].into();
        Self::Spelled { listed, others: None }
    }
}

/// What a column of a file of scores is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ScoreRole {
    /// The scores of the label of this name.
    ScoreOf(String),
    /// All of a row's scores in one cell, or the one score of a line.
    Scores,
    /// The label that a line's score is for.
    Label,
    /// Whole answers: one or several in each cell.
    Answers,
    /// It names the row, or the item that several lines are about.
    Item,
    /// It is no score and no answer. It may hold true labels.
    Other,
}

const FORMAT: &str = "multilabel reading";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved<Rest> {
    format: String,
    version: u32,
    #[serde(flatten)]
    rest: Rest,
}

impl Reading {
    /// As `reading.json`.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&Saved { format: FORMAT.into(), version: VERSION, rest: self })
            .unwrap_or_default()
    }

    /// Reads what [`Reading::to_json`] has written.
    pub fn from_json(text: &str) -> Result<Self, FileError> {
        let text = text.trim_start_matches('\u{feff}');
        let invalid = |error: serde_json::Error| Problem::NotAReading(excerpt(&error.to_string()));
        match serde_json::from_str::<Saved<serde::de::IgnoredAny>>(text).map_err(invalid)? {
            Saved { format, .. } if format != FORMAT => {
                Err(Problem::NotAReading(format!("its format is {}", excerpt(&format))).into())
            }
            Saved { version, .. } if version > VERSION => {
                Err(Problem::NotAReading("a later release has written it".into()).into())
            }
            _ => Ok(serde_json::from_str(text).map_err(invalid)?),
        }
    }

    /// That of the file at this place.
    pub fn handling(&self, place: usize) -> Handling {
        self.files.get(place).cloned().unwrap_or_default()
    }
}
