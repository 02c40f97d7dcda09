//! An option that belongs to one method or base learner.

use super::options::{Options, Value};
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

    /// Its value in `options`, as it is written in a link.
    pub fn text(&self, options: &Options) -> String {
        self.given_number(options)
            .map_or_else(|| self.word(options).into(), |number| number.to_string())
    }

    /// Its value in `options`, unless that is a word.
    pub fn number(&self, options: &Options) -> Option<f64> {
        self.given_number(options).or_else(|| self.word(options).parse().ok())
    }

    /// For one that takes only numbers.
    pub(super) fn value(&self, options: &Options) -> f64 {
        self.number(options).expect("it takes only numbers")
    }

    pub(super) fn count(&self, options: &Options) -> usize {
        self.given_count(options).expect("it takes only whole numbers")
    }

    /// None if it is a word, such as `auto`. It parses no fraction, which would add 14 kB to the worker's core.
    pub(super) fn given_count(&self, options: &Options) -> Option<usize> {
        self.given_number(options)
            .map(|count| count as usize)
            .or_else(|| self.word(options).parse().ok())
    }

    /// The word that it was given, or else its default.
    pub(super) fn word<'a>(&self, options: &'a Options) -> &'a str {
        if let Some(Value::Word(word)) = self.given(options) { word } else { self.default }
    }

    pub(super) fn is(&self, word: &str, options: &Options) -> bool {
        self.given_number(options).is_none() && self.word(options) == word
    }

    fn given_number(&self, options: &Options) -> Option<f64> {
        if let Value::Number(number) = self.given(options)? { Some(*number) } else { None }
    }

    /// Options that were deserialised have not been through `set`, so the value is checked again.
    fn given<'a>(&self, options: &'a Options) -> Option<&'a Value> {
        let (_, value) = options.parameters.iter().find(|(key, _)| key == self.key)?;
        self.takes(value).then_some(value)
    }

    /// Gives it a value, if it takes that one.
    pub fn set(&self, options: &mut Options, text: &str) -> Result<(), Error> {
        self.set_parsed_by(options, text, |text| text.parse().ok())
    }

    /// The same with another parser of numbers, for a program that must stay small.
    pub fn set_parsed_by(
        &self,
        options: &mut Options,
        text: &str,
        parse: fn(&str) -> Option<f64>,
    ) -> Result<(), Error> {
        let read = |text: &str| {
            let number = parse(text).filter(|_| self.numbers.is_some());
            number.map_or_else(|| Value::Word(text.into()), Value::Number)
        };
        let value = read(text);
        if !self.takes(&value) {
            let (key, text) = (self.key.into(), text.into());
            return Err(Error::BadOption { key, text, expected: self.expected() });
        }
        let stored = &mut options.parameters;
        stored.retain(|(key, _)| key != self.key);
        if value != read(self.default) {
            let place = stored.partition_point(|(key, _)| key.as_str() < self.key);
            stored.insert(place, (self.key.into(), value));
        }
        Ok(())
    }

    fn takes(&self, value: &Value) -> bool {
        match value {
            Value::Number(number) => self.numbers.is_some_and(|Numbers { min, max, step }| {
                (min..=max).contains(number) && (step != 1.0 || number.fract() == 0.0)
            }),
            Value::Word(text) => {
                self.choices.iter().any(|(word, _)| word == text)
                    || self.takes_indices
                        && text.split(',').all(|index| index.parse::<usize>().is_ok())
            }
        }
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
