//! Multi-output regularised feature projection (§6.2; Yu, Yu, Tresp and Kriegel, 2006): a few linear
//! projections V = Z W of the features, from which both the features and the labels can be rebuilt. It minimises
//!
//! (1 − β) ‖Z − V A‖² / ‖Z‖² + β ‖Y − V B‖² / ‖Y‖²,
//!
//! with the ridge penalty on W A and W B, and predicts by V B. At β = 0 the projections are principal components.

use super::components::fit_leading;
use super::parameter::Parameter;
use super::ridge::fit_with_ridge;
use super::transformed::{self, CentredLabels, TransformedRegression};
use super::{Fitted, Training};
use crate::Loss;
use crate::error::check_limit;
use crate::learners::{LeastSquares, UnitRidge};
use crate::linalg::{Eigen, Matrix, dot};

/// Two eigenproblems of this size take some seconds.
const MAX_UNKNOWNS: u64 = 1000;

pub(super) fn fit(training: Training) -> Fitted<TransformedRegression> {
    let Training { data, options, .. } = training;
    let unknowns = data.x().row_count().min(data.x().column_count());
    check_limit("features or rows, whichever are fewer", unknowns as u64, MAX_UNKNOWNS)?;
    transformed::check(training)?;
    let beta = LABEL_WEIGHT.value(options);
    fit_with_ridge(training, Loss::Hamming, UnitRidge::MARGIN, |data, ridge| {
        let (regression, CentredLabels { y, means }) =
            (LeastSquares::new(data.x(), ridge), CentredLabels::new(data));
        // Every projection mixes the principal components, of which the ridge lets these shares through.
        let components = regression.principal_components();
        let (variances, size) = (&components.values, components.values.len());
        let damping = |variance: f64| (variance / (variance + regression.ridge())).sqrt();
        let with_labels = y.inner_products(&components.scaled(damping));

        let of_features = (1.0 - beta) / variances.iter().sum::<f64>();
        let of_labels = beta / y.columns().map(|label| dot(label, label)).sum::<f64>().max(1e-9);
        let rebuilt = Matrix::from_fn(size, size, |i, j| {
            let own = if i == j { variances[i] * damping(variances[i]).powi(2) } else { 0.0 };
            of_features * own + of_labels * dot(with_labels.column(i), with_labels.column(j))
        });
        let undamped = components.scaled(|variance| 1.0 / damping(variance));
        fit_leading(data, options, &Eigen::new(&rebuilt), |mixes| TransformedRegression {
            coordinates: regression.fit_each(&undamped.times(&mixes.vectors)),
            back: with_labels.times(&mixes.vectors).transposed(),
            means: means.clone(),
        })
    })
}

pub(super) const LABEL_WEIGHT: Parameter =
    Parameter::new("label_weight", "0.5", "weight of the labels", "").between(0.0, 1.0, 0.05);
