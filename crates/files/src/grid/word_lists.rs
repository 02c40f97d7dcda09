//! A text that is stored as a list of its words.

use std::collections::HashSet;

use super::{Field, Grid};
use crate::cells::literal::{Literal, Value};
use crate::cells::names::{has_word, is_named_for_labels, is_named_for_text};
use crate::cells::values::is_missing;

const SAMPLED: usize = 200;

fn words_in(cell: &str) -> Option<Vec<String>> {
    let Value::List(items) = Literal::parse(cell)?.value else { return None };
    items
        .into_iter()
        .map(|item| if let Value::Quoted(word) = item.value { Some(word) } else { None })
        .collect()
}

/// Its name says so, or its lists are long and often have a word twice, as lists of tags never do.
fn holds_words(field: &Field) -> bool {
    let sample = field.cells.filled().filter(|cell| !is_missing(cell)).take(SAMPLED);
    let Some(lists) = sample.map(words_in).collect::<Option<Vec<_>>>() else { return false };
    let words: usize = lists.iter().map(Vec::len).sum();
    let repeating =
        lists.iter().filter(|list| list.iter().collect::<HashSet<_>>().len() < list.len()).count();
    let is_named = has_word(&field.name, &["token", "tokens", "words", "sentences"])
        || is_named_for_text(&field.name) && repeating > 0;
    !is_named_for_labels(&field.name)
        && words > lists.len()
        && (is_named || words >= 5 * lists.len() && 10 * repeating > lists.len())
}

pub(crate) fn join_words(grid: &mut Grid) {
    let rows = grid.row_count();
    for field in grid.fields.iter_mut().filter(|field| !field.is_rewritten && holds_words(field)) {
        let text = |cell: &str| words_in(cell).map_or(cell.into(), |words| words.join(" "));
        field.cells = field.cells.iter().take(rows).map(text).collect();
    }
}
