//! What the reader can say of how a file is written: its table, and the notation of its cells.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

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
