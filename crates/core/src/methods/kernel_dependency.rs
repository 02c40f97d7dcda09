//! Kernel dependency estimation (§6.2; Weston et al., 2002): kernel PCA of the label sets, ridge
//! regression on the leading components, and as pre-image the nearest training set.

use super::components::fit_leading;
use super::powerset::{Class, class_of_each_row, classes_of, group_by_set, sets_of};
use super::ridge::fit_with_ridge;
use super::set_classifier::LikeliestSet;
use super::transformed::{self, evaluate_each};
use super::{Fitted, Training};
use crate::learners::{ClassModel, LeastSquares, Linear, UnitRidge};
use crate::linalg::{Eigen, Matrix, dot};
use crate::shape::Shaped;
use crate::{Features, Loss};

pub(super) fn fit(training: Training) -> Fitted<LikeliestSet<PreImage>> {
    transformed::check(training)?;
    classes_of(training.data.labels())?;
    fit_with_ridge(training, Loss::Hamming, UnitRidge::MARGIN, |data, ridge| {
        // Rows with the same set have the same image, so each set counts once, with its share.
        let classes = group_by_set(data.labels());
        let share = |class: &Class| class.rows.len() as f64 / data.labels().len() as f64;
        let shares: Vec<f64> = classes.iter().map(share).collect();
        let kernel = centred_kernel(&classes, &shares);
        let weighted = kernel.map(|a, b, value| value * (shares[a] * shares[b]).sqrt());
        let (regression, y) = (LeastSquares::new(data.x(), ridge), class_of_each_row(&classes));
        let sets = sets_of(classes);
        fit_leading(data, training.options, &Eigen::new(&weighted), |components| {
            let images =
                components.scaled(f64::sqrt).map(|set, _, value| value / shares[set].sqrt());
            let model = PreImage {
                coordinates: regression.fit_each(&images.select_rows(&y)),
                images: images.transposed(),
                squared_lengths: (0..sets.len()).map(|set| kernel.get(set, set)).collect(),
            };
            LikeliestSet::new(model, sets.clone())
        })
    })
}

/// The Gaussian kernel e^(−d / mean d), where d counts the labels on which two sets differ, with the
/// mean image moved to the origin.
fn centred_kernel(classes: &[Class], shares: &[f64]) -> Matrix {
    let row_means =
        |table: &Matrix| table.columns().map(|column| dot(column, shares)).collect::<Vec<_>>();
    let distances = Matrix::from_fn(classes.len(), classes.len(), |a, b| {
        classes[a].set.distance(&classes[b].set) as f64
    });
    let width = dot(&row_means(&distances), shares).max(f64::MIN_POSITIVE);
    let kernel = distances.map(|_, _, distance| libm::exp(-distance / width));
    let means = row_means(&kernel);
    let mean = dot(&means, shares);
    kernel.map(|a, b, value| value - means[a] - means[b] + mean)
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct PreImage {
    coordinates: Vec<Linear>,
    /// A column of coordinates for each set.
    images: Matrix,
    /// In the whole kernel space, not only in the kept components.
    squared_lengths: Vec<f64>,
}

impl ClassModel for PreImage {
    /// Minus the squared distance to each set's image, up to a constant.
    fn scores(&self, x: &Features) -> Matrix {
        let products = evaluate_each(&self.coordinates, x).times(&self.images);
        products.map(|_, set, product| 2.0 * product - self.squared_lengths[set])
    }
}

impl Shaped for PreImage {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let sets = self.squared_lengths.len();
        self.images.is_of(self.coordinates.outputs(inputs)?, sets).then_some(sets)
    }
}
