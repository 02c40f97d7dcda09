//! Rules that need nothing but one row of probabilities.

use super::expected_f1::best_set;
use super::order::descending;
use crate::error::check_range;
use crate::{Error, LabelSet};

/// "Above" is strict, and ties in rank go to the earlier label.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Rule {
    /// The labels above ½, which is best for Hamming loss.
    Half,
    /// Those above this.
    Threshold(f64),
    /// Those above ½, and always the top one.
    AtLeastOne,
    /// The top so many.
    TopK(usize),
    /// The set with the highest expected F1, if the labels are independent.
    ExpectedF1,
}

impl Rule {
    /// The threshold with the lowest expected cost, for what a false alarm and a miss each cost.
    pub fn for_costs(false_alarm: f64, miss: f64) -> Result<Self, Error> {
        check_range("the lower cost", false_alarm.min(miss), 0.0, f64::MAX)?;
        check_range("the sum of the costs", false_alarm + miss, f64::MIN_POSITIVE, f64::MAX)?;
        Ok(Self::Threshold(false_alarm / (false_alarm + miss)))
    }

    /// The set for one row.
    pub fn decide(self, probabilities: &[f64]) -> LabelSet {
        let label_count = probabilities.len();
        let above =
            |level: f64| LabelSet::from_fn(label_count, |label| probabilities[label] > level);
        let top = |count: usize| {
            let mut set = LabelSet::none(label_count);
            descending(probabilities).take(count).for_each(|label| set.assign(label, true));
            set
        };
        match self {
            Self::Half => above(0.5),
            Self::Threshold(level) => above(level),
            Self::AtLeastOne => {
                Some(above(0.5)).filter(|set| set.size() > 0).unwrap_or_else(|| top(1))
            }
            Self::TopK(count) => top(count),
            Self::ExpectedF1 => best_set(probabilities),
        }
    }
}
