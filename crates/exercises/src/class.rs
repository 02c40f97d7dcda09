//! A class list, as a teacher pastes it.

use std::collections::BTreeMap;

use crate::{hash, identity};

pub const MOST_STUDENTS: usize = 1000;
const LONGEST_NAME: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    pub names: Vec<String>,
    /// It changes the text that seeds each student's numbers.
    word: String,
}

fn tidy(text: &str) -> String {
    // Marks that only the program that saved the list would know of.
    let is_unseen =
        |letter: char| matches!(letter, '\u{feff}' | '\u{200b}' | '\u{fffe}' | '\u{ffff}');
    let pieces = text
        .split(|letter: char| letter.is_whitespace() || letter.is_control() || is_unseen(letter));
    pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
}

impl Class {
    /// A student a line. An error is a sentence for the teacher.
    pub fn read(list: &str, word: &str) -> Result<Self, String> {
        let (mut names, mut lines) = (Vec::new(), BTreeMap::new());
        for (line, name) in (1..).zip(list.lines().map(tidy)).filter(|(_, name)| !name.is_empty()) {
            if names.len() == MOST_STUDENTS {
                return Err(say!(exercises::list_more_than_1).into());
            } else if name.chars().count() > LONGEST_NAME {
                return Err(say!(exercises::line_more_than_most, line, most = LONGEST_NAME));
            } else if let Some(first) = lines.insert(identity(&name), line) {
                return Err(say!(exercises::lines_first_line_both, first, line, name));
            }
            names.push(name);
        }
        Ok(Self { names, word: tidy(word) })
    }

    pub fn is_secret(&self) -> bool {
        !self.word.is_empty()
    }

    /// What stands for this student in a link. It does not give the word away, so it opens nobody else's numbers.
    pub fn student(&self, name: &str) -> String {
        let code = hash(&identity(&format!("{name}/{}/{name}", self.word))) >> 32;
        if self.is_secret() { format!("{name} {code:08x}") } else { name.into() }
    }
}
