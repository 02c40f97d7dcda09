//! Reads an answer as people type it, and judges it.

use multilabel::LabelSet;

use crate::{Part, TAGS, Value};

/// What rounding to two places can do, and a hair more.
pub const TOLERANCE: f64 = 0.0051;

#[derive(Debug, PartialEq)]
pub enum Mark {
    Right,
    /// With the likely slip, if it is a known one.
    Wrong(Option<&'static str>),
    /// It is no answer of the right kind, and this says what one looks like.
    Unread(&'static str),
}

impl Value {
    fn matches(&self, other: &Self, tolerance: f64) -> bool {
        match (self, other) {
            (Self::Number(own), Self::Number(other)) => (own - other).abs() <= tolerance,
            _ => self == other,
        }
    }
}

impl Part {
    /// Leaves out the slips that these numbers would not tell from a right answer, or from an earlier slip.
    pub(crate) fn new(
        question: impl Into<String>,
        right: Vec<Value>,
        slips: Vec<(Value, &'static str)>,
    ) -> Self {
        let mut kept: Vec<(Value, &str)> = Vec::new();
        for (value, slip) in slips {
            if !right
                .iter()
                .chain(kept.iter().map(|(known, _)| known))
                .any(|known| known.matches(&value, 2.0 * TOLERANCE))
            {
                kept.push((value, slip));
            }
        }
        Self { question: question.into(), right, slips: kept }
    }

    /// The right answers, in words.
    pub fn key(&self) -> String {
        self.right.iter().map(Value::to_string).collect::<Vec<_>>().join(" or ")
    }

    pub fn mark(&self, answer: &str) -> Mark {
        let answer = answer.trim().to_lowercase();
        let given = match &self.right[0] {
            Value::Number(_) => number(&answer)
                .map(Value::Number)
                .ok_or("Write a number, such as 0.35, 0,35 or 7/20."),
            Value::Set(like) => set(&answer, like.label_count())
                .map(Value::Set)
                .ok_or("Write a digit for each tag, such as 101, or names, such as sun + tree."),
            Value::YesOrNo(_) => ["no", "yes"]
                .iter()
                .position(|&word| word == answer)
                .map(|place| Value::YesOrNo(place == 1))
                .ok_or("Choose yes or no."),
            Value::OneOf(choices, _) => {
                (choices.iter().position(|choice| choice.to_lowercase() == answer))
                    .map(|place| Value::OneOf(choices, place))
                    .ok_or("Choose one from the list.")
            }
            Value::Counts(_) => counts(&answer)
                .map(Value::Counts)
                .ok_or("Write three whole numbers, such as 2 5 3."),
        };
        match given {
            Err(form) => Mark::Unread(form),
            Ok(given) if self.right.iter().any(|right| right.matches(&given, TOLERANCE)) => {
                Mark::Right
            }
            Ok(given) => Mark::Wrong(self.slip_behind(&given)),
        }
    }

    fn slip_behind(&self, given: &Value) -> Option<&'static str> {
        let known = self.slips.iter().find(|(value, _)| value.matches(given, TOLERANCE));
        known.map(|&(_, slip)| slip).or_else(|| match (given, &self.right[0]) {
            (Value::Number(_), right) if right.matches(given, 2.0 * TOLERANCE) => {
                Some("That is close. Round to the nearest two places, or give a fraction.")
            }
            (Value::Counts(counts), Value::Counts(right)) => {
                let total: u32 = right.iter().sum();
                Some(match counts {
                    _ if counts.iter().sum::<u32>() != total => {
                        "They do not add up to the number of taggers."
                    }
                    [first, others @ ..] if others.iter().any(|other| other >= first) => {
                        "The first answer must be commoner than each of the others."
                    }
                    _ => {
                        "Once half of the taggers give the first answer, Hamming loss likes it too."
                    }
                })
            }
            _ => None,
        })
    }
}

/// A decimal with a point or a comma, a fraction of two, or a percentage. The key's own form, `1/3 ≈ 0.333`, is
/// taken by its first side.
fn number(text: &str) -> Option<f64> {
    let decimal = |part: &str| {
        let is_plain =
            part.chars().all(|letter| letter.is_ascii_digit() || ".,- ".contains(letter));
        part.trim().replace(',', ".").parse::<f64>().ok().filter(|_| is_plain)
    };
    let text = text.split(['≈', '=']).find(|side| !side.trim().is_empty())?.trim();
    let (text, scale) = text.strip_suffix('%').map_or((text, 1.0), |rest| (rest, 0.01));
    let (top, bottom) = text.split_once(['/', '⁄', '÷']).unwrap_or((text, "1"));
    Some(scale * decimal(top)? / decimal(bottom)?).filter(|value| value.is_finite())
}

fn set(text: &str, label_count: usize) -> Option<LabelSet> {
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    let words: Vec<&str> = text
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !["", "and"].contains(word))
        .collect();
    let by_name = match words[..] {
        [] => None,
        ["none"] | ["no", "tags"] => Some(LabelSet::none(label_count)),
        _ if words.iter().all(|word| TAGS[..label_count].contains(word)) => {
            Some(LabelSet::from_fn(label_count, |label| words.contains(&TAGS[label])))
        }
        _ => return None,
    };
    if digits.is_empty() {
        return by_name;
    }
    digits.parse().ok().filter(|set: &LabelSet| {
        set.label_count() == label_count && by_name.is_none_or(|named| named == *set)
    })
}

fn counts(text: &str) -> Option<[u32; 3]> {
    let pieces = text
        .split(|letter: char| letter.is_whitespace() || ",;/:()".contains(letter))
        .filter(|piece| !piece.is_empty());
    pieces
        .map(|piece| piece.parse::<u16>().ok().map(u32::from))
        .collect::<Option<Vec<_>>>()?
        .try_into()
        .ok()
}
