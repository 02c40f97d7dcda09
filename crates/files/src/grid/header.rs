//! Whether a table's first record is a header or a row.

use indexmap::IndexSet;
use multilabel_core::text::is_unspaced;

use super::record::Record;
use crate::cells::marks::is_classic;
use crate::cells::values::{folded, is_missing, is_number};

/// A heading seldom has so many words, unless it is a survey's question.
const SENTENCE_WORDS: usize = 3;
/// About as many words, in a script without spaces.
const UNSPACED_SENTENCE_LETTERS: usize = 5;

/// A first record is a row if it has values wherever the second one has numbers, or is a text with its tags.
pub(crate) fn is_header(first: &Record, rest: &[Record]) -> bool {
    let second = rest.first();
    let is_value = |cell: &str| is_number(cell) || is_classic(cell) && cell.len() > 1;
    // pandas numbers the columns, but not that of its index. A lone 0 and 1 may be labels, unless no labels follow.
    let is_above_words = first.width() > 3 && second.is_some_and(|row| !row.cells().any(is_number));
    let index = usize::from(
        first
            .cells()
            .next()
            .is_some_and(|cell| cell.is_empty() || is_above_words && !is_number(cell)),
    );
    let start = usize::from(is_above_words && first.cells().nth(index) == Some("1"));
    let lacks_labels = |record: &Record| {
        record
            .cells()
            .skip(index)
            .all(|cell| is_number(cell) && cell.starts_with("0.") && !is_classic(cell))
    };
    let counts_up = (first.width() > index + 2
        || first.width() == index + 2 && second.is_some_and(lacks_labels))
        && first
            .cells()
            .skip(index)
            .take(if is_above_words { 3 } else { usize::MAX })
            .zip(start..)
            .all(|(cell, number)| cell == number.to_string());
    let mut above_values = (first.cells().zip(second.unwrap_or(first).cells()))
        .filter(|&(_, below)| is_value(below))
        .map(|(above, _)| above);
    counts_up
        || !first.cells().any(is_value) && !is_tagged_text(first, rest)
        || above_values.any(|above| !is_value(above) && !is_missing(above))
}

/// What a first cell has in common with those below it.
#[derive(PartialEq)]
enum Likeness {
    Tags,
    Sentence,
    Code,
}

/// Either kind alone would not do: a question may head its answers, and “spam” a column of “spam” and “ham”.
fn is_tagged_text(first: &Record, rest: &[Record]) -> bool {
    // A header may come again after each page.
    let rows: Vec<&Record> = rest.iter().filter(|row| !row.cells().eq(first.cells())).collect();
    let column = |(place, cell)| {
        let below: Vec<&str> =
            rows.iter().filter_map(|row| row.values.get(place)).map(str::trim).collect();
        likeness(cell, &below)
    };
    let found: Vec<Option<Likeness>> =
        first.cells().enumerate().filter(|(_, cell)| !is_missing(cell)).map(column).collect();
    let starts_with_code = first.cells().next().is_some_and(|cell| {
        !rows.is_empty()
            && rows
                .iter()
                .all(|row| row.cells().next().is_some_and(|other| is_code_like(other, cell)))
    });
    let (others, has) =
        (found.get(usize::from(starts_with_code)..).unwrap_or_default(), |wanted| {
            found.contains(&Some(wanted))
        });
    others.iter().all(Option::is_some)
        && others.contains(&Some(Likeness::Tags))
        && (starts_with_code || has(Likeness::Sentence))
}

/// Whether it has digits, and differs from `other` only in those.
fn is_code_like(cell: &str, other: &str) -> bool {
    let letters = |cell: &str| cell.replace(char::is_numeric, "");
    cell.contains(char::is_numeric) && letters(cell) == letters(other)
}

fn likeness(cell: &str, below: &[&str]) -> Option<Likeness> {
    let has_enough_words = |part: &String| {
        part.split_whitespace().count() >= SENTENCE_WORDS
            || part.matches(is_unspaced).count() >= UNSPACED_SENTENCE_LETTERS
    };
    let is_sentence = |cell: &str| parts(&[cell]).iter().any(has_enough_words);
    let is_code = |other: &str| other.len() == cell.len() && other.contains(char::is_numeric);
    let most_are = |holds: &dyn Fn(&str) -> bool| {
        holds(cell) && 2 * below.iter().filter(|other| holds(other)).count() > below.len()
    };
    if most_are(&is_sentence) {
        return Some(Likeness::Sentence);
    }
    let (own, others) = (parts(&[cell]), parts(below));
    // An option that is ticked by its name has nothing else below it.
    let varies = below.iter().any(|other| ![&own, &IndexSet::new()].contains(&&parts(&[other])));
    let are_tags = !own.is_empty() && own.is_subset(&others) && varies;
    if are_tags { Some(Likeness::Tags) } else { most_are(&is_code).then_some(Likeness::Code) }
}

fn parts(cells: &[&str]) -> IndexSet<String> {
    let parts =
        cells.iter().flat_map(|cell| cell.split([',', ';', '|', '、', '，', '；', '｜', '┋']));
    parts
        .map(|part| part.trim_matches([' ', '[', ']', '"', '\'']))
        .filter(|part| !part.is_empty())
        .map(folded)
        .collect()
}
