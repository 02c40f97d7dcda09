//! The rows of a sheet as they are finally read: with their labels, and with the groups that no split may part.

mod groups;
mod near_copies;
mod other_files;
mod preview;
mod suspect_features;

use std::sync::Arc;

use multilabel_core::LabelSet;

use crate::choices::Choices;
use crate::labels::{Labels, Standing, suspects};
use crate::limits::MAX_FEATURES;
use crate::remarks::{
    Count, FileError, Limit, Notice, Problem, Question, Refusal, Remarks, listed, quoted,
};
use crate::sheet::Sheet;
use crate::sheet::column::{Column, Role};

pub(crate) use self::preview::FIRST_ROWS;
pub use preview::{ColumnPreview, ItemPreview, Preview};

/// A sheet whose columns all have a role, with each row's labels. None is made while a [`Question`] about its rows
/// or labels is open.
#[derive(Clone, Debug)]
pub struct LabelledRows {
    /// The files' cells.
    pub sheet: Arc<Sheet>,
    roles: Vec<Role>,
    identifier: Option<usize>,
    /// What each row says of each label.
    pub labels: Labels,
    /// For each row, the first of those that no split may part it from.
    pub groups: Vec<usize>,
    /// The same without near copies.
    exact_groups: Vec<usize>,
    remarks: Remarks,
    /// While this is open, the counts stand, but nothing may be learnt from the features.
    pub doubt_on_features: Option<Question>,
    warnings: Vec<Notice>,
}

impl LabelledRows {
    /// It fails if a column's values do not suit its role, or if the files leave a question open.
    pub fn read(mut sheet: Arc<Sheet>, choices: &Choices) -> Result<Self, Refusal> {
        let mut remarks = Remarks::new(&choices.answers);
        remarks.adopt_all(&sheet.questions)?;
        // The preview shows this one.
        remarks.afresh().adopt_all(choices.shape_question(&sheet).as_slice())?;
        let mut roles = choices.roles_in(&sheet);
        let labels = suspects::read(&mut sheet, &mut roles, &mut remarks)?;
        let mut rows = Self {
            identifier: choices.identifier_in(&sheet, &roles),
            groups: (0..sheet.row_count()).collect(),
            exact_groups: Vec::new(),
            doubt_on_features: None,
            warnings: Vec::new(),
            sheet,
            roles,
            labels,
            remarks,
        };
        if rows.feature_columns().count() > MAX_FEATURES {
            return Err(Refusal::Fault(Limit::Features.into()));
        }
        rows.check_presence()?;
        rows.check_features()?;
        rows.check_values_of_other_files()?;
        if !choices.is_as_published {
            rows.find_groups();
            if let Err(Refusal::Doubt(question)) = rows.examine_features() {
                rows.doubt_on_features = Some(*question);
            }
            rows.settle_overlap()?;
        }
        Ok(rows)
    }

    /// What the reader has said is sound, although it would flatter the results if it were not.
    pub fn warnings(&self) -> Vec<Notice> {
        self.warnings.clone()
    }

    /// Those that the evidence or the reader has answered.
    pub fn questions(&self) -> &[Question] {
        self.remarks.questions()
    }

    /// How the labels and the features were read.
    pub fn notices(&self) -> Vec<Notice> {
        let (mut notices, labelled) = (self.remarks.notices().to_vec(), self.labelled_rows());
        let repeats = labelled.len() - self.one_of_each_group(labelled).len();
        notices.extend((repeats > 0).then_some(Notice::Repeats(Count(repeats))));
        let texts = listed(self.text_columns().map(Column::name));
        notices.extend((!texts.is_empty()).then_some(Notice::ReadAsText(texts)));
        notices
    }

    /// The column that names the predicted rows.
    pub fn identifier_column(&self) -> Option<&Column> {
        self.sheet.columns.get(self.identifier?)
    }

    /// The columns that methods learn from.
    pub fn feature_columns(&self) -> impl Iterator<Item = (&Column, Role)> {
        self.sheet
            .columns
            .iter()
            .zip(self.roles.iter().copied())
            .filter(|(_, role)| role.is_feature())
    }

    /// Those of them that hold free text.
    pub fn text_columns(&self) -> impl Iterator<Item = &Column> {
        self.feature_columns().filter(|&(_, role)| role == Role::Text).map(|(column, _)| column)
    }

    /// The number of the first file's columns that hold no labels, whether or not they are left out.
    pub fn other_column_count(&self) -> usize {
        let counts = |&column: &usize| {
            !self.roles[column].gives_labels() && !self.sheet.parts[0].absent.contains(&column)
        };
        (0..self.roles.len()).filter(counts).count().max(self.feature_columns().count())
    }

    fn check_features(&self) -> Result<(), FileError> {
        for (column, _) in self.feature_columns().filter(|&(_, role)| role == Role::Number) {
            let Some(numbers) = column.spelled_numbers() else { continue };
            let is_word = |value: &f64| {
                !value.is_nan() && numbers.get(*value as usize).is_none_or(|number| number.is_nan())
            };
            if let Some(row) = column.dense(self.sheet.row_count()).iter().position(is_word) {
                let cell = quoted(&column.text_of(column.get(row)));
                return Err(self
                    .sheet
                    .problem_in_row(row, Problem::NotANumber { column: column.mention(), cell }));
            }
        }
        Ok(())
    }

    /// The labelled rows of the training file, and of the others.
    pub fn given_split(&self) -> (Vec<usize>, Vec<usize>) {
        self.labelled_rows()
            .into_iter()
            .partition(|&row| self.labels.standings[row] == Standing::Training)
    }

    /// In the order of the columns, or alphabetical for tags.
    pub fn label_names(&self) -> &[String] {
        &self.labels.names
    }

    /// The rows that `fits` takes, by their index and what they are for.
    pub fn rows_where(&self, fits: impl Fn(usize, Standing) -> bool) -> Vec<usize> {
        let standings = self.labels.standings.iter().enumerate();
        standings.filter(|&(row, &standing)| fits(row, standing)).map(|(row, _)| row).collect()
    }

    /// Those that methods learn from or are judged on. Each has a known label.
    pub fn labelled_rows(&self) -> Vec<usize> {
        self.rows_where(|_, standing| standing.is_labelled())
    }

    /// Those of them whose labels are all known.
    pub fn complete_rows(&self) -> Vec<usize> {
        self.rows_where(|row, standing| standing.is_labelled() && self.labels.is_complete(row))
    }

    /// An unknown label is not in its row's set.
    pub fn sets_of<'a>(&'a self, rows: &'a [usize]) -> impl Iterator<Item = &'a LabelSet> {
        rows.iter().map(|&row| &self.labels.relevant[row])
    }

    /// For each of `rows`, the labels that are known.
    pub fn known_in(&self, rows: &[usize]) -> Vec<LabelSet> {
        rows.iter().map(|&row| self.labels.known[row].clone()).collect()
    }
}
