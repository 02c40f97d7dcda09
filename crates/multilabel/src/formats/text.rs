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
        in_file(self.name, Error::Format { line, problem: problem.to_string() })
    }
}

pub(super) fn in_file(name: &str, problem: impl ToString) -> Error {
    Error::File { name: name.into(), problem: problem.to_string() }
}
