//! Tests of each pair of labels for marginal and for conditional dependence (§3).

use std::cmp::Reverse;

use tiny_sort::stable::{sort, sort_by_key};

use crate::decision::Scored;
use crate::error::check_count;
use crate::learners::Load;
use crate::learners::{Learner, LeastSquares, LogisticRegression, Target};
use crate::linalg::{Matrix, dot, normal_cdf};
use crate::loss::check_predictions;
use crate::methods::Options;
use crate::random::{Purpose, Random, ascending};
use crate::{Error, Features, LabelSet, Ridge};

/// A larger matrix could not be read.
const MOST_LABELS: usize = 60;
/// Enough to find any dependence that matters to a classifier.
const MOST_ROWS: usize = 5000;
const FOLDS: usize = 5;
const LEAST_ROWS: usize = 20;
/// The chance of any false alarm in a whole matrix.
const SIGNIFICANCE: f64 = 0.05;
const SUREST_LOG_ODDS: f64 = 12.0;
const ROWS_PER_BEND: usize = 12;
const MOST_BENDS: usize = 40;
const CALIBRATION_RIDGE: f64 = 1.0;
const HALF_TRUSTED_LEAP: f64 = 0.75;
/// Words keep their small values, so they need far less than standardised features.
const RIDGE_FOR_WORDS: f64 = 0.01;

/// The tests of every two labels.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DependenceMatrix {
    /// The indices of the labels that are tested: all, or the 60 commonest.
    pub labels: Vec<usize>,
    /// One for every two of them.
    pub pairs: Vec<PairTest>,
    /// The number of rows that the tests use.
    pub rows: usize,
}

/// The test of two labels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PairTest {
    /// Their places in [`DependenceMatrix::labels`], the smaller first.
    pub places: [usize; 2],
    /// Between the labels, or between their errors.
    pub correlation: f64,
    /// Adjusted for the number of pairs by Holm's method.
    pub p_value: f64,
    /// Whether the strongest evidence is that the product of the errors changes with x.
    pub varies_with_x: bool,
}

impl PairTest {
    /// At 5% for the whole matrix.
    pub fn is_dependent(&self) -> bool {
        self.p_value < SIGNIFICANCE
    }
}

/// The features of some training rows and of some other rows, by their indices.
pub type Encode<'a> = &'a dyn Fn(&[usize], &[usize]) -> Result<(Features, Features), Error>;

impl DependenceMatrix {
    /// Fisher's exact test on these rows, which are sets of `label_count` labels.
    pub fn marginal(label_count: usize, sets: &[LabelSet]) -> Self {
        let (labels, rows) =
            (tested_labels(label_count, sets), (0..sets.len()).collect::<Vec<_>>());
        let y = label_columns(sets, &labels, &rows);
        let (n, together) = (rows.len() as f64, y.inner_products(&y));
        matrix(labels, rows.len(), |i, j| {
            let (a, b, both) = (together.get(i, i), together.get(j, j), together.get(i, j));
            (ratio(n * both - a * b, a * (n - a) * b * (n - b)), fisher(n, a, b, both), false)
        })
    }

    /// Whether the errors y − p of a model's held-out probabilities go together on average. They should be calibrated,
    /// or a bias that two labels share counts too.
    pub fn of_errors(scored: &Scored) -> Self {
        let (sets, all) = (scored.truths(), scored.probabilities().collect::<Vec<_>>());
        let labels = tested_labels(sets[0].label_count(), sets);
        let firsts: Vec<usize> =
            (0..sets.len()).filter(|&row| scored.groups()[row] == row).collect();
        let rows: Vec<usize> =
            firsts.iter().copied().step_by(firsts.len().div_ceil(MOST_ROWS)).collect();
        // An unknown label gets the truth and the probability 0, and so has no error.
        let p = Matrix::from_fn(rows.len(), labels.len(), |row, label| {
            let (row, label) = (rows[row], labels[label]);
            if scored.known()[row].contains(label) { all[row][label] } else { 0.0 }
        });
        let errors = label_columns(sets, &labels, &rows).map(|row, label, y| y - p.get(row, label));
        let variances = p.map(|_, _, p| p * (1.0 - p));
        matrix(labels, rows.len(), |i, j| {
            let [products, variances] = [&errors, &variances].map(|table| product(table, i, j));
            (correlation(&errors, i, j), p_value_of_mean(&products, &variances), false)
        })
    }

    /// After Proposition 1: the errors y − p̂(x) of models that have not seen the row are tested for a
    /// product that is not zero on average, or that changes with x. Of `options` it reads the base
    /// learner and the seed, and of each [group](Features::with_groups) one row. If the features need no fitting, `encode` is [`Features::subset`] twice.
    pub fn conditional(
        sets: &[LabelSet],
        encode: Encode,
        options: &Options,
    ) -> Result<Self, Error> {
        check_predictions(sets, sets)?;
        let labels = tested_labels(sets[0].label_count(), sets);
        let mut rows: Vec<usize> = (0..sets.len()).collect();
        Random::new(options.seed, Purpose::Folds, 0).shuffle_front(&mut rows, sets.len());
        let encode = &|train: &[usize], other: &[usize]| {
            let (x, other_x) = encode(train, other)?;
            check_count("training rows", train.len(), x.row_count())?;
            check_count("other rows", other.len(), other_x.row_count())?;
            check_count(
                "features",
                x.column_count(),
                if other.is_empty() { &x } else { &other_x }.column_count(),
            )?;
            Ok((x, other_x))
        };
        rows.truncate(MOST_ROWS);
        // A copy of a row is no new evidence, and would give its answer away to the models.
        let all_x = encode(&rows, &[])?.0;
        let originals = all_x.groups().first_rows(rows.len());
        let rows: Vec<usize> = originals.iter().map(|&place| rows[place]).collect();
        if rows.len() < LEAST_ROWS {
            return Err(Error::TooFewRows { needed: LEAST_ROWS });
        }
        let y = label_columns(sets, &labels, &rows);
        let log_odds = held_out_log_odds(&y, &rows, encode, options)?;
        let p = calibrated(&log_odds, &y);
        let trust = log_odds.columns().zip(p.columns()).map(|(log_odds, p)| trust(log_odds, p));
        let trust = Matrix::from_columns(rows.len(), trust);
        let errors = y.map(|row, label, y| y - p.get(row, label));
        let trusted = errors.map(|row, label, error| trust.get(row, label) * error);
        let variances = p.map(|row, label, p| trust.get(row, label).powi(2) * p * (1.0 - p));

        // Each half of the rows learns where a product is high, and the other half checks that.
        let halves = [0..rows.len() / 2, rows.len() / 2..rows.len()];
        let inputs = halves.clone().map(|half| all_x.select_rows(&originals[half]));
        inputs.iter().try_for_each(LeastSquares::check_size)?;
        let regressions = inputs.each_ref().map(|x| LeastSquares::new(x, total_variance(x)));

        Ok(matrix(labels, rows.len(), |i, j| {
            let [products, variances] = [&trusted, &variances].map(|table| product(table, i, j));
            let on_average = p_value_of_mean(&products, &variances);
            let with_x = [0, 1].map(|half| {
                let (own, other) = (halves[half].clone(), halves[1 - half].clone());
                let mut weights = regressions[half].fit(&products[own]).values(&inputs[1 - half]);
                let mean = weights.iter().sum::<f64>() / weights.len() as f64;
                weights.iter_mut().for_each(|weight| *weight -= mean);
                normal_cdf(-z_score(&weights, &products[other.clone()], &variances[other]))
            });
            let with_x = with_x[0].min(with_x[1]);
            (correlation(&errors, i, j), 3.0 * on_average.min(with_x), with_x < on_average)
        }))
    }
}

fn product(table: &Matrix, i: usize, j: usize) -> Vec<f64> {
    table.column(i).iter().zip(table.column(j)).map(|(a, b)| a * b).collect()
}

fn correlation(errors: &Matrix, i: usize, j: usize) -> f64 {
    let [a, b] = [i, j].map(|label| errors.column(label));
    ratio(dot(a, b), dot(a, a) * dot(b, b))
}

fn p_value_of_mean(products: &[f64], variances: &[f64]) -> f64 {
    2.0 * normal_cdf(-z_score(&vec![1.0; products.len()], products, variances).abs())
}

/// A standardised column has 1, and so have all words together.
fn total_variance(x: &Features) -> f64 {
    let standardised = (0..x.column_count()).filter(|&column| x.is_standardised(column)).count();
    (standardised + usize::from(x.has_unscaled_columns())) as f64
}

fn tested_labels(label_count: usize, sets: &[LabelSet]) -> Vec<usize> {
    let count = |label| sets.iter().filter(|set| set.contains(label)).count();
    let counts: Vec<usize> = (0..label_count).map(count).collect();
    let mut labels: Vec<usize> = (0..label_count).collect();
    sort_by_key(&mut labels, |&label| Reverse(counts[label]));
    labels.truncate(MOST_LABELS);
    sort(&mut labels);
    labels
}

fn label_columns(sets: &[LabelSet], labels: &[usize], rows: &[usize]) -> Matrix {
    Matrix::from_fn(rows.len(), labels.len(), |row, label| {
        f64::from(sets[rows[row]].contains(labels[label]))
    })
}

/// Tuning for few mistakes may flatten probabilities at no cost, which would leave x's effect in
/// both errors. So the learner is not tuned, and its log-odds are calibrated afterwards.
fn held_out_log_odds(
    y: &Matrix,
    rows: &[usize],
    encode: Encode,
    options: &Options,
) -> Result<Matrix, Error> {
    let places: Vec<usize> = (0..rows.len()).collect();
    let mut log_odds = Matrix::zeros(rows.len(), y.column_count());
    for fold in 0..FOLDS {
        let (held_out, kept): (Vec<usize>, Vec<usize>) =
            places.iter().partition(|&place| place % FOLDS == fold);
        let [train, test] = [&kept, &held_out]
            .map(|places| places.iter().map(|&place| rows[place]).collect::<Vec<_>>());
        let (train_x, x) = encode(&train, &test)?;
        let mut untuned = options.clone();
        let for_standardised = 1.0 + x.column_count() as f64 / 10.0;
        untuned.ridge = Ridge::Fixed(if train_x.has_unscaled_columns() {
            RIDGE_FOR_WORDS
        } else {
            for_standardised
        });
        untuned.set("rules", "100")?;
        untuned.set("neighbours", &train.len().isqrt().min(1000).to_string())?;
        let learner = untuned.learner()?;
        learner.check_room(Load::of_models(1, &train_x, 0))?;
        let set_at = |&place: &usize| {
            LabelSet::from_fn(y.column_count(), |label| y.get(place, label) == 1.0)
        };
        let sets: Vec<LabelSet> = kept.iter().map(set_at).collect();
        let targets: Vec<Target> = (0..y.column_count())
            .map(|label| Target { label, width: train_x.column_count() })
            .collect();
        // Some at a time, since a model may hold all its training rows.
        let models = targets
            .chunks(if learner.is_worth_keeping() { MOST_LABELS } else { 1 })
            .flat_map(|some| learner.fit_labels(&train_x, &sets, some));
        for (label, model) in models.enumerate() {
            let found = model.log_odds(&x);
            for (&place, value) in held_out.iter().zip(found) {
                log_odds.column_mut(label)[place] = value.clamp(-SUREST_LOG_ODDS, SUREST_LOG_ODDS);
            }
        }
    }
    Ok(log_odds)
}

fn calibrated(log_odds: &Matrix, y: &Matrix) -> Matrix {
    let of_label = |(values, y): (&[f64], &[f64])| {
        let values = with_steps(values).into();
        LogisticRegression(Ridge::Fixed(CALIBRATION_RIDGE))
            .fit_binary(&values, &y.iter().map(|&y| y == 1.0).collect::<Vec<_>>())
            .probabilities(&values)
    };
    Matrix::from_columns(y.row_count(), log_odds.columns().zip(y.columns()).map(of_label))
}

/// How much each row's error counts. A learned boundary is blurred over some √n rows. Where the probability leaps
/// within those, it is wrong in the same way for all labels that share the boundary, which looks like dependence.
fn trust(log_odds: &[f64], p: &[f64]) -> Vec<f64> {
    let (order, blur, mut weights) = (ascending(log_odds), p.len().isqrt(), vec![0.0; p.len()]);
    for (rank, &row) in order.iter().enumerate() {
        let [below, above] = [rank.saturating_sub(blur), (rank + blur).min(p.len() - 1)];
        let leap = (p[order[above]] - p[order[below]]) / HALF_TRUSTED_LEAP;
        weights[row] = 1.0 / (1.0 + leap * leap);
    }
    weights
}

/// The values, and ramps between their quantiles, with which a calibration can bend.
fn with_steps(values: &[f64]) -> Matrix {
    let (order, bends) = (ascending(values), (values.len() / ROWS_PER_BEND).clamp(1, MOST_BENDS));
    let knot = |index: usize| values[order[index * (values.len() - 1) / bends]];
    let ramp =
        |index| values.iter().map(|value| value.clamp(knot(index), knot(index + 1))).collect();
    Matrix::from_columns(values.len(), (0..bends).map(ramp).chain([values.to_vec()]))
}

/// `part` / √`square`, or 0 if there is no spread.
fn ratio(part: f64, square: f64) -> f64 {
    if square > 0.0 { part / square.sqrt() } else { 0.0 }
}

/// The weighted sum of the products over its standard deviation. For rare labels either the seen or
/// the expected variance can be far too small, so the larger counts.
fn z_score(weights: &[f64], products: &[f64], variances: &[f64]) -> f64 {
    let terms = || weights.iter().zip(products).map(|(weight, product)| weight * product);
    let expected: f64 =
        weights.iter().zip(variances).map(|(weight, variance)| weight * weight * variance).sum();
    ratio(terms().sum(), terms().map(|term| term * term).sum::<f64>().max(expected))
}

/// Twice the smaller tail of the number of rows that two independent labels, relevant in `a` and in `b`
/// of `n` rows, would share.
fn fisher(n: f64, a: f64, b: f64, both: f64) -> f64 {
    let log_choose =
        |n: f64, k: f64| libm::lgamma(n + 1.0) - libm::lgamma(k + 1.0) - libm::lgamma(n - k + 1.0);
    let mut term = libm::exp(log_choose(a, both) + log_choose(n - a, b - both) - log_choose(n, b));
    let (mut tail, mut k) = (0.0, both);
    while term > 1e-17 * tail {
        tail += term;
        (term, k) = if both * n >= a * b {
            (term * (a - k) * (b - k) / ((k + 1.0) * (n - a - b + k + 1.0)), k + 1.0)
        } else {
            (term * k * (n - a - b + k) / ((a - k + 1.0) * (b - k + 1.0)), k - 1.0)
        };
    }
    2.0 * tail
}

/// `test` gives a pair's correlation, its own p-value, and whether it varies with x.
fn matrix(
    labels: Vec<usize>,
    rows: usize,
    test: impl Fn(usize, usize) -> (f64, f64, bool),
) -> DependenceMatrix {
    let of_pair = |(i, j)| {
        let (correlation, p_value, varies_with_x) = test(i, j);
        PairTest { places: [i, j], correlation, p_value, varies_with_x }
    };
    let mut pairs: Vec<PairTest> = crate::linalg::pairs(labels.len()).map(of_pair).collect();
    let (order, mut highest) =
        (ascending(&pairs.iter().map(|pair| pair.p_value).collect::<Vec<_>>()), 0.0);
    for (rank, &index) in order.iter().enumerate() {
        highest = (pairs[index].p_value * (order.len() - rank) as f64).clamp(highest, 1.0);
        pairs[index].p_value = highest;
    }
    DependenceMatrix { labels, pairs, rows }
}
