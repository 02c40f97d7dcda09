//! Numbers, lists and plurals. A browser knows each language's rules, and a native program takes the English ones.

use wasm_bindgen::prelude::*;

use crate::say;

const IN_BROWSER: bool = cfg!(target_family = "wasm");

/// See `www/language.js`.
#[wasm_bindgen(js_namespace = labLanguage)]
extern "C" {
    fn plural(count: f64) -> String;
    fn count(count: f64) -> String;
    fn list(items: &str, is_choice: bool) -> String;
}

/// That of a whole number, which may have its thousands set off.
pub fn plural_category(value: &str) -> Option<String> {
    let digits: String = value.chars().filter(char::is_ascii_digit).collect();
    let number = digits.parse::<u32>().ok().filter(|_| value.starts_with(&digits[..1]))?;
    Some(if IN_BROWSER {
        plural(number.into())
    } else if number == 1 {
        "one".into()
    } else {
        "other".into()
    })
}

/// A count, with its thousands set off.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        _ if IN_BROWSER => count(number as f64),
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// A number as Rust writes it becomes one for the page.
pub fn with_own_decimal_sign(number: String) -> String {
    match say!(language::decimal_sign) {
        "." => number,
        sign => number.replace('.', sign),
    }
}

/// A number from the page becomes one for a file, which is the same in every language.
pub fn in_plain_digits(number: &str) -> String {
    number.replace(say!(language::decimal_sign), ".").replace('\u{a0}', "")
}

fn joined(items: &[&str], is_choice: bool) -> String {
    match items {
        _ if IN_BROWSER => list(&items.join("\0"), is_choice),
        [first @ .., last] if !first.is_empty() => {
            format!("{} {} {last}", first.join(", "), if is_choice { "or" } else { "and" })
        }
        _ => items.concat(),
    }
}

/// Such as "sun, boat and tree".
pub fn all_of(items: &[impl AsRef<str>]) -> String {
    joined(&items.iter().map(AsRef::as_ref).collect::<Vec<_>>(), false)
}

/// Such as "sun, boat or tree".
pub fn any_of(items: &[impl AsRef<str>]) -> String {
    joined(&items.iter().map(AsRef::as_ref).collect::<Vec<_>>(), true)
}
