//! An option that belongs to one method or base learner.

use super::Options;
use crate::Error;

/// The declaration of an option. Its value is in [`Options`].
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// Its stable name.
    pub key: &'static str,
    /// Its value unless it is set.
    pub default: &'static str,
    /// Its name in words.
    pub name: &'static str,
    /// What a programmer needs to know beyond that, if anything.
    pub note: &'static str,
    /// The words that it takes, each with its meaning.
    pub choices: &'static [(&'static str, &'static str)],
    /// The numbers that it takes, if any.
    pub numbers: Option<Numbers>,
    takes_indices: bool,
}

/// A range of numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbers {
    /// The least.
    pub min: f64,
    /// The greatest.
    pub max: f64,
    /// With a step of 1, only whole numbers are taken.
    pub step: f64,
}

impl Parameter {
    /// One that takes no values yet.
    pub const fn new(
        key: &'static str,
        default: &'static str,
        name: &'static str,
        note: &'static str,
    ) -> Self {
        Self { key, default, name, note, choices: &[], numbers: None, takes_indices: false }
    }

    /// It takes these words.
    pub const fn one_of(self, choices: &'static [(&'static str, &'static str)]) -> Self {
        Self { choices, ..self }
    }

    /// It takes the numbers in this range.
    pub const fn between(self, min: f64, max: f64, step: f64) -> Self {
        Self { numbers: Some(Numbers { min, max, step }), ..self }
    }

    /// It also takes indices with commas between.
    pub(super) const fn or_indices(self) -> Self {
        Self { takes_indices: true, ..self }
    }

    /// Its value in `options`.
    pub fn text(&self, options: &Options) -> String {
        // Options that were deserialised have not been through `set`.
        let found =
            options.parameters.iter().find(|(key, text)| key == self.key && self.takes(text));
        found.map_or(self.default, |(_, text)| text).into()
    }

    /// Its value in `options`, unless that is a word.
    pub fn number(&self, options: &Options) -> Option<f64> {
        self.text(options).parse().ok()
    }

    /// For one that takes only numbers.
    pub(super) fn value(&self, options: &Options) -> f64 {
        self.number(options).expect("it takes only numbers")
    }

    pub(super) fn count(&self, options: &Options) -> usize {
        self.value(options) as usize
    }

    /// None if it is a word, such as `auto`.
    pub(super) fn given_count(&self, options: &Options) -> Option<usize> {
        self.number(options).map(|count| count as usize)
    }

    pub(super) fn is(&self, word: &str, options: &Options) -> bool {
        self.text(options) == word
    }

    /// Gives it a value, if it takes that one.
    pub fn set(&self, options: &mut Options, text: &str) -> Result<(), Error> {
        if !self.takes(text) {
            let (key, text) = (self.key.into(), text.into());
            return Err(Error::BadOption { key, text, expected: self.expected() });
        }
        // Equal options must have equal texts.
        let text = text.parse::<f64>().map_or(text.into(), |number| number.to_string());
        let stored = &mut options.parameters;
        stored.retain(|(key, _)| key != self.key);
        if text != self.default {
            stored.insert(
                stored.partition_point(|(key, _)| key.as_str() < self.key),
                (self.key.into(), text),
            );
        }
        Ok(())
    }

    fn takes(&self, text: &str) -> bool {
        let is_in = |(Numbers { min, max, step }, number): (Numbers, f64)| {
            (min..=max).contains(&number) && (step != 1.0 || number.fract() == 0.0)
        };
        self.choices.iter().any(|&(word, _)| word == text)
            || self.numbers.zip(text.parse().ok()).is_some_and(is_in)
            || self.takes_indices && text.split(',').all(|index| index.parse::<usize>().is_ok())
    }

    fn expected(&self) -> String {
        let numbers = self.numbers.map(|Numbers { min, max, step }| {
            format!("a {}number from {min} to {max}", if step == 1.0 { "whole " } else { "" })
        });
        let words = self.choices.iter().map(|&(word, _)| word);
        let indices = self.takes_indices.then_some("a list of indices");
        words.chain(numbers.as_deref()).chain(indices).collect::<Vec<_>>().join(" or ")
    }
}
