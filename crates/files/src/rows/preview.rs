//! What each column is taken for, to be shown and corrected.

use super::LabelledRows;
use crate::choices::Choices;
use crate::remarks::{LeftOut, Listed, Notice, Question, excerpt};
use crate::sheet::column::{Column, Role};
use crate::sheet::{OpenFile, Sheet};

const EXAMPLES: usize = 4;

/// How a sheet's columns are understood. Unlike a corpus, it can always be made.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Preview {
    /// In the order of the first file.
    pub columns: Vec<ColumnPreview>,
    /// How the columns were read.
    pub notices: Vec<Notice>,
    /// Which columns are the labels, if more than one answer fits.
    pub question: Option<Question>,
    /// How each file was read.
    pub files: Vec<OpenFile>,
    /// The column that names the predicted rows.
    pub identifier: Option<usize>,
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

        let preview = |(column, role): (&Column, Role)| ColumnPreview {
            name: column.name.clone(),
            key: column.key.clone(),
            role,
            examples: column
                .texts(sheet.row_count().min(EXAMPLES))
                .map(|cell| excerpt(&cell))
                .collect(),
            missing: column
                .stored()
                .filter(|&(row, value)| value.is_nan() && row < sheet.learning_rows())
                .count(),
        };
        Self {
            columns: columns().map(preview).collect(),
            notices: guess
                .into_iter()
                .chain(left_out)
                .chain(sheet.notices.iter().cloned())
                .collect(),
            question,
            files: sheet.files.clone(),
            identifier: choices.identifier_in(sheet, roles),
        }
    }
}

impl LabelledRows {
    /// With the roles of columns and files that its answers have led to. `choices` are those that it was made with.
    pub fn preview(&self, choices: &Choices) -> Preview {
        Preview::with_roles(&self.sheet, choices, &self.roles)
    }
}
