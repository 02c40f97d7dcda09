//! The conditional random field (§6.4; Ghamrawi and McCallum, 2005): P(y | x) ∝ exp s(x, y), fitted
//! by maximum likelihood and normalised exactly.

use super::log_linear::{self, Score, Trained};
use super::log_linear_loss::SetLoss;
use super::ridge::fit_with_ridge;
use super::set_classifier::SetDistribution;
use super::{Fitted, Training};
use crate::learners::UnitRidge;
use crate::learners::newton::minimise;

pub(super) fn fit(training: Training) -> Fitted<SetDistribution<Trained>> {
    log_linear::check(training)?;
    let target = training.options.target;
    fit_with_ridge(training, target, UnitRidge::LOG_LOSS, |data, ridge| {
        let score = Score::new(data, log_linear::LABEL_PAIRS.is("yes", training.options));
        let mut weights = score.starting_weights();
        minimise(&mut SetLoss::new(&score, ridge, None), &mut weights);
        SetDistribution { classes: score.into_model(&weights), target }
    })
}
