//! Principal label space transformation (§6.2; Tai and Lin, 2010): ridge regression on the leading
//! principal components of the labels, decoded by rounding.

use super::ridge::fit_with_ridge;
use super::transformed::{self, CentredLabels, TransformedRegression, leading_components};
use super::{Fitted, Training};
use crate::Loss;
use crate::learners::LeastSquares;
use crate::linalg::Eigen;

pub(super) fn fit(training: Training) -> Fitted<TransformedRegression> {
    transformed::check(training)?;
    fit_with_ridge(training, Loss::Hamming, |data, ridge| {
        let CentredLabels { y, means } = CentredLabels::new(data);
        let axes =
            leading_components(Eigen::new(&y.inner_products(&y)), training.options.components);
        TransformedRegression {
            coordinates: LeastSquares::new(data.x(), ridge).fit_each(&y.times(&axes.vectors)),
            back: axes.vectors.transposed(),
            means,
        }
    })
}
