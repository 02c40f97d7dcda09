use std::fmt;
use std::str::FromStr;

use super::catalogue::{BASIC_COUNT, BASIC_FITS, CATALOGUE, FITS};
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
        (0..CATALOGUE.len()).map(Self)
    }

    /// Its entry in the catalogue.
    pub fn about(self) -> &'static About {
        &CATALOGUE[self.0]
    }

    /// Whether the field of [`Options`] with this name can bear on the result, given the others.
    pub fn reads(self, name: &str, options: &Options) -> bool {
        let about = self.about();
        let base = (about.basis == Basis::BaseLearner).then_some(options.base);
        let second_level = about.options.contains(&"stack_by").then_some(options.stack_by);
        match name {
            "seed" => true,
            "base" => base.is_some(),
            "ridge" => {
                about.basis == Basis::Linear
                    || base == Some(BaseLearner::Logistic)
                    || second_level == Some(SecondLevel::Logistic)
            }
            "rules" => base == Some(BaseLearner::Rules),
            "neighbours" => base == Some(BaseLearner::Neighbours),
            "stack_features" | "stack_hard" if second_level == Some(SecondLevel::Table) => false,
            _ => about.options.contains(&name),
        }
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
        self.fit_from(FITS, &*options.learner()?, data, options, shared)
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
        self.fit_from(BASIC_FITS, &options.logistic()?, data, options, shared)
    }

    fn fit_from(
        self,
        fits: &[Fit],
        learner: &dyn Learner,
        data: &Dataset,
        options: &Options,
        shared: &SharedModels,
    ) -> Result<Model, Error> {
        Ok(Model {
            classifier: fits[self.0](Training { data, learner, options, shared })?,
            feature_count: data.features().column_count(),
            label_count: data.label_count(),
        })
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::all()
            .find(|method| method.about().id == id)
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
        f.pad(self.about().id)
    }
}

impl fmt::Debug for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
