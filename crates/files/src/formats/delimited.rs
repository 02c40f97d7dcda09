//! CSV and TSV: the delimiter, and the records between them.

use csv::StringRecord;

use super::run_on;
use super::text::Text;
use crate::cells::names::is_named_for_labels;
use crate::grid::record::Record;
use crate::grid::records::{SAMPLED, gather};
use crate::grid::{Decimals, Field, Grid};
use crate::remarks::{FileError, Syntax};

/// Earlier ones win ties, since a file that they split evenly may well have decimal commas too.
const DELIMITERS: [u8; 4] = *b"\t;,|";
/// No text has this byte, so it leaves each line whole.
const NO_DELIMITER: u8 = 0;

/// `is_alone` says that no other file could give a single column its meaning, and `has_one_column` that one does.
pub(crate) fn read(text: &Text, is_alone: bool, has_one_column: bool) -> Result<Grid, FileError> {
    let first_line = text.content.trim_start().lines().next().unwrap_or_default();
    let is_list = !is_alone
        && is_named_for_labels(first_line.trim_matches('"'))
        && !first_line.contains(|sign: char| sign.is_ascii() && DELIMITERS.contains(&(sign as u8)));
    let found = if is_list || has_one_column {
        None
    } else {
        best_delimiter(text).or_else(|| spaced(text))
    };
    let (delimiter, width) = found
        .or((!is_alone).then_some((NO_DELIMITER, 1)))
        .ok_or_else(|| text.problem(1, Syntax::NoDelimiter))?;
    let checked =
        || records(text, delimiter).map(|record| record.and_then(|record| closed(text, record)));
    let sample: Vec<Record> = checked().take(SAMPLED).flatten().collect();
    let mut grid = match run_on::start(&sample) {
        None => gather(text.name, width, checked())?,
        Some(start) => run_on::gather(text.name, start, &sample, checked())?,
    };
    (grid.decimals, grid.span[1]) =
        (Decimals::Between(delimiter), text.content.lines().count() as u32);
    Ok(grid)
}

/// Each line is one cell of the column of this name, whatever commas it holds.
pub(crate) fn read_lines(text: &Text, column: &str) -> Result<Grid, FileError> {
    let mut grid = Grid { fields: vec![Field::named(column)], ..Grid::named(text.name) };
    for (line, content) in text.lines().filter(|(_, content)| !content.trim().is_empty()) {
        let row = grid.start_row(line).map_err(|limit| text.problem(line, limit))?;
        grid.fields[0].cells.put(row, &without_quotes(content));
    }
    Ok(grid)
}

/// A line that a writer of CSV has quoted as one cell.
pub(super) fn without_quotes(line: &str) -> String {
    let inner = line.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner
        .filter(|inner| !inner.replace("\"\"", "").contains('"'))
        .map_or(line.trim().into(), |inner| inner.replace("\"\"", "\""))
}

/// Whether it starts with a header that has a column `text`, and not with a text.
pub(crate) fn names_text_column(text: &Text) -> bool {
    let first_line = text.content.trim_start().lines().next().unwrap_or_default();
    let mut names =
        first_line.split(|sign: char| sign.is_ascii() && DELIMITERS.contains(&(sign as u8)));
    names.any(|name| name.trim().trim_matches('"').eq_ignore_ascii_case("text"))
}

/// Those that are not blank.
fn records<'a>(
    text: &'a Text,
    delimiter: u8,
) -> impl Iterator<Item = Result<Record, FileError>> + 'a {
    let bytes = text.content.as_bytes();
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(bytes);
    let placed = move |values: StringRecord| {
        // A record's position is before the empty lines that come first.
        let line = values.position().map_or(1, |at| {
            let empty_lines = bytes[at.byte() as usize..].iter().take_while(|&&byte| byte == b'\n');
            at.line() as usize + empty_lines.count()
        });
        Record { line, values }
    };
    (reader.into_records())
        .map(move |values| {
            values.map(placed).map_err(|error| text.problem(1, Syntax::Csv(error.to_string())))
        })
        .filter(|record| !record.as_ref().is_ok_and(Record::is_blank))
}

fn sampled_widths(text: &Text, delimiter: u8) -> Vec<usize> {
    records(text, delimiter).take(SAMPLED).flatten().map(|record| record.width()).collect()
}

/// The one that gives the most records the same width, and that width.
fn best_delimiter(text: &Text) -> Option<(u8, usize)> {
    let of_delimiter = |delimiter: u8| {
        let widths = sampled_widths(text, delimiter);
        let count = |width: usize| widths.iter().filter(|&&other| other == width).count();
        let best =
            widths.iter().filter(|&&width| width > 1).map(|&width| (count(width), width)).max();
        best.map(|(count, width)| (count, delimiter, width))
    };
    let best =
        DELIMITERS.into_iter().rev().filter_map(of_delimiter).max_by_key(|&(count, ..)| count);
    best.map(|(_, delimiter, width)| (delimiter, width))
}

/// R and NumPy write single spaces. Prose is not so even.
fn spaced(text: &Text) -> Option<(u8, usize)> {
    let widths = sampled_widths(text, b' ');
    let (header, rows) = widths.split_first()?;
    let width = *rows.first()?;
    let is_even = rows.iter().all(|&other| other == width) && (width - 1..=width).contains(header);
    (is_even && width > 1).then_some((b' ', width))
}

/// A quote that is never closed would swallow the rows after it.
fn closed(text: &Text, record: Record) -> Result<Record, FileError> {
    let start = record.values.position().map_or(0, |at| at.byte() as usize);
    let source = text.content.get(start..).unwrap_or_default();
    let is_closed = |cell: &str| {
        // Spaces at its end may stand on either side of the quote.
        let opened = format!("\"{}", cell.trim_end_matches(' ').replace('"', "\"\""));
        let rest = source.split_once(&opened).map(|(_, rest)| rest.trim_start_matches(' '));
        rest.is_some_and(|rest| rest.starts_with('"'))
    };
    if record.values.iter().all(|cell| !cell.contains('\n') || is_closed(cell)) {
        return Ok(record);
    }
    Err(text.problem(record.line, Syntax::OpenQuotation))
}
