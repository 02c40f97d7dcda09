//! M3L (§6.4; Hariharan, Zelnik-Manor, Vishwanathan and Varma, 2010): a linear SVM for each label, tied to
//! the others only by a prior belief R in how their weights correlate. It minimises
//!
//! Σ over rows and labels of the hinge loss, plus ridge · Σ (R⁻¹)ₖₗ wₖ·wₗ.
//!
//! No term pairs two labels of one row, so it aims at Hamming loss. With R = I it is binary relevance.

use super::parameter::Parameter;
use super::ridge::fit_with_ridge;
use super::transformed::{CentredLabels, evaluate_each};
use super::{Classifier, Fitted, Predictions, Training, marginal_modes, squash};
use crate::error::{check_labels, check_limit};
use crate::learners::{Linear, Placement, UnitRidge};
use crate::linalg::{Matrix, add_scaled};
use crate::random::{Purpose, Random};
use crate::shape::Shaped;
use crate::{Dataset, Features, Loss};

const MAX_LABELS: usize = 200;
const MAX_NUMBERS: u64 = 20_000_000;
/// The most by which a margin may miss what its multiplier implies, at the end.
const TOLERANCE: f64 = 1e-3;
const MAX_PASSES: usize = 1000;

pub(super) fn fit(training: Training) -> Fitted<Margins> {
    let Training { data, options, .. } = training;
    check_labels(data.label_count(), MAX_LABELS)?;
    let numbers =
        (data.x().row_count() + data.x().column_count()) as u64 * data.label_count() as u64;
    check_limit("numbers to learn, which is labels × (rows + features)", numbers, MAX_NUMBERS)?;
    fit_with_ridge(training, Loss::Hamming, UnitRidge::MARGIN, |data, ridge| {
        Margins(fit_margins(data, &prior(data, PRIOR.value(options)), ridge, options.seed))
    })
}

/// The labels' correlations in training, times `trust`.
fn prior(data: &Dataset, trust: f64) -> Matrix {
    let CentredLabels { y, .. } = CentredLabels::new(data);
    let products = y.inner_products(&y);
    products.map(|k, l, product| match products.get(k, k) * products.get(l, l) {
        _ if k == l => 1.0,
        0.0 => 0.0,
        squares => trust * product / squares.sqrt(),
    })
}

/// The dual has a multiplier β for each row and label, and wₗ = Σₖ Rₗₖ Σᵢ βᵢₖ xᵢ. They are improved one at a
/// time. A free intercept asks for Σᵢ βᵢₗ = 0, which it enforces as that sum's Lagrange multiplier.
fn fit_margins(data: &Dataset, prior: &Matrix, ridge: f64, seed: u64) -> Vec<Linear> {
    let (placement, m) = (Placement::new(data.x()), data.label_count());
    let points = placement.points(data.x());
    let (squares, most) = (points.squared_lengths(), 1.0 / (2.0 * ridge));
    // A column for each feature, and for each row.
    let (mut weights, mut betas) =
        (Matrix::zeros(m, points.width()), Matrix::zeros(m, points.count()));
    let (mut intercepts, mut sums) = (vec![0.0; m], vec![0.0; m]);
    let (mut margins, mut changes) = (vec![0.0; m], vec![0.0; m]);
    let mut order: Vec<usize> = (0..points.count()).collect();
    let mut random = Random::new(seed, Purpose::SolverOrder, 0);
    for _ in 0..MAX_PASSES {
        let mut worst = 0.0_f64;
        random.shuffle_front(&mut order, usize::MAX);
        for &row in &order {
            margins.copy_from_slice(&intercepts);
            points.for_each_in(row, |place, value| {
                add_scaled(&mut margins, value.into(), weights.column(place))
            });
            changes.fill(0.0);
            let (square, mut has_moved) = (f64::from(squares[row]), false);
            for (label, beta) in betas.column_mut(row).iter_mut().enumerate() {
                let y = if data.labels()[row].contains(label) { 1.0 } else { -1.0 };
                let shortfall = y - margins[label] - square * changes[label] - sums[label];
                let change =
                    y * (y * (*beta + shortfall / (square + 1.0))).clamp(0.0, most) - *beta;
                if change != 0.0 {
                    (worst, has_moved) = (worst.max(shortfall.abs()), true);
                    *beta += change;
                    sums[label] += change;
                    add_scaled(&mut changes, change, prior.column(label));
                }
            }
            if has_moved {
                points.for_each_in(row, |place, value| {
                    add_scaled(weights.column_mut(place), value.into(), &changes)
                });
            }
        }
        add_scaled(&mut intercepts, 1.0, &sums);
        if sums.iter().fold(worst, |worst, sum| worst.max(sum.abs())) <= TOLERANCE {
            break;
        }
    }
    let of_label = |label: usize| {
        [intercepts[label]].into_iter().chain(weights.row(label)).collect::<Vec<_>>()
    };
    (0..m).map(|label| placement.linear(&of_label(label))).collect()
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Margins(Vec<Linear>);

impl Classifier for Margins {
    fn label_scores(&self, x: &Features) -> Matrix {
        evaluate_each(&self.0, x).map(|_, _, margin| squash(margin))
    }

    fn predict(&self, x: &Features) -> Predictions {
        marginal_modes(&self.label_scores(x))
    }
}

pub(super) const PRIOR: Parameter =
    Parameter::new("prior", "1", "weight of the correlations", "0 is an SVM for each label")
        .between(0.0, 1.0, 0.05);

impl Shaped for Margins {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.0.outputs(inputs)
    }
}
