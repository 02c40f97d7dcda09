//! Fits the public traits of [`extend`](crate::extend) to the crate's own.

use std::cell::OnceCell;

use super::{Classifier, Method, Model, Options, Predictions};
use crate::error::{check_count, check_range};
use crate::extend::{BinaryClassifier, BinaryLearner, MultiLabelClassifier, MultiLabelMethod};
use crate::learners::{BinaryModel, CERTAIN, ClassModel, Learner, Linear, Load, constant_model};
use crate::linalg::Matrix;
use crate::{Dataset, Error, Features};

impl Method {
    /// As [`Method::fit`], on a base learner of your own. A method with a model of its own refuses one.
    pub fn fit_with(
        self,
        learner: &dyn BinaryLearner,
        data: &Dataset,
        options: &Options,
    ) -> Result<Model, Error> {
        if !self.reads("base", options) {
            return Err(Error::NoBaseLearner { method: self.about().name });
        }
        let foreign = ForeignLearner { learner, failure: OnceCell::new() };
        let model = self.fit_on(&foreign, data, options);
        foreign.failure.into_inner().map_or(model, Err)
    }
}

impl Model {
    /// Trains a method of your own.
    pub fn fit(method: &dyn MultiLabelMethod, data: &Dataset) -> Result<Self, Error> {
        let classifier = ForeignClassifier(method.fit(data)?, data.label_count());
        let first_row = data.x().select_rows(&[0]);
        classifier.checked_scores(&first_row)?;
        classifier.checked_sets(&first_row)?;
        Ok(Self::new(None, Box::new(classifier), data))
    }
}

/// The base learner that these options choose.
impl BinaryLearner for Options {
    fn fit(&self, x: &Features, y: &[bool]) -> Result<Box<dyn BinaryClassifier>, Error> {
        check_count("values of the label", x.row_count(), y.len())?;
        y.first().ok_or(Error::Empty("rows"))?;
        let (learner, suited) = (self.learner()?, self.suited_features(x));
        let x = suited.as_ref().unwrap_or(x);
        learner.check_room(Load::of_models(1, x, 0))?;
        Ok(Box::new(OwnModel(learner.fit_binary(x, y), x.column_count())))
    }
}

/// With its number of features.
struct OwnModel(Box<dyn BinaryModel>, usize);

impl BinaryClassifier for OwnModel {
    fn probabilities(&self, x: &Features) -> Vec<f64> {
        if x.row_count() == 0 {
            return Vec::new();
        }
        assert_eq!(x.column_count(), self.1, "a model needs the features that it was trained on");
        self.0.probabilities(x)
    }
}

/// Methods expect training to succeed, so the first failure waits here, and the rest is skipped.
struct ForeignLearner<'a> {
    learner: &'a dyn BinaryLearner,
    failure: OnceCell<Error>,
}

impl ForeignLearner<'_> {
    fn try_fit(&self, x: &Features, y: &[bool]) -> Result<Box<dyn BinaryModel>, Error> {
        self.failure.get().cloned().map_or(Ok(()), Err)?;
        let model = ForeignModel(self.learner.fit(x, y)?);
        model.checked_probabilities(&x.select_rows(&[0]))?;
        Ok(Box::new(model))
    }
}

impl Learner for ForeignLearner<'_> {
    fn fit_binary(&self, x: &Features, y: &[bool]) -> Box<dyn BinaryModel> {
        constant_model(y).map_or_else(|| self.try_fit(x, y), Ok).unwrap_or_else(|error| {
            self.failure.get_or_init(|| error);
            Box::new(Linear::constant(0.0))
        })
    }

    fn fit_classes(&self, x: &Features, y: &[usize]) -> Box<dyn ClassModel> {
        let against_rest =
            |class| self.fit_binary(x, &y.iter().map(|&own| own == class).collect::<Vec<_>>());
        Box::new(OneAgainstRest(
            (0..=y.iter().copied().max().unwrap_or(0)).map(against_rest).collect(),
        ))
    }

    fn is_paired(&self) -> bool {
        true
    }
}

/// What was sound on a training row, and is not on another, is a mistake in the caller's code.
fn kept_contract<T>(result: Result<T, Error>) -> T {
    result.unwrap_or_else(|error| panic!("a classifier broke its trait's contract: {error}"))
}

fn logarithm(p: f64) -> f64 {
    libm::log(p).max(-CERTAIN)
}

struct ForeignModel(Box<dyn BinaryClassifier>);

impl ForeignModel {
    fn checked_probabilities(&self, x: &Features) -> Result<Vec<f64>, Error> {
        let probabilities = self.0.probabilities(x);
        check_count("probabilities", x.row_count(), probabilities.len())?;
        probabilities.iter().try_for_each(|&p| check_range("a probability", p, 0.0, 1.0))?;
        Ok(probabilities)
    }
}

impl BinaryModel for ForeignModel {
    fn probabilities(&self, x: &Features) -> Vec<f64> {
        kept_contract(self.checked_probabilities(x))
    }

    fn log_odds(&self, x: &Features) -> Vec<f64> {
        self.probabilities(x).into_iter().map(|p| logarithm(p) - logarithm(1.0 - p)).collect()
    }

    fn log_odds_at(&self, row: &[f64]) -> f64 {
        self.log_odds(&Features::from_row(row))[0]
    }
}

struct OneAgainstRest(Vec<Box<dyn BinaryModel>>);

impl ClassModel for OneAgainstRest {
    fn scores(&self, x: &Features) -> Matrix {
        let of_class =
            |model: &dyn BinaryModel| model.probabilities(x).into_iter().map(logarithm).collect();
        Matrix::from_columns(x.row_count(), self.0.iter().map(|model| of_class(&**model)))
    }
}

/// With its number of labels.
struct ForeignClassifier(Box<dyn MultiLabelClassifier>, usize);

impl ForeignClassifier {
    fn checked_scores(&self, x: &Features) -> Result<Matrix, Error> {
        let by_label = self.0.label_scores(x);
        check_count("labels with scores", self.1, by_label.len())?;
        by_label.iter().try_for_each(|scores| {
            check_count("scores for each label", x.row_count(), scores.len())
        })?;
        Ok(Matrix::from_columns(x.row_count(), by_label))
    }

    fn checked_sets(&self, x: &Features) -> Result<Predictions, Error> {
        let sets = self.0.predict(x);
        check_count("predictions", x.row_count(), sets.len())?;
        sets.iter()
            .try_for_each(|set| check_count("predicted labels", self.1, set.label_count()))?;
        Ok(Predictions::exact(sets))
    }
}

impl Classifier for ForeignClassifier {
    fn label_scores(&self, x: &Features) -> Matrix {
        kept_contract(self.checked_scores(x))
    }

    fn predict(&self, x: &Features) -> Predictions {
        kept_contract(self.checked_sets(x))
    }
}
