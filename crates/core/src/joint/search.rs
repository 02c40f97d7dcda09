//! Best-first search for the likeliest sets of a distribution given by the product rule (eq. 7).
//!
//! A prefix is at least as probable as anything that continues it, so complete sets leave the queue
//! from the most probable down.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{ENUMERABLE_LABELS, Likeliest};
use crate::LabelSet;

/// Values for the first `length` labels. The order puts the likeliest first, then the first set.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Prefix {
    /// Non-negative floats sort as their bits do.
    probability_bits: u64,
    values: Reverse<LabelSet>,
    length: usize,
}

/// Keeps its buffers, so that it can search at many inputs without allocating.
pub(crate) struct Search {
    label_count: usize,
    beam: usize,
    queue: BinaryHeap<Prefix>,
    expanded_by_length: Vec<usize>,
    /// Whether the latest search has passed over a prefix.
    pub pruned: bool,
}

impl Search {
    /// A flat distribution has exponentially many likely prefixes. So with too many labels to
    /// enumerate, only the `beam` likeliest of each length are continued.
    pub fn new(label_count: usize, beam: usize) -> Self {
        Self {
            label_count,
            beam: if label_count <= ENUMERABLE_LABELS { usize::MAX } else { beam.max(1) },
            queue: BinaryHeap::new(),
            expanded_by_length: vec![0; label_count],
            pruned: false,
        }
    }

    /// `link(prefix, i)` is P(Yᵢ = 1 | the first i values of `prefix`).
    pub fn mode(&mut self, mut link: impl FnMut(&LabelSet, usize) -> f64) -> LabelSet {
        self.restart();
        self.next_likeliest(&mut link)
            .map_or_else(|| LabelSet::none(self.label_count), |(set, _)| set)
    }

    pub fn likeliest(
        mut self,
        count: usize,
        mut link: impl FnMut(&LabelSet, usize) -> f64,
    ) -> Likeliest {
        self.beam = self.beam.max(count);
        self.restart();
        let sets = std::iter::from_fn(|| self.next_likeliest(&mut link)).take(count).collect();
        Likeliest { sets, exact: !self.pruned }
    }

    fn restart(&mut self) {
        self.queue.clear();
        self.expanded_by_length.fill(0);
        self.pruned = false;
        self.push(LabelSet::none(self.label_count), 0, 1.0);
    }

    fn push(&mut self, values: LabelSet, length: usize, probability: f64) {
        self.queue.push(Prefix {
            probability_bits: probability.to_bits(),
            values: Reverse(values),
            length,
        });
    }

    fn next_likeliest(
        &mut self,
        link: &mut impl FnMut(&LabelSet, usize) -> f64,
    ) -> Option<(LabelSet, f64)> {
        loop {
            let Prefix { probability_bits, values: Reverse(mut values), length } =
                self.queue.pop()?;
            let probability = f64::from_bits(probability_bits);
            if length == self.label_count {
                return Some((values, probability));
            }
            if self.expanded_by_length[length] == self.beam {
                self.pruned = true;
                continue;
            }
            self.expanded_by_length[length] += 1;

            let relevant = link(&values, length);
            if relevant < 1.0 {
                self.push(values.clone(), length + 1, probability * (1.0 - relevant));
            }
            if relevant > 0.0 {
                values.flip(length);
                self.push(values, length + 1, probability * relevant);
            }
        }
    }
}
