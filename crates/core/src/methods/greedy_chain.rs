//! The classifier chain as Read et al. use it (§6.3): its prediction is the greedy walk.

use super::chain_distribution::ChainDistribution;
use super::{Classifier, Fitted, Predictions, Training, marginal_modes};
use crate::Features;
use crate::joint::Joint;
use crate::linalg::Matrix;
use crate::shape::Shaped;

pub(super) fn fit(training: Training) -> Fitted<GreedyChain> {
    Ok(GreedyChain(ChainDistribution::fit(training)?))
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct GreedyChain(ChainDistribution);

impl Classifier for GreedyChain {
    fn label_scores(&self, x: &Features) -> Matrix {
        self.0.marginals(x)
    }

    fn predict(&self, x: &Features) -> Predictions {
        marginal_modes(&self.0.chain.greedy(x))
    }

    fn has_exact_scores(&self) -> bool {
        self.0.is_enumerable()
    }

    fn joint_at(&self, row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        Some(self.0.at(row))
    }
}

impl Shaped for GreedyChain {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.0.outputs(inputs)
    }
}
