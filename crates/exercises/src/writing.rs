//! Values as an exercise writes them.

use std::fmt;

use multilabel::LabelSet;

use crate::{Value, tags};

/// `0.35`, or `11/30 ≈ 0.367` if three places do not hold it.
pub fn number(value: f64) -> String {
    words::with_own_decimal_sign(with_a_point(value))
}

fn with_a_point(value: f64) -> String {
    let is_whole = |scaled: f64| (scaled - scaled.round()).abs() < 1e-9;
    if is_whole(1000.0 * value) {
        return ((1000.0 * value).round() / 1000.0 + 0.0).to_string();
    }
    match (2..1000).map(f64::from).find(|&below| is_whole(value * below)) {
        Some(below) => format!("{}/{below} ≈ {value:.3}", (value * below).round()),
        None => format!("{value:.3}"),
    }
}

/// `sun + tree (101)`
pub fn phrase(set: &LabelSet) -> String {
    let names: Vec<&str> = set.relevant().map(|label| tags()[label]).collect();
    format!(
        "{} ({set})",
        if names.is_empty() { say!(common::no_tags).into() } else { names.join(" + ") }
    )
}

pub fn any_of(sets: &[LabelSet]) -> String {
    words::any_of(&sets.iter().map(phrase).collect::<Vec<_>>())
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value) => f.write_str(&number(*value)),
            Self::Set(set) => write!(f, "{set}"),
            Self::YesOrNo(is_so) => {
                f.write_str(if *is_so { say!(common::yes) } else { say!(common::no) })
            }
            Self::OneOf(choices, place) => f.write_str(choices[*place].text()),
            Self::Counts([a, b, c]) => write!(f, "{a} {b} {c}"),
        }
    }
}
