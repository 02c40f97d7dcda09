//! Features in one file and their labels in another: by identifier, or else by position.

use std::collections::{HashMap, HashSet};

use super::uses::{could_hold_labels, is_two_valued, says_test, says_training};
use super::{Decimals, Field, Grid};
use crate::cells::names::{is_named_for_identifiers, is_named_for_people, is_row_number};
use crate::cells::values::folded;
use crate::cells::values::loosely;
use crate::limits::{MAX_ROWS, check_table};
use crate::remarks::{FileError, Notice, Problem, at_line, in_file, quoted};

/// Identifiers are looked for among the first so many columns, and those that are named so.
const FIRST_COLUMNS: usize = 4;

/// How the rows of two files go together.
#[derive(Clone, Copy)]
enum Pairing {
    /// The identifiers' columns in the features and in the labels, and how many rows they pair.
    Identifier([usize; 2], usize),
    Position,
    /// A row of labels that is all empty is no row, but it keeps its line.
    Line,
}

/// A row of the features, and one of the labels.
type Pair = (usize, Option<usize>);

fn candidates(grid: &Grid) -> impl Iterator<Item = (usize, &Field, HashSet<&str>)> {
    let is_likely = |(place, field): &(usize, &Field)| {
        (*place < FIRST_COLUMNS
            || place + 1 == grid.fields.len()
            || is_named_for_identifiers(&field.name))
            && !is_two_valued(field)
    };
    let fields = grid.fields.iter().enumerate().filter(is_likely).take(4 * FIRST_COLUMNS);
    fields.map(|(place, field)| (place, field, field.cells.filled().map(loosely).collect()))
}

/// Each row's place if empty rows count too, and the number of places.
pub(crate) fn places(grid: &Grid) -> (Vec<usize>, usize) {
    let mut inner_lines = vec![0; grid.row_count()];
    for field in grid.fields.iter().filter(|_| grid.decimals != Decimals::Point) {
        inner_lines
            .iter_mut()
            .zip(field.cells.iter())
            .for_each(|(count, cell)| *count += cell.matches('\n').count());
    }
    let mut passed = grid.span[0] as usize;
    let place = |(&line, inner): (&u32, usize)| {
        let place = (line as usize).saturating_sub(passed);
        passed += inner;
        place
    };
    (
        grid.lines.iter().zip(inner_lines).map(place).collect(),
        (grid.span[1] as usize).saturating_sub(passed),
    )
}

fn pairing(features: &Grid, labels: &Grid) -> Result<Pairing, Problem> {
    let of_labels: Vec<_> = candidates(labels).collect();
    let mut best = None;
    for (place, field, own) in candidates(features) {
        for (other_place, other, others) in &of_labels {
            let has_same_name = !labels.lacks_header && folded(&field.name) == folded(&other.name);
            let shared = own.intersection(others).count();
            let is_unique = 2 * own.len() > features.row_count();
            let fits = has_same_name
                || is_unique && 2 * shared > others.len() && !could_hold_labels(other);
            let strength = (!is_row_number(&field.name), shared, has_same_name);
            if fits && best.as_ref().is_none_or(|(known, _)| *known < strength) {
                best = Some((strength, Pairing::Identifier([place, *other_place], shared)));
            }
        }
    }
    let (rows, label_rows) = (features.row_count(), labels.row_count());
    match best {
        Some((_, Pairing::Identifier([_, key], 0))) => Err(Problem::NoSharedIdentifier {
            column: quoted(&labels.fields[key].name),
            features: features.name.clone(),
        }),
        Some((_, pairing)) => Ok(pairing),
        None if rows == label_rows => Ok(Pairing::Position),
        None if places(features).1 == rows && places(labels).1 == rows => Ok(Pairing::Line),
        None => Err(Problem::RowCount {
            rows: label_rows,
            features: features.name.clone(),
            expected: rows,
        }),
    }
}

/// Gives each of `grids` the labels that fit it best, if any do. Each file of labels must be used.
pub(crate) fn join_all(grids: &mut [&mut Grid], label_files: &[Grid]) -> Result<(), FileError> {
    let mut is_used = vec![false; label_files.len()];
    let mut problems = vec![None; label_files.len()];
    let mut best: Vec<Option<(usize, Pairing)>> = Vec::new();
    for grid in grids.iter() {
        let mut fitting = Vec::new();
        for (index, labels) in label_files.iter().enumerate() {
            let kind = |name: &str| (says_training(name), says_test(name));
            let (own, other) = (kind(&grid.name), kind(&labels.name));
            let is_for_another = other != (false, false)
                && own != other
                && grids.iter().any(|grid| kind(&grid.name) == other);
            match pairing(grid, labels) {
                _ if is_for_another => {}
                Ok(pairing @ Pairing::Identifier(_, shared)) => {
                    fitting.push((shared, index, pairing))
                }
                Ok(pairing) if !is_used[index] => fitting.push((0, index, pairing)),
                Ok(_) => {}
                Err(problem) => problems[index] = problems[index].take().or(Some(problem)),
            }
        }
        let found = fitting.into_iter().rev().max_by_key(|&(shared, ..)| shared);
        found.iter().for_each(|&(_, index, _)| is_used[index] = true);
        best.push(found.map(|(_, index, pairing)| (index, pairing)));
    }
    if let Some(unused) = is_used.iter().position(|&is_used| !is_used) {
        let problem = problems[unused].take().unwrap_or(Problem::NoFileForLabels);
        return Err(in_file(&label_files[unused].name, problem));
    }
    let is_only = best.iter().flatten().count() == label_files.len();
    for (grid, found) in grids.iter_mut().zip(best) {
        found
            .map_or(Ok(()), |(index, pairing)| join(grid, &label_files[index], pairing, is_only))?;
    }
    Ok(())
}

/// For each row of `features`, its rows in `labels`.
fn partners(features: &Grid, labels: &Grid, pairing: Pairing) -> Vec<Vec<usize>> {
    let keys = |grid: &Grid, side: usize, read: fn(&str) -> &str| -> Vec<String> {
        match pairing {
            Pairing::Identifier(keys, _) => {
                grid.cells(&grid.fields[keys[side]]).map(|cell| read(cell).into()).collect()
            }
            Pairing::Position => (0..grid.row_count()).map(|row| row.to_string()).collect(),
            Pairing::Line => places(grid).0.iter().map(ToString::to_string).collect(),
        }
    };
    // `7` and `007` are one identifier, unless a file has both.
    let count = |grid, side, read| keys(grid, side, read).into_iter().collect::<HashSet<_>>().len();
    let is_loose = [(features, 0), (labels, 1)]
        .iter()
        .all(|&(grid, side)| count(grid, side, loosely) == count(grid, side, str::trim));
    let read: fn(&str) -> &str = if is_loose { loosely } else { str::trim };
    let mut rows = HashMap::<String, Vec<usize>>::new();
    for (row, key) in
        keys(labels, 1, read).into_iter().enumerate().filter(|(_, key)| !key.is_empty())
    {
        rows.entry(key).or_default().push(row);
    }
    let mut room = MAX_ROWS + 1;
    let of_key = |key: String| {
        let found: Vec<usize> = rows.get(&key).into_iter().flatten().copied().take(room).collect();
        room -= found.len();
        found
    };
    keys(features, 0, read).into_iter().map(of_key).collect()
}

fn join(
    features: &mut Grid,
    labels: &Grid,
    pairing: Pairing,
    is_only: bool,
) -> Result<(), FileError> {
    let key = if let Pairing::Identifier([_, key], _) = pairing { Some(key) } else { None };
    let own: HashSet<String> = features.fields.iter().map(|field| folded(&field.name)).collect();
    let is_new = |(place, field): &(usize, &Field)| {
        Some(*place) != key
            && !is_row_number(&field.name)
            && (labels.lacks_header
                || !own.contains(&folded(&field.name))
                || could_hold_labels(field))
    };
    let added: Vec<&Field> =
        labels.fields.iter().enumerate().filter(is_new).map(|(_, field)| field).collect();
    let partners = partners(features, labels, pairing);
    let repeated = partners.iter().find(|rows| rows.len() > 1);
    let has_only_labels =
        added.iter().all(|field| is_two_valued(field) && !is_named_for_people(&field.name));
    if let Some((rows, key)) = repeated.zip(key).filter(|_| has_only_labels) {
        let identifier = quoted(labels.cells(&labels.fields[key]).nth(rows[0]).unwrap_or_default());
        let problem = Problem::LabelledTwice { identifier, line: labels.lines[rows[0]] };
        return Err(at_line(&labels.name, labels.lines[rows[1]] as usize, problem));
    }

    // A row is repeated for each line that has one of its tags.
    let pairs: Vec<Pair> = (partners.iter().enumerate())
        .flat_map(|(row, found)| {
            (0..found.len().max(1)).map(move |place| (row, found.get(place).copied()))
        })
        .collect();
    let mut bytes = 0;
    let mut picked = |grid: &Grid, field: &Field, row_of: fn(&Pair) -> Option<usize>, other| {
        let cells: Vec<&str> = grid.cells(field).collect();
        let picked = pairs.iter().map(|pair| row_of(pair).map_or(other, |row| cells[row]));
        bytes += picked.clone().map(|cell| cell.len() as u64).sum::<u64>();
        check_table(
            pairs.len(),
            features.fields.len() + added.len(),
            usize::try_from(bytes).unwrap_or(usize::MAX),
        )
        .map(|()| Field { cells: picked.collect(), ..Field::named(&field.name) })
        .map_err(|limit| in_file(&labels.name, limit))
    };
    let unpaired = if repeated.is_some() || matches!(pairing, Pairing::Line) { "" } else { "?" };
    let mut fields: Vec<Field> = features
        .fields
        .iter()
        .map(|field| picked(features, field, |pair| Some(pair.0), ""))
        .collect::<Result<_, _>>()?;
    for (place, field) in added.iter().enumerate() {
        let mut field =
            Field { is_set_apart: true, ..picked(labels, field, |pair| pair.1, unpaired)? };
        if labels.lacks_header {
            field.name = format!("label {}", place + 1);
        }
        fields.push(field);
    }
    let notices = describe(features, labels, pairing, &partners, is_only);
    features.questions.extend(labels.questions.iter().cloned());
    features.notices.extend(labels.notices.iter().cloned().chain(notices));
    (features.fields, features.lines) =
        (fields, pairs.iter().map(|&(row, _)| features.lines[row]).collect());
    Ok(())
}

fn describe(
    features: &Grid,
    labels: &Grid,
    pairing: Pairing,
    partners: &[Vec<usize>],
    is_only: bool,
) -> Vec<Notice> {
    let (file, other) = (features.name.clone(), || labels.name.clone());
    let Pairing::Identifier([key, _], _) = pairing else {
        return vec![Notice::JoinedByPosition { file, labels: other() }];
    };
    let mut notices =
        vec![Notice::Joined { file, labels: other(), column: quoted(&features.fields[key].name) }];
    let count = partners.iter().filter(|rows| rows.is_empty()).count();
    notices.extend((count > 0).then(|| Notice::RowsWithoutLabels { labels: other(), count }));
    let count = labels.row_count() - partners.iter().flatten().collect::<HashSet<_>>().len();
    notices.extend(
        (count > 0 && is_only).then(|| Notice::LabelsWithoutRows { labels: other(), count }),
    );
    notices
}
