//! Each row's labels, which of them are known, and what the row is for.

mod items;
mod joined_tags;
pub(crate) mod label_columns;
pub(crate) mod suspects;
pub(crate) mod tag_columns;
pub(crate) mod verdict_tags;
mod votes;

use multilabel_core::{Error, LabelSet};

use self::tag_columns::Vocabulary;
use crate::grid::uses::Use;
use crate::limits::MAX_LABELS;
use crate::remarks::{Notice, Problem, Refusal, Remarks};
use crate::sheet::Sheet;
use crate::sheet::column::{Column, Role};

/// What a row is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// It is a labelled row of a training file.
    Training,
    /// It is a labelled row of a test file.
    Test,
    /// It is in a file to predict, or none of its labels is known.
    ToPredict,
    /// Another line stands for its item.
    Merged,
}

impl Standing {
    /// Whether methods learn from it or are judged on it.
    pub fn is_labelled(self) -> bool {
        matches!(self, Self::Training | Self::Test)
    }
}

/// The labels of all rows.
#[derive(Clone, Debug)]
pub struct Labels {
    /// In the order of the columns, or alphabetical for tags.
    pub names: Vec<String>,
    /// For each row, the labels that it has.
    pub relevant: Vec<LabelSet>,
    /// For each row, those that it is known to have or to lack.
    pub known: Vec<LabelSet>,
    /// For each row, what it is for.
    pub standings: Vec<Standing>,
}

/// What the labels are read from.
pub(crate) struct LabelSource<'a> {
    pub sheet: &'a Sheet,
    pub roles: &'a [Role],
    /// What each row's file is for.
    pub uses: Vec<Use>,
    /// For each line, whether its labels are pending, a draft or the like.
    pub unanswered: Vec<bool>,
}

impl<'a> LabelSource<'a> {
    pub fn columns(&self, wanted: Role) -> impl Iterator<Item = &'a Column> + Clone + use<'a> {
        let with_roles = self.sheet.columns.iter().zip(self.roles);
        with_roles.filter(move |&(_, &role)| role == wanted).map(|(column, _)| column)
    }
}

impl Labels {
    /// `scored` names labels that a model is known to have.
    pub(crate) fn read(
        sheet: &Sheet,
        roles: &[Role],
        scored: &[String],
        remarks: &mut Remarks,
    ) -> Result<Self, Refusal> {
        let rows = sheet.row_count();
        let uses =
            sheet.parts.iter().flat_map(|part| part.rows.clone().map(|_| part.used_for)).collect();
        let source = LabelSource { sheet, roles, uses, unanswered: sheet.unanswered_lines(roles) };

        let mut names: Vec<String> =
            source.columns(Role::Label).map(|column| column.name.clone()).collect();
        let first_tag = names.len();
        let vocabulary = Vocabulary::read(&source, first_tag, scored, remarks)?;
        names.extend(vocabulary.names());
        if names.is_empty() {
            return Err(Refusal::Fault(Problem::NoLabels.into()));
        } else if names.len() > MAX_LABELS {
            return Err(Refusal::Fault(
                Error::TooManyLabels { found: names.len(), limit: MAX_LABELS }.into(),
            ));
        }
        let none = vec![LabelSet::none(names.len()); rows];
        let mut labels = Self { names, relevant: none.clone(), known: none, standings: Vec::new() };
        label_columns::read(&source, &mut labels, remarks)?;
        vocabulary.assign(&source, &mut labels, remarks)?;
        let unanswered = source.unanswered.iter().filter(|&&is_unanswered| is_unanswered).count();
        if unanswered > 0 {
            remarks.tell(Notice::Unanswered(unanswered));
        }

        let items = items::first_lines(&source, remarks);
        let was_vote = items::merge(&source, &items, &mut labels, remarks)?;
        let standing = |row: usize| match source.uses[row] {
            _ if items[row] != row => Standing::Merged,
            _ if labels.known[row].size() == 0 => Standing::ToPredict,
            Use::Training => Standing::Training,
            Use::Test => Standing::Test,
            _ => Standing::ToPredict,
        };
        labels.standings = (0..rows).map(standing).collect();
        if was_vote && source.columns(Role::Applies).next().is_none() {
            labels.drop_outvoted_tags(first_tag);
        }
        Ok(labels)
    }

    /// One person's typo is no label. It would be one that every method gets right.
    fn drop_outvoted_tags(&mut self, first_tag: usize) {
        let mut is_kept: Vec<bool> = (0..self.names.len()).map(|label| label < first_tag).collect();
        for (set, _) in
            self.relevant.iter().zip(&self.standings).filter(|(_, standing)| standing.is_labelled())
        {
            set.relevant().for_each(|label| is_kept[label] = true);
        }
        let kept: Vec<usize> = (0..is_kept.len()).filter(|&label| is_kept[label]).collect();
        if (1..is_kept.len()).contains(&kept.len()) {
            self.names = kept.iter().map(|&label| self.names[label].clone()).collect();
            for set in self.relevant.iter_mut().chain(&mut self.known) {
                *set = LabelSet::from_fn(kept.len(), |place| set.contains(kept[place]));
            }
        }
    }

    fn set(&mut self, row: usize, label: usize, is_relevant: bool) {
        self.known[row].assign(label, true);
        if is_relevant {
            self.relevant[row].assign(label, true);
        }
    }

    /// Whether all labels of the row are known.
    pub fn is_complete(&self, row: usize) -> bool {
        self.known[row].size() == self.names.len()
    }
}
