//! Curds and whey, reduced-rank regression and FICYREG (§6.2): y = T⁻¹ G T A x. A is least squares,
//! T holds the labels' canonical coordinates, and the three differ only in the shrinkage factors G.

use super::components::fit_leading;
use super::ridge::fit_with_ridge;
use super::transformed::{self, CentredLabels, TransformedRegression, evaluate_each};
use super::{Fitted, Training};
use crate::learners::{LeastSquares, UnitRidge};
use crate::linalg::{Eigen, dot};
use crate::{Dataset, Features, Loss};

/// What the shrinkage factors depend on, and the regression that they shrink.
struct Analysis<'a> {
    data: &'a Dataset,
    /// The squared canonical correlations c², and their directions among the whitened labels.
    correlations: Eigen,
    /// d, or the effective degrees of freedom if there is a ridge.
    features: f64,
    rows: f64,
    /// m, without labels that are constant or follow linearly from the others.
    labels: f64,
    /// How far each coordinate's fitted sum of squares falls short of its c². Without a ridge the two are equal,
    /// as the formula of curds and whey assumes. That is far off on words, and only there is it measured.
    damping: Vec<f64>,
    unshrunk: TransformedRegression,
}

pub(super) fn fit_curds_and_whey(training: Training) -> Fitted<TransformedRegression> {
    fit(training, |analysis| {
        let r = analysis.features / analysis.rows;
        analysis.shrunk(|coordinate, c2| {
            let spread = (1.0 - r) * (1.0 - r) * c2 + r * r * (1.0 - c2);
            (1.0 - r) * (c2 - r) / (spread - analysis.damping[coordinate])
        })
    })
}

pub(super) fn fit_reduced_rank(training: Training) -> Fitted<TransformedRegression> {
    fit(training, |analysis| {
        fit_leading(analysis.data, training.options, &analysis.correlations, |kept| {
            analysis.shrunk(|coordinate, _| f64::from(coordinate < kept.values.len()))
        })
    })
}

pub(super) fn fit_ficyreg(training: Training) -> Fitted<TransformedRegression> {
    fit(training, |analysis| {
        // With too few features the formula would stretch the fit, without bound as c falls.
        let s = ((analysis.features - analysis.labels - 1.0) / analysis.rows).max(0.0);
        analysis.shrunk(|_, c2| (c2 - s) / (c2 * (1.0 - s)))
    })
}

fn fit(
    training: Training,
    shrink: impl Fn(Analysis) -> TransformedRegression,
) -> Fitted<TransformedRegression> {
    transformed::check(training)?;
    let x = training.data.x();
    // From here on least squares would pass through every training label. A rare word does that for its rows.
    let needs_ridge = x.column_count() + 1 >= rows_without_copies(x) || x.common_scale().is_some();
    let fit_at = |data: &Dataset, ridge: f64| shrink(Analysis::new(data, ridge));
    if needs_ridge {
        fit_with_ridge(training, Loss::Hamming, UnitRidge::MARGIN, fit_at)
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

impl<'a> Analysis<'a> {
    fn new(data: &'a Dataset, ridge: f64) -> Self {
        let (regression, CentredLabels { y, means }) =
            (LeastSquares::new(data.x(), ridge), CentredLabels::new(data));
        let spread = Eigen::new(&y.inner_products(&y)).leading(usize::MAX);
        let whitened = y.times(&spread.scaled(|variance| 1.0 / variance.sqrt()));
        // The share of each whitened direction that the regression explains is its c².
        let fitted = evaluate_each(&regression.fit_each(&whitened), data.x());
        let correlations = Eigen::new(&whitened.inner_products(&fitted)).leading(usize::MAX);
        let mut damping = vec![0.0; correlations.values.len()];
        if data.x().common_scale().is_some() {
            let shortfall = |(fit, c2): (&[f64], &f64)| c2 - dot(fit, fit);
            damping = fitted
                .times(&correlations.vectors)
                .columns()
                .zip(&correlations.values)
                .map(shortfall)
                .collect();
        }
        let unshrunk = TransformedRegression {
            coordinates: regression.fit_each(&whitened.times(&correlations.vectors)),
            back: spread.scaled(f64::sqrt).times(&correlations.vectors).transposed(),
            means,
        };
        Self {
            data,
            correlations,
            features: regression.degrees_of_freedom(),
            rows: rows_without_copies(data.x()) as f64,
            labels: spread.values.len() as f64,
            damping,
            unshrunk,
        }
    }

    /// `factor` takes a coordinate's rank and its c². A negative factor drops the coordinate.
    fn shrunk(&self, factor: impl Fn(usize, f64) -> f64) -> TransformedRegression {
        let back = self.unshrunk.back.map(|coordinate, _, value| {
            value * factor(coordinate, self.correlations.values[coordinate]).max(0.0)
        });
        TransformedRegression { back, ..self.unshrunk.clone() }
    }
}
