//! From columns to the numbers that methods take. All that is learned here is from training rows.

use std::collections::BTreeSet;

use super::texts::TextColumn;
use super::{Corpus, problem_in_row};
use crate::extend::check_limit;
use crate::formats::{Column, MAX_FEATURES, MAX_VALUES, Refusal, Role, excerpt, number};
use crate::methods::Size;
use crate::{Dataset, Error, Features};

/// Features are kept sparse if there are this many, and at most one value in `SPARSE` is not zero.
const NARROWEST_SPARSE: usize = 100;
const SPARSE: u64 = 8;

/// One feature: a column's number, or whether it has one value.
struct Feature<'a> {
    column: &'a Column,
    reading: Reading,
    /// For rows in which it is missing.
    mean: f64,
}

impl Feature<'_> {
    fn of(&self, value: f64) -> f64 {
        Some(self.reading.of(value)).filter(|value| !value.is_nan()).unwrap_or(self.mean)
    }

    fn for_each_nonzero(&self, row_count: usize, mut visit: impl FnMut(usize, f64)) {
        let mut read = |(row, value)| {
            Some(self.of(value)).filter(|&value| value != 0.0).map_or((), |value| visit(row, value))
        };
        if self.of(0.0) == 0.0 {
            self.column.stored().for_each(&mut read);
        } else {
            self.column.dense(row_count).into_iter().enumerate().for_each(&mut read);
        }
    }

    fn stored_count(&self, row_count: usize) -> usize {
        let mut count = 0;
        self.for_each_nonzero(row_count, |_, _| count += 1);
        count
    }
}

enum Reading {
    Number,
    /// The number that each level spells.
    Spelled(Vec<f64>),
    Equals(f64),
    /// 0 for the first level and 1 for the second. Any other is as good as missing.
    Either([f64; 2]),
}

impl Reading {
    fn of(&self, value: f64) -> f64 {
        match self {
            _ if value.is_nan() => value,
            Self::Number => value,
            Self::Spelled(numbers) => numbers.get(value as usize).copied().unwrap_or(f64::NAN),
            Self::Equals(level) => f64::from(value == *level),
            Self::Either(levels) if levels.contains(&value) => f64::from(value == levels[1]),
            Self::Either(_) => f64::NAN,
        }
    }
}

/// With the decimal mark that reads more of them. A level that is no number gives NaN.
fn spelled_numbers(levels: &[String]) -> Vec<f64> {
    let with = |mark| -> Vec<f64> {
        levels
            .iter()
            .map(|level| {
                number(level, mark)
                    .filter(|&value| value.abs() <= Features::LARGEST)
                    .unwrap_or(f64::NAN)
            })
            .collect()
    };
    ['.', ',']
        .map(with)
        .into_iter()
        .min_by_key(|numbers| numbers.iter().filter(|value| value.is_nan()).count())
        .unwrap_or_default()
}

impl Corpus {
    pub(super) fn feature_columns(&self) -> impl Iterator<Item = (&Column, Role)> {
        self.sheet
            .columns
            .iter()
            .zip(self.roles.iter().copied())
            .filter(|(_, role)| role.is_feature())
    }

    pub(super) fn check_features(&self) -> Result<(), Error> {
        for (column, _) in self.feature_columns().filter(|&(_, role)| role == Role::Number) {
            let Some(levels) = &column.levels else { continue };
            let (reading, values) =
                (Reading::Spelled(spelled_numbers(levels)), column.dense(self.sheet.row_count()));
            if let Some(row) =
                values.iter().position(|&value| !value.is_nan() && reading.of(value).is_nan())
            {
                let problem = format!(
                    "{} is “{}”, which is not a number; mend it, or take the column for a category",
                    column.mention(),
                    excerpt(&column.text_of(values[row]))
                );
                return Err(problem_in_row(&self.sheet, row, problem));
            }
        }
        Ok(())
    }

    /// The features that vary in `train`. It reads only stored values, so it is quick on sparse data.
    fn features_of(&self, train: &[usize]) -> Result<Vec<Feature<'_>>, Error> {
        let mut is_training = vec![false; self.sheet.row_count()];
        train.iter().for_each(|&row| is_training[row] = true);
        let mut features = Vec::new();
        for (column, role) in self.feature_columns().filter(|&(_, role)| role != Role::Text) {
            let mut known: Vec<f64> = column
                .stored()
                .filter(|&(row, _)| is_training[row])
                .map(|(_, value)| value)
                .collect();
            let zeros = train.len() - known.len();
            known.retain(|value| !value.is_nan());
            let count = (known.len() + zeros) as f64;
            if known.iter().all(|&value| value == if zeros > 0 { 0.0 } else { known[0] }) {
                continue;
            }
            if role == Role::Number {
                let reading = column
                    .levels
                    .as_deref()
                    .map_or(Reading::Number, |levels| Reading::Spelled(spelled_numbers(levels)));
                let at_zero = if zeros > 0 { zeros as f64 * reading.of(0.0) } else { 0.0 };
                let mean =
                    known.iter().fold(at_zero, |sum, &value| sum + reading.of(value)) / count;
                features.push(Feature { column, reading, mean });
                continue;
            }
            known.sort_by(f64::total_cmp);
            let counted = known.chunk_by(|a, b| a == b).map(|same| (same[0], same.len()));
            let levels: Vec<(f64, usize)> =
                [(0.0, zeros)].into_iter().filter(|_| zeros > 0).chain(counted).collect();
            // Of two values, the second says all.
            let indicator = |&(level, size): &(f64, usize)| Feature {
                column,
                reading: match levels[..] {
                    [(first, _), _] => Reading::Either([first, level]),
                    _ => Reading::Equals(level),
                },
                mean: size as f64 / count,
            };
            features.extend(levels[usize::from(levels.len() == 2)..].iter().map(indicator));
            check_limit(
                "features, once categories are encoded",
                features.len() as u64,
                MAX_FEATURES as u64,
            )?;
        }
        Ok(features)
    }

    /// The labelled rows `train` as a training set, and the rows `other` encoded in the same way.
    pub(super) fn encode(
        &self,
        train: &[usize],
        other: &[usize],
    ) -> Result<(Dataset, Features), Error> {
        let (x, other_x) = self.encode_features(train, other)?;
        Ok((Dataset::new(x, self.sets_of(train).cloned().collect())?, other_x))
    }

    pub(super) fn encode_features(
        &self,
        train: &[usize],
        other: &[usize],
    ) -> Result<(Features, Features), Error> {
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

    pub(super) fn check_no_doubt(&self) -> Result<(), Error> {
        self.doubt_on_features
            .clone()
            .map_or(Ok(()), |question| Err(Refusal::Doubt(question.into()).into()))
    }

    fn stored_if_sparse(&self, features: &[Feature]) -> Option<usize> {
        let (rows, is_wide) = (self.sheet.row_count(), features.len() >= NARROWEST_SPARSE);
        let stored =
            is_wide.then(|| features.iter().map(|feature| feature.stored_count(rows)).sum())?;
        (stored as u64 * SPARSE <= rows as u64 * features.len() as u64).then_some(stored)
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

    fn dense(&self, features: &[Feature], rows: &[usize]) -> Result<Features, Error> {
        let column = |feature: &Feature| {
            let values = feature.column.dense(self.sheet.row_count());
            rows.iter().map(|&row| feature.of(values[row])).collect()
        };
        Features::from_columns(rows.len(), features.iter().map(column))
    }

    /// The words come last.
    fn sparse(
        &self,
        features: &[Feature],
        texts: &[TextColumn],
        rows: &[usize],
    ) -> Result<Features, Error> {
        let mut places = vec![None; self.sheet.row_count()];
        rows.iter().enumerate().for_each(|(place, &row)| places[row] = Some(place));
        let mut by_row = vec![Vec::new(); rows.len()];
        for (index, feature) in features.iter().enumerate() {
            feature.for_each_nonzero(self.sheet.row_count(), |row, value| {
                places[row].into_iter().for_each(|place| by_row[place].push((index, value)));
            });
        }
        let width = features.len() + texts.iter().map(TextColumn::width).sum::<usize>();
        let with_words = |(mut values, &row): (Vec<(usize, f64)>, &usize)| {
            let mut first = features.len();
            for text in texts {
                values.extend(text.row(row).into_iter().map(|(word, value)| (first + word, value)));
                first += text.width();
            }
            values
        };
        Features::from_sparse_rows(width, by_row.into_iter().zip(rows).map(with_words))?
            .without_standardising(features.len()..width)
    }

    /// The training files' rows whose labels are all known, and those of the test files, if they have any.
    pub fn datasets(&self) -> Result<(Dataset, Option<Dataset>), Error> {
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
