//! Options by their names, for links, forms and other languages.

use super::{BaseLearner, Method, Options, PROTOCOL, Parameter};
use crate::{Error, Loss, Ridge};

impl Parameter {
    /// Those of the base learners, those of the methods, the protocol and the features. One that is shared comes several times.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        let of_learners = BaseLearner::ALL.iter().flat_map(|base| base.about().parameters);
        let of_methods = Method::all().flat_map(|method| method.about().parameters);
        of_learners.chain(of_methods).chain([&PROTOCOL, &super::FEATURES])
    }

    /// The one of them with this key.
    pub fn named(key: &str) -> Result<&'static Self, Error> {
        Self::all().find(|known| known.key == key).ok_or_else(|| Error::UnknownOption(key.into()))
    }
}

impl Options {
    /// The value of the parameter with this key. It is empty if there is none.
    pub fn get(&self, key: &str) -> String {
        Parameter::named(key).map(|parameter| parameter.text(self)).unwrap_or_default()
    }

    /// Sets any option by its name. The value is written as in a link.
    ///
    /// ```
    /// let mut options = multilabel_core::methods::Options::default();
    /// options.set("ridge", "cv")?;
    /// options.set("chains", "20")?;
    /// assert!(options.set("chains", "0").is_err());
    /// # Ok::<(), multilabel_core::Error>(())
    /// ```
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), Error> {
        let bad = |expected: &str| Error::BadOption {
            key: key.into(),
            text: text.into(),
            expected: expected.into(),
        };
        match (key, text) {
            ("base", _) => self.base = text.parse()?,
            ("ridge", "auto") => self.ridge = Ridge::Automatic,
            ("ridge", "cv") => self.ridge = Ridge::CrossValidated,
            ("ridge", _) => {
                self.ridge = Ridge::Fixed(text.parse().map_err(|_| bad("a number, auto or cv"))?)
            }
            ("seed", _) => self.seed = text.parse().map_err(|_| bad("a whole number from 0"))?,
            ("target", _) => {
                let ids: Vec<&str> = Loss::ALL.iter().map(|loss| loss.about().id).collect();
                let place = ids.iter().position(|&id| id == text);
                self.target = Loss::ALL[place.ok_or_else(|| bad(&ids.join(" or ")))?];
            }
            _ => Parameter::named(key)?.set(self, text)?,
        }
        Ok(())
    }
}
