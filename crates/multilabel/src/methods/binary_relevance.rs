//! Binary relevance (§6.1): one binary model a label, none aware of the others.

use std::rc::Rc;

use super::{Classifier, Fitted, Predictions, Training, marginal_modes};
use crate::Error;
use crate::joint::{Independent, Joint};
use crate::learners::BinaryModel;
use crate::linalg::{Matrix, sigmoid};

pub(super) fn fit(training: Training) -> Fitted {
    Ok(Box::new(BinaryRelevance::fit(training)?))
}

pub(super) struct BinaryRelevance(pub Vec<Rc<dyn BinaryModel>>);

impl BinaryRelevance {
    pub fn fit(training: Training) -> Result<Self, Error> {
        let label_count = training.data.label_count();
        training.check_room(label_count, 0)?;
        Ok(Self((0..label_count).map(|label| training.binary_model(label, &[])).collect()))
    }

    pub fn decisions(&self, x: &Matrix) -> Matrix {
        Matrix::from_columns(x.row_count(), self.0.iter().map(|model| model.decisions(x)))
    }
}

impl Classifier for BinaryRelevance {
    fn label_scores(&self, x: &Matrix) -> Matrix {
        Matrix::from_columns(x.row_count(), self.0.iter().map(|model| model.probabilities(x)))
    }

    fn predict(&self, x: &Matrix) -> Predictions {
        marginal_modes(&self.decisions(x))
    }

    fn joint_at(&self, row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        Some(Box::new(Independent(
            self.0.iter().map(|model| sigmoid(model.log_odds_at(row))).collect(),
        )))
    }
}
