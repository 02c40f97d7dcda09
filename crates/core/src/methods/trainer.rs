//! From a method and data to a model.

use std::borrow::Cow;

use super::base_learners::logistic;
use super::shared_models::SharedModels;
use super::{BaseLearner, Fit, Method, Model, Options, Training};
use crate::learners::{Learner, MANY_FEATURES};
use crate::{Dataset, Error};

impl Method {
    /// Trains on `data`. The same data and options always give the same model.
    pub fn fit(self, data: &Dataset, options: &Options) -> Result<Model, Error> {
        self.fit_sharing(data, options, &SharedModels::default())
    }

    pub(super) fn fit_sharing(
        self,
        data: &Dataset,
        options: &Options,
        shared: &SharedModels,
    ) -> Result<Model, Error> {
        let options = &self.relevant(options);
        self.fit_by(
            self.own_fit(),
            Training {
                data: &self.suited(data, options),
                logistic: &logistic(options)?,
                learner: &*options.learner()?,
                options,
                shared,
            },
        )
    }

    /// Networks, stumps and `mlknn` scale a column that is mostly zeros in their own way.
    pub(super) fn suited<'a>(self, data: &'a Dataset, options: &Options) -> Cow<'a, Dataset> {
        let standardises = self.reads("ridge", options) || options.base == BaseLearner::Neighbours;
        if standardises { options.suited_data(data) } else { Cow::Borrowed(data) }
    }

    pub(super) fn fit_on(
        self,
        learner: &dyn Learner,
        data: &Dataset,
        options: &Options,
    ) -> Result<Model, Error> {
        let logistic = &logistic(options)?;
        self.fit_by(
            self.own_fit(),
            Training { data, learner, logistic, options, shared: &SharedModels::default() },
        )
    }

    pub(super) fn fit_basic(
        self,
        data: &Dataset,
        options: &Options,
        shared: &SharedModels,
    ) -> Result<Model, Error> {
        let options = &self.relevant(options);
        let logistic = &logistic(options)?.plain;
        self.fit_by(
            self.basic_fit(),
            Training { data, learner: logistic, logistic, options, shared },
        )
    }

    pub(super) fn fit_by(self, fit: Fit, training: Training) -> Result<Model, Error> {
        Ok(Model::new(Some(self), fit(training)?, training.data))
    }
}

/// Trains several methods on one data set, sharing the work that they have in common.
pub struct Trainer {
    data: Dataset,
    shared: SharedModels,
}

impl Trainer {
    /// Nothing is trained yet.
    pub fn new(data: Dataset) -> Self {
        Self { data, shared: SharedModels::default() }
    }

    /// What it trains on.
    pub fn data(&self) -> &Dataset {
        &self.data
    }

    /// The same model that [`Method::fit`] gives.
    pub fn fit(&self, method: Method, options: &Options) -> Result<Model, Error> {
        method.fit_sharing(&self.data, options, &self.shared)
    }

    /// As [`Trainer::fit`] if [`Method::is_basic`] and the features are few, dense and standardised. It links no other method or learner. Not a stable
    /// interface.
    #[doc(hidden)]
    pub fn fit_basic(&self, method: Method, options: &Options) -> Option<Result<Model, Error>> {
        let x = self.data.x();
        let is_plain = !x.is_sparse() && !x.has_unscaled_columns();
        (method.is_basic(options)
            && is_plain
            && x.column_count() + self.data.label_count() < MANY_FEATURES)
            .then(|| method.fit_basic(&self.data, options, &self.shared))
    }
}

impl std::fmt::Debug for Trainer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Trainer({} rows)", self.data.labels().len())
    }
}
