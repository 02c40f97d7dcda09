//! The classifier chain (§6.3, eq. 27): P(y | x) = Π P(yᵢ | x, y₁, …, yᵢ₋₁), one binary model a
//! factor. Decoded greedily here; `probabilistic_chain` reads the same chain as a distribution.

use std::rc::Rc;

use super::probabilistic_chain::ChainDistribution;
use super::{Classifier, Fitted, Predictions, Training, marginal_modes};
use crate::joint::Joint;
use crate::learners::{BinaryModel, OfInputs};
use crate::linalg::Matrix;
use crate::random::{Purpose, Random};

pub(super) fn fit(training: Training) -> Fitted {
    Ok(Box::new(GreedyChain(ChainDistribution::fit(training)?)))
}

/// One factor of the product. It sees x, then the labels of the links before it.
pub(super) struct Link {
    pub label: usize,
    pub model: Rc<dyn BinaryModel>,
}

pub(super) struct Chain {
    pub links: Vec<Link>,
}

impl Chain {
    /// Each link is trained on the true values of the earlier labels.
    pub fn fit(training: Training, order: &[usize]) -> Self {
        let link =
            |(place, &label)| Link { label, model: training.binary_model(label, &order[..place]) };
        Self { links: order.iter().enumerate().map(link).collect() }
    }

    /// Takes the likelier value at each link and never looks back. A 0/1 column for each label.
    pub fn greedy(&self, x: &Matrix) -> Matrix {
        let mut inputs = x.with_room_for(self.links.len());
        let mut decisions = Matrix::zeros(x.row_count(), self.links.len());
        for link in &self.links {
            let decided = link.model.decisions(&inputs);
            decisions.column_mut(link.label).copy_from_slice(&decided);
            inputs.push_column(decided);
        }
        decisions
    }

    /// Each link's probabilities in the rows of `x`, for going down many paths.
    pub fn at_rows(&self, x: &Matrix) -> Vec<OfInputs<'_>> {
        self.links.iter().map(|link| link.model.probabilities_given(x)).collect()
    }
}

/// The `index`-th order that `seed` gives.
pub(super) fn random_order(label_count: usize, seed: u64, index: usize) -> Vec<usize> {
    Random::new(seed, Purpose::ChainOrder, index).permutation(label_count)
}

struct GreedyChain(ChainDistribution);

impl Classifier for GreedyChain {
    fn label_scores(&self, x: &Matrix) -> Matrix {
        self.0.marginals(x)
    }

    fn predict(&self, x: &Matrix) -> Predictions {
        marginal_modes(&self.0.chain.greedy(x))
    }

    fn has_exact_scores(&self) -> bool {
        self.0.is_enumerable()
    }

    fn joint_at(&self, row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        Some(self.0.at(row))
    }
}
