//! Single values as people write them.

use multilabel_core::Features;
use unicode_normalization::UnicodeNormalization;

use crate::remarks::{Problem, quoted};

pub(crate) fn is_missing(text: &str) -> bool {
    const ERRORS_OF_FORMULAS: [&str; 8] =
        ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#NV"];
    const UNANSWERED_IN_WENJUANXING: [&str; 2] = ["(空)", "(跳过)"];
    let is_among = |marks: &[&str]| marks.iter().any(|mark| text.eq_ignore_ascii_case(mark));
    text.len() <= 4 && is_among(&["", "?", "-", "na", "n/a", "nan", "null"])
        || text.starts_with('(') && is_among(&UNANSWERED_IN_WENJUANXING)
        || text.starts_with('#') && is_among(&ERRORS_OF_FORMULAS)
}

/// Equal for texts that differ only in letter case, or in how Unicode spells their accents.
pub(crate) fn folded(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.to_lowercase().nfc().collect() }
}

/// Also equal for names that differ only in how their words are joined, as `brake pads`, `brake_pads` and `BrakePads`
/// do, in a final full stop or `.0`, or in the width of their letters.
pub(crate) fn gist(name: &str) -> String {
    const LONGEST_NAME: usize = 100;
    if name.len() > LONGEST_NAME {
        return folded(name);
    }
    let name = folded(&name.trim().nfkc().collect::<String>());
    let whole = name.strip_suffix(".0").filter(|whole| whole.parse::<i64>().is_ok());
    let stem = name.strip_suffix('.').filter(|stem| stem.ends_with(char::is_alphabetic));
    let (mut joined, mut gap) = (String::new(), String::new());
    for sign in whole.or(stem).unwrap_or(&name).chars() {
        if sign.is_whitespace() || "_-".contains(sign) {
            gap.push(sign);
            continue;
        }
        // A sign at either end, or between digits, is part of the value.
        match joined.chars().next_back() {
            Some(last) if last.is_alphanumeric() && sign.is_alphabetic() => {}
            Some(last)
                if last.is_alphabetic()
                    && sign.is_numeric()
                    && (gap == "-" || !gap.ends_with('-')) => {}
            _ => joined += &gap,
        }
        gap.clear();
        joined.push(sign);
    }
    joined + &gap
}

pub(crate) fn is_number(text: &str) -> bool {
    number(text, '.').or_else(|| number(text, ',')).is_some()
}

/// The number in `text` if `decimal` is its decimal mark. Thousands may be set off by the other mark,
/// a space or an apostrophe. It may be beyond the range that features can have.
pub(crate) fn number(text: &str, decimal: char) -> Option<f64> {
    let is_plain = text.bytes().all(|byte| {
        matches!(byte, b'0'..=b'9' | b'-' | b'+' | b'e' | b'E') || byte == b'.' && decimal == '.'
    });
    if is_plain && !text.ends_with('-') {
        return text.parse().ok();
    }
    let (sign, text) = unsigned(text)?;
    let (text, scale) =
        text.strip_suffix('%').map_or((text, 1.0), |share| (share.trim_end(), 100.0));
    let (whole, fraction) = text.split_once(decimal).unwrap_or((text, ""));
    let groups: Vec<&str> = whole.split(['.', ',', ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
    let is_grouped = (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    let is_sound =
        (groups.len() == 1 || is_grouped) && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_sound
        .then(|| format!("{digits}.{fraction}").parse::<f64>().ok())
        .flatten()
        .map(|value| sign * value / scale)
}

/// The sign, and the rest without its currency. Accountants put a debt in brackets, and a minus on either side of
/// the currency or after the digits.
fn unsigned(text: &str) -> Option<(f64, &str)> {
    fn bare(text: &str) -> &str {
        text.trim_matches(|sign: char| "$€£¥₹₩₽".contains(sign) || sign.is_whitespace())
    }
    let amount = bare(text);
    let debt = amount.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    match debt.or(amount.strip_prefix(['-', '−'])).or(amount.strip_suffix('-')) {
        // A tuple of one.
        Some(rest) if rest.ends_with(',') => None,
        Some("") if amount.len() < text.len() => Some((1.0, "0")),
        Some(rest) => Some((-1.0, bare(rest))),
        None => Some((1.0, bare(amount.trim_start_matches('+')))),
    }
}

/// `value` if a feature may have it.
pub(crate) fn usable(value: Option<f64>, name: &str, text: &str) -> Result<f64, Problem> {
    value
        .filter(|&value| value.abs() <= Features::LARGEST)
        .ok_or_else(|| Problem::OutOfRange { column: quoted(name), cell: quoted(text) })
}

/// A spreadsheet drops leading zeros, and pandas adds `.0`.
pub(crate) fn loosely(identifier: &str) -> &str {
    let digits = identifier.strip_suffix(".0").unwrap_or(identifier);
    if digits.bytes().all(|byte| byte.is_ascii_digit()) && !digits.is_empty() {
        &digits[digits.find(|digit| digit != '0').unwrap_or(digits.len() - 1)..]
    } else {
        identifier
    }
}
