use std::sync::OnceLock;

use tiny_sort::stable::sort_by;

use super::noisy_labels::NoisyLabels;
use super::{Domain, Noise, PlaneDistribution};
use crate::error::{check_count, check_range};
use crate::joint::Joint;
use crate::linalg::Matrix;
use crate::methods::Model;
use crate::random::{Purpose, Random};
use crate::{Dataset, Error, Features, LabelSet, Risks};

pub(super) const MAX_SAMPLE_ROWS: f64 = 1e7;

/// The form of each label's clean rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Shape {
    /// One side of a line through the centre.
    Linear,
    /// That rule XOR the same rule turned by 90° (§7.6).
    Xor,
}

impl Shape {
    /// h(x) for a label whose line has this unit normal.
    #[inline]
    pub(crate) fn clean_value(self, [cos, sin]: [f64; 2], [x1, x2]: [f64; 2]) -> bool {
        let side = x1 * cos + x2 * sin >= 0.0;
        match self {
            Self::Linear => side,
            Self::Xor => side != (x2 * cos - x1 * sin >= 0.0),
        }
    }

    pub(crate) fn boundaries(self, [cos, sin]: [f64; 2]) -> Vec<[f64; 2]> {
        match self {
            Self::Linear => vec![[-sin, cos]],
            Self::Xor => vec![[-sin, cos], [cos, sin]],
        }
    }
}

/// h(x) in each row. `plane` gives the first of the two columns that a label depends on.
pub(crate) fn clean_sets(
    shape: Shape,
    normals: &[[f64; 2]],
    x: &Features,
    plane: impl Fn(usize) -> usize,
) -> Vec<LabelSet> {
    let of_label = |(label, &normal): (usize, &[f64; 2])| {
        let [first, second] = [0, 1].map(|axis| x.column(plane(label) + axis));
        first
            .iter()
            .zip(second.iter())
            .map(|(&x1, &x2)| if shape.clean_value(normal, [x1, x2]) { 1.0 } else { 0.0 })
            .collect()
    };
    let values = Matrix::from_columns(x.row_count(), normals.iter().enumerate().map(of_label));
    LabelSet::from_columns(&values, |value| value > 0.0)
}

/// A true distribution of (x, y).
///
/// Label i's clean value is hᵢ(x) = [x₁ cos θᵢ + x₂ sin θᵢ ≥ 0], where the θᵢ are spread evenly from
/// 0 to the rotation angle. The observed labels are h(x) with [`Noise`] on them.
#[derive(Clone, Debug)]
pub struct World {
    angle: f64,
    shape: Shape,
    domain: Domain,
    noise: Noise,
    normals: Vec<[f64; 2]>,
    /// h(x) at the points that risks are averaged over, kept for the next model.
    clean_on_grid: OnceLock<Vec<LabelSet>>,
}

/// How a model does in a [`World`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Evaluation {
    /// The expected losses.
    pub risks: Risks,
    /// How far each is above the least possible.
    pub regrets: Risks,
    /// False if the model's predictions come from sampling or a pruned search.
    pub exact: bool,
}

/// The unit vector at `degrees`, exactly on an axis at multiples of 90.
pub(crate) fn direction(degrees: f64) -> [f64; 2] {
    let radians = degrees.to_radians();
    [libm::cos(radians), libm::sin(radians)].map(|part| if part.abs() < 1e-15 { 0.0 } else { part })
}

/// θᵢ in degrees.
fn turn(angle: f64, label: usize, label_count: usize) -> f64 {
    angle * label as f64 / (label_count - 1).max(1) as f64
}

impl World {
    /// `angle` is in degrees, from 0 to 180.
    pub fn new(angle: f64, shape: Shape, domain: Domain, noise: Noise) -> Result<Self, Error> {
        check_range("the rotation angle", angle, 0.0, 180.0)?;
        let m = noise.label_count();
        let normals = (0..m).map(|label| direction(turn(angle, label, m))).collect();
        Ok(Self { angle, shape, domain, noise, normals, clean_on_grid: OnceLock::new() })
    }

    /// The noise on the labels.
    pub fn noise(&self) -> &Noise {
        &self.noise
    }

    /// h(x), the label set before noise.
    pub fn clean_labels(&self, x: [f64; 2]) -> LabelSet {
        LabelSet::from_fn(self.normals.len(), |label| {
            self.shape.clean_value(self.normals[label], x)
        })
    }

    /// For each label, unit vectors along its true boundaries, which are lines through the centre.
    pub fn boundaries(&self) -> Vec<Vec<[f64; 2]>> {
        self.normals.iter().map(|&normal| self.shape.boundaries(normal)).collect()
    }

    /// The true P(y | x).
    pub fn joint_at(&self, x: [f64; 2]) -> impl Joint + '_ {
        NoisyLabels { clean: self.clean_labels(x), noise: &self.noise }
    }

    /// The true P(y).
    pub fn joint_over_plane(&self) -> PlaneDistribution {
        // Every boundary lies along θᵢ plus a multiple of 90°, and h is constant between them.
        let m = self.normals.len();
        let rays = |label| {
            [0.0, 90.0, 180.0, 270.0].map(|quarter| (turn(self.angle, label, m) + quarter) % 360.0)
        };
        let mut cuts: Vec<f64> = (0..m).flat_map(rays).chain([360.0]).collect();
        sort_by(&mut cuts, f64::total_cmp);
        cuts.dedup_by(|a, b| (*a - *b).abs() < 1e-12);

        let mut sectors: Vec<(LabelSet, f64)> = Vec::new();
        for pair in cuts.windows(2) {
            let clean = self.clean_labels(direction(f64::midpoint(pair[0], pair[1])));
            let share = self.domain.share_up_to(pair[1]) - self.domain.share_up_to(pair[0]);
            match sectors.iter_mut().find(|(known, _)| *known == clean) {
                Some((_, total)) => *total += share,
                None => sectors.push((clean, share)),
            }
        }
        PlaneDistribution { sectors, noise: self.noise.clone() }
    }

    /// Draws training data. A row's random numbers depend only on the seed and its position, so
    /// more rows extend a sample, and other settings deform it.
    pub fn sample(&self, rows: usize, seed: u64) -> Result<Dataset, Error> {
        check_range("the number of rows", rows as f64, 1.0, MAX_SAMPLE_ROWS)?;
        let draw = |row| {
            let mut random = Random::new(seed, Purpose::Sample, row);
            let x = self.domain.point(random.uniform(), random.uniform());
            (x, self.noise.disturb(self.clean_labels(x), &mut random))
        };
        let (points, labels): (Vec<_>, Vec<_>) = (0..rows).map(draw).unzip();
        Dataset::new(Features::from_rows(&points)?, labels)
    }

    /// The points that `model` is judged at, and h(x) at each.
    pub(super) fn grid_for(&self, model: &Model) -> Result<(&Features, &[LabelSet]), Error> {
        check_count("labels", self.normals.len(), model.label_count())?;
        let grid = self.domain.grid();
        let clean = || clean_sets(self.shape, &self.normals, grid, |_| 0);
        Ok((grid, self.clean_on_grid.get_or_init(clean)))
    }

    /// Averages the exact risks of the model's predictions over 10,000 evenly spread points, so
    /// there is no noise from test labels.
    pub fn risks(&self, model: &Model) -> Result<Evaluation, Error> {
        let (grid, clean) = self.grid_for(model)?;
        let predictions = model.predict(grid)?;
        let risks = self.noise.mean_risks(clean, &predictions.sets);
        Ok(Evaluation {
            risks,
            regrets: self.noise.frontier().regrets(risks),
            exact: predictions.exact,
        })
    }
}
