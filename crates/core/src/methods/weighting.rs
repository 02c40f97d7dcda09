//! The two options that suit logistic regression to texts: pieces of words, and class weights.

use super::options::Value;
use super::{BaseLearner, Method, Options, Parameter};
use crate::Ridge;
use crate::text::Terms;

/// The key `features`. It is for whoever turns texts into features, so no entry of the catalogue lists it.
pub const FEATURES: Parameter = Parameter::new("features", "words", "features of a text", "")
    .one_of(&[
        ("words", "whole words"),
        ("pieces", "words and their pieces"),
        ("auto", "pieces where they pay"),
    ]);

pub(super) const CLASS_WEIGHT: Parameter =
    Parameter::new("class_weight", "auto", "class weights", "of the models of single labels")
        .one_of(&[
            ("auto", "balanced on pieces of words, else equal"),
            ("equal", "every row counts 1"),
            ("balanced", "both classes count the same"),
        ]);

impl Method {
    /// Replaces `features=auto` in `kept`. Pieces are six times as many features, which only a linear model for each
    /// label takes in its stride. A ridge that was given is meant for whole words.
    pub(super) fn settle_features(self, given: &Options, kept: &mut Options) {
        if !FEATURES.is("auto", given) {
            return;
        }
        let is_free = given.suits_data() && !matches!(given.ridge, Ridge::Fixed(_));
        let pay = is_free
            && given.base == BaseLearner::Logistic
            && matches!(self.about().id, "br" | "sbr" | "cc" | "pcc");
        kept.parameters.retain(|(key, _)| pay || key != FEATURES.key);
        if let Some((_, value)) = kept.parameters.iter_mut().find(|(key, _)| key == FEATURES.key) {
            *value = Value::Word("pieces".into());
        }
    }
}

impl Options {
    /// What a text's features are. [`Method::relevant`] settles `features=auto`.
    pub fn terms(&self) -> Terms {
        if FEATURES.is("pieces", self) { Terms::WordsAndPieces } else { Terms::Words }
    }

    /// These options for features that were made of such terms.
    #[must_use]
    pub fn on(&self, terms: Terms) -> Self {
        let mut options = self.clone();
        if terms == Terms::WordsAndPieces && CLASS_WEIGHT.is("auto", self) {
            CLASS_WEIGHT.set(&mut options, "balanced").expect("it is one of the choices");
        }
        options
    }

    pub(super) fn is_balanced(&self) -> bool {
        CLASS_WEIGHT.is("balanced", self)
    }
}
