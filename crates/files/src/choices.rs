//! What the reader says of their files.

use std::collections::BTreeMap;

use multilabel_core::decision::Scale;

use crate::cells::names::keys;
use crate::cells::values::folded;
use crate::grid::Grid;
use crate::grid::uses::Use;
use crate::remarks::{Answer, Answers, Doubt, Question, Reason};
use crate::sheet::Sheet;
use crate::sheet::column::Role;

/// Columns go by their [keys](crate::ColumnPreview::key), so that a choice stays with its column whatever files
/// come and go.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Choices {
    /// In place of the guessed ones.
    pub roles: BTreeMap<String, Role>,
    /// For a file of scores or answers. If it names any of the file's columns, the others are [`ScoreRole::Other`].
    pub score_roles: BTreeMap<String, ScoreRole>,
    /// To the questions that the files raise.
    pub answers: Answers,
    /// The column that names the predicted rows, or none at all, in place of the guess.
    pub identifier: Option<Option<String>>,
    /// Whether the files are a benchmark, whose rows are dealt as its authors dealt them, copies and all.
    pub is_as_published: bool,
    /// For files of scores, the kind that a saved rule was made for.
    pub expected_scale: Option<Scale>,
}

/// What a column of a file of scores is for.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum ScoreRole {
    /// The scores of the label of this name.
    ScoreOf(String),
    /// All of a row's scores in one cell, or the one score of a line.
    Scores,
    /// The label that a line's score is for.
    Label,
    /// Whole answers: one or several in each cell.
    Answers,
    /// It names the row, or the item that several lines are about.
    Item,
    /// It is no score and no answer. It may hold true labels.
    Other,
}

impl Choices {
    /// For a benchmark.
    pub fn as_published() -> Self {
        Self { is_as_published: true, ..Self::default() }
    }

    /// With these roles in place of the guessed ones, for the columns of these names.
    pub fn with_roles(roles: &[(&str, Role)]) -> Self {
        let roles = roles.iter().map(|&(name, role)| (folded(name.trim()), role)).collect();
        Self { roles, ..Self::default() }
    }

    /// One for each field, unless the reader has said nothing of this table.
    pub(crate) fn score_roles_in(&self, grid: &Grid) -> Option<Vec<ScoreRole>> {
        let keys = keys(grid.fields.iter().map(|field| &*field.name));
        let role = |key: &String| self.score_roles.get(key).cloned().unwrap_or(ScoreRole::Other);
        keys.iter()
            .any(|key| self.score_roles.contains_key(key))
            .then(|| keys.iter().map(role).collect())
    }

    /// Names that say which columns are the labels outweigh cells that only look like labels.
    fn which_shape(&self, sheet: &Sheet) -> Question {
        let answers = sheet.shapes.iter().map(|shape| Answer::Labels(shape.place.clone()));
        let is_evident = sheet.shapes.iter().filter(|shape| shape.is_named).count() == 1;
        Question::new(Doubt::Shape, answers)
            .evidently(is_evident.then_some(0))
            .answered(&self.answers)
    }

    /// Which of the sheet's shapes is taken, or else proposed.
    pub(crate) fn shape_in(&self, sheet: &Sheet) -> usize {
        self.which_shape(sheet).taken.unwrap_or(0)
    }

    /// If several shapes fit, and the reader has not set the labels by hand.
    pub(crate) fn shape_question(&self, sheet: &Sheet) -> Option<Question> {
        (sheet.shapes.len() > 1 && self.keeps_labels_of(sheet)).then(|| self.which_shape(sheet))
    }

    pub(crate) fn keeps_labels_of(&self, sheet: &Sheet) -> bool {
        let guessed = Self { roles: BTreeMap::new(), ..self.clone() }.roles_in(sheet);
        guessed
            .iter()
            .zip(self.roles_in(sheet))
            .all(|(guessed, role)| guessed.gives_labels() == role.gives_labels())
    }

    pub(crate) fn roles_in(&self, sheet: &Sheet) -> Vec<Role> {
        let mut roles: Vec<Role> =
            sheet.columns.iter().map(|column| column.unshaped_role).collect();
        for &(column, role) in
            sheet.shapes.get(self.shape_in(sheet)).iter().flat_map(|shape| &shape.roles)
        {
            roles[column] = role;
        }
        let chosen = sheet.columns.iter().map(|column| self.roles.get(&column.key).copied());
        chosen.zip(roles).map(|(chosen, guessed)| chosen.unwrap_or(guessed)).collect()
    }

    /// Unless one is chosen, it is the most telling of the columns that are left out or text, and that the rows have.
    pub(crate) fn identifier_in(&self, sheet: &Sheet, roles: &[Role]) -> Option<usize> {
        let chosen = match &self.identifier {
            Some(None) => return None,
            Some(Some(key)) => sheet.columns.iter().position(|column| column.key == *key),
            None => None,
        };
        let predicted = sheet.parts.iter().find(|part| part.used_for == Use::Predict);
        let flaws = |&index: &usize| {
            let column = &sheet.columns[index];
            let is_identifier =
                roles[index] == Role::Item || column.remark == Some(Reason::Identifier);
            let is_useless =
                matches!(column.remark, Some(Reason::Empty | Reason::Bookkeeping | Reason::Lists));
            let is_absent = predicted.is_some_and(|part| part.absent.contains(&index));
            (is_absent, is_useless, !is_identifier, column.is_row_number())
        };
        let unused = (0..roles.len())
            .filter(|&index| matches!(roles[index], Role::Ignored | Role::Item | Role::Text));
        chosen.or_else(|| unused.min_by_key(flaws))
    }
}
