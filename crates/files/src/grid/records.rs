//! Where the table is among a file's records: past its titles, under its header, and above its notes.

use multilabel_core::Error;

use super::header::is_header;
use super::record::Record;
use super::{Field, Grid, header_rows};
use crate::cells::values::is_number;
use crate::layout::Layout;
use crate::limits::check_table;
use crate::remarks::{FileError, Notice, Problem, Syntax, at_line};

/// So many records show a table's layout.
pub(crate) const SAMPLED: usize = 60;

/// The table in `records`, none of which is blank and most of which are `width` wide. They start after the lines that
/// `layout` skips, if it says how many those are.
pub(crate) fn gather(
    name: &str,
    width: usize,
    records: impl Iterator<Item = Result<Record, FileError>>,
    layout: Layout,
) -> Result<Grid, FileError> {
    if !layout.is_turned {
        return gather_rows(name, width, records, layout);
    }
    let mut lines = Vec::new();
    for record in records {
        lines.push(record?);
        check_table(width, lines.len(), 0).map_err(|limit| at_line(name, 1, limit))?;
    }
    let width = lines.iter().map(Record::width).max().unwrap_or(0);
    check_table(width, lines.len(), 0).map_err(|limit| at_line(name, 1, limit))?;
    let column = |place: usize| {
        Ok(Record {
            line: place + 1,
            values: lines.iter().map(|line| line.values.get(place).unwrap_or_default()).collect(),
        })
    };
    gather_rows(
        name,
        lines.len(),
        (0..width).map(column),
        Layout { skipped: layout.skipped.or(Some(0)), ..layout },
    )
}

fn gather_rows(
    name: &str,
    width: usize,
    mut records: impl Iterator<Item = Result<Record, FileError>>,
    mut layout: Layout,
) -> Result<Grid, FileError> {
    let mut sample: Vec<Record> = records.by_ref().take(SAMPLED).collect::<Result<_, _>>()?;
    if layout.skipped.is_none() {
        layout.skipped = Some(sample.drain(..title_count(&sample, width)).len());
    }
    let first = sample.first().ok_or_else(|| at_line(name, 1, Error::Empty("rows")))?;
    let lacks_header = !*layout.has_header.get_or_insert_with(|| is_header(first, &sample[1..]));
    let guessed = || if lacks_header { 1 } else { header_rows::count(&sample) };
    let count = (*layout.header_rows.get_or_insert_with(guessed)).min(sample.len());
    let mut grid = Grid { lacks_header, layout: layout.into(), ..Grid::named(name) };
    if !lacks_header && count > 1 {
        let joined = header_rows::joined(&sample[..count]);
        sample.splice(..count, [joined]);
        grid.notices.push(Notice::HeaderRows { file: name.into(), count });
    }
    let first = &sample[0];
    grid.span[0] = first.line as u32 - u32::from(grid.lacks_header);
    let header = (!grid.lacks_header).then(|| first.clone());
    check_table(0, first.width().min(width), 0)
        .map_err(|limit| at_line(name, first.line, limit))?;
    grid.fields = match &header {
        Some(header) => names(header, &sample[1..], width).into_iter().map(Field::named).collect(),
        None => (1..=first.width()).map(|place| Field::named(format!("column {place}"))).collect(),
    };

    // A header may come again after each page, unless options are ticked by their names.
    let is_ticked = |row: &Record| {
        row.cells().zip(first.cells()).all(|(cell, name)| cell == name || cell.is_empty())
    };
    let repeated = header.as_ref().filter(|_| !sample.iter().all(is_ticked));
    let mut rows = Rows { grid, lone: Vec::new(), has_lone_rows: false };
    for record in sample.into_iter().skip(usize::from(header.is_some())).map(Ok).chain(records) {
        let record = record?;
        let is_header = |header: &Record| record.cells().zip(header.cells()).all(|(a, b)| a == b);
        if !repeated.is_some_and(is_header) {
            let line = record.line;
            rows.take(record).map_err(|problem| at_line(name, line, problem))?;
        }
    }
    rows.finish()
}

/// A title has few cells, even if a spreadsheet has padded it to the table's width.
fn title_count(sample: &[Record], width: usize) -> usize {
    let whole = sample.iter().filter(|record| record.width() == width);
    let fullest = whole.map(Record::filled).max().unwrap_or(0);
    let is_title = |record: &&Record| {
        let first = record.values.get(0);
        2 * record.filled() <= fullest && !(fullest == 2 && first == Some(""))
            || first.is_some_and(|cell| cell.starts_with("# ")) && record.width() != width
    };
    sample.iter().take_while(is_title).count()
}

fn names<'a>(header: &'a Record, rows: &[Record], width: usize) -> Vec<&'a str> {
    let mut names: Vec<&str> = header.cells().collect();
    // Some writers end the header with a delimiter, and not the rows.
    while names.len() > width && names.last() == Some(&"") {
        names.pop();
    }
    // R gives its row names no heading. They all differ, and a mere last delimiter leaves nothing after it.
    let is_longer = |row: &Record| row.width() == names.len() + 1;
    let is_new = |(place, row): (usize, &Record)| {
        rows[..place].iter().all(|earlier| earlier.values.get(0) != row.values.get(0))
    };
    let has_row_names = rows.iter().all(is_longer)
        && rows.iter().enumerate().all(is_new)
        && rows.iter().all(|row| row.cells().next().is_some_and(is_row_name))
        && rows.iter().any(|row| row.cells().last() != Some(""));
    if has_row_names {
        names.insert(0, "");
    }
    names
}

fn is_row_name(cell: &str) -> bool {
    !cell.is_empty() && (!is_number(cell) || cell.bytes().all(|byte| byte.is_ascii_digit()))
}

fn is_note(record: &Record) -> bool {
    const STARTS: [&str; 10] =
        ["*", "#", "©", "(", "note", "source", "export", "generated", "created", "end of"];
    let text = record.cells().next().unwrap_or_default().to_lowercase();
    STARTS.iter().any(|start| text.starts_with(start))
}

struct Rows {
    grid: Grid,
    /// Records with only a first word, which are a note unless a row follows.
    lone: Vec<Record>,
    has_lone_rows: bool,
}

impl Rows {
    fn take(&mut self, record: Record) -> Result<(), Problem> {
        let width = self.grid.fields.len();
        let is_lone = width > 2
            && record.filled() == 1
            && record.cells().next().is_some_and(|cell| !cell.is_empty() && !is_number(cell));
        if is_lone && !(self.has_lone_rows && record.width() == width) {
            self.lone.push(record);
            return check_table(self.lone.len(), width, 0).map_err(Into::into);
        }
        for earlier in std::mem::take(&mut self.lone) {
            if earlier.width() < width {
                let line = earlier.line;
                return Err(Syntax::ShortLineBefore { line, width }.into());
            }
            self.has_lone_rows = true;
            self.store(&earlier)?;
        }
        if record.width() < width || record.cells().skip(width).any(|cell| !cell.is_empty()) {
            let (found, first_line) =
                (record.width(), self.grid.span[0] + u32::from(self.grid.lacks_header));
            return Err(Syntax::RowWidth { width, found, first_line }.into());
        }
        self.store(&record)
    }

    fn store(&mut self, record: &Record) -> Result<(), Problem> {
        let row = self.grid.start_row(record.line)?;
        let fields = self.grid.fields.iter_mut();
        fields.zip(record.cells()).for_each(|(field, cell)| field.cells.put(row, cell));
        Ok(())
    }

    fn finish(mut self) -> Result<Grid, FileError> {
        // A note stands under rows, and apart from them or in words that say so.
        let width = self.grid.fields.len();
        let next_line = self.grid.lines.last().map(|&line| line as usize + 1);
        let are_rows = self.lone.iter().all(|record| record.width() == width)
            && self.lone.first().is_some_and(|first| {
                next_line.is_none_or(|line| line == first.line && !is_note(first))
            });
        for record in self.lone.extract_if(.., |_| are_rows).collect::<Vec<_>>() {
            self.store(&record).map_err(|limit| at_line(&self.grid.name, record.line, limit))?;
        }
        let Self { mut grid, lone, .. } = self;
        grid.fields.retain(|field| !field.name.is_empty() || field.cells.filled().next().is_some());
        if let Some(Record { line, .. }) = lone.first() {
            grid.notices.push(Notice::Note { file: grid.name.clone(), line: *line });
        }
        Ok(grid)
    }
}
