//! Files with a line for each item and person, or with an item on several lines.

use std::collections::{HashMap, HashSet};

use super::long::{OF_A_LINE, SAMPLED};
use crate::cells::names::{has_word, is_named_for_annotators, is_named_for_people};
use crate::grid::uses::Use;
use crate::sheet::column::{Column, Role};
use crate::sheet::fingerprints::{are_fine, fingerprints};
use crate::sheet::{Part, Shape};

/// So many columns that might name the item are tried.
const KEYS_TRIED: usize = 4;

/// Gives `shape` the columns of the item and of the person, if lines share an item.
pub(super) fn find(columns: &[Column], parts: &[Part], shape: &mut Shape) {
    if shape.roles.iter().any(|&(_, role)| role == Role::Item) {
        return;
    }
    let labels: HashSet<usize> = shape.roles.iter().map(|&(column, _)| column).collect();
    let others: Vec<usize> = (0..columns.len()).filter(|column| !labels.contains(column)).collect();
    let lines = Lines { columns, parts, others };
    let those = |fits: fn(&Column) -> bool| {
        lines.others.iter().copied().filter(move |&column| fits(&columns[column])).take(KEYS_TRIED)
    };
    let by_identifier = those(Column::names_items).find_map(|key| {
        let roles = lines.roles_if_alike_in(&[key])?;
        Some([vec![(key, Role::Item)], roles].concat())
    });
    // Without an identifier, only a person's column tells answers from copies.
    let by_features = || {
        let measured = (lines.others.iter().copied()).filter(|&column| {
            columns[column].role.is_feature() && !is_about_a_line(&columns[column])
        });
        // These leave out what else differs from line to line, such as the milliseconds that an answer took.
        let fractions =
            measured.clone().filter(|&column| columns[column].is_measured(lines.row_count()));
        let mut keys = those(|column| column.role == Role::Text)
            .map(|text| vec![text])
            .chain([measured.collect(), fractions.collect()]);
        keys.find_map(|key| {
            lines.are_fine(&key).then_some(())?;
            lines.roles_if_alike_in(&key).filter(|roles| !roles.is_empty())
        })
    };
    shape.roles.extend(by_identifier.or_else(by_features).unwrap_or_default());
}

fn is_about_a_line(column: &Column) -> bool {
    is_named_for_people(&column.name) || has_word(&column.name, &OF_A_LINE)
}

struct Lines<'a> {
    columns: &'a [Column],
    parts: &'a [Part],
    /// The columns that hold no labels.
    others: Vec<usize>,
}

impl Lines<'_> {
    fn row_count(&self) -> usize {
        self.parts.last().map_or(0, |part| part.rows.end)
    }

    fn are_fine(&self, columns: &[usize]) -> bool {
        let columns: Vec<&Column> = columns.iter().map(|&column| &self.columns[column]).collect();
        are_fine(&columns, self.row_count())
    }

    /// Lines that repeat an earlier line of their file in `key`, each after that line.
    fn repeats(&self, key: &[usize]) -> Vec<[usize; 2]> {
        let key: Vec<&Column> = key.iter().map(|&column| &self.columns[column]).collect();
        let prints = fingerprints(&key, self.row_count());
        let mut repeats = Vec::new();
        for part in self.parts.iter().filter(|part| part.used_for != Use::Predict) {
            let mut first_lines = HashMap::new();
            for (row, print) in part.rows.clone().filter_map(|row| Some((row, prints[row]?))) {
                let first = *first_lines.entry(print).or_insert(row);
                repeats.extend((first != row).then_some([first, row]));
            }
        }
        repeats
    }

    /// The person, and what is left out because it differs from line to line, if lines that are alike in `key` are
    /// one item. They are not if they have features of their own, as a patient's visits do.
    fn roles_if_alike_in(&self, key: &[usize]) -> Option<Vec<(usize, Role)>> {
        let (columns, repeats) = (self.columns, self.repeats(key));
        repeats.first()?;
        let differs = |&column: &usize| {
            let value = |row| columns[column].get(row).to_bits();
            repeats.iter().take(SAMPLED).any(|&[first, row]| value(first) != value(row))
        };
        let (differing, mut alike): (Vec<usize>, Vec<usize>) =
            self.others.iter().copied().partition(differs);
        alike.retain(|&column| columns[column].role.is_feature());
        let features =
            || differing.iter().copied().filter(|&column| columns[column].role.is_feature());
        let named = |fits: fn(&str) -> bool| {
            differing.iter().copied().find(|&column| fits(&columns[column].name))
        };
        let are_common = 3 * repeats.len() >= self.parts[0].rows.len();
        let has_text = alike.iter().any(|&column| columns[column].role == Role::Text);
        let only_other = features().next().filter(|&only| {
            has_text && features().count() == 1 && columns[only].role != Role::Text
        });
        let is_described = self.are_fine(&alike);
        let annotator = named(is_named_for_annotators);
        let has_features = !alike.is_empty() || features().any(|column| Some(column) != annotator);
        let person = match annotator {
            Some(annotator) => Some(annotator)
                .filter(|_| is_described || !has_features || differing == [annotator]),
            None => named(is_named_for_people).or(only_other).filter(|&person| {
                let is_of_answer = |column| column == person || is_about_a_line(&columns[column]);
                are_common
                    && (is_described || !has_features || differing == [person])
                    && features().all(is_of_answer)
            }),
        };
        let Some(person) = person else {
            return (is_described && features().next().is_none()).then(Vec::new);
        };
        let left_out =
            features().filter(|&column| column != person).map(|column| (column, Role::Ignored));
        Some([(person, Role::Person)].into_iter().chain(left_out).collect())
    }
}
