//! Training on some of a corpus's rows and measuring on the others.

use multilabel_core::measures::macro_auc;
use multilabel_core::methods::{Method, Options, Output, Trainer};
use multilabel_core::text::Terms;
use multilabel_core::{AnyLoss, Error, Features, LabelSet, Loss};

use crate::baselines::Baseline;
use crate::corpus::{Corpus, Obstacle};
use crate::texts::{Message, Messages};
use crate::validation::Validation;

/// What the losses take. A regression's estimate for an outlier can be further still.
const FARTHEST: f64 = 1e15;

/// One method on one fold.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct FoldOutcome {
    /// For each of [`AnyLoss::all`], each test row's.
    pub(crate) losses: Vec<Vec<f64>>,
    /// A rare label may be missing from a fold, so F1 is worked out once the folds are pooled.
    pub(crate) rows: Vec<JudgedRow>,
    pub(crate) auc: Option<f64>,
    pub(crate) exact: bool,
}

/// A test row. An unknown label is in neither of its sets.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct JudgedRow {
    pub truth: LabelSet,
    pub prediction: LabelSet,
    pub known_labels: usize,
    /// Rows with the same are copies, or lines of one item.
    pub group: usize,
}

/// One fold's training and test rows.
#[derive(Debug)]
pub struct Split {
    terms: Terms,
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
    groups: Vec<usize>,
}

impl Split {
    /// Trains on the former and measures on the latter.
    pub fn test(&self, method: Method, options: &Options) -> Result<FoldOutcome, Error> {
        let Self { trainer, known_in_training, x, .. } = self;
        let options = &options.on(self.terms);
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

impl Messages {
    /// Judges a set for each test message. The losses of scores take the sets as 0 and 1.
    pub fn judge(&self, predictions: &[LabelSet]) -> Result<FoldOutcome, Error> {
        let truths = self.truths(&self.test);
        Loss::Hamming.mean(&truths.sets, predictions)?;
        truths.judge(predictions, &as_scores(predictions, self.names.len()))
    }

    /// As [`Corpus::test_baseline`].
    pub fn test_baseline(&self, baseline: Baseline) -> Result<FoldOutcome, Error> {
        self.training.first().ok_or(Error::Empty("training messages"))?;
        self.truths(&self.test).judge_baseline(baseline, &self.truths(&self.training))
    }

    fn truths(&self, messages: &[Message]) -> Truths {
        Truths {
            sets: messages.iter().map(|message| message.labels.clone()).collect(),
            known: vec![LabelSet::from_fn(self.names.len(), |_| true); messages.len()],
            groups: messages.iter().map(|message| message.group).collect(),
        }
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
            let (known_labels, group) = (labels.len(), self.groups[row]);
            rows.push(JudgedRow { truth: truth.clone(), prediction, known_labels, group });
        }
        Ok(FoldOutcome { losses, rows, auc: self.macro_auc(scores)?, exact: true })
    }

    fn judge_baseline(&self, baseline: Baseline, training: &Self) -> Result<FoldOutcome, Error> {
        let ((set, scores), rows) =
            (baseline.answer(&training.sets, &training.known), self.sets.len());
        let scores: Vec<Vec<f64>> = scores.into_iter().map(|score| vec![score; rows]).collect();
        self.judge(&vec![set; rows], &scores)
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
    ) -> Result<FoldOutcome, Obstacle> {
        Ok(self
            .split_of(self.terms_for(method, options), validation, options.seed, fold)?
            .test(method, options)?)
    }

    /// The same for a baseline.
    pub fn test_baseline(
        &self,
        baseline: Baseline,
        validation: Validation,
        seed: u64,
        fold: usize,
    ) -> Result<FoldOutcome, Obstacle> {
        let (train, test) = self.fold(validation, seed, fold)?;
        Ok(self.truths(&test).judge_baseline(baseline, &self.truths(&train))?)
    }

    fn truths(&self, rows: &[usize]) -> Truths {
        Truths {
            sets: self.sets_of(rows).cloned().collect(),
            known: self.known_in(rows),
            groups: self.groups_of(rows),
        }
    }

    /// One fold, ready for several methods.
    pub fn split(&self, validation: Validation, seed: u64, fold: usize) -> Result<Split, Obstacle> {
        self.split_of(Terms::Words, validation, seed, fold)
    }

    /// The same, with these terms as the features of its texts.
    pub fn split_of(
        &self,
        terms: Terms,
        validation: Validation,
        seed: u64,
        fold: usize,
    ) -> Result<Split, Obstacle> {
        let (train, test) = self.fold(validation, seed, fold)?;
        let (data, x) = self.encode(&train, &test, terms)?;
        Ok(Split {
            terms,
            trainer: Trainer::new(data),
            known_in_training: self.known_in(&train),
            x,
            truths: self.truths(&test),
        })
    }
}
