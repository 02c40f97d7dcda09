//! Compressive sensing (§6.2; Hsu et al., 2009): ridge regression on a few random projections of the
//! label vector, which orthogonal matching pursuit turns back into a sparse one.

use super::Parameter;
use super::ridge::fit_with_ridge;
use super::transformed::{self, evaluate_each};
use super::{Classifier, Fitted, Predictions, Training, marginal_modes};
use crate::learners::{LeastSquares, Linear, UnitRidge};
use crate::linalg::{Matrix, add_scaled, dot};
use crate::random::{Purpose, Random};
use crate::shape::Shaped;
use crate::{Features, LabelSet, Loss};

/// A smaller correlation with the residual, or a smaller new direction, is rounding error.
const NEGLIGIBLE: f64 = 1e-9;

pub(super) fn fit(training: Training) -> Fitted<CompressedSensing> {
    transformed::check(training)?;
    let Training { data, options, .. } = training;
    let (m, sizes) = (data.label_count(), || data.labels().iter().map(LabelSet::size));
    let usual_size = sizes().sum::<usize>().div_ceil(data.labels().len());
    let enough = (2.0 * usual_size as f64 * libm::log(m as f64)).ceil() as usize;
    let count = PROJECTIONS.given_count(options).unwrap_or(enough).clamp(1, m);
    let projections = random_projections(m, count, options.seed);
    fit_with_ridge(training, Loss::Hamming, UnitRidge::MARGIN, |data, ridge| {
        let (compressed, back) =
            (data.label_matrix().times(&projections), projections.transposed());
        CompressedSensing {
            coordinates: LeastSquares::new(data.x(), ridge).fit_each(&compressed),
            overlaps: projections.times(&back),
            back,
            sparsity: sizes().max().unwrap_or(0).min(count),
        }
    })
}

/// Gaussian columns, made orthonormal so that no projection repeats another.
fn random_projections(label_count: usize, count: usize, seed: u64) -> Matrix {
    let mut random = Random::new(seed, Purpose::Projections, 0);
    let mut projections = Matrix::zeros(label_count, 0);
    for _ in 0..count {
        projections
            .push_orthogonal_column((0..label_count).map(|_| random.normal()).collect(), 1.0);
    }
    projections
}

/// A label's *code* is what it alone projects to.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct CompressedSensing {
    coordinates: Vec<Linear>,
    /// A column for each label's code.
    back: Matrix,
    /// The inner products of the codes.
    overlaps: Matrix,
    sparsity: usize,
}

impl CompressedSensing {
    /// Adds the label whose code best matches what is unexplained, refits all chosen ones, and
    /// repeats. Every vector here is held as its inner products with the codes.
    fn pursue(&self, mut residual: Vec<f64>) -> Vec<f64> {
        // Each chosen label, the unit vector that its code adds, and the length explained along it.
        let mut steps: Vec<(usize, Vec<f64>, f64)> = Vec::new();
        while steps.len() < self.sparsity {
            let fit =
                |label: usize| residual[label] * residual[label] / self.overlaps.get(label, label);
            let label = (0..residual.len()).max_by(|&a, &b| fit(a).total_cmp(&fit(b))).unwrap_or(0);
            let mut direction = self.overlaps.column(label).to_vec();
            for (_, earlier, _) in &steps {
                add_scaled(&mut direction, -earlier[label], earlier);
            }
            if residual[label].abs() < NEGLIGIBLE || direction[label] < NEGLIGIBLE {
                break;
            }
            let length = direction[label].sqrt();
            direction.iter_mut().for_each(|value| *value /= length);
            let explained = residual[label] / length;
            add_scaled(&mut residual, -explained, &direction);
            steps.push((label, direction, explained));
        }
        let mut values = vec![0.0; residual.len()];
        for (label, direction, explained) in steps.iter().rev() {
            values[*label] = (explained - dot(direction, &values)) / direction[*label];
        }
        values
    }
}

impl Classifier for CompressedSensing {
    fn label_scores(&self, x: &Features) -> Matrix {
        let matches = evaluate_each(&self.coordinates, x).times(&self.back);
        let by_row = (0..x.row_count()).map(|row| self.pursue(matches.row(row).collect()));
        Matrix::from_columns(matches.column_count(), by_row).transposed()
    }

    fn predict(&self, x: &Features) -> Predictions {
        marginal_modes(&self.label_scores(x))
    }
}

pub(super) const PROJECTIONS: Parameter =
    Parameter::new("projections", "auto", "number of projections", "")
        .one_of(&[("auto", "2 ln m for each label of a row")])
        .between(1.0, 1000.0, 1.0);

impl Shaped for CompressedSensing {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let labels = self.overlaps.row_count();
        let fit_together = self.back.is_of(self.coordinates.outputs(inputs)?, labels)
            && self.overlaps.is_of(labels, labels);
        (fit_together && self.sparsity <= labels).then_some(labels)
    }
}
