//! The structured SVM with margin rescaling (§6.4; Tsochantaridis et al., 2005). It minimises
//!
//! Σ over rows of max_y (Δ(truth, y) + s(x, y) − s(x, truth)), plus the ridge penalty,
//!
//! so the truth must outscore each label set by that set's loss Δ. The maximum is softened to
//! T ln Σ exp(· / T). Left hard, it makes all weights zero under subset 0/1 loss whenever no set is
//! likelier than ½, and rounding error would pick the predictions.

use super::log_linear::{self, Score, Trained};
use super::log_linear_loss::SetLoss;
use super::ridge::fit_with_ridge;
use super::set_classifier::LikeliestSet;
use super::{Fitted, Training};
use crate::Loss;
use crate::learners::UnitRidge;
use crate::learners::newton::minimise;

/// The last is the one that counts. Each solution is a good start for the next.
const TEMPERATURES: [f64; 3] = [1.0, 0.3, 0.1];

pub(super) fn fit(training: Training) -> Fitted<LikeliestSet<Trained>> {
    fit_part_way(training, 1.0)
}

/// With this share of the margin, and the temperatures to this power. At 0 that is the random field.
pub(super) fn fit_part_way(training: Training, share: f64) -> Fitted<LikeliestSet<Trained>> {
    log_linear::check(training)?;
    let target = training.options.target;
    // One wrong label asks for a margin of 1 under both Hamming and subset 0/1 loss.
    let unit = if target == Loss::Hamming { training.data.label_count() as f64 } else { 1.0 };
    fit_with_ridge(training, target, UnitRidge::MARGIN, |data, ridge| {
        let score = Score::new(data, log_linear::LABEL_PAIRS.is("yes", training.options));
        let mut weights = score.starting_weights();
        for temperature in TEMPERATURES.map(|temperature| libm::pow(temperature, share)) {
            // In units of the temperature, this is the random field's loss with a margin.
            weights.iter_mut().for_each(|weight| *weight /= temperature);
            let margin = Some((target, share * unit / temperature));
            minimise(&mut SetLoss::new(&score, ridge * temperature, margin), &mut weights);
            weights.iter_mut().for_each(|weight| *weight *= temperature);
        }
        score.into_model(&weights)
    })
}
