//! A method's place in the catalogue, and what follows from its entry there.

use std::fmt;
use std::str::FromStr;

use super::catalogue::{BASIC_COUNT, BASIC_FITS, CATALOGUE, MEMORY, OTHER_FITS};
use super::stacking::SecondLevel;
use super::{About, Aim, BaseLearner, Basis, Fit, Options, Size};
use crate::Error;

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

    /// Whether the option with this name can bear on the result, given the others.
    pub fn reads(self, name: &str, options: &Options) -> bool {
        let about = self.about();
        let has = |key: &str| about.parameters.iter().any(|parameter| parameter.key == key);
        let second_level = has("stack_by").then(|| SecondLevel::of(options));
        let has_own_ridge =
            about.basis == Basis::Linear || second_level == Some(SecondLevel::Logistic);
        let is_overruled = second_level == Some(SecondLevel::Table)
            && ["stack_features", "stack_hard"].contains(&name);
        // Besides the scaling, the protocol decides whether these keep rare labels within reach.
        let has_own_protocol = matches!(about.id, "clr" | "boostexter" | "adaboost-lc" | "mlknn");
        name == "seed"
            || name == "features"
            || name == "protocol" && (has_own_ridge || has_own_protocol)
            || name == "ridge" && has_own_ridge
            || about.basis == Basis::BaseLearner && options.base.reads(name)
            || name == "target" && about.aim == Aim::Target
            || has(name) && !is_overruled
    }

    /// `options` with all that this method ignores at its default, so equal results have equal options.
    pub fn relevant(self, options: &Options) -> Options {
        let mut kept = options.keeping(|name| self.reads(name, options));
        self.settle_features(options, &mut kept);
        kept
    }

    /// Roughly the most bytes that training on data of this size takes, with the data. It is meant for
    /// deciding how many trainings can run at once.
    pub fn memory(self, size: Size, options: &Options) -> f64 {
        let [n, d, stored, m, _] = size.numbers();
        // The data are copied for folds and for standardising, and a sparse value comes with its place.
        let copies = stored * if stored < n * d { 15.0 } else { 8.0 } + 8.0 * n * m;
        8.0 * (copies + MEMORY[self.0](size, options))
    }

    pub(super) fn basic_fit(self) -> Fit {
        BASIC_FITS[self.0]
    }

    pub(super) fn own_fit(self) -> Fit {
        BASIC_FITS.get(self.0).copied().unwrap_or_else(|| OTHER_FITS[self.0 - BASIC_COUNT])
    }

    #[cfg(feature = "serde")]
    pub(super) fn codec(self) -> &'static super::codec::Codec<dyn super::Classifier> {
        &super::catalogue::CODECS[self.0]
    }

    /// Whether it is one of the reductions, on logistic regression. Not a stable interface.
    #[doc(hidden)]
    pub fn is_basic(self, options: &Options) -> bool {
        self.0 < BASIC_COUNT && options.base == BaseLearner::Logistic && !options.is_balanced()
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
