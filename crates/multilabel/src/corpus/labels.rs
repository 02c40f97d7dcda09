//! Each row's labels, which of them are known, and what the row is for.

use std::collections::{HashMap, HashSet};

use super::tag_columns::Vocabulary;
use super::{Choices, Question, label_columns};
use crate::formats::{Column, MAX_LABELS, Role, Sheet, Use, folded, listed};
use crate::{Error, LabelSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Standing {
    Training,
    Test,
    /// It is in a file to predict, or none of its labels is known.
    ToPredict,
    /// Another line has its item, and its tags.
    Merged,
}

impl Standing {
    pub fn is_labelled(self) -> bool {
        matches!(self, Self::Training | Self::Test)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Labels {
    pub names: Vec<String>,
    /// By row. A relevant label is a known one.
    pub relevant: Vec<LabelSet>,
    pub known: Vec<LabelSet>,
    pub standings: Vec<Standing>,
    pub questions: Vec<Question>,
    pub notices: Vec<String>,
}

/// What the labels are read from.
pub(super) struct Reading<'a> {
    pub sheet: &'a Sheet,
    pub roles: &'a [Role],
    pub choices: &'a Choices,
    /// What each row's file is for.
    pub uses: Vec<Use>,
    /// The first line of each row's item.
    pub items: Vec<usize>,
}

impl<'a> Reading<'a> {
    pub fn columns(&self, wanted: Role) -> impl Iterator<Item = &'a Column> + Clone + use<'a> {
        let with_roles = self.sheet.columns.iter().zip(self.roles);
        with_roles.filter(move |&(_, &role)| role == wanted).map(|(column, _)| column)
    }

    fn find_items(&mut self) {
        let Some(column) = self.columns(Role::Item).next() else { return };
        let names: Vec<_> = column.texts(self.sheet.row_count()).collect();
        for part in self.sheet.parts.iter().filter(|part| part.used_for != Use::Predict) {
            let mut first_lines = HashMap::new();
            for row in part.rows.clone().filter(|&row| !names[row].is_empty()) {
                self.items[row] = *first_lines.entry(&names[row]).or_insert(row);
            }
        }
    }
}

impl Labels {
    pub fn read(sheet: &Sheet, roles: &[Role], choices: &Choices) -> Result<Self, Error> {
        let rows = sheet.row_count();
        let uses =
            sheet.parts.iter().flat_map(|part| part.rows.clone().map(|_| part.used_for)).collect();
        let mut reading = Reading { sheet, roles, choices, uses, items: (0..rows).collect() };
        reading.find_items();

        let mut names: Vec<String> =
            reading.columns(Role::Label).map(|column| column.name.clone()).collect();
        let vocabulary = Vocabulary::read(&reading, names.len())?;
        names.extend(vocabulary.names());
        if names.is_empty() {
            return Err(Error::Data(
                "no column looks like a label (0 and 1, yes and no, true and false) or like a list of tags; say which are, or add the file that has them".into(),
            ));
        } else if names.len() > MAX_LABELS {
            return Err(Error::TooManyLabels { found: names.len(), limit: MAX_LABELS });
        }
        let none = vec![LabelSet::none(names.len()); rows];
        let (standings, questions, notices) = Default::default();
        let mut labels =
            Self { names, relevant: none.clone(), known: none, standings, questions, notices };
        label_columns::read(&reading, &mut labels)?;
        vocabulary.assign(&reading, &mut labels)?;
        labels.drop_placeholders(sheet);
        let standing = |row: usize| match reading.uses[row] {
            _ if reading.items[row] != row => Standing::Merged,
            _ if labels.known[row].size() == 0 => Standing::ToPredict,
            Use::Training => Standing::Training,
            Use::Test => Standing::Test,
            _ => Standing::ToPredict,
        };
        labels.standings = (0..rows).map(standing).collect();
        Ok(labels)
    }

    pub fn set(&mut self, row: usize, label: usize, is_relevant: bool) {
        self.known[row].assign(label, true);
        if is_relevant {
            self.relevant[row].assign(label, true);
        }
    }

    pub fn is_complete(&self, row: usize) -> bool {
        self.known[row].size() == self.names.len()
    }

    /// Competitions fill the labels of the rows to predict with zeros.
    fn drop_placeholders(&mut self, sheet: &Sheet) {
        for part in sheet.parts.iter().filter(|part| part.used_for == Use::Predict) {
            if part.rows.clone().all(|row| self.is_complete(row) && self.relevant[row].size() == 0)
            {
                self.known[part.rows.clone()].fill(LabelSet::none(self.names.len()));
                let name = &part.name;
                self.notices.push(format!(
                    "No row of {name} has any label, so its zeros are taken for placeholders."
                ));
            }
        }
    }

    /// The names that two labels have, for a sentence.
    pub fn repeated_names(&self) -> Option<String> {
        let mut seen = HashSet::new();
        let repeated: Vec<&String> =
            self.names.iter().filter(|name| !seen.insert(folded(name))).collect();
        (!repeated.is_empty()).then(|| listed(repeated))
    }
}
