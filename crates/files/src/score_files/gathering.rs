//! Scores that come with their labels' names: in a list for each row, or on a line each.

use indexmap::{IndexMap, IndexSet};
use multilabel_core::Error;

use super::cells;
use super::cells::{Entry, score};
use super::numbers::{ABSENT, Key, Numbers, check_size};
use super::{Kind, SAMPLED, score_words};
use crate::cells::literal::Literal;
use crate::cells::names::{is_named_for_identifiers, is_named_for_labels};
use crate::cells::values::is_missing;
use crate::grid::{Field, Grid};
use crate::limits::MAX_LABELS;
use crate::remarks::{FileError, Notice, Problem, ScoreProblem, at_line, quoted};

/// Scores by their labels' names, which rows need not all list, or in one order.
#[derive(Default)]
struct Gathered {
    names: IndexSet<String>,
    rows: Vec<Vec<f64>>,
    is_unordered: bool,
}

impl Gathered {
    fn put(&mut self, row: usize, (name, value): Entry) -> Result<(), Problem> {
        self.rows.resize(self.rows.len().max(row + 1), Vec::new());
        let column = name.map_or(self.rows[row].len(), |name| self.names.insert_full(name).0);
        if column >= MAX_LABELS {
            return Err(Error::TooManyLabels { found: column + 1, limit: MAX_LABELS }.into());
        }
        check_size(self.rows.len(), self.names.len().max(column + 1))?;
        let scores = &mut self.rows[row];
        self.is_unordered |= column != scores.len();
        scores.resize(scores.len().max(column + 1), ABSENT);
        match std::mem::replace(&mut scores[column], value) {
            ABSENT => Ok(()),
            _ => {
                let label = quoted(self.names.get_index(column).map_or("", |name| name));
                Err(ScoreProblem::ScoredTwice(label).into())
            }
        }
    }

    fn finish(self, lines: Vec<u32>) -> Numbers {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut values = Vec::with_capacity(lines.len() * width);
        for (count, scores) in (1..).zip(self.rows) {
            values.extend(scores);
            values.resize(count * width, ABSENT);
        }
        values.resize(lines.len() * width, ABSENT);
        let names = (!self.names.is_empty()).then(|| self.names.into_iter().collect());
        Numbers {
            names,
            width,
            values,
            lines,
            is_unordered: self.is_unordered,
            ..Numbers::default()
        }
    }
}

/// A zero-shot pipeline sorts each row's scores, and lists their labels in another column.
pub(super) fn of_lists(
    grid: &Grid,
    list: usize,
    is_named: bool,
) -> Result<(Numbers, Vec<usize>), FileError> {
    let field = &grid.fields[list];
    let names_in = |cell: &str| cells::names_in(&Literal::parse(cell)?);
    let runs_beside = |other: &Field| {
        let pairs = || {
            grid.cells(field)
                .zip(other.cells.iter())
                .filter_map(|(scores, names)| Some((cells::entries(scores, is_named)?, names)))
        };
        pairs()
            .take(SAMPLED)
            .all(|(scores, names)| names_in(names).is_some_and(|names| names.len() == scores.len()))
    };
    let beside = grid.fields.iter().position(runs_beside);
    let mut names = beside.map(|other| grid.fields[other].cells.iter());
    let (mut gathered, mut first) = (Gathered::default(), None);
    for (row, (cell, &line)) in grid.cells(field).zip(&grid.lines).enumerate() {
        let problem = |problem: Problem| at_line(&grid.name, line as usize, problem);
        let found = cells::entries(cell, is_named).ok_or_else(|| {
            let held = (!is_missing(cell)).then(|| quoted(cell));
            problem(ScoreProblem::NotScores { column: quoted(&field.name), cell: held }.into())
        })?;
        let entries =
            cells::named(found, names.as_mut().and_then(Iterator::next).and_then(names_in));
        // The length of a plain vector, where there is one.
        let length = entries.iter().any(|(name, _)| name.is_none()).then_some(entries.len());
        match (*first.get_or_insert(length), length) {
            (expected, found) if expected == found => {}
            (Some(expected), _) => {
                return Err(problem(
                    ScoreProblem::ScoreCount { found: entries.len(), expected }.into(),
                ));
            }
            (None, _) => return Err(problem(ScoreProblem::UnnamedScores.into())),
        }
        entries.into_iter().try_for_each(|entry| gathered.put(row, entry)).map_err(problem)?;
    }
    let mut numbers = Numbers { is_certain: is_named, ..gathered.finish(grid.lines.clone()) };
    if let Some(other) = beside {
        let (file, column) = (grid.name.clone(), quoted(&grid.fields[other].name));
        numbers.notices.push(Notice::NamesBesideScores { file, column });
    }
    Ok((numbers, beside.into_iter().chain([list]).collect()))
}

/// The columns of the item and of the label, if an identifier repeats beside one column of labels and one of scores.
pub(super) fn line_columns(grid: &Grid, kinds: &[Kind], scores: &[usize]) -> Option<[usize; 3]> {
    let &[scores] = scores else { return None };
    let candidates =
        || (0..kinds.len()).filter(|&field| matches!(kinds[field], Kind::Other | Kind::Whole));
    let name = |field: usize| &grid.fields[field].name;
    // In a plain triple, the label is the second.
    let of_triple = candidates().nth(1).filter(|_| kinds.len() == 3);
    let label = candidates().find(|&field| is_named_for_labels(name(field))).or(of_triple)?;
    let item = candidates().filter(|&field| field != label).filter(|&field| {
        2 * grid.cells(&grid.fields[field]).collect::<IndexSet<_>>().len() <= grid.row_count()
    });
    let item = item.min_by_key(|&field| !is_named_for_identifiers(name(field)))?;
    let places = [item, label, scores];
    (!score_words(name(scores)).is_empty() || of_lines(grid, places).is_ok()).then_some(places)
}

pub(super) fn of_lines(
    grid: &Grid,
    [item, label, scores]: [usize; 3],
) -> Result<(Numbers, Vec<usize>), FileError> {
    let [items, labels, values] =
        [item, label, scores].map(|field| grid.fields[field].cells.iter());
    let (mut gathered, mut first_lines) = (Gathered::default(), IndexMap::new());
    for (((item, label), value), &line) in items.zip(labels).zip(values).zip(&grid.lines) {
        let entry = first_lines.entry(item);
        let row = entry.index();
        entry.or_insert(line);
        let entry = (Some(label.into()), score(value).unwrap_or(f64::NAN));
        gathered.put(row, entry).map_err(|problem| at_line(&grid.name, line as usize, problem))?;
    }
    let keys = vec![Key {
        name: grid.fields[item].name.clone(),
        cells: first_lines.keys().map(ToString::to_string).collect(),
    }];
    let numbers = gathered.finish(first_lines.into_values().collect());
    Ok((Numbers { keys, is_long: true, ..numbers }, vec![scores]))
}
