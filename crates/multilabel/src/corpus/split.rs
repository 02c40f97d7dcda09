//! Training on some of a corpus's rows and measuring on the others.

use super::{Corpus, Validation};
use crate::measures::{F1Counts, macro_auc};
use crate::methods::{Method, Options, Output, Trainer};
use crate::{AnyLoss, Error, Features, LabelSet, Loss, ScoreLoss};

/// The paper's losses. A fold is measured under these, and any others of [`AnyLoss::all`].
pub const LOSSES: [AnyLoss; 7] = [
    AnyLoss::Set(Loss::Hamming),
    AnyLoss::Set(Loss::Subset),
    AnyLoss::Set(Loss::F1),
    AnyLoss::Set(Loss::Jaccard),
    AnyLoss::Scores(ScoreLoss::Rank),
    AnyLoss::Scores(ScoreLoss::NormalisedRank),
    AnyLoss::Scores(ScoreLoss::SquaredError),
];

/// One method on one fold.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FoldOutcome {
    /// For each of [`AnyLoss::all`], each test row's.
    pub(super) losses: Vec<Vec<f64>>,
    /// What F1 needs of each label. A rare one may be missing from a fold, so folds are pooled first.
    pub(super) counts: F1Counts,
    pub(super) auc: Option<f64>,
    pub(super) exact: bool,
}

/// One fold's training and test rows.
#[derive(Debug)]
pub struct Split {
    trainer: Trainer,
    x: Features,
    truths: Vec<LabelSet>,
}

impl Split {
    /// Trains on the former and measures on the latter.
    pub fn test(&self, method: Method, options: &Options) -> Result<FoldOutcome, Error> {
        let Self { trainer, x, truths } = self;
        let model = trainer.fit(method, options)?;
        let predictions = model.predict(x)?;
        let scores: Vec<Vec<f64>> = if method.about().output == Output::Decisions {
            let of_label =
                |label| predictions.sets.iter().map(|set| f64::from(set.contains(label))).collect();
            (0..model.label_count()).map(of_label).collect()
        } else {
            model.label_scores(x)?.by_label
        };
        let in_row = |loss: AnyLoss, row: usize| match loss {
            AnyLoss::Set(loss) => loss.between(&truths[row], &predictions.sets[row]),
            AnyLoss::Scores(loss) => loss
                .between(&truths[row], &scores.iter().map(|label| label[row]).collect::<Vec<_>>()),
        };
        let in_each_row = |loss| (0..truths.len()).map(|row| in_row(loss, row)).collect();
        Ok(FoldOutcome {
            losses: AnyLoss::all().map(in_each_row).collect::<Result<_, _>>()?,
            counts: F1Counts::of(truths, &predictions.sets)?,
            auc: macro_auc(truths, &scores)?,
            exact: predictions.exact,
        })
    }
}

impl Corpus {
    /// Trains on one fold's training rows and measures on its test rows. The options' seed deals the folds.
    pub fn test(
        &self,
        method: Method,
        options: &Options,
        validation: Validation,
        fold: usize,
    ) -> Result<FoldOutcome, Error> {
        self.split(validation, options.seed, fold)?.test(method, options)
    }

    /// One fold, ready for several methods.
    pub fn split(&self, validation: Validation, seed: u64, fold: usize) -> Result<Split, Error> {
        let (train, test) = self.fold(validation, seed, fold)?;
        let (data, x) = self.encode(&train, &test)?;
        Ok(Split { trainer: Trainer::new(data), x, truths: self.sets_of(&test).cloned().collect() })
    }
}
