//! A stand-in for the Hessian on many dense features: made from a weighted sample of the rows, in single
//! precision, and factorised on the side of the rows or of the features, whichever are fewer.

use super::objective::Objective;
use crate::linalg::{RoundedCholesky, Single, Triangle, dot, sum};

/// H ≈ Aᵀ A + `penalty`, once the intercept has been eliminated.
pub(super) struct Sketch {
    /// The sampled rows less their mean, times the roots of their weights.
    a: Single,
    mean: Vec<f32>,
    total_weight: f64,
    penalty: f64,
    factor: RoundedCholesky,
    ridge: f64,
    /// It shrinks while the ridge stays the same, so a sample that keeps failing ends as all the rows.
    coarseness: f64,
}

impl Sketch {
    /// `squares` has each standardised row's squared length, and `select` copies such rows.
    pub fn new(
        objective: &Objective,
        earlier: Option<&Self>,
        squares: &[f64],
        select: &dyn Fn(&[usize]) -> Single,
    ) -> Self {
        let (variances, ridge) = (&objective.log_loss.variances, objective.ridge);
        let coarseness = earlier
            .filter(|earlier| earlier.ridge == ridge)
            .map_or(1.0, |earlier| earlier.coarseness * 0.7);
        let (total_weight, trace) = (sum(variances), dot(variances, squares));
        // What one sampled row adds should be small beside the rest of H.
        let (rows, weights) =
            sample(variances, squares, coarseness * (2.0 * ridge + 0.35 * total_weight));

        let (mut a, sampled_weight) = (select(&rows), sum(&weights));
        let mean = a.multiply_transposed(
            &weights.iter().map(|weight| (weight / sampled_weight) as f32).collect::<Vec<_>>(),
        );
        for (cells, weight) in a.rows_mut().zip(weights) {
            let root = weight.sqrt() as f32;
            cells.iter_mut().zip(&mean).for_each(|(cell, mean)| *cell = (*cell - mean) * root);
        }
        // This outweighs the rounding, which could otherwise make a curvature negative.
        let penalty = (2.0 * ridge).max(1e-6 * trace);
        let products =
            if is_on_rows(&a) { Triangle::of_rows(&a) } else { Triangle::of_columns(&a) };
        Self {
            factor: products.factorise(&|_| penalty),
            a,
            mean,
            total_weight,
            penalty,
            ridge,
            coarseness,
        }
    }

    /// Overwrites the gradient, which starts with the intercept's, with H⁻¹ times it.
    pub fn solve(&self, gradient: &mut [f64]) {
        let centred = |(slope, &mean): (&f64, &f32)| (slope - f64::from(mean) * gradient[0]) as f32;
        let mut step: Vec<f32> = gradient[1..].iter().zip(&self.mean).map(centred).collect();
        if is_on_rows(&self.a) {
            // Woodbury's identity.
            let (mut by_row, inverse) = (self.a.multiply(&step), (1.0 / self.penalty) as f32);
            self.factor.solve(&mut by_row);
            step.iter_mut()
                .zip(self.a.multiply_transposed(&by_row))
                .for_each(|(cell, spanned)| *cell = (*cell - spanned) * inverse);
        } else {
            self.factor.solve(&mut step);
        }
        let shift: f64 =
            step.iter().zip(&self.mean).map(|(step, mean)| f64::from(step * mean)).sum();
        gradient[0] = gradient[0] / self.total_weight - shift;
        gradient[1..].iter_mut().zip(step).for_each(|(cell, step)| *cell = step.into());
    }
}

fn is_on_rows(a: &Single) -> bool {
    a.row_count() < a.column_count()
}

/// Rows and their weights. One that adds `heavy` to the trace stands for itself, and a lighter one for those
/// before it too.
fn sample(variances: &[f64], squares: &[f64], heavy: f64) -> (Vec<usize>, Vec<f64>) {
    let heavy = heavy.min(dot(variances, squares) / 8.0);
    let (mut sampled, mut waiting) = ((Vec::new(), Vec::new()), heavy / 2.0);
    for (row, (&variance, square)) in variances.iter().zip(squares).enumerate() {
        if variance * square >= heavy {
            sampled.extend([(row, variance)]);
            continue;
        }
        waiting += variance * square;
        if waiting >= heavy {
            sampled.extend([(row, heavy / square)]);
            waiting -= heavy;
        }
    }
    sampled
}
