/// Why an input was refused. The message names the cause and is fit to show to a user.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("{name} is {value}, but must be from {min} to {max}")]
    OutOfRange { name: &'static str, value: f64, min: f64, max: f64 },
    #[error("expected {expected} {what}, but found {found}")]
    Mismatch { what: &'static str, expected: usize, found: usize },
    #[error("there are no {0}")]
    Empty(&'static str),
    #[error("row {row}, feature {column} is {value:e}, but must be a number within ±1e100")]
    BadFeature { row: usize, column: usize, value: f64 },
    #[error("“{text}” is not {expected}")]
    Unrecognised { text: String, expected: &'static str },
    #[error("it would need {} {what}, and the limit is {}", grouped(*found), grouped(*limit))]
    TooLarge { what: &'static str, found: u64, limit: u64 },
    #[error("it takes at most {} labels, and there are {}", grouped(*limit as u64), grouped(*found as u64))]
    TooManyLabels { found: usize, limit: usize },
    #[error("a chain order must name each of the {labels} labels once")]
    BadOrder { labels: usize },
    #[error("line {line}: {problem}")]
    Format { line: usize, problem: String },
    #[error("{name}: {problem}")]
    File { name: String, problem: String },
    #[error("{0}")]
    Data(String),
}

/// A count for a message, with commas between its thousands.
pub fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

/// Refuses a value outside `min` to `max`, or NaN. `name` is such as "the ridge".
pub fn check_range(name: &'static str, value: f64, min: f64, max: f64) -> Result<(), Error> {
    if (min..=max).contains(&value) {
        Ok(())
    } else {
        Err(Error::OutOfRange { name, value, min, max })
    }
}

pub(crate) fn check_count(what: &'static str, expected: usize, found: usize) -> Result<(), Error> {
    if expected == found { Ok(()) } else { Err(Error::Mismatch { what, expected, found }) }
}

/// Refuses work that would need more than `limit` of `what`, such as "weights".
pub fn check_limit(what: &'static str, found: u64, limit: u64) -> Result<(), Error> {
    if found <= limit { Ok(()) } else { Err(Error::TooLarge { what, found, limit }) }
}

pub(crate) fn check_labels(found: usize, limit: usize) -> Result<(), Error> {
    if found <= limit { Ok(()) } else { Err(Error::TooManyLabels { found, limit }) }
}

pub(crate) fn check_index(name: &'static str, index: usize, count: usize) -> Result<(), Error> {
    check_range(name, index as f64, 0.0, count as f64 - 1.0)
}
