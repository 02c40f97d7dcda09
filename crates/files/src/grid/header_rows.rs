//! Headers of several rows, as survey tools write them, or with a row of units.

use super::record::Record;
use crate::cells::values::{is_missing, is_number};

const MOST_GUESSED: usize = 3;
/// With fewer, it is not clear what a column holds.
const FEWEST_ROWS: usize = 5;

/// How many of the records are a header, given that the first is.
pub(super) fn count(records: &[Record]) -> usize {
    let rows = records.get(MOST_GUESSED..).filter(|rows| rows.len() >= FEWEST_ROWS);
    let Some(rows) = rows else { return 1 };
    1 + records[1..MOST_GUESSED]
        .iter()
        .take_while(|next| is_further_header(&records[0], next, rows))
        .count()
}

/// It has no number and is like no row. And it has words above numbers, or names columns that the top row leaves blank.
fn is_further_header(top: &Record, next: &Record, rows: &[Record]) -> bool {
    let (mut words_above_numbers, mut new_names) = (0, 0);
    for (place, (above, cell)) in
        top.cells().zip(next.cells()).enumerate().filter(|(_, (_, cell))| !is_missing(cell))
    {
        let below = rows.iter().filter_map(|row| row.cells().nth(place));
        let below: Vec<&str> = below.filter(|cell| !is_missing(cell)).collect();
        // An option that is ticked by its name has nothing else below it.
        if is_number(cell) || below.contains(&cell) && below.iter().any(|&other| other != cell) {
            return false;
        }
        words_above_numbers +=
            usize::from(!below.is_empty() && below.iter().all(|cell| is_number(cell)));
        new_names += usize::from(place > 0 && above.is_empty());
    }
    let has_identifier =
        |record: &Record| record.cells().next().is_some_and(|cell| !cell.is_empty());
    words_above_numbers >= 2
        || new_names > 0 && !has_identifier(next) && rows.iter().all(has_identifier)
}

/// One name for each column. The top row gives it, unless its cell there is blank or spans several columns.
pub(super) fn joined(header: &[Record]) -> Record {
    let top: Vec<&str> = header[0].cells().collect();
    let name = |(place, &own): (usize, &&'_ str)| {
        let is_shared = own.is_empty() || top.get(place + 1) == Some(&"");
        let lower = header[1..]
            .iter()
            .filter_map(|row| row.values.get(place))
            .map(str::trim)
            .find(|cell| !cell.is_empty());
        lower.filter(|_| is_shared).unwrap_or(own).to_string()
    };
    Record { line: header[0].line, values: top.iter().enumerate().map(name).collect() }
}
