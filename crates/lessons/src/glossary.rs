//! A `##` heading is a term, and its first paragraph explains it wherever it is used.

use crate::model::{Cause, Entry, Mistake};
use crate::reader::markdown::{Writer, key_of, parse, sections};

/// A translated heading ends on the English term in brackets, by which lessons in any language refer to it.
fn english_term(heading: &str) -> String {
    let bracketed = heading.strip_suffix(')').and_then(|start| start.rsplit_once(" ("));
    bracketed.map_or(heading, |(_, term)| term).into()
}

pub fn read_glossary(text: &str) -> Result<Vec<Entry>, Mistake> {
    let (blocks, mut keys) = (parse(text)?, Vec::<String>::new());
    for (heading, body) in sections(&blocks).1 {
        let key = english_term(&heading.plain_text());
        if body.is_empty() || keys.iter().any(|known| key_of(known) == key_of(&key)) {
            return Err(Mistake { line: heading.line, cause: Cause::TermNeedsOneHeadingAndText });
        }
        keys.push(key);
    }
    let mut writer = Writer::new(&keys);
    let entries = (sections(&blocks).1.zip(&keys))
        .map(|((heading, body), key)| Entry {
            term: heading.plain_text(),
            key: key.clone(),
            means: body[0].plain_text(),
            more: writer.prose(&body[1..]),
        })
        .collect();
    writer.mistakes.into_iter().next().map_or(Ok(entries), Err)
}
