//! Rows that differ too little to be different items: a number is rounded, a time is noted again, or a message is
//! forwarded. Each search sorts the rows so that such rows become neighbours.

use tiny_sort::stable::sort_by;

use super::LabelledRows;
use crate::guess::could_be_items;
use crate::sheet::column::{Column, Role};
use crate::sheet::fingerprints::{mix, word_hashes};

/// So many columns of measurements are compared. With fewer, rows are close by chance.
const FEWEST_COLUMNS: usize = 5;
const MOST_COLUMNS: usize = 16;
/// Each row is compared with so many that follow it.
const NEIGHBOURS: usize = 8;
/// Copies lie within the first share of a column's interquartile range. Rows that are merely similar fill the second.
const CLOSE: [f64; 2] = [0.01, 0.1];
/// Shorter texts share most of their words by chance.
const FEWEST_WORDS: usize = 8;
/// Two texts that share three quarters of their words meet in over half of these orders.
const ORDERS_OF_TEXTS: usize = 6;
/// It takes so many pairs of rows to tell an identifier from a measurement.
const FEWEST_PAIRS: usize = 20;
const MOST_KEYS_TRIED: usize = 50;

impl LabelledRows {
    /// The columns of measurements, unless most features are of another kind.
    fn measurements(&self) -> Vec<Vec<f64>> {
        let rows = self.sheet.learning_rows();
        let all: Vec<&Column> = (self.feature_columns())
            .filter(|&(column, role)| role == Role::Number && column.is_measured(rows))
            .map(|(column, _)| column)
            .collect();
        if all.len() < FEWEST_COLUMNS || 2 * all.len() < self.feature_columns().count() {
            return Vec::new();
        }
        let step = all.len().div_ceil(MOST_COLUMNS);
        all.iter().step_by(step).map(|column| column.dense(rows)).collect()
    }

    /// Pairs of `rows` that agree in three quarters of their measurements.
    pub(crate) fn near_in_numbers(&self, rows: &[usize]) -> Vec<[usize; 2]> {
        let columns = self.measurements();
        let spread = |values: &Vec<f64>| {
            let mut order = in_order_of(rows, values);
            order.retain(|&row| !values[row].is_nan());
            let quartile =
                |which: usize| order.get(which * order.len() / 4).map(|&row| values[row]);
            quartile(3).zip(quartile(1)).map_or(0.0, |(high, low)| high - low)
        };
        let spreads: Vec<f64> = columns.iter().map(spread).collect();
        let are_within = |[own, other]: [usize; 2], share: f64| {
            let agree = |(values, spread): (&Vec<f64>, &f64)| {
                (values[own] - values[other]).abs() <= share * spread
            };
            let mut misses = columns.iter().zip(&spreads).map(agree).filter(|agrees| !agrees);
            misses.nth(columns.len() / 4).is_none()
        };
        let (mut copies, mut similar) = (Vec::new(), 0);
        for values in columns.first().into_iter().chain(columns.last()) {
            for pair in neighbours(&in_order_of(rows, values)) {
                if are_within(pair, CLOSE[0]) {
                    copies.push(pair);
                } else if are_within(pair, CLOSE[1]) {
                    similar += 1;
                }
            }
        }
        if copies.len() > similar { copies } else { Vec::new() }
    }

    /// A feature that names items, whatever its heading: rows that share its value are far more alike than rows with
    /// the next value. That is not so with a measurement such as age.
    pub(crate) fn hidden_identifier(&self) -> Option<usize> {
        let (columns, rows) = (self.measurements(), self.one_of_each_group(self.labelled_rows()));
        columns.first()?;
        let could_be_key = |&place: &usize| {
            matches!(self.roles[place], Role::Number | Role::Category)
                && self.sheet.columns[place].stored().all(|(_, value)| value.fract() == 0.0)
        };
        (0..self.roles.len()).filter(could_be_key).take(MOST_KEYS_TRIED).find(|&place| {
            let keys = self.sheet.columns[place].dense(self.sheet.learning_rows());
            let order = in_order_of(&rows, &keys);
            let (same, next): (Vec<&[usize]>, Vec<_>) =
                order.windows(2).partition(|pair| keys[pair[0]] == keys[pair[1]]);
            let is_alike = |values: &&Vec<f64>| {
                let [within, between] = [&same, &next].map(|pairs| {
                    let gaps = pairs.iter().map(|pair| (values[pair[0]] - values[pair[1]]).abs());
                    gaps.filter(|gap| !gap.is_nan()).sum::<f64>() / pairs.len() as f64
                });
                2.0 * within < between
            };
            same.len().min(next.len() + 1) >= FEWEST_PAIRS
                && could_be_items(next.len() + 1, rows.len())
                && 4 * columns.iter().filter(is_alike).count() >= 3 * columns.len()
        })
    }
}

/// Pairs of `rows` whose texts share three quarters of their words. Rows are sorted by their least hashes of words.
pub(crate) fn near_in_words(column: &Column, rows: &[usize]) -> Vec<[usize; 2]> {
    let words_of = |text: &str| {
        let mut words = word_hashes(text);
        words.sort_unstable();
        words.dedup();
        words
    };
    let count = rows.last().map_or(0, |last| last + 1);
    let texts: Vec<Vec<u64>> = column.texts(count).map(|text| words_of(&text)).collect();
    let long: Vec<usize> =
        rows.iter().copied().filter(|&row| texts[row].len() >= FEWEST_WORDS).collect();
    let are_near = |pair: &[usize; 2]| {
        let [own, other] = pair.map(|row| &texts[row]);
        let shared = own.iter().filter(|word| other.binary_search(word).is_ok()).count();
        shared >= FEWEST_WORDS && 4 * shared >= 3 * (own.len() + other.len() - shared)
    };
    let in_order = |turn: usize| {
        let key = |words: &Vec<u64>| {
            let least = |side: usize| words.iter().map(|&word| mix(2 * turn + side, word)).min();
            least(0).zip(least(1)).map_or(0.0, |(first, second)| (first ^ second) as f64)
        };
        let keys: Vec<f64> = texts.iter().map(key).collect();
        neighbours(&in_order_of(&long, &keys))
            .filter(|&[own, other]| keys[own] == keys[other])
            .filter(are_near)
            .collect::<Vec<_>>()
    };
    (0..ORDERS_OF_TEXTS).flat_map(in_order).collect()
}

fn in_order_of(rows: &[usize], values: &[f64]) -> Vec<usize> {
    let mut order = rows.to_vec();
    sort_by(&mut order, |&a, &b| values[a].total_cmp(&values[b]));
    order
}

fn neighbours(order: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    (0..order.len()).flat_map(move |place| {
        order[place + 1..].iter().take(NEIGHBOURS).map(move |&other| [order[place], other])
    })
}
