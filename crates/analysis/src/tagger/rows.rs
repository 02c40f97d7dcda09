//! Raw rows for a tagger: from a program, or from a file.

use std::borrow::Cow;
use std::collections::HashMap;

use multilabel_core::Error;
use multilabel_files::remarks::{Answers, Refusal};
use multilabel_files::{Cell, File, Sheet, Spelling, Use, lines_of};

use super::Tagger;
use super::inputs::Input;

/// New rows, whose columns go by name.
#[derive(Clone, Debug)]
pub struct Rows(Source);

#[derive(Clone, Debug)]
enum Source {
    /// The number of rows, and the cells by their columns' keys.
    Columns(usize, HashMap<String, Vec<Cell>>),
    Sheet(Box<Sheet>),
}

impl Rows {
    /// Each record lists names of columns with their cells. A cell that it leaves out is missing.
    pub fn of_records<Name: AsRef<str>>(
        records: impl IntoIterator<Item = impl IntoIterator<Item = (Name, Cell)>>,
    ) -> Self {
        let (mut count, mut columns) = (0, HashMap::<String, Vec<Cell>>::new());
        for record in records {
            count += 1;
            for (name, cell) in record {
                let cells = columns.entry(Spelling::named(name.as_ref()).key().into()).or_default();
                cells.resize(count, Cell::MISSING);
                cells[count - 1] = cell;
            }
        }
        columns.values_mut().for_each(|cells| cells.resize(count, Cell::MISSING));
        Self(Source::Columns(count, columns))
    }

    /// The number of rows.
    pub fn count(&self) -> usize {
        match &self.0 {
            Source::Columns(count, _) => *count,
            Source::Sheet(sheet) => sheet.row_count(),
        }
    }

    pub(super) fn cells_of(&self, input: &Input) -> Option<Cow<'_, [Cell]>> {
        match &self.0 {
            Source::Columns(_, columns) => columns.get(input.spelling.key()).map(Into::into),
            Source::Sheet(sheet) => sheet
                .columns()
                .iter()
                .find_map(|column| {
                    column.cells_for(&input.spelling, input.is_text(), sheet.row_count())
                })
                .map(Into::into),
        }
    }
}

impl Tagger {
    pub(super) fn rows_of_texts(&self, texts: Vec<String>) -> Result<Rows, Error> {
        let Some(column) = self.0.inputs.only_text() else {
            let names: Vec<&str> = self.columns().take(5).collect();
            return Err(Error::Data(format!(
                "this tagger takes rows, and not texts alone; its first columns are {}",
                names.join(", ")
            )));
        };
        let cells: Vec<Cell> = texts.into_iter().map(Cell::Text).collect();
        Ok(Rows(Source::Columns(cells.len(), [(column.spelling.key().into(), cells)].into())))
    }

    /// The rows of a file in any format that a [`Sheet`] reads. If the tagger takes only a text, a `.txt` file may have one
    /// on each line.
    pub fn rows_in(&self, file: File) -> Result<Rows, Error> {
        let table = Sheet::read_as(&[file], &[Use::Predict.into()], &Answers::default())
            .map_err(|error| Error::Data(error.to_string()))
            .and_then(|sheet| match sheet.open_question() {
                Some(question) => {
                    Err(Error::Data(Refusal::Doubt(question.clone().into()).to_string()))
                }
                None => Ok(Rows(Source::Sheet(sheet.into()))),
            });
        let lacks_the_text =
            |text: &Input| table.as_ref().ok().and_then(|rows| rows.cells_of(text)).is_none();
        if self.0.inputs.only_text().is_some_and(lacks_the_text)
            && file.name.to_lowercase().ends_with(".txt")
        {
            return self.rows_of_texts(
                lines_of(file.bytes).map_err(|problem| Error::Data(problem.to_string()))?,
            );
        }
        table
    }
}
