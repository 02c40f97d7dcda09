//! The rank loss (eq. 17), which the marginals minimise (Theorem 1), and its normalised form.

use super::definition::{Judging, OfScores};
use crate::joint::{Joint, JointTable};

pub(super) struct Rank;

impl OfScores for Rank {
    fn judging(&self) -> Judging {
        Judging::Pairs(|_, _| 1.0)
    }
}

pub(super) struct NormalisedRank;

fn share_of_pairs(size: usize, label_count: usize) -> f64 {
    let pairs = size * (label_count - size);
    if pairs == 0 { 0.0 } else { 1.0 / pairs as f64 }
}

impl OfScores for NormalisedRank {
    fn judging(&self) -> Judging {
        Judging::Pairs(share_of_pairs)
    }

    /// Each label set counts with its own weight, so the marginals do not suffice.
    fn best_scores(&self, table: &JointTable) -> Vec<f64> {
        let weighted = |label| {
            let relevant = table.entries().filter(|(set, _)| set.contains(label));
            relevant
                .fold(0.0, |sum, (set, p)| sum + p * share_of_pairs(set.size(), set.label_count()))
        };
        (0..table.label_count()).map(weighted).collect()
    }
}
