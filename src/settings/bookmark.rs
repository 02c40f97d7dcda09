//! Where a reader is in a lesson. Only the lessons' parts of the program reach this.

use std::rc::Rc;

use lessons::{Lesson, Step};

use crate::words::lessons::{LESSONS, core_count};

use super::address::LessonStep;
use super::codecs::{Codec, Slider};
use super::{Address, Framing, LESSONS_PAGE, Link, Settings, bad_value, excerpt};

/// The name in a link of a lesson that is not ours.
pub const OWN_LESSON: &str = "own";
/// The pages that a step can set up.
pub const VIEWED_PAGES: [&str; 7] =
    ["playground", "losses", "text", "experiments", "data", "decisions", "methods"];

/// A step's link, less what a lesson may not decide.
pub fn view_of(link: &str) -> Link {
    let link = Link::parse(link);
    let mut hide = Framing::of(&link).0.hide;
    hide.retain(|name| name != "frame");
    let mut link = link.without("present").without("embed").without("hide");
    link.pairs.extend(Framing { hide, ..Framing::default() }.to_link().pairs);
    if !VIEWED_PAGES.contains(&link.page_and_path().0) {
        link.page = VIEWED_PAGES[0].into();
    }
    link
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// An index into `LESSONS`.
    Ours(usize),
    /// With the pair that holds it or names its file in a link.
    Own(Rc<Lesson>, Rc<(String, String)>),
}

impl Source {
    pub fn lesson(&self) -> &Lesson {
        match self {
            Self::Ours(index) => &LESSONS[*index].1,
            Self::Own(lesson, _) => lesson,
        }
    }

    pub fn link(&self) -> Link {
        let (slug, pairs) = match self {
            Self::Ours(index) => (&*LESSONS[*index].0, Vec::new()),
            Self::Own(_, pair) => (OWN_LESSON, vec![(**pair).clone()]),
        };
        Link { page: format!("{LESSONS_PAGE}/{slug}"), pairs }
    }
}

/// A place in a lesson.
#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub source: Source,
    /// An index into its steps.
    pub step: usize,
    /// Once the answer is shown: the number of the reader's choice, or 0 for none.
    pub guess: Option<usize>,
}

impl Bookmark {
    pub fn start_of(lesson: usize) -> Self {
        Self { source: Source::Ours(lesson), step: 0, guess: None }
    }

    pub fn end_of(lesson: usize) -> Self {
        Self::start_of(lesson).answered(LESSONS[lesson].1.steps.len() - 1)
    }

    /// Another place in the same lesson.
    pub fn at(&self, step: usize, guess: Option<usize>) -> Self {
        Self { source: self.source.clone(), step, guess }
    }

    fn answered(&self, step: usize) -> Self {
        self.at(step, self.source.lesson().steps[step].question.as_ref().map(|_| 0))
    }

    /// The place that a link names, if any, and the address of the page beside it. The lesson is `own`, or one of ours.
    pub fn resolve(link: Link, own: Option<Source>) -> (Option<Self>, Address) {
        let mut notices = Vec::new();
        let bookmark = own
            .or_else(|| ours(&link, &mut notices))
            .map(|source| Self::read(source, &link, &mut notices));
        let step = bookmark.as_ref().map(|place| LessonStep {
            link: place.link(),
            view: place.view(),
            is_asking: place.is_asking(),
        });
        let mut address = Address::new(link, step);
        address.notices.extend(notices);
        (bookmark, address)
    }

    fn read(source: Source, link: &Link, notices: &mut Vec<String>) -> Self {
        let mut number = |key: &str, least: usize, most: usize| {
            let (text, mut value) = (link.get(key)?, least);
            if let Err(expected) =
                Slider::new(least as f64, most as f64, 1.0).read(text, &mut value)
            {
                notices.push(bad_value(key, text, &expected, &value.to_string()));
            }
            Some(value)
        };
        let steps = &source.lesson().steps;
        let step = number("step", 1, steps.len()).unwrap_or(1) - 1;
        let question = steps[step].question.as_ref();
        let guess = question.and_then(|question| number("guess", 0, question.choices.len()));
        Self { source, step, guess }
    }

    pub fn parts(&self) -> (&Lesson, &Step) {
        (self.source.lesson(), &self.source.lesson().steps[self.step])
    }

    pub fn link(&self) -> Link {
        let numbers = [("step", (self.step > 0).then_some(self.step + 1)), ("guess", self.guess)];
        let pair = |(key, number): (&str, Option<usize>)| Some((key.into(), number?.to_string()));
        let mut link = self.source.link();
        link.pairs.extend(numbers.into_iter().filter_map(pair));
        link
    }

    /// The page beside the text, as the lesson sets it up.
    pub fn view(&self) -> Link {
        let step = self.parts().1;
        view_of(
            self.guess.and(step.question.as_ref()).map_or(&step.view, |question| &question.view),
        )
    }

    pub fn is_asking(&self) -> bool {
        self.parts().1.question.is_some() && self.guess.is_none()
    }

    /// The answer, the next step, or our next lesson. The core path does not run on into the further reading.
    pub fn next(&self) -> Option<Self> {
        match self.source {
            _ if self.is_asking() => Some(self.at(self.step, Some(0))),
            _ if self.step + 1 < self.parts().0.steps.len() => Some(self.at(self.step + 1, None)),
            Source::Ours(index) if ![core_count(), LESSONS.len()].contains(&(index + 1)) => {
                Some(Self::start_of(index + 1))
            }
            _ => None,
        }
    }

    pub fn previous(&self) -> Option<Self> {
        match self.source {
            _ if self.guess.is_some() => Some(self.at(self.step, None)),
            _ if self.step > 0 => Some(self.answered(self.step - 1)),
            Source::Ours(index) => {
                index.checked_sub(1).filter(|_| index != core_count()).map(Self::end_of)
            }
            Source::Own(..) => None,
        }
    }
}

fn ours(link: &Link, notices: &mut Vec<String>) -> Option<Source> {
    let slug = link.page_and_path().1;
    let index = LESSONS.iter().position(|(known, _)| known == slug);
    if index.is_none() && !slug.is_empty() {
        notices.push(say!(settings::there_no_lesson_so, slug = excerpt(slug)));
    }
    index.map(Source::Ours)
}

#[cfg(test)]
mod tests {
    use super::super::{Playground, Settings};
    use super::*;

    fn parse(link: &str) -> Address {
        Bookmark::resolve(Link::parse(link), None).1
    }

    fn every_bookmark() -> impl Iterator<Item = Bookmark> {
        let from = |lesson| std::iter::successors(Some(Bookmark::start_of(lesson)), Bookmark::next);
        from(0).chain(from(core_count()))
    }

    #[test]
    fn a_view_is_never_a_page_that_holds_views() {
        for link in ["#/lessons/xor", "#/lessons/own?lesson=1", "#/write", "#/exercises"] {
            assert_eq!(view_of(link).page, "playground");
        }
        assert_eq!(view_of("#/losses?p=1:1&present=yes&hide=frame").to_string(), "#/losses?p=1:1");
    }

    #[test]
    fn every_step_has_a_link_and_a_way_back() {
        for bookmark in every_bookmark() {
            assert_eq!(Bookmark::resolve(bookmark.link(), None).0.as_ref(), Some(&bookmark));
            assert!(bookmark.next().is_none_or(|next| next.previous() == Some(bookmark)));
        }
    }

    #[test]
    fn a_change_keeps_the_step_and_the_framing() {
        for (before, after) in [
            (
                "#/lessons/xor?step=2&guess=1&present=yes",
                "#/lessons/xor?step=2&guess=1&angle=60&present=yes",
            ),
            ("#/playground?hide=frame,Noise&angle=3", "#/playground?hide=frame,noise"),
        ] {
            let address = parse(before);
            let settings = Playground { angle: 60.0, ..Playground::from_link(&address.view).0 };
            assert_eq!(address.with(&settings).to_string(), after);
            assert_eq!(Playground::from_link(&parse(after).view).0, settings);
        }
    }

    #[test]
    fn bad_values_get_a_notice() {
        for (link, notice) in [
            ("#/lessons/nothing", "no lesson “nothing”"),
            ("#/lessons/xor?step=99", "step=“99”"),
            ("#/lessons/xor?step=2&guess=x", "guess=“x”"),
            ("#/losses?present=1", "present=“1”"),
            ("#/losses?hide=a%26b", "hide=“a&b”"),
        ] {
            let notices = parse(link).notices;
            assert!(matches!(&notices[..], [only] if only.contains(notice)), "{notices:?}");
        }
    }
}
