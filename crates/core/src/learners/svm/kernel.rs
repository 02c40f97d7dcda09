//! The SVM's kernels, between the training rows and then between those and new ones.

use crate::Features;
use crate::features::Groups;
use crate::learners::{Landmarks, Placement, Points, Ridges, UnitRidge};
use crate::linalg::{Single, exp_single};
use crate::shape::Shaped;

#[derive(Clone, Copy)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Kernel {
    Linear,
    /// exp(−γ · squared distance)
    Radial {
        gamma: f32,
    },
}

impl Kernel {
    fn between(self, points: &Points, landmarks: &Landmarks) -> Single {
        let Self::Radial { gamma } = self else { return landmarks.products(points) };
        let mut values = landmarks.squared_distances(points);
        for row in values.rows_mut() {
            row.iter_mut().for_each(|value| *value = exp_single(-gamma * *value));
        }
        values
    }
}

/// The kernel between every two training rows. All labels, folds and duels share it.
pub(super) struct Gram {
    pub placement: Placement,
    pub points: Points,
    pub kernel: Kernel,
    pub values: Single,
    pub groups: Groups,
    pub ridges: Ridges,
}

impl Gram {
    pub fn new(x: &Features, is_radial: bool) -> Self {
        let placement = Placement::new(x);
        let points = placement.points(x);
        let kernel = match total_variance(&points) {
            variance if is_radial => Kernel::Radial { gamma: (1.0 / variance.max(1e-20)) as f32 },
            _ => Kernel::Linear,
        };
        let values = kernel.between(&points, &Landmarks::new(&points));
        Self {
            placement,
            points,
            kernel,
            values,
            groups: x.groups().clone(),
            ridges: Ridges::new(x, UnitRidge::MARGIN),
        }
    }

    pub fn support_vectors(&self, rows: &[usize]) -> SupportVectors {
        let landmarks = Landmarks::new(&self.points.select(rows));
        SupportVectors { placement: self.placement.clone(), kernel: self.kernel, landmarks }
    }
}

/// The sum of the coordinates' variances, which is half the mean squared distance.
fn total_variance(points: &Points) -> f64 {
    let (mut sums, mut squares, count) = (vec![0.0; points.width()], 0.0, points.count() as f64);
    for row in 0..points.count() {
        points.for_each_in(row, |place, value| {
            sums[place] += f64::from(value);
            squares += f64::from(value) * f64::from(value);
        });
    }
    (squares - sums.iter().map(|sum| sum * sum).sum::<f64>() / count) / count
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct SupportVectors {
    placement: Placement,
    kernel: Kernel,
    landmarks: Landmarks,
}

impl SupportVectors {
    /// A row for each of `x`, and a column for each support vector.
    pub fn kernel_at(&self, x: &Features) -> Single {
        self.kernel.between(&self.placement.points(x), &self.landmarks)
    }
}

impl Shaped for SupportVectors {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.landmarks.outputs(self.placement.outputs(inputs)?)
    }
}
