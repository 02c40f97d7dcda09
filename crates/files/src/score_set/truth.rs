//! True labels, in any shape that a corpus may have or as an array.

use std::collections::HashSet;

use multilabel_core::LabelSet;

use crate::cells::names::{is_named_for_identifiers, is_named_for_predictions};
use crate::cells::values::gist;
use crate::choices::Choices;
use crate::labels::verdict_tags::settle_column_of_verdicts;
use crate::labels::{Labels, Standing};
use crate::remarks::{Answer, Doubt, Notice, Question, Refusal, Remarks, in_file};
use crate::score_files::{Key, Marks, Numbers};
use crate::sheet::Sheet;
use crate::sheet::column::{Column, Role};

/// A row's true labels, and those that are known.
pub(super) type Known = [LabelSet; 2];

pub(crate) struct Truth {
    pub file: String,
    pub names: Vec<String>,
    /// Whether the names are only the columns' numbers.
    pub is_nameless: bool,
    /// If so, a label that no row has is not among the names.
    pub are_tags: bool,
    /// Whether each line says if its tag applies.
    pub has_verdicts: bool,
    /// Whether it is from the rows of the scores themselves.
    pub is_beside_scores: bool,
    pub relevant: Vec<LabelSet>,
    /// For the rows that lack some labels, those that they have.
    pub known: Vec<Option<LabelSet>>,
    /// An array has none.
    pub lines: Vec<u32>,
    pub keys: Vec<Key>,
}

impl Truth {
    /// None if nothing looks like labels. `scores` are those that they are for, if those have been read.
    pub fn read(
        marks: Option<Marks>,
        scores: Option<&Numbers>,
        remarks: &mut Remarks,
    ) -> Result<Option<Self>, Refusal> {
        match marks {
            None => Ok(None),
            Some(Marks::Array(mut numbers)) => {
                remarks.tell_all(numbers.notices.drain(..));
                Ok(Some(Self::of_array(numbers)))
            }
            Some(Marks::Sheet(sheet)) => Self::of_sheet(&sheet, scores, remarks),
        }
    }

    fn of_array(Numbers { file, names, width, values, keys, .. }: Numbers) -> Self {
        let of_row = |row: &[f64]| {
            let known = LabelSet::from_fn(width, |label| !row[label].is_nan());
            (
                LabelSet::from_fn(width, |label| row[label] == 1.0),
                Some(known).filter(|known| known.size() < width),
            )
        };
        let (relevant, known) = values.chunks(width).map(of_row).unzip();
        let is_nameless = names.is_none();
        let names = names.unwrap_or_else(|| (0..width).map(|label| label.to_string()).collect());
        Self {
            file,
            names,
            is_nameless,
            are_tags: false,
            has_verdicts: false,
            is_beside_scores: false,
            relevant,
            known,
            lines: Vec::new(),
            keys,
        }
    }

    fn of_sheet(
        sheet: &Sheet,
        scores: Option<&Numbers>,
        remarks: &mut Remarks,
    ) -> Result<Option<Self>, Refusal> {
        let (choices, file) = (&remarks.told().choices.clone(), sheet.origin(0).0);
        let scored = scores.and_then(|scores| scores.names.as_deref()).unwrap_or_default();
        let is_told = sheet.columns.iter().any(|column| choices.roles.contains_key(&column.key));
        let by_name = if is_told {
            Some(choices.roles_in(sheet))
        } else {
            roles_by_name(sheet, scored, choices)
        };
        let mut roles = by_name.clone().unwrap_or_else(|| choices.roles_in(sheet));
        if !roles.iter().any(|role| role.gives_labels()) {
            return Ok(None);
        }
        // Scores for every line say that each line is to be judged.
        if scores.is_some_and(|scores| scores.row_count() == sheet.row_count())
            && !roles.contains(&Role::Applies)
        {
            let of_items =
                roles.iter_mut().filter(|role| matches!(role, Role::Item | Role::Person));
            of_items.for_each(|role| *role = Role::Ignored);
        }
        if by_name.is_none() {
            remarks.adopt_all(choices.shape_question(sheet).as_slice())?;
            let shape = sheet.shapes.get(choices.shape_in(sheet));
            remarks.tell_all(
                shape.map(|shape| Notice::TrueLabels {
                    place: shape.place.clone(),
                    file: file.into(),
                }),
            );
        }
        settle_column_of_verdicts(sheet, &mut roles, remarks)?;
        let mut of_labels =
            sheet.columns.iter().zip(&roles).filter(|(_, role)| role.gives_labels());
        if let Some((column, _)) = of_labels
            .find(|(column, _)| is_named_for_predictions(column.name()))
            .filter(|_| by_name.is_none())
        {
            let doubt = Doubt::NamedAsPredictions { file: file.into(), column: column.mention() };
            remarks.settle(Question::new(doubt, [Answer::AreTrueLabels]))?;
        }
        let labels =
            Labels::read(sheet, &roles, scored, remarks).map_err(|refusal| match refusal {
                Refusal::Fault(error) => in_file(file, error).into(),
                other => other,
            })?;
        // The pairing of the labels says what a missing header means.
        remarks.tell_all(
            sheet
                .notices
                .iter()
                .filter(|notice| !matches!(notice, Notice::NoHeader { .. }))
                .cloned(),
        );

        let rows: Vec<usize> = (0..sheet.row_count())
            .filter(|&row| labels.standings[row] != Standing::Merged)
            .collect();
        // Whole numbers that all differ may name the rows, whatever their heading.
        let are_codes = |column: &Column| {
            let mut seen = HashSet::new();
            rows.iter()
                .map(|&row| column.get(row))
                .all(|value| value.fract() == 0.0 && seen.insert(value.to_bits()))
        };
        let is_key = |&(column, &role): &(&Column, &Role)| {
            !role.gives_labels()
                && (role != Role::Number
                    || is_named_for_identifiers(column.name())
                    || are_codes(column))
        };
        let told_item =
            sheet.columns.iter().find(|column| choices.roles.get(&column.key) == Some(&Role::Item));
        let columns = sheet.columns.iter().zip(&roles).filter(is_key).map(|(column, _)| column);
        let columns = told_item.into_iter().chain(columns.filter(|_| told_item.is_none()));
        let keys = Key::candidates(columns, |column| column.name()).map(|column| {
            let cells: Vec<_> = column.texts(sheet.row_count()).collect();
            Key {
                name: column.name().into(),
                cells: rows.iter().map(|&row| cells[row].to_string()).collect(),
            }
        });
        Ok(Some(Self {
            file: file.into(),
            is_nameless: labels.names.iter().all(|name| {
                name.strip_prefix("column ").is_some_and(|rest| rest.parse::<u32>().is_ok())
            }),
            are_tags: roles.contains(&Role::Tags),
            has_verdicts: roles.contains(&Role::Applies),
            is_beside_scores: false,
            relevant: rows.iter().map(|&row| labels.relevant[row].clone()).collect(),
            known: rows
                .iter()
                .map(|&row| (!labels.is_complete(row)).then(|| labels.known[row].clone()))
                .collect(),
            lines: rows.iter().map(|&row| sheet.lines[row]).collect(),
            keys: keys.collect(),
            names: labels.names,
        }))
    }

    /// One row's labels among `width` scores, of which `columns` has each label's. None if no label is known.
    pub fn set_in(&self, row: usize, columns: &[Option<usize>], width: usize) -> Option<Known> {
        let (mut set, mut known) = (LabelSet::none(width), LabelSet::from_fn(width, |_| true));
        self.relevant[row]
            .relevant()
            .filter_map(|label| columns[label])
            .for_each(|column| set.assign(column, true));
        if let Some(own) = &self.known[row] {
            known = LabelSet::none(width);
            own.relevant()
                .filter_map(|label| columns[label])
                .for_each(|column| known.assign(column, true));
        }
        (known.size() > 0).then_some([set, known])
    }

    /// Of an array.
    pub fn transpose(&mut self) {
        let (rows, width) = (self.relevant.len(), self.names.len());
        let value = |index: usize| {
            let (row, label) = (index % rows, index / rows);
            let is_known = self.known[row].as_ref().is_none_or(|known| known.contains(label));
            if is_known { f64::from(self.relevant[row].contains(label)) } else { f64::NAN }
        };
        let values = (0..rows * width).map(value).collect();
        *self = Self::of_array(Numbers {
            file: self.file.clone(),
            width: rows,
            values,
            ..Numbers::default()
        });
    }
}

/// Where most scores are named after columns, those columns are labels, whatever else is guessed to be.
fn roles_by_name(sheet: &Sheet, scored: &[String], choices: &Choices) -> Option<Vec<Role>> {
    let names: HashSet<String> = scored.iter().map(|name| gist(name)).collect();
    let is_scored = |column: usize| names.contains(&gist(&sheet.columns[column].key));
    let matches = (0..sheet.columns.len()).filter(|&column| is_scored(column)).count();
    let guessed = choices.roles_in(sheet);
    let role = |column: usize| match guessed[column] {
        _ if is_scored(column) => Role::Label,
        Role::Item if !guessed.contains(&Role::Tags) => Role::Item,
        Role::Tags | Role::Item | Role::Applies => Role::Ignored,
        other => other,
    };
    // A label that has the name of the column of tags, say, is not that column.
    (2 * matches > scored.len() && matches > 1).then(|| (0..guessed.len()).map(role).collect())
}
