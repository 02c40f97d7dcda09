//! Curds and whey, reduced-rank regression and FICYREG (§6.2): y = T⁻¹ G T A x. A is least squares,
//! T holds the labels' canonical coordinates, and the three differ only in the shrinkage factors G.

use super::ridge::fit_with_ridge;
use super::transformed::{
    self, CentredLabels, TransformedRegression, evaluate_each, leading_components,
};
use super::{Fitted, Training};
use crate::learners::LeastSquares;
use crate::linalg::{Eigen, Matrix};
use crate::{Dataset, Features, Loss};

/// What the shrinkage factors depend on.
struct Analysis {
    /// The squared canonical correlations c², and their directions among the whitened labels.
    correlations: Eigen,
    /// d, or the effective degrees of freedom if there is a ridge.
    features: f64,
    rows: f64,
    /// m, without labels that are constant or follow linearly from the others.
    labels: f64,
}

pub(super) fn fit_curds_and_whey(training: Training) -> Fitted<TransformedRegression> {
    fit(training, |Analysis { correlations, features, rows, .. }| {
        let r = features / rows;
        let factor =
            |c2: &f64| (1.0 - r) * (c2 - r) / ((1.0 - r) * (1.0 - r) * c2 + r * r * (1.0 - c2));
        correlations.values.iter().map(factor).collect()
    })
}

pub(super) fn fit_reduced_rank(training: Training) -> Fitted<TransformedRegression> {
    fit(training, |Analysis { correlations, .. }| {
        vec![1.0; leading_components(correlations, training.options.components).values.len()]
    })
}

pub(super) fn fit_ficyreg(training: Training) -> Fitted<TransformedRegression> {
    fit(training, |Analysis { correlations, features, rows, labels }| {
        // With too few features the formula would stretch the fit, without bound as c falls.
        let s = ((features - labels - 1.0) / rows).max(0.0);
        correlations.values.iter().map(|c2| (c2 - s) / (c2 * (1.0 - s))).collect()
    })
}

/// Coordinates that `factors` leaves out, or gives a negative factor, are dropped.
fn fit(
    training: Training,
    factors: impl Fn(Analysis) -> Vec<f64>,
) -> Fitted<TransformedRegression> {
    transformed::check(training)?;
    // From here on least squares would pass through every training label.
    let needs_ridge =
        training.data.x().column_count() + 1 >= rows_without_copies(training.data.x());
    let fit_at = |data: &Dataset, ridge: f64| shrunk_regression(data, ridge, &factors);
    if needs_ridge {
        fit_with_ridge(training, Loss::Hamming, fit_at)
    } else {
        Ok(fit_at(training.data, 0.0))
    }
}

/// The factors stand for leaving out one row at a time, so its copies in its group must not count.
fn rows_without_copies(x: &Features) -> usize {
    let is_new = |&row: &usize| {
        let first = x.groups().first_row(row);
        first == row || x.nonzeros(row).ne(x.nonzeros(first))
    };
    (0..x.row_count()).filter(is_new).count()
}

fn shrunk_regression(
    data: &Dataset,
    ridge: f64,
    factors: impl Fn(Analysis) -> Vec<f64>,
) -> TransformedRegression {
    let (regression, CentredLabels { y, means }) =
        (LeastSquares::new(data.x(), ridge), CentredLabels::new(data));
    let spread = Eigen::new(&y.inner_products(&y)).leading(usize::MAX);
    let whitened = y.times(&spread.scaled(|variance| 1.0 / variance.sqrt()));
    // The share of each whitened direction that the regression explains is its c².
    let fitted = evaluate_each(&regression.fit_each(&whitened), data.x());
    let correlations = Eigen::new(&whitened.inner_products(&fitted)).leading(usize::MAX);

    let directions = correlations.vectors.clone();
    let factors = factors(Analysis {
        correlations,
        features: regression.degrees_of_freedom(),
        rows: rows_without_copies(data.x()) as f64,
        labels: spread.values.len() as f64,
    });
    let back: Matrix = spread.scaled(f64::sqrt).times(&directions).transposed();
    TransformedRegression {
        coordinates: regression.fit_each(&whitened.times(&directions)),
        back: back.map(|coordinate, _, value| {
            value * factors.get(coordinate).map_or(0.0, |g| g.max(0.0))
        }),
        means,
    }
}
