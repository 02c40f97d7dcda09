use std::collections::BTreeMap;

use multilabel::methods::{self, Method, Options, Output};
use multilabel::{AnyLoss, BaseLearner, Dataset, Loss};
use pyo3::prelude::*;

use crate::arrays::{Labels, NewArray, Table, of_fn, of_sets, sets_in};
use crate::{BadInput, Outcome};

/// Options by their names, with their values as a link has them.
pub type Named = BTreeMap<String, String>;

pub fn options_from(named: &Named) -> Outcome<Options> {
    let mut options = Options::default();
    named.iter().try_for_each(|(key, text)| options.set(key, text))?;
    Ok(options)
}

pub fn loss_of_sets(id: &str) -> Outcome<Loss> {
    match id.parse()? {
        AnyLoss::Set(loss) => Ok(loss),
        AnyLoss::Scores(_) => {
            Err(BadInput(format!("“{id}” judges scores; take hamming, subset, f1 or jaccard")))
        }
    }
}

fn no_probabilities() -> BadInput {
    BadInput("this method gives no probabilities".into())
}

/// Each method's id with whether it gives probabilities, and the base learners' ids.
#[pyfunction]
pub fn catalogue() -> (Vec<(&'static str, bool)>, Vec<&'static str>) {
    let methods = Method::all()
        .map(|method| (method.about().id, method.about().output == Output::Probabilities));
    (methods.collect(), BaseLearner::ALL.iter().map(|base| base.about().id).collect())
}

#[pyclass(frozen, module = "multilabel_lab._native")]
pub struct Model(methods::Model);

#[pymethods]
impl Model {
    #[staticmethod]
    fn fit(
        py: Python,
        method: &str,
        options: Named,
        x: &Table,
        y: Labels,
        unscaled: Vec<usize>,
        groups: Option<Vec<usize>>,
    ) -> Outcome<Self> {
        let (method, options, sets): (Method, _, _) =
            (method.parse()?, options_from(&options)?, sets_in(&y));
        py.detach(|| {
            let mut x = x.0.clone().without_standardising(unscaled)?;
            if let Some(groups) = groups {
                x = x.with_groups(&groups)?;
            }
            Ok(Self(method.fit(&Dataset::new(x, sets)?, &options)?))
        })
    }

    #[new]
    fn from_bytes(bytes: &[u8]) -> Outcome<Self> {
        Ok(Self(methods::Model::from_bytes(bytes)?))
    }

    fn __getnewargs__(&self) -> Outcome<(Vec<u8>,)> {
        Ok((self.0.to_bytes()?,))
    }

    fn predict<'py>(&self, py: Python<'py>, x: &Table) -> Outcome<NewArray<'py, bool>> {
        Ok(of_sets(py, &py.detach(|| self.0.predict(&x.0))?.sets, self.0.label_count()))
    }

    fn decode<'py>(&self, py: Python<'py>, x: &Table, loss: &str) -> Outcome<NewArray<'py, bool>> {
        let loss = loss_of_sets(loss)?;
        let found = py.detach(|| self.0.decode(&x.0, loss))?.ok_or_else(no_probabilities)?;
        Ok(of_sets(py, &found.sets, self.0.label_count()))
    }

    fn scores<'py>(&self, py: Python<'py>, x: &Table) -> Outcome<NewArray<'py, f64>> {
        let by_label = py.detach(|| self.0.label_scores(&x.0))?.by_label;
        Ok(of_fn(py, [x.0.row_count(), by_label.len()], |row, label| by_label[label][row]))
    }

    /// A set may be listed more than once.
    fn joint(&self, py: Python, x: &Table) -> Outcome<Vec<Vec<(String, f64)>>> {
        let of_row = |row: Vec<f64>| {
            let outcomes = self.0.joint_at(&row)?.ok_or_else(no_probabilities)?.outcomes();
            Ok(outcomes.sets.iter().map(|(set, chance)| (set.to_string(), *chance)).collect())
        };
        py.detach(|| x.0.rows().map(of_row).collect())
    }
}
