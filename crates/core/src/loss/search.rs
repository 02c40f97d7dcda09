//! The search for a risk minimiser where no shortcut is known.

use super::TIE;
use crate::LabelSet;

/// The tied minimisers, and whether they are sure to be. All 2^m predictions are tried if that takes
/// at most `budget` terms. Else it climbs, a label at a time, from the best of `starts`.
pub(super) fn minimisers(
    risk: &dyn Fn(&LabelSet) -> f64,
    outcomes: &[(LabelSet, f64)],
    budget: usize,
    starts: &dyn Fn() -> Vec<LabelSet>,
) -> (Vec<LabelSet>, bool) {
    let label_count = outcomes.first().map_or(0, |(set, _)| set.label_count());
    let rated = |set: LabelSet| (risk(&set), set);
    if label_count < 32 && outcomes.len() <= budget >> label_count {
        let all: Vec<_> = LabelSet::all(label_count).map(rated).collect();
        let least = all.iter().map(|&(risk, _)| risk).fold(f64::INFINITY, f64::min);
        let tied = all.into_iter().filter(|&(risk, _)| risk <= least + TIE);
        return (tied.map(|(_, set)| set).collect(), true);
    }

    let lower = |a: &(f64, LabelSet), b: &(f64, LabelSet)| a.0.total_cmp(&b.0);
    let climb =
        std::iter::successors(starts().into_iter().map(rated).min_by(lower), |(risk, set)| {
            let neighbour = |flipped| {
                LabelSet::from_fn(label_count, |label| set.contains(label) != (label == flipped))
            };
            (0..label_count)
                .map(neighbour)
                .map(rated)
                .min_by(lower)
                .filter(|(next, _)| *next < risk - TIE)
        });
    (climb.last().map(|(_, set)| set).into_iter().collect(), false)
}
