//! JSON Lines, and the ways in which one JSON value holds a table. A cell is a string's text, or else the JSON as
//! it was written, so that no digit is lost.

use std::borrow::Cow;

use indexmap::IndexMap;
use serde_json::value::RawValue;

use super::text::Text;
use crate::grid::{Field, Grid};
use crate::limits::check_table;
use crate::remarks::{FileError, Problem, Syntax, listed, quoted};

const EVERY_ENTRY: &str = "*";
/// Rows are looked for only so deep, and only in objects with so few keys.
const DEEPEST: usize = 4;
const MOST_KEYS: usize = 12;

type Object<'a> = IndexMap<String, &'a RawValue>;

/// A CSV file's first cell may start with a bracket too, but not with a key, a row, or the line's end.
pub(crate) fn fits(content: &str) -> bool {
    let lines = || content.lines().filter(|line| !line.trim().is_empty() && !is_aside(line));
    let mut signs = lines().flat_map(str::chars).filter(|sign| !sign.is_whitespace());
    matches!(
        (signs.next(), signs.next()),
        (Some('{'), Some('"' | '\'' | '}')) | (Some('['), Some('{' | '[' | ']'))
    ) || lines().next().is_some() && lines().take(2).all(is_list)
}

/// A comment, or the fence of a pasted block of code. No line of valid JSON starts like this.
fn is_aside(line: &str) -> bool {
    ["//", "#", "```"].iter().any(|mark| line.trim_start().starts_with(mark))
}

/// The JSON that people mean. Every line keeps its number.
fn mended(content: &str) -> Cow<'_, str> {
    if !content.lines().any(is_aside) {
        return without_nan(content);
    }
    let lines: Vec<_> =
        content.lines().map(|line| if is_aside(line) { "" } else { line }).collect();
    without_nan(&lines.join("\n")).into_owned().into()
}

fn is_list(line: &str) -> bool {
    line.starts_with('[') && serde_json::from_str::<&RawValue>(&without_nan(line)).is_ok()
}

pub(crate) fn read(text: &Text, rows_at: Option<&[String]>) -> Result<Grid, FileError> {
    let content = mended(&text.content);
    let values = serde_json::Deserializer::from_str(&content).into_iter::<&RawValue>();
    let mut table = Table::new(text.name, &content);
    let mut values = values.peekable();
    let invalid = |error: serde_json::Error| {
        let line = content.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let rest = line.get(error.column().saturating_sub(1)..).unwrap_or(line);
        let fault = if error.is_eof() { Syntax::JsonCutShort } else { Syntax::Json(quoted(rest)) };
        text.problem(error.line(), fault)
    };
    while let Some(value) = values.next() {
        let value = value.map_err(invalid)?;
        let is_whole = values.peek().is_none() && table.grid.lines.is_empty();
        let added = match rows_at {
            Some(path) => table.add_rows_at(value, path),
            None if is_whole => table.add_whole(value),
            None => table.add_row(value, None),
        };
        added.map_err(|problem| text.problem(table.line, problem))?;
    }
    Ok(table.finish())
}

/// The ways to the lists and objects near the top of a file that is one value.
pub(crate) fn row_paths(content: &str) -> Vec<Vec<String>> {
    fn add(value: &RawValue, path: Vec<String>, paths: &mut Vec<Vec<String>>) {
        let longer = |key: &str| [&path[..], &[key.into()]].concat();
        if let Some(entries) = object(value).filter(|_| path.len() < DEEPEST) {
            paths.extend((entries.len() > 1).then(|| longer(EVERY_ENTRY)));
            let is_a_record = entries.len() <= MOST_KEYS;
            entries
                .iter()
                .filter(|_| is_a_record)
                .for_each(|(key, inner)| add(inner, longer(key), paths));
        } else if array(value)
            .is_some_and(|rows| rows.first().is_some_and(|row| row.get().starts_with(['{', '['])))
        {
            paths.push(path);
        }
    }
    let (content, mut paths) = (mended(content), Vec::new());
    serde_json::from_str::<&RawValue>(&content)
        .into_iter()
        .for_each(|whole| add(whole, Vec::new(), &mut paths));
    paths.truncate(50);
    paths
}

/// Python writes a missing number as `NaN`, which JSON does not have.
fn without_nan(content: &str) -> Cow<'_, str> {
    if !content.contains("NaN") {
        return content.into();
    }
    let (mut mended, mut is_in_string, mut is_escaped) = (String::new(), false, false);
    for sign in content.chars() {
        mended.push(sign);
        is_in_string ^= sign == '"' && !is_escaped;
        is_escaped = sign == '\\' && !is_escaped;
        if !is_in_string && mended.ends_with("NaN") {
            mended.replace_range(mended.len() - 3.., "null");
        }
    }
    mended.into()
}

fn object(value: &RawValue) -> Option<Object<'_>> {
    value.get().starts_with('{').then(|| serde_json::from_str(value.get()).ok())?
}

fn array(value: &RawValue) -> Option<Vec<&RawValue>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

fn cell_of(value: &RawValue) -> Cow<'_, str> {
    match value.get() {
        "null" => "".into(),
        text if text.starts_with('"') => serde_json::from_str(text).map_or(text.into(), Cow::Owned),
        other => other.into(),
    }
}

struct Table<'a> {
    grid: Grid,
    places: IndexMap<String, usize>,
    /// The text from the latest row on, and the line on which that starts.
    rest: &'a str,
    line: usize,
}

impl<'a> Table<'a> {
    fn new(name: &str, content: &'a str) -> Self {
        Self { grid: Grid::named(name), places: IndexMap::new(), rest: content, line: 1 }
    }

    fn start_row(&mut self, value: &'a RawValue) -> Result<usize, Problem> {
        let offset = (value.get().as_ptr() as usize).saturating_sub(self.rest.as_ptr() as usize);
        if let Some((before, rest)) = self.rest.split_at_checked(offset) {
            (self.line, self.rest) = (self.line + before.matches('\n').count(), rest);
        }
        Ok(self.grid.start_row(self.line)?)
    }

    fn put(&mut self, row: usize, name: &str, cell: &str) -> Result<(), Problem> {
        let fields = &mut self.grid.fields;
        let place = self.places.get(name).copied().unwrap_or_else(|| {
            self.places.insert(name.into(), fields.len());
            fields.push(Field::named(name.trim()));
            fields.len() - 1
        });
        check_table(self.grid.lines.len(), fields.len(), 0)?;
        fields[place].cells.put(row, cell.trim());
        Ok(())
    }

    fn add_row(&mut self, value: &'a RawValue, key: Option<&str>) -> Result<(), Problem> {
        let row = self.start_row(value)?;
        if value.get().starts_with('[') {
            return self.put(row, "values", value.get());
        }
        let entries = object(value).ok_or_else(|| Syntax::JsonRow(quoted(value.get())))?;
        key.filter(|_| !entries.contains_key("id"))
            .map_or(Ok(()), |key| self.put(row, "id", key))?;
        entries.iter().try_for_each(|(name, value)| self.put(row, name, &cell_of(value)))
    }

    /// A row that is a list has a column for each entry, and one that is neither a list nor an object is one cell.
    fn add_rows_at(&mut self, value: &'a RawValue, path: &[String]) -> Result<(), Problem> {
        let missing = |key: &str| Problem::from(Syntax::JsonPath(quoted(key)));
        match path {
            [] => array(value).ok_or_else(|| missing(""))?.into_iter().try_for_each(|row| {
                let Some(cells) = array(row) else { return self.add_row(row, None) };
                let row = self.start_row(row)?;
                (1..).zip(cells).try_for_each(|(place, cell)| {
                    self.put(row, &format!("column {place}"), &cell_of(cell))
                })
            }),
            [key] if key == EVERY_ENTRY => object(value)
                .ok_or_else(|| missing(key))?
                .into_iter()
                .try_for_each(|(key, entry)| {
                    if entry.get().starts_with('{') {
                        return self.add_row(entry, Some(&key));
                    }
                    let row = self.start_row(entry)?;
                    self.put(row, "id", &key)?;
                    self.put(row, "labels", &cell_of(entry))
                }),
            [key, rest @ ..] => self.add_rows_at(
                object(value)
                    .and_then(|entries| entries.get(key).copied())
                    .ok_or_else(|| missing(key))?,
                rest,
            ),
        }
    }

    /// The file's only value.
    fn add_whole(&mut self, value: &'a RawValue) -> Result<(), Problem> {
        let Some(entries) = object(value) else {
            return array(value).into_iter().flatten().try_for_each(|row| self.add_row(row, None));
        };
        let list = |name: &str| entries.get(name).copied().and_then(array);
        if let Some((names, rows)) = list("columns").zip(list("data")) {
            return self.add_lists(&names, &rows);
        }
        let tables: Vec<_> = entries.iter().filter(|(_, value)| holds_rows(value)).collect();
        match tables[..] {
            [(_, rows)] => return self.add_whole(rows),
            [] => {}
            _ => return Err(Syntax::JsonTables(listed(tables.iter().map(|(name, _)| name))).into()),
        }
        if let Some(inner) = wrapped_table(&entries, DEEPEST) {
            return self.add_whole(inner);
        }
        if let Some(columns) = entries.values().copied().map(array).collect::<Option<Vec<_>>>() {
            return self.add_columns(entries.keys(), columns);
        }
        match entries.values().copied().map(object).collect::<Option<Vec<_>>>() {
            Some(columns) if are_columns(&columns) => self.add_columns(
                entries.keys(),
                columns.into_iter().map(|column| column.into_values().collect()).collect(),
            ),
            Some(_) => entries.iter().try_for_each(|(key, row)| self.add_row(row, Some(key))),
            None => self.add_row(value, None),
        }
    }

    fn add_lists(&mut self, names: &[&RawValue], rows: &[&'a RawValue]) -> Result<(), Problem> {
        for &value in rows {
            let row = self.start_row(value)?;
            let cells = array(value).filter(|cells| cells.len() == names.len());
            let cells = cells.ok_or(Syntax::JsonRowWidth(names.len()))?;
            for (name, cell) in names.iter().zip(cells) {
                self.put(row, &cell_of(name), &cell_of(cell))?;
            }
        }
        Ok(())
    }

    fn add_columns<'k>(
        &mut self,
        names: impl Iterator<Item = &'k String>,
        columns: Vec<Vec<&RawValue>>,
    ) -> Result<(), Problem> {
        let length = columns.first().map_or(0, Vec::len);
        (0..length).try_for_each(|_| self.grid.start_row(1).map(drop))?;
        for (name, cells) in names.zip(columns) {
            if cells.len() != length {
                let (column, found) = (quoted(name), cells.len());
                return Err(Syntax::JsonColumnLength { column, found, length }.into());
            }
            cells
                .iter()
                .enumerate()
                .try_for_each(|(row, cell)| self.put(row, name, &cell_of(cell)))?;
        }
        Ok(())
    }

    fn finish(self) -> Grid {
        let mut grid = self.grid;
        // Rows that share a line go by their numbers.
        if grid.lines.windows(2).any(|pair| pair[0] == pair[1]) {
            grid.lines.iter_mut().zip(1..).for_each(|(line, number)| *line = number);
        }
        grid.mark_absent_lists();
        grid
    }
}

fn holds_rows(value: &RawValue) -> bool {
    value.get().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{'))
}

/// The one object of several that leads to a list of rows, as in a web service's answer. Objects with the same keys are
/// rows themselves.
fn wrapped_table<'a>(entries: &Object<'a>, depth: usize) -> Option<&'a RawValue> {
    let is_wrapper = depth > 0 && entries.len() <= MOST_KEYS;
    let objects: Vec<_> = entries
        .values()
        .filter(|_| is_wrapper)
        .filter_map(|&value| Some((value, object(value)?)))
        .collect();
    let are_alike = objects.windows(2).any(|pair| pair[0].1.keys().eq(pair[1].1.keys()));
    let mut leading = objects.iter().filter(|(_, inner)| {
        inner.values().any(|value| holds_rows(value)) || wrapped_table(inner, depth - 1).is_some()
    });
    leading.next().filter(|_| !are_alike && leading.next().is_none()).map(|(value, _)| *value)
}

/// pandas writes each column as an object, by the numbers of the rows.
fn are_columns(objects: &[Object]) -> bool {
    let is_number = |key: &String| key.parse::<u64>().is_ok();
    objects.iter().all(|object| object.keys().eq(objects[0].keys()) && object.keys().all(is_number))
}
