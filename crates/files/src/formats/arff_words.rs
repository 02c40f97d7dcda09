//! ARFF's words: bare or quoted, between commas or spaces, up to a `%` comment.

use std::borrow::Cow;

use crate::remarks::{Problem, Syntax};

#[derive(Debug, PartialEq)]
pub(crate) enum Word<'a> {
    Text(Cow<'a, str>),
    /// A bare `?`, or nothing between two commas.
    Missing,
    Open,
    Close,
}

pub(crate) fn split(line: &str) -> Result<Vec<Word<'_>>, Problem> {
    let (mut words, mut rest, mut awaits_value) = (Vec::new(), line.trim_start(), true);
    while let Some(first) = rest.chars().next() {
        let mut length = 1;
        match first {
            '%' => break,
            ',' if awaits_value => words.push(Word::Missing),
            ',' => {}
            '{' => words.push(Word::Open),
            '}' => words.push(Word::Close),
            '"' | '\'' => {
                let (text, quoted_length) = quoted(rest, first)?;
                words.push(Word::Text(text.into()));
                length = quoted_length;
            }
            _ => {
                length = rest
                    .find(|next: char| {
                        next.is_whitespace() || matches!(next, ',' | '{' | '}' | '%')
                    })
                    .unwrap_or(rest.len());
                words.push(if &rest[..length] == "?" {
                    Word::Missing
                } else {
                    Word::Text(rest[..length].into())
                });
            }
        }
        (rest, awaits_value) = (rest[length..].trim_start(), first == ',');
    }
    Ok(words)
}

/// The word that `text` starts with, and its length with the quotes.
fn quoted(text: &str, quote: char) -> Result<(String, usize), Problem> {
    let (mut word, mut characters) = (String::new(), text.char_indices().skip(1));
    while let Some((place, character)) = characters.next() {
        match character {
            _ if character == quote => return Ok((word, place + 1)),
            '\\' => word.extend(characters.next().map(|(_, escaped)| match escaped {
                't' => '\t',
                'n' => '\n',
                'r' => '\r',
                other => other,
            })),
            _ => word.push(character),
        }
    }
    Err(Syntax::ArffOpenQuote(quote).into())
}
