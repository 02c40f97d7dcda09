//! Scaled rows in single precision, for the models that multiply whole tables of them.

use super::{Linear, Scaling};
use crate::Features;
use crate::linalg::{Single, add_scaled_single};
use crate::shape::Shaped;

/// Further out, squared distances would overflow.
const FARTHEST: f64 = 1e9;
/// Rows are kept sparse if at most one value in this many is other than zero.
const SPARSE: usize = 10;

/// Turns features into [`Points`]. It goes by the values alone, so dense and sparse features give the same.
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Placement {
    scaling: Scaling,
    is_sparse: bool,
}

impl Placement {
    pub fn new(x: &Features) -> Self {
        let (scaling, stored) = Scaling::keeping_zeros(x);
        let cells = x.row_count() as u64 * scaling.columns().count() as u64;
        Self { scaling, is_sparse: stored as u64 <= cells / SPARSE as u64 }
    }

    /// The number of features that vary in training.
    pub fn makes_the_kind_of(&self, points: &Points) -> bool {
        self.is_sparse == matches!(points, Points::Sparse { .. })
    }

    pub fn width(&self) -> usize {
        self.scaling.varying_among(usize::MAX)
    }

    pub fn points(&self, x: &Features) -> Points {
        let single = |value: f64| value.clamp(-FARTHEST, FARTHEST) as f32;
        if !self.is_sparse {
            let mut points = Single::zeros(x.row_count(), self.width());
            for (place, (column, shift, factor)) in self.scaling.columns().enumerate() {
                for (point, value) in points.rows_mut().zip(x.column(column).iter()) {
                    point[place] = single(factor * (value - shift));
                }
            }
            return Points::Dense(points);
        }
        let mut rows = vec![Vec::new(); x.row_count()];
        for (place, (column, shift, factor)) in self.scaling.columns().enumerate() {
            let mut push = |row: usize, value: f64| {
                rows[row].push((place as u32, single(factor * (value - shift))))
            };
            if shift == 0.0 {
                x.stored_column(column).for_each_nonzero(push);
            } else {
                x.column(column).iter().enumerate().for_each(|(row, &value)| push(row, value));
            }
        }
        Points::Sparse { rows, width: self.width() }
    }

    /// The function of raw features that an intercept and then a weight for each coordinate define.
    pub fn linear(&self, weights: &[f64]) -> Linear {
        self.scaling.linear(weights)
    }
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Points {
    Dense(Single),
    Sparse { rows: Vec<Vec<(u32, f32)>>, width: usize },
}

impl Points {
    pub fn count(&self) -> usize {
        match self {
            Self::Dense(points) => points.row_count(),
            Self::Sparse { rows, .. } => rows.len(),
        }
    }

    pub fn width(&self) -> usize {
        match self {
            Self::Dense(points) => points.column_count(),
            Self::Sparse { width, .. } => *width,
        }
    }

    /// It may skip zeros.
    #[inline]
    pub fn for_each_in(&self, row: usize, mut visit: impl FnMut(usize, f32)) {
        match self {
            Self::Dense(points) => {
                points.row(row).iter().enumerate().for_each(|(place, &value)| visit(place, value));
            }
            Self::Sparse { rows, .. } => {
                rows[row].iter().for_each(|&(place, value)| visit(place as usize, value));
            }
        }
    }

    pub fn squared_lengths(&self) -> Vec<f32> {
        let mut squares = vec![0.0; self.count()];
        for (row, square) in squares.iter_mut().enumerate() {
            self.for_each_in(row, |_, value| *square += value * value);
        }
        squares
    }

    pub fn select(&self, chosen: &[usize]) -> Self {
        match self {
            Self::Dense(points) => Self::Dense(points.select_rows(chosen)),
            Self::Sparse { rows, width } => Self::Sparse {
                rows: chosen.iter().map(|&row| rows[row].clone()).collect(),
                width: *width,
            },
        }
    }

    fn transposed(&self) -> Self {
        if let Self::Dense(points) = self {
            return Self::Dense(points.transposed());
        }
        let mut rows = vec![Vec::new(); self.width()];
        for row in 0..self.count() {
            self.for_each_in(row, |place, value| rows[place].push((row as u32, value)));
        }
        Self::Sparse { rows, width: self.count() }
    }

    /// Z B
    pub fn times(&self, other: &Single) -> Single {
        if let Self::Dense(points) = self {
            return points.times(other);
        }
        let mut product = Single::zeros(self.count(), other.column_count());
        for (row, sums) in product.rows_mut().enumerate() {
            self.for_each_in(row, |place, value| add_scaled_single(sums, value, other.row(place)));
        }
        product
    }

    /// Zᵀ B
    pub fn transposed_times(&self, other: &Single) -> Single {
        if let Self::Dense(points) = self {
            return points.transposed_times(other);
        }
        let mut product = Single::zeros(self.width(), other.column_count());
        for (row, terms) in other.rows().enumerate() {
            self.for_each_in(row, |place, value| {
                add_scaled_single(product.row_mut(place), value, terms)
            });
        }
        product
    }
}

/// Points that are kept to be compared with others.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Landmarks {
    by_feature: Points,
    squared_lengths: Vec<f32>,
}

impl Landmarks {
    pub fn new(points: &Points) -> Self {
        Self { by_feature: points.transposed(), squared_lengths: points.squared_lengths() }
    }

    /// A row for each of `points`, and a column for each landmark.
    pub fn products(&self, points: &Points) -> Single {
        if let Points::Dense(by_feature) = &self.by_feature {
            return points.times(by_feature);
        }
        let mut products = Single::zeros(points.count(), self.squared_lengths.len());
        for (row, sums) in products.rows_mut().enumerate() {
            points.for_each_in(row, |place, own| {
                self.by_feature.for_each_in(place, |landmark, value| sums[landmark] += own * value);
            });
        }
        products
    }

    /// In the same shape.
    pub fn squared_distances(&self, points: &Points) -> Single {
        let mut distances = self.products(points);
        for (row, own) in distances.rows_mut().zip(points.squared_lengths()) {
            for (cell, other) in row.iter_mut().zip(&self.squared_lengths) {
                let distance = own + other - 2.0 * *cell;
                *cell = if distance > 0.0 { distance } else { 0.0 };
            }
        }
        distances
    }
}

impl Shaped for Placement {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.scaling.outputs(inputs)
    }
}

impl Shaped for Points {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let is_whole = match self {
            Self::Dense(points) => points.is_of(self.count(), inputs),
            Self::Sparse { rows, width } => {
                *width == inputs
                    && rows.iter().flatten().all(|&(place, _)| (place as usize) < inputs)
            }
        };
        is_whole.then_some(self.count())
    }
}

impl Shaped for Landmarks {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.by_feature
            .gives(inputs, self.squared_lengths.len())
            .then_some(self.squared_lengths.len())
    }
}
