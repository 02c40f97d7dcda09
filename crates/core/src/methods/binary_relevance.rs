//! Binary relevance (§6.1): one binary model a label, none aware of the others.

use std::sync::Arc;

use super::{Classifier, Fitted, Predictions, Training, marginal_modes};
use crate::Features;
use crate::joint::{Independent, Joint};
use crate::learners::BinaryModel;
use crate::linalg::{Matrix, sigmoid};
use crate::shape::Shaped;

pub(super) fn fit(training: Training) -> Fitted<BinaryRelevance> {
    training.check_room(training.data.label_count(), 0)?;
    Ok(BinaryRelevance(training.models_of_each_label()))
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct BinaryRelevance(pub Vec<Arc<dyn BinaryModel>>);

impl BinaryRelevance {
    pub fn decisions(&self, x: &Features) -> Matrix {
        Matrix::from_columns(x.row_count(), self.0.iter().map(|model| model.decisions(x)))
    }
}

impl Classifier for BinaryRelevance {
    fn label_scores(&self, x: &Features) -> Matrix {
        Matrix::from_columns(x.row_count(), self.0.iter().map(|model| model.probabilities(x)))
    }

    fn predict(&self, x: &Features) -> Predictions {
        marginal_modes(&self.decisions(x))
    }

    fn joint_at(&self, row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        Some(Box::new(Independent(
            self.0.iter().map(|model| sigmoid(model.log_odds_at(row))).collect(),
        )))
    }
}

impl Shaped for BinaryRelevance {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.0.outputs(inputs)
    }
}
