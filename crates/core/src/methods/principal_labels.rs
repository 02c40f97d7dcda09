//! Principal label space transformation (§6.2; Tai and Lin, 2010): ridge regression on the leading
//! principal components of the labels, decoded by rounding.

use super::components::fit_leading;
use super::ridge::fit_with_ridge;
use super::transformed::{self, CentredLabels, TransformedRegression};
use super::{Fitted, Training};
use crate::Loss;
use crate::learners::{LeastSquares, UnitRidge};
use crate::linalg::Eigen;

pub(super) fn fit(training: Training) -> Fitted<TransformedRegression> {
    transformed::check(training)?;
    fit_with_ridge(training, Loss::Hamming, UnitRidge::MARGIN, |data, ridge| {
        let CentredLabels { y, means } = CentredLabels::new(data);
        let regression = LeastSquares::new(data.x(), ridge);
        fit_leading(data, training.options, &Eigen::new(&y.inner_products(&y)), |axes| {
            TransformedRegression {
                coordinates: regression.fit_each(&y.times(&axes.vectors)),
                back: axes.vectors.transposed(),
                means: means.clone(),
            }
        })
    })
}
