//! Where the table is in a CSV file: its delimiter, its header, and which records are rows.

use csv::StringRecord;

use super::text::Text;
use super::values::{is_missing, number, truth_of};
use crate::Error;

/// Earlier ones win ties, since a file that they split evenly may well have decimal commas too.
const DELIMITERS: [u8; 4] = *b"\t;,|";
const SAMPLED_RECORDS: usize = 60;

pub(super) struct Layout<'a> {
    pub text: &'a Text<'a>,
    pub delimiter: u8,
    /// Numbered names if the file has no header.
    pub names: Vec<String>,
    pub has_header: bool,
    /// Of the header, or else of the first row.
    pub first_line: usize,
}

/// Hands `visit` each record that has a value, with its line, while it says to go on.
fn for_each_record(
    text: &Text,
    delimiter: u8,
    mut visit: impl FnMut(usize, &StringRecord) -> Result<bool, String>,
) -> Result<(), Error> {
    let bytes = text.content.as_bytes();
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(bytes);
    let mut record = StringRecord::new();
    while reader.read_record(&mut record).map_err(|error| text.problem(1, error))? {
        // A record's position is before the empty lines that come first.
        let line = record.position().map_or(1, |at| {
            at.line() as usize
                + bytes[at.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count()
        });
        if !cells(&record).all(is_missing)
            && !visit(line, &record).map_err(|problem| text.problem(line, problem))?
        {
            break;
        }
    }
    Ok(())
}

fn cells(record: &StringRecord) -> impl Iterator<Item = &str> {
    record.iter().map(str::trim)
}

fn filled(record: &StringRecord) -> usize {
    cells(record).filter(|cell| !cell.is_empty()).count()
}

fn is_number(cell: &str) -> bool {
    number(cell, '.').or_else(|| number(cell, ',')).is_some()
}

impl<'a> Layout<'a> {
    pub fn find(text: &'a Text<'a>) -> Result<Self, Error> {
        let mut best = (0, b',', 1, Vec::new());
        for delimiter in DELIMITERS {
            let mut records = Vec::new();
            for_each_record(text, delimiter, |line, record| {
                records.push((line, record.clone()));
                Ok(records.len() < SAMPLED_RECORDS)
            })?;
            let with_width =
                |width: usize| records.iter().filter(|(_, record)| record.len() == width).count();
            let widths = records.iter().map(|(_, record)| record.len()).filter(|&width| width > 1);
            match widths.max_by_key(|&width| (with_width(width), width)) {
                Some(width) if with_width(width) > best.0 => {
                    best = (with_width(width), delimiter, width, records)
                }
                _ => {}
            }
        }
        let (_, delimiter, width, records) = best;
        if records.is_empty() {
            return Err(text.problem(1, "no commas, semicolons or tabs part it into columns, and it is neither ARFF nor LIBSVM"));
        }
        // A title has few cells, even if a spreadsheet has padded it to the table's width.
        let fullest = records
            .iter()
            .filter(|(_, record)| record.len() == width)
            .map(|(_, record)| filled(record))
            .max()
            .unwrap_or(0);
        let is_title = |record: &StringRecord| {
            2 * filled(record) <= fullest && !(fullest == 2 && record.get(0) == Some(""))
                || record.get(0).is_some_and(|cell| cell.starts_with("# ")) && record.len() != width
        };
        let mut table = records.iter().skip_while(|(_, record)| is_title(record));
        let Some((first_line, first)) = table.next() else {
            return Err(text.problem(1, Error::Empty("rows")));
        };
        let has_header = is_header(first, table.next().map(|(_, second)| second));
        let name = |(index, cell): (usize, &str)| {
            if has_header { cell.into() } else { format!("column {}", index + 1) }
        };
        let mut names: Vec<String> = cells(first).enumerate().map(name).collect();
        // Some writers end the header with a delimiter, and not the rows.
        while names.len() > width && names.last().is_some_and(String::is_empty) {
            names.pop();
        }
        Ok(Self { text, delimiter, names, has_header, first_line: *first_line })
    }

    /// A quote that is never closed would swallow the rows after it.
    fn check_quotes(&self, record: &StringRecord) -> Result<(), String> {
        let start = record.position().map_or(0, |at| at.byte() as usize);
        let source = self.text.content.get(start..).unwrap_or_default();
        let is_closed = |cell: &str| source.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        if record.iter().all(|cell| !cell.contains('\n') || is_closed(cell.trim_end_matches(' '))) {
            return Ok(());
        }
        Err("a quotation mark opens a value, and none closes it".into())
    }

    /// Hands `visit` each row's line and cells. Returns the line of a note under the table, if there
    /// is one.
    pub fn for_each_row(
        &self,
        mut visit: impl FnMut(usize, &mut dyn Iterator<Item = &str>) -> Result<(), String>,
    ) -> Result<Option<usize>, Error> {
        let width = self.names.len();
        // Lines with one word, which are a note unless a row follows.
        let mut lone: Vec<(usize, StringRecord)> = Vec::new();
        let wrong_width = |found: usize| format!("expected {width} values, but found {found}");
        for_each_record(self.text, self.delimiter, |line, record| {
            let is_header = || {
                self.has_header && cells(record).zip(&self.names).all(|(cell, name)| cell == name)
            };
            if line < self.first_line || is_header() {
                return Ok(true);
            }
            self.check_quotes(record)?;
            let is_note = width > 2
                && filled(record) == 1
                && cells(record).next().is_some_and(|cell| !cell.is_empty() && !is_number(cell));
            if is_note {
                lone.push((line, record.clone()));
                return Ok(true);
            }
            for (earlier, record) in lone.drain(..) {
                if record.len() < width {
                    return Err(format!(
                        "line {earlier} before it has one value in place of {width}"
                    ));
                }
                visit(earlier, &mut cells(&record).take(width))?;
            }
            if record.len() < width || cells(record).skip(width).any(|cell| !cell.is_empty()) {
                return Err(wrong_width(record.len()));
            }
            visit(line, &mut cells(record).take(width))?;
            Ok(true)
        })?;
        Ok(lone.first().map(|&(line, _)| line))
    }
}

/// A first record is a row if it has values wherever the second one has numbers.
fn is_header(first: &StringRecord, second: Option<&StringRecord>) -> bool {
    let is_value = |cell: &str| is_number(cell) || truth_of(cell).is_some() && cell.len() > 1;
    let counts_up =
        first.len() > 2 && cells(first).zip(0..).all(|(cell, index)| cell == index.to_string());
    let mut above_values = cells(first)
        .zip(cells(second.unwrap_or(first)))
        .filter(|&(_, below)| is_value(below))
        .map(|(above, _)| above);
    counts_up
        || !cells(first).any(is_value)
        || above_values.any(|above| !is_value(above) && !is_missing(above))
}
