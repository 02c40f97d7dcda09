//! Excel and OpenDocument workbooks. A sheet's rows are records, as those of a CSV file are.

use std::io::Cursor;

use calamine::{Data, Reader, SheetVisible, Sheets, open_workbook_auto_from_rs};
use csv::StringRecord;
use multilabel_core::Error;

use super::ods_extent;
use crate::grid::record::Record;
use crate::grid::records::{SAMPLED, gather};
use crate::grid::uses::{Handling, Use};
use crate::grid::{Cells, Grid, uses};
use crate::layout::Layout;
use crate::limits::check_table;
use crate::remarks::{Answers, Doubt, FileError, Problem, Question, Syntax, in_file, quoted};

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// A sheet with under a tenth of the rows of another is taken for notes.
const MINOR: usize = 10;

pub(crate) struct Worksheets {
    pub names: Vec<String>,
    pub chosen: usize,
    pub grid: Grid,
}

/// Unless the reader has chosen a sheet, it is the large one that has labels, or lacks them if its rows are to be
/// predicted. If there are several such, they are asked.
pub(crate) fn read(
    name: &str,
    bytes: &[u8],
    handling: &Handling,
    answers: &Answers,
) -> Result<Worksheets, FileError> {
    ods_extent::check(bytes).map_err(|limit| in_file(name, limit))?;
    let mut workbook = open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|_| in_file(name, Syntax::Workbook))?;
    let visible =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    let is_to_predict = handling.used_for == Some(Use::Predict);
    let doubt = Doubt::Worksheet { file: name.into(), is_to_predict };
    let wanted = handling.worksheet.as_ref().or(answers.name_for(&doubt));
    let wanted = names.iter().position(|sheet| Some(sheet) == wanted);

    let (mut grids, mut first_problem, mut bytes_so_far) = (Vec::new(), None, 0);
    for (index, sheet) in names.iter().enumerate() {
        if wanted.is_some_and(|wanted| wanted != index) {
            continue;
        }
        let rows = Rows::of(&mut workbook, sheet, &mut bytes_so_far).map_err(|problem| {
            in_file(name, Problem::InWorksheet(quoted(sheet), problem.into()))
        })?;
        match rows.into_grid(name, &handling.layout) {
            Ok(grid) => grids.push((index, grid)),
            Err(problem) => first_problem = first_problem.or(Some(problem)),
        }
    }
    let most_rows = grids.iter().map(|(_, grid)| grid.row_count()).max().unwrap_or(0);
    let flaws = |(_, grid): &(usize, Grid)| {
        let is_minor = grid.row_count() * MINOR < most_rows || grid.fields.len() < 2;
        let has_labels = grid.fields.iter().any(uses::could_hold_labels);
        (is_minor, has_labels == is_to_predict)
    };
    let fewest = grids.iter().map(flaws).min();
    grids.retain(|grid| Some(flaws(grid)) == fewest);
    let rivals: Vec<&String> = grids.iter().map(|&(index, _)| &names[index]).collect();
    let (chosen, mut grid) = (grids.into_iter().next())
        .ok_or_else(|| first_problem.unwrap_or_else(|| in_file(name, Error::Empty("sheets"))))?;
    if rivals.len() > 1 {
        grid.questions.push(Question::among(doubt, rivals));
    }
    Ok(Worksheets { names, chosen, grid })
}

/// A sheet's rows that hold something, with their numbers.
#[derive(Default)]
struct Rows {
    rows: Vec<(usize, Cells)>,
    /// Of the rows so far, the first column with a value and the one after the last.
    columns: Option<[usize; 2]>,
}

impl Rows {
    /// One far cell would make a huge range, so cells are read one by one where the format allows it.
    fn of(workbook: &mut Workbook, sheet: &str, bytes: &mut usize) -> Result<Self, Problem> {
        let mut rows = Self::default();
        if let Sheets::Xlsx(workbook) = workbook {
            let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damage)?;
            while let Some(cell) = cells.next_cell().map_err(damage)? {
                let (row, column) = cell.get_position();
                rows.put([row as usize, column as usize], &cell.get_value().clone().into(), bytes)?;
            }
        } else {
            let range = workbook.worksheet_range(sheet).map_err(damage)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                rows.put([top as usize + row, left as usize + column], value, bytes)?;
            }
        }
        Ok(rows)
    }

    fn put(
        &mut self,
        [row, column]: [usize; 2],
        value: &Data,
        bytes: &mut usize,
    ) -> Result<(), Problem> {
        let text = text_of(value);
        if text.trim().is_empty() {
            return Ok(());
        }
        let [first, end] = self.columns.unwrap_or([column, 0]);
        let [first, end] =
            *self.columns.insert([first.min(column), end.max(column.saturating_add(1))]);
        if self.rows.last().is_none_or(|&(line, _)| line - 1 != row) {
            *bytes += first;
            self.rows.push((row.saturating_add(1), Cells::default()));
        }
        *bytes += text.len() + 1;
        // A header and some titles come on top of the rows.
        check_table(self.rows.len().saturating_sub(SAMPLED), end, *bytes)?;
        self.rows.last_mut().into_iter().for_each(|(_, cells)| cells.put(column, &text));
        Ok(())
    }

    fn into_grid(self, name: &str, layout: &Layout) -> Result<Grid, FileError> {
        let [first, end] = self.columns.unwrap_or_default();
        let last_line = self.rows.last().map_or(0, |&(line, _)| line);
        let record = |(line, cells): (usize, Cells)| Record {
            line,
            values: cells.iter().take(end).skip(first).collect::<StringRecord>(),
        };
        let records = self.rows.into_iter().map(record).filter(|record| !record.is_blank());
        let mut grid = gather(
            name,
            end - first,
            records.skip(layout.skipped.unwrap_or(0)).map(Ok),
            layout.clone(),
        )?;
        grid.span[1] = last_line as u32;
        Ok(grid)
    }
}

fn damage(error: impl std::fmt::Display) -> Syntax {
    Syntax::WorkbookCells(error.to_string())
}

fn text_of(value: &Data) -> String {
    match value {
        Data::DateTime(time) if time.is_datetime() && (0.0..3e6).contains(&time.as_f64()) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            let text = format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}");
            text.trim_end_matches(" 00:00:00").into()
        }
        Data::DateTime(time) => time.as_f64().to_string(),
        other => other.to_string(),
    }
}
