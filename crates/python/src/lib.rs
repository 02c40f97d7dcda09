//! `multilabel` for Python. This only converts values; the package beside it gives them scikit-learn's conventions.

mod arrays;
mod decisions;
mod files;
mod losses;
mod model;
mod tagger;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// Any of the library's errors. Python gets it as a `ValueError`.
struct BadInput(String);

type Outcome<T> = Result<T, BadInput>;

impl<Cause: std::error::Error> From<Cause> for BadInput {
    fn from(cause: Cause) -> Self {
        Self(cause.to_string())
    }
}

impl From<BadInput> for PyErr {
    fn from(BadInput(cause): BadInput) -> Self {
        PyValueError::new_err(cause)
    }
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        arrays::Table,
        decisions::{apply_rule, cross_fit_rule, fit_rule, judge, rule_width},
        files::{Corpus, Scores},
        losses::{dependence, folds, mean_loss, minimisers, risk, vote},
        model::{Model, catalogue},
        tagger::Tagger,
    };
}
