//! What each file is for, where the reader has not said.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Field, Grid};
use crate::cells::literal::Literal;
use crate::cells::marks::Mark;
use crate::cells::names::{has_word, is_bookkeeping, is_named_for_labels, is_row_number};
use crate::cells::values::{folded, is_missing};
use crate::layout::Layout;

/// What a file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Use {
    /// Methods learn from its labelled rows.
    Training,
    /// Methods are judged on its labelled rows.
    Test,
    /// Its rows are only ever predicted.
    Predict,
    /// It has the labels of another file's rows.
    Labels,
    /// MULAN's XML, which says which columns are labels.
    LabelNames,
}

/// What the reader has said of a file. The rest is guessed.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Handling {
    /// What it is for.
    pub used_for: Option<Use>,
    /// The name of the sheet to read, if it is a workbook.
    pub worksheet: Option<String>,
    /// How it becomes a table.
    pub layout: Layout,
    /// Where it was probably written, as a top-level domain such as `cn`. A short text may fit several encodings, and
    /// is then read in that region's.
    pub region: Option<String>,
}

impl Handling {
    /// For a further file of the same shape, whose use is still open.
    pub fn for_another_file(&self) -> Self {
        Self { layout: self.layout.clone(), ..Self::default() }
    }
}

impl From<Use> for Handling {
    fn from(used_for: Use) -> Self {
        Self { used_for: Some(used_for), ..Self::default() }
    }
}

/// So many cells show what a column is like.
const SAMPLED: usize = 500;

/// Without its folders.
fn base_name(name: &str) -> &str {
    name.rsplit(['/', '\\']).next().unwrap_or(name)
}

pub(crate) fn says_training(name: &str) -> bool {
    has_word(
        base_name(name),
        &["train", "training", "trainset", "traindata", "trainingset", "trn", "xtrain", "ytrain"],
    )
}

pub(crate) fn says_test(name: &str) -> bool {
    const WORDS: [&str; 13] = [
        "test",
        "testing",
        "testset",
        "testdata",
        "tst",
        "xtest",
        "ytest",
        "val",
        "valid",
        "validation",
        "dev",
        "eval",
        "holdout",
    ];
    has_word(base_name(name), &WORDS)
}

/// The file that is first by this is the one to train on.
pub(crate) fn rank(
    name: &str,
    told: Option<Use>,
    label_columns: usize,
    size: usize,
) -> impl Ord + use<> {
    let by_use = match told {
        Some(Use::Training) => 0,
        None => 1,
        Some(Use::Predict) => 3,
        Some(_) => 2,
    };
    (
        by_use,
        label_columns == 0,
        !says_training(name),
        says_test(name),
        Reverse(label_columns),
        Reverse(size),
    )
}

pub(crate) fn is_two_valued(field: &Field) -> bool {
    field.cells.filled().take(SAMPLED).all(|cell| Mark::under(&field.name, cell).is_some())
}

pub(crate) fn could_hold_labels(field: &Field) -> bool {
    let mut cells = field.cells.filled().filter(|cell| !is_missing(cell)).take(SAMPLED).peekable();
    cells.peek().is_some()
        && (is_two_valued(field)
            || is_named_for_labels(&field.name)
            || cells.any(|cell| {
                Literal::parse(cell).is_some_and(|list| list.source.contains(['"', '\'']))
            }))
}

/// The share of its columns that look like labels, of those that `other` lacks. It is −1 unless the two files
/// have nothing in common but an identifier.
fn share_of_labels(grid: &Grid, other: &Grid) -> f64 {
    let others: HashSet<String> = other.fields.iter().map(|field| folded(&field.name)).collect();
    let named = || {
        grid.fields
            .iter()
            .filter(|field| !is_row_number(&field.name) && !is_bookkeeping(&field.name))
    };
    let is_own = |field: &&Field| grid.lacks_header || !others.contains(&folded(&field.name));
    let own: Vec<&Field> = named().filter(is_own).collect();
    if own.is_empty() || named().count() - own.len() > 1 {
        return -1.0;
    }
    own.iter().filter(|field| could_hold_labels(field)).count() as f64 / own.len() as f64
}

/// Whether `labels` seems to hold the labels of the rows in `features`.
pub(crate) fn holds_labels_of(labels: &Grid, features: &Grid) -> bool {
    let is_named = |grid: &Grid| {
        has_word(
            base_name(&grid.name),
            &["y", "ytrain", "ytest", "label", "labels", "target", "targets", "tags"],
        )
    };
    let (own, other) = (share_of_labels(labels, features), share_of_labels(features, labels));
    if !labels.measured.is_empty() || !features.measured.is_empty() {
        return labels.measured.is_empty() && features.fields.is_empty() && own > 0.0;
    }
    // Without headers, only their widths tell such files from two with the same columns.
    let are_alike = labels.lacks_header
        && features.lacks_header
        && labels.fields.len() == features.fields.len();
    match (is_named(labels), is_named(features)) {
        _ if own < 0.0 || other < 0.0 => false,
        (true, false) => true,
        (false, true) => false,
        _ if labels.lacks_header => {
            own == 1.0 && other < 1.0
                || own == 1.0 && !are_alike && labels.fields.len() < features.fields.len()
        }
        _ => own >= 0.5 && (own, features.fields.len()) > (other, labels.fields.len()),
    }
}
