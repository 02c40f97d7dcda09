use super::world::{clean_sets, direction};
use super::{Domain, Noise, Shape};
use crate::error::{check_count, check_index, check_range};
use crate::linalg::Matrix;
use crate::methods::Model;
use crate::random::{Purpose, Random};
use crate::{Dataset, Error, Features, LabelSet, Risks};

/// The toy model of §7.1: a line through the centre of a plane for each label.
#[derive(Clone, Debug)]
pub struct ToyModel {
    /// Linear at first.
    pub shape: Shape,
    /// The disk at first.
    pub domain: Domain,
    /// Whether each label has two features of its own (§7.2). At first all share two.
    pub has_own_features: bool,
    noise: Noise,
    normals: Vec<[f64; 2]>,
}

impl ToyModel {
    /// Random lines, which are all alike at `tau` = 0 and least alike at 1. With more labels, the same
    /// stream gives the same first ones.
    pub fn random(noise: Noise, tau: f64, mut random: Random) -> Result<Self, Error> {
        check_range("tau", tau, 0.0, 1.0)?;
        Ok(Self::new(noise, |_| {
            let a = [1.0 - tau * random.uniform(), tau * random.uniform()];
            a.map(|part| part / (a[0] * a[0] + a[1] * a[1]).sqrt())
        }))
    }

    /// Lines spread evenly over `angle` degrees, from 0 to 180.
    pub fn fanned(noise: Noise, angle: f64) -> Result<Self, Error> {
        check_range("the rotation angle", angle, 0.0, 180.0)?;
        let steps = (noise.label_count() - 1).max(1) as f64;
        Ok(Self::new(noise, |label| direction(angle * label as f64 / steps)))
    }

    fn new(noise: Noise, normal: impl FnMut(usize) -> [f64; 2]) -> Self {
        let normals = (0..noise.label_count()).map(normal).collect();
        Self { shape: Shape::Linear, domain: Domain::Disk, has_own_features: false, noise, normals }
    }

    /// The noise on the labels.
    pub fn noise(&self) -> &Noise {
        &self.noise
    }

    fn planes(&self) -> usize {
        if self.has_own_features { self.normals.len() } else { 1 }
    }

    /// The first of the two features that `label` depends on.
    pub fn first_feature_of(&self, label: usize) -> usize {
        2 * (label % self.planes())
    }

    /// Unit vectors along a label's true boundaries, in its plane.
    pub fn boundaries(&self, label: usize) -> Result<Vec<[f64; 2]>, Error> {
        check_index("a label", label, self.normals.len())?;
        Ok(self.shape.boundaries(self.normals[label]))
    }

    /// h(x), the label set before noise, in each row.
    pub fn clean_labels(&self, x: &Features) -> Result<Vec<LabelSet>, Error> {
        check_count("features", 2 * self.planes(), x.column_count())?;
        Ok(clean_sets(self.shape, &self.normals, x, |label| self.first_feature_of(label)))
    }

    /// Draws training data.
    pub fn sample(&self, rows: usize, seed: u64) -> Result<Dataset, Error> {
        check_range("the number of rows", rows as f64, 1.0, super::world::MAX_SAMPLE_ROWS)?;
        let mut streams: Vec<_> =
            (0..rows).map(|row| Random::new(seed, Purpose::Sample, row)).collect();
        let draw = |random: &mut Random| -> Vec<f64> {
            (0..self.planes())
                .flat_map(|_| self.domain.point(random.uniform(), random.uniform()))
                .collect()
        };
        let x = Features::from_rows(&streams.iter_mut().map(draw).collect::<Vec<_>>())?;
        let clean = self.clean_labels(&x)?.into_iter().zip(&mut streams);
        let labels = clean.map(|(set, random)| self.noise.disturb(set, random)).collect();
        Dataset::new(x, labels)
    }

    /// Averages a model's exact risks over the domain's 10,000 evenly spread points. Each further plane
    /// has them in an order drawn from `seed`.
    pub fn judge(&self, seed: u64) -> impl Fn(&Model) -> Result<Risks, Error> + '_ {
        let x = self.test_points(seed);
        let clean = clean_sets(self.shape, &self.normals, &x, |label| self.first_feature_of(label));
        move |model| {
            check_count("labels", self.normals.len(), model.label_count())?;
            Ok(self.noise.mean_risks(&clean, &model.predict(&x)?.sets))
        }
    }

    fn test_points(&self, seed: u64) -> Features {
        if self.planes() == 1 {
            return self.domain.grid().clone();
        }
        let grid = self.domain.lattice();
        let (mut x, mut order): (Matrix, Vec<_>) = (grid.clone(), (0..grid.row_count()).collect());
        let mut random = Random::new(seed, Purpose::TestPoints, 0);
        for _ in 1..self.planes() {
            random.shuffle_front(&mut order, grid.row_count());
            grid.columns().for_each(|column| x.push_column(order.iter().map(|&row| column[row])));
        }
        x.into()
    }
}
