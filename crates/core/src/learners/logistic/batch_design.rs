//! The designs on which `batch` solves: a sparse one and a dense one, each with the preconditioner that suits it.

use std::array::from_fn;
use std::cell::RefCell;
use std::rc::Rc;

use wide::f64x8 as Lanes;

use super::objective::Objective;
use crate::Features;
use crate::learners::lanes::{LANES, Preconditioner, each_lane, preconditioner};
use crate::linalg::{
    Centred, Matrix, Operator, Rough, RoundedCholesky, Single, Strips, Triangle, sum,
};

/// Under a weaker ridge for each row, the labels' Hessians differ too much to share a preconditioner.
const WEAKEST_RIDGE_A_ROW: f64 = 5e-5;

/// The design matrix Z, with a problem in each lane of the vectors that it multiplies.
pub(super) trait BatchDesign {
    fn rows_and_width(&self) -> [usize; 2];

    /// `out` = Z v
    fn times(&self, v: &[Lanes], out: &mut [Lanes]);

    /// `out` = Zᵀ v
    fn transposed_times(&self, v: &[Lanes], out: &mut [Lanes]);

    /// `out` = Zᵀ diag(`variances`) Z v
    fn gram_times(&self, variances: &[Rough], v: &[Rough], out: &mut [Rough]);

    /// It gives zeros for the weights that a problem does not have, which keeps those still.
    fn preconditioner(&self, objectives: &[&Objective], variances: &[Rough]) -> Preconditioner;
}

impl BatchDesign for Centred {
    fn rows_and_width(&self) -> [usize; 2] {
        self.shape()
    }

    fn times(&self, v: &[Lanes], out: &mut [Lanes]) {
        Centred::times(self, v, out);
    }

    fn transposed_times(&self, v: &[Lanes], out: &mut [Lanes]) {
        Centred::transposed_times(self, v, out);
    }

    fn gram_times(&self, variances: &[Rough], v: &[Rough], out: &mut [Rough]) {
        Centred::gram_times(self, variances, v, out);
    }

    /// A diagonal, once the intercept is eliminated by centring each column on its mean under the variances.
    fn preconditioner(&self, objectives: &[&Objective], variances: &[Rough]) -> Preconditioner {
        let squares = self.weighted_squares(variances);
        let total = each_lane(|lane| squares[0].lane(lane).max(f32::MIN_POSITIVE));
        let mut means = squares.clone();
        Centred::transposed_times(self, variances, &mut means);
        means.iter_mut().for_each(|mean| *mean = *mean / total);
        means[0] = Rough::default();
        let inverse = |(weight, (&squares, &mean)): (usize, (&Rough, &Rough))| {
            let curvatures = squares - total * mean * mean;
            each_lane(|lane| match objectives.get(lane) {
                Some(objective) if weight < objective.at.weights.len() => {
                    preconditioner(curvatures.lane(lane).max(0.0), objective.ridge, weight)
                }
                _ => 0.0,
            })
        };
        let inverses: Vec<Rough> = squares.iter().zip(&means).enumerate().map(inverse).collect();
        Box::new(move |residual, out| {
            let mut shift = Rough::default();
            for ((cell, &value), (&inverse, &mean)) in
                out.iter_mut().zip(residual).zip(inverses.iter().zip(&means))
            {
                *cell = (value - mean * residual[0]) * inverse;
                shift = shift + mean * *cell;
            }
            out[0] = out[0] - shift;
        })
    }
}

/// Dense features, rounded to single precision. If every row had the mean variance c, a Hessian would be
/// c Zᵀ Z + 2 · ridge. That preconditions it well, and all labels share Zᵀ Z, which is the dear part.
pub(super) struct Dense {
    z: Strips,
    transposed: Strips,
    gram: Triangle,
    /// Of Zᵀ Z plus each diagonal that was needed so far.
    factors: RefCell<Vec<(f64, Rc<RoundedCholesky>)>>,
}

impl Dense {
    /// Whether it is the quickest way to a model on the first `columns` of `x`.
    pub fn suits(x: &Features, columns: usize, ridge: f64) -> bool {
        columns <= x.row_count() && ridge >= WEAKEST_RIDGE_A_ROW * x.row_count() as f64
    }

    pub fn new(exact: Matrix) -> Self {
        let mut columns = Single::zeros(exact.column_count(), exact.row_count());
        for (cells, values) in columns.rows_mut().zip(exact.columns()) {
            cells.iter_mut().zip(values).for_each(|(cell, &value)| *cell = value as f32);
        }
        // Each copy goes as soon as it has served, which keeps the peak of memory low.
        drop(exact);
        let (z, rows) = (Strips::new(&columns), columns.transposed());
        drop(columns);
        let gram = Triangle::of_columns(&rows);
        Self { z, transposed: Strips::new(&rows), gram, factors: RefCell::default() }
    }

    /// A multiple of the preconditioner does as well, so only ridge / c matters. Rounded to a power of four, few
    /// values of that serve all labels and steps.
    fn factor_for(&self, objective: &Objective) -> Rc<RoundedCholesky> {
        let variances = &objective.log_loss.variances;
        let rows = variances.len() as f64;
        // The lower limit outweighs the rounding, which could otherwise make a curvature negative.
        let least = 1e-6 * rows * objective.at.weights.len() as f64;
        let wanted = (2.0 * objective.ridge * rows / sum(variances)).clamp(least, 1e12);
        let diagonal = libm::exp2(2.0 * libm::round(libm::log2(wanted) / 2.0));
        let mut factors = self.factors.borrow_mut();
        if let Some((_, factor)) = factors.iter().find(|(known, _)| *known == diagonal) {
            return factor.clone();
        }
        let penalty = |weight| if weight == 0 { 0.0 } else { diagonal };
        let factor = Rc::new(self.gram.clone().factorise(&penalty));
        factors.push((diagonal, factor.clone()));
        factor
    }
}

impl BatchDesign for Dense {
    fn rows_and_width(&self) -> [usize; 2] {
        self.z.shape()
    }

    fn times(&self, v: &[Lanes], out: &mut [Lanes]) {
        join(&self.z.times(&split(v, Lanes::as_array)), out);
    }

    fn transposed_times(&self, v: &[Lanes], out: &mut [Lanes]) {
        join(&self.transposed.times(&split(v, Lanes::as_array)), out);
    }

    fn gram_times(&self, variances: &[Rough], v: &[Rough], out: &mut [Rough]) {
        let mut by_row = self.z.times(&split(v, Rough::lanes));
        for (row, variances) in variances.iter().enumerate() {
            by_row
                .iter_mut()
                .zip(variances.lanes())
                .for_each(|(own, variance)| own[row] *= variance);
        }
        join(&self.transposed.times(&by_row), out);
    }

    fn preconditioner(&self, objectives: &[&Objective], _: &[Rough]) -> Preconditioner {
        let factors: Vec<_> = (objectives.iter())
            .map(|objective| (self.factor_for(objective), objective.at.weights.len()))
            .collect();
        Box::new(move |residual, out| {
            let mut vectors = split(residual, Rough::lanes);
            for (own, (factor, width)) in vectors.iter_mut().zip(&factors) {
                own[*width..].fill(0.0);
                if own.iter().any(|&value| value != 0.0) {
                    factor.solve(&mut own[..*width]);
                }
            }
            join(&vectors, out);
        })
    }
}

/// A vector for each lane.
fn split<N, T: Copy>(all: &[N], lanes: impl Fn(&N) -> &[T; LANES]) -> [Vec<T>; LANES] {
    from_fn(|lane| all.iter().map(|numbers| lanes(numbers)[lane]).collect())
}

fn join<N: From<[T; LANES]>, T: Copy>(vectors: &[Vec<T>], out: &mut [N]) {
    for (place, cell) in out.iter_mut().enumerate() {
        *cell = from_fn(|lane| vectors[lane][place]).into();
    }
}
