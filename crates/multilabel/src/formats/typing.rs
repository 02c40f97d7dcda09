//! From columns of text to columns of numbers and levels, matched by name over all files.

use super::column::{Column, Levels, Role};
use super::grid::{Decimals, Field, Grid};
use super::guess::Reason;
use super::marks::Mark;
use super::names::{is_named_for_labels, is_named_for_tags};
use super::sheet::Sheet;
use super::text::{at_line, in_file};
use super::uses::Use;
use super::values::{excerpt, is_missing, number, usable};
use crate::Error;

const MARKS: [char; 2] = ['.', ','];

/// What one file has in a column.
#[derive(Clone, Default)]
struct Survey {
    filled: usize,
    blank: usize,
    /// How many cells say yes, and how many have a cross, while all do.
    ticks: [usize; 2],
    /// How many cells are numbers with a decimal point, and how many with a decimal comma.
    numbers: [usize; 2],
    /// The first cell that is another number with each, such as 1,234, and its line.
    ambiguous: Option<(u32, String)>,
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
        if self.ticks.contains(&self.filled) {
            let mark = Mark::under(heading, cell);
            self.ticks[0] += usize::from(mark == Some(Mark::Yes));
            self.ticks[1] += usize::from(mark == Some(Mark::Cross));
        }
        self.filled += 1;
        let with_point = number(cell, '.');
        let with_comma = match cell.split_once('.') {
            // Spares most cells of most files the slower reading.
            Some((_, fraction)) if fraction.len() != 3 && !fraction.contains(MARKS) => None,
            _ => number(cell, ','),
        };
        // A hash such as 12e456 is no number.
        let [with_point, with_comma] =
            [with_point, with_comma].map(|value| value.filter(|value| value.is_finite()));
        self.numbers[0] += usize::from(with_point.is_some());
        self.numbers[1] += usize::from(with_comma.is_some());
        if self.ambiguous.is_none() && with_point.zip(with_comma).is_some_and(|(a, b)| a != b) {
            self.ambiguous = Some((line, cell.into()));
        }
    }

    /// The decimal marks with which every cell is a number.
    fn fits(&self) -> [bool; 2] {
        self.numbers.map(|count| count == self.filled)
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

pub(super) fn read(grids: Vec<(Grid, Use)>) -> Result<Sheet, Error> {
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
            .zip(&places)
            .for_each(|(field, &place)| surveys[place] = Survey::of(&grid, field));
        sheet.notices.append(&mut grid.notices);
        // Files that are saved by different programs may have different marks.
        let marks = decimal_marks(&mut sheet, &surveys, grid.decimals);
        files.push(Surveyed { grid, used_for, places, surveys, marks });
    }
    settle_kinds(&mut sheet, &files);
    if let Some(Surveyed { grid, .. }) = files.first().filter(|file| file.grid.lacks_header) {
        sheet
            .notices
            .push(format!("{} seems to have no header, so its columns are numbered.", grid.name));
    }
    let mut levels: Vec<Levels> = sheet.columns.iter().map(|_| Levels::default()).collect();
    files.into_iter().try_for_each(|file| store(&mut sheet, file, &mut levels))?;
    Ok(sheet)
}

/// A column that only a later file has is left out, unless the files set it apart as a label.
fn place_columns(sheet: &mut Sheet, grid: &Grid, used_for: Use) -> Result<Vec<usize>, Error> {
    let is_first = sheet.columns.is_empty();
    let found = sheet.find_columns(grid.fields.iter().map(|field| &*field.name));
    let place = |(field, (key, place)): (&Field, (String, Option<usize>))| {
        if let Some(place) = place {
            return Ok(place);
        }
        let is_set_apart = field.is_set_apart && (is_first || used_for != Use::Predict);
        let remark = (!is_first && !is_set_apart).then_some(Reason::Extra);
        let column = Column {
            key,
            remark,
            is_set_apart,
            is_all_written: true,
            ..Column::new(&field.name, None)
        };
        sheet
            .add_column(column)
            .map_err(|problem| at_line(&grid.name, grid.span[0].max(1) as usize, problem))?;
        Ok(sheet.columns.len() - 1)
    };
    grid.fields.iter().zip(found).map(place).collect()
}

/// Rows to predict have no say in what a column is.
fn settle_kinds(sheet: &mut Sheet, files: &[Surveyed]) {
    let learning = files.iter().take_while(|file| file.used_for != Use::Predict).count().max(1);
    for (place, column) in sheet.columns.iter_mut().enumerate() {
        let total = |count: fn(&Survey) -> usize| -> usize {
            files[..learning].iter().map(|file| count(&file.surveys[place])).sum()
        };
        let filled = total(|survey| survey.filled);
        if files.iter().any(|file| file.marks[place].is_none()) {
            // A few stray words among numbers are a mistake to report, not categories.
            let is_mostly_numbers =
                5 * total(|survey| survey.numbers[0].max(survey.numbers[1])) >= 4 * filled;
            column.role = if is_mostly_numbers { Role::Number } else { Role::Category };
            column.levels = Some(Vec::new());
        }
        let ticks = total(|survey| survey.ticks[0]).max(total(|survey| survey.ticks[1]));
        column.is_ticked = ticks > 0 && ticks == filled && total(|survey| survey.blank) > 0;
    }
    if let Some(Column { name, .. }) = sheet.columns.iter().find(|column| column.is_ticked) {
        let notice = format!(
            "In columns such as “{name}”, where every entry says yes, an empty cell is read as no."
        );
        sheet.notices.push(notice);
    }
}

fn store(sheet: &mut Sheet, file: Surveyed, levels: &mut [Levels]) -> Result<(), Error> {
    let Surveyed { grid: Grid { name, fields, lines, .. }, used_for, places, surveys, marks } =
        file;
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
    for (Field { cells, .. }, place) in fields.into_iter().zip(places) {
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

/// Each column's decimal mark in one file, or none if it holds text. A column's own cells decide, or else those
/// of the others.
fn decimal_marks(sheet: &mut Sheet, surveys: &[Survey], decimals: Decimals) -> Vec<Option<char>> {
    let is_list = |column: &Column| is_named_for_labels(&column.name);
    let voters = || surveys.iter().zip(&sheet.columns).filter(|(_, column)| !is_list(column));
    let needs =
        |mark: usize| voters().any(|(survey, _)| survey.fits()[mark] && !survey.fits()[1 - mark]);
    let of_file = match [needs(0), needs(1)] {
        _ if decimals == Decimals::Point => Some('.'),
        [true, false] => Some('.'),
        [false, true] => Some(','),
        _ => None,
    };
    let mut marks = Vec::new();
    for (survey, column) in surveys.iter().zip(&sheet.columns) {
        let mark = match (survey.fits(), &survey.ambiguous, of_file) {
            _ if is_named_for_tags(&column.name) && !survey.fits()[0] => None,
            ([false, false], ..) => None,
            ([false, true], ..) => Some(','),
            ([true, false], ..) | (_, None, _) => Some('.'),
            (_, Some(_), Some(mark)) => Some(mark),
            (_, Some((_, cell)), None)
                if cell.contains('.') && decimals != Decimals::Between(b';') =>
            {
                Some('.')
            }
            (_, Some((line, cell)), None) => {
                let mark = if cell.contains('.') || decimals == Decimals::Between(b',') {
                    '.'
                } else {
                    ','
                };
                let value = number(cell, mark).unwrap_or_default();
                if sheet.notices.len() < 3 {
                    sheet.notices.push(format!(
                        "Line {line}: “{}” in “{}” could have decimals or thousands. It is read as {value}; if that is wrong, save the file without thousands separators.",
                        excerpt(cell), column.name
                    ));
                }
                Some(mark)
            }
        };
        marks.push(mark);
    }
    marks
}
