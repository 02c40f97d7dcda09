//! The ensemble of classifier chains (§6.3): greedy chains in random orders vote on each label.

use tiny_sort::stable::sort;

use super::Parameter;
use super::chain::Chain;
use super::chain_distribution::random_order;
use super::{Classifier, Fitted, Predictions, Training, majority};
use crate::Features;
use crate::linalg::{Matrix, add_scaled};
use crate::shape::Shaped;

pub(super) fn fit(training: Training) -> Fitted<ChainEnsemble> {
    let Training { data, options, .. } = training;
    let count = CHAINS.count(options);
    training.check_room(count * data.label_count(), data.label_count() / 2)?;
    let mut orders: Vec<_> =
        (0..count).map(|index| random_order(data.label_count(), options.seed, index)).collect();
    sort(&mut orders);
    // With few labels orders repeat; one chain then casts all their votes.
    let members = orders
        .chunk_by(|a, b| a == b)
        .map(|same| (Chain::fit(training, &same[0]), same.len() as f64));
    Ok(ChainEnsemble {
        members: members.collect(),
        voters: count as f64,
        label_count: data.label_count(),
    })
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct ChainEnsemble {
    members: Vec<(Chain, f64)>,
    voters: f64,
    label_count: usize,
}

impl Classifier for ChainEnsemble {
    fn label_scores(&self, x: &Features) -> Matrix {
        let mut votes = Matrix::zeros(x.row_count(), self.label_count);
        for (chain, copies) in &self.members {
            for (label, decisions) in chain.greedy(x).columns().enumerate() {
                add_scaled(votes.column_mut(label), *copies, decisions);
            }
        }
        votes.map(|_, _, votes| votes / self.voters)
    }

    fn predict(&self, x: &Features) -> Predictions {
        majority(&self.label_scores(x))
    }
}

pub(super) const CHAINS: Parameter =
    Parameter::new("chains", "10", "number of chains", "").between(1.0, 1000.0, 1.0);

impl Shaped for ChainEnsemble {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let are_alike = self.members.iter().all(|(chain, _)| chain.gives(self.label_count, inputs));
        (are_alike && !self.members.is_empty()).then_some(self.label_count)
    }
}
