//! Two ways to predict with a multi-class model whose classes are label sets.

use super::{Classifier, Predictions, decode_rows, marginal_modes};
use crate::joint::{Joint, JointTable};
use crate::learners::ClassModel;
use crate::linalg::{Matrix, add_scaled};
use crate::loss::Statistic;
use crate::shape::Shaped;
use crate::{Features, LabelSet, Loss};

/// A model that names a class for each row, whether or not it can score the others.
pub(super) trait PicksClass: Send + Sync + 'static {
    fn pick(&self, x: &Features) -> Vec<usize>;
}

impl<Model: ClassModel> PicksClass for Model {
    fn pick(&self, x: &Features) -> Vec<usize> {
        self.classify(x)
    }
}

/// Predicts the set that its model picks.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct LikeliestSet<Model> {
    pub model: Model,
    pub sets: Vec<LabelSet>,
}

impl<Model> LikeliestSet<Model> {
    pub fn new(model: Model, sets: Vec<LabelSet>) -> Self {
        Self { model, sets }
    }

    fn label_count(&self) -> usize {
        self.sets[0].label_count()
    }
}

impl<Model: PicksClass> Classifier for LikeliestSet<Model> {
    fn label_scores(&self, x: &Features) -> Matrix {
        let winners = self.model.pick(x);
        let of_label = |label| {
            let by_class: Vec<f64> =
                self.sets.iter().map(|set| set.contains(label).into()).collect();
            winners.iter().map(|&class| by_class[class]).collect()
        };
        Matrix::from_columns(x.row_count(), (0..self.label_count()).map(of_label))
    }

    fn predict(&self, x: &Features) -> Predictions {
        Predictions::exact(
            self.model.pick(x).into_iter().map(|class| self.sets[class].clone()).collect(),
        )
    }
}

/// Reads the classes' probabilities as a joint distribution, and decodes it for the target loss.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct SetDistribution<Model = Box<dyn ClassModel>> {
    pub classes: LikeliestSet<Model>,
    pub target: Loss,
}

impl<Model: ClassModel> Classifier for SetDistribution<Model> {
    fn label_scores(&self, x: &Features) -> Matrix {
        let LikeliestSet { model, sets } = &self.classes;
        let mut marginals = Matrix::zeros(x.row_count(), self.classes.label_count());
        for (set, probabilities) in sets.iter().zip(model.probabilities(x).columns()) {
            set.relevant()
                .for_each(|label| add_scaled(marginals.column_mut(label), 1.0, probabilities));
        }
        marginals.capped_at(1.0)
    }

    fn predict(&self, x: &Features) -> Predictions {
        let LikeliestSet { model, sets } = &self.classes;
        match self.target.statistic() {
            Statistic::Marginals => marginal_modes(&self.label_scores(x)),
            Statistic::JointMode => self.classes.predict(x),
            Statistic::Distribution => decode_rows(self.target, sets, &model.probabilities(x)),
        }
    }

    fn joint_at(&self, row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        let probabilities = self.classes.model.probabilities(&Features::from_row(row));
        let weights = self.classes.sets.iter().cloned().zip(probabilities.row(0)).collect();
        Some(Box::new(JointTable::normalised(self.classes.label_count(), weights)))
    }
}

impl<Model: Shaped> Shaped for LikeliestSet<Model> {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let labels = self.sets.first()?.label_count();
        (self.model.gives(self.sets.len(), inputs)
            && self.sets.iter().all(|set| set.label_count() == labels))
        .then_some(labels)
    }
}

impl<Model: Shaped> Shaped for SetDistribution<Model> {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.classes.outputs(inputs)
    }
}
