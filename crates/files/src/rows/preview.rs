//! What each column is taken for, to be shown and corrected.

use super::LabelledRows;
use crate::choices::Choices;
use crate::grid::rewriting::notations_of;
use crate::labels::Standing;
use crate::labels::label_columns::{CellText, cell_texts};
use crate::layout::Written;
use crate::remarks::{LeftOut, Listed, Notice, Question, excerpt};
use crate::sheet::column::{Column, Role};
use crate::sheet::{OpenFile, Sheet};

pub(crate) const FIRST_ROWS: usize = 5;

/// How a sheet's columns are understood. Unlike a corpus, it can always be made.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Preview {
    /// In the order of the first file.
    pub columns: Vec<ColumnPreview>,
    /// The number of rows in all files.
    pub row_count: usize,
    /// How the columns were read.
    pub notices: Vec<Notice>,
    /// Which columns are the labels, if more than one answer fits.
    pub question: Option<Question>,
    /// How each file was read.
    pub files: Vec<OpenFile>,
    /// The column that names the predicted rows.
    pub identifier: Option<usize>,
    /// The first items, once the labels can be read.
    pub items: Vec<ItemPreview>,
}

/// One item as it is read.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ItemPreview {
    /// Its identifier or its text, cut short, if it has either.
    pub title: Option<String>,
    /// Its labels, unless none is known.
    pub labels: Option<Vec<String>>,
    /// Its highest scores, or its first answers.
    pub output: Vec<String>,
}

/// One column.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ColumnPreview {
    /// Its name in the header.
    pub name: String,
    /// Its name in [`Choices`].
    pub key: String,
    /// What it is taken for.
    pub role: Role,
    /// Its first values, cut short. A missing one is empty.
    pub examples: Vec<String>,
    /// The number of missing values.
    pub missing: usize,
    /// The notations that its cells suggest, other than a separator.
    pub notations: Vec<Written>,
    /// If it is a label of a table, the first different texts in its cells.
    pub texts: Vec<CellText>,
}

impl Preview {
    /// `roles` take the place of the guessed ones, for the columns of these names.
    pub fn new(sheet: &Sheet, roles: &[(&str, Role)]) -> Self {
        Self::with_choices(sheet, &Choices::with_roles(roles))
    }

    /// With all that the reader can choose.
    pub fn with_choices(sheet: &Sheet, choices: &Choices) -> Self {
        Self::with_roles(sheet, choices, &choices.roles_in(sheet))
    }

    fn with_roles(sheet: &Sheet, choices: &Choices, roles: &[Role]) -> Self {
        let columns = || sheet.columns.iter().zip(roles.iter().copied());
        let question = choices.shape_question(sheet);
        let guess =
            sheet.shapes.first().filter(|_| question.is_none() && choices.keeps_labels_of(sheet));
        let guess = guess.map(|shape| Notice::Labels(shape.place.clone()));

        let left_out = columns().filter(|&(_, role)| role == Role::Ignored);
        let left_out: Listed<_> = left_out
            .filter_map(|(column, _)| Some(LeftOut(column.mention(), column.remark?)))
            .collect();
        let left_out = (!left_out.is_empty()).then_some(Notice::LeftOut(left_out));

        let has_texts = |column: &Column, role| role == Role::Label && column.is_all_written;
        let labels: Vec<&Column> =
            columns().filter(|&(column, role)| has_texts(column, role)).map(|own| own.0).collect();
        let mut texts = cell_texts(&labels, sheet.learning_rows(), &choices.answers).into_iter();
        let preview = |(column, role): (&Column, Role)| ColumnPreview {
            name: column.name.clone(),
            key: column.key.clone(),
            role,
            notations: if column.originals.first.is_empty() {
                notations_of(column.written.filled())
            } else {
                column.originals.notations.clone()
            },
            texts: has_texts(column, role).then(|| texts.next()).flatten().unwrap_or_default(),
            examples: (column.texts(sheet.row_count().min(FIRST_ROWS)).enumerate())
                .map(|(row, cell)| {
                    excerpt(column.originals.first.get(row).map_or(&cell, |original| original))
                })
                .collect(),
            missing: column
                .stored()
                .filter(|&(row, value)| value.is_nan() && row < sheet.learning_rows())
                .count(),
        };
        Self {
            columns: columns().map(preview).collect(),
            row_count: sheet.row_count(),
            notices: guess
                .into_iter()
                .chain(left_out)
                .chain(sheet.notices.iter().cloned())
                .collect(),
            question,
            files: sheet.files.clone(),
            identifier: choices.identifier_in(sheet, roles),
            items: Vec::new(),
        }
    }
}

impl LabelledRows {
    /// With the roles of columns and files that its answers have led to. `choices` are those that it was made with.
    pub fn preview(&self, choices: &Choices) -> Preview {
        let (labels, titles) =
            (&self.labels, self.identifier.map(|column| &self.sheet.columns[column]));
        let item = |row: usize| ItemPreview {
            title: titles
                .and_then(|column| column.texts(row + 1).last())
                .map(|title| excerpt(&title)),
            labels: (labels.known[row].size() > 0).then(|| {
                labels.relevant[row].relevant().map(|label| labels.names[label].clone()).collect()
            }),
            output: Vec::new(),
        };
        let rows =
            (0..self.sheet.row_count()).filter(|&row| labels.standings[row] != Standing::Merged);
        Preview {
            items: rows.take(FIRST_ROWS).map(item).collect(),
            ..Preview::with_roles(&self.sheet, choices, &self.roles)
        }
    }
}
