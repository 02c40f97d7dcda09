//! Columns that are neither numbers, categories nor labels.

use std::collections::HashSet;

use multilabel_core::text::is_unspaced;

use crate::cells::literal::Literal;
use crate::cells::marks::Mark;
use crate::cells::names::{
    bookkeeping_beside, is_bookkeeping, is_named_for_annotators, is_named_for_identifiers,
    is_named_for_individuals, is_named_for_items, is_named_for_text,
};
use crate::remarks::Reason;
use crate::sheet::column::{Column, Role};
use crate::sheet::statuses::is_status_of_answers;

/// With more different texts than this a column is no category.
const MOST_CATEGORIES: usize = 100;
/// A number holds no more digits than this exactly.
const EXACT_DIGITS: usize = 15;
/// Cells with fewer words on average are more likely names than text.
const FEWEST_WORDS: usize = 3;
const FEWEST_TEXTS: usize = 6;
/// Values that repeat name items only if there are so many, with so few lines each. Otherwise they are a category.
const FEWEST_ITEMS: usize = 20;
const MOST_LINES_AN_ITEM: usize = 20;
/// Under a name that leaves no doubt, one for each fold will do.
const FEWEST_INDIVIDUALS: usize = 5;

pub(crate) fn could_be_items(different: usize, rows: usize) -> bool {
    4 * different >= rows || different >= FEWEST_ITEMS && MOST_LINES_AN_ITEM * different >= rows
}

impl Column {
    /// Whether rows that share one of its `different` values belong together, if it names items at all.
    pub(crate) fn tells_items_apart(&self, different: usize, rows: usize) -> bool {
        could_be_items(different, rows)
            || different >= FEWEST_INDIVIDUALS && is_named_for_individuals(&self.name)
    }
}

/// Looks at the first `rows` rows, of which the first file has `training_rows`.
pub(super) fn mark(columns: &mut [Column], rows: usize, training_rows: usize) {
    let of_tools: Vec<&str> =
        columns.iter().flat_map(|column| bookkeeping_beside(&column.name)).copied().collect();
    let has_people = columns.iter().any(|column| is_named_for_annotators(&column.name));
    let has_responses = columns.iter().any(|column| column.name.ends_with(".responses"));
    for column in columns.iter_mut().filter(|column| column.role != Role::Label) {
        // Argilla calls a whole record pending until it has enough answers, and those that it has still count.
        column.is_status = !has_responses
            && !of_tools.contains(&&*column.name)
            && is_status_of_answers(column, has_people);
        let is_tools = column.is_status
            || is_bookkeeping(&column.name) && !is_plain_word(column)
            || of_tools.contains(&&*column.name);
        column.remark = (column.remark.or(is_tools.then_some(Reason::Bookkeeping)))
            .or_else(|| reason(column, rows, training_rows));
        if column.remark.is_some() {
            column.role = Role::Ignored;
        }
    }
}

/// Numbers or ticks under a word like “predictions” are somebody's data.
fn is_plain_word(column: &Column) -> bool {
    column.name.chars().all(char::is_alphabetic)
        && column.levels.iter().flatten().all(|level| Mark::of(level).is_some())
}

fn reason(column: &Column, rows: usize, training_rows: usize) -> Option<Reason> {
    let stored = || column.stored().take_while(|&(row, _)| row < rows);
    if stored().filter(|(_, value)| value.is_nan()).count() == rows {
        return Some(Reason::Empty);
    }
    // The lines of one item have the value 0, which is not stored.
    let is_full = stored().count() + MOST_LINES_AN_ITEM >= training_rows;
    if is_identifier(column, training_rows, is_full) {
        return Some(Reason::Identifier);
    }
    let levels = column.levels.as_deref().filter(|_| column.role != Role::Number)?;
    // Levels are numbered as they come, and rows to predict come last.
    let seen = stored().map(|(_, level)| level).fold(0.0, f64::max) as usize + 1;
    let levels = if column.is_nominal { levels } else { &levels[..seen.min(levels.len())] };
    let is_date = |level: &String| {
        level.contains(['-', '/', ':'])
            && level.bytes().all(|byte| byte.is_ascii_digit() || b"-/:.+ TZ".contains(&byte))
    };
    let is_code = |level: &String| {
        level.len() == levels[0].len() && level.bytes().filter(u8::is_ascii_digit).count() >= 3
    };
    let are_many = levels.len() >= FEWEST_ITEMS && could_be_items(levels.len(), rows);
    if column.is_nominal && (stored().count() + 1 < rows || levels.len() < rows) {
        None
    } else if levels
        .iter()
        .all(|level| level.starts_with(['[', '{']) && Literal::parse(level).is_some())
    {
        Some(Reason::Lists)
    } else if (are_many || levels.len() >= FEWEST_TEXTS && is_named_for_text(&column.name))
        && are_wordy(levels)
    {
        Some(Reason::FreeText)
    } else if are_many && levels.iter().all(is_code) && !levels.iter().all(is_date) {
        Some(Reason::Identifier)
    } else if levels.len() <= MOST_CATEGORIES.min(rows / 2).max(5) {
        None
    } else if levels.iter().all(is_date) {
        Some(Reason::Dates)
    } else if levels
        .iter()
        .any(|level| level.contains(|sign: char| sign.is_whitespace() || is_unspaced(sign)))
    {
        Some(Reason::FreeText)
    } else {
        Some(Reason::Identifier)
    }
}

fn are_wordy(texts: &[String]) -> bool {
    let words = |text: &String| {
        text.split_whitespace().count() + text.chars().filter(|&sign| is_unspaced(sign)).count() / 2
    };
    let sampled = &texts[..texts.len().min(1000)];
    sampled.iter().map(words).sum::<usize>() >= FEWEST_WORDS * sampled.len()
}

/// Whether free text is worth learning from, unless it holds the labels.
pub(super) fn is_prose(column: &Column) -> bool {
    column.remark == Some(Reason::FreeText)
        && (is_named_for_text(&column.name) || column.levels.as_deref().is_some_and(are_wordy))
}

/// Whole numbers or words that all differ, or that repeat for each line of an item, with a name, a spelling or an order that no measurement has.
fn is_identifier(column: &Column, rows: usize, is_full: bool) -> bool {
    let is_spelled_so = || {
        column.written.filled().take(1000).any(|cell| {
            (cell.len() > EXACT_DIGITS || cell.len() > 1 && cell.starts_with('0'))
                && cell.bytes().all(|byte| byte.is_ascii_digit())
        })
    };
    let different = || column.texts(rows).collect::<HashSet<_>>().len();
    let counts_up = || (0..rows).all(|row| column.get(row) == column.get(0) + row as f64);
    if !column.stored().take_while(|&(row, _)| row < rows).all(|(_, value)| value.fract() == 0.0) {
        false
    } else if is_named_for_individuals(&column.name) {
        // Tools repeat it for each person's answer.
        let different = different();
        column.tells_items_apart(different, rows) && (different > 2 || different == rows)
    } else if is_full && (is_named_for_identifiers(&column.name) || is_spelled_so()) {
        let different = different();
        different == rows
            || different >= FEWEST_ITEMS
                && could_be_items(different, rows)
                && is_named_for_items(&column.name)
    } else {
        is_full && column.levels.is_none() && rows >= 20 && counts_up()
    }
}
