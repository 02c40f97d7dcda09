use super::{BLOCK_ROWS, Classifier, LabelScores, Method, NetworkLayer, Predictions};
use crate::error::check_count;
use crate::joint::Joint;
use crate::{Dataset, Error, Features, Loss};

/// A trained method. Everything that it returns is in the caller's label order.
pub struct Model {
    pub(super) method: Option<Method>,
    pub(super) classifier: Box<dyn Classifier>,
    pub(super) feature_count: usize,
    pub(super) label_count: usize,
}

impl Model {
    pub(super) fn new(
        method: Option<Method>,
        classifier: Box<dyn Classifier>,
        data: &Dataset,
    ) -> Self {
        let (feature_count, label_count) = (data.features().column_count(), data.label_count());
        Self { method, classifier, feature_count, label_count }
    }

    /// The method that it was trained by, unless that is [your own](crate::extend).
    pub fn method(&self) -> Option<Method> {
        self.method
    }

    /// d, the number of features.
    pub fn feature_count(&self) -> usize {
        self.feature_count
    }

    /// Predicts each row of `x`.
    pub fn predict(&self, x: &Features) -> Result<Predictions, Error> {
        let mut all = Predictions::exact(Vec::with_capacity(x.row_count()));
        for block in self.blocks(x)? {
            let predictions = self.classifier.predict(&block);
            all.sets.extend(predictions.sets);
            all.exact &= predictions.exact;
        }
        Ok(all)
    }

    /// Scores each label in each row of `x`.
    pub fn label_scores(&self, x: &Features) -> Result<LabelScores, Error> {
        let mut by_label = vec![Vec::new(); self.label_count];
        for block in self.blocks(x)? {
            for (all, scores) in
                by_label.iter_mut().zip(self.classifier.label_scores(&block).columns())
            {
                all.extend(scores);
            }
        }
        Ok(LabelScores { by_label, exact: self.classifier.has_exact_scores() })
    }

    /// The estimate of P(y | x) at one input, if the method gives probabilities.
    pub fn joint_at(&self, x: &[f64]) -> Result<Option<Box<dyn Joint + '_>>, Error> {
        check_count("features", self.feature_count, Features::from_rows(&[x])?.column_count())?;
        Ok(self.classifier.joint_at(x))
    }

    /// Each row's set with the least expected `loss` under [its distribution](Self::joint_at), if the method gives one.
    pub fn decode(&self, x: &Features, loss: Loss) -> Result<Option<Predictions>, Error> {
        let mut all = Predictions::exact(Vec::new());
        for row in x.rows() {
            let Some(joint) = self.joint_at(&row)? else { return Ok(None) };
            let best = loss.minimisers(&*joint, 1);
            all.sets.push(best.sets.into_iter().next().ok_or(Error::Empty("possible label sets"))?);
            all.exact &= best.exact;
        }
        Ok(Some(all))
    }

    /// The hidden layers and then the outputs, if the method is a network. Otherwise there are none.
    pub fn network_layers(&self, x: &Features) -> Result<Vec<NetworkLayer>, Error> {
        check_count("features", self.feature_count, x.column_count())?;
        Ok(self.classifier.network_layers(x))
    }

    /// The labels that no member of an ensemble was trained on. They are never predicted.
    pub fn uncovered_labels(&self) -> Vec<usize> {
        self.classifier.uncovered_labels()
    }

    /// m, the number of labels.
    pub fn label_count(&self) -> usize {
        self.label_count
    }

    fn blocks<'a>(
        &self,
        x: &'a Features,
    ) -> Result<impl Iterator<Item = Features> + use<'a>, Error> {
        if x.row_count() > 0 {
            check_count("features", self.feature_count, x.column_count())?;
        }
        Ok(x.row_blocks(BLOCK_ROWS))
    }
}

impl std::fmt::Debug for Model {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Model({} features, {} labels)", self.feature_count, self.label_count)
    }
}
