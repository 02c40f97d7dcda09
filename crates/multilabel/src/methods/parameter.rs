//! Options by name, for links, forms and other languages.

use super::{ChainOrder, Options, SecondLevel};
use crate::{Error, Loss};

/// An option that belongs to a method or a base learner, with the words and values to offer for it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Parameter {
    /// The stable name in links and files.
    pub key: &'static str,
    /// Its name on a form.
    pub label: &'static str,
    /// What it does, in a sentence or two.
    pub help: &'static str,
    /// The words that it takes, each with its name on a form.
    pub choices: &'static [(&'static str, &'static str)],
    /// The numbers to offer, if it takes any.
    pub numbers: Option<Numbers>,
    home: Home,
}

/// A range of numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Numbers {
    /// The least.
    pub min: f64,
    /// The greatest.
    pub max: f64,
    /// With a step of 1, only whole numbers are taken.
    pub step: f64,
    /// If not empty, the values for a slider to visit in place of even steps.
    pub stops: &'static [f64],
}

#[derive(Clone, Copy, Debug)]
enum Home {
    /// A public field of [`Options`]. What trains with it checks its limits.
    Field(fn(&Options) -> String, fn(&mut Options, &str) -> Option<()>),
    /// The list in [`Options`] of the others that differ from their default.
    List { default: &'static str },
}

impl Parameter {
    /// One that takes no values yet. `default` is written as in a link.
    pub const fn new(
        key: &'static str,
        default: &'static str,
        label: &'static str,
        help: &'static str,
    ) -> Self {
        Self { key, label, help, choices: &[], numbers: None, home: Home::List { default } }
    }

    /// It takes these words.
    pub const fn one_of(self, choices: &'static [(&'static str, &'static str)]) -> Self {
        Self { choices, ..self }
    }

    /// It takes the numbers in this range.
    pub const fn between(self, min: f64, max: f64, step: f64) -> Self {
        Self { numbers: Some(Numbers { min, max, step, stops: &[] }), ..self }
    }

    /// It takes the whole numbers from the first of these, of which there is at least one, to the last.
    pub const fn through(self, stops: &'static [f64]) -> Self {
        let (min, max) = (stops[0], stops[stops.len() - 1]);
        Self { numbers: Some(Numbers { min, max, step: 1.0, stops }), ..self }
    }

    pub(super) const fn in_field(
        self,
        get: fn(&Options) -> String,
        set: fn(&mut Options, &str) -> Option<()>,
    ) -> Self {
        Self { home: Home::Field(get, set), ..self }
    }

    /// Its value in `options`, as in a link.
    pub fn text(&self, options: &Options) -> String {
        match self.home {
            Home::Field(get, _) => get(options),
            Home::List { default } => {
                let found = options.others.iter().find(|(key, _)| key == self.key);
                found.map_or(default, |(_, text)| text).into()
            }
        }
    }

    /// Its value in `options`, unless that is a word.
    pub fn number(&self, options: &Options) -> Option<f64> {
        self.text(options).parse().ok()
    }

    /// For one that takes only numbers.
    pub(super) fn value(&self, options: &Options) -> f64 {
        let Numbers { min, max, .. } = self.numbers.expect("it takes numbers");
        // Options that were deserialised have not been through `set`.
        self.number(options).filter(|number| (min..=max).contains(number)).unwrap_or(min)
    }

    pub(super) fn count(&self, options: &Options) -> usize {
        self.value(options) as usize
    }

    /// Gives it a value, written as in a link.
    pub fn set(&self, options: &mut Options, text: &str) -> Result<(), Error> {
        let outcome = match self.home {
            Home::Field(_, set) => set(options, text),
            Home::List { default } => self.takes(text).then(|| {
                let others = &mut options.others;
                others.retain(|(key, _)| key != self.key);
                if text != default {
                    let place = others.partition_point(|(key, _)| key.as_str() < self.key);
                    others.insert(place, (self.key.into(), text.into()));
                }
            }),
        };
        outcome.ok_or_else(|| {
            Error::Data(format!("“{}” takes {}, not “{text}”", self.key, self.expected()))
        })
    }

    fn takes(&self, text: &str) -> bool {
        let is_in = |Numbers { min, max, step, .. }, number: f64| {
            (min..=max).contains(&number) && (step != 1.0 || number.fract() == 0.0)
        };
        self.choices.iter().any(|&(word, _)| word == text)
            || self
                .numbers
                .zip(text.parse().ok())
                .is_some_and(|(numbers, number)| is_in(numbers, number))
    }

    fn expected(&self) -> String {
        let numbers = self.numbers.map(|Numbers { min, max, step, .. }| {
            format!("a {}number from {min} to {max}", if step == 1.0 { "whole " } else { "" })
        });
        let words = self.choices.iter().map(|&(word, _)| word);
        words.chain(numbers.as_deref()).collect::<Vec<_>>().join(" or ")
    }
}

/// A [`Parameter`] that is a field of [`Options`]. `none` is the word for an empty `Option`, and `zero` that for a
/// count of 0.
macro_rules! field {
    ($key:ident, zero = $zero:literal; $label:literal, $help:literal) => {{
        use crate::methods::parameter::{Parameter, Text};
        Parameter::new(stringify!($key), "", $label, $help).in_field(
            |options| options.$key.text().filter(|_| options.$key > 0).unwrap_or_else(|| $zero.into()),
            |options, text| {
                let count = text.parse().ok().filter(|&count| count > 0);
                count.or((text == $zero).then_some(0)).map(|count| options.$key = count)
            },
        )
    }};
    ($key:ident $(, none = $none:literal)?; $label:literal, $help:literal) => {{
        use crate::methods::parameter::{Parameter, Text};
        const NONE: &str = concat!($($none)?);
        Parameter::new(stringify!($key), "", $label, $help).in_field(
            |options| options.$key.text().unwrap_or_else(|| NONE.into()),
            |options, text| Text::read((text != NONE).then_some(text)).map(|value| options.$key = value),
        )
    }};
}
pub(super) use field;

/// The type of such a field.
pub(super) trait Text: Sized {
    fn text(&self) -> Option<String>;

    fn read(text: Option<&str>) -> Option<Self>;
}

impl Text for usize {
    fn text(&self) -> Option<String> {
        Some(self.to_string())
    }

    fn read(text: Option<&str>) -> Option<Self> {
        text?.parse().ok()
    }
}

impl Text for Option<usize> {
    fn text(&self) -> Option<String> {
        self.as_ref()?.text()
    }

    fn read(text: Option<&str>) -> Option<Self> {
        text.map_or(Some(None), |text| text.parse().ok().map(Some))
    }
}

impl Text for Loss {
    fn text(&self) -> Option<String> {
        Some(self.about().id.into())
    }

    fn read(text: Option<&str>) -> Option<Self> {
        Self::ALL.iter().copied().find(|loss| Some(loss.about().id) == text)
    }
}

macro_rules! words {
    ($($type:ty: $words:expr;)*) => {$(
        impl Text for $type {
            fn text(&self) -> Option<String> {
                $words.into_iter().find(|(value, _)| value == self).map(|(_, word)| word.into())
            }

            fn read(text: Option<&str>) -> Option<Self> {
                $words.into_iter().find(|&(_, word)| Some(word) == text).map(|(value, _)| value)
            }
        }
    )*};
}

words! {
    bool: [(true, "yes"), (false, "no")];
    SecondLevel: [(Self::Logistic, "logistic"), (Self::Base, "base"), (Self::Table, "table")];
    ChainOrder: [(Self::Given, "given"), (Self::Reversed, "reversed"), (Self::Random, "random")];
}
