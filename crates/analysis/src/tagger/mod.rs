//! A trained model with all that it needs to tag raw rows or texts, as one file.

mod inputs;
mod rows;

use std::sync::Arc;

use multilabel_core::decision::{Decider, Rule, SavedRule, Scale};
use multilabel_core::extend::Envelope;
use multilabel_core::methods::{Method, Model, Output};
use multilabel_core::text::TfIdf;
use multilabel_core::{Error, Features, LabelSet};
use serde::{Deserialize, Serialize};

use self::inputs::Inputs;
pub use self::rows::Rows;
use crate::encoding::Encoder;

const FORMAT: Envelope = Envelope { what: "tagger", version: 1 };
/// With a blank row, these fill one of a model's blocks.
const ROWS_AT_A_TIME: usize = 255;

/// A model with the encoding of its columns, its words, its labels' names and its rule.
///
/// It gives the same answer for a row, bit for bit, on any platform and whatever other rows come with it.
#[derive(Clone, Debug)]
pub struct Tagger(Parts);

/// These fields are the file's format.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Parts {
    labels: Vec<String>,
    inputs: Inputs,
    /// Without one, the method decides.
    rule: Option<SavedRule>,
    model: Arc<Model>,
}

/// A tagger's answers for some rows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tagged {
    /// One for each row.
    pub sets: Vec<LabelSet>,
    /// Each row's probability of each label, if the method gives any.
    pub probabilities: Option<Vec<Vec<f64>>>,
}

impl Tagger {
    fn new(
        labels: Vec<String>,
        inputs: Inputs,
        model: Arc<Model>,
        decider: Option<Decider>,
    ) -> Self {
        let rule =
            decider.map(|decider| SavedRule::new(decider, labels.clone(), Scale::Probabilities));
        Self(Parts { labels, inputs, rule, model })
    }

    pub(crate) fn of_encoder(
        encoder: &Encoder,
        row_count: usize,
        labels: Vec<String>,
        model: Model,
        decider: Option<Decider>,
    ) -> Self {
        Self::new(labels, Inputs::of_encoder(encoder, row_count), model.into(), decider)
    }

    /// For a model that was trained on the features of `words`. Its one column is called `text`.
    pub fn of_texts(
        labels: Vec<String>,
        words: TfIdf,
        model: Arc<Model>,
        decider: Option<Decider>,
    ) -> Result<Self, Error> {
        Self::new(labels, Inputs::of_texts(words), model, decider).checked()
    }

    fn checked(self) -> Result<Self, Error> {
        let Parts { labels, inputs, rule, model } = &self.0;
        let has_sound_rule = rule.as_ref().is_none_or(|rule| {
            rule.labels == *labels && rule.decider().is_ok() && self.gives_probabilities()
        });
        let fit_together =
            model.label_count() == labels.len() && inputs.width() == model.feature_count();
        if has_sound_rule && fit_together { Ok(self) } else { Err(Error::Damaged(FORMAT.what)) }
    }

    /// The file, which later releases read too.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        Ok(FORMAT.around(&postcard::to_stdvec(&self.0).map_err(|_| Error::ForeignModel)?))
    }

    /// It refuses a file that is damaged, or whose parts do not fit together.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self(postcard::from_bytes(FORMAT.open(bytes)?).map_err(|_| Error::Damaged(FORMAT.what))?)
            .checked()
    }

    /// The labels' names, in the order of its answers.
    pub fn labels(&self) -> &[String] {
        &self.0.labels
    }

    /// The names of the columns that it needs.
    pub fn columns(&self) -> impl Iterator<Item = &str> {
        self.0.inputs.names()
    }

    /// The method that it was trained by, unless that is your own.
    pub fn method(&self) -> Option<Method> {
        self.0.model.method()
    }

    fn gives_probabilities(&self) -> bool {
        self.method().is_some_and(|method| method.about().output == Output::Probabilities)
    }

    /// Columns are found by name, and any others are ignored. It fails if a column is absent, or a cell unreadable.
    pub fn tag(&self, rows: &Rows) -> Result<Tagged, Error> {
        self.tag_features(&self.0.inputs.encode(rows)?)
    }

    /// For a tagger whose only column is a text.
    pub fn tag_texts(
        &self,
        texts: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<Tagged, Error> {
        self.tag(&self.rows_of_texts(texts.into_iter().map(Into::into).collect())?)
    }

    pub(crate) fn tag_features(&self, x: &Features) -> Result<Tagged, Error> {
        let (model, rule) =
            (&self.0.model, self.0.rule.as_ref().map(SavedRule::decider).transpose()?);
        let mut all =
            Tagged { sets: Vec::new(), probabilities: self.gives_probabilities().then(Vec::new) };
        for rows in (0..x.row_count()).collect::<Vec<_>>().chunks(ROWS_AT_A_TIME) {
            let mut block = x.subset(rows)?;
            if x.is_sparse() {
                // A sparse column without any zero is summed in another order. A blank row gives each column one.
                block = Features::from_sparse_rows(
                    x.column_count(),
                    block.sparse_rows().chain([Vec::new()]),
                )?;
            }
            if rule.is_none() {
                all.sets.extend(model.predict(&block)?.sets.into_iter().take(rows.len()));
            }
            let Some(probabilities) = &mut all.probabilities else { continue };
            for row in model.label_scores(&block)?.probabilities().take(rows.len()) {
                // Deciding also refuses what is no probability.
                let set = rule.as_ref().unwrap_or(&Rule::Half.into()).decide(&row)?;
                all.sets.extend(rule.is_some().then_some(set));
                probabilities.push(row);
            }
        }
        Ok(all)
    }
}
