//! The shape with a line for each item and tag.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::Evidence;
use super::left_out::is_prose;
use crate::cells::names::{has_word, is_named_for_identifiers, is_named_for_labels, words};
use crate::remarks::{LabelPlace, Reason};
use crate::sheet::Shape;
use crate::sheet::column::{Column, Role};
use crate::sheet::merged_cells::has_merged_cells;

/// So many repeated lines show what differs between them.
pub(super) const SAMPLED: usize = 2000;
/// Of the columns that might name the item, those with the most different values are tried.
const KEYS_TRIED: usize = 4;
/// These are about one line's tag, not about the item.
pub(super) const OF_A_LINE: [&str; 17] = [
    "seconds",
    "duration",
    "status",
    "comment",
    "notes",
    "confidence",
    "score",
    "weight",
    "source",
    "timestamp",
    "time",
    "date",
    "user",
    "rater",
    "labeler",
    "worker",
    "id",
];

/// [`find`], and the tags' column is named so.
pub(super) fn named(evidence: &Evidence) -> Option<Shape> {
    find(evidence, true)
}

pub(super) fn unnamed(evidence: &Evidence) -> Option<Shape> {
    find(evidence, false)
}

/// An identifier repeats or is merged, and its lines differ in one column of single tags, hardly any of which it has twice.
fn find(evidence: &Evidence, is_named: bool) -> Option<Shape> {
    let Evidence { columns, rows, .. } = *evidence;
    let is_tags = |index: usize| {
        let column = &columns[index];
        evidence.notations[index].as_ref().is_some_and(|notation| !notation.is_bracketed)
            && (is_named_for_labels(&column.name) || column.is_set_apart) == is_named
            && (is_named || !is_prose(column))
    };
    // `class_id` beside `class_name` says the same again.
    let first_tags = evidence
        .open
        .iter()
        .copied()
        .filter(|&index| is_tags(index))
        .min_by_key(|&index| columns[index].levels.is_none())?;
    let is_tags =
        |index: usize| is_tags(index) && (index == first_tags || columns[index].levels.is_some());
    let could_name_items = |&index: &usize| {
        let column = &columns[index];
        let is_whole = || {
            column.stored().count() + 50 > rows
                && column.stored().all(|(_, value)| value.fract() == 0.0 || value.is_nan())
        };
        column.remark != Some(Reason::Extra)
            && (column.levels.is_some()
                || is_named_for_identifiers(&column.name)
                || index == 0 && is_whole())
    };
    let with_count =
        |index: usize| (index, columns[index].texts(rows).collect::<HashSet<_>>().len());
    let mut keys: Vec<_> =
        (0..columns.len()).filter(could_name_items).take(50).map(with_count).collect();
    keys.retain(|&(_, count)| count < rows && count > 2);
    keys.sort_by_key(|&(index, count)| {
        (!is_named_for_identifiers(&columns[index].name), Reverse(count))
    });
    keys.into_iter().take(KEYS_TRIED).find_map(|(key, _)| by_key(evidence, key, &is_tags))
}

/// Whether some columns are named for the corners of a box.
fn are_of_boxes(columns: &[Column]) -> bool {
    let has = |wanted: &[&str]| {
        columns.iter().any(|column| wanted.contains(&&*words(&column.name).concat()))
    };
    has(&["bbox", "box", "boxes", "bbox1", "bboxx", "bboxleft"])
        || has(&["xmin", "minx", "left", "xcenter", "xcentre"])
            && has(&["ymin", "miny", "top", "ycenter", "ycentre"])
        || has(&["x", "x0", "x1"])
            && has(&["y", "y0", "y1"])
            && has(&["w", "width", "x2"])
            && has(&["h", "height", "y2"])
}

fn by_key(evidence: &Evidence, key: usize, is_tags: &dyn Fn(usize) -> bool) -> Option<Shape> {
    let Evidence { columns, rows, .. } = *evidence;
    let mut first_rows = HashMap::new();
    let is_merged = key == 0 && has_merged_cells(columns, &columns[key], rows);
    let mut items = Vec::new();
    for (row, name) in columns[key].texts(rows).enumerate() {
        let continues = is_merged && columns[key].get(row).is_nan();
        items.push(if continues { items[row - 1] } else { *first_rows.entry(name).or_insert(row) });
    }
    let repeats: Vec<_> =
        items.iter().copied().zip(0..).filter(|(first, row)| first != row).take(SAMPLED).collect();
    let differs = |&index: &usize| {
        let value = |row| columns[index].get(row);
        repeats.iter().any(|&(first, row)| {
            value(first).to_bits() != value(row).to_bits() && !(is_merged && value(row).is_nan())
        })
    };
    // An image has a line for each box, and may well have two boxes of one class.
    let has_boxes = are_of_boxes(columns);
    let is_of_a_line = |index: usize| {
        let column = &columns[index];
        has_boxes && !is_tags(index)
            || has_word(&column.name, &OF_A_LINE) && !is_named_for_labels(&column.name)
            || column.role == Role::Ignored && !is_tags(index)
    };
    let mut roles = vec![(key, Role::Item)];
    for index in (0..columns.len()).filter(differs) {
        let has = |wanted| roles.iter().any(|&(_, role)| role == wanted);
        let role = match () {
            () if evidence.spellings[index].is_some() && !has(Role::Applies) && !has_boxes => {
                Role::Applies
            }
            () if is_of_a_line(index) => Role::Ignored,
            () if is_tags(index) && !has(Role::Tags) => Role::Tags,
            () if is_merged && !is_tags(index) => Role::Ignored,
            () => return None,
        };
        roles.push((index, role));
    }
    let &(tags, _) = roles.iter().find(|&&(_, role)| role == Role::Tags)?;
    // A row for each person's whole answer is another shape.
    let is_single = evidence.notations[tags].as_ref().is_some_and(|notation| !notation.combines());
    let pairs: HashSet<_> = items.iter().zip(columns[tags].texts(rows)).collect();
    (is_single && (has_boxes || 10 * pairs.len() >= 9 * rows)).then(|| Shape {
        place: LabelPlace::TagALine { tags: evidence.names(&[tags]), item: evidence.names(&[key]) },
        roles,
        is_named: false,
    })
}
