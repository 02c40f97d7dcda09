//! Ridge softmax regression: one weight vector a class, each penalised as in logistic regression.

use super::design::{Design, Hessian, penalty};
use super::newton::{Objective, minimise};
use super::tuning::misclassified;
use super::{BinaryModel, ClassModel, Linear, Ridge, Ridges, UnitRidge, class_sizes};
use crate::Features;
use crate::linalg::{Matrix, add_scaled, conjugate_gradient, exp_non_positive, sum_of_logs};
use crate::shape::Shaped;

/// Wider blocks of the preconditioner cost more than the iterations that they save.
const WIDEST_BLOCK: usize = 32;

/// From the classes' probabilities and the gradient to Newton's step.
pub(super) type Solver = Box<dyn Fn(&Matrix, &[f64]) -> Vec<f64>>;
/// Offers a quicker solver for these features at this ridge, if it has one.
type Shortcut = fn(&Features, f64) -> Option<Solver>;

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Softmax(Vec<Linear>);

impl ClassModel for Softmax {
    fn scores(&self, x: &Features) -> Matrix {
        Matrix::from_columns(x.row_count(), self.0.iter().map(|class| class.log_odds(x)))
    }
}

impl Softmax {
    /// Each class from 0 to the largest in `y` has a row.
    pub(super) fn fit(ridge: Ridge, x: &Features, y: &[usize], shortcut: Shortcut) -> Self {
        let ridges = Ridges::new(x, UnitRidge::LOG_LOSS);
        let along_the_path = |x: &Features, y: &[usize], test: &Features| {
            Self::fit_each(&ridges.candidates, x, y, shortcut)
                .iter()
                .map(|model| model.classify(test))
                .collect()
        };
        let ridge = match ridge {
            Ridge::Fixed(weight) => weight,
            Ridge::Automatic => ridges.automatic,
            Ridge::CrossValidated => {
                ridges.best(&misclassified(x, y, along_the_path).unwrap_or_default())
            }
        };
        Self::fit_each(&[ridge], x, y, shortcut).remove(0)
    }

    /// Each fit starts from the one before.
    fn fit_each(ridges: &[f64], x: &Features, y: &[usize], shortcut: Shortcut) -> Vec<Self> {
        let (design, sizes) = (&Design::new(x), class_sizes(y));
        let mut weights = vec![0.0; design.width() * sizes.len()];
        for (class, &size) in weights.chunks_mut(design.width()).zip(&sizes) {
            class[0] = libm::log(size as f64);
        }
        let fit = |&ridge| {
            if sizes.len() > 1 {
                let (probabilities, solver) =
                    (Matrix::zeros(y.len(), sizes.len()), shortcut(x, ridge));
                minimise(
                    &mut CrossEntropy { design, y, ridge, probabilities, solver },
                    &mut weights,
                );
            }
            Self(weights.chunks(design.width()).map(|class| design.linear(class)).collect())
        };
        ridges.iter().map(fit).collect()
    }
}

/// Turns each row of scores into probabilities, and returns the sum over rows of ln Σ eˢ.
pub(super) fn normalise(scores: &mut Matrix) -> f64 {
    let mut largest = scores.column(0).to_vec();
    for column in scores.columns() {
        for (largest, &score) in largest.iter_mut().zip(column) {
            *largest = if score > *largest { score } else { *largest };
        }
    }
    let mut totals = vec![0.0; scores.row_count()];
    for class in 0..scores.column_count() {
        for ((score, largest), total) in
            scores.column_mut(class).iter_mut().zip(&largest).zip(&mut totals)
        {
            *score = exp_non_positive(*score - largest);
            *total += *score;
        }
    }
    for class in 0..scores.column_count() {
        scores.column_mut(class).iter_mut().zip(&totals).for_each(|(score, total)| *score /= total);
    }
    largest.iter().sum::<f64>() + sum_of_logs(&totals)
}

/// The weights of all classes lie end to end.
struct CrossEntropy<'a> {
    design: &'a Design,
    y: &'a [usize],
    ridge: f64,
    probabilities: Matrix,
    solver: Option<Solver>,
}

impl CrossEntropy<'_> {
    /// Each class's `Design::back_project` of its column of `by_row`.
    fn back_project(&self, by_row: &Matrix, weights: &[f64]) -> Vec<f64> {
        let width = self.design.width();
        let mut result = vec![0.0; weights.len()];
        for ((column, weights), out) in
            by_row.columns().zip(weights.chunks(width)).zip(result.chunks_mut(width))
        {
            self.design.back_project(column, self.ridge, weights, out);
        }
        result
    }

    /// Moving the scores by u moves class k's probability by pₖ (uₖ − Σⱼ pⱼ uⱼ).
    fn hessian_product(&self, v: &[f64], moves: &mut Matrix) -> Vec<f64> {
        let mut mean_move = vec![0.0; self.y.len()];
        for (class, v) in v.chunks(self.design.width()).enumerate() {
            self.design.z.multiply(v, moves.column_mut(class));
            for ((mean, u), p) in
                mean_move.iter_mut().zip(moves.column(class)).zip(self.probabilities.column(class))
            {
                *mean += p * u;
            }
        }
        for (class, probabilities) in self.probabilities.columns().enumerate() {
            for ((u, mean), p) in
                moves.column_mut(class).iter_mut().zip(&mean_move).zip(probabilities)
            {
                *u = p * (*u - mean);
            }
        }
        self.back_project(moves, v)
    }

    /// Adding one vector to every class changes no probability, and the best weights sum to zero.
    /// Keeping steps that way spares the solver its flattest directions.
    fn centre(&self, v: &mut [f64]) {
        let width = self.design.width();
        let mut sum = vec![0.0; width];
        v.chunks(width).for_each(|class| add_scaled(&mut sum, 1.0, class));
        let share = 1.0 / self.probabilities.column_count() as f64;
        v.chunks_mut(width).for_each(|class| add_scaled(class, -share, &sum));
    }
}

impl Objective for CrossEntropy<'_> {
    fn move_to(&mut self, weights: &[f64]) -> f64 {
        let mut loss = 0.0;
        for (class, weights) in weights.chunks(self.design.width()).enumerate() {
            self.design.z.multiply(weights, self.probabilities.column_mut(class));
            loss += penalty(self.ridge, weights);
        }
        // Scores count from the true class's, so that large ones do not cancel in the sum.
        let own: Vec<f64> = self
            .y
            .iter()
            .enumerate()
            .map(|(row, &class)| self.probabilities.get(row, class))
            .collect();
        for class in 0..self.probabilities.column_count() {
            add_scaled(self.probabilities.column_mut(class), -1.0, &own);
        }
        loss + normalise(&mut self.probabilities)
    }

    fn gradient(&self, weights: &[f64]) -> Vec<f64> {
        let mut residuals = self.probabilities.clone();
        for (row, &class) in self.y.iter().enumerate() {
            residuals.column_mut(class)[row] -= 1.0;
        }
        let mut gradient = self.back_project(&residuals, weights);
        self.centre(&mut gradient);
        gradient
    }

    fn newton_step(&self, gradient: &[f64]) -> Vec<f64> {
        if let Some(solver) = &self.solver {
            let mut step = solver(&self.probabilities, gradient);
            self.centre(&mut step);
            return step;
        }
        let block = |probabilities: &[f64]| {
            let variances: Vec<f64> = probabilities.iter().map(|p| p * (1.0 - p)).collect();
            self.design.hessian(&variances, self.ridge, WIDEST_BLOCK)
        };
        let blocks: Vec<Hessian> = self.probabilities.columns().map(block).collect();
        let precondition = |v: &mut [f64]| {
            blocks
                .iter()
                .zip(v.chunks_mut(self.design.width()))
                .for_each(|(block, v)| block.solve(v));
            self.centre(v);
        };
        let mut moves = Matrix::zeros(self.y.len(), blocks.len());
        conjugate_gradient(|v| self.hessian_product(v, &mut moves), precondition, gradient)
    }
}

impl Shaped for Softmax {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.0.outputs(inputs)
    }
}
