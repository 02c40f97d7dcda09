//! The probabilistic classifier chain (§6.3): estimate P(y | x) with a chain, then predict the
//! minimiser of the target loss under that estimate (§4).

use super::chain_distribution::ChainDistribution;
use super::{Classifier, Fitted, Predictions, Training, decode_rows, marginal_modes};
use crate::joint::Joint;
use crate::linalg::Matrix;
use crate::loss::Statistic;
use crate::shape::Shaped;
use crate::{Features, Loss};

pub(super) fn fit(training: Training) -> Fitted<ProbabilisticChain> {
    Ok(ProbabilisticChain {
        distribution: ChainDistribution::fit(training)?,
        target: training.options.target,
    })
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct ProbabilisticChain {
    distribution: ChainDistribution,
    target: Loss,
}

impl Classifier for ProbabilisticChain {
    fn predict(&self, x: &Features) -> Predictions {
        let Self { distribution, target } = self;
        let exact = distribution.is_enumerable();
        match target.statistic() {
            Statistic::Marginals => {
                Predictions { exact, ..marginal_modes(&distribution.marginals(x)) }
            }
            Statistic::JointMode => distribution.joint_modes(x),
            Statistic::Distribution if exact => {
                let (sets, probabilities) = distribution.all_sets(x);
                decode_rows(*target, &sets, &probabilities)
            }
            Statistic::Distribution => {
                let samples = distribution.sampled_sets(x);
                Predictions {
                    sets: samples.iter().map(|sample| target.decode(sample).0).collect(),
                    exact,
                }
            }
        }
    }

    fn label_scores(&self, x: &Features) -> Matrix {
        self.distribution.marginals(x)
    }

    fn has_exact_scores(&self) -> bool {
        self.distribution.is_enumerable()
    }

    fn joint_at(&self, row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        Some(self.distribution.at(row))
    }
}

impl Shaped for ProbabilisticChain {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.distribution.outputs(inputs)
    }
}
