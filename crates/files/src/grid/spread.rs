//! Cells that hold a row of values become columns: a map of labels, a vector of 0 and 1, an embedding, and in
//! JSON any object.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::{Field, Grid};
use crate::cells::literal::{Literal, Value};
use crate::cells::marks::Mark;
use crate::cells::names::{LIST_KEYS, is_bookkeeping, is_named_for_labels};
use crate::cells::values::{folded, is_missing};
use crate::limits::check_table;
use crate::remarks::{FileError, Heading, Syntax, at_line, excerpt, in_file, quoted};

/// Objects within objects are opened this far.
const DEEPEST: usize = 8;

pub(crate) fn spread(grid: &mut Grid, opens_objects: bool) -> Result<(), FileError> {
    let mut taken: HashSet<String> = grid.fields.iter().map(|field| folded(&field.name)).collect();
    let mut waiting: Vec<_> = grid.fields.drain(..).rev().map(|field| (field, 0)).collect();
    while let Some((field, depth)) = waiting.pop() {
        let parts = if depth == DEEPEST || field.is_rewritten || is_bookkeeping(&field.name) {
            None
        } else {
            match of_maps(grid, &field, opens_objects)? {
                None => of_vectors(grid, &field)?,
                found => found,
            }
        };
        let Some(mut parts) = parts else {
            grid.fields.push(field);
            continue;
        };
        // Its own key names a part where it can, so that a flat file's columns match it.
        taken.remove(&folded(&field.name));
        for part in &mut parts {
            if !taken.insert(folded(&part.name)) {
                part.name = format!("{}.{}", field.name, part.name);
            }
        }
        waiting.extend(parts.into_iter().rev().map(|part| (part, depth + 1)));
        check_table(grid.row_count(), grid.fields.len() + waiting.len(), 0)
            .map_err(|limit| in_file(&grid.name, limit))?;
    }
    Ok(())
}

/// The rows that hold something.
fn filled<'a>(grid: &Grid, field: &'a Field) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
    grid.cells(field).enumerate().filter(|(_, cell)| !is_missing(cell))
}

fn of_maps(
    grid: &Grid,
    field: &Field,
    opens_objects: bool,
) -> Result<Option<Vec<Field>>, FileError> {
    let is_named = is_named_for_labels(&field.name);
    let (mut parts, mut are_all_marks) = (IndexMap::<String, Field>::new(), true);
    for (row, cell) in filled(grid, field).filter(|&(_, cell)| cell != "{}") {
        let Some(Literal { value: Value::Map(entries), .. }) = Literal::parse(cell) else {
            return Ok(None);
        };
        for (key, value) in &entries {
            let is_mark = value.is_scalar() && Mark::of(&value.text()).is_some();
            are_all_marks &= is_mark;
            let is_tools_list = LIST_KEYS[..2].contains(&&**key) && !is_mark;
            if is_tools_list || !(are_all_marks || opens_objects) {
                return Ok(None);
            }
            let text = if value.is_null() && are_all_marks { "?".into() } else { value.text() };
            parts
                .entry(key.clone())
                .or_insert_with(|| Field::named(key.trim()))
                .cells
                .put(row, &text);
        }
        check_table(grid.row_count(), parts.len(), 0)
            .map_err(|limit| in_file(&grid.name, limit))?;
    }
    let mut parts: Vec<Field> = parts.into_values().collect();
    for part in parts.iter_mut().filter(|_| are_all_marks) {
        part.is_set_apart = is_named;
        // A row without its map has not been labelled, even where a key that is left out says no.
        let pairs = grid.cells(field).zip(part.cells.iter());
        part.cells = pairs.map(|(map, cell)| if is_missing(map) { "?" } else { cell }).collect();
    }
    Ok(Some(parts).filter(|parts| !parts.is_empty()))
}

/// The values in `[0, 1]`, `[0. 1.]` or `0|1`, or in `01` if that is known to be labels.
fn components(cell: &str, is_named: bool) -> Option<Vec<String>> {
    let words = |text: &str| -> Vec<String> {
        text.split([' ', '\n', ',', ';', '|'])
            .filter(|word| !word.is_empty())
            .map(Into::into)
            .collect()
    };
    match Literal::parse(cell).map(|literal| literal.value) {
        Some(Value::List(items)) => {
            let of_item = |item: &Literal| match &item.value {
                _ if item.is_null() => Some(vec!["?".into()]),
                Value::Bare => Some(words(item.source)),
                _ => None,
            };
            Some(items.iter().map(of_item).collect::<Option<Vec<_>>>()?.concat())
        }
        Some(_) => None,
        None if is_named && cell.bytes().all(|byte| b"01".contains(&byte)) => {
            Some(cell.chars().map(Into::into).collect())
        }
        // Elsewhere, 0,1 is a decimal.
        None => Some(words(cell)).filter(|words| {
            (is_named || words.len() > 2) && words.iter().all(|word| ["0", "1"].contains(&&**word))
        }),
    }
}

fn of_vectors(grid: &Grid, field: &Field) -> Result<Option<Vec<Field>>, FileError> {
    let is_named = is_named_for_labels(&field.name);
    let (mut parts, mut first) = (Vec::new(), None);
    // Lists of labels' numbers never repeat one, and are seldom all as long.
    let (mut are_marks, mut has_fractions, mut differ, mut repeats, mut odd_one) =
        (true, false, false, false, None);
    for (row, cell) in filled(grid, field) {
        let Some(values) = components(cell, is_named) else { return Ok(None) };
        for value in &values {
            let (is_mark, number) = (Mark::of(value).is_some(), value.parse::<f64>().ok());
            if !is_mark && number.is_none() {
                return Ok(None);
            }
            are_marks &= is_mark;
            has_fractions |= number.is_some_and(|number| number.fract() != 0.0);
        }
        differ |= *first.get_or_insert(cell) != cell;
        repeats |= values.len() > 2 && Literal::parse(cell).is_some();
        if parts.is_empty() {
            check_table(grid.row_count(), values.len(), 0)
                .map_err(|limit| in_file(&grid.name, limit))?;
            let part = |place| Field::named(format!("{} {place}", field.name));
            parts = (1..=values.len()).map(part).collect();
        }
        if values.len() != parts.len() || values.len() < 2 {
            odd_one = odd_one.or(Some((row, cell)));
        }
        parts.iter_mut().zip(&values).for_each(|(part, value)| part.cells.put(row, value));
        if odd_one.is_some() && !(are_marks && parts.len() > 2) {
            return Ok(None);
        }
    }
    match odd_one {
        Some((row, cell)) if repeats => {
            let (column, cell) = (Heading(excerpt(&field.name)), quoted(cell));
            let problem = Syntax::VectorLength { column, cell, length: parts.len() };
            Err(at_line(&grid.name, grid.lines[row] as usize, problem))
        }
        None if !parts.is_empty()
            && (has_fractions || are_marks && (differ || parts.len() > 2)) =>
        {
            for part in parts.iter_mut().filter(|_| are_marks) {
                part.is_set_apart = is_named;
                part.cells =
                    grid.cells(part).map(|cell| if cell.is_empty() { "?" } else { cell }).collect();
            }
            Ok(Some(parts))
        }
        _ => Ok(None),
    }
}
