use std::io::Write;
use std::path::Path;

use multilabel::joint::JointTable;
use multilabel::methods::{Method, Model, Options};
use multilabel::synthetic::{Domain, Noise, Shape, World};
use multilabel::{Dataset, Features, LabelSet, Loss, Ridge};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2012), failure_persistence: None, ..Config::default() }
}

pub fn set(text: &str) -> LabelSet {
    text.parse().unwrap()
}

pub fn sets(text: &str) -> Vec<LabelSet> {
    text.split(' ').map(set).collect()
}

pub fn world(angle: f64, labels: usize, rate: f64, coupling: f64) -> World {
    World::new(angle, Shape::Linear, Domain::Disk, Noise::new(labels, rate, coupling).unwrap())
        .unwrap()
}

/// One feature with the values −2, −1, 1, 2.
pub fn four_rows(labels: &str) -> Dataset {
    Dataset::new(Features::from_rows(&[[-2.0], [-1.0], [1.0], [2.0]]).unwrap(), sets(labels))
        .unwrap()
}

pub fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

/// Sets keys and values as in a link.
pub fn tune(options: &mut Options, settings: &str) {
    for (key, text) in settings.split('&').filter_map(|pair| pair.split_once('=')) {
        options.set(key, text).unwrap();
    }
}

pub fn tuned(settings: &str) -> Options {
    options(|options| tune(options, settings))
}

/// The same, with `ridge=cv`.
pub fn cross_validated(settings: &str) -> Options {
    let mut options = tuned(settings);
    options.ridge = Ridge::CrossValidated;
    options
}

/// So many rows of each label set, all at one input.
pub fn without_features(counts: &[(&str, usize)]) -> Dataset {
    let sets: Vec<_> =
        counts.iter().flat_map(|&(labels, count)| vec![set(labels); count]).collect();
    Dataset::new(Features::from_rows(&vec![[0.0]; sets.len()]).unwrap(), sets).unwrap()
}

/// Undoes the squashing of a ranker's score.
pub fn margin_of(score: f64) -> f64 {
    (2.0 * score - 1.0) / (1.0 - (2.0 * score - 1.0).abs())
}

pub fn fit(id: &str, data: &Dataset, options: &Options) -> Model {
    id.parse::<Method>().unwrap().fit(data, options).unwrap()
}

pub fn predict(id: &str, data: &Dataset, options: &Options) -> Vec<LabelSet> {
    fit(id, data, options).predict(data.features()).unwrap().sets
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}

/// A file from the `shared` folder beside the checkout. Without it a test skips, except in CI.
pub fn shared(path: &str) -> Option<String> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(path);
    let text = std::fs::read_to_string(file).ok();
    if text.is_none() {
        assert!(std::env::var_os("CI").is_none(), "../shared/{path} is missing");
        // The test runner would swallow `eprintln!`.
        let mut terminal = std::io::stderr();
        writeln!(terminal, "SKIPPED: ../shared/{path} is missing").unwrap();
    }
    text
}

/// From weights as in `010:4,100:3`.
pub fn table(text: &str) -> JointTable {
    let entry = |entry: &str| {
        entry
            .split_once(':')
            .map(|(labels, weight)| (set(labels), weight.parse().unwrap()))
            .unwrap()
    };
    JointTable::from_weights(text.split(',').map(entry)).unwrap()
}

/// Small whole weights, so that zeros and ties are common.
pub fn tables(labels: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = JointTable> {
    let weight = |zeros| prop_oneof![zeros => Just(0_u32), 2 => 1..4_u32];
    (labels, 0..12_u32)
        .prop_flat_map(move |(m, zeros)| (Just(m), prop::collection::vec(weight(zeros), 1 << m)))
        .prop_filter_map("all zero", |(m, weights)| {
            JointTable::from_weights(LabelSet::all(m).zip(weights.into_iter().map(f64::from))).ok()
        })
}

pub const SET_LOSSES: [Loss; 4] = [Loss::Hamming, Loss::Subset, Loss::F1, Loss::Jaccard];

/// The RAKEL example of Hüllermeier's 2010 talk.
pub const RAKEL_TABLE: &str =
    "0000:3,0001:6,0010:2,0100:3,1000:6,0011:8,0101:8,0110:9,1010:2,1100:5,0111:1,1011:8,1101:3";

/// Seeded numbers for test data, from a generator that the crate does not use (SplitMix64).
pub struct Draws(pub u64);

impl Draws {
    pub fn uniform(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn normal(&mut self) -> f64 {
        (-2.0 * (1.0 - self.uniform()).ln()).sqrt() * (std::f64::consts::TAU * self.uniform()).cos()
    }

    /// Standard normal features, and whatever labels `label` makes of each row.
    pub fn data(
        &mut self,
        rows: usize,
        features: usize,
        mut label: impl FnMut(&[f64], &mut Self) -> LabelSet,
    ) -> Dataset {
        let x: Vec<Vec<f64>> =
            (0..rows).map(|_| (0..features).map(|_| self.normal()).collect()).collect();
        let labels = x.iter().map(|row| label(row, self)).collect();
        Dataset::new(Features::from_rows(&x).unwrap(), labels).unwrap()
    }

    /// Noisy labels that all follow the first feature, and each one other.
    pub fn related_labels(&mut self, rows: usize, features: usize, labels: usize) -> Dataset {
        self.data(rows, features, |x, draws| {
            LabelSet::from_fn(labels, |label| x[0] + x[label % features] + draws.normal() > 0.3)
        })
    }
}

/// By label, on the rows of `test`.
pub fn scores(id: &str, data: &Dataset, options: &Options, test: &Dataset) -> Vec<Vec<f64>> {
    fit(id, data, options).label_scores(test.features()).unwrap().by_label
}

#[track_caller]
pub fn assert_all_close(found: &[f64], expected: &[f64], tolerance: f64) {
    assert_eq!(found.len(), expected.len());
    found
        .iter()
        .zip(expected)
        .for_each(|(&found, &expected)| assert_close(found, expected, tolerance));
}

/// The mean over seeds 1 to `count`.
pub fn mean_over_seeds(count: u32, value: impl Fn(u64) -> f64) -> f64 {
    (1..=count).map(|seed| value(seed.into())).sum::<f64>() / f64::from(count)
}

/// The rows of `test`, standardised as those of `data` are.
pub fn standardised(data: &Dataset, test: &Dataset) -> Vec<Vec<f64>> {
    let rows: Vec<_> = data.features().rows().collect();
    let scale = |(column, value): (usize, f64)| {
        let mean = rows.iter().map(|row| row[column]).sum::<f64>() / rows.len() as f64;
        let squares: f64 = rows.iter().map(|row| (row[column] - mean).powi(2)).sum();
        (value - mean) / (squares / (rows.len() - 1) as f64).sqrt()
    };
    test.features().rows().map(|row| row.into_iter().enumerate().map(scale).collect()).collect()
}
