//! Tables whose last column runs on: each tag has a cell of its own, so the rows differ in length.

use std::collections::HashMap;

use crate::cells::values::folded;
use crate::grid::record::Record;
use crate::grid::{Grid, records};
use crate::remarks::FileError;

const MOST_WORDS_IN_A_TAG: usize = 4;

fn tail(record: &Record, start: usize) -> impl Iterator<Item = &str> {
    record.cells().skip(start).filter(|cell| !cell.is_empty())
}

/// The place of the first tag. From there on, the longer rows must hold names that other rows have too. The pieces of a
/// sentence that lacks its quotes do not.
pub(super) fn start(sample: &[Record]) -> Option<usize> {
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
            && (start == shortest || firsts.iter().any(comes_later_too))
    };
    // The shortest row has one tag, or none.
    [shortest - 1, shortest]
        .into_iter()
        .filter(|&start| start > 0 && 10 * longer.len() > rows.len().max(10))
        .find(fits)
}

/// With all its cells from `start` on as one list.
fn joined(record: Record, start: usize) -> Record {
    let tags = serde_json::Value::from_iter(tail(&record, start)).to_string();
    let cells = record.cells().chain(std::iter::repeat("")).take(start);
    Record { values: cells.chain([&*tags]).collect(), line: record.line }
}

/// The first record is a header, unless the other rows have one of its tags, or it has none.
pub(super) fn gather(
    name: &str,
    start: usize,
    sample: &[Record],
    all: impl Iterator<Item = Result<Record, FileError>>,
) -> Result<Grid, FileError> {
    let is_known =
        |tag: &str| sample[1..].iter().any(|row| tail(row, start).any(|other| other == tag));
    let is_header =
        tail(&sample[0], start).next().is_some() && !tail(&sample[0], start).any(is_known);
    let reshaped = |record: Record| match is_header && record.line == sample[0].line {
        true => Record { values: record.cells().take(start + 1).collect(), line: record.line },
        false => joined(record, start),
    };
    let mut grid = records::gather(name, start + 1, all.map(|record| record.map(reshaped)))?;
    grid.fields.last_mut().into_iter().for_each(|tags| tags.is_set_apart = true);
    Ok(grid)
}
