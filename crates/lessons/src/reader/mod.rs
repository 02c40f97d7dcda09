//! Reads a lesson: `# title`, `> claim`, and a `##` heading for each step. The build reads ours with it, and a
//! worker reads anybody else's. It trusts neither.

mod formula;
pub mod markdown;

use pulldown_cmark::{Event, HeadingLevel, Tag};

use self::markdown::{Block, Writer, parse, sections};
use crate::model::{Cause, Lesson, Mistake, ParsedLesson, Prose, Question, Step};

const FIRST_VIEW: &str = "#/playground?show=maps,pareto";

/// `meaning` looks a term up in the glossary.
pub fn read(text: &str, terms: &[String]) -> ParsedLesson {
    let mut outline = Outline { writer: Writer::new(terms), views: Vec::new() };
    if let Some(line) = text.lines().position(|line| line.contains('\u{fffd}')) {
        outline.writer.note(line + 1, Cause::NotUtf8);
    }
    let lesson = match parse(text) {
        Ok(blocks) => outline.lesson(&blocks),
        Err(Mistake { line, cause }) => {
            outline.writer.note(line, cause);
            None
        }
    };
    let mut mistakes = outline.writer.mistakes;
    mistakes.sort_by_key(|mistake| mistake.line);
    mistakes.dedup();
    ParsedLesson { lesson, mistakes, views: outline.views }
}

struct Outline<'a> {
    writer: Writer<'a>,
    /// The latest stands until another is given.
    views: Vec<(usize, String)>,
}

impl Outline<'_> {
    fn lesson(&mut self, blocks: &[Block]) -> Option<Lesson> {
        let (head, sections) = sections(blocks);
        let (title, head) = match head.split_first() {
            Some((first, rest)) if first.is_heading(HeadingLevel::H1) => (first.plain_text(), rest),
            _ => {
                self.writer.note(1, Cause::NoTitle);
                ("…".into(), head)
            }
        };
        let (claim, rest) = match head.split_first() {
            Some((Block { event: Event::Start(Tag::BlockQuote(_)), children, .. }, rest))
                if children.len() == 1 =>
            {
                (self.writer.prose(&children[0].children), rest)
            }
            _ => {
                let line = head.first().map_or(1, |block| block.line);
                self.writer.note(line, Cause::NoClaim);
                (Vec::new(), head.get(1..).unwrap_or_default())
            }
        };
        if let Some(stray) = rest.first() {
            self.writer.note(stray.line, Cause::BeforeFirstStep);
        }
        let steps: Vec<Step> = sections.map(|(heading, body)| self.step(heading, body)).collect();
        if steps.is_empty() {
            let line = blocks.last().map_or(1, |block| block.line);
            self.writer.note(line, Cause::NoStep);
            return None;
        }
        Some(Lesson { title, claim, steps })
    }

    /// The view and the text of a step, or of its answer.
    fn part(&mut self, blocks: &[Block]) -> (String, Prose) {
        for (index, (line, link)) in
            blocks.iter().filter_map(|block| Some((block.line, link_in(block)?))).enumerate()
        {
            if index == 0 {
                self.views.push((line, link.into()));
            } else {
                self.writer.note(line, Cause::SecondView);
            }
        }
        for paragraph in blocks
            .iter()
            .filter(|block| block.event == Event::Start(Tag::Paragraph) && link_in(block).is_none())
        {
            if let Some(below) =
                paragraph.source.lines().position(|line| bare_link(line.trim()).is_some())
            {
                self.writer.note(paragraph.line + below, Cause::ViewInParagraph);
            }
        }
        let view = self.views.last().map_or(FIRST_VIEW, |(_, view)| view).into();
        (view, self.writer.prose(blocks.iter().filter(|block| link_in(block).is_none())))
    }

    fn step(&mut self, heading: &Block, body: &[Block]) -> Step {
        let is_question = |block: &&Block| block.children.iter().any(|item| tick(item).is_some());
        let (before, rest) =
            body.split_at(body.iter().position(|block| is_question(&block)).unwrap_or(body.len()));
        let (view, text) = self.part(before);
        if self.views.is_empty() {
            self.writer.note(heading.line, Cause::NoFirstView);
            self.views.push((heading.line, view.clone()));
        }
        let question = rest.split_first().map(|(list, after)| {
            let ticks: Vec<_> = list.children.iter().map(tick).collect();
            if ticks.iter().filter(|&&tick| tick == Some(true)).count() != 1
                || ticks.contains(&None)
            {
                self.writer.note(list.line, Cause::BadTicks);
            }
            if let Some(second) = after.iter().find(is_question) {
                self.writer.note(second.line, Cause::SecondQuestion);
            }
            let choices =
                list.children.iter().map(|item| self.writer.prose(words_of(item))).collect();
            let right = ticks.iter().position(|&tick| tick == Some(true)).unwrap_or(0);
            let (view, answer) = self.part(after);
            Question { choices, right, line: after.first().map(|block| block.line), view, answer }
        });
        Step { title: heading.plain_text(), line: heading.line, view, text, question }
    }
}

/// A paragraph that is nothing but a link to the lab, with or without the site's address.
fn link_in<'a>(block: &Block<'a>) -> Option<&'a str> {
    bare_link(block.source)
}

fn bare_link(text: &str) -> Option<&str> {
    let source = text.trim_start_matches('<').trim_end_matches('>');
    let is_bare = (source.starts_with("#/") || source.starts_with("http"))
        && !source.contains(char::is_whitespace);
    source.find("#/").filter(|_| is_bare).map(|start| &source[start..])
}

/// A list with blank lines has a paragraph around each item's words.
fn words_of<'a, 'b>(item: &'b Block<'a>) -> &'b [Block<'a>] {
    match &item.children[..] {
        [Block { event: Event::Start(Tag::Paragraph), children, .. }] => children,
        words => words,
    }
}

fn tick(item: &Block) -> Option<bool> {
    match words_of(item).first()?.event {
        Event::TaskListMarker(is_ticked) => Some(is_ticked),
        _ => None,
    }
}
