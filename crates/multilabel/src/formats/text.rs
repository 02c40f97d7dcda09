use crate::Error;

/// A decoded file, whose lines all end in `\n`.
pub(super) struct Text<'a> {
    pub name: &'a str,
    pub content: String,
}

impl Text<'_> {
    /// With their numbers.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.content.lines())
    }

    pub fn problem(&self, line: usize, problem: impl ToString) -> Error {
        at_line(self.name, line, problem)
    }

    /// Enough to tell its format by, without comments.
    pub fn first_lines(&self) -> impl Iterator<Item = &str> + Clone {
        let says_something =
            |line: &&str| line.trim_start().starts_with(|first| !"%#".contains(first));
        self.content.lines().filter(says_something).take(20)
    }
}

pub(super) fn at_line(name: &str, line: usize, problem: impl ToString) -> Error {
    in_file(name, Error::Format { line, problem: problem.to_string() })
}

pub(crate) fn in_file(name: &str, problem: impl ToString) -> Error {
    Error::File { name: name.into(), problem: problem.to_string() }
}
