//! Distributions over label sets, such as P(y | x) at one input.

mod gaussian_copula;
mod independent;
pub(crate) mod search;
mod table;

pub(crate) use gaussian_copula::GaussianCopula;
pub(crate) use independent::Independent;
pub use table::JointTable;

use crate::LabelSet;

/// Up to this many labels, all 2^m sets may be visited, so every answer is exact.
pub(crate) const ENUMERABLE_LABELS: usize = 12;

/// A distribution over the 2^m label sets, which need not be small enough to list.
///
/// Only this crate implements it; make your own with [`JointTable`].
pub trait Joint: sealed::Sealed {
    /// m, the number of labels.
    fn label_count(&self) -> usize;

    /// P(Y = `set`), for a set of this distribution's labels.
    fn probability(&self, set: &LabelSet) -> f64;

    /// P(Yᵢ = 1) for each label.
    fn marginals(&self) -> Vec<f64>;

    /// The `count` most probable sets, or fewer if no more are possible.
    fn likeliest(&self, count: usize) -> Likeliest;

    /// Every possible set with its probability. If there are too many, it is a sample or the 4,096
    /// likeliest, with weights that sum to 1, and is not marked exact.
    fn outcomes(&self) -> Likeliest {
        let Likeliest { mut sets, exact } = self.likeliest(1 << ENUMERABLE_LABELS);
        let total: f64 = sets.iter().map(|(_, p)| p).sum();
        sets.iter_mut().for_each(|(_, p)| *p /= total);
        Likeliest { sets, exact: exact && are_tied(total, 1.0) }
    }

    /// False if [`Joint::marginals`] are estimated by sampling.
    fn has_exact_marginals(&self) -> bool {
        true
    }
}

pub(crate) mod sealed {
    pub trait Sealed {}
}

/// The top of a distribution.
#[derive(Clone, Debug, PartialEq)]
pub struct Likeliest {
    /// Sets with their probabilities, the most probable first.
    pub sets: Vec<(LabelSet, f64)>,
    /// False if the search was pruned, so that a likelier set may have been missed.
    pub exact: bool,
}

/// Whether two probabilities differ by rounding error at most.
pub fn are_tied(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-11 * a.abs().max(b.abs())
}
