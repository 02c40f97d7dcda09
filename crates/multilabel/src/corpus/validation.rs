use std::collections::BTreeSet;

use tiny_sort::stable::sort;

use super::Corpus;
use super::labels::Standing;
use crate::Error;
use crate::formats::Use;
use crate::random::{Purpose, Random};

/// Beyond this many rows, one split measures well enough.
const MOST_CROSS_VALIDATED: usize = 5000;

/// Which rows a method is tested on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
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
            Self::Folds(count) => Self::Folds(count.min(training_rows + test_rows).max(2)),
            Self::HoldOut => self,
        }
    }

    /// Of a validation that has been resolved.
    pub fn fold_count(self) -> usize {
        if let Self::Folds(count) = self { count } else { 1 }
    }
}

impl Corpus {
    /// The labelled rows of the training file, and of the others.
    pub(super) fn given_split(&self) -> (Vec<usize>, Vec<usize>) {
        self.labelled_rows()
            .into_iter()
            .partition(|&row| self.labels.standings[row] == Standing::Training)
    }

    /// Why no method can be trained and tested here, if so.
    pub(super) fn check_trainable(&self) -> Result<(), Error> {
        let problem = match self.labelled_rows().len() {
            _ if self.labels.questions.iter().any(|question| question.taken.is_none()) => {
                "a question about the labels needs your answer first"
            }
            0 if self.sheet.parts.iter().all(|part| part.used_for == Use::Predict)
                && self.labels.known.iter().any(|known| known.size() > 0) =>
            {
                "every file is set to be predicted; make one the training file"
            }
            0 => {
                "every row has unknown labels, so there is nothing to learn from; open it together with a labelled file to have its rows predicted"
            }
            _ if self.feature_columns().next().is_none() => {
                "there are no features to learn from, so only the labels can be studied"
            }
            1 => "only one row has labels",
            _ => return Ok(()),
        };
        Err(Error::Data(problem.into()))
    }

    /// The training and the test rows of one fold.
    pub(super) fn fold(
        &self,
        validation: Validation,
        seed: u64,
        fold: usize,
    ) -> Result<(Vec<usize>, Vec<usize>), Error> {
        self.check_trainable()?;
        let (train, test) = self.given_split();
        let count = match validation.resolved(train.len(), test.len()) {
            Validation::Automatic => return Ok((train, test)),
            Validation::HoldOut => 3,
            Validation::Folds(count) => count,
        };
        Ok(split(&self.shuffled_rows(seed), fold % count, count))
    }

    fn shuffled_rows(&self, seed: u64) -> Vec<usize> {
        let mut rows = self.labelled_rows();
        let count = rows.len();
        Random::new(seed, Purpose::Folds, 0).shuffle_front(&mut rows, count);
        rows
    }

    /// The share of test rows whose label set no training row of their fold has, among rows whose labels are
    /// all known.
    pub fn unseen_share(&self, validation: Validation, seed: u64) -> Result<f64, Error> {
        let (train, test) = self.given_split();
        let (mut unseen, mut tested) = (0, 0);
        for fold in 0..validation.resolved(train.len(), test.len()).fold_count() {
            let (mut train, mut test) = self.fold(validation, seed, fold)?;
            [&mut train, &mut test]
                .into_iter()
                .for_each(|rows| rows.retain(|&row| self.labels.is_complete(row)));
            let seen: BTreeSet<_> = self.sets_of(&train).collect();
            unseen += self.sets_of(&test).filter(|set| !seen.contains(set)).count();
            tested += test.len();
        }
        if tested == 0 {
            Err(Error::Empty("test rows whose labels are all known"))
        } else {
            Ok(unseen as f64 / tested as f64)
        }
    }
}

/// Every `count`-th of `shuffled` is held out. Both sides are in the files' order.
fn split(shuffled: &[usize], fold: usize, count: usize) -> (Vec<usize>, Vec<usize>) {
    let mut sides = [Vec::new(), Vec::new()];
    shuffled
        .iter()
        .enumerate()
        .for_each(|(place, &row)| sides[usize::from(place % count == fold)].push(row));
    sides.iter_mut().for_each(|side| sort(side));
    sides.into()
}
