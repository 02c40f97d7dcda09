//! What is measured for a claim, and where.

use multilabel::experiments::{Expect, Expectation, Place, Quantity, Scope};

use super::{InWords, Worded};
use crate::format::with_own_decimal_sign;

impl InWords for Place {
    fn in_words(&self) -> String {
        let (place, labels) = match *self {
            Self::Labels(count) => return say!(common::count_of_labels, count),
            Self::Growth(first, last) => {
                return say!(experiments::first_to_last_labels, first, last);
            }
            Self::Angle(angle, labels) => (format!("{angle}°"), labels),
            Self::AllAngles(labels) => (say!(experiments::all_angles).into(), labels),
            Self::Step(low, high, labels) => (say!(common::low_to_high, low, high), labels),
        };
        [place]
            .into_iter()
            .chain(labels.map(|count| Self::Labels(count).in_words()))
            .collect::<Vec<_>>()
            .join(say!(language::comma))
    }
}

impl InWords for Expectation {
    fn in_words(&self) -> String {
        let name = |id: &str| match id.strip_suffix("-rules") {
            Some(id) => say!(common::method_on_rules, method = id.to_ascii_uppercase()),
            None => id.to_ascii_uppercase(),
        };
        let quantity = match self.quantity {
            Quantity::Risk(under, id) => format!("{}: {}", under.words().name(), name(id)),
            Quantity::Gap(under, a, b) => {
                format!("{}: {} − {}", under.words().name(), name(a), name(b))
            }
            Quantity::SubsetRegretOverHamming(id) => {
                say!(experiments::regret_method_subset_hamming, method = name(id))
            }
        };
        let is_change =
            matches!(self.scope, Scope::GrowthFrom(_) | Scope::EachStep | Scope::FirstToLast);
        let number = |bound: f64| with_own_decimal_sign(bound.to_string()).replace('-', "−");
        match self.expect {
            Expect::Above(_) if is_change => say!(experiments::quantity_rises, quantity),
            Expect::Below(_) if is_change => say!(experiments::quantity_falls, quantity),
            Expect::Above(bound) => format!("{quantity} > {}", number(bound)),
            Expect::Below(bound) => format!("{quantity} < {}", number(bound)),
            Expect::Within(margin) => say!(experiments::quantity_within_margin, quantity, margin),
        }
    }
}
