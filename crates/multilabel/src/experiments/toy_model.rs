//! The toy model of §7.1: a random line through the centre of the unit disk for each label.

use super::{Experiment, Study};
use crate::linalg::Matrix;
use crate::random::{Purpose, Random};
use crate::synthetic::{Domain, Noise, Shape, clean_sets, direction};
use crate::{Dataset, Error, Features, LabelSet};

pub(super) struct ToyModel {
    pub normals: Vec<[f64; 2]>,
    pub shape: Shape,
    pub domain: Domain,
    pub noise: Noise,
    /// Whether each label has two features of its own (§7.2).
    has_own_features: bool,
}

impl ToyModel {
    /// A model with more labels has the same first ones.
    pub fn new(
        experiment: &Experiment,
        point: super::Point,
        repetition: usize,
    ) -> Result<Self, Error> {
        let (study, m) = (experiment.study, point.labels);
        let mut random =
            Random::new(experiment.options.seed, Purpose::ToyModel, repetition % experiment.models);
        let tau = if study == Study::SameStructure { 0.0 } else { 1.0 };
        let normal = |label: usize| match point.angle {
            Some(angle) => direction((angle * label) as f64 / (m - 1) as f64),
            None => {
                let a = [1.0 - tau * random.uniform(), tau * random.uniform()];
                a.map(|part| part / (a[0] * a[0] + a[1] * a[1]).sqrt())
            }
        };
        Ok(Self {
            normals: (0..m).map(normal).collect(),
            shape: if study == Study::Xor { Shape::Xor } else { Shape::Linear },
            domain: if study == Study::StackingAngle { Domain::Square } else { Domain::Disk },
            noise: experiment.noise_at(m)?,
            has_own_features: study == Study::MarginalIndependence,
        })
    }

    fn planes(&self) -> usize {
        if self.has_own_features { self.normals.len() } else { 1 }
    }

    fn first_feature_of(&self, label: usize) -> usize {
        2 * (label % self.planes())
    }

    /// The two features that `label` depends on.
    pub fn plane_of<'a>(&self, label: usize, x: &'a Matrix) -> impl Iterator<Item = [f64; 2]> + 'a {
        let first = self.first_feature_of(label);
        x.column(first).iter().zip(x.column(first + 1)).map(|(&x1, &x2)| [x1, x2])
    }

    /// h(x) in each row.
    pub fn clean_labels(&self, x: &Matrix) -> Vec<LabelSet> {
        clean_sets(self.shape, &self.normals, x, |label| self.first_feature_of(label))
    }

    pub fn sample(&self, rows: usize, seed: u64) -> Result<Dataset, Error> {
        let mut streams: Vec<_> =
            (0..rows).map(|row| Random::new(seed, Purpose::Sample, row)).collect();
        let draw = |random: &mut Random| -> Vec<f64> {
            (0..self.planes())
                .flat_map(|_| self.domain.point(random.uniform(), random.uniform()))
                .collect()
        };
        let x = Features::from_rows(&streams.iter_mut().map(draw).collect::<Vec<_>>())?;
        let clean = self.clean_labels(&x.0).into_iter().zip(&mut streams);
        let labels = clean.map(|(set, random)| self.noise.disturb(set, random)).collect();
        Dataset::new(x, labels)
    }

    /// The domain's 10,000 evenly spread points. Each further plane has them in a random order.
    pub fn test_points(&self, seed: u64) -> Features {
        if self.planes() == 1 {
            return self.domain.grid().clone();
        }
        let grid = self.domain.lattice();
        let (mut x, mut order) = (grid.clone(), (0..grid.row_count()).collect::<Vec<_>>());
        let mut random = Random::new(seed, Purpose::TestPoints, 0);
        for _ in 1..self.planes() {
            random.shuffle_front(&mut order, grid.row_count());
            grid.columns().for_each(|column| x.push_column(order.iter().map(|&row| column[row])));
        }
        Features(x)
    }
}
