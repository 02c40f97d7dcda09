//! Where a reader is in the lessons. Only the lessons' part of the program reaches this.

use lessons::{LESSONS, Lesson, Step};

use super::address::LessonStep;
use super::codecs::{Codec, Slider};
use super::{Address, LESSONS_PAGE, Link, bad_value, excerpt};

/// A place in a lesson.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bookmark {
    /// Indices into `LESSONS` and into its steps.
    pub lesson: usize,
    pub step: usize,
    /// Once the answer is shown: the number of the reader's choice, or 0 for none.
    pub guess: Option<usize>,
}

impl Bookmark {
    pub fn start_of(lesson: usize) -> Self {
        Self { lesson, step: 0, guess: None }
    }

    pub fn end_of(lesson: usize) -> Self {
        Self::answered(lesson, LESSONS[lesson].steps.len() - 1)
    }

    fn answered(lesson: usize, step: usize) -> Self {
        Self { lesson, step, guess: LESSONS[lesson].steps[step].question.as_ref().map(|_| 0) }
    }

    /// The place that a link names, if any, and the address of the page beside it.
    pub fn resolve(link: Link) -> (Option<Self>, Address) {
        let mut notices = Vec::new();
        let bookmark = Self::read(&link, &mut notices);
        let step = bookmark.map(|place| LessonStep {
            link: place.link(),
            view: place.view(),
            is_asking: place.is_asking(),
        });
        let mut address = Address::new(link, step);
        address.notices.extend(notices);
        (bookmark, address)
    }

    fn read(link: &Link, notices: &mut Vec<String>) -> Option<Self> {
        let (LESSONS_PAGE, slug) = link.page_and_path() else { return None };
        let Some(lesson) = LESSONS.iter().position(|lesson| lesson.slug == slug) else {
            let notice =
                format!("There is no lesson “{}”, so these are all of them.", excerpt(slug));
            notices.extend((!slug.is_empty()).then_some(notice));
            return None;
        };
        let mut number = |key: &str, least: usize, most: usize| {
            let (text, mut value) = (link.get(key)?, least);
            if let Err(expected) =
                Slider::new(least as f64, most as f64, 1.0).read(text, &mut value)
            {
                notices.push(bad_value(key, text, &expected, &value.to_string()));
            }
            Some(value)
        };
        let steps = LESSONS[lesson].steps;
        let step = number("step", 1, steps.len()).unwrap_or(1) - 1;
        let question = steps[step].question.as_ref();
        let guess = question.and_then(|question| number("guess", 0, question.choices.len()));
        Some(Self { lesson, step, guess })
    }

    pub fn parts(self) -> (&'static Lesson, &'static Step) {
        (&LESSONS[self.lesson], &LESSONS[self.lesson].steps[self.step])
    }

    pub fn link(self) -> Link {
        let numbers = [("step", (self.step > 0).then_some(self.step + 1)), ("guess", self.guess)];
        let pair = |(key, number): (&str, Option<usize>)| Some((key.into(), number?.to_string()));
        Link {
            page: format!("{LESSONS_PAGE}/{}", self.parts().0.slug),
            pairs: numbers.into_iter().filter_map(pair).collect(),
        }
    }

    /// The page beside the text, as the lesson sets it up.
    pub fn view(self) -> Link {
        let step = self.parts().1;
        Link::parse(
            self.guess.and(step.question.as_ref()).map_or(step.view, |question| question.view),
        )
    }

    fn is_asking(self) -> bool {
        self.parts().1.question.is_some() && self.guess.is_none()
    }

    /// The answer, the next step, or the next lesson.
    pub fn next(self) -> Option<Self> {
        if self.is_asking() {
            Some(Self { guess: Some(0), ..self })
        } else if self.step + 1 < self.parts().0.steps.len() {
            Some(Self { step: self.step + 1, guess: None, ..self })
        } else {
            (self.lesson + 1 < LESSONS.len()).then(|| Self::start_of(self.lesson + 1))
        }
    }

    pub fn previous(self) -> Option<Self> {
        match self {
            Self { guess: Some(_), .. } => Some(Self { guess: None, ..self }),
            Self { lesson, step: 0, .. } => lesson.checked_sub(1).map(Self::end_of),
            Self { lesson, step, .. } => Some(Self::answered(lesson, step - 1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Data, Decisions, Experiments, Losses, Playground, Settings, Text};
    use super::*;

    fn parse(link: &str) -> Address {
        Bookmark::resolve(Link::parse(link)).1
    }

    fn every_bookmark() -> impl Iterator<Item = Bookmark> {
        std::iter::successors(Some(Bookmark::start_of(0)), |bookmark| bookmark.next())
    }

    #[test]
    fn every_step_sets_up_a_page_without_a_bad_or_unknown_key() {
        fn check<S: Settings>(view: &Link) {
            assert_eq!(S::from_link(view).1, [""; 0], "{view}");
            for (key, _) in &view.pairs {
                let is_own = S::fields().iter().any(|field| field.key == key);
                assert!(is_own || ["show", "hide"].contains(&&**key), "{key} in {view}");
            }
        }
        for view in every_bookmark().map(Bookmark::view) {
            match view.page_and_path().0 {
                Losses::PAGE => check::<Losses>(&view),
                Experiments::PAGE => check::<Experiments>(&view),
                Data::PAGE => check::<Data>(&view),
                Decisions::PAGE => check::<Decisions>(&view),
                Text::PAGE => check::<Text>(&view),
                _ => check::<Playground>(&view),
            }
        }
    }

    #[test]
    fn every_step_has_a_link_and_a_way_back() {
        for bookmark in every_bookmark() {
            assert_eq!(Bookmark::resolve(bookmark.link()).0, Some(bookmark));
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
