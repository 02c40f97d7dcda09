//! CSV and TSV. A first pass finds what each column holds, and a second stores it.

use super::csv_layout::Layout;
use super::sheet::{Column, Levels, MAX_ROWS, Role, Sheet};
use super::text::Text;
use super::values::{excerpt, is_missing, number, truth_of, usable};
use crate::Error;

const MARKS: [char; 2] = ['.', ','];

/// What the first pass has seen in a column.
#[derive(Clone, Default)]
struct Survey {
    filled: usize,
    blank: usize,
    /// How many cells say yes.
    ticks: usize,
    /// How many cells are numbers with a decimal point, and how many with a decimal comma.
    numbers: [usize; 2],
    /// The first cell that is another number with each, such as 1,234, and its line.
    ambiguous: Option<(usize, String)>,
}

impl Survey {
    fn see(&mut self, line: usize, cell: &str) {
        self.blank += usize::from(cell.is_empty());
        if is_missing(cell) {
            return;
        }
        self.filled += 1;
        self.ticks += usize::from(truth_of(cell) == Some(true));
        let with_point = number(cell, '.');
        let with_comma = match cell.split_once('.') {
            // Spares most cells of most files the slower reading.
            Some((_, fraction)) if fraction.len() != 3 && !fraction.contains(MARKS) => None,
            _ => number(cell, ','),
        };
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

pub(super) fn read(texts: &[Text]) -> Result<Sheet, Error> {
    let layouts: Vec<Layout> = texts.iter().map(Layout::find).collect::<Result<_, _>>()?;
    let (first, mut sheet) = (&layouts[0], Sheet::default());
    for name in &first.names {
        sheet
            .add_column(Column::new(name, None))
            .map_err(|problem| first.text.problem(first.first_line, problem))?;
    }
    sheet.start_file(first.text);
    let place_columns = |layout: &Layout| {
        sheet
            .match_columns(layout.names.iter().map(String::as_str))
            .map_err(|problem| layout.text.problem(layout.first_line, problem))
    };
    let places: Vec<Vec<usize>> = layouts.iter().map(place_columns).collect::<Result<_, _>>()?;

    let mut surveys = vec![vec![Survey::default(); first.names.len()]; layouts.len()];
    let mut rows = 0;
    for ((layout, places), surveys) in layouts.iter().zip(&places).zip(&mut surveys) {
        let note = layout.for_each_row(|line, cells| {
            rows += 1;
            cells.zip(places).for_each(|(cell, &place)| surveys[place].see(line, cell));
            if rows > MAX_ROWS {
                Err("there are more than 200,000 rows, which is the limit".into())
            } else {
                Ok(())
            }
        })?;
        sheet.notices.extend(note.map(|line| {
            format!(
                "{}: from line {line} on there is only a note, which is left out.",
                layout.text.name
            )
        }));
    }
    // Files that are saved by different programs may have different marks.
    let marks: Vec<_> = layouts
        .iter()
        .zip(&surveys)
        .map(|(layout, surveys)| decimal_marks(&mut sheet, surveys, layout.delimiter))
        .collect();
    let total = |place: usize, count: fn(&Survey) -> usize| -> usize {
        surveys.iter().map(|file| count(&file[place])).sum()
    };
    for (place, column) in sheet.columns.iter_mut().enumerate() {
        if marks.iter().any(|file| file[place].is_none()) {
            // A few stray words among numbers are a mistake to report, not categories.
            let numbers = total(place, |survey| survey.numbers[0].max(survey.numbers[1]));
            let is_mostly_numbers = 5 * numbers >= 4 * total(place, |survey| survey.filled);
            column.role = if is_mostly_numbers { Role::Number } else { Role::Category };
            column.levels = Some(Vec::new());
        }
    }

    let is_ticked = |place| {
        let ticks = total(place, |survey| survey.ticks);
        ticks > 0
            && ticks == total(place, |survey| survey.filled)
            && total(place, |survey| survey.blank) > 0
    };
    let ticked: Vec<bool> = (0..first.names.len()).map(is_ticked).collect();
    if let Some(place) = ticked.iter().position(|&is_ticked| is_ticked) {
        sheet.notices.push(format!(
            "In columns such as “{}”, where every entry says yes, an empty cell is read as no.",
            first.names[place]
        ));
    }

    let mut levels: Vec<Levels> = first.names.iter().map(|_| Levels::default()).collect();
    for (index, (layout, places)) in layouts.iter().zip(&places).enumerate() {
        let absent = sheet.absent_columns(places);
        // A file without any tick has its labels still to be predicted.
        let has_ticks =
            surveys[index].iter().zip(&ticked).any(|(survey, &ticked)| ticked && survey.ticks > 0);
        if index > 0 {
            sheet.start_file(layout.text);
        }
        layout.for_each_row(|line, cells| {
            sheet.start_row(line)?;
            for (cell, &place) in cells.zip(places) {
                let cell = if cell.is_empty() && has_ticks && ticked[place] { "0" } else { cell };
                let row = sheet.row_count() - 1;
                let column = &mut sheet.columns[place];
                column.queried_rows.extend((cell == "?" && column.levels.is_some()).then_some(row));
                let value = match marks[index][place].filter(|_| column.levels.is_none()) {
                    _ if is_missing(cell) => f64::NAN,
                    Some(mark) => usable(number(cell, mark), &column.name, cell)?,
                    None => levels[place].index(column, cell),
                };
                sheet.set(place, value)?;
            }
            absent.iter().try_for_each(|&column| sheet.set(column, f64::NAN))
        })?;
    }

    let mut is_blank =
        (0..first.names.len()).map(|place| total(place, |survey| survey.filled) == 0);
    sheet.columns.retain(|column| !(is_blank.next() == Some(true) && column.name.is_empty()));
    if !first.has_header {
        sheet.notices.push(format!(
            "{} seems to have no header, so its columns are numbered.",
            first.text.name
        ));
    }
    Ok(sheet)
}

/// Each column's decimal mark in one file, or none if it holds text. A column's own cells decide, or else those
/// of the others.
fn decimal_marks(sheet: &mut Sheet, surveys: &[Survey], delimiter: u8) -> Vec<Option<char>> {
    let needs =
        |mark: usize| surveys.iter().any(|survey| survey.fits()[mark] && !survey.fits()[1 - mark]);
    let of_file = match [needs(0), needs(1)] {
        [true, false] => Some('.'),
        [false, true] => Some(','),
        _ => None,
    };
    let mut marks = Vec::new();
    for (survey, column) in surveys.iter().zip(&sheet.columns) {
        let mark = match (survey.fits(), &survey.ambiguous, of_file) {
            _ if super::guess::is_named_for_tags(&column.name) && !survey.fits()[0] => None,
            ([false, false], ..) => None,
            ([false, true], ..) => Some(','),
            ([true, false], ..) | (_, None, _) => Some('.'),
            (_, Some(_), Some(mark)) => Some(mark),
            (_, Some((_, cell)), None) if cell.contains('.') && delimiter != b';' => Some('.'),
            (_, Some((line, cell)), None) => {
                let mark = if cell.contains('.') || delimiter == b',' { '.' } else { ',' };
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
