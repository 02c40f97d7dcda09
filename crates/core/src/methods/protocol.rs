//! Whether the defaults suit themselves to the data, or stay those of the paper's experiments.

use std::borrow::Cow;

use super::{Options, Parameter};
use crate::{Dataset, Features, Ridge};

/// The key `protocol`. Like the ridge it belongs to no one method, so no entry of the catalogue lists it.
pub const PROTOCOL: Parameter = Parameter::new("protocol", "auto", "protocol", "")
    .one_of(&[("auto", "suited to the data"), ("paper", "as in §7")]);

impl Options {
    /// These options with `protocol=paper`.
    #[must_use]
    pub fn with_paper_protocol(mut self) -> Self {
        // A word needs no parser of numbers, which would add 13 kB to a page.
        PROTOCOL.set_parsed_by(&mut self, "paper", |_| None).expect("it is one of the choices");
        self
    }

    pub(super) fn suits_data(&self) -> bool {
        !PROTOCOL.is("paper", self)
    }

    /// The features as training should see them, if that is not as they are. A ridge that was given is in the
    /// units of the features that were given.
    pub(super) fn suited_features(&self, x: &Features) -> Option<Features> {
        let is_free = self.suits_data() && !matches!(self.ridge, Ridge::Fixed(_));
        is_free.then(|| x.on_common_scale())?
    }

    pub(super) fn suited_data<'a>(&self, data: &'a Dataset) -> Cow<'a, Dataset> {
        self.suited_features(data.x())
            .map_or(Cow::Borrowed(data), |x| Cow::Owned(data.with_features(x)))
    }
}
