//! From the random field to the structured SVM (§6.4; Pletscher, Ong and Buhmann, 2010). Both minimise
//!
//! Σ over rows of T ln Σ_y exp((c · Δ(truth, y) + s(x, y) − s(x, truth)) / T), plus the ridge penalty.
//!
//! The random field has T = 1 and no margin, c = 0. The SVM has c = 1 and a low T. One dial turns both.

use super::log_linear::Trained;
use super::parameter::Parameter;
use super::set_classifier::LikeliestSet;
use super::{Fitted, Training, structured_svm};

pub(super) fn fit(training: Training) -> Fitted<LikeliestSet<Trained>> {
    structured_svm::fit_part_way(training, MARGIN.value(training.options))
}

pub(super) const MARGIN: Parameter =
    Parameter::new("margin", "0.5", "share of the margin", "0 is crf, 1 is ssvm")
        .between(0.0, 1.0, 0.05);
