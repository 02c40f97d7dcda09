//! Argilla's lists of responses, of which only those that were submitted count.

use super::Grid;
use crate::cells::literal::{Literal, Value};
use crate::cells::status_words::is_not_given;

/// Argilla lists the answers in `topics.responses`, and their statuses in `topics.responses.status`.
pub(crate) fn keep_given_responses(grid: &mut Grid) {
    for field in 0..grid.fields.len() {
        let name = format!("{}.status", grid.fields[field].name);
        let Some(statuses) = grid.fields.iter().find(|other| other.name == name) else { continue };
        let pairs = grid.cells(&grid.fields[field]).zip(statuses.cells.iter());
        grid.fields[field].cells = pairs.map(|(cell, statuses)| given_in(cell, statuses)).collect();
    }
}

fn given_in(cell: &str, statuses: &str) -> String {
    let items = |text| match Literal::parse(text)?.value {
        Value::List(items) => Some(items),
        _ => None,
    };
    let Some((answers, statuses)) = items(cell).zip(items(statuses)) else {
        return if is_not_given(statuses) { "?" } else { cell }.into();
    };
    let is_given =
        |place: usize| !statuses.get(place).is_some_and(|status| is_not_given(&status.text()));
    let given: Vec<&str> = (answers.iter().enumerate())
        .filter(|&(place, answer)| is_given(place) && !answer.is_null())
        .map(|(_, answer)| answer.source)
        .collect();
    if given.is_empty() { "?".into() } else { format!("[{}]", given.join(", ")) }
}
