//! Hamming loss (§4.1). It is a sum over the labels, so the marginal modes minimise it.

use super::definition::{OfSets, Statistic};
use crate::LabelSet;
use crate::joint::Joint;

pub(super) struct Hamming;

impl OfSets for Hamming {
    fn fraction(&self, wrong: usize, _sizes: usize, label_count: usize) -> (usize, usize) {
        (wrong, label_count)
    }

    fn statistic(&self) -> Statistic {
        Statistic::Marginals
    }

    fn risk(&self, joint: &dyn Joint, prediction: &LabelSet) -> f64 {
        let marginals = joint.marginals();
        let wrong = |(p, relevant): (&f64, bool)| if relevant { 1.0 - p } else { *p };
        marginals.iter().zip(prediction.iter()).map(wrong).sum::<f64>()
            / marginals.len().max(1) as f64
    }
}
