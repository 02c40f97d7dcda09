//! Between NumPy's arrays and the library's tables and label sets.

use multilabel::{Features, LabelSet};
use numpy::ndarray::Array2;
use numpy::{IntoPyArray, PyArray2, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::{BadInput, Outcome};

pub type Labels<'py> = PyReadonlyArray2<'py, bool>;
pub type Numbers<'py> = PyReadonlyArray2<'py, f64>;
pub type NewArray<'py, T> = Bound<'py, PyArray2<T>>;

/// Features, which are sparse if they came so.
#[pyclass(frozen)]
pub struct Table(pub Features);

#[pymethods]
impl Table {
    #[staticmethod]
    fn dense(values: Numbers) -> Outcome<Self> {
        let values = values.as_array();
        Ok(Self(Features::from_fn(values.nrows(), values.ncols(), |row, column| {
            values[[row, column]]
        })?))
    }

    /// From the parts of a CSR matrix.
    #[staticmethod]
    fn sparse(
        columns: usize,
        starts: Vec<usize>,
        indices: PyReadonlyArray1<usize>,
        values: PyReadonlyArray1<f64>,
    ) -> Outcome<Self> {
        let (indices, values) = (indices.as_slice()?, values.as_slice()?);
        if !starts.is_sorted()
            || starts.last().is_none_or(|&end| end > indices.len().min(values.len()))
        {
            return Err(BadInput("the sparse matrix is damaged".into()));
        }
        let row = |ends: &[usize]| (ends[0]..ends[1]).map(|place| (indices[place], values[place]));
        Ok(Self(Features::from_sparse_rows(columns, starts.windows(2).map(row))?))
    }

    fn __len__(&self) -> usize {
        self.0.row_count()
    }
}

pub fn sets_in(labels: &Labels) -> Vec<LabelSet> {
    labels
        .as_array()
        .rows()
        .into_iter()
        .map(|row| LabelSet::from_fn(row.len(), |label| row[label]))
        .collect()
}

pub fn rows_in(values: &Numbers) -> Vec<Vec<f64>> {
    values.as_array().rows().into_iter().map(|row| row.to_vec()).collect()
}

pub fn of_sets<'py>(py: Python<'py>, sets: &[LabelSet], labels: usize) -> NewArray<'py, bool> {
    Array2::from_shape_fn((sets.len(), labels), |(row, label)| sets[row].contains(label))
        .into_pyarray(py)
}

pub fn of_fn(
    py: Python<'_>,
    shape: [usize; 2],
    value: impl Fn(usize, usize) -> f64,
) -> NewArray<'_, f64> {
    Array2::from_shape_fn(shape, |(row, column)| value(row, column)).into_pyarray(py)
}
