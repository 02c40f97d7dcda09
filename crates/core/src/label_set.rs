use std::fmt;
use std::str::FromStr;

use smallvec::SmallVec;

use crate::Error;
use crate::linalg::Matrix;

/// Which of m labels are relevant: the paper's vector y.
///
/// Labels are indexed from 0. As text the first label is on the left, so `100` is the first label
/// alone, and sets of the same labels sort as their text does.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "String", try_from = "String"))]
pub struct LabelSet {
    // The first label is the highest bit, which makes the derived order lexicographic.
    words: SmallVec<[u64; 1]>,
    label_count: usize,
}

fn bit(label: usize) -> u64 {
    1 << (63 - label % 64)
}

impl LabelSet {
    /// The set in which none of `label_count` labels is relevant.
    #[inline]
    pub fn none(label_count: usize) -> Self {
        let words = match label_count {
            ..=64 => SmallVec::from_buf([0]),
            _ => SmallVec::from_elem(0, label_count.div_ceil(64)),
        };
        Self { words, label_count }
    }

    /// The set of the labels for which `is_relevant` holds.
    pub fn from_fn(label_count: usize, mut is_relevant: impl FnMut(usize) -> bool) -> Self {
        let mut set = Self::none(label_count);
        let words = set.words.as_mut_slice();
        for label in 0..label_count {
            words[label / 64] |= u64::from(is_relevant(label)) * bit(label);
        }
        set
    }

    /// A set for each row of a table that has a column for each label. Working a column at a time
    /// vectorises.
    pub(crate) fn from_columns(table: &Matrix, is_relevant: impl Fn(f64) -> bool) -> Vec<Self> {
        let label_count = table.column_count();
        let words_from = |first: usize| {
            let mut words = vec![0; table.row_count()];
            for label in first..label_count.min(first + 64) {
                for (word, &value) in words.iter_mut().zip(table.column(label)) {
                    *word |= if is_relevant(value) { bit(label) } else { 0 };
                }
            }
            words.into_iter()
        };
        let started =
            words_from(0).map(|word| Self { words: SmallVec::from_buf([word]), label_count });
        let mut sets: Vec<Self> = started.collect();
        for first in (64..label_count).step_by(64) {
            sets.iter_mut().zip(words_from(first)).for_each(|(set, word)| set.words.push(word));
        }
        sets
    }

    /// All 2^m sets, in order.
    pub fn all(label_count: usize) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::none(label_count)), move |set| {
            let carry = (0..label_count).rfind(|&label| !set.contains(label))?;
            Some(Self::from_fn(label_count, |label| {
                label == carry || label < carry && set.contains(label)
            }))
        })
    }

    /// The one that occurs most often, or the least of several.
    pub fn commonest<'a>(sets: impl IntoIterator<Item = &'a Self>) -> Option<&'a Self> {
        let mut counts = std::collections::BTreeMap::<&Self, usize>::new();
        sets.into_iter().for_each(|set| *counts.entry(set).or_default() += 1);
        counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(set, _)| set)
    }

    /// The same among rows whose labels are all known. Each row has its set, and the labels that are known in it. If no
    /// row is complete, each label has its commoner value.
    pub fn commonest_where_known<'a>(
        rows: impl Iterator<Item = (&'a Self, &'a Self)> + Clone,
    ) -> Self {
        let complete = rows.clone().filter(|(_, known)| known.size() == known.label_count);
        Self::commonest(complete.map(|(set, _)| set)).cloned().unwrap_or_else(|| {
            let is_mostly_true = |label| {
                let known = rows.clone().filter(|(_, known)| known.contains(label));
                2 * known.clone().filter(|(set, _)| set.contains(label)).count() > known.count()
            };
            Self::from_fn(rows.clone().next().map_or(0, |(set, _)| set.label_count), is_mostly_true)
        })
    }

    /// m, the number of labels, relevant or not.
    pub fn label_count(&self) -> usize {
        self.label_count
    }

    /// Whether `label` is relevant. A label beyond the last is not.
    #[inline]
    pub fn contains(&self, label: usize) -> bool {
        self.words.get(label / 64).is_some_and(|word| word & bit(label) != 0)
    }

    /// Each label's relevance, from the first to the last.
    pub fn iter(&self) -> impl Iterator<Item = bool> + '_ {
        (0..self.label_count).map(|label| self.contains(label))
    }

    /// The indices of the relevant labels.
    pub fn relevant(&self) -> impl Iterator<Item = usize> + '_ {
        self.words.iter().zip((0..).step_by(64)).flat_map(|(&word, first): (_, usize)| {
            let mut rest = word;
            std::iter::from_fn(move || {
                let place = (rest != 0).then(|| rest.leading_zeros() as usize)?;
                rest ^= bit(place);
                Some(first + place)
            })
        })
    }

    /// The number of relevant labels.
    #[inline]
    pub fn size(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The number of labels on which two sets of the same labels disagree.
    #[inline]
    pub fn distance(&self, other: &Self) -> usize {
        match (self.words.as_slice(), other.words.as_slice()) {
            ([a], [b]) => (a ^ b).count_ones() as usize,
            (a, b) => a.iter().zip(b).map(|(a, b)| (a ^ b).count_ones() as usize).sum(),
        }
    }

    /// Makes `label` relevant or not. A label beyond the last stays irrelevant.
    #[inline]
    pub fn assign(&mut self, label: usize, is_relevant: bool) {
        if self.contains(label) != is_relevant && label < self.label_count {
            self.flip(label);
        }
    }

    #[inline]
    pub(crate) fn flip(&mut self, label: usize) {
        self.words[label / 64] ^= bit(label);
    }
}

// By hand, because copying the words is several times quicker than `SmallVec::clone`.
impl Clone for LabelSet {
    #[inline]
    fn clone(&self) -> Self {
        let words = match *self.words.as_slice() {
            [word] => SmallVec::from_buf([word]),
            _ => SmallVec::from_slice(&self.words),
        };
        Self { words, label_count: self.label_count }
    }
}

impl fmt::Display for LabelSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|relevant| f.write_str(if relevant { "1" } else { "0" }))
    }
}

impl fmt::Debug for LabelSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for LabelSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let digits = text.as_bytes();
        if digits.is_empty() || digits.iter().any(|digit| !b"01".contains(digit)) {
            return Err(Error::Unrecognised {
                text: text.into(),
                expected: "a label set such as 010",
            });
        }
        Ok(Self::from_fn(digits.len(), |label| digits[label] == b'1'))
    }
}

impl TryFrom<String> for LabelSet {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<LabelSet> for String {
    fn from(set: LabelSet) -> Self {
        set.to_string()
    }
}

/// Every choice of k of the numbers below n, in lexicographic order.
pub(crate) fn combinations(n: usize, k: usize) -> impl Iterator<Item = Vec<usize>> {
    std::iter::successors(Some((0..k).collect()), move |chosen: &Vec<usize>| {
        let raised = (0..k).rfind(|&position| chosen[position] < n - k + position)?;
        Some(chosen[..raised].iter().copied().chain(chosen[raised] + 1..).take(k).collect())
    })
}
