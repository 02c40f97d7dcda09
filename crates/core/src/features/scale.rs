//! The scale at which learners see words, and other columns that are not standardised.

use std::sync::Arc;

use super::Features;
use crate::linalg::Sparse;
use crate::random::ascending;

/// A bag of words has at least this many columns.
const FEWEST_WORDS: usize = 32;
/// A column whose largest value is more than this factor from the usual one is in other units than the words.
const WIDEST_SPREAD: f64 = 30.0;

/// It is measured once, on all training rows, and every part of them keeps it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CommonScale {
    /// What all unstandardised columns are multiplied by, so that their variances sum to about 1.
    pub factor: f64,
    /// The number of training rows.
    pub rows: usize,
}

impl Features {
    pub(crate) fn common_scale(&self) -> Option<CommonScale> {
        self.common_scale
    }

    /// A copy with a common scale, if most columns should not be standardised. Those are the ones that the
    /// caller has named, or else a bag of words.
    pub(crate) fn on_common_scale(&self) -> Option<Self> {
        let unscaled =
            if self.has_unscaled_columns() { self.unscaled.clone() } else { self.bag_of_words()? };
        let columns: Vec<usize> = (0..unscaled.len()).filter(|&column| unscaled[column]).collect();
        let variance: f64 = columns.iter().map(|&column| self.variance(column)).sum();
        // A power of two is the same for every sample of one source, and is 1 for TF-IDF.
        let factor = libm::exp2(-libm::round(libm::log2(variance))).sqrt();
        let common_scale = Some(CommonScale { factor, rows: self.row_count() });
        (2 * columns.len() > self.column_count() && variance.is_normal()).then(|| Self {
            unscaled,
            common_scale,
            ..self.stored_by_its_values()
        })
    }

    /// Sparse features are tuned by other solvers, so words must be sparse however they came.
    fn stored_by_its_values(&self) -> Self {
        let rows = || (0..self.row_count()).map(|row| self.nonzeros(row));
        if self.is_sparse() || rows().flatten().count() > self.stored_count() / 4 * 3 {
            return self.clone();
        }
        let mut table = Sparse::new(self.column_count());
        rows().for_each(|row| table.push_row(row));
        Self { groups: self.groups.clone(), ..table.into() }
    }

    /// Whether each column is mostly zeros and in the usual units of such columns, if there are many of them.
    fn bag_of_words(&self) -> Option<Arc<[bool]>> {
        let largest_if_mostly_zeros = |column| {
            let (mut count, mut largest) = (0, 0.0_f64);
            self.stored_column(column).for_each_nonzero(|_, value| {
                (count, largest) = (count + 1, largest.max(value.abs()));
            });
            (2 * count < self.row_count()).then_some(largest)
        };
        let largest: Vec<_> = (0..self.column_count()).map(largest_if_mostly_zeros).collect();
        let used: Vec<f64> = largest.iter().flatten().copied().filter(|&size| size > 0.0).collect();
        let usual = (used.len() >= FEWEST_WORDS).then(|| used[ascending(&used)[used.len() / 2]])?;
        let is_word = |size: f64| {
            size == 0.0 || (usual / WIDEST_SPREAD..=usual * WIDEST_SPREAD).contains(&size)
        };
        Some(largest.into_iter().map(|size| size.is_some_and(is_word)).collect())
    }

    fn variance(&self, column: usize) -> f64 {
        let (values, rows) = (self.stored_column(column), self.row_count() as f64);
        let (mut sum, mut zeros, mut squares) = (0.0, rows, 0.0);
        values.for_each_nonzero(|_, value| (sum, zeros) = (sum + value, zeros - 1.0));
        let mean = sum / rows;
        values.for_each_nonzero(|_, value| squares += (value - mean) * (value - mean));
        let [least, greatest] = values.extent();
        if least == greatest { 0.0 } else { (squares + zeros * mean * mean) / rows }
    }
}
