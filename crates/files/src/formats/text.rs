//! A file as lines of text.

use crate::remarks::{FileError, Problem, at_line};

/// A decoded file, whose lines all end in `\n`.
pub(crate) struct Text<'a> {
    pub name: &'a str,
    pub content: String,
}

impl Text<'_> {
    /// With their numbers.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.content.lines())
    }

    pub fn problem(&self, line: usize, problem: impl Into<Problem>) -> FileError {
        at_line(self.name, line, problem)
    }

    /// Enough to tell its format by, without comments.
    pub fn first_lines(&self) -> impl Iterator<Item = &str> + Clone {
        let says_something =
            |line: &&str| line.trim_start().starts_with(|first| !"%#".contains(first));
        self.content.lines().filter(says_something).take(20)
    }
}
