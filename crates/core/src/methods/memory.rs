//! Rough and generous estimates of the bytes that training takes.

use super::chain_ensemble::CHAINS;
use super::size::{Size, rows_written_out};
use super::{DEPTH, Options, WIDTH};

/// An estimate in numbers of eight bytes.
pub(super) type Estimate = fn(Size, &Options) -> f64;

pub(super) fn model_per_label(size: Size, options: &Options) -> f64 {
    options.base.memory(size, size.labels as f64)
}

pub(super) fn two_models_per_label(size: Size, options: &Options) -> f64 {
    options.base.memory(size, 2.0 * size.labels as f64)
}

pub(super) fn chains(size: Size, options: &Options) -> f64 {
    options.base.memory(size, CHAINS.value(options) * size.labels as f64)
}

/// A duel has no weight for a feature that is zero in all of its rows.
fn duels(size: Size, options: &Options, parties: f64) -> f64 {
    let [_, d, stored, ..] = size.numbers();
    let pairs = parties * parties / 2.0;
    options.base.memory(size, 2.0) + 12.0 * pairs + 3.0 * (pairs * d).min(parties * stored)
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
    options.base.memory(size, 1.0) + sets * (3.0 * n + 12.0 * d)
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
