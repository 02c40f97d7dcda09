//! The F1 loss (eq. 21), and its exact minimiser from m² + 1 numbers of the distribution (Dembczyński,
//! Waegeman, Cheng and Hüllermeier, "An exact algorithm for F-measure maximization", 2011).
//!
//! Among predictions of k labels the expected F1 is a sum of one gain for each predicted label, so
//! the best of them is the k labels with the largest gains.

use super::TIE;
use super::definition::{OfSets, Outcomes};
use crate::LabelSet;
use crate::label_set::combinations;
use crate::linalg::{Matrix, add_scaled};
use crate::random::ascending;

pub(super) struct F1;

impl OfSets for F1 {
    fn fraction(&self, wrong: usize, sizes: usize, _label_count: usize) -> (usize, usize) {
        (wrong, sizes)
    }

    fn search(&self, outcomes: &Outcomes, count: usize, _budget: usize) -> (Vec<LabelSet>, bool) {
        (FMeasure::new(outcomes).minimisers().take(count).collect(), true)
    }
}

pub(super) struct FMeasure {
    /// P(Y = ∅), which is the expected F1 of predicting no label.
    empty: f64,
    /// Row i, column s − 1: P(Yᵢ = 1 and s labels are relevant).
    by_size: Matrix,
}

/// The best prediction of one size.
struct Candidate {
    size: usize,
    expected_f1: f64,
    gains: Vec<f64>,
    /// Labels, from the smallest gain to the largest.
    order: Vec<usize>,
}

impl FMeasure {
    pub fn new(outcomes: &Outcomes) -> Self {
        let label_count = outcomes.first().map_or(0, |(set, _)| set.label_count());
        let mut measure = Self { empty: 0.0, by_size: Matrix::zeros(label_count, label_count) };
        for (set, p) in outcomes {
            match set.size() {
                0 => measure.empty += p,
                size => {
                    let column = measure.by_size.column_mut(size - 1);
                    set.relevant().for_each(|label| column[label] += p);
                }
            }
        }
        measure
    }

    /// The best prediction of each size from 0 to m.
    pub fn best_of_each_size(&self) -> impl Iterator<Item = LabelSet> {
        self.candidates().into_iter().filter_map(|candidate| candidate.tied_sets().next())
    }

    /// Every minimiser, the smaller sets first.
    pub fn minimisers(&self) -> impl Iterator<Item = LabelSet> {
        let candidates = self.candidates();
        let best = candidates.iter().map(|candidate| candidate.expected_f1).fold(0.0, f64::max);
        candidates
            .into_iter()
            .filter(move |candidate| candidate.expected_f1 >= best - TIE)
            .flat_map(Candidate::tied_sets)
    }

    fn candidates(&self) -> Vec<Candidate> {
        let label_count = self.by_size.row_count();
        let of_size = |size: usize| {
            let mut gains = vec![0.0; label_count];
            for (true_size, column) in (1..).zip(self.by_size.columns()) {
                add_scaled(&mut gains, 2.0 / (true_size + size) as f64, column);
            }
            let order = ascending(&gains);
            let chosen = order[label_count - size..].iter().map(|&label| gains[label]);
            let expected_f1 = if size == 0 { self.empty } else { chosen.sum() };
            Candidate { size, expected_f1, gains, order }
        };
        (0..=label_count).map(of_size).collect()
    }
}

impl Candidate {
    /// Labels whose gain ties with the last chosen one can stand in for each other.
    fn tied_sets(self) -> impl Iterator<Item = LabelSet> {
        let Self { size, gains, order, .. } = self;
        let last_chosen =
            order.get(gains.len() - size).map_or(f64::INFINITY, |&label| gains[label]);
        let sure = LabelSet::from_fn(gains.len(), |label| gains[label] > last_chosen + TIE);
        let is_open = |&label: &usize| !sure.contains(label) && gains[label] >= last_chosen - TIE;
        let open: Vec<usize> = (0..gains.len()).filter(is_open).collect();
        combinations(open.len(), size - sure.size()).map(move |chosen| {
            let mut set = sure.clone();
            chosen.into_iter().for_each(|position| set.flip(open[position]));
            set
        })
    }
}
