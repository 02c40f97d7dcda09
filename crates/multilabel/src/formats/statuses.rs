//! Answers that were never given: pending, skipped, drafted or discarded, as the labelling tools mark them.

use super::column::{Column, Role};
use super::grid::Grid;
use super::literal::{Literal, Value};
use super::marks::Mark;
use super::names::words;
use super::sheet::Sheet;
use super::values::is_missing;

const GIVEN: [&str; 7] =
    ["submitted", "completed", "done", "accepted", "approved", "validated", "final"];
const NOT_GIVEN: [&str; 8] =
    ["pending", "draft", "discarded", "skipped", "cancelled", "canceled", "rejected", "missing"];

fn is_among(list: &[&str], status: &str) -> bool {
    list.iter().any(|known| status.eq_ignore_ascii_case(known))
}

pub(super) fn is_not_given(status: &str) -> bool {
    is_among(&NOT_GIVEN, status)
}

/// Argilla lists the answers in `topics.responses`, and their statuses in `topics.responses.status`.
pub(super) fn keep_given_responses(grid: &mut Grid) {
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

/// Whether it says how far each line's labelling has come. An order or a ticket may be pending too, so it takes a
/// word that only labelling has, or a column of people beside it.
pub(super) fn is_status_of_answers(column: &Column, has_people: bool) -> bool {
    let Some(levels) = column.levels.as_deref() else { return false };
    let name = words(&column.name);
    let has = |wanted: &[&str]| levels.iter().any(|level| is_among(wanted, level));
    let is_of_labelling = has_people
        || name.iter().any(|word| {
            ["annotation", "response", "responses", "label", "labeling", "labelling", "tagging"]
                .contains(&&**word)
        })
        || ["submitted", "draft", "discarded"].iter().filter(|word| has(&[word])).count() > 1;
    name.last().is_some_and(|word| word == "status" || word == "state")
        && levels.iter().all(|level| is_among(&GIVEN, level) || is_not_given(level))
        && is_of_labelling
}

impl Sheet {
    /// For each line, whether its labels are no answer. A column that the reader takes for a feature has no say.
    pub(crate) fn unanswered_lines(&self, roles: &[Role]) -> Vec<bool> {
        let mut unanswered = vec![false; self.row_count()];
        let left_out = (0..roles.len()).filter(|&place| roles[place] == Role::Ignored);
        for (place, column) in left_out.map(|place| (place, &self.columns[place])) {
            let says_so: fn(&str) -> bool = match &*column.key {
                "annotation_id" => is_missing,
                "was_cancelled" => |cell| Mark::of(cell) == Some(Mark::Yes),
                _ if column.is_status => is_not_given,
                _ => continue,
            };
            let cells: Vec<_> = column.texts(self.row_count()).collect();
            for part in self.parts.iter().filter(|part| !part.absent.contains(&place)) {
                part.rows.clone().for_each(|row| unanswered[row] |= says_so(&cells[row]));
            }
        }
        unanswered
    }
}
