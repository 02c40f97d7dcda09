//! Two ways to predict with a multi-class model whose classes are label sets.

use super::{Classifier, Predictions, decode_rows, marginal_modes};
use crate::joint::{Joint, JointTable};
use crate::learners::ClassModel;
use crate::linalg::{Matrix, add_scaled};
use crate::{LabelSet, Loss};

/// Predicts the set with the highest score.
pub(super) struct LikeliestSet {
    model: Box<dyn ClassModel>,
    sets: Vec<LabelSet>,
}

impl LikeliestSet {
    pub fn new(model: Box<dyn ClassModel>, sets: Vec<LabelSet>) -> Self {
        Self { model, sets }
    }

    fn label_count(&self) -> usize {
        self.sets[0].label_count()
    }
}

impl Classifier for LikeliestSet {
    fn label_scores(&self, x: &Matrix) -> Matrix {
        let winners = self.model.classify(x);
        let of_label = |label| {
            let by_class: Vec<f64> =
                self.sets.iter().map(|set| set.contains(label).into()).collect();
            winners.iter().map(|&class| by_class[class]).collect()
        };
        Matrix::from_columns(x.row_count(), (0..self.label_count()).map(of_label))
    }

    fn predict(&self, x: &Matrix) -> Predictions {
        Predictions::exact(
            self.model.classify(x).into_iter().map(|class| self.sets[class].clone()).collect(),
        )
    }
}

/// Reads the classes' probabilities as a joint distribution, and decodes it for the target loss.
pub(super) struct SetDistribution {
    pub classes: LikeliestSet,
    pub target: Loss,
}

impl Classifier for SetDistribution {
    fn label_scores(&self, x: &Matrix) -> Matrix {
        let LikeliestSet { model, sets } = &self.classes;
        let mut marginals = Matrix::zeros(x.row_count(), self.classes.label_count());
        for (set, probabilities) in sets.iter().zip(model.probabilities(x).columns()) {
            set.relevant()
                .for_each(|label| add_scaled(marginals.column_mut(label), 1.0, probabilities));
        }
        marginals.capped_at(1.0)
    }

    fn predict(&self, x: &Matrix) -> Predictions {
        let LikeliestSet { model, sets } = &self.classes;
        match self.target {
            Loss::Hamming => marginal_modes(&self.label_scores(x)),
            Loss::Subset => self.classes.predict(x),
            Loss::F1 | Loss::Jaccard => decode_rows(self.target, sets, &model.probabilities(x)),
        }
    }

    fn joint_at(&self, row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        let probabilities = self.classes.model.probabilities(&Matrix::from_row(row));
        let weights = self.classes.sets.iter().cloned().zip(probabilities.row(0)).collect();
        Some(Box::new(JointTable::normalised(self.classes.label_count(), weights)))
    }
}
