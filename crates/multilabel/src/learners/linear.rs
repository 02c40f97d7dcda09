//! A linear function of raw features.

use super::{BinaryModel, OfInputs, to_probabilities};
use crate::linalg::Matrix;

/// `factor` · (x[`column`] − `mean`)
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub column: usize,
    pub mean: f64,
    pub factor: f64,
}

impl Term {
    #[inline]
    pub fn at(self, value: f64) -> f64 {
        self.factor * (value - self.mean)
    }
}

pub(crate) struct Linear {
    pub(super) intercept: f64,
    /// By ascending column.
    pub(super) terms: Vec<Term>,
}

impl Linear {
    pub fn constant(intercept: f64) -> Self {
        Self { intercept, terms: Vec::new() }
    }

    pub fn values(&self, x: &Matrix) -> Vec<f64> {
        add_terms(vec![self.intercept; x.row_count()], &self.terms, x)
    }
}

/// Several terms a pass, which saves loading and storing the sums. They are added in order.
fn add_terms(mut sums: Vec<f64>, terms: &[Term], x: &Matrix) -> Vec<f64> {
    let values = |term: Term| x.column(term.column).iter().map(move |&value| term.at(value));
    let pair = |[a, b]: [Term; 2]| values(a).zip(values(b));
    let (fours, rest) = terms.as_chunks::<4>();
    for &[a, b, c, d] in fours {
        for (sum, ((a, b), (c, d))) in sums.iter_mut().zip(pair([a, b]).zip(pair([c, d]))) {
            *sum = *sum + a + b + c + d;
        }
    }
    let (pairs, odd) = rest.as_chunks::<2>();
    for &terms in pairs {
        sums.iter_mut().zip(pair(terms)).for_each(|(sum, (a, b))| *sum = *sum + a + b);
    }
    for &term in odd {
        sums.iter_mut().zip(values(term)).for_each(|(sum, value)| *sum += value);
    }
    sums
}

impl BinaryModel for Linear {
    fn log_odds(&self, x: &Matrix) -> Vec<f64> {
        self.values(x)
    }

    fn log_odds_at(&self, row: &[f64]) -> f64 {
        self.terms.iter().fold(self.intercept, |sum, term| sum + term.at(row[term.column]))
    }

    /// Rounding keeps order, so these bounds hold for the computed values too.
    fn decision_within(&self, extents: &[[f64; 2]]) -> Option<bool> {
        let (mut least, mut greatest) = (self.intercept, self.intercept);
        for term in &self.terms {
            let [a, b] = extents[term.column].map(|value| term.at(value));
            let (low, high) = if a < b { (a, b) } else { (b, a) };
            (least, greatest) = (least + low, greatest + high);
        }
        (least > 0.0 || greatest <= 0.0).then_some(least > 0.0)
    }

    fn probabilities_given(&self, x: &Matrix) -> OfInputs<'_> {
        let known = self.terms.partition_point(|term| term.column < x.column_count());
        let (of_x, later) = self.terms.split_at(known);
        let sums = add_terms(vec![self.intercept; x.row_count()], of_x, x);
        Box::new(move |inputs| to_probabilities(add_terms(sums.clone(), later, inputs)))
    }
}
