//! Numbers and names as they are written on the page.

use wasm_bindgen::JsValue;

pub use words::{all_of, any_of, grouped, with_own_decimal_sign};

/// A number as a link writes it. A browser parses it itself, since Rust's parser would take the page's core over its budget.
pub fn parse_number(text: &str) -> Option<f64> {
    let is_plain = |byte: u8| byte.is_ascii_digit() || b"+-.eE".contains(&byte);
    if text.is_empty() || !text.bytes().all(is_plain) {
        None
    } else if cfg!(target_family = "wasm") {
        Some(JsValue::from_str(text).unchecked_into_f64()).filter(|number| !number.is_nan())
    } else {
        text.parse().ok()
    }
}

/// With a real minus sign, and none on a zero.
pub fn decimal(value: f64, places: usize) -> String {
    let digits = with_own_decimal_sign(format!("{:.places$}", value.abs()));
    let is_negative = value < 0.0 && digits.contains(|digit| ('1'..='9').contains(&digit));
    if is_negative { format!("−{digits}") } else { digits }
}

/// With a plus sign if it is positive.
pub fn signed(value: f64, places: usize) -> String {
    let text = decimal(value, places);
    if value > 0.0 { format!("+{text}") } else { text }
}

pub fn time_left(seconds: u32) -> String {
    match seconds {
        ..=90 => say!(common::seconds_s_left, seconds),
        91..=5400 => say!(common::minutes_min_left, minutes = seconds.div_ceil(60)),
        _ => say!(common::hours_h_left, hours = seconds.div_ceil(3600)),
    }
}

/// A probability that never reads as zero unless it is zero.
pub fn probability(p: f64, places: usize) -> String {
    if p == 0.0 {
        "0".into()
    } else if p >= 0.95 * 10_f64.powi(-(places as i32)) {
        decimal(p, places)
    } else if p >= 0.00095 {
        decimal(p, 3)
    } else if p >= 1e-99 {
        format!("{p:.0e}")
    } else {
        "≈0".into()
    }
}

/// Whole percentages will do unless they would blur a pair of shares or round one to 0 or 100.
pub fn percent_places(pairs: &[[f64; 2]]) -> usize {
    let is_coarse = |&[a, b]: &[f64; 2]| {
        !(0.005..0.02).contains(&(a - b).abs())
            && [a, b].iter().all(|share| (0.02..=0.98).contains(share))
    };
    usize::from(!pairs.iter().all(is_coarse))
}

/// Never reads as none or all unless it is.
pub fn percent(share: f64, places: usize) -> String {
    match share {
        _ if share > 1e-12 && share < 0.0005 => say!(common::under_0_1).into(),
        _ if share < 1.0 - 1e-12 && share > 0.9995 => say!(common::over_99_9).into(),
        _ => rounded_percent(share, places),
    }
}

pub fn rounded_percent(share: f64, places: usize) -> String {
    say!(language::percent, number = decimal(100.0 * share, places))
}

/// For a sentence or a note that follows another.
pub fn spaced(text: impl AsRef<str>) -> String {
    [" ", text.as_ref()].concat()
}

/// For one that another follows.
pub fn and_space(text: impl AsRef<str>) -> String {
    [text.as_ref(), " "].concat()
}

pub fn quoted(text: &str) -> String {
    say!(common::quoted, text)
}

/// Sentences, each after the one before. Empty ones are left out.
pub fn sentences<const N: usize>(all: [&str; N]) -> String {
    all.into_iter().filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A sentence that is to stand inside another.
pub fn without_full_stop(sentence: &str) -> &str {
    sentence.trim_end_matches(['.', '。'])
}

/// The value as a whole number or a fraction, if it is one with a denominator up to 999.
pub fn fraction(value: f64) -> Option<String> {
    let is_whole = |scaled: f64| (scaled - scaled.round()).abs() < 1e-11;
    let denominator = (1..1000).find(|&denominator| is_whole(value * f64::from(denominator)))?;
    let numerator = decimal(value * f64::from(denominator), 0);
    Some(if denominator == 1 { numerator } else { format!("{numerator}/{denominator}") })
}

/// Label indices, from the top down.
pub fn ranking(order: &[usize]) -> String {
    order.iter().map(|label| (label + 1).to_string()).collect::<Vec<_>>().join("›")
}

/// A name in the middle of a sentence. Acronyms and people keep their capitals.
pub fn lower_first(name: &str) -> String {
    let kept = say!(language::kept_capitals);
    let is_proper = kept == "all" || kept.split(' ').any(|proper| name.starts_with(proper));
    let (first, rest) = split_first_letter(name);
    let second = split_first_letter(rest).0;
    let is_word = second == " " || upper_case(second) != second;
    if is_word && !is_proper { lower_case(first) + rest } else { name.into() }
}

pub fn upper_first(phrase: &str) -> String {
    let (first, rest) = split_first_letter(phrase);
    upper_case(first) + rest
}

fn split_first_letter(text: &str) -> (&str, &str) {
    text.split_at(text.chars().next().map_or(0, char::len_utf8))
}

/// A browser has Unicode's tables already, which saves their download.
pub fn lower_case(text: &str) -> String {
    if cfg!(target_family = "wasm") {
        js_sys::JsString::from(text).to_lower_case().into()
    } else {
        text.to_lowercase()
    }
}

pub fn upper_case(text: &str) -> String {
    if cfg!(target_family = "wasm") {
        js_sys::JsString::from(text).to_upper_case().into()
    } else {
        text.to_uppercase()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_misleads() {
        assert_eq!(
            [11.0 / 30.0, 1.0, 0.1234567].map(fraction),
            [Some("11/30".into()), Some("1".into()), None]
        );
        assert_eq!([decimal(-0.001, 2), decimal(-0.64, 2)], ["0.00", "−0.64"]);
        assert_eq!(
            [0.0, 0.81, 0.004, 3.2e-7, 1e-200].map(|p| probability(p, 2)),
            ["0", "0.81", "0.004", "3e-7", "≈0"]
        );
        assert_eq!(
            [[0.308, 0.418], [0.306, 0.314], [0.99, 0.5]].map(|pair| percent_places(&[pair])),
            [0, 1, 1]
        );
        assert_eq!(
            [0.0, 1e-6, 0.3061].map(|share| percent(share, 1)),
            ["0.0%", "under 0.1%", "30.6%"]
        );
    }
}
