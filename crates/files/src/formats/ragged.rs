//! Tables whose rows differ in length: each tag has a cell of its own, or a text has separators without quotes.

use std::collections::HashMap;

use crate::cells::values::folded;
use crate::grid::record::Record;
use crate::layout::ExtraCells;

const MOST_WORDS_IN_A_TAG: usize = 4;

fn tail(record: &Record, start: usize) -> impl Iterator<Item = &str> {
    record.cells().skip(start).filter(|cell| !cell.is_empty())
}

/// The place of the first tag. From there on, the longer rows must hold names that other rows have too. The pieces of a
/// sentence that lacks its quotes do not.
pub(super) fn first_tag(sample: &[Record]) -> Option<usize> {
    let rows = sample.get(1..)?;
    let shortest = rows.iter().map(Record::width).min()?;
    let longer: Vec<&Record> =
        rows.iter().filter(|row| tail(row, shortest).next().is_some()).collect();
    let fits = |&start: &usize| {
        let mut counts = HashMap::<String, usize>::new();
        rows.iter()
            .flat_map(|row| tail(row, start))
            .for_each(|tag| *counts.entry(folded(tag)).or_default() += 1);
        let is_name = |tag: &str| {
            tag.split_whitespace().count() <= MOST_WORDS_IN_A_TAG
                && !(tag.contains('.') && tag.parse::<f64>().is_ok())
        };
        let has_no_repeat = |row: &Record| {
            tail(row, start)
                .enumerate()
                .all(|(place, tag)| tail(row, start).take(place).all(|earlier| earlier != tag))
        };
        let firsts: Vec<String> =
            longer.iter().filter_map(|row| tail(row, start).next()).map(folded).collect();
        let comes_later_too = |tag: &String| {
            rows.iter().any(|row| tail(row, start + 1).any(|later| folded(later) == *tag))
        };
        counts.keys().all(|tag| is_name(tag))
            && rows.iter().all(has_no_repeat)
            && 3 * firsts.iter().filter(|tag| counts[*tag] > 1).count() >= 2 * firsts.len()
            && firsts.iter().any(comes_later_too)
            && !rows
                .iter()
                .filter_map(|row| row.cells().nth(start - 1))
                .any(|before| counts.contains_key(&folded(before)))
    };
    // The shortest row has one tag, or none.
    [shortest - 1, shortest]
        .into_iter()
        .filter(|&start| start > 0 && 10 * longer.len() > rows.len().max(10))
        .find(fits)
}

/// Makes a record `width` long. `gap` is the separator.
pub(super) fn evened(record: Record, extra: ExtraCells, width: usize, gap: &str) -> Record {
    let padded = |start: usize, count: usize| {
        record.values.iter().skip(start).chain(std::iter::repeat("")).take(count).map(String::from)
    };
    let values = match extra {
        ExtraCells::Mistake => return record,
        ExtraCells::TagsFrom(start) => padded(0, start)
            .chain([serde_json::Value::from_iter(tail(&record, start)).to_string()])
            .collect(),
        ExtraCells::TextIn(place) => {
            let pieces = 1 + record.width().saturating_sub(width);
            let text = padded(place, pieces).collect::<Vec<_>>().join(gap);
            padded(0, place)
                .chain([text])
                .chain(padded(place + pieces, width.saturating_sub(place + 1)))
                .collect()
        }
    };
    Record { values, line: record.line }
}

/// The first record is a header if it has names from `start` on, and the other rows have none of them.
pub(super) fn starts_with_header(sample: &[Record], start: usize) -> bool {
    let Some((first, rows)) = sample.split_first() else { return false };
    let is_known = |tag: &str| rows.iter().any(|row| tail(row, start).any(|other| other == tag));
    tail(first, start).next().is_some() && !tail(first, start).any(is_known)
}
