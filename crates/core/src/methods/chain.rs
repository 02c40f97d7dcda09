//! The classifier chain (§6.3, eq. 27): P(y | x) = Π P(yᵢ | x, y₁, …, yᵢ₋₁), one binary model a
//! factor. `greedy_chain` walks down it once; `chain_distribution` reads it as a distribution.

use std::sync::Arc;

use super::Training;
use crate::Features;
use crate::learners::BinaryModel;
use crate::linalg::Matrix;
use crate::shape::Shaped;

/// One factor of the product. It sees x, then the labels of the links before it.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Link {
    pub label: usize,
    pub model: Arc<dyn BinaryModel>,
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Chain {
    pub links: Vec<Link>,
}

impl Chain {
    /// Each link is trained on the true values of the earlier labels.
    pub fn fit(training: Training, order: &[usize]) -> Self {
        let link = |(&label, model)| Link { label, model };
        Self { links: order.iter().zip(training.chained_models(order)).map(link).collect() }
    }

    /// Takes the likelier value at each link and never looks back. A 0/1 column for each label.
    pub fn greedy(&self, x: &Features) -> Matrix {
        let mut inputs = x.with_room_for(self.links.len());
        let mut decisions = Matrix::zeros(x.row_count(), self.links.len());
        for link in &self.links {
            let decided = link.model.decisions(&inputs);
            decisions.column_mut(link.label).copy_from_slice(&decided);
            inputs.push_column(decided);
        }
        decisions
    }
}

impl Shaped for Chain {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let mut is_unused = vec![true; self.links.len()];
        let fits = |(link, seen): (&Link, usize)| {
            link.model.gives(2, seen) && is_unused.get_mut(link.label).is_some_and(std::mem::take)
        };
        self.links.iter().zip(inputs..).all(fits).then_some(self.links.len())
    }
}
