//! Answers that were never given: pending, skipped, drafted or discarded, as the labelling tools mark them.

use super::Sheet;
use super::column::{Column, Role};
use crate::cells::marks::Mark;
use crate::cells::names::words;
use crate::cells::status_words::{GIVEN, is_among, is_not_given};
use crate::cells::values::is_missing;

/// Whether it says how far each line's labelling has come. An order or a ticket may be pending too, so it takes a
/// word that only labelling has, or a column of people beside it.
pub(crate) fn is_status_of_answers(column: &Column, has_people: bool) -> bool {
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
