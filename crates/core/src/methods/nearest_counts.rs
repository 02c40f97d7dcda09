//! ML-kNN (Zhang and Zhou, 2007): count how many of the k nearest rows have a label, and apply Bayes' rule
//! to that count. How likely each count is, with the label and without, is learned from the training rows.

use std::sync::OnceLock;

use super::parameter::Parameter;
use super::{
    BLOCK_ROWS, Classifier, Fitted, Predictions, Training, independent_at, marginal_modes,
};
use crate::error::check_limit;
use crate::joint::Joint;
use crate::learners::{Landmarks, Placement, Points};
use crate::linalg::{Matrix, RoundedRows, least};
use crate::shape::Shaped;
use crate::{Features, LabelSet};

/// Every two are compared.
const MAX_ROWS: u64 = 30_000;
/// Laplace's: every count is taken to have been seen once more.
const SMOOTHING: f64 = 1.0;

pub(super) fn fit(Training { data, options, .. }: Training) -> Fitted<NearestCounts> {
    let (x, labels, m) = (data.x(), data.labels(), data.label_count());
    check_limit("training rows", labels.len() as u64, MAX_ROWS)?;
    // Among nearly all rows, the count would only tell which group was left out.
    let k = NEIGHBOURHOOD.count(options).min((x.group_count() - 1) / 2);
    let placement = Placement::new(x);
    let points = placement.points(x);
    let rows =
        Neighbourhood { k, placement, points, index: OnceLock::new(), labels: labels.into() };

    let groups = x.group_numbers();
    // By label and count, the rows without the label and with it.
    let mut seen = vec![vec![[0.0; 2]; k + 1]; m];
    for block in (0..labels.len()).collect::<Vec<_>>().chunks(BLOCK_ROWS) {
        let is_own = |place: usize, row: usize| groups[block[place]] == groups[row];
        for (&row, nearest) in block.iter().zip(rows.nearest(&rows.points.select(block), is_own)) {
            let (counts, truth) = (rows.counts(&nearest), &labels[row]);
            for (label, &count) in counts.iter().enumerate() {
                seen[label][count][usize::from(truth.contains(label))] += 1.0;
            }
        }
    }
    let mut posteriors: Vec<_> = seen.iter().map(|seen| posteriors(seen)).collect();
    if options.suits_data() {
        posteriors.iter_mut().zip(&seen).for_each(|(own, seen)| trust_the_full_count(own, seen));
    }
    Ok(NearestCounts { rows, posteriors })
}

/// A new row can have all rows of a rare label as neighbours. None of those rows can, as it is left out itself, so
/// Bayes' rule would take the strongest evidence for none.
fn trust_the_full_count(posteriors: &mut [f64], seen: &[[f64; 2]]) {
    let all = seen.iter().map(|[_, relevant]| relevant).sum::<f64>() as usize;
    if let Some((full, fewer)) = posteriors.get_mut(..=all).and_then(<[f64]>::split_last_mut) {
        *full = fewer.iter().copied().fold(*full, f64::max);
    }
}

/// P(label | count) ∝ P(label) · P(count | label)
fn posteriors(seen: &[[f64; 2]]) -> Vec<f64> {
    let totals = [0, 1].map(|side| seen.iter().map(|rows| rows[side]).sum::<f64>());
    let at_count = |rows: &[f64; 2]| {
        let [no, yes] = [0, 1].map(|side| {
            (SMOOTHING + totals[side]) * (SMOOTHING + rows[side])
                / (SMOOTHING * seen.len() as f64 + totals[side])
        });
        yes / (no + yes)
    };
    seen.iter().map(at_count).collect()
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Neighbourhood {
    k: usize,
    placement: Placement,
    points: Points,
    #[cfg_attr(feature = "serde", serde(skip))]
    index: OnceLock<Index>,
    labels: Vec<LabelSet>,
}

enum Index {
    Dense(RoundedRows),
    Sparse(Landmarks),
}

impl Neighbourhood {
    /// For each of `points`, k training rows with their squared distances, but none that `is_left_out(point, row)`.
    fn nearest(
        &self,
        points: &Points,
        is_left_out: impl Fn(usize, usize) -> bool,
    ) -> Vec<Vec<(usize, f32)>> {
        let index = self.index.get_or_init(|| match &self.points {
            Points::Dense(rows) => Index::Dense(RoundedRows::new(rows)),
            sparse => Index::Sparse(Landmarks::new(sparse)),
        });
        match (index, &self.points, points) {
            (Index::Dense(rounded), Points::Dense(rows), Points::Dense(points)) => {
                rounded.nearest(rows, points, self.k, is_left_out)
            }
            (Index::Sparse(landmarks), ..) => {
                let distances = landmarks.squared_distances(points);
                let of_point = |(point, distances): (usize, &[f32])| {
                    let all = distances.iter().copied().enumerate();
                    least(all.filter(|&(row, _)| !is_left_out(point, row)), self.k)
                };
                distances.rows().enumerate().map(of_point).collect()
            }
            _ => unreachable!("one placement makes one kind of points"),
        }
    }

    /// How many of them have each label.
    fn counts(&self, nearest: &[(usize, f32)]) -> Vec<usize> {
        let mut counts = vec![0; self.labels[0].label_count()];
        for &(neighbour, _) in nearest {
            self.labels[neighbour].relevant().for_each(|label| counts[label] += 1);
        }
        counts
    }
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct NearestCounts {
    rows: Neighbourhood,
    /// By label and count.
    posteriors: Vec<Vec<f64>>,
}

impl Classifier for NearestCounts {
    fn label_scores(&self, x: &Features) -> Matrix {
        let Self { rows, posteriors } = self;
        let counts: Vec<_> = rows
            .nearest(&rows.placement.points(x), |_, _| false)
            .iter()
            .map(|nearest| rows.counts(nearest))
            .collect();
        Matrix::from_fn(counts.len(), posteriors.len(), |row, label| {
            posteriors[label][counts[row][label]]
        })
    }

    fn predict(&self, x: &Features) -> Predictions {
        marginal_modes(&self.label_scores(x))
    }

    fn joint_at(&self, row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        Some(independent_at(self, row))
    }
}

pub(super) const NEIGHBOURHOOD: Parameter =
    Parameter::new("neighbourhood", "10", "number of neighbours", "").between(1.0, 100.0, 1.0);

impl Shaped for NearestCounts {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let (Neighbourhood { k, placement, points, labels, .. }, count) =
            (&self.rows, self.posteriors.len());
        let has_its_rows = points.gives(labels.len(), placement.outputs(inputs)?)
            && placement.makes_the_kind_of(points);
        let are_alike = labels.iter().all(|set| set.label_count() == count);
        (has_its_rows
            && are_alike
            && *k < labels.len()
            && self.posteriors.iter().all(|by_count| by_count.len() == k + 1))
        .then_some(count)
    }
}
