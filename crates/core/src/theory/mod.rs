//! The paper's results on a known distribution, with nothing to learn (§5, §6.3).

mod bounds;
mod chain_tree;
mod ideal_rakel;

pub use bounds::{Comparison, worst_case_for_hamming, worst_case_for_subset};
pub use chain_tree::{Branch, ChainTree};
pub use ideal_rakel::{IdealRakel, Member};
