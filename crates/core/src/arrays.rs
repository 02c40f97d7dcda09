//! To and from ndarray. Every array has a row for each instance.

use ndarray::{Array2, ArrayView2};

use crate::methods::{LabelScores, Predictions};
use crate::{Dataset, Error, Features, LabelSet};

impl Features {
    /// From an n × d array in any layout.
    pub fn from_array(x: ArrayView2<f64>) -> Result<Self, Error> {
        Self::from_fn(x.nrows(), x.ncols(), |row, column| x[[row, column]])
    }

    /// As an n × d array, with its zeros.
    pub fn to_array(&self) -> Array2<f64> {
        Array2::from_shape_fn((self.row_count(), self.column_count()), |(row, column)| {
            self.get(row, column)
        })
    }
}

impl Dataset {
    /// From n × d features and n × m labels.
    pub fn from_arrays(x: ArrayView2<f64>, y: ArrayView2<bool>) -> Result<Self, Error> {
        let set = |row| LabelSet::from_fn(y.ncols(), |label| y[[row, label]]);
        Self::new(Features::from_array(x)?, (0..y.nrows()).map(set).collect())
    }
}

impl Predictions {
    /// As an n × m array.
    pub fn to_array(&self) -> Array2<bool> {
        let shape = (self.sets.len(), self.sets.first().map_or(0, LabelSet::label_count));
        Array2::from_shape_fn(shape, |(row, label)| self.sets[row].contains(label))
    }
}

impl LabelScores {
    /// As an n × m array.
    pub fn to_array(&self) -> Array2<f64> {
        let shape = (self.by_label.first().map_or(0, Vec::len), self.by_label.len());
        Array2::from_shape_fn(shape, |(row, label)| self.by_label[label][row])
    }
}
