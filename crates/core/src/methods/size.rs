//! The size of a data set, and what each base learner's models take on it, in numbers of eight bytes.

use std::collections::BTreeSet;

use crate::Dataset;

/// What the memory that a method takes depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// n
    pub rows: usize,
    /// d
    pub features: usize,
    /// The values of the features that take room: n d, unless they are sparse.
    pub stored: usize,
    /// m
    pub labels: usize,
    /// The number of different label sets.
    pub sets: usize,
}

impl Size {
    /// Of these data.
    pub fn of(data: &Dataset) -> Self {
        let x = data.features();
        let sets = data.labels().iter().collect::<BTreeSet<_>>().len();
        Self {
            rows: x.row_count(),
            features: x.column_count(),
            stored: x.stored_count(),
            labels: data.label_count(),
            sets,
        }
    }

    /// n, d, the stored values, m and the label sets.
    pub(super) fn numbers(self) -> [f64; 5] {
        [self.rows, self.features, self.stored, self.labels, self.sets].map(|count| count as f64)
    }
}

pub(super) fn weights(size: Size, models: f64) -> f64 {
    let [n, d, ..] = size.numbers();
    // Three folds each hold a factorised Hessian, unless that is too large to be worth it.
    let side = [n, d].into_iter().filter(|&side| side <= 1500.0).fold(0.0, f64::max).min(n).min(d);
    models * d + 100.0 * (n + d) + 8.0 * side * side
}

pub(super) fn boxes(_: Size, models: f64) -> f64 {
    models * 5000.0
}

pub(super) fn rows_written_out(size: Size, models: f64) -> f64 {
    let [n, d, ..] = size.numbers();
    (models + 1.0) * n * d
}

/// The kernel between all rows, and each model's support vectors.
pub(super) fn support_vectors(size: Size, models: f64) -> f64 {
    let [n, _, stored, ..] = size.numbers();
    0.7 * n * n + (models + 2.0) * stored
}

/// At a hundred trees.
pub(super) fn trees(size: Size, models: f64) -> f64 {
    let [n, d, ..] = size.numbers();
    n * d / 8.0 + 100.0 * models * n
}
