//! Which rows are alike in some columns.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::column::{Column, Role};
use crate::cells::values::{folded, loosely};
use crate::remarks::Reason;

/// A column of fractions with more different values than this is a measurement.
const MOST_GRADES: usize = 20;

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A column's share of a row's fingerprint, by SplitMix64's finaliser. It runs on every stored value.
pub(crate) fn mix(place: usize, value: u64) -> u64 {
    let round = |word: u64, shift: u32, factor: u64| (word ^ word >> shift).wrapping_mul(factor);
    let scramble = |word| {
        round(round(round(word, 30, 0xbf58_476d_1ce4_e5b9), 27, 0x94d0_49bb_1331_11eb), 31, 1)
    };
    scramble(scramble(place as u64 + 1) ^ value)
}

fn is_text(column: &Column) -> bool {
    column.role == Role::Text || column.remark == Some(Reason::FreeText)
}

/// Methods see a text as its words, in any order and without the signs between them.
pub(crate) fn word_hashes(text: &str) -> Vec<u64> {
    let text = folded(text);
    let words = text.split(|sign: char| sign.is_whitespace() || sign.is_ascii_punctuation());
    words.filter(|word| !word.is_empty()).map(hash).collect()
}

impl Column {
    /// Whether most of the first so many rows have a value other than zero, with fractions too many to be grades.
    pub(crate) fn is_measured(&self, rows: usize) -> bool {
        2 * self.rows.len() > rows
            && self.values.iter().any(|value| value.fract().abs() > 0.0)
            && self.tally(rows, MOST_GRADES).is_none()
    }
}

/// For each row, a number that rows share only if they have the same values. A row without any value has none.
pub(crate) fn fingerprints(columns: &[&Column], rows: usize) -> Vec<Option<u64>> {
    let (mut prints, mut missing) = (vec![0_u64; rows], vec![0; rows]);
    for (place, column) in columns.iter().enumerate() {
        let stored = || column.stored().take_while(|&(row, _)| row < rows);
        let mut add =
            |row: usize, value: u64| prints[row] = prints[row].wrapping_add(mix(place, value));
        if is_text(column) {
            let sum = |text: &str| word_hashes(text).into_iter().fold(0, u64::wrapping_add);
            column.texts(rows).enumerate().for_each(|(row, text)| add(row, sum(&text)));
        } else if column.remark == Some(Reason::Identifier) && column.levels.is_none() {
            // A number does not hold all the digits of a long one.
            column.texts(rows).enumerate().for_each(|(row, text)| add(row, hash(loosely(&text))));
        } else {
            stored().for_each(|(row, value)| add(row, value.to_bits()));
        }
        stored().filter(|(_, value)| value.is_nan()).for_each(|(row, _)| missing[row] += 1);
    }
    prints
        .into_iter()
        .zip(missing)
        .map(|(print, missing)| (missing < columns.len()).then_some(print))
        .collect()
}

/// Whether the columns tell items apart, so that two rows are seldom alike by chance. Age and sex alone do not:
/// most rows that they allow do occur.
pub(crate) fn are_fine(columns: &[&Column], rows: usize) -> bool {
    let mut possible = 1.0;
    for column in columns {
        let values = column.stored().map(|(_, value)| value).filter(|value| !value.is_nan());
        let mut different: HashSet<u64> = values.clone().map(f64::to_bits).collect();
        different.extend((column.stored().count() < rows).then_some(0));
        possible *= different.len().max(1) as f64;
        let is_measured =
            different.len() > MOST_GRADES && values.clone().any(|value| value.fract() != 0.0);
        if is_text(column) || is_measured || possible >= 2.0 * rows as f64 {
            return true;
        }
    }
    possible >= 2.0 * fingerprints(columns, rows).into_iter().collect::<HashSet<_>>().len() as f64
}
