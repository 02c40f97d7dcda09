//! Single values as people write them.

use crate::Features;

pub(super) fn is_missing(text: &str) -> bool {
    text.len() <= 4
        && ["", "?", "-", "na", "n/a", "nan", "null", "#n/a"]
            .iter()
            .any(|mark| text.eq_ignore_ascii_case(mark))
}

/// A label's value.
pub(crate) fn truth_of(text: &str) -> Option<bool> {
    let is_among =
        |words: [&str; 7]| words.iter().any(|word| text.trim().eq_ignore_ascii_case(word));
    let is_true = is_among(["1", "1.0", "1,0", "yes", "y", "true", "t"]);
    (is_true || is_among(["0", "0.0", "0,0", "no", "n", "false", "f"])).then_some(is_true)
}

/// The number in `text` if `decimal` is its decimal mark. Thousands may be set off by the other mark,
/// a space or an apostrophe. It may be beyond the range that features can have.
pub(crate) fn number(text: &str, decimal: char) -> Option<f64> {
    let is_plain = text.bytes().all(|byte| {
        matches!(byte, b'0'..=b'9' | b'-' | b'+' | b'e' | b'E') || byte == b'.' && decimal == '.'
    });
    if is_plain {
        return text.parse().ok();
    }
    let text = text.trim_matches(['$', '€', '£']).trim();
    let (text, scale) =
        text.strip_suffix('%').map_or((text, 1.0), |share| (share.trim_end(), 100.0));
    let (sign, text) = text
        .strip_prefix(['-', '−'])
        .map_or((1.0, text.trim_start_matches('+')), |rest| (-1.0, rest));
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

/// `value` if a feature may have it.
pub(super) fn usable(value: Option<f64>, name: &str, text: &str) -> Result<f64, String> {
    value.filter(|&value| value.abs() <= Features::LARGEST).ok_or_else(|| {
        format!("“{name}” is “{}”, but must be a number within ±1e100", excerpt(text))
    })
}

pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
