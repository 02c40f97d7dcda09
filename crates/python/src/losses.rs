//! Losses with their minimisers, votes, the tests for dependence, and folds.

use multilabel::dependence::DependenceMatrix;
use multilabel::joint::JointTable;
use multilabel::{AnyLoss, LabelSet};
use pyo3::prelude::*;

use crate::arrays::{Labels, Numbers, Table, rows_in, sets_in};
use crate::model::{Named, loss_of_sets, options_from};
use crate::{BadInput, Outcome};

const MOST_LISTED: usize = 1024;

type Weights = Vec<(String, f64)>;

fn table(weights: Weights) -> Outcome<JointTable> {
    let entries = weights.into_iter().map(|(set, weight)| Ok((set.parse()?, weight)));
    Ok(JointTable::from_weights(entries.collect::<Outcome<Vec<_>>>()?)?)
}

fn set_of(row: &[f64]) -> Outcome<LabelSet> {
    match row.iter().find(|&&value| value != 0.0 && value != 1.0) {
        Some(other) => Err(BadInput(format!("a predicted label is {other}, but must be 0 or 1"))),
        None => Ok(LabelSet::from_fn(row.len(), |label| row[label] == 1.0)),
    }
}

#[pyfunction]
pub fn mean_loss(loss: &str, truths: Labels, predictions: Numbers) -> Outcome<f64> {
    let (truths, rows) = (sets_in(&truths), rows_in(&predictions));
    Ok(match loss.parse()? {
        AnyLoss::Set(loss) => {
            loss.mean(&truths, &rows.iter().map(|row| set_of(row)).collect::<Outcome<Vec<_>>>()?)?
        }
        AnyLoss::Scores(loss) => loss.mean(&truths, &rows)?,
    })
}

#[pyfunction]
pub fn risk(loss: &str, weights: Weights, prediction: Vec<f64>) -> Outcome<f64> {
    Ok(match loss.parse()? {
        AnyLoss::Set(loss) => loss.risk(&table(weights)?, &set_of(&prediction)?)?,
        AnyLoss::Scores(loss) => loss.risk(&table(weights)?, &prediction)?,
    })
}

/// The best sets or the best scores, their risk, and whether they are exact.
#[pyfunction]
pub fn minimisers(loss: &str, weights: Weights) -> Outcome<(Vec<String>, Vec<f64>, f64, bool)> {
    Ok(match loss.parse()? {
        AnyLoss::Set(loss) => {
            let best = loss.minimisers(&table(weights)?, MOST_LISTED);
            (best.sets.iter().map(ToString::to_string).collect(), Vec::new(), best.risk, best.exact)
        }
        AnyLoss::Scores(loss) => {
            let best = loss.minimiser(&table(weights)?);
            (Vec::new(), best.scores, best.risk, true)
        }
    })
}

#[pyfunction]
pub fn vote(py: Python, items: Vec<Vec<Vec<usize>>>, loss: &str) -> Outcome<Vec<Vec<usize>>> {
    let loss = loss_of_sets(loss)?;
    Ok(py.detach(|| items.iter().map(|answers| multilabel::vote(answers, loss)).collect()))
}

/// Two labels, their correlation, its p-value, and whether that is significant.
type Pair = (usize, usize, f64, f64, bool);

/// It is conditional if there are features.
#[pyfunction]
pub fn dependence(py: Python, y: Labels, x: Option<&Table>, options: Named) -> Outcome<Vec<Pair>> {
    let (sets, options, label_count) = (sets_in(&y), options_from(&options)?, y.as_array().ncols());
    let DependenceMatrix { labels, pairs, .. } = py.detach(|| match x {
        None => Ok(DependenceMatrix::marginal(label_count, &sets)),
        Some(Table(x)) => DependenceMatrix::conditional(
            &sets,
            &|train, other| Ok((x.subset(train)?, x.subset(other)?)),
            &options,
        ),
    })?;
    Ok(pairs
        .iter()
        .map(|pair| {
            (
                labels[pair.places[0]],
                labels[pair.places[1]],
                pair.correlation,
                pair.p_value,
                pair.is_dependent(),
            )
        })
        .collect())
}

#[pyfunction]
pub fn folds(y: Labels, groups: Vec<usize>, count: usize, seed: u64) -> Outcome<Vec<usize>> {
    Ok(multilabel::stratified_folds(&sets_in(&y), &groups, count, seed)?)
}
