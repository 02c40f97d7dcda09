//! How methods do on a corpus, which of them to use, and what they predict for unlabelled rows.

use super::{Corpus, Validation};
use crate::formats::Role;
use crate::measures::{counts_by_label, macro_and_micro_f1, macro_auc};
use crate::methods::{Method, Options, Output, Trainer};
use crate::{AnyLoss, Error, Estimate, Features, LabelSet, Loss, ScoreLoss};

/// The losses that are measured in each row.
pub const LOSSES: [AnyLoss; 7] = [
    AnyLoss::Set(Loss::Hamming),
    AnyLoss::Set(Loss::Subset),
    AnyLoss::Set(Loss::F1),
    AnyLoss::Set(Loss::Jaccard),
    AnyLoss::Scores(ScoreLoss::Rank),
    AnyLoss::Scores(ScoreLoss::NormalisedRank),
    AnyLoss::Scores(ScoreLoss::SquaredError),
];
/// A gap that chance alone gives more often than this is within noise.
const SIGNIFICANCE: f64 = 0.05;

/// A measure of a whole test set. Higher is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the measures module defines them")]
pub enum Measure {
    MacroF1,
    MicroF1,
    MacroAuc,
}

/// One method on one fold.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FoldOutcome {
    /// For each of [`LOSSES`], each test row's.
    losses: Vec<Vec<f64>>,
    /// What F1 needs of each label. A rare one may be missing from a fold, so folds are pooled first.
    counts: Vec<[usize; 2]>,
    auc: Option<f64>,
    exact: bool,
}

/// A row without labels, and the set that is predicted for it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Prediction {
    /// The name of its file.
    pub file: String,
    /// Its line there.
    pub line: usize,
    /// Its value in the first column that is left out, which is usually an identifier.
    pub identifier: String,
    /// The prediction.
    pub labels: LabelSet,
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
            losses: LOSSES.into_iter().map(in_each_row).collect::<Result<_, _>>()?,
            counts: counts_by_label(truths, &predictions.sets)?,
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

    /// Trains on all labelled rows, and predicts the others.
    pub fn predict(&self, method: Method, options: &Options) -> Result<Vec<Prediction>, Error> {
        self.check_trainable()?;
        let rows: Vec<usize> =
            (0..self.sets.len()).filter(|&row| self.sets[row].is_none()).collect();
        let (data, x) = self.encode(&self.labelled_rows(), &rows)?;
        let naming = self
            .roles
            .iter()
            .position(|&role| role == Role::Ignored)
            .map(|column| &self.sheet.columns[column]);
        let prediction = |(row, labels)| {
            let (file, line) = self.sheet.origin(row);
            let identifier =
                naming.map(|column| column.text_of(column.get(row))).unwrap_or_default();
            Prediction { file: file.into(), line, identifier, labels }
        };
        Ok(rows
            .into_iter()
            .zip(method.fit(&data, options)?.predict(&x)?.sets)
            .map(prediction)
            .collect())
    }
}

/// One method on all folds.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    by_row: Vec<Vec<f64>>,
    losses: Vec<Option<Estimate>>,
    measures: [Option<Estimate>; 3],
    /// False if a prediction comes from sampling or a pruned search.
    pub exact: bool,
}

/// The method to use for one loss.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recommendation {
    /// The index of the one with the least mean loss.
    pub best: usize,
    /// Those whose gap to it is within noise, by a paired test over the rows.
    pub level: Vec<usize>,
}

fn estimate(values: &[f64]) -> Option<Estimate> {
    Estimate::of_groups(values, values.len())
}

impl Assessment {
    /// Methods can be compared if their folds come in the same order.
    pub fn new(folds: &[&FoldOutcome]) -> Self {
        let of_loss = |loss: usize| {
            folds
                .iter()
                .filter_map(|fold| fold.losses.get(loss))
                .flatten()
                .copied()
                .collect::<Vec<_>>()
        };
        let by_row: Vec<Vec<f64>> = (0..LOSSES.len()).map(of_loss).collect();
        let mut counts = vec![[0; 2]; folds.first().map_or(0, |fold| fold.counts.len())];
        for fold in folds {
            for (total, own) in counts.iter_mut().zip(&fold.counts) {
                *total = [total[0] + own[0], total[1] + own[1]];
            }
        }
        let [macro_f1, micro_f1] =
            macro_and_micro_f1(&counts).map(|f1| estimate(&[f1]).filter(|_| !folds.is_empty()));
        let areas: Vec<f64> = folds.iter().filter_map(|fold| fold.auc).collect();
        Self {
            losses: by_row.iter().map(|values| estimate(values)).collect(),
            measures: [macro_f1, micro_f1, estimate(&areas)],
            exact: folds.iter().all(|fold| fold.exact),
            by_row,
        }
    }

    /// The mean over all test rows, with its standard error as in the paper's Tables 3 and 4.
    pub fn loss(&self, loss: AnyLoss) -> Option<Estimate> {
        self.losses[LOSSES.iter().position(|&known| known == loss)?]
    }

    /// F1 is that of all test rows together, and has no standard error. AUC is the mean over the folds.
    pub fn measure(&self, measure: Measure) -> Option<Estimate> {
        self.measures[measure as usize]
    }

    /// None if there is nothing to choose from.
    pub fn recommend(candidates: &[&Self], loss: AnyLoss) -> Option<Recommendation> {
        let index = LOSSES.iter().position(|&known| known == loss)?;
        let mean = |candidate: usize| {
            candidates[candidate].losses[index].map_or(f64::INFINITY, |loss| loss.mean)
        };
        let best = (0..candidates.len()).min_by(|&a, &b| mean(a).total_cmp(&mean(b)))?;
        let is_level = |&other: &usize| {
            let gaps: Vec<f64> = candidates[other].by_row[index]
                .iter()
                .zip(&candidates[best].by_row[index])
                .map(|(a, b)| a - b)
                .collect();
            other != best && estimate(&gaps).is_none_or(|gap| gap.p_value(0.0) >= SIGNIFICANCE)
        };
        Some(Recommendation { best, level: (0..candidates.len()).filter(is_level).collect() })
    }
}
