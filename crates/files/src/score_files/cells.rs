//! All of a row's scores in one cell: a vector, a map, or a list of labels with their scores.

use super::score_words;
use crate::cells::literal::{Literal, Value};
use crate::cells::values::{is_missing, number};

/// A score, with its label's name if the cell gives that.
pub(super) type Entry = (Option<String>, f64);

/// Scores have no thousands, so a comma is a decimal mark. NaN is for one that is missing or infinite.
pub(super) fn score(text: &str) -> Option<f64> {
    let is_infinite = || {
        ["inf", "infinity"]
            .iter()
            .any(|word| text.trim_start_matches(['-', '+']).eq_ignore_ascii_case(word))
    };
    match number(text, if text.contains(',') { ',' } else { '.' }) {
        Some(value) if value.is_finite() => Some(value),
        _ => (is_missing(text) || is_infinite()).then_some(f64::NAN),
    }
}

/// Without brackets, numbers are a list only under a name that says so.
pub(super) fn entries(cell: &str, is_named: bool) -> Option<Vec<Entry>> {
    match Literal::parse(cell) {
        Some(literal) => of_literal(&literal),
        None => spaced(cell)
            .filter(|found| is_named && found.len() > 1 && score(cell).is_none())
            .or_else(|| labelled(cell)),
    }
}

/// `sea (52.6%), sun (4.1%)` or `sea: 0.526; sun: 0.041`. A name with a whole number is more likely a tag.
fn labelled(text: &str) -> Option<Vec<Entry>> {
    let entry = |piece: &str| {
        let (name, value) = piece.trim().trim_end_matches(')').rsplit_once([':', '=', '('])?;
        let is_fraction = value.contains(['.', '%']) && !name.trim().is_empty();
        Some((Some(name.trim().into()), score(value.trim()).filter(|_| is_fraction)?))
    };
    text.split([',', ';', '|']).map(entry).collect()
}

fn spaced(text: &str) -> Option<Vec<Entry>> {
    let words = text.split([' ', '\n', ',', ';', '|']).filter(|word| !word.is_empty());
    words.map(|word| Some((None, score(word)?))).collect()
}

fn scalar(literal: &Literal) -> Option<f64> {
    literal.is_scalar().then(|| score(&literal.text()))?
}

pub(super) fn names_in(literal: &Literal) -> Option<Vec<String>> {
    let Value::List(items) = &literal.value else { return None };
    items
        .iter()
        .map(|item| matches!(item.value, Value::Quoted(_)).then(|| item.text().into()))
        .collect()
}

fn of_literal(literal: &Literal) -> Option<Vec<Entry>> {
    match &literal.value {
        Value::List(items) => match &items[..] {
            [only] if !only.is_scalar() && pair(only).is_none() => of_literal(only),
            _ => Some(items.iter().map(of_item).collect::<Option<Vec<_>>>()?.concat()),
        },
        Value::Map(entries) => {
            let flat = entries
                .iter()
                .map(|(name, value)| Some((Some(name.trim().into()), scalar(value)?)));
            flat.collect::<Option<_>>().or_else(|| within(entries))
        }
        Value::Quoted(_) | Value::Bare => None,
    }
}

fn of_item(item: &Literal) -> Option<Vec<Entry>> {
    match item.value {
        _ if item.is_null() => Some(vec![(None, f64::NAN)]),
        // NumPy leaves out the commas.
        Value::Bare => spaced(item.source),
        _ => pair(item).map(|entry| vec![entry]),
    }
}

/// `("sea", 0.9)` or `{"label": "sea", "score": 0.9}`.
fn pair(item: &Literal) -> Option<Entry> {
    let (name, value) = match &item.value {
        Value::List(parts) if parts.len() == 2 && matches!(parts[0].value, Value::Quoted(_)) => {
            (&parts[0], &parts[1])
        }
        Value::Map(entries) => {
            let name = ["label", "name", "tag", "class", "intent", "category"]
                .iter()
                .find_map(|key| item.get(key))?;
            (name, &entries.iter().find(|(key, _)| !score_words(key).is_empty())?.1)
        }
        _ => return None,
    };
    Some((Some(name.text().into()), scalar(value)?))
}

/// An object with the scores under a key, and perhaps their labels under another.
fn within(entries: &[(String, Literal)]) -> Option<Vec<Entry>> {
    let is_named = |key: &str| !score_words(key).is_empty() || key == "cats";
    let found =
        entries.iter().filter(|(key, _)| is_named(key)).find_map(|(_, value)| of_literal(value))?;
    let names = entries
        .iter()
        .filter_map(|(_, value)| names_in(value))
        .find(|names| names.len() == found.len());
    Some(named(found, names))
}

pub(super) fn named(mut entries: Vec<Entry>, names: Option<Vec<String>>) -> Vec<Entry> {
    for ((own, _), name) in entries.iter_mut().zip(names.into_iter().flatten()) {
        own.get_or_insert(name);
    }
    entries
}
