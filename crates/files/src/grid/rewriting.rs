//! Cells whose notation the reader has stated are written anew, in one that needs no guess.

use indexmap::IndexSet;

use super::{Cells, Grid};
use crate::cells::literal::{Literal, Value};
use crate::cells::values::{folded, is_missing};
use crate::reading::Written;
use crate::sheet::column::keys;

const SAMPLED: usize = 50;
const MOST_PATHS: usize = 30;
const EVERY_ENTRY: &str = "*";
const KEYS: &str = "keys";

/// Adds what `path` leads to. Every list on the way is opened.
fn collect(literal: &Literal, path: &[String], found: &mut Vec<String>) {
    match (&literal.value, path.split_first()) {
        (Value::List(items), _) => items.iter().for_each(|item| collect(item, path, found)),
        (Value::Map(entries), Some((key, []))) if key == KEYS && literal.get(KEYS).is_none() => {
            found.extend(entries.iter().map(|(key, _)| key.clone()))
        }
        (Value::Map(entries), Some((wanted, rest))) => {
            let chosen = entries.iter().filter(|(key, _)| key == wanted || wanted == EVERY_ENTRY);
            chosen.for_each(|(_, value)| collect(value, rest, found));
        }
        (Value::Quoted(_) | Value::Bare, None) if !literal.is_null() => {
            found.push(literal.text().into())
        }
        _ => {}
    }
}

fn add_paths(literal: &Literal, path: &[String], paths: &mut IndexSet<Vec<String>>) {
    let longer = |key: &str| [path, &[key.to_string()]].concat();
    match &literal.value {
        _ if paths.len() >= MOST_PATHS => {}
        Value::List(items) => items.iter().for_each(|item| add_paths(item, path, paths)),
        Value::Map(entries) => {
            paths.insert(longer(KEYS));
            entries
                .iter()
                .take(MOST_PATHS / 3)
                .for_each(|(key, value)| add_paths(value, &longer(key), paths));
            entries
                .iter()
                .take(1)
                .filter(|_| entries.len() > 1)
                .for_each(|(_, value)| add_paths(value, &longer(EVERY_ENTRY), paths));
        }
        Value::Quoted(_) | Value::Bare => paths.extend((!path.is_empty()).then(|| path.into())),
    }
}

/// The ways into the objects in a column's first cells.
pub(crate) fn paths_in(cells: &Cells) -> Vec<Vec<String>> {
    let mut paths = IndexSet::new();
    cells
        .filled()
        .take(SAMPLED)
        .filter_map(Literal::parse)
        .for_each(|literal| add_paths(&literal, &[], &mut paths));
    paths.into_iter().collect()
}

fn rewritten(cell: &str, written: &Written) -> String {
    let list = |tags: Vec<String>| serde_json::Value::from(tags).to_string();
    match written {
        _ if cell == "?" => cell.into(),
        Written::Yes(word) => u8::from(folded(cell) == folded(word.trim())).to_string(),
        _ if is_missing(cell) => list(Vec::new()),
        Written::TagsBetween(gap) if gap.is_empty() => list(vec![cell.into()]),
        Written::TagsBetween(gap) => list(cell.split(gap).map(|tag| tag.trim().into()).collect()),
        Written::TagsAt(path) => {
            let (Some(literal), mut found) = (Literal::parse(cell), Vec::new()) else {
                return cell.into();
            };
            collect(&literal, path, &mut found);
            list(found)
        }
    }
}

/// A column is rewritten only once, so this can run before objects are spread into columns and again after.
pub(crate) fn apply(grid: &mut Grid) {
    let (rows, keys) = (grid.row_count(), keys(grid.fields.iter().map(|field| &*field.name)));
    for (field, key) in grid.fields.iter_mut().zip(keys).filter(|(field, _)| !field.is_rewritten) {
        if let Some(written) = grid.layout.cells.get(&key) {
            field.cells =
                field.cells.iter().take(rows).map(|cell| rewritten(cell, written)).collect();
            (field.is_rewritten, field.is_set_apart) = (true, true);
        }
    }
}
