use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

pub const LESSONS_PAGE: &str = "lessons";
pub const WRITE_PAGE: &str = "write";
pub const EXERCISES_PAGE: &str = "exercises";

/// What follows the `#` in an address: `#/page?key=value&…`.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub page: String,
    pub pairs: Vec<(String, String)>,
}

impl Link {
    /// Takes a whole address or just its fragment.
    pub fn parse(address: &str) -> Self {
        let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment);
        let (page, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        Self {
            page: page.trim_matches('/').into(),
            pairs: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
        }
    }

    /// What comes before the first slash, and after it.
    pub fn page_and_path(&self) -> (&str, &str) {
        self.page.split_once('/').unwrap_or((&self.page, ""))
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.page_and_path(), (LESSONS_PAGE, slug) if !slug.is_empty())
    }

    /// The view that this link of a lesson's step shows, with the reader's changes.
    pub fn out_of_lesson(self, mut view: Self) -> Self {
        if !self.is_lesson() {
            return self;
        }
        let changes = self
            .pairs
            .into_iter()
            .filter(|(key, _)| !["step", "guess", "lesson", "file"].contains(&&**key));
        for (key, value) in changes {
            view = view.with(&key, &value);
        }
        view
    }

    /// With `key` at this value and no other.
    pub fn with(self, key: &str, value: &str) -> Self {
        let mut link = self.without(key);
        link.pairs.push((key.into(), value.into()));
        link
    }

    pub fn without(mut self, key: &str) -> Self {
        self.pairs.retain(|(name, _)| name != key);
        self
    }

    /// The last value given for `key`, so that appending to a link changes it.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.pairs.iter().rfind(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }
}

/// Escapes only what would change its meaning or end it early in a message, which keeps links readable.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}", self.page)?;
        for (index, (key, value)) in self.pairs.iter().enumerate() {
            let [key, value] = [key, value].map(|text| escaped(text));
            write!(f, "{}{key}={value}", if index == 0 { '?' } else { '&' })?;
        }
        Ok(())
    }
}

fn escaped(text: &str) -> String {
    const SIGNS: &AsciiSet = &NON_ALPHANUMERIC.remove(b' ').remove(b'_').remove(b'-').remove(b'~');
    const ESCAPED: &AsciiSet =
        &SIGNS.remove(b',').remove(b'.').remove(b':').remove(b';').remove(b'/');
    utf8_percent_encode(text, ESCAPED).to_string().replace(' ', "+")
}
