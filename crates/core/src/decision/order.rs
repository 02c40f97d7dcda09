//! The labels of one row, by their scores.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The labels, from the highest score down. Few are ever asked for, so they are not all sorted.
pub(super) fn descending(scores: &[f64]) -> impl Iterator<Item = usize> + use<> {
    // These bits are in the order of the numbers.
    let key = |score: f64| if score < 0.0 { !score.to_bits() } else { score.to_bits() | 1 << 63 };
    let mut heap: BinaryHeap<_> =
        scores.iter().zip(0..).map(|(&score, label)| (key(score), Reverse(label))).collect();
    std::iter::from_fn(move || heap.pop().map(|(_, Reverse(label))| label))
}
