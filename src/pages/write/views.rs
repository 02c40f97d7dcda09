//! What a lesson's views may name, and which view a line belongs to.

use std::rc::Rc;

use lessons::ParsedLesson;

use crate::format::without_full_stop;
use crate::settings::{
    Bookmark, Control, Data, Decisions, Experiments, Framing, Link, Losses, Playground, Settings,
    Source, Text, Tour, VIEWED_PAGES, excerpt,
};
use crate::words::InWords;

/// A page, as a lesson sees it.
pub struct Viewed {
    /// Their names in `show`.
    pub cards: &'static str,

    /// Each setting's key, and its label if it has a control.
    pub keys: Vec<(&'static str, Option<&'static str>)>,
    /// What is wrong with the link's values.
    notices: Vec<String>,
}

impl Viewed {
    fn new<S: Tour>(link: &Link, cards: &'static str) -> Self {
        let keys = S::fields().iter().map(|field| {
            (field.key, (!matches!(field.control(), Control::None)).then_some(field.label()))
        });
        Self { cards, keys: keys.collect(), notices: S::from_link(link).1 }
    }

    pub fn of(link: &Link) -> Self {
        match link.page_and_path().0 {
            Losses::PAGE => Self::new::<Losses>(
                link,
                "verdict photo answers tags class table minimisers predictions working regrets propositions chain rakel covering ranking dependence game",
            ),
            Experiments::PAGE => Self::new::<Experiments>(
                link,
                "verdict studies settings question charts claims results",
            ),
            Data::PAGE => Self::new::<Data>(
                link,
                "verdict bars advice sources settings summary columns dependence paper talk results predictions export",
            ),
            Text::PAGE => Self::new::<Text>(
                link,
                "introduction sources typing sets bars results disagreements dependence export settings",
            ),
            Decisions::PAGE => Self::new::<Decisions>(
                link,
                "verdict bars sources rules curves costs promise labels calibration ranking tree growth splits settle export guide",
            ),
            "methods" => Self {
                cards: "verdict choice map table",
                keys: vec![("names", None)],
                notices: Vec::new(),
            },
            _ => Self::new::<Playground>(
                link,
                "settings verdict maps pareto joint network story results probe plane head",
            ),
        }
    }
}

fn faults_of(view: &str) -> Vec<String> {
    let link = Link::parse(view);
    let page = link.page_and_path().0;
    if !page.is_empty() && !VIEWED_PAGES.contains(&page) {
        return vec![say!(
            write::view_one_pages_not,
            pages = VIEWED_PAGES.join(say!(language::comma)),
            page = excerpt(page)
        )];
    }
    let (viewed, (framing, notices)) = (Viewed::of(&link), Framing::of(&link));
    let is_key = |name: &str| viewed.keys.iter().any(|&(key, _)| key == name);
    let keys = link
        .pairs
        .iter()
        .filter(|(key, _)| !is_key(key) && Framing::fields().iter().all(|field| field.key != key));
    let cards = framing
        .show
        .iter()
        .filter(|name| !is_key(name) && viewed.cards.split(' ').all(|card| card != *name));
    (keys.map(|(key, _)| say!(write::page_no_setting_key, key = excerpt(key))))
        .chain(cards.map(|name| {
            say!(
                write::page_no_card_or,
                name = excerpt(name),
                cards = viewed.cards.replace(' ', ", ")
            )
        }))
        .chain(viewed.notices.iter().chain(&notices).map(|notice| without_full_stop(notice).into()))
        .collect()
}

/// Those of the text, and those of its views.
pub fn all_mistakes(reading: &ParsedLesson) -> Vec<(usize, String)> {
    let mut mistakes: Vec<_> =
        reading.mistakes.iter().map(|mistake| (mistake.line, mistake.cause.in_words())).collect();
    for (line, view) in &reading.views {
        mistakes.extend(faults_of(view).into_iter().map(|cause| (*line, cause)));
    }
    tiny_sort::stable::sort_by_key(&mut mistakes, |&(line, _)| line);
    mistakes
}

/// The step that a line is in, with its answer shown if the line is in that.
pub fn place_at(reading: &ParsedLesson, line: usize) -> Option<Bookmark> {
    let lesson = reading.lesson.clone()?;
    let step = lesson.steps.iter().rposition(|step| step.line <= line).unwrap_or(0);
    let answer = lesson.steps[step].question.as_ref().and_then(|question| question.line);
    Some(Bookmark {
        step,
        guess: answer.filter(|&start| start <= line).map(|_| 0),
        source: Source::Own(Rc::new(lesson), Rc::default()),
    })
}

/// A step's text or its answer, by a line of it.
#[derive(Clone, Copy)]
pub enum Part {
    /// That of its own view.
    WithView(usize),
    /// That of its heading.
    Step(usize),
    /// Its first.
    Answer(usize),
}

pub fn part_at(reading: &ParsedLesson, line: usize) -> Option<Part> {
    let place = place_at(reading, line)?;
    let (lesson, step) = place.parts();
    let next = lesson.steps.get(place.step + 1).map_or(usize::MAX, |next| next.line);
    let (lines, bare) = match step.question.as_ref().and_then(|question| question.line) {
        Some(answer) if place.guess.is_some() => (answer..next, Part::Answer(answer)),
        answer => (step.line + 1..answer.unwrap_or(next), Part::Step(step.line)),
    };
    Some(
        reading
            .views
            .iter()
            .find(|(line, _)| lines.contains(line))
            .map_or(bare, |&(line, _)| Part::WithView(line)),
    )
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn our_lessons_and_the_template_have_no_mistake() {
        for text in crate::words::lessons::sources().into_iter().chain([say!(lessons::template)]) {
            assert_eq!(all_mistakes(&lessons::read(text, &crate::words::lessons::terms())), []);
        }
    }

    #[test]
    fn the_teachers_guide_has_true_links_and_every_card() {
        let guide = concat!(
            include_str!("../../../docs/teaching.md"),
            include_str!("../../../docs/own-lessons.md"),
            include_str!("../../../docs/embedding.md")
        );
        for link in guide
            .split('`')
            .filter(|code| code.starts_with("#/") && !code.contains("NAME") && !code.contains('…'))
        {
            match Link::parse(link).page_and_path() {
                ("write", _) | ("lessons", "own") | ("exercises", "class") => {}
                ("lessons", _) => {
                    assert_eq!(Bookmark::resolve(Link::parse(link), None).1.notices, [""; 0])
                }
                ("exercises", slug) => {
                    let slugs = link.split_once("only=").map_or(slug, |(_, slugs)| slugs);
                    assert!(
                        slugs.split(',').all(|slug| exercises::Kind::named(slug).is_some()),
                        "{link}"
                    );
                }
                _ => assert_eq!(faults_of(link), [""; 0]),
            }
        }
        for page in VIEWED_PAGES {
            assert!(
                guide.contains(&format!("`{}`", Viewed::of(&Link::parse(page)).cards)),
                "{page}"
            );
        }
    }

    #[test]
    fn every_exercise_leads_to_a_lesson_and_to_a_view_without_faults() {
        for kind in &exercises::KINDS {
            assert!(
                crate::words::lessons::LESSONS.iter().any(|(slug, _)| slug == kind.lesson),
                "{}",
                kind.lesson
            );
            for student in 0..50 {
                assert_eq!(faults_of(&kind.exercise(&student.to_string()).tool.0), [""; 0]);
            }
        }
    }

    #[test]
    fn a_fault_in_a_view_is_named_with_its_line() {
        for (view, cause) in [
            ("#/playground?angel=3", "no setting “angel”"),
            ("#/playground?angle=x", "angle=“x”"),
            ("#/losses?show=maps", "no card or control “maps”"),
            ("#/lessons/xor", "not “lessons”"),
        ] {
            let mistakes =
                all_mistakes(&lessons::read(&format!("# T\n\n> C\n\n## S\n\n{view}\n"), &[]));
            assert!(matches!(&mistakes[..], [(7, said)] if said.contains(cause)), "{mistakes:?}");
        }
    }
}
