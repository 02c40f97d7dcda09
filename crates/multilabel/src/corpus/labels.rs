//! Each row's labels, which of them are known, and what the row is for.

use super::tag_columns::Vocabulary;
use super::{items, label_columns};
use crate::formats::{Column, MAX_LABELS, Refusal, Remarks, Role, Sheet, Use};
use crate::{Error, LabelSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Standing {
    Training,
    Test,
    /// It is in a file to predict, or none of its labels is known.
    ToPredict,
    /// Another line stands for its item.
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
}

/// What the labels are read from.
pub(super) struct Reading<'a> {
    pub sheet: &'a Sheet,
    pub roles: &'a [Role],
    /// What each row's file is for.
    pub uses: Vec<Use>,
    /// For each line, whether its labels are pending, a draft or the like.
    pub unanswered: Vec<bool>,
}

impl<'a> Reading<'a> {
    pub fn columns(&self, wanted: Role) -> impl Iterator<Item = &'a Column> + Clone + use<'a> {
        let with_roles = self.sheet.columns.iter().zip(self.roles);
        with_roles.filter(move |&(_, &role)| role == wanted).map(|(column, _)| column)
    }
}

impl Labels {
    /// `scored` names labels that a model is known to have.
    pub fn read(
        sheet: &Sheet,
        roles: &[Role],
        scored: &[String],
        remarks: &mut Remarks,
    ) -> Result<Self, Refusal> {
        let rows = sheet.row_count();
        let uses =
            sheet.parts.iter().flat_map(|part| part.rows.clone().map(|_| part.used_for)).collect();
        let reading = Reading { sheet, roles, uses, unanswered: sheet.unanswered_lines(roles) };

        let mut names: Vec<String> =
            reading.columns(Role::Label).map(|column| column.name.clone()).collect();
        let first_tag = names.len();
        let vocabulary = Vocabulary::read(&reading, first_tag, scored, remarks)?;
        names.extend(vocabulary.names());
        if names.is_empty() {
            return Err(Refusal::Fault(
                "no column looks like a label (0 and 1, yes and no, true and false) or like a list of tags; say which are, or add the file that has them".into(),
            ));
        } else if names.len() > MAX_LABELS {
            return Err(Error::TooManyLabels { found: names.len(), limit: MAX_LABELS }.into());
        }
        let none = vec![LabelSet::none(names.len()); rows];
        let mut labels = Self { names, relevant: none.clone(), known: none, standings: Vec::new() };
        label_columns::read(&reading, &mut labels, remarks)?;
        vocabulary.assign(&reading, &mut labels, remarks)?;
        let unanswered = reading.unanswered.iter().filter(|&&is_unanswered| is_unanswered).count();
        if unanswered > 0 {
            remarks.tell(format!(
                "Lines that are pending, skipped, drafts or discarded give no labels: {unanswered}."
            ));
        }

        let items = items::first_lines(&reading);
        let was_vote = items::merge(&reading, &items, &mut labels, remarks)?;
        let standing = |row: usize| match reading.uses[row] {
            _ if items[row] != row => Standing::Merged,
            _ if labels.known[row].size() == 0 => Standing::ToPredict,
            Use::Training => Standing::Training,
            Use::Test => Standing::Test,
            _ => Standing::ToPredict,
        };
        labels.standings = (0..rows).map(standing).collect();
        if was_vote && reading.columns(Role::Applies).next().is_none() {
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

    pub fn set(&mut self, row: usize, label: usize, is_relevant: bool) {
        self.known[row].assign(label, true);
        if is_relevant {
            self.relevant[row].assign(label, true);
        }
    }

    pub fn is_complete(&self, row: usize) -> bool {
        self.known[row].size() == self.names.len()
    }
}
