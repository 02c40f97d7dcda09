//! Somebody's lesson is read in a worker, where neither a slow text nor a fault in a parser can stop the page.

use std::rc::Rc;

use lessons::ParsedLesson;
use serde::{Deserialize, Serialize};

use crate::{Kind, Outcome, Work};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LessonTask {
    pub text: Rc<str>,
    /// The glossary's English terms.
    pub terms: Vec<String>,
}

impl Work for LessonTask {
    type Answer = Rc<ParsedLesson>;
    type Failure = lessons::Unreadable;

    fn kind(&self) -> Kind {
        Kind::Lesson
    }

    fn part(&self) -> Option<&'static str> {
        Some("read_lesson")
    }
}

impl LessonTask {
    pub fn run(&self) -> Outcome<Self> {
        lessons::check_size(self.text.len())?;
        Ok(Rc::new(lessons::read(&self.text, &self.terms)))
    }
}
