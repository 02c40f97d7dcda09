//! BoosTexter's weak learner: the one question that best parts every label's relevant rows from the rest.

use crate::Features;
use crate::learners::cut_between;
use crate::linalg::{Matrix, add_scaled};
use crate::random::ascending;

/// Whether a feature is above a threshold. With none, every row is on the lower side.
pub(super) type Question = Option<(usize, f64)>;

/// For each label, the summed weights [W₋, W₊] of the rows on one side where it is irrelevant, and relevant.
pub(super) type Sums = Vec<[f64; 2]>;

/// For each feature, the thresholds that it can be asked about, from the top down.
pub(super) struct StumpSearch(Vec<Vec<Step>>);

/// A row that passes to the upper side, and the threshold under it unless the next row is level.
type Step = (usize, Option<f64>);

/// Rows at the least value never pass, so the zeros of sparse data are not visited.
fn steps_down(values: &[f64]) -> Vec<Step> {
    let order = ascending(values);
    let step = |pair: &[usize]| {
        let [low, high] = [values[pair[0]], values[pair[1]]];
        (pair[1], (low < high).then(|| cut_between(low, high)))
    };
    order.windows(2).rev().take_while(|pair| values[pair[1]] > values[order[0]]).map(step).collect()
}

impl StumpSearch {
    pub fn new(x: &Features) -> Self {
        Self(x.columns().map(|values| steps_down(&values)).collect())
    }

    /// The question with the least Z = 2 Σ √(W₋ W₊) over sides and labels, with its sums below and above.
    /// A column of `weights` is one row's [`Sums`], flattened.
    pub fn best(&self, weights: &Matrix) -> (Question, [Sums; 2]) {
        let mut all = vec![0.0; weights.row_count()];
        weights.columns().for_each(|row| add_scaled(&mut all, 1.0, row));
        let half_z = |above: &[f64]| {
            let of_label = |([no, yes], [all_no, all_yes]): (&[f64; 2], &[f64; 2])| {
                (no * yes).sqrt() + ((all_no - no) * (all_yes - yes)).abs().sqrt()
            };
            above.as_chunks().0.iter().zip(all.as_chunks().0).map(of_label).sum::<f64>()
        };
        let mut above = vec![0.0; all.len()];
        let (mut least, mut question, mut best_above) = (half_z(&above), None, above.clone());
        for (feature, steps) in self.0.iter().enumerate() {
            above.fill(0.0);
            for &(row, threshold) in steps {
                add_scaled(&mut above, 1.0, weights.column(row));
                let Some(threshold) = threshold else { continue };
                let z = half_z(&above);
                if z < least {
                    best_above.copy_from_slice(&above);
                    (least, question) = (z, Some((feature, threshold)));
                }
            }
        }
        add_scaled(&mut all, -1.0, &best_above);
        (question, [all, best_above].map(|sums| sums.as_chunks().0.to_vec()))
    }
}
