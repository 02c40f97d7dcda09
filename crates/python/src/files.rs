//! The readers of files, with the analyses of the Data and Decisions pages.

use multilabel::corpus::{self, Assessment, Given, ScoreSet, Validation};
use multilabel::decision::NamedRule;
use multilabel::formats::{File, Reading, Sheet};
use multilabel::methods::Method;
use multilabel::rules::{Candidate, ScoreAnalysis};
use multilabel::{AnyLoss, Dataset};
use pyo3::prelude::*;

use crate::arrays::{NewArray, of_fn, of_sets};
use crate::decisions::{Figures, Settings, figures};
use crate::model::{Named, options_from};
use crate::tagger::Tagger;
use crate::{BadInput, Outcome};

type Contents = Vec<(String, Vec<u8>)>;
/// Whether it is sparse, the number of columns, the three parts of a CSR matrix, and the columns of words.
type Matrix = (bool, usize, Vec<f64>, Vec<usize>, Vec<usize>, Vec<usize>);

fn reading_from(json: Option<&str>) -> Outcome<Reading> {
    Ok(json.map(Reading::from_json).transpose()?.unwrap_or_default())
}

fn validation_from(text: &str) -> Outcome<Validation> {
    match (text, text.parse()) {
        ("auto", _) => Ok(Validation::Automatic),
        ("holdout", _) => Ok(Validation::HoldOut),
        (_, Ok(count @ 2..)) => Ok(Validation::Folds(count)),
        _ => Err(BadInput(format!(
            "“validation” takes auto, holdout or a number of folds, not “{text}”"
        ))),
    }
}

#[pyclass(frozen)]
pub struct Corpus(corpus::Corpus);

#[pymethods]
impl Corpus {
    #[new]
    fn new(py: Python, contents: Contents, reading: Option<&str>) -> Outcome<Self> {
        let (files, reading): (Vec<File>, _) = (
            contents.iter().map(|(name, bytes)| File { name, bytes }).collect(),
            reading_from(reading)?,
        );
        py.detach(|| {
            Ok(Self(corpus::Corpus::with_choices(
                Sheet::read_by(&files, &reading)?.into(),
                &reading.choices,
            )?))
        })
    }

    fn labels(&self) -> Vec<String> {
        self.0.label_names().into()
    }

    /// The training rows, and then any test rows.
    fn arrays<'py>(&self, py: Python<'py>) -> Outcome<Vec<(Matrix, NewArray<'py, bool>)>> {
        let (train, test) = py.detach(|| self.0.datasets())?;
        let parts = |data: Dataset| {
            let (x, mut values, mut indices, mut starts) =
                (data.features(), Vec::new(), Vec::new(), vec![0]);
            for row in x.sparse_rows() {
                indices.extend(row.iter().map(|&(column, _)| column));
                values.extend(row.iter().map(|&(_, value)| value));
                starts.push(values.len());
            }
            let words =
                (0..x.column_count()).filter(|&column| !x.is_standardised(column)).collect();
            (
                (x.is_sparse(), x.column_count(), values, indices, starts, words),
                of_sets(py, data.labels(), data.label_count()),
            )
        };
        Ok([train].into_iter().chain(test).map(parts).collect())
    }

    fn assess(
        &self,
        py: Python,
        method: &str,
        options: Named,
        validation: &str,
    ) -> Outcome<Figures> {
        let (method, options): (Method, _) = (method.parse()?, options_from(&options)?);
        let validation = self.0.summary().validation(validation_from(validation)?);
        let test = |fold| self.0.test(method, &options, validation, fold);
        let folds =
            py.detach(|| (0..validation.fold_count()).map(test).collect::<Result<Vec<_>, _>>())?;
        let found = Assessment::new(&folds.iter().collect::<Vec<_>>());
        let losses = AnyLoss::all().map(|loss| (loss.about().id, found.loss(loss)));
        let all = losses.chain([("micro-f1", found.micro_f1), ("macro-f1", found.macro_f1)]);
        Ok(all.filter_map(|(id, figure)| Some((id, figure?.mean, figure?.error))).collect())
    }

    fn tagger(
        &self,
        py: Python,
        method: &str,
        options: Named,
        rule: Option<(String, Settings)>,
    ) -> Outcome<Tagger> {
        let (method, options): (Method, _) = (method.parse()?, options_from(&options)?);
        let strategy = rule.map(|(rule, settings)| settings.strategy(rule.parse()?)).transpose()?;
        Ok(Tagger(py.detach(|| {
            self.0.tagger(
                method,
                &options,
                strategy.map(|strategy| (strategy, Validation::Automatic)),
            )
        })?))
    }
}

#[pyclass(frozen)]
pub struct Scores(ScoreSet);

#[pymethods]
impl Scores {
    /// The file of scores comes first.
    #[new]
    fn new(py: Python, contents: Contents, reading: Option<&str>) -> Outcome<Self> {
        let reading = reading_from(reading)?;
        py.detach(|| {
            let fetchers: Vec<_> =
                contents.iter().map(|(name, bytes)| (name, || bytes.clone())).collect();
            let given: Vec<Given> =
                fetchers.iter().map(|(name, fetch)| (name.as_str(), fetch as _)).collect();
            let set = ScoreSet::read_by(
                given.get(1..).unwrap_or_default(),
                given.first().copied(),
                &reading,
            )?;
            set.map(Self).ok_or_else(|| BadInput("the files hold no scores".into()))
        })
    }

    fn labels(&self) -> Vec<String> {
        self.0.names.clone()
    }

    /// The probabilities and the true labels of the labelled rows. An unknown label is NaN.
    fn arrays<'py>(&self, py: Python<'py>) -> Outcome<[NewArray<'py, f64>; 2]> {
        let scored = self.0.scored.as_ref().ok_or(multilabel::Error::Empty("true labels"))?;
        let (rows, shape) = (
            scored.probabilities().collect::<Vec<_>>(),
            [scored.truths().len(), self.0.names.len()],
        );
        let truth = |row: usize, label| {
            if scored.known()[row].contains(label) {
                scored.truths()[row].contains(label).into()
            } else {
                f64::NAN
            }
        };
        Ok([of_fn(py, shape, |row, label| rows[row][label]), of_fn(py, shape, truth)])
    }

    fn compare(&self, py: Python, settings: Settings) -> Outcome<Vec<(&'static str, Figures)>> {
        let mut analysis = ScoreAnalysis::new(self.0.clone());
        let judge = |&rule: &NamedRule| {
            let judged = analysis.judge(&Candidate::Fitted(
                settings.strategy(rule)?,
                (settings.trust()?, settings.seed),
            ))?;
            Ok((rule.id, figures(|measure| judged.losses[measure.index()])))
        };
        py.detach(|| NamedRule::ALL.iter().map(judge).collect())
    }
}
