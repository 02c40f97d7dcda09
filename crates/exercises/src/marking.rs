//! Reads an answer as people type it, and judges it.

use multilabel::LabelSet;

use crate::{Part, Value, tags};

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
        self.right
            .iter()
            .map(Value::to_string)
            .collect::<Vec<_>>()
            .join(&format!(" {} ", say!(common::or)))
    }

    pub fn mark(&self, answer: &str) -> Mark {
        let answer = answer.trim().to_lowercase();
        let given = match &self.right[0] {
            Value::Number(_) => {
                number(&answer).map(Value::Number).ok_or(say!(exercises::write_number_such_as))
            }
            Value::Set(like) => set(&answer, like.label_count())
                .map(Value::Set)
                .ok_or(say!(exercises::write_digit_each_tag)),
            Value::YesOrNo(_) => [say!(common::no), say!(common::yes)]
                .iter()
                .position(|&word| word == answer)
                .map(|place| Value::YesOrNo(place == 1))
                .ok_or(say!(exercises::choose_yes_or_no)),
            Value::OneOf(choices, _) => {
                (choices.iter().position(|choice| choice.text().to_lowercase() == answer))
                    .map(|place| Value::OneOf(choices, place))
                    .ok_or(say!(exercises::choose_one_from_list))
            }
            Value::Counts(_) => {
                counts(&answer).map(Value::Counts).ok_or(say!(exercises::write_three_whole_numbers))
            }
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
                Some(say!(exercises::close_round_nearest_two))
            }
            (Value::Counts(counts), Value::Counts(right)) => {
                let total: u32 = right.iter().sum();
                Some(match counts {
                    _ if counts.iter().sum::<u32>() != total => {
                        say!(exercises::they_do_not_add)
                    }
                    [first, others @ ..] if others.iter().any(|other| other >= first) => {
                        say!(exercises::first_answer_must_commoner)
                    }
                    _ => {
                        say!(exercises::once_half_taggers_give)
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
    let (text, tags) = (without_accents(text), tags().map(without_accents));
    let tags: Vec<&str> = tags[..label_count].iter().map(String::as_str).collect();
    // Some languages write no spaces between words.
    let parted =
        tags.iter().fold(text.to_string(), |text, tag| text.replace(tag, &format!(" {tag} ")));
    let words: Vec<&str> = parted
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !["", say!(exercises::and)].contains(word))
        .collect();
    let by_name = match words[..] {
        [] => None,
        _ if [say!(common::none), say!(common::no_tags)].contains(&&*words.join(" ")) => {
            Some(LabelSet::none(label_count))
        }
        _ if words.iter().all(|word| tags.contains(word)) => {
            Some(LabelSet::from_fn(label_count, |label| words.contains(&tags[label])))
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

/// Students who type quickly leave them out.
fn without_accents(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    text.nfd().filter(|&sign| !unicode_normalization::char::is_combining_mark(sign)).collect()
}
