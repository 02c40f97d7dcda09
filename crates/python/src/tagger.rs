use multilabel::corpus::{self, Rows, Tagged};
use multilabel::formats::{Cell, File};
use pyo3::prelude::*;

use crate::Outcome;
use crate::arrays::{NewArray, of_fn, of_sets};

#[derive(FromPyObject)]
enum Value {
    Text(String),
    Number(f64),
}

/// Each row's labels, and their probabilities if the method gives any.
type Answers<'py> = (NewArray<'py, bool>, Option<NewArray<'py, f64>>);

#[pyclass(frozen, module = "multilabel_lab._native")]
pub struct Tagger(pub corpus::Tagger);

impl Tagger {
    fn answers<'py>(
        &self,
        py: Python<'py>,
        Tagged { sets, probabilities }: Tagged,
    ) -> Answers<'py> {
        let labels = self.0.labels().len();
        (
            of_sets(py, &sets, labels),
            probabilities
                .map(|rows| of_fn(py, [rows.len(), labels], |row, label| rows[row][label])),
        )
    }
}

#[pymethods]
impl Tagger {
    #[new]
    fn from_bytes(bytes: &[u8]) -> Outcome<Self> {
        Ok(Self(corpus::Tagger::from_bytes(bytes)?))
    }

    fn __getnewargs__(&self) -> Outcome<(Vec<u8>,)> {
        Ok((self.0.to_bytes()?,))
    }

    fn labels(&self) -> Vec<String> {
        self.0.labels().into()
    }

    fn columns(&self) -> Vec<&str> {
        self.0.columns().collect()
    }

    fn tag_texts<'py>(&self, py: Python<'py>, texts: Vec<String>) -> Outcome<Answers<'py>> {
        Ok(self.answers(py, py.detach(|| self.0.tag_texts(texts))?))
    }

    fn tag_records<'py>(
        &self,
        py: Python<'py>,
        records: Vec<Vec<(String, Value)>>,
    ) -> Outcome<Answers<'py>> {
        let cell = |(name, value)| match value {
            Value::Text(text) => (name, Cell::Text(text)),
            Value::Number(number) => (name, Cell::Number(number)),
        };
        let rows = Rows::of_records(records.into_iter().map(|record| record.into_iter().map(cell)));
        Ok(self.answers(py, py.detach(|| self.0.tag(&rows))?))
    }

    fn tag_file<'py>(&self, py: Python<'py>, name: &str, bytes: &[u8]) -> Outcome<Answers<'py>> {
        Ok(self.answers(py, py.detach(|| self.0.tag(&self.0.rows_in(File { name, bytes })?))?))
    }
}
