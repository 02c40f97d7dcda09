//! Shapes with the labels' names in cells.

use std::collections::HashSet;

use super::Evidence;
use super::long::SAMPLED;
use super::two_valued::MOST_VALUES;
use crate::cells::marks::answer_in;
use crate::cells::names::{
    is_named_for_annotators, is_named_for_labels, is_named_for_predictions, is_named_for_tags,
    is_named_for_text, words,
};
use crate::cells::tags::Notation;
use crate::cells::values::{folded, is_missing};
use crate::limits::MAX_LABELS;
use crate::remarks::Reason;
use crate::sheet::Shape;
use crate::sheet::column::{Column, Role};

/// Most of its values are words for yes and no, or it has both, and not only as letters.
pub(super) fn answers_a_question(column: &Column) -> bool {
    let levels = column.levels.as_deref().unwrap_or_default();
    let answers = || levels.iter().filter_map(|level| Some((level, answer_in(level)?)));
    let has_both = [true, false].iter().all(|&wanted| answers().any(|(_, own)| own == wanted));
    2 * answers().count() > levels.len()
        || levels.len() <= MOST_VALUES && has_both && answers().any(|(level, _)| level.len() > 1)
}

/// Every cell starts with three numbers, as `08/02/2023` does.
fn has_only_days(column: &Column) -> bool {
    let is_day = |level: &String| {
        let parts = level.split([' ', 'T']).next().unwrap_or_default().split(['/', '-', '.']);
        parts.clone().count() == 3 && parts.into_iter().all(|part| part.parse::<u16>().is_ok())
    };
    column.levels.as_ref().is_some_and(|levels| levels.iter().all(is_day))
}

/// Numbers, days, and words for yes and no, are tags only under a name that says so.
pub(super) fn could_be_tags(column: &Column) -> bool {
    let is_decimal = |cell: &str| cell.contains('.') && !cell.ends_with(".0");
    let is_named = is_named_for_labels(&column.name) || column.is_set_apart;
    column.remark != Some(Reason::Dates)
        && (is_named
            || !is_named_for_text(&column.name)
                && !answers_a_question(column)
                && !has_only_days(column))
        && (column.levels.is_some()
            || is_named && column.is_all_written && !column.written.filled().any(is_decimal))
}

impl Evidence<'_> {
    fn tag_columns(&self) -> impl Iterator<Item = (usize, &Column, &Notation)> {
        (self.open.iter()).filter_map(|&index| {
            Some((index, &self.columns[index], self.notations[index].as_ref()?))
        })
    }

    fn tags_where(&self, fits: impl Fn(&Column, &Notation) -> bool) -> Option<Shape> {
        let fitting = self
            .tag_columns()
            .filter(|(_, column, notation)| notation.tag_count > 0 && fits(column, notation));
        let (index, _, notation) = fitting.min_by_key(|(_, column, notation)| {
            (!is_named_for_labels(&column.name), notation.may_split_clauses())
        })?;
        if notation.combines() {
            self.with_main_tags(vec![index])
        } else {
            self.shape(vec![index], Role::Tags, 1)
        }
    }

    /// The tags in these columns, and in any other that has each row's main tag.
    fn with_main_tags(&self, columns: Vec<usize>) -> Option<Shape> {
        let mut lists = vec![Vec::new(); self.rows.min(SAMPLED)];
        for (_, column, notation) in self.tag_columns().filter(|own| columns.contains(&own.0)) {
            for (list, cell) in lists.iter_mut().zip(column.texts(SAMPLED)) {
                list.extend(notation.read(&cell).all_tags().map(|tag| folded(tag)));
            }
        }
        let listed = lists.iter().flatten().collect();
        let is_taken = |&index: &usize| {
            columns.contains(&index)
                || self.notations[index].is_some()
                    && has_main_tags(&self.columns[index], &lists, &listed)
        };
        self.shape((0..self.columns.len()).filter(is_taken).collect(), Role::Tags, 1)
    }

    /// Runs of neighbouring columns with one name a cell.
    fn slot_runs(&self, go_together: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
        let is_slot = |&index: &usize| {
            let column = &self.columns[index];
            self.notations[index].as_ref().is_some_and(|notation| !notation.is_bracketed)
                || column.remark == Some(Reason::Empty)
        };
        let slots: Vec<usize> = (0..self.columns.len()).filter(is_slot).collect();
        let runs = slots.chunk_by(|&before, &next| before + 1 == next && go_together(before, next));
        let is_used = |run: &&[usize]| run.len() > 1 && self.notations[run[0]].is_some();
        runs.filter(is_used).map(<[usize]>::to_vec).collect()
    }

    fn vocabulary(&self, column: usize) -> HashSet<String> {
        let cells = self.columns[column].texts(self.rows).filter(|cell| !is_missing(cell));
        cells.map(|cell| folded(&cell)).collect()
    }
}

/// Whether `column` has each row's main tag, and `lists` the further ones, of which `listed` are all. Both then draw
/// on the same tags, but no row has one in both, as some would by chance.
fn has_main_tags(column: &Column, lists: &[Vec<String>], listed: &HashSet<&String>) -> bool {
    const FEWEST_ROWS: usize = 12;
    let levels = column.levels.as_deref().unwrap_or_default();
    let shared = levels.iter().filter(|level| listed.contains(&folded(level))).count();
    let mut rows = (column.texts(lists.len()).zip(lists))
        .filter(|(main, list)| !is_missing(main) && !list.is_empty());
    3 * shared >= 2 * levels.len().max(3)
        && rows.clone().count() >= FEWEST_ROWS
        && rows.all(|(main, list)| !list.contains(&folded(&main)))
}

fn is_list(notation: &Notation) -> bool {
    notation.list_count > 0 || notation.is_bracketed
}

/// A column of lists is named `tags`, or is in a file of labels.
pub(super) fn named(evidence: &Evidence) -> Option<Shape> {
    evidence.tags_where(|column, notation| {
        let is_named = is_named_for_tags(&column.name)
            || notation.is_bracketed && is_named_for_labels(&column.name);
        is_list(notation) && (is_named || column.is_set_apart && column.levels.is_some())
    })
}

/// Under any name, cells combine a few names in many ways. Under a name such as `label`, any list will do.
pub(super) fn combining(evidence: &Evidence) -> Option<Shape> {
    evidence.tags_where(|column, notation| {
        notation.combines() && !notation.is_like_prose
            || is_list(notation) && is_named_for_labels(&column.name)
    })
}

/// A column is named `tags`, though no cell has two.
pub(super) fn named_with_single_tags(evidence: &Evidence) -> Option<Shape> {
    evidence.tags_where(|column, _| {
        column.is_set_apart || is_named_for_tags(&column.name) && column.levels.is_some()
    })
}

/// Whatever is left that could be tags.
pub(super) fn any(evidence: &Evidence) -> Option<Shape> {
    let has_label = evidence.spellings.iter().any(Option::is_some);
    evidence.tags_where(|column, notation| {
        notation.combines()
            || !has_label
                && notation.tag_count <= MAX_LABELS
                && (notation.is_bracketed
                    || is_named_for_labels(&column.name) && column.levels.is_some())
    })
}

/// `tag` of `tag 2`, and of `Tag_b`.
fn stem(name: &str) -> Vec<String> {
    let mut words = words(name);
    words.retain(|word| word.len() > 1 && !word.starts_with(char::is_numeric));
    words
}

/// Columns are named like `tag1` and `tag2`, or have no name after one such. Under a name that a feature might have,
/// they must draw on one list too.
pub(super) fn named_slots(evidence: &Evidence) -> Option<Shape> {
    let name = |column: usize| &evidence.columns[column].name;
    let is_unnamed = |column: usize| name(column).is_empty() || stem(name(column)) == ["unnamed"];
    // `n_tags` beside `tags` is their count.
    let is_count = |column: usize| words(name(column)).first().is_some_and(|word| word == "n");
    let runs = evidence.slot_runs(|before, next| {
        is_unnamed(next)
            || stem(name(before)) == stem(name(next)) && is_count(before) == is_count(next)
    });
    let is_named = |run: &Vec<usize>| {
        let stem = stem(name(run[0])).join(" ");
        ["tag", "tags", "label", "labels"].contains(&&*stem)
            || is_named_for_labels(&stem) && share_a_list(evidence, run)
            || stem == "cat" && are_filled_in_turn(evidence, run)
    };
    evidence.with_main_tags(runs.into_iter().find(is_named)?)
}

/// Under any names, neighbouring columns of text draw on one list, no row repeats a name, and the last has gaps.
pub(super) fn slots(evidence: &Evidence) -> Option<Shape> {
    let is_text = |column: usize| evidence.columns[column].levels.is_some();
    let runs = evidence.slot_runs(|before, next| {
        is_text(before) && is_text(next) && share_a_list(evidence, &[before, next])
    });
    evidence.with_main_tags(runs.into_iter().find(|run| are_filled_in_turn(evidence, run))?)
}

fn are_filled_in_turn(evidence: &Evidence, run: &[usize]) -> bool {
    let cells = |place: usize| evidence.columns[run[place]].texts(evidence.rows);
    let has_gaps = cells(run.len() - 1).any(|cell| is_missing(&cell));
    has_gaps
        && cells(0)
            .zip(cells(1))
            .all(|(first, second)| is_missing(&second) || first != second && !is_missing(&first))
}

/// Several columns hold lists of the same tags, and none is named as the one with the labels. Each is then one
/// person's answers.
pub(super) fn answers(evidence: &Evidence) -> Option<Shape> {
    let is_answers = |column: usize| {
        let name = &evidence.columns[column].name;
        (is_named_for_annotators(name) || !is_named_for_labels(name))
            && !is_named_for_predictions(name)
            && evidence.notations[column].as_ref().is_some_and(|notation| {
                is_list(notation) && !notation.is_like_prose && notation.tag_count <= MAX_LABELS
            })
    };
    let lists: Vec<usize> =
        evidence.open.iter().copied().filter(|&column| is_answers(column)).collect();
    let mut runs = lists.chunk_by(|&before, &next| share_a_list(evidence, &[before, next]));
    evidence.shape(runs.find(|run| run.len() > 1)?.to_vec(), Role::Tags, 2)
}

/// Whether at least half of the second column's names are in the first.
fn share_a_list(evidence: &Evidence, run: &[usize]) -> bool {
    let (first, second) = (evidence.vocabulary(run[0]), evidence.vocabulary(run[1]));
    first.len() <= MAX_LABELS && 2 * second.intersection(&first).count() >= second.len()
}
