//! Labels for the rows that lack some.

use multilabel_core::LabelSet;
use multilabel_core::decision::{Strategy, Trust};
use multilabel_core::methods::{Method, Options};
use multilabel_files::{Standing, Use};

use crate::corpus::{Corpus, Obstacle};
use crate::encoding::Encoder;
use crate::held_out::check_gives_probabilities;
use crate::tagger::{Tagged, Tagger};
use crate::validation::Validation;

/// A row of a file to predict, which is predicted in full, or another row whose gaps are filled.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Prediction {
    /// The name of its file.
    pub file: String,
    /// Its line there.
    pub line: usize,
    /// Its cell in the [column that names the rows](multilabel_files::Preview::identifier), as the file had it.
    pub identifier: String,
    /// The prediction.
    pub labels: LabelSet,
    /// Each label's probability: by the method if it gives any, and else by binary relevance. That of a label
    /// that was learnt from is 0 or 1.
    pub probabilities: Vec<f32>,
    /// What its file says of each label, or nothing if it says nothing of any.
    pub given: Vec<Option<bool>>,
}

impl Corpus {
    /// Trains on all labelled rows outside the files to predict. Without such a file, it also fills the gaps of rows
    /// whose labels are partly known.
    pub fn predict(&self, method: Method, options: &Options) -> Result<Vec<Prediction>, Obstacle> {
        self.predict_with(method, options, None)
    }

    /// The same, but `strategy` decides on the probabilities. One that learns is fitted to [held-out](Self::held_out) ones.
    pub fn predict_by(
        &self,
        method: Method,
        options: &Options,
        strategy: Strategy,
        validation: Validation,
    ) -> Result<Vec<Prediction>, Obstacle> {
        self.predict_with(method, options, Some((strategy, validation)))
    }

    /// Trains on all labelled rows outside the files to predict. A rule that learns is fitted to
    /// [held-out](Self::held_out) probabilities.
    pub fn tagger(
        &self,
        method: Method,
        options: &Options,
        rule: Option<(Strategy, Validation)>,
    ) -> Result<Tagger, Obstacle> {
        self.check_trainable()?;
        let encoder = self.encoder(&self.labelled_rows(), 0, self.terms_for(method, options))?;
        self.tagger_on(&encoder, method, options, rule)
    }

    fn tagger_on(
        &self,
        encoder: &Encoder,
        method: Method,
        options: &Options,
        rule: Option<(Strategy, Validation)>,
    ) -> Result<Tagger, Obstacle> {
        rule.map_or(Ok(()), |_| check_gives_probabilities(method))?;
        let decider = match rule {
            None => None,
            Some((Strategy::Fixed(rule), _)) => Some(rule.into()),
            Some((strategy, validation)) => self
                .held_out(method, options, validation)?
                .scored
                .map(|scored| scored.fit(strategy, Trust::AsGiven)),
        };
        let labelled = self.labelled_rows();
        let model = method.fit_partly_known(
            &encoder.dataset(&labelled)?,
            &self.known_in(&labelled),
            &options.on(encoder.terms),
        )?;
        Ok(Tagger::of_encoder(
            encoder,
            self.sheet.row_count(),
            self.label_names().into(),
            model,
            decider,
        ))
    }

    fn predict_with(
        &self,
        method: Method,
        options: &Options,
        rule: Option<(Strategy, Validation)>,
    ) -> Result<Vec<Prediction>, Obstacle> {
        self.check_trainable()?;
        let fills_gaps = self.sheet.rows_for(Use::Predict) == 0;
        let rows = self.rows_where(|row, standing| {
            standing == Standing::ToPredict
                || fills_gaps && standing.is_labelled() && !self.labels.is_complete(row)
        });
        let encoder =
            self.encoder(&self.labelled_rows(), rows.len(), self.terms_for(method, options))?;
        let x = encoder.encode(&rows)?;
        let Tagged { sets, mut probabilities } =
            self.tagger_on(&encoder, method, options, rule)?.tag_features(&x)?;
        if probabilities.is_none() {
            probabilities = self
                .tagger_on(&encoder, "br".parse()?, options, None)?
                .tag_features(&x)?
                .probabilities;
        }
        let (scores, label_count) = (probabilities.unwrap_or_default(), self.label_names().len());

        let identifiers: Vec<_> = self
            .identifier_column()
            .iter()
            .flat_map(|column| column.texts(self.sheet.row_count()))
            .collect();
        let prediction = |(place, (row, predicted)): (usize, (usize, LabelSet))| {
            let (file, line) = self.sheet.origin(row);
            let given = |label| {
                self.labels.known[row]
                    .contains(label)
                    .then(|| self.labels.relevant[row].contains(label))
            };
            let learnt = |label| given(label).filter(|_| self.labels.standings[row].is_labelled());
            let said = if self.labels.known[row].size() > 0 { label_count } else { 0 };
            let probability =
                |label: usize| learnt(label).map_or(scores[place][label] as f32, f32::from);
            Prediction {
                file: file.into(),
                line,
                identifier: identifiers.get(row).map(ToString::to_string).unwrap_or_default(),
                labels: LabelSet::from_fn(label_count, |label| {
                    learnt(label).unwrap_or(predicted.contains(label))
                }),
                probabilities: (0..label_count).map(probability).collect(),
                given: (0..said).map(given).collect(),
            }
        };
        Ok(rows.into_iter().zip(sets).enumerate().map(prediction).collect())
    }
}
