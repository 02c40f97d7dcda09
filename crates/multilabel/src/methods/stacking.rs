//! Stacking (§6.2, eq. 25): y = b(h(x), x), where both h and b are binary relevance.

use super::binary_relevance::BinaryRelevance;
use super::{Classifier, Fitted, Predictions, SecondLevel, Training, stacking_table};
use crate::joint::Joint;
use crate::learners::{Learner, LogisticRegression};
use crate::linalg::Matrix;

pub(super) fn fit(training: Training) -> Fitted {
    let (data, logistic) = (training.data, LogisticRegression(training.options.ridge));
    let learner: &dyn Learner = match training.options.stack_by {
        SecondLevel::Logistic => &logistic,
        SecondLevel::Base => training.learner,
        SecondLevel::Table => return stacking_table::fit(training),
    };
    Training { learner, ..training }.check_room(data.label_count(), data.label_count())?;
    let first = FirstLevel {
        models: BinaryRelevance::fit(training)?,
        keeps_features: training.options.stack_features,
        is_hard: training.options.stack_hard,
    };
    let outputs = first.outputs(data.x());
    let correction = |label| learner.fit_binary(&outputs, &data.y(label)).into();
    let second = BinaryRelevance((0..data.label_count()).map(correction).collect());
    Ok(Box::new(Stacking { first, second }))
}

struct FirstLevel {
    models: BinaryRelevance,
    keeps_features: bool,
    is_hard: bool,
}

impl FirstLevel {
    /// What the second level sees.
    fn outputs(&self, x: &Matrix) -> Matrix {
        let mut outputs =
            if self.is_hard { self.models.decisions(x) } else { self.models.label_scores(x) };
        if self.keeps_features {
            outputs.reserve_columns(x.column_count());
            x.columns().for_each(|feature| outputs.push_column(feature.iter().copied()));
        }
        outputs
    }
}

struct Stacking {
    first: FirstLevel,
    second: BinaryRelevance,
}

impl Classifier for Stacking {
    fn label_scores(&self, x: &Matrix) -> Matrix {
        self.second.label_scores(&self.first.outputs(x))
    }

    fn predict(&self, x: &Matrix) -> Predictions {
        self.second.predict(&self.first.outputs(x))
    }

    fn joint_at(&self, row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        let outputs: Vec<f64> = self.first.outputs(&Matrix::from_row(row)).row(0).collect();
        self.second.joint_at(&outputs)
    }
}
