use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::base_learners::logistic;
use super::catalogue::{BASIC_COUNT, BASIC_FITS, CATALOGUE, KEYS, OTHER_FITS};
use super::trainer::SharedModels;
use super::{About, Basis, Fit, Model, Options, SecondLevel, Training};
use crate::learners::Learner;
use crate::{BaseLearner, Dataset, Error};

/// A method in the catalogue. It parses from its id, prints as it, and sorts in catalogue order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "String", try_from = "String"))]
pub struct Method(usize);

impl Method {
    /// Every method.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..KEYS.len()).map(Self)
    }

    /// Its entry in the catalogue.
    pub fn about(self) -> &'static About {
        &CATALOGUE[self.0]
    }

    /// Whether the option with this name can bear on the result, given the others.
    pub fn reads(self, name: &str, options: &Options) -> bool {
        let about = &KEYS[self.0];
        let second_level = about.options.contains(&"stack_by").then_some(options.stack_by);
        let has_own_ridge =
            about.basis == Basis::Linear || second_level == Some(SecondLevel::Logistic);
        let is_overruled = second_level == Some(SecondLevel::Table)
            && ["stack_features", "stack_hard"].contains(&name);
        // Besides the scaling, the protocol decides whether these keep rare labels within reach.
        let has_own_protocol = matches!(about.id, "clr" | "boostexter" | "adaboost-lc" | "mlknn");
        name == "seed"
            || name == "protocol" && (has_own_ridge || has_own_protocol)
            || name == "ridge" && has_own_ridge
            || about.basis == Basis::BaseLearner && options.base.reads(name)
            || about.options.contains(&name) && !is_overruled
    }

    /// `options` with all that this method ignores at its default, so equal results have equal options.
    pub fn relevant(self, options: &Options) -> Options {
        options.keeping(|name| self.reads(name, options))
    }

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

    pub(super) fn own_fit(self) -> Fit {
        BASIC_FITS.get(self.0).copied().unwrap_or_else(|| OTHER_FITS[self.0 - BASIC_COUNT])
    }

    #[cfg(feature = "serde")]
    pub(super) fn codec(self) -> &'static super::saving::Codec<dyn super::Classifier> {
        &super::catalogue::CODECS[self.0]
    }

    /// Whether it is one of the reductions, on logistic regression. Not a stable interface.
    #[doc(hidden)]
    pub fn is_basic(self, options: &Options) -> bool {
        self.0 < BASIC_COUNT && options.base == BaseLearner::Logistic
    }

    pub(super) fn fit_basic(
        self,
        data: &Dataset,
        options: &Options,
        shared: &SharedModels,
    ) -> Result<Model, Error> {
        let options = &self.relevant(options);
        let logistic = &logistic(options)?.0;
        self.fit_by(
            BASIC_FITS[self.0],
            Training { data, learner: logistic, logistic, options, shared },
        )
    }

    pub(super) fn fit_by(self, fit: Fit, training: Training) -> Result<Model, Error> {
        Ok(Model::new(Some(self), fit(training)?, training.data))
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::all()
            .find(|method| KEYS[method.0].id == id)
            .ok_or_else(|| Error::Unrecognised { text: id.into(), expected: "a known method" })
    }
}

impl TryFrom<String> for Method {
    type Error = Error;

    fn try_from(id: String) -> Result<Self, Error> {
        id.parse()
    }
}

impl From<Method> for String {
    fn from(method: Method) -> Self {
        method.to_string()
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(KEYS[self.0].id)
    }
}

impl fmt::Debug for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
