//! From columns to the numbers that methods take. All that is learned here is from training rows.

mod feature;
mod table;

use std::collections::BTreeSet;

use multilabel_core::extend::check_limit;
use multilabel_core::methods::Size;
use multilabel_core::{Dataset, Features};
use multilabel_files::{MAX_FEATURES, MAX_VALUES};

use crate::corpus::{Corpus, Obstacle};

impl Corpus {
    /// The labelled rows `train` as a training set, and the rows `other` encoded in the same way.
    pub(crate) fn encode(
        &self,
        train: &[usize],
        other: &[usize],
    ) -> Result<(Dataset, Features), Obstacle> {
        let (x, other_x) = self.encode_features(train, other)?;
        Ok((Dataset::new(x, self.sets_of(train).cloned().collect())?, other_x))
    }

    pub(crate) fn encode_features(
        &self,
        train: &[usize],
        other: &[usize],
    ) -> Result<(Features, Features), Obstacle> {
        self.check_no_doubt()?;
        let features = self.features_of(train)?;
        let texts = self.texts_of(train, MAX_FEATURES.saturating_sub(features.len()));
        let stored = self.stored_if_sparse(&features);
        let values = stored
            .map_or((train.len() + other.len()) as u64 * features.len() as u64, |stored| {
                stored as u64
            });
        check_limit("values, once categories are encoded", values, MAX_VALUES as u64)?;

        let is_sparse = stored.is_some() || !texts.is_empty();
        let encode = |rows| {
            if is_sparse {
                self.sparse(&features, &texts, rows)
            } else {
                self.dense(&features, rows)
            }
        };
        Ok((encode(train)?.with_groups(&self.groups_of(train))?, encode(other)?))
    }

    /// Of all rows, once they are encoded.
    pub fn size(&self) -> Size {
        let (features, mut size) =
            (self.features_of(&self.labelled_rows()).unwrap_or_default(), Size::default());
        (size.rows, size.features, size.labels) =
            (self.sheet.row_count(), features.len(), self.label_names().len());
        size.stored =
            self.stored_if_sparse(&features).unwrap_or(size.rows.saturating_mul(size.features));
        for text in
            self.texts_of(&self.labelled_rows(), MAX_FEATURES.saturating_sub(features.len()))
        {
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
        let (data, x) = self.encode(&train, &test)?;
        Ok((
            data,
            (!test.is_empty())
                .then(|| Dataset::new(x, self.sets_of(&test).cloned().collect()))
                .transpose()?,
        ))
    }
}
