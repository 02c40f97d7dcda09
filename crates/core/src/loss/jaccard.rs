//! The Jaccard loss (eq. 22). No shortcut to its minimiser is known (§4.2), so it is searched for.

use super::definition::{OfSets, Outcomes};
use super::f_measure::FMeasure;
use super::search;
use crate::LabelSet;

pub(super) struct Jaccard;

impl OfSets for Jaccard {
    fn fraction(&self, wrong: usize, sizes: usize, _label_count: usize) -> (usize, usize) {
        (2 * wrong, sizes + wrong)
    }

    fn search(&self, outcomes: &Outcomes, _count: usize, budget: usize) -> (Vec<LabelSet>, bool) {
        // F1 is a close relative, so its best sets are good places to climb from.
        let starts = || FMeasure::new(outcomes).best_of_each_size().collect();
        search::minimisers(&|set| self.average(outcomes, set), outcomes, budget, &starts)
    }
}
