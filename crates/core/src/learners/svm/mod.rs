//! The support vector machine: it minimises the summed hinge loss plus ridge · ‖w‖², with a free intercept.
//! Its margins become probabilities by Platt's scaling, and many classes meet one against one.

mod dual;
mod duels;
mod kernel;

pub(crate) use duels::Duels;

use self::dual::Dual;
use self::kernel::{Gram, Kernel, SupportVectors};
use super::tuning::{can_be_tuned, folds};
use super::{
    BinaryModel, ClassModel, Learner, Load, Platt, Ridge, Target, as_classes, constant_model,
};
use crate::error::check_limit;
use crate::features::Groups;
use crate::linalg::Single;
use crate::shape::Shaped;
use crate::{Error, Features, LabelSet};

/// The kernel between every two of them takes 256 MB.
const MAX_ROWS: u64 = 8000;
/// With the radial kernel, any row may be a support vector of every model.
const MAX_STORED_VALUES: u64 = 100_000_000;
/// Only a weak ridge on overlapping classes needs so many. Tuning passes over such ridges sooner.
const ROUNDS: usize = 300;
const ROUNDS_IN_TUNING: usize = 30;
/// Tuning ends when this many ridges in a row have done worse than the best.
const WORSE_IN_A_ROW: usize = 2;

pub(crate) struct Svm {
    pub ridge: Ridge,
    pub is_radial: bool,
}

impl Learner for Svm {
    fn fit_binary(&self, x: &Features, y: &[bool]) -> Box<dyn BinaryModel> {
        constant_model(y).unwrap_or_else(|| self.machine(&Gram::new(x, self.is_radial), y))
    }

    fn fit_labels(
        &self,
        x: &Features,
        labels: &[LabelSet],
        targets: &[Target],
    ) -> Vec<Box<dyn BinaryModel>> {
        let mut models = Vec::new();
        for alike in targets.chunk_by(|a, b| a.width == b.width) {
            let gram = Gram::new(&x.first_columns(alike[0].width), self.is_radial);
            for y in alike.iter().map(|target| target.y(labels)) {
                models.push(constant_model(&y).unwrap_or_else(|| self.machine(&gram, &y)));
            }
        }
        models
    }

    fn fit_classes(&self, x: &Features, y: &[usize]) -> Box<dyn ClassModel> {
        Box::new(Duels::fit(self, x, y, true))
    }

    fn fit_winner(&self, x: &Features, y: &[usize]) -> Box<dyn ClassModel> {
        Box::new(Duels::fit(self, x, y, false))
    }

    fn is_worth_keeping(&self) -> bool {
        !self.is_radial
    }

    fn check_room(&self, load: Load) -> Result<(), Error> {
        let rows = load.x.row_count() as u64;
        check_limit("training rows for an SVM, which compares every two", rows, MAX_ROWS)?;
        let stored = if self.is_radial { load.stored() } else { 0 };
        check_limit("values in its SVMs' support vectors", stored, MAX_STORED_VALUES)
    }
}

impl Svm {
    fn machine(&self, gram: &Gram, y: &[bool]) -> Box<dyn BinaryModel> {
        let classes = as_classes(y);
        let mut trial = None;
        let ridge = self.choose_ridge(gram, &classes, |ridge| {
            let trial = trial.get_or_insert_with(|| HeldOut::new(&gram.values, y, &gram.groups));
            let (margins, are_solved) = trial.margins(ridge, ROUNDS_IN_TUNING);
            are_solved
                .then(|| margins.iter().zip(y).filter(|&(&margin, &y)| (margin > 0.0) != y).count())
        });
        let mut dual = Dual::new(&gram.values, y);
        dual.solve(ridge, ROUNDS, |_| true);
        let platt = calibrate(&gram.values, y, &gram.groups, ridge, &dual);
        let intercept = platt.log_odds(dual.intercept());
        let (rows, factors): (Vec<usize>, Vec<f64>) =
            dual.support().into_iter().map(|(row, beta)| (row, platt.slope * beta)).unzip();

        if let Kernel::Radial { .. } = gram.kernel {
            return Box::new(Machine { vectors: gram.support_vectors(&rows), factors, intercept });
        }
        let mut weights = vec![0.0; 1 + gram.points.width()];
        weights[0] = intercept;
        for (row, factor) in rows.into_iter().zip(factors) {
            gram.points
                .for_each_in(row, |place, value| weights[1 + place] += factor * f64::from(value));
        }
        Box::new(gram.placement.linear(&weights))
    }

    /// `errors` cross-validates a ridge, unless it is too weak to be solved. Weak ones take by far the
    /// longest, so they are tried only while that pays.
    fn choose_ridge(
        &self,
        gram: &Gram,
        y: &[usize],
        mut errors: impl FnMut(f64) -> Option<usize>,
    ) -> f64 {
        match self.ridge {
            Ridge::Fixed(ridge) => return ridge,
            Ridge::CrossValidated if can_be_tuned(y, &gram.groups) => {}
            Ridge::CrossValidated | Ridge::Automatic => return gram.ridges.automatic,
        }
        let (mut best, mut fewest, mut worse) = (gram.ridges.strongest(), usize::MAX, 0);
        for ridge in gram.ridges.candidates {
            let Some(count) = errors(ridge) else { break };
            worse = if count > fewest { worse + 1 } else { 0 };
            if count < fewest || count == fewest && gram.ridges.weaker_wins_ties {
                (best, fewest) = (ridge, count);
            } else if worse == WORSE_IN_A_ROW {
                break;
            }
        }
        best
    }
}

/// On held-out margins, or on those of `trained` if a class is too small to split.
fn calibrate(kernel: &Single, y: &[bool], groups: &Groups, ridge: f64, trained: &Dual) -> Platt {
    let held_out = can_be_tuned(&as_classes(y), groups)
        .then(|| HeldOut::new(kernel, y, groups).margins(ridge, ROUNDS).0);
    Platt::fit(&held_out.unwrap_or_else(|| trained.margins()), y)
}

/// A machine for each fold, with the rows that it may not see.
struct HeldOut<'a>(Vec<(Dual<'a>, Vec<usize>)>);

impl<'a> HeldOut<'a> {
    fn new(kernel: &'a Single, y: &'a [bool], groups: &Groups) -> Self {
        Self(
            folds(&as_classes(y), groups)
                .map(|(_, held_out)| (Dual::new(kernel, y), held_out))
                .into(),
        )
    }

    /// Each row's margin by the machine that has not seen it, and whether all were solved to the end. Ridges
    /// must come strongest first.
    fn margins(&mut self, ridge: f64, rounds: usize) -> (Vec<f64>, bool) {
        let mut are_solved = true;
        let mut margins = vec![0.0; self.0.iter().map(|(_, held_out)| held_out.len()).sum()];
        for (dual, held_out) in &mut self.0 {
            are_solved &= dual.solve(ridge, rounds, |row| held_out.binary_search(&row).is_err());
            let all = dual.margins();
            held_out.iter().for_each(|&row| margins[row] = all[row]);
        }
        (margins, are_solved)
    }
}

/// The log-odds are `intercept` + Σ `factors` · kernel.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Machine {
    vectors: SupportVectors,
    factors: Vec<f64>,
    intercept: f64,
}

impl BinaryModel for Machine {
    fn log_odds(&self, x: &Features) -> Vec<f64> {
        let mut wide = Vec::new();
        let at_row = |kernel: &[f32]| {
            wide.clear();
            wide.extend(kernel.iter().copied().map(f64::from));
            self.intercept + crate::linalg::dot(&self.factors, &wide)
        };
        self.vectors.kernel_at(x).rows().map(at_row).collect()
    }

    fn log_odds_at(&self, row: &[f64]) -> f64 {
        self.log_odds(&Features::from_row(row))[0]
    }
}

impl Shaped for Machine {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.vectors.gives(self.factors.len(), inputs).then_some(2)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    /// The figures are of scikit-learn 1.9.1's `SVC` at C = ½ and a tolerance of 1e-7.
    #[test]
    fn the_objective_is_scikit_learns_on_emotions() {
        let Ok(file) = std::fs::read_to_string("../../../shared/data/emotions/emotions-train.arff")
        else {
            assert!(std::env::var_os("CI").is_none(), "../shared/data/emotions is missing");
            // The test runner would swallow `eprintln!`.
            let mut terminal = std::io::stderr();
            return writeln!(terminal, "SKIPPED: ../shared/data/emotions is missing").unwrap();
        };
        let numbers = |line: &str| line.split(',').map(|cell| cell.parse().unwrap()).collect();
        let rows: Vec<Vec<f64>> =
            file.split("@data").nth(1).unwrap().split_whitespace().map(numbers).collect();
        let x = Features::from_fn(rows.len(), 72, |row, column| rows[row][column]).unwrap();
        let labels =
            rows.iter().map(|row| crate::LabelSet::from_fn(6, |label| row[72 + label] == 1.0));
        let data = crate::Dataset::new(x, labels.collect()).unwrap();
        for (is_radial, objectives) in [
            (true, [168.7300, 189.4358, 186.0734, 110.5188, 156.4500, 178.8603]),
            (false, [138.2859, 176.1131, 122.4835, 43.2500, 112.5684, 121.4926]),
        ] {
            let gram = Gram::new(data.x(), is_radial);
            for (y, expected) in (0..6).map(|label| data.y(label)).zip(objectives) {
                let mut dual = Dual::new(&gram.values, &y);
                assert!(dual.solve(1.0, ROUNDS, |_| true));
                let (margins, intercept) = (dual.margins(), dual.intercept());
                let squares: f64 = dual
                    .support()
                    .iter()
                    .map(|&(row, beta)| beta * (margins[row] - intercept))
                    .sum();
                let hinge = |(margin, &y): (&f64, &bool)| {
                    (1.0 - if y { *margin } else { -margin }).max(0.0)
                };
                let found = squares + margins.iter().zip(&y).map(hinge).sum::<f64>();
                assert!((found / expected - 1.0).abs() < 1e-3, "{found} against {expected}");
            }
        }
    }
}
