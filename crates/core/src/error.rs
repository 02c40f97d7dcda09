/// A few English words, such as "the ridge".
type Phrase = &'static str;

/// Why an input was refused. In a format for people, such as JSON, serde writes an error as its message.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(remote = "Self"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("{name} is {}, but must be from {} to {}", short(*value), short(*min), short(*max))]
    OutOfRange {
        #[cfg_attr(feature = "serde", serde(deserialize_with = "phrase"))]
        name: Phrase,
        value: f64,
        min: f64,
        max: f64,
    },
    #[error("expected {expected} {what}, but found {found}")]
    Mismatch {
        #[cfg_attr(feature = "serde", serde(deserialize_with = "phrase"))]
        what: Phrase,
        expected: usize,
        found: usize,
    },
    #[error("there are no {0}")]
    Empty(#[cfg_attr(feature = "serde", serde(deserialize_with = "phrase"))] Phrase),
    #[error("row {row}, feature {column} is {value:e}, but must be a number within ±1e100")]
    BadFeature { row: usize, column: usize, value: f64 },
    #[error("“{text}” is not {expected}")]
    Unrecognised {
        text: String,
        #[cfg_attr(feature = "serde", serde(deserialize_with = "phrase"))]
        expected: Phrase,
    },
    #[error("it would need {} {what}, and the limit is {}", grouped(*found), grouped(*limit))]
    TooLarge {
        #[cfg_attr(feature = "serde", serde(deserialize_with = "phrase"))]
        what: Phrase,
        found: u64,
        limit: u64,
    },
    #[error("it takes at most {} labels, and there are {}", grouped(*limit as u64), grouped(*found as u64))]
    TooManyLabels { found: usize, limit: usize },
    #[error("a chain order must name each of the {labels} labels once")]
    BadOrder { labels: usize },
    #[error("row {row} lists column {column} twice")]
    RepeatedColumn { row: usize, column: usize },
    #[error("the test needs {needed} labelled rows")]
    TooFewRows { needed: usize },
    #[error("it learns only from rows whose labels are all known, and there are none")]
    NoCompleteRows,
    #[error("{method} takes no base learner")]
    NoBaseLearner {
        #[cfg_attr(feature = "serde", serde(deserialize_with = "phrase"))]
        method: Phrase,
    },
    #[error("there is no option “{0}”")]
    UnknownOption(String),
    #[error("“{key}” takes {expected}, not “{text}”")]
    BadOption { key: String, text: String, expected: String },
    #[error("a model can be saved only if its method and base learner are this crate's")]
    ForeignModel,
    #[error("it is not a saved {0}")]
    NotSaved(#[cfg_attr(feature = "serde", serde(deserialize_with = "phrase"))] Phrase),
    #[error("the saved {0} is damaged or cut short")]
    Damaged(#[cfg_attr(feature = "serde", serde(deserialize_with = "phrase"))] Phrase),
    #[error("the {what} is of version {version}, and only version {known} is known here")]
    LaterVersion {
        #[cfg_attr(feature = "serde", serde(deserialize_with = "phrase"))]
        what: Phrase,
        version: u32,
        known: u32,
    },
    #[error("the model has a part that this release does not know")]
    UnknownPart,
    #[error("the rows have no column “{0}”")]
    NoColumn(String),
    /// A failure outside this crate, such as that of [a learner of your own](crate::extend).
    #[error("{0}")]
    Data(String),
}

#[cfg(feature = "serde")]
impl serde::Serialize for Error {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => serializer.serialize_str(&self.to_string()),
            false => Self::serialize(self, serializer),
        }
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Error {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => String::deserialize(deserializer).map(Self::Data),
            false => Self::deserialize(deserializer),
        }
    }
}

/// There are only a few dozen phrases, and each is kept once.
#[cfg(feature = "serde")]
fn phrase<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Phrase, D::Error> {
    thread_local!(static KEPT: std::cell::RefCell<Vec<Phrase>> = const { std::cell::RefCell::new(Vec::new()) });
    let text = <String as serde::Deserialize>::deserialize(deserializer)?;
    Ok(KEPT.with_borrow_mut(|kept| {
        kept.iter().copied().find(|known| *known == text).unwrap_or_else(|| {
            kept.push(text.leak());
            kept[kept.len() - 1]
        })
    }))
}

fn short(number: f64) -> String {
    if number == 0.0 || (1e-9..1e15).contains(&number.abs()) {
        number.to_string()
    } else {
        format!("{number:e}")
    }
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

/// Refuses an order that does not name each label once.
pub(crate) fn check_order(order: &[usize], labels: usize) -> Result<(), Error> {
    let has_each_once = order.len() == labels && (0..labels).all(|label| order.contains(&label));
    if has_each_once { Ok(()) } else { Err(Error::BadOrder { labels }) }
}
