//! A joint table as the visitor wrote it. Weights stay text, so `1/3` never turns into 0.333.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use multilabel::LabelSet;
use multilabel::joint::{Joint, JointTable};
use tasks::Weighted;

use super::codecs::{Codec, has_ambiguous_comma};
use crate::format::without_full_stop;

const LONGEST_WEIGHT: usize = 40;
const LARGEST_WEIGHT: f64 = 1e12;
/// Leaves room to divide by the largest total.
const SMALLEST_WEIGHT: f64 = 1e-200;

/// Every weight can be read, and some are above zero. A set that is not listed has weight 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    label_count: usize,
    texts: BTreeMap<LabelSet, String>,
}

/// A whole number, a decimal or a fraction. An error is a sentence for the visitor.
pub fn read_weight(text: &str) -> Result<f64, &'static str> {
    let number = |part: &str| {
        let is_plain = part
            .chars()
            .all(|character| character.is_ascii_digit() || ".,eE+- ".contains(character));
        part.trim().replace(',', ".").parse::<f64>().ok().filter(|_| is_plain)
    };
    let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
    match (number(top), number(bottom)) {
        _ if text.trim().is_empty() => Err(say!(settings::empty_type_0_set)),
        _ if [top, bottom].iter().any(|part| part.trim().starts_with(['-', '−'])) => {
            Err(say!(settings::weight_cannot_negative))
        }
        _ if [top, bottom].into_iter().any(has_ambiguous_comma) => {
            Err(say!(settings::comma_could_mark_thousands))
        }
        _ if text.len() > LONGEST_WEIGHT => Err(say!(settings::weight_can_40_characters)),
        (Some(_), Some(0.0)) => Err(say!(settings::this_divides_by_zero)),
        (Some(top), Some(bottom))
            if top == 0.0 || (SMALLEST_WEIGHT..=LARGEST_WEIGHT).contains(&(top / bottom)) =>
        {
            Ok(top / bottom)
        }
        (Some(_), Some(_)) => Err(say!(settings::weight_must_0_or)),
        _ => Err(say!(settings::not_number_try_3)),
    }
}

/// With `digits` significant digits, and no trailing zeros.
fn write_weight(weight: f64, digits: usize) -> String {
    match format!("{weight:.*e}", digits - 1).parse().unwrap_or(weight).min(LARGEST_WEIGHT) {
        weight if weight < SMALLEST_WEIGHT => "0".into(),
        weight if weight < 1e-4 => format!("{weight:e}"),
        weight => weight.to_string(),
    }
}

/// Enough for independence and ties to survive being written down.
const EXACT_DIGITS: usize = 14;

impl Weights {
    pub const LABELS: RangeInclusive<usize> = 2..=8;

    /// From `010:4,100:3`. An error says what is wrong.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut texts = BTreeMap::new();
        let mut entries: Vec<String> = Vec::new();
        for piece in text.split(',') {
            // Digits that cannot be the start of a label set are the decimals of the weight before.
            let is_decimals =
                !piece.contains(':') && piece.contains(|digit| ('2'..='9').contains(&digit));
            match entries.last_mut().filter(|_| is_decimals) {
                Some(entry) => *entry += &format!(",{piece}"),
                None => entries.push(piece.into()),
            }
        }
        for entry in entries {
            let (set, weight) = entry.split_once(':').ok_or(say!(settings::entry_lacks_colon))?;
            let set: LabelSet = set.trim().parse().map_err(|_| say!(settings::set_not_made_0))?;
            read_weight(weight).map_err(|problem| {
                say!(
                    settings::set_bad_one_problem,
                    set = set.to_string(),
                    problem = without_full_stop(problem)
                )
            })?;
            if texts.insert(set, weight.trim().replace(',', ".")).is_some() {
                return Err(say!(settings::set_listed_twice).into());
            }
        }
        let label_count = texts.keys().next().map_or(0, LabelSet::label_count);
        if texts.keys().any(|set| set.label_count() != label_count) {
            return Err(say!(settings::sets_differ_length).into());
        }
        Self::checked(label_count, texts).ok_or_else(|| say!(settings::every_weight_is_0).into())
    }

    fn checked(label_count: usize, mut texts: BTreeMap<LabelSet, String>) -> Option<Self> {
        texts.retain(|_, text| text != "0");
        Some(Self { label_count, texts }).filter(|weights| weights.total() > 0.0)
    }

    /// The probabilities of `table`, which sum to 1, so that one is sure to be above zero.
    pub fn of(table: &JointTable) -> Self {
        let texts = table.entries().map(|(set, p)| (set.clone(), write_weight(p, EXACT_DIGITS)));
        Self {
            label_count: table.label_count(),
            texts: texts.filter(|(_, text)| text != "0").collect(),
        }
    }

    pub fn label_count(&self) -> usize {
        self.label_count
    }

    pub fn text(&self, set: &LabelSet) -> &str {
        self.texts.get(set).map_or("0", String::as_str)
    }

    pub fn value(&self, set: &LabelSet) -> f64 {
        read_weight(self.text(set)).unwrap_or(0.0)
    }

    pub fn values(&self) -> Weighted {
        self.texts.keys().map(|set| (set.clone(), self.value(set))).collect()
    }

    pub fn total(&self) -> f64 {
        self.texts.keys().map(|set| self.value(set)).sum()
    }

    /// With those of `drafts` that can be read, unless that leaves no weight above zero.
    pub fn with(&self, drafts: &BTreeMap<LabelSet, String>) -> Option<Self> {
        let mut texts = self.texts.clone();
        texts.extend(
            drafts
                .iter()
                .filter(|(_, text)| read_weight(text).is_ok())
                .map(|(set, text)| (set.clone(), text.trim().replace(',', "."))),
        );
        Self::checked(self.label_count, texts)
    }

    /// The weight that gives `set` this probability while the other weights stay as they are.
    pub fn weight_for(&self, set: &LabelSet, probability: f64) -> String {
        let others: f64 =
            self.texts.keys().filter(|&other| other != set).map(|other| self.value(other)).sum();
        if others == 0.0 && probability > 0.0 {
            return self.text(set).into();
        }
        write_weight(others * probability / (1.0 - probability).max(0.001), 3)
    }

    /// One more label, which is never relevant, so that no weight changes.
    pub fn with_another_label(&self) -> Self {
        let label_count = self.label_count + 1;
        let longer = |(set, text): (&LabelSet, &String)| {
            (LabelSet::from_fn(label_count, |label| set.contains(label)), text.clone())
        };
        Self { label_count, texts: self.texts.iter().map(longer).collect() }
    }

    /// Sets that differ only in the last label add up.
    pub fn without_last_label(&self) -> Self {
        let label_count = self.label_count - 1;
        let mut shorter = Self { label_count, texts: BTreeMap::new() };
        for (set, text) in &self.texts {
            let start = LabelSet::from_fn(label_count, |label| set.contains(label));
            let sum = shorter
                .texts
                .contains_key(&start)
                .then(|| write_weight(shorter.value(&start) + self.value(set), EXACT_DIGITS));
            shorter.texts.insert(start, sum.unwrap_or_else(|| text.clone()));
        }
        shorter
    }

    pub fn made_independent(&self) -> Option<Self> {
        Some(Self::of(&JointTable::from_weights(self.values()).ok()?.made_independent().ok()?))
    }

    /// Whole numbers, which are easier to read and to edit.
    pub fn random(label_count: usize, seed: u64) -> Option<Self> {
        let table = JointTable::random(label_count, seed).ok()?;
        let whole = |(set, p): (&LabelSet, f64)| {
            (set.clone(), (p * f64::from(20 << label_count)).round().to_string())
        };
        Self::checked(label_count, table.entries().map(whole).collect())
    }
}

/// Weights over a number of labels in this range.
pub struct Table(pub RangeInclusive<usize>);

impl Codec<Weights> for Table {
    fn read(&self, text: &str, value: &mut Weights) -> Result<(), String> {
        let (least, most) = (*self.0.start(), *self.0.end());
        let expected = |problem| {
            say!(
                settings::weights_such_as_example,
                example = format!("{}:4,{}:1/2", "0".repeat(least), "1".repeat(least)),
                problem
            )
        };
        let weights = Weights::parse(text).map_err(expected)?;
        if !self.0.contains(&weights.label_count) {
            return Err(if least == most {
                say!(settings::sets_of_least_labels, least)
            } else {
                say!(settings::sets_least_most_labels, least, most)
            });
        }
        *value = weights;
        Ok(())
    }

    fn write(&self, value: &Weights) -> String {
        value.texts.iter().map(|(set, text)| format!("{set}:{text}")).collect::<Vec<_>>().join(",")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_are_read_or_explained() {
        assert_eq!(
            ["3", " .25", "1 / 4", "2.5e-1", "0/7", "+1"].map(read_weight),
            [3.0, 0.25, 0.25, 0.25, 0.0, 1.0].map(Ok)
        );
        for (text, cause) in [
            (" ", "empty"),
            ("-1", "negative"),
            ("1/−2", "negative"),
            ("1,000", "thousands"),
            ("1,2,3", "not a number"),
            ("1/0", "zero"),
            ("1e13", "1e12"),
            ("1e999/1e999", "1e12"),
            ("1/", "not a number"),
            ("NaN", "not a number"),
            ("inf", "not a number"),
            ("1/2/3", "not a number"),
        ] {
            assert!(read_weight(text).unwrap_err().contains(cause), "{text}");
        }
    }

    #[test]
    fn a_decimal_comma_is_a_point_in_a_cell_and_in_a_link() {
        assert_eq!(
            ["0,5", "1,25", "0,125", "1,5/3"].map(read_weight),
            [0.5, 1.25, 0.125, 0.5].map(Ok)
        );
        let weights = Weights::parse("00:0,5,11:2").unwrap();
        let typed = weights.with(&[("01".parse().unwrap(), "0,1".into())].into()).unwrap();
        assert_eq!(Table(Weights::LABELS).write(&typed), "00:0.5,01:0.1,11:2");
        assert!(Weights::parse("00:4,10").is_err(), "a link that was cut short");
    }

    #[test]
    fn edits_keep_the_other_weights_as_typed() {
        let weights = Weights::parse("00:1/3,01:2/3,11:1.50").unwrap();
        let write = |weights: &Weights| Table(Weights::LABELS).write(weights);
        assert_eq!(write(&weights.with_another_label()), "000:1/3,010:2/3,110:1.50");
        assert_eq!(weights.with_another_label().without_last_label(), weights);
        assert_eq!(write(&weights.without_last_label()), "0:1,1:1.50");
        assert_eq!(weights.weight_for(&"11".parse().unwrap(), 0.75), "3");
    }

    #[test]
    fn independence_survives_being_written_down() {
        for (label_count, seed) in Weights::LABELS.zip(1..) {
            let weights = Weights::random(label_count, seed).unwrap().made_independent().unwrap();
            assert!(JointTable::from_weights(weights.values()).unwrap().is_independent());
        }
    }
}
