//! Markdown as a tree, and that tree as `Node`s. What a lesson may not hold stays text.

use pulldown_cmark::{BrokenLink, Event, HeadingLevel, LinkType, Options, Parser, Tag};

use super::formula;
use crate::model::{Cause, Mistake, Node, Prose};

/// Drawing recurses through the tree.
const DEEPEST: usize = 16;

pub struct Block<'a> {
    /// What opens it, or all of it if it has no children.
    pub event: Event<'a>,
    pub children: Vec<Block<'a>>,
    pub source: &'a str,
    pub line: usize,
}

pub fn parse(text: &str) -> Result<Vec<Block<'_>>, Mistake> {
    // A reference that the file does not define names a term.
    let keep_name = |link: BrokenLink| Some((link.reference.to_string().into(), "".into()));
    let options = Options::ENABLE_MATH | Options::ENABLE_TASKLISTS | Options::ENABLE_TABLES;
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(place, _)| place).collect();
    let (mut open, mut top) = (Vec::<Block>::new(), Vec::new());
    for (event, range) in
        Parser::new_with_broken_link_callback(text, options, Some(keep_name)).into_offset_iter()
    {
        let line = 1 + line_ends.partition_point(|&end| end < range.start);
        let block = Block { event, children: Vec::new(), source: text[range].trim(), line };
        let whole = match block.event {
            Event::Start(_) if open.len() == DEEPEST => {
                return Err(Mistake { line, cause: Cause::TooDeep(DEEPEST) });
            }
            Event::Start(_) => {
                open.push(block);
                None
            }
            Event::End(_) => open.pop(),
            _ => Some(block),
        };
        open.last_mut().map_or(&mut top, |parent| &mut parent.children).extend(whole);
    }
    Ok(top)
}

/// What comes before the first `##` heading, and each such heading with what is under it.
pub fn sections<'a, 'b>(
    blocks: &'b [Block<'a>],
) -> (&'b [Block<'a>], impl Iterator<Item = (&'b Block<'a>, &'b [Block<'a>])>) {
    let is_heading = |block: &Block| block.is_heading(HeadingLevel::H2);
    let (head, rest) = blocks.split_at(blocks.iter().position(is_heading).unwrap_or(blocks.len()));
    (head, rest.chunk_by(move |_, next| !is_heading(next)).filter_map(<[_]>::split_first))
}

/// `Subset 0/1 loss` becomes `SUBSET_0_1_LOSS`. Terms are the same if this is.
pub fn key_of(term: &str) -> String {
    let words =
        term.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_").to_ascii_lowercase()
}

impl Block<'_> {
    pub fn is_heading(&self, wanted: HeadingLevel) -> bool {
        matches!(self.event, Event::Start(Tag::Heading { level, .. }) if level == wanted)
    }

    pub fn plain_text(&self) -> String {
        match &self.event {
            Event::Text(text)
            | Event::Code(text)
            | Event::InlineMath(text)
            | Event::InlineHtml(text) => text.to_string(),
            Event::SoftBreak => " ".into(),
            _ => self.children.iter().map(Self::plain_text).collect(),
        }
    }
}

/// Makes prose, and notes the mistakes in it.
pub struct Writer<'a> {
    terms: &'a [String],
    pub mistakes: Vec<Mistake>,
}

impl<'a> Writer<'a> {
    pub fn new(terms: &'a [String]) -> Self {
        Self { terms, mistakes: Vec::new() }
    }

    pub fn note(&mut self, line: usize, cause: Cause) {
        self.mistakes.push(Mistake { line, cause });
    }

    pub fn prose<'b>(&mut self, blocks: impl IntoIterator<Item = &'b Block<'b>>) -> Prose {
        blocks
            .into_iter()
            .map(|block| self.node(block).unwrap_or_else(|cause| self.as_typed(block, cause)))
            .collect()
    }

    fn as_typed(&mut self, block: &Block, cause: Cause) -> Node {
        self.note(block.line, cause);
        let text = Node::Text(block.source.into());
        let is_block =
            matches!(block.event, Event::Start(Tag::HtmlBlock | Tag::Heading { .. }) | Event::Rule);
        if is_block { Node::Element("p".into(), vec![text]) } else { text }
    }

    fn node(&mut self, block: &Block) -> Result<Node, Cause> {
        let tag = match &block.event {
            Event::Text(_) | Event::SoftBreak | Event::TaskListMarker(_) => {
                return Ok(Node::Text(block.plain_text()));
            }
            Event::Code(code) => {
                return Ok(Node::Element("code".into(), vec![Node::Text(code.to_string())]));
            }
            Event::InlineMath(tex) => return formula::mathml(tex).map(Node::MathMl),
            Event::DisplayMath(tex) => {
                return formula::mathml(tex)
                    .map(|math| Node::MathMl(format!("<span class=\"formula\">{math}</span>")));
            }
            Event::Start(Tag::Link { link_type, dest_url, .. }) => {
                return self.link(block, *link_type, dest_url);
            }
            Event::HardBreak => "br",
            Event::Start(Tag::Paragraph) => "p",
            Event::Start(Tag::Emphasis) => "em",
            Event::Start(Tag::Strong) => "strong",
            Event::Start(Tag::BlockQuote(_)) => "blockquote",
            Event::Start(Tag::CodeBlock(_)) => "pre",
            Event::Start(Tag::List(Some(_))) => "ol",
            Event::Start(Tag::List(None)) => "ul",
            Event::Start(Tag::Item) => "li",
            Event::Start(Tag::Table(_)) => "table",
            Event::Start(Tag::TableHead | Tag::TableRow) => "tr",
            Event::Start(Tag::TableCell) => "td",
            Event::Start(Tag::Heading { level, .. }) if *level > HeadingLevel::H2 => "h4",
            Event::Start(Tag::Heading { .. }) => {
                return Err(Cause::StrayHeading);
            }
            Event::Start(Tag::Image { .. }) => {
                return Err(Cause::Picture);
            }
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                return Err(Cause::Html);
            }
            _ => return Err(Cause::Unsupported),
        };
        Ok(Node::Element(tag.into(), self.prose(&block.children)))
    }

    fn link(&mut self, block: &Block, kind: LinkType, target: &str) -> Result<Node, Cause> {
        if matches!(
            kind,
            LinkType::ShortcutUnknown | LinkType::ReferenceUnknown | LinkType::CollapsedUnknown
        ) {
            let term = self.terms.iter().find(|term| key_of(term) == key_of(target));
            return Ok(Node::Term(
                term.cloned().ok_or_else(|| Cause::UnknownTerm(target.into()))?,
                self.prose(&block.children),
            ));
        }
        if target == "only:banking" {
            Ok(Node::OnBanking(self.prose(&block.children)))
        } else if ["#/", "https://", "http://"].iter().any(|start| target.starts_with(start)) {
            Ok(Node::Link(target.into(), self.prose(&block.children)))
        } else {
            Err(Cause::BadLink)
        }
    }
}
