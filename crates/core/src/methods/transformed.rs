//! The scheme of eq. 26: transform the labels, regress on the new coordinates, and transform back.

use super::{Classifier, Predictions, Training, marginal_modes};
use crate::error::check_labels;
use crate::learners::{LeastSquares, Linear};
use crate::linalg::Matrix;
use crate::shape::Shaped;
use crate::{Dataset, Error, Features};

/// The size of an eigenproblem that takes some seconds.
const MAX_LABELS: usize = 1000;

pub(super) fn check(Training { data, .. }: Training) -> Result<(), Error> {
    check_labels(data.label_count(), MAX_LABELS)?;
    LeastSquares::check_size(data.x())
}

/// The labels as 0 and 1, less their means.
pub(super) struct CentredLabels {
    pub y: Matrix,
    pub means: Vec<f64>,
}

impl CentredLabels {
    pub fn new(data: &Dataset) -> Self {
        let y = data.label_matrix();
        let mean = |column: &[f64]| column.iter().sum::<f64>() / column.len() as f64;
        let means: Vec<f64> = y.columns().map(mean).collect();
        Self { y: y.map(|_, label, value| value - means[label]), means }
    }
}

pub(super) fn evaluate_each(functions: &[Linear], x: &Features) -> Matrix {
    Matrix::from_columns(x.row_count(), functions.iter().map(|function| function.values(x)))
}

/// A regression whose way back to the labels is linear too.
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct TransformedRegression {
    pub coordinates: Vec<Linear>,
    /// A row for each coordinate and a column for each label.
    pub back: Matrix,
    pub means: Vec<f64>,
}

impl Classifier for TransformedRegression {
    fn label_scores(&self, x: &Features) -> Matrix {
        let centred = evaluate_each(&self.coordinates, x).times(&self.back);
        centred.map(|_, label, value| value + self.means[label])
    }

    fn predict(&self, x: &Features) -> Predictions {
        marginal_modes(&self.label_scores(x))
    }
}

impl Shaped for TransformedRegression {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.back
            .is_of(self.coordinates.outputs(inputs)?, self.means.len())
            .then_some(self.means.len())
    }
}
