//! Which rows are trained on, and which are tested on.

use std::collections::BTreeSet;

use multilabel_core::Error;
use multilabel_core::random::{Purpose, Random};
use multilabel_files::Use;

use crate::corpus::{Corpus, Obstacle};
use crate::summary::Summary;

/// Beyond this many rows, one split measures well enough.
const MOST_CROSS_VALIDATED: usize = 5000;

/// Which rows a method is tested on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Validation {
    /// The test file, if there is one. Else five folds, or hold-out above 5,000 rows.
    Automatic,
    /// A random third of all labelled rows.
    HoldOut,
    /// Each row once, in this many random folds.
    Folds(usize),
}

impl Validation {
    /// What it comes to with these numbers of labelled rows. `Automatic` then means the test file.
    pub fn resolved(self, training_rows: usize, test_rows: usize) -> Self {
        match self {
            Self::Automatic if test_rows > 0 && training_rows > 0 => self,
            Self::Automatic if training_rows + test_rows > MOST_CROSS_VALIDATED => Self::HoldOut,
            Self::Automatic => Self::Folds(5).resolved(training_rows, test_rows),
            other => other.for_items(training_rows + test_rows),
        }
    }

    /// Every fold needs an item.
    fn for_items(self, items: usize) -> Self {
        if let Self::Folds(count) = self { Self::Folds(count.min(items).max(2)) } else { self }
    }

    /// Of a validation that has been resolved.
    pub fn fold_count(self) -> usize {
        if let Self::Folds(count) = self { count } else { 1 }
    }
}

impl Summary {
    /// What `wanted` comes to on its corpus.
    pub fn validation(&self, wanted: Validation) -> Validation {
        wanted.resolved(self.training_rows, self.test_rows).for_items(self.items)
    }
}

impl Corpus {
    pub(crate) fn resolve(&self, validation: Validation) -> Validation {
        let (train, test) = self.given_split();
        let items = self.one_of_each_group(self.labelled_rows()).len();
        validation.resolved(train.len(), test.len()).for_items(items)
    }

    /// Why no method can be trained and tested here, if so.
    pub(crate) fn check_trainable(&self) -> Result<(), Obstacle> {
        self.check_rows()?;
        self.check_no_doubt()
    }

    pub(crate) fn check_no_doubt(&self) -> Result<(), Obstacle> {
        self.doubt_on_features
            .clone()
            .map_or(Ok(()), |question| Err(Obstacle::Doubt(question.into())))
    }

    fn check_rows(&self) -> Result<(), Obstacle> {
        let are_all_to_predict = self.sheet.rows_for(Use::Predict) == self.sheet.row_count();
        Err(match self.one_of_each_group(self.labelled_rows()).len() {
            0 if are_all_to_predict && self.labels.known.iter().any(|known| known.size() > 0) => {
                Obstacle::OnlyFilesToPredict
            }
            0 => Obstacle::NoLabelledRows,
            _ if self.feature_columns().next().is_none() => Obstacle::NoFeatures,
            1 => Obstacle::OneRow,
            _ => return Ok(()),
        })
    }

    /// The training and the test rows of one fold.
    pub(crate) fn fold(
        &self,
        validation: Validation,
        seed: u64,
        fold: usize,
    ) -> Result<(Vec<usize>, Vec<usize>), Obstacle> {
        self.check_rows()?;
        let count = match self.resolve(validation) {
            Validation::Automatic => return Ok(self.given_split()),
            Validation::HoldOut => 3,
            Validation::Folds(count) => count,
        };
        let folds = self.deal(count, seed);
        Ok(self
            .labelled_rows()
            .into_iter()
            .partition(|&row| folds[self.groups[row]] != Some(fold % count)))
    }

    /// The fold of each group. They come in random order, and each goes to the fold with the fewest rows so far.
    fn deal(&self, count: usize, seed: u64) -> Vec<Option<usize>> {
        let mut groups = self.groups_of(&self.labelled_rows());
        let mut sizes = vec![0; self.groups.len()];
        groups.retain(|&group| {
            sizes[group] += 1;
            sizes[group] == 1
        });
        let group_count = groups.len();
        Random::new(seed, Purpose::Folds, 0).shuffle_front(&mut groups, group_count);
        let (mut folds, mut rows_in) = (vec![None; sizes.len()], vec![0; count]);
        for group in groups {
            let smallest = (0..count).min_by_key(|&fold| rows_in[fold]).unwrap_or(0);
            rows_in[smallest] += sizes[group];
            folds[group] = Some(smallest);
        }
        folds
    }

    /// The share of test rows whose label set no training row of their fold has, among rows whose labels are
    /// all known.
    pub fn unseen_share(&self, validation: Validation, seed: u64) -> Result<f64, Obstacle> {
        let (mut unseen, mut tested) = (0, 0);
        for fold in 0..self.resolve(validation).fold_count() {
            let (mut train, mut test) = self.fold(validation, seed, fold)?;
            [&mut train, &mut test]
                .into_iter()
                .for_each(|rows| rows.retain(|&row| self.labels.is_complete(row)));
            let seen: BTreeSet<_> = self.sets_of(&train).collect();
            unseen += self.sets_of(&test).filter(|set| !seen.contains(set)).count();
            tested += test.len();
        }
        if tested == 0 {
            Err(Error::Empty("test rows whose labels are all known").into())
        } else {
            Ok(unseen as f64 / tested as f64)
        }
    }
}
