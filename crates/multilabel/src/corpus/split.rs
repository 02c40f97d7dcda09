//! Training on some of a corpus's rows and measuring on the others.

use super::{Baseline, Corpus, Validation};
use crate::measures::macro_auc;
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

/// What the losses take. A regression's estimate for an outlier can be further still.
const FARTHEST: f64 = 1e15;

/// One method on one fold.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FoldOutcome {
    /// For each of [`AnyLoss::all`], each test row's.
    pub(super) losses: Vec<Vec<f64>>,
    /// A rare label may be missing from a fold, so F1 is worked out once the folds are pooled.
    pub(super) rows: Vec<JudgedRow>,
    pub(super) auc: Option<f64>,
    pub(super) exact: bool,
}

/// A test row. An unknown label is in neither of its sets.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct JudgedRow {
    pub truth: LabelSet,
    pub prediction: LabelSet,
    pub known_labels: usize,
}

/// One fold's training and test rows.
#[derive(Debug)]
pub struct Split {
    trainer: Trainer,
    known_in_training: Vec<LabelSet>,
    x: Features,
    truths: Truths,
}

/// The test rows' labels.
#[derive(Debug)]
struct Truths {
    sets: Vec<LabelSet>,
    known: Vec<LabelSet>,
}

impl Split {
    /// Trains on the former and measures on the latter.
    pub fn test(&self, method: Method, options: &Options) -> Result<FoldOutcome, Error> {
        let Self { trainer, known_in_training, x, .. } = self;
        let model = if known_in_training.iter().all(is_complete) {
            trainer.fit(method, options)?
        } else {
            method.fit_partly_known(trainer.data(), known_in_training, options)?
        };
        let predictions = model.predict(x)?;
        let scores: Vec<Vec<f64>> = if method.about().output == Output::Decisions {
            as_scores(&predictions.sets, model.label_count())
        } else {
            model.label_scores(x)?.by_label
        };
        Ok(FoldOutcome {
            exact: predictions.exact,
            ..self.truths.judge(&predictions.sets, &scores)?
        })
    }
}

impl FoldOutcome {
    /// Of predictions that were made elsewhere. The losses of scores judge them as 0 and 1.
    pub fn of_sets(truths: &[LabelSet], predictions: &[LabelSet]) -> Result<Self, Error> {
        Loss::Hamming.mean(truths, predictions)?;
        let label_count = truths[0].label_count();
        let known = vec![LabelSet::from_fn(label_count, |_| true); truths.len()];
        Truths { sets: truths.into(), known }
            .judge(predictions, &as_scores(predictions, label_count))
    }
}

fn as_scores(sets: &[LabelSet], label_count: usize) -> Vec<Vec<f64>> {
    (0..label_count)
        .map(|label| sets.iter().map(|set| f64::from(set.contains(label))).collect())
        .collect()
}

impl Truths {
    /// Each row is judged as if its known labels were all that there are.
    fn judge(&self, predictions: &[LabelSet], scores: &[Vec<f64>]) -> Result<FoldOutcome, Error> {
        let (mut losses, mut rows) = (vec![Vec::new(); AnyLoss::all().count()], Vec::new());
        for (row, ((truth, known), predicted)) in
            self.sets.iter().zip(&self.known).zip(predictions).enumerate()
        {
            let labels: Vec<usize> = known.relevant().collect();
            let [own_truth, own_prediction] = [truth, predicted]
                .map(|set| LabelSet::from_fn(labels.len(), |place| set.contains(labels[place])));
            let own_scores: Vec<f64> =
                labels.iter().map(|&label| scores[label][row].clamp(-FARTHEST, FARTHEST)).collect();
            for (loss, values) in AnyLoss::all().zip(&mut losses) {
                values.push(match loss {
                    AnyLoss::Set(loss) => loss.between(&own_truth, &own_prediction)?,
                    AnyLoss::Scores(loss) => loss.between(&own_truth, &own_scores)?,
                });
            }
            let prediction = LabelSet::from_fn(scores.len(), |label| {
                predicted.contains(label) && known.contains(label)
            });
            rows.push(JudgedRow { truth: truth.clone(), prediction, known_labels: labels.len() });
        }
        Ok(FoldOutcome { losses, rows, auc: self.macro_auc(scores)?, exact: true })
    }

    fn macro_auc(&self, scores: &[Vec<f64>]) -> Result<Option<f64>, Error> {
        let mut areas = Vec::new();
        for (label, scores) in scores.iter().enumerate() {
            let rows = (0..scores.len()).filter(|&row| self.known[row].contains(label));
            let alone = |row: usize| {
                (LabelSet::from_fn(1, |_| self.sets[row].contains(label)), scores[row])
            };
            let (truths, scores): (Vec<_>, Vec<_>) = rows.map(alone).unzip();
            if !truths.is_empty() {
                areas.extend(macro_auc(&truths, &[scores])?);
            }
        }
        Ok((!areas.is_empty()).then(|| areas.iter().sum::<f64>() / areas.len() as f64))
    }
}

fn is_complete(known: &LabelSet) -> bool {
    known.size() == known.label_count()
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

    /// The same for a baseline.
    pub fn test_baseline(
        &self,
        baseline: Baseline,
        validation: Validation,
        seed: u64,
        fold: usize,
    ) -> Result<FoldOutcome, Error> {
        let (train, test) = self.fold(validation, seed, fold)?;
        let Truths { sets, known } = self.truths(&train);
        let (set, scores) = baseline.answer(&sets, &known);
        let scores: Vec<Vec<f64>> =
            scores.into_iter().map(|score| vec![score; test.len()]).collect();
        self.truths(&test).judge(&vec![set; test.len()], &scores)
    }

    fn truths(&self, rows: &[usize]) -> Truths {
        Truths { sets: self.sets_of(rows).cloned().collect(), known: self.known_in(rows) }
    }

    /// One fold, ready for several methods.
    pub fn split(&self, validation: Validation, seed: u64, fold: usize) -> Result<Split, Error> {
        let (train, test) = self.fold(validation, seed, fold)?;
        let (data, x) = self.encode(&train, &test)?;
        Ok(Split {
            trainer: Trainer::new(data),
            known_in_training: self.known_in(&train),
            x,
            truths: self.truths(&test),
        })
    }
}
