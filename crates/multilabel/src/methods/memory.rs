//! Rough and generous estimates of the bytes that training takes.

use std::collections::BTreeSet;

use super::{DEPTH, Method, Options, WIDTH};
use crate::Dataset;

/// What the memory that a method takes depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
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
    fn numbers(self) -> [f64; 5] {
        [self.rows, self.features, self.stored, self.labels, self.sets].map(|count| count as f64)
    }
}

impl Method {
    /// Roughly the most bytes that training on data of this size takes, with the data. It is meant for
    /// deciding how many trainings can run at once.
    pub fn memory(self, size: Size, options: &Options) -> f64 {
        let [n, d, stored, m, _] = size.numbers();
        // The data are copied for folds and for standardising, and a sparse value comes with its place.
        let copies = stored * if stored < n * d { 15.0 } else { 8.0 } + 8.0 * n * m;
        8.0 * (copies + (self.about().memory)(size, options))
    }
}

/// An estimate in numbers of eight bytes.
pub(super) type Estimate = fn(Size, &Options) -> f64;

/// For a base learner: so many binary models, and the room in which one is trained.
pub(super) type OfModels = fn(Size, f64) -> f64;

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

fn base_models(size: Size, options: &Options, count: f64) -> f64 {
    (options.base.about().memory)(size, count)
}

pub(super) fn model_per_label(size: Size, options: &Options) -> f64 {
    base_models(size, options, size.labels as f64)
}

pub(super) fn two_models_per_label(size: Size, options: &Options) -> f64 {
    base_models(size, options, 2.0 * size.labels as f64)
}

pub(super) fn chains(size: Size, options: &Options) -> f64 {
    base_models(size, options, options.chains as f64 * size.labels as f64)
}

/// A duel has no weight for a feature that is zero in all of its rows.
fn duels(size: Size, options: &Options, parties: f64) -> f64 {
    let [_, d, stored, ..] = size.numbers();
    let pairs = parties * parties / 2.0;
    base_models(size, options, 2.0) + 12.0 * pairs + 3.0 * (pairs * d).min(parties * stored)
}

pub(super) fn duels_of_sets(size: Size, options: &Options) -> f64 {
    duels(size, options, size.sets as f64)
}

pub(super) fn duels_of_labels(size: Size, options: &Options) -> f64 {
    duels(size, options, size.labels as f64) + model_per_label(size, options)
}

pub(super) fn small_powersets(size: Size, options: &Options) -> f64 {
    let (k, subsets) = super::rakel::shape(options, size.labels);
    let sets = (size.sets as f64).min(2f64.powi(k.min(64) as i32));
    subsets as f64 * duels(size, options, sets) / 2.0
}

pub(super) fn class_per_set(size: Size, options: &Options) -> f64 {
    let [n, d, _, _, sets] = size.numbers();
    base_models(size, options, 1.0) + sets * (3.0 * n + 12.0 * d)
}

pub(super) fn regression(size: Size, _: &Options) -> f64 {
    let [n, d, _, m, _] = size.numbers();
    n.min(d).powi(2) + 3.0 * m * (d + m)
}

pub(super) fn regression_on_sets(size: Size, options: &Options) -> f64 {
    regression(Size { labels: size.sets, ..size }, options) + size.rows as f64 * size.sets as f64
}

pub(super) fn every_set_in_every_row(size: Size, _: &Options) -> f64 {
    let [n, d, _, m, _] = size.numbers();
    (n + 512.0) * f64::from(1 << size.labels.min(14)) + 12.0 * m * d
}

pub(super) fn dense(size: Size, _: &Options) -> f64 {
    rows_written_out(size, 2.0)
}

pub(super) fn data_alone(_: Size, _: &Options) -> f64 {
    0.0
}

pub(super) fn network(size: Size, options: &Options) -> f64 {
    let ([_, d, _, m, _], width) = (size.numbers(), WIDTH.value(options));
    3.0 * width * (d + width * DEPTH.value(options) + m)
}

pub(super) fn network_on_sets(size: Size, options: &Options) -> f64 {
    network(Size { labels: size.sets, ..size }, options)
}

pub(super) fn distances(size: Size, _: &Options) -> f64 {
    super::BLOCK_ROWS as f64 * size.rows as f64
}

pub(super) fn multipliers(size: Size, _: &Options) -> f64 {
    let [n, d, _, m, _] = size.numbers();
    3.0 * m * (n + d)
}

pub(super) fn projection(size: Size, options: &Options) -> f64 {
    let [n, d, ..] = size.numbers();
    6.0 * regression(size, options) + 3.0 * n * n.min(d)
}

pub(super) fn preferences(size: Size, _: &Options) -> f64 {
    let [n, d, _, m, _] = size.numbers();
    12.0 * m * (n + d) + m * d.min(128.0).powi(2)
}
