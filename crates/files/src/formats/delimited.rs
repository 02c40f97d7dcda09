//! CSV and TSV: the delimiter, and the records between them.

use csv::StringRecord;

use super::ragged;
use super::text::Text;
use super::unpack::text_of;
use crate::cells::names::{is_named_for_labels, is_named_for_text};
use crate::grid::record::Record;
use crate::grid::records::{SAMPLED, gather};
use crate::grid::{Decimals, Field, Grid};
use crate::layout::{ExtraCells, Layout};
use crate::limits::check_table;
use crate::remarks::{FileError, Problem, Syntax};

/// Earlier ones win ties, since a file that they split evenly may well have decimal commas too.
const DELIMITERS: [u8; 4] = *b"\t;,|";
/// No text has this byte, so it leaves each line whole.
const NO_DELIMITER: u8 = 0;

/// A separator of several bytes gives way to this one, which no text has either.
const STAND_IN: u8 = 0x1f;
const ANY_WHITE_SPACE: &str = "  ";

/// `is_alone` says that no other file could give a single column its meaning, and `has_one_column` that one does.
pub(crate) fn proposed_separator(
    text: &Text,
    is_alone: bool,
    has_one_column: bool,
) -> Result<String, FileError> {
    let first_line = text.content.trim_start().lines().next().unwrap_or_default();
    let is_list = !is_alone
        && is_named_for_labels(first_line.trim_matches('"'))
        && !first_line.contains(|sign: char| sign.is_ascii() && DELIMITERS.contains(&(sign as u8)));
    let found = if is_list || has_one_column {
        None
    } else {
        best_delimiter(text).or_else(|| is_spaced(text).then_some(b' '))
    };
    let separator =
        found.map(|delimiter| char::from(delimiter).into()).or((!is_alone).then(String::new));
    separator.ok_or_else(|| text.problem(1, Syntax::NoDelimiter))
}

/// The grid's layout is `told`, with proposals for all that it leaves open.
pub(crate) fn read(mut text: Text, separator: String, told: &Layout) -> Result<Grid, FileError> {
    let delimiter = match separator.as_bytes() {
        [] => NO_DELIMITER,
        &[byte] if !b"\"\n".contains(&byte) => byte,
        _ => {
            let gap = char::from(STAND_IN).to_string();
            let spaced = || {
                text.content
                    .lines()
                    .map(|line| line.split_whitespace().collect::<Vec<_>>().join(&gap) + "\n")
                    .collect()
            };
            text.content = if separator == ANY_WHITE_SPACE {
                spaced()
            } else {
                text.content.replace(&separator, &gap)
            };
            STAND_IN
        }
    };
    let (text, gap) = (&text, if separator == ANY_WHITE_SPACE { " " } else { &separator });
    let mended = |Record { line, values }| match delimiter {
        STAND_IN => Record {
            line,
            values: values
                .iter()
                .map(|cell: &str| cell.replace(char::from(STAND_IN), gap))
                .collect(),
        },
        _ => Record { line, values },
    };
    let all = || {
        records(text, delimiter)
            .map(|record| closed(text, record?).map(mended))
            .skip(told.skipped.unwrap_or(0))
    };
    let sample: Vec<Record> = all().take(SAMPLED).flatten().collect();

    let proposed = || {
        ragged::first_tag(&sample)
            .filter(|_| !told.is_turned)
            .map_or(ExtraCells::Mistake, ExtraCells::TagsFrom)
    };
    let mut layout = Layout {
        separator: Some(separator.clone()),
        extra_cells: told.extra_cells.or_else(|| Some(proposed())),
        ..told.clone()
    };
    let (extra, widths) =
        (layout.extra_cells.unwrap_or(ExtraCells::Mistake), sample.iter().map(Record::width));
    let width = match extra {
        ExtraCells::Mistake => {
            usual_width(&widths.collect::<Vec<_>>()).map_or(1, |(_, width)| width)
        }
        ExtraCells::TextIn(place) => widths.min().unwrap_or(0).max(place.saturating_add(1)),
        ExtraCells::TagsFrom(start) => {
            layout.has_header.get_or_insert_with(|| ragged::starts_with_header(&sample, start));
            start.saturating_add(1)
        }
    };
    check_table(0, width, 0).map_err(|limit| text.problem(1, limit))?;
    if extra != ExtraCells::Mistake {
        layout.skipped.get_or_insert(0);
    }
    let has_heading_of_tags =
        matches!(extra, ExtraCells::TagsFrom(_)) && layout.has_header == Some(true);
    let evened = |(place, record): (usize, Result<Record, FileError>)| {
        let mut record = record?;
        if place > 0 || !has_heading_of_tags {
            return Ok(ragged::evened(record, extra, width, gap));
        }
        record.values = record.cells().chain(std::iter::repeat("tags")).take(width).collect();
        Ok(record)
    };
    let mut grid = gather(text.name, width, all().enumerate().map(evened), layout)?;
    if let (ExtraCells::TagsFrom(_), Some(tags)) = (extra, grid.fields.last_mut()) {
        tags.is_set_apart = true;
    }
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

/// The texts of a plain list, one on each line, without a heading such as `text`.
pub fn lines_of(bytes: &[u8]) -> Result<Vec<String>, Problem> {
    let content = text_of(bytes.into(), None)?;
    let mut lines = content.lines().map(without_quotes).filter(|line| !line.is_empty()).peekable();
    lines.next_if(|first| !first.contains(' ') && is_named_for_text(first));
    Ok(lines.collect())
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

/// How many records have the commonest width above one, and that width.
fn usual_width(widths: &[usize]) -> Option<(usize, usize)> {
    let count = |width: usize| widths.iter().filter(|&&other| other == width).count();
    widths.iter().filter(|&&width| width > 1).map(|&width| (count(width), width)).max()
}

/// The one that gives the most records the same width.
fn best_delimiter(text: &Text) -> Option<u8> {
    let with_count =
        |delimiter: u8| Some((usual_width(&sampled_widths(text, delimiter))?.0, delimiter));
    DELIMITERS
        .into_iter()
        .rev()
        .filter_map(with_count)
        .max_by_key(|&(count, _)| count)
        .map(|(_, delimiter)| delimiter)
}

/// R and NumPy write single spaces. Prose is not so even.
fn is_spaced(text: &Text) -> bool {
    match &sampled_widths(text, b' ')[..] {
        [header, width, rest @ ..] if *width > 1 => {
            rest.iter().all(|other| other == width) && (width - 1..=*width).contains(header)
        }
        _ => false,
    }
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
