//! A linear function of raw features.

use std::ops::Range;
use std::sync::Arc;

use super::{AtRow, BinaryModel, OfInputs, to_probabilities};
use crate::Features;
use crate::features::Column;
use crate::shape::Shaped;

#[derive(Clone, Copy)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Centre {
    pub column: usize,
    pub mean: f64,
}

/// `intercept` + Σ `factor` · (x[`column`] − `mean`)
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Linear {
    pub(super) intercept: f64,
    /// By ascending column. Models that were trained together share them.
    pub(super) centres: Arc<[Centre]>,
    /// For the first so many of those.
    pub(super) factors: Vec<f64>,
}

#[derive(Clone, Copy)]
struct Term {
    column: usize,
    mean: f64,
    factor: f64,
}

impl Term {
    #[inline]
    fn at(self, value: f64) -> f64 {
        self.factor * (value - self.mean)
    }
}

impl Linear {
    pub fn constant(intercept: f64) -> Self {
        Self { intercept, centres: Arc::default(), factors: Vec::new() }
    }

    pub fn values(&self, x: &Features) -> Vec<f64> {
        self.split_at(x).0
    }

    #[inline]
    fn terms(&self, range: Range<usize>) -> impl Iterator<Item = Term> + '_ {
        let term = |(&Centre { column, mean }, &factor)| Term { column, mean, factor };
        self.centres[range.clone()].iter().zip(&self.factors[range]).map(term)
    }

    /// The sums over the columns that `x` has, and the terms that are left.
    fn split_at(&self, x: &Features) -> (Vec<f64>, Range<usize>) {
        let all = self.factors.len();
        let known = self.centres[..all].partition_point(|centre| centre.column < x.column_count());
        (self.add_terms(vec![self.intercept; x.row_count()], 0..known, x), known..all)
    }

    /// Dense columns go several to a pass, which saves loading and storing the sums, and in order.
    /// A sparse one adds its term at zero to all rows, and the rest only where it has a value.
    fn add_terms(&self, mut sums: Vec<f64>, terms: Range<usize>, x: &Features) -> Vec<f64> {
        let (mut waiting, mut count) =
            ([(Term { column: 0, mean: 0.0, factor: 0.0 }, &[][..]); 4], 0);
        let mut at_zero = 0.0;
        for term in self.terms(terms) {
            match x.stored_column(term.column) {
                Column::Dense(values) => (waiting[count], count) = ((term, values), count + 1),
                Column::Sparse(line) => {
                    at_zero += term.at(0.0);
                    line.entries().for_each(|(row, value)| sums[row] += term.factor * value);
                }
            }
            if count == waiting.len() {
                add_dense(&mut sums, &waiting);
                count = 0;
            }
        }
        add_dense(&mut sums, &waiting[..count]);
        if at_zero != 0.0 {
            sums.iter_mut().for_each(|sum| *sum += at_zero);
        }
        sums
    }
}

fn add_dense(sums: &mut [f64], terms: &[(Term, &[f64])]) {
    fn values((term, column): (Term, &[f64])) -> impl Iterator<Item = f64> {
        column.iter().map(move |&value| term.at(value))
    }
    let pair = |a, b| values(a).zip(values(b));
    match *terms {
        [] => {}
        [a] => sums.iter_mut().zip(values(a)).for_each(|(sum, a)| *sum += a),
        [a, b, c, d] => {
            for (sum, ((a, b), (c, d))) in sums.iter_mut().zip(pair(a, b).zip(pair(c, d))) {
                *sum = *sum + a + b + c + d;
            }
        }
        [a, b, ..] => {
            sums.iter_mut().zip(pair(a, b)).for_each(|(sum, (a, b))| *sum = *sum + a + b);
            add_dense(sums, &terms[2..]);
        }
    }
}

impl BinaryModel for Linear {
    fn log_odds(&self, x: &Features) -> Vec<f64> {
        self.values(x)
    }

    fn log_odds_at(&self, row: &[f64]) -> f64 {
        self.terms(0..self.factors.len())
            .fold(self.intercept, |sum, term| sum + term.at(row[term.column]))
    }

    /// Rounding keeps order, so on dense inputs these bounds hold for the computed values too.
    fn decision_within(&self, extents: &[[f64; 2]]) -> Option<bool> {
        let (mut least, mut greatest) = (self.intercept, self.intercept);
        for term in self.terms(0..self.factors.len()) {
            let [a, b] = extents[term.column].map(|value| term.at(value));
            let (low, high) = if a < b { (a, b) } else { (b, a) };
            (least, greatest) = (least + low, greatest + high);
        }
        (least > 0.0 || greatest <= 0.0).then_some(least > 0.0)
    }

    fn probabilities_given(&self, x: &Features) -> OfInputs<'_> {
        let (sums, later) = self.split_at(x);
        Box::new(move |inputs| {
            to_probabilities(self.add_terms(sums.clone(), later.clone(), inputs))
        })
    }

    fn log_odds_given<'a>(&'a self, x: &'a Features) -> AtRow<'a> {
        let ((sums, later), first) = (self.split_at(x), x.column_count());
        Box::new(move |row, values| {
            self.terms(later.clone())
                .fold(sums[row], |sum, term| sum + term.at(values[term.column - first]))
        })
    }
}

impl Centre {
    pub fn are_in_order(centres: &[Self], inputs: usize) -> bool {
        centres.is_sorted_by_key(|centre| centre.column)
            && centres.last().is_none_or(|last| last.column < inputs)
    }
}

impl Shaped for Linear {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        Centre::are_in_order(self.centres.get(..self.factors.len())?, inputs).then_some(2)
    }
}
