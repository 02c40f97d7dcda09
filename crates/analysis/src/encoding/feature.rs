//! Which features the columns give, as the training rows have it.

use multilabel_core::Error;
use multilabel_core::extend::check_limit;
use multilabel_files::{Column, MAX_FEATURES, Role};

use crate::corpus::Corpus;

/// One feature: a column's number, or whether it has one value.
pub(crate) struct Feature<'a> {
    pub column: &'a Column,
    pub role: Role,
    pub coding: Coding,
}

/// From a column's value to a feature's. It is part of a tagger's file.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Coding {
    encoding: Encoding,
    /// For rows in which it is missing.
    mean: f64,
}

impl Coding {
    pub fn of(&self, value: f64) -> f64 {
        Some(self.encoding.of(value)).filter(|value| !value.is_nan()).unwrap_or(self.mean)
    }

    /// For cells that are read as numbers straight away.
    pub fn without_levels(self) -> Self {
        if matches!(self.encoding, Encoding::Spelled(_)) {
            Self { encoding: Encoding::Number, ..self }
        } else {
            self
        }
    }
}

impl Feature<'_> {
    pub fn of(&self, value: f64) -> f64 {
        self.coding.of(value)
    }

    pub fn for_each_nonzero(&self, row_count: usize, mut visit: impl FnMut(usize, f64)) {
        let mut read = |(row, value)| {
            Some(self.of(value)).filter(|&value| value != 0.0).map_or((), |value| visit(row, value))
        };
        if self.of(0.0) == 0.0 {
            self.column.stored().for_each(&mut read);
        } else {
            self.column.dense(row_count).into_iter().enumerate().for_each(&mut read);
        }
    }

    pub fn stored_count(&self, row_count: usize) -> usize {
        let mut count = 0;
        self.for_each_nonzero(row_count, |_, _| count += 1);
        count
    }
}

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
enum Encoding {
    Number,
    /// The number that each level spells.
    Spelled(Vec<f64>),
    Equals(f64),
    /// 0 for the first level and 1 for the second. Any other is as good as missing.
    Either([f64; 2]),
}

impl Encoding {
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

impl Corpus {
    /// The features that vary in `train`. It reads only stored values, so it is quick on sparse data.
    pub(crate) fn features_of(&self, train: &[usize]) -> Result<Vec<Feature<'_>>, Error> {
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
                let encoding = column.spelled_numbers().map_or(Encoding::Number, Encoding::Spelled);
                let at_zero = if zeros > 0 { zeros as f64 * encoding.of(0.0) } else { 0.0 };
                let mean =
                    known.iter().fold(at_zero, |sum, &value| sum + encoding.of(value)) / count;
                features.push(Feature { column, role, coding: Coding { encoding, mean } });
                continue;
            }
            known.sort_by(f64::total_cmp);
            let counted = known.chunk_by(|a, b| a == b).map(|same| (same[0], same.len()));
            let levels: Vec<(f64, usize)> =
                [(0.0, zeros)].into_iter().filter(|_| zeros > 0).chain(counted).collect();
            // Of two values, the second says all.
            let indicator = |&(level, size): &(f64, usize)| Feature {
                column,
                role,
                coding: Coding {
                    encoding: match levels[..] {
                        [(first, _), _] => Encoding::Either([first, level]),
                        _ => Encoding::Equals(level),
                    },
                    mean: size as f64 / count,
                },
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
}
