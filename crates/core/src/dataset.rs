use crate::error::{check_count, check_index};
use crate::linalg::Matrix;
use crate::{Error, Features, LabelSet};

/// Instances with their label sets: at least one row and one label.
#[derive(Clone, Debug, PartialEq)]
pub struct Dataset {
    features: Features,
    labels: Vec<LabelSet>,
}

impl Dataset {
    /// Checks that each row has one label set, and that all sets are over the same labels.
    pub fn new(features: Features, labels: Vec<LabelSet>) -> Result<Self, Error> {
        check_count("label sets", features.row_count(), labels.len())?;
        let label_count = labels.first().ok_or(Error::Empty("rows"))?.label_count();
        if label_count == 0 {
            return Err(Error::Empty("labels"));
        }
        for set in &labels {
            check_count("labels in every row", label_count, set.label_count())?;
        }
        Ok(Self { features, labels })
    }

    /// The inputs.
    pub fn features(&self) -> &Features {
        &self.features
    }

    /// Each row's label set.
    pub fn labels(&self) -> &[LabelSet] {
        &self.labels
    }

    /// m, the number of labels.
    pub fn label_count(&self) -> usize {
        self.labels[0].label_count()
    }

    /// The given rows, at least one, in that order.
    pub fn subset(&self, rows: &[usize]) -> Result<Self, Error> {
        rows.first().ok_or(Error::Empty("rows"))?;
        rows.iter().try_for_each(|&row| check_index("a row", row, self.labels.len()))?;
        Ok(self.select_rows(rows))
    }

    pub(crate) fn x(&self) -> &Features {
        &self.features
    }

    /// `features` has the same rows.
    pub(crate) fn with_features(&self, features: Features) -> Self {
        Self { features, labels: self.labels.clone() }
    }

    /// A column of 0 and 1 for each label.
    pub(crate) fn label_matrix(&self) -> Matrix {
        Matrix::from_fn(self.labels.len(), self.label_count(), |row, label| {
            f64::from(self.labels[row].contains(label))
        })
    }

    /// There is at least one of `rows`.
    pub(crate) fn select_rows(&self, rows: &[usize]) -> Self {
        Self {
            features: self.features.select_rows(rows),
            labels: rows.iter().map(|&row| self.labels[row].clone()).collect(),
        }
    }

    /// One label's value in each row.
    pub(crate) fn y(&self, label: usize) -> Vec<bool> {
        self.labels.iter().map(|set| set.contains(label)).collect()
    }
}
