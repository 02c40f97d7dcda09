//! From columns to the numbers that methods take. All that is learned here is from training rows.

mod feature;
mod table;

pub(crate) use feature::Coding;

use std::collections::BTreeSet;

use multilabel_core::extend::check_limit;
use multilabel_core::methods::{Method, Options, Size};
use multilabel_core::text::Terms;
use multilabel_core::{Dataset, Features};
use multilabel_files::{MAX_FEATURES, MAX_VALUES};

use self::feature::Feature;
use crate::corpus::{Corpus, Obstacle};
use crate::texts::TextColumn;

/// What some training rows say of how a row becomes features. The words come last.
pub(crate) struct Encoder<'a> {
    corpus: &'a Corpus,
    pub features: Vec<Feature<'a>>,
    pub texts: Vec<TextColumn<'a>>,
    pub is_sparse: bool,
    pub terms: Terms,
}

impl Encoder<'_> {
    pub fn encode(&self, rows: &[usize]) -> Result<Features, Obstacle> {
        let Self { corpus, features, texts, is_sparse, .. } = self;
        Ok(if *is_sparse {
            corpus.sparse(features, texts, rows)
        } else {
            corpus.dense(features, rows)
        }?)
    }

    fn encode_training(&self, rows: &[usize]) -> Result<Features, Obstacle> {
        Ok(self.encode(rows)?.with_groups(&self.corpus.groups_of(rows))?)
    }

    /// Of labelled rows.
    pub fn dataset(&self, rows: &[usize]) -> Result<Dataset, Obstacle> {
        Ok(Dataset::new(self.encode_training(rows)?, self.corpus.sets_of(rows).cloned().collect())?)
    }
}

impl Corpus {
    /// What the options ask for, if there is any text.
    pub fn terms_for(&self, method: Method, options: &Options) -> Terms {
        self.text_columns().next().map_or(Terms::Words, |_| method.relevant(options).terms())
    }

    /// The labelled rows `train` as a training set, and the rows `other` encoded in the same way.
    pub(crate) fn encode(
        &self,
        train: &[usize],
        other: &[usize],
        terms: Terms,
    ) -> Result<(Dataset, Features), Obstacle> {
        let encoder = self.encoder(train, other.len(), terms)?;
        Ok((encoder.dataset(train)?, encoder.encode(other)?))
    }

    pub(crate) fn encode_features(
        &self,
        train: &[usize],
        other: &[usize],
    ) -> Result<(Features, Features), Obstacle> {
        let encoder = self.encoder(train, other.len(), Terms::Words)?;
        Ok((encoder.encode_training(train)?, encoder.encode(other)?))
    }

    /// It fails if `train` and so many `other_rows` would have too many values.
    pub(crate) fn encoder(
        &self,
        train: &[usize],
        other_rows: usize,
        terms: Terms,
    ) -> Result<Encoder<'_>, Obstacle> {
        self.check_no_doubt()?;
        let features = self.features_of(train)?;
        let texts = self.texts_of(train, terms, MAX_FEATURES.saturating_sub(features.len()));
        let stored = self.stored_if_sparse(&features);
        let values = stored
            .map_or((train.len() + other_rows) as u64 * features.len() as u64, |stored| {
                stored as u64
            });
        check_limit("values, once categories are encoded", values, MAX_VALUES as u64)?;
        Ok(Encoder {
            corpus: self,
            is_sparse: stored.is_some() || !texts.is_empty(),
            features,
            texts,
            terms,
        })
    }

    /// Of all rows, once they are encoded. Texts count with their pieces, which is the most that they take.
    pub fn size(&self) -> Size {
        let (features, mut size) =
            (self.features_of(&self.labelled_rows()).unwrap_or_default(), Size::default());
        (size.rows, size.features, size.labels) =
            (self.sheet.row_count(), features.len(), self.label_names().len());
        size.stored =
            self.stored_if_sparse(&features).unwrap_or(size.rows.saturating_mul(size.features));
        for text in self.texts_of(
            &self.labelled_rows(),
            Terms::WordsAndPieces,
            MAX_FEATURES.saturating_sub(features.len()),
        ) {
            size.features += text.width();
            size.stored += (0..size.rows).map(|row| text.row(row).len()).sum::<usize>();
        }
        size.sets = self.sets_of(&self.labelled_rows()).collect::<BTreeSet<_>>().len();
        size
    }

    /// The training files' rows whose labels are all known, and those of the test files, if they have any.
    pub fn datasets(&self) -> Result<(Dataset, Option<Dataset>), Obstacle> {
        let (mut train, mut test) = self.given_split();
        [&mut train, &mut test]
            .into_iter()
            .for_each(|rows| rows.retain(|&row| self.labels.is_complete(row)));
        let (data, x) = self.encode(&train, &test, Terms::Words)?;
        Ok((
            data,
            (!test.is_empty())
                .then(|| Dataset::new(x, self.sets_of(&test).cloned().collect()))
                .transpose()?,
        ))
    }
}
