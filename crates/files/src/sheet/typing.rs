//! From columns of text to columns of numbers and levels, matched by name over all files.

use multilabel_core::Features;

use super::Sheet;
use super::column::{Column, Levels, Role};
use super::decimals;
use super::decimals::{Digits, Writing};
use crate::cells::marks::Mark;
use crate::cells::values::{is_missing, number, usable};
use crate::grid::uses::Use;
use crate::grid::{Field, Grid, Measured};
use crate::remarks::{Answers, FileError, Notice, Problem, Reason, at_line, in_file};

/// What one file has in a column.
#[derive(Clone, Default)]
struct Survey {
    filled: usize,
    blank: usize,
    /// How many cells say yes, have a cross, and say no, while all do one of these.
    marks: [usize; 3],
    digits: Digits,
}

impl Survey {
    fn of(grid: &Grid, field: &Field) -> Self {
        let mut survey = Self::default();
        grid.cells(field)
            .zip(&grid.lines)
            .for_each(|(cell, &line)| survey.see(&field.name, line, cell));
        survey
    }

    fn see(&mut self, heading: &str, line: u32, cell: &str) {
        self.blank += usize::from(is_blank(cell));
        if is_missing(cell) {
            return;
        }
        if self.has_only_marks() {
            let mark = Mark::under(heading, cell);
            for (count, wanted) in self.marks.iter_mut().zip([Mark::Yes, Mark::Cross, Mark::No]) {
                *count += usize::from(mark == Some(wanted));
            }
        }
        self.filled += 1;
        self.digits.see(line, cell);
    }

    fn has_only_marks(&self) -> bool {
        self.marks.iter().sum::<usize>() == self.filled
    }
}

/// Among ticks, a dash says no as well.
fn is_blank(cell: &str) -> bool {
    cell.is_empty() || cell == "-"
}

/// A file, with its surveys and decimal marks by the sheet's columns.
struct Surveyed {
    grid: Grid,
    used_for: Use,
    /// The column of each field.
    places: Vec<usize>,
    surveys: Vec<Survey>,
    marks: Vec<Option<char>>,
}

pub(crate) fn read(grids: Vec<(Grid, Use)>, answers: &Answers) -> Result<Sheet, FileError> {
    let mut sheet = Sheet::default();
    let places: Vec<_> = grids
        .iter()
        .map(|(grid, used_for)| place_columns(&mut sheet, grid, *used_for))
        .collect::<Result<_, _>>()?;
    let mut files = Vec::new();
    for ((mut grid, used_for), places) in grids.into_iter().zip(places) {
        let mut surveys = vec![Survey::default(); sheet.columns.len()];
        grid.fields
            .iter()
            .zip(&places[grid.measured.len()..])
            .for_each(|(field, &place)| surveys[place] = Survey::of(&grid, field));
        sheet.notices.append(&mut grid.notices);
        sheet.questions.append(&mut grid.questions);
        files.push(Surveyed { grid, used_for, places, surveys, marks: Vec::new() });
    }
    let writings: Vec<Writing> = (files.iter())
        .map(|Surveyed { grid, surveys, .. }| Writing {
            name: &grid.name,
            decimals: grid.decimals,
            digits: surveys.iter().map(|survey| &survey.digits).collect(),
        })
        .collect();
    let marks = decimals::marks(&writings, &mut sheet.columns, answers);
    files.iter_mut().zip(marks).for_each(|(file, marks)| file.marks = marks);
    let mut levels = settle_kinds(&mut sheet, &files);
    if let Some(Surveyed { grid, .. }) = files.first().filter(|file| file.grid.lacks_header) {
        sheet.notices.push(Notice::NoHeader { file: grid.name.clone() });
    }
    files.into_iter().try_for_each(|file| store(&mut sheet, file, &mut levels))?;
    Ok(sheet)
}

/// A column that only a later file has is left out, unless the files set it apart as a label.
fn place_columns(sheet: &mut Sheet, grid: &Grid, used_for: Use) -> Result<Vec<usize>, FileError> {
    let is_first = sheet.columns.is_empty();
    // Each has its name, whether it is set apart, and whether its cells are written.
    let headings = || {
        let measured = grid.measured.iter().map(|column| (&*column.name, false, false));
        measured.chain(grid.fields.iter().map(|field| (&*field.name, field.is_set_apart, true)))
    };
    let found = sheet.find_columns(headings().map(|(name, ..)| name));
    let place = |((name, is_set_apart, is_all_written), (key, place)): (
        (&str, bool, bool),
        (String, Option<usize>),
    )| {
        if let Some(place) = place {
            return Ok(place);
        }
        let is_set_apart = is_set_apart && (is_first || used_for != Use::Predict);
        let remark = (!is_first && !is_set_apart).then_some(Reason::Extra);
        let column =
            Column { key, remark, is_set_apart, is_all_written, ..Column::new(name, None) };
        sheet
            .add_column(column)
            .map_err(|problem| at_line(&grid.name, grid.span[0].max(1) as usize, problem))?;
        Ok(sheet.columns.len() - 1)
    };
    headings().zip(found).map(place).collect()
}

/// Rows to predict have no say in what a column is.
fn settle_kinds(sheet: &mut Sheet, files: &[Surveyed]) -> Vec<Levels> {
    let learning = files.iter().take_while(|file| file.used_for != Use::Predict).count().max(1);
    let mut levels = Vec::new();
    for (place, column) in sheet.columns.iter_mut().enumerate() {
        let total = |count: &dyn Fn(&Survey) -> usize| -> usize {
            files[..learning].iter().map(|file| count(&file.surveys[place])).sum()
        };
        let (filled, numbers) =
            (total(&|survey| survey.filled), total(&|survey| survey.digits.number_count()));
        let [yes, crosses, no] = [0, 1, 2].map(|mark| total(&|survey| survey.marks[mark]));
        let ticks = yes.max(crosses);
        column.is_ticked = ticks > 0 && ticks == filled && total(&|survey| survey.blank) > 0;
        let is_flag = column.is_ticked || yes > 0 && no > 0 && yes + no == filled;
        if files.iter().any(|file| file.marks[place].is_none()) {
            // A few stray words among numbers are a mistake to report, not categories.
            let is_of_numbers = if is_flag { numbers == filled } else { 5 * numbers >= 4 * filled };
            column.role = if is_of_numbers { Role::Number } else { Role::Category };
            column.levels = Some(Vec::new());
        }
        column.is_flag = is_flag;
        levels.push(Levels::default());
    }
    if let Some(column) = sheet.columns.iter().find(|column| column.is_ticked) {
        sheet.notices.push(Notice::BlankMeansNo(column.mention()));
    }
    levels
}

fn store(sheet: &mut Sheet, file: Surveyed, levels: &mut [Levels]) -> Result<(), FileError> {
    let Surveyed {
        grid: Grid { name, fields, measured, lines, .. },
        used_for,
        places,
        surveys,
        marks,
    } = file;
    let first_row = sheet.row_count();
    sheet.start_file(&name, used_for, &places);
    lines
        .iter()
        .try_for_each(|&line| sheet.start_row(line as usize))
        .map_err(|limit| in_file(&name, limit))?;
    // A file without any tick has its labels still to be predicted.
    let has_ticks = used_for == Use::Predict
        || surveys
            .iter()
            .zip(&sheet.columns)
            .any(|(survey, column)| column.is_ticked && survey.filled > 0);
    let mut places = places.into_iter();
    for (Measured { entries, .. }, place) in measured.into_iter().zip(&mut places) {
        sheet.columns[place].is_all_written = false;
        for (row, value) in entries {
            let column = &sheet.columns[place];
            let checked = match column.levels {
                Some(_) => Err(Problem::OtherFormat { first_file: sheet.parts[0].name.clone() }),
                None if value.is_nan() || value.abs() <= Features::LARGEST => Ok(value),
                None => usable(None, &column.name, &format!("{value:e}")),
            };
            let stored =
                checked.and_then(|value| sheet.set(first_row + row as usize, place, value));
            stored.map_err(|problem| at_line(&name, row as usize + 1, problem))?;
        }
    }
    for (Field { cells, originals, .. }, place) in fields.into_iter().zip(places) {
        if first_row == 0 {
            sheet.columns[place].originals = originals;
        } else if used_for != Use::Predict {
            sheet.columns[place].originals.texts.extend(originals.texts);
        }
        for ((cell, &line), row) in cells.iter().zip(&lines).zip(first_row..) {
            let column = &mut sheet.columns[place];
            let cell = if is_blank(cell) && has_ticks && column.is_ticked { "0" } else { cell };
            let value = match marks[place].filter(|_| column.levels.is_none()) {
                _ if is_missing(cell) => Ok(f64::NAN),
                Some(mark) => usable(number(cell, mark), &column.name, cell),
                None => Ok(levels[place].index(column, cell)),
            };
            let stored = value.and_then(|value| sheet.set(row, place, value));
            stored.map_err(|problem| at_line(&name, line as usize, problem))?;
        }
        sheet.columns[place].written.append(first_row, cells);
    }
    Ok(())
}
