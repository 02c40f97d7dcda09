//! The names, counts and places that remarks carry. Each prints as it would stand in a sentence.

use std::fmt::{self, Display, Formatter};

use multilabel_core::extend::grouped;

/// A longer list is cut short.
pub(crate) const MOST_LISTED: usize = 8;

/// The start of a text from a file.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[error("“{0}”")]
pub struct Quoted(pub String);

/// The start of a column's heading. pandas leaves that of its index empty.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[error("{}", if .0.is_empty() { "a column with no name".into() } else { format!("“{}”", .0) })]
pub struct Heading(pub String);

/// A number that may be large.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[error("{}", grouped(*.0 as u64))]
pub struct Count(pub usize);

/// The first few of some things, and how many more there are.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Listed<T = Quoted> {
    pub first: Vec<T>,
    pub more: usize,
}

/// Where a row is. An array has no lines.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum RowPlace {
    #[error("line {0}")]
    Line(u32),
    #[error("row {}", .0 + 1)]
    Index(usize),
}

/// Where one of a table's numbers is.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct CellPlace {
    pub row: RowPlace,
    pub column: usize,
    pub label: Option<Quoted>,
}

pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

pub(crate) fn quoted(text: &str) -> Quoted {
    Quoted(excerpt(text))
}

pub(crate) fn listed<Name: AsRef<str>>(names: impl IntoIterator<Item = Name>) -> Listed {
    names.into_iter().map(|name| quoted(name.as_ref())).collect()
}

/// For a part of a sentence that may be left out.
pub(crate) fn when(holds: bool, text: impl Display) -> String {
    if holds { text.to_string() } else { String::new() }
}

impl<T> Listed<T> {
    pub fn is_empty(&self) -> bool {
        self.first.is_empty()
    }
}

impl<T> FromIterator<T> for Listed<T> {
    fn from_iter<All: IntoIterator<Item = T>>(all: All) -> Self {
        let mut all = all.into_iter().fuse();
        Self { first: all.by_ref().take(MOST_LISTED).collect(), more: all.count() }
    }
}

impl<T: Display> Display for Listed<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let first: Vec<String> = self.first.iter().map(T::to_string).collect();
        write!(f, "{}{}", first.join(", "), when(self.more > 0, format!(" and {} more", self.more)))
    }
}

impl RowPlace {
    /// `lines` has the line of each row, or nothing.
    pub(crate) fn among(lines: &[u32], row: usize) -> Self {
        lines.get(row).map_or(Self::Index(row), |&line| Self::Line(line))
    }
}

impl Display for CellPlace {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { row, column, label } = self;
        let label = label.as_ref().map_or(format!("column {}", column + 1), Quoted::to_string);
        match row {
            RowPlace::Line(_) => write!(f, "{row}, {label}"),
            RowPlace::Index(index) => write!(f, "{row}, {label} (at [{index}, {column}])"),
        }
    }
}
