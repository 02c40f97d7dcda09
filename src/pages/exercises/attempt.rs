//! What a student has entered for one exercise. The tab keeps it.

use exercises::{Kind, identity};

use crate::storage::Tab;

/// An answer has a mark from when it is checked until it is changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    pub text: String,
    pub is_checked: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct Attempt {
    /// One for each part.
    pub answers: Vec<Answer>,
    pub was_checked: bool,
    pub shows_solution: bool,
}

pub fn key_of(kind: &Kind, student: &str) -> String {
    format!("multi-label-lab.answers-1.{}/{}", kind.slug, identity(student))
}

impl Attempt {
    pub fn load(key: &str, part_count: usize) -> Self {
        let mut attempt = Self::default();
        for (name, text) in Tab.pairs(key) {
            match &*name {
                "typed" => attempt.answers.push(Answer { text, is_checked: false }),
                "marked" => attempt.answers.push(Answer { text, is_checked: true }),
                "checked" => attempt.was_checked = text == "true",
                "solution" => attempt.shows_solution = text == "true",
                _ => {}
            }
        }
        attempt.answers.resize(part_count, Answer::default());
        attempt
    }

    pub fn save(self, key: &str) {
        let answers = self.answers.into_iter().map(|Answer { text, is_checked }| {
            (if is_checked { "marked" } else { "typed" }.into(), text)
        });
        let flags = [("checked", self.was_checked), ("solution", self.shows_solution)]
            .map(|(name, is_so)| (name.into(), is_so.to_string()));
        Tab.set_pairs(key, &answers.chain(flags).collect::<Vec<_>>());
    }
}

#[cfg(test)]
mod tests {
    use exercises::KINDS;

    use super::*;

    #[test]
    fn answers_come_back_as_typed_and_only_to_their_student() {
        let attempt = || Attempt {
            answers: [(" sun + tree&=%", true), ("", false), ("0,35", false)]
                .map(|(text, is_checked)| Answer { text: text.into(), is_checked })
                .into(),
            was_checked: true,
            shows_solution: false,
        };
        attempt().save(&key_of(&KINDS[0], "Ana"));
        assert_eq!(Attempt::load(&key_of(&KINDS[0], " ANA"), 3), attempt());
        for other in [key_of(&KINDS[0], "Bo"), key_of(&KINDS[1], "Ana")] {
            assert_eq!(Attempt::load(&other, 1).answers, [Answer::default()]);
        }
    }
}
