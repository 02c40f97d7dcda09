//! Cells whose notation the reader has stated are written anew, in one that needs no guess.

use indexmap::IndexSet;
use multilabel_core::text::is_unspaced;

use super::members::memberships;
use super::{Field, Grid, Originals, tally};
use crate::cells::literal::{Literal, Value};
use crate::cells::marks::Mark;
use crate::cells::names::keys;
use crate::cells::packed;
use crate::cells::separators::{JOINERS, hashtags};
use crate::cells::values::{folded, is_missing, loosely, number};
use crate::layout::{Meaning, Written};

const SAMPLED: usize = 50;
const MOST_PATHS: usize = 30;
const EVERY_ENTRY: &str = "*";
const KEYS: &str = "keys";

fn truth_of(value: &Literal) -> Option<bool> {
    match Mark::of(&value.text()).filter(|_| value.is_scalar())? {
        Mark::Yes => Some(true),
        Mark::No => Some(false),
        _ => None,
    }
}

/// Adds what `path` leads to. Every list on the way is opened, and the last object must have `flag` true.
fn collect(literal: &Literal, path: &[String], flag: Option<&str>, found: &mut Vec<String>) {
    match (&literal.value, path.split_first()) {
        (Value::List(items), _) => items.iter().for_each(|item| collect(item, path, flag, found)),
        (Value::Map(_), Some((_, [])))
            if flag.is_some_and(|flag| literal.get(flag).and_then(truth_of) != Some(true)) => {}
        (Value::Map(entries), Some((key, []))) if key == KEYS && literal.get(KEYS).is_none() => {
            found.extend(entries.iter().map(|(key, _)| key.clone()))
        }
        (Value::Map(entries), Some((wanted, rest))) => {
            let chosen = entries.iter().filter(|(key, _)| key == wanted || wanted == EVERY_ENTRY);
            chosen.for_each(|(_, value)| collect(value, rest, flag, found));
        }
        (Value::Quoted(_) | Value::Bare, None) if !literal.is_null() => {
            found.push(literal.text().into())
        }
        _ => {}
    }
}

/// The keys that lead to some tags, and the flag beside them that says whether they apply.
type Path = (Vec<String>, Option<String>);

fn add_paths(literal: &Literal, path: &[String], paths: &mut IndexSet<Path>) {
    let longer = |key: &str| [path, &[key.to_string()]].concat();
    match &literal.value {
        _ if paths.len() >= MOST_PATHS => {}
        Value::List(items) => items.iter().for_each(|item| add_paths(item, path, paths)),
        Value::Map(entries) => {
            let shown = || entries.iter().take(MOST_PATHS / 3);
            for (key, value) in shown() {
                add_paths(value, &longer(key), paths);
                let is_name = matches!(value.value, Value::Quoted(_)) && truth_of(value).is_none();
                let flags = shown().filter(|(_, other)| is_name && truth_of(other).is_some());
                paths.extend(flags.map(|(flag, _)| (longer(key), Some(flag.clone()))));
            }
            paths.insert((longer(KEYS), None));
            if let [(_, first), _, ..] = &entries[..] {
                add_paths(first, &longer(EVERY_ENTRY), paths);
            }
        }
        Value::Quoted(_) | Value::Bare => {
            paths.extend((!path.is_empty()).then(|| (path.into(), None)))
        }
    }
}

fn is_digits(cell: &str) -> bool {
    cell.bytes().all(|digit| b"01".contains(&digit))
}

/// What a column's first cells suggest: the ways into their objects, a digit for each label, packed tags, or several
/// separators.
pub(crate) fn notations_of<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<Written> {
    let mut rest = cells.filter(|cell| !cell.is_empty());
    let (sample, mut paths) = (rest.by_ref().take(SAMPLED).collect::<Vec<_>>(), IndexSet::new());
    if sample.iter().all(|cell| is_digits(cell)) && sample.iter().any(|cell| cell.len() > 1) {
        return vec![Written::Digits];
    }
    sample
        .iter()
        .filter_map(|cell| Literal::parse(cell))
        .for_each(|literal| add_paths(&literal, &[], &mut paths));
    let notation = |(at, flag)| match flag {
        Some(flag) => Written::TagsWhere { at, flag },
        None => Written::TagsAt(at),
    };
    let occurs = |joiner: &&str| sample.iter().any(|cell| cell.contains(joiner));
    let joiners: Vec<String> = JOINERS.into_iter().filter(occurs).map(Into::into).collect();
    let mixed = (paths.is_empty() && joiners.len() > 1).then_some(Written::TagsBetweenAny(joiners));
    let packed = paths.is_empty().then(|| packed::proposal(&sample, rest)).flatten();
    paths.into_iter().map(notation).chain(packed).chain(mixed).collect()
}

fn cell_for(meaning: Meaning) -> &'static str {
    match meaning {
        Meaning::Yes => "1",
        Meaning::No => "0",
        Meaning::Unknown => "?",
    }
}

/// As a whole word, or as its plural in -s or -es. Scripts without spaces have no edges of words.
fn is_mentioned(tag: &str, text: &str) -> bool {
    let is_of_word = |sign: char| sign.is_alphanumeric() && !is_unspaced(sign);
    let is_whole = |(start, _): (usize, &str)| {
        let (before, after) = (&text[..start], &text[start + tag.len()..]);
        let ending = after.split(|sign| !is_of_word(sign)).next().unwrap_or_default();
        !(before.ends_with(is_of_word) && tag.starts_with(is_of_word))
            && (["", "s", "es"].contains(&ending) || !tag.ends_with(is_of_word))
    };
    !tag.is_empty() && text.match_indices(tag).any(is_whole)
}

/// `longest` is the length of the column's longest cell.
fn rewritten(heading: &str, cell: &str, written: &Written, longest: usize) -> String {
    let list = |tags: Vec<String>| serde_json::Value::from(tags).to_string();
    let within = |path, flag| {
        let (Some(literal), mut found) = (Literal::parse(cell), Vec::new()) else {
            return cell.into();
        };
        collect(&literal, path, flag, &mut found);
        list(found)
    };
    match written {
        Written::Spelled { listed, others } => {
            let own = || listed.iter().find(|(text, _)| folded(text) == folded(cell));
            let meaning = listed.get(cell).or_else(|| Some(own()?.1)).copied();
            let other = || others.filter(|_| Mark::under(heading, cell).is_none());
            meaning.or_else(other).map_or(cell, |meaning| cell_for(meaning)).into()
        }
        _ if cell == "?" => cell.into(),
        Written::AtLeast(least) => (['.', ','].into_iter().find_map(|mark| number(cell, mark)))
            .map_or(cell.into(), |value| u8::from(value >= *least).to_string()),
        Written::Members => cell.into(),
        Written::Filled => u8::from(!is_missing(cell)).to_string(),
        _ if is_missing(cell) => list(Vec::new()),
        Written::TagsBetween(gap) if gap.is_empty() => list(vec![cell.into()]),
        Written::TagsBetween(gap) => list(cell.split(gap).map(|tag| tag.trim().into()).collect()),
        Written::TagsBetweenAny(gaps) => {
            let gaps = gaps.iter().filter(|gap| !gap.is_empty());
            let pieces = gaps.fold(vec![cell], |pieces, gap| {
                pieces.into_iter().flat_map(|piece| piece.split(gap)).collect()
            });
            list(pieces.into_iter().map(|tag| tag.trim().into()).collect())
        }
        Written::Hashtags => list(hashtags(cell).map(Into::into).collect()),
        Written::Mentioned(tags) => {
            let text = folded(cell);
            list(tags.iter().filter(|tag| is_mentioned(&folded(tag), &text)).cloned().collect())
        }
        Written::TagsAt(at) => within(at, None),
        Written::TagsWhere { at, flag } => within(at, Some(flag)),
        Written::Letters => {
            list(cell.chars().filter(|sign| sign.is_alphanumeric()).map(Into::into).collect())
        }
        // A broken list is refused with its line.
        Written::Bitmask => loosely(cell).parse::<u64>().map_or(format!("[{cell}"), |sum| {
            list(
                (0..64)
                    .filter(|bit| sum >> bit & 1 == 1)
                    .map(|bit| format!("bit {bit:02}"))
                    .collect(),
            )
        }),
        Written::Digits if !is_digits(cell) => format!("[{cell}"),
        Written::Digits => {
            // A spreadsheet drops leading zeros, so the digits count from the right.
            let (first, width) = (longest - cell.len() + 1, longest.to_string().len());
            list(
                cell.match_indices('1')
                    .map(|(place, _)| format!("label {:0width$}", first + place))
                    .collect(),
            )
        }
    }
}

/// A column is rewritten only once, so this can run before objects are spread into columns and again after.
pub(crate) fn apply(grid: &mut Grid) {
    let keys = keys(grid.fields.iter().map(|field| &*field.name));
    let told: Vec<_> = keys.iter().map(|key| grid.layout.cells.get(key).cloned()).collect();
    for (place, written) in told.iter().enumerate() {
        let field = &grid.fields[place];
        let Some(written) = written.as_ref().filter(|_| !field.is_rewritten) else { continue };
        let cells = || grid.cells(field);
        let longest = cells().filter(|cell| is_digits(cell)).map(str::len).max().unwrap_or(0);
        let anew = |cell: &str| rewritten(&field.name, cell, written, longest);
        let texts = tally(cells()).into_iter();
        let originals = Originals {
            first: cells().take(SAMPLED).map(Into::into).collect(),
            notations: notations_of(cells()),
            texts: texts.map(|(text, rows)| (text.into(), rows, anew(text))).collect(),
        };
        let cells = match written {
            Written::Members => memberships(grid, place, &told),
            _ => cells().map(anew).collect(),
        };
        let name = field.name.clone();
        grid.fields[place] =
            Field { name, cells, originals, is_rewritten: true, is_set_apart: true };
    }
}
