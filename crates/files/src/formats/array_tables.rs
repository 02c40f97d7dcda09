//! Arrays of features and of labels, as tables to train on.

use super::numpy::{Array, Arrays, Matrix};
use crate::cells::names::is_named_for_labels;
use crate::grid::uses::{says_test, says_training};
use crate::grid::{Field, Grid, Measured};
use crate::limits::{MAX_FEATURES, MAX_LABELS, MAX_ROWS, MAX_VALUES, check_table};
use crate::remarks::{Limit, Notice, Problem, ScoreProblem, listed, quoted};

pub(crate) fn check_size(rows: usize, width: usize) -> Result<(), Limit> {
    check_shape([rows, width])?;
    if rows * width > MAX_VALUES { Err(Limit::Values) } else { Ok(()) }
}

fn check_shape([rows, width]: [usize; 2]) -> Result<(), Limit> {
    match () {
        () if rows > MAX_ROWS => Err(Limit::Rows),
        () if width > MAX_FEATURES => Err(Limit::Features),
        () => Ok(()),
    }
}

/// One table, or one each for the arrays that are named for training and for testing.
pub(crate) fn read(
    file: &str,
    Arrays { found, mut notices }: Arrays,
) -> Result<Vec<Grid>, Problem> {
    let (mut groups, mut lists) =
        ([("train", Vec::new()), ("test", Vec::new()), ("", Vec::new())], Vec::new());
    for (name, array) in found {
        match array {
            Array::Table(matrix) => {
                check_shape(matrix.shape)?;
                groups[if says_training(&name) {
                    0
                } else if says_test(&name) {
                    1
                } else {
                    2
                }]
                .1
                .push((name, matrix));
            }
            Array::List(names) => lists.push(names),
            Array::Vector(_) | Array::Other => {}
        }
    }
    let groups: Vec<_> = groups.into_iter().filter(|(_, tables)| !tables.is_empty()).collect();
    let has_parts = groups.len() > 1;
    let of_group = |(part, tables): (&str, _)| {
        let name =
            if has_parts && !part.is_empty() { format!("{file} ({part})") } else { file.into() };
        table(Grid { notices: std::mem::take(&mut notices), ..Grid::named(&name) }, tables, &lists)
    };
    let grids = groups.into_iter().map(of_group).collect::<Result<Vec<_>, _>>()?;
    if grids.is_empty() { Err(ScoreProblem::NoTable.into()) } else { Ok(grids) }
}

/// The labels are the array of 0 and 1 that is named so, or else the narrowest. The features are the widest other array.
fn table(
    mut grid: Grid,
    mut tables: Vec<(String, Matrix)>,
    lists: &[Vec<String>],
) -> Result<Grid, Problem> {
    let is_named = |name: &str| name.split('_').any(is_named_for_labels);
    let candidates = (0..tables.len()).filter(|&place| {
        tables[place].1.shape[1] <= MAX_LABELS && tables[place].1.could_be_labels()
    });
    let labels = candidates
        .min_by_key(|&place| (!is_named(&tables[place].0), tables[place].1.shape[1]))
        .map(|place| tables.swap_remove(place));
    let widest = (0..tables.len()).max_by_key(|&place| tables[place].1.shape[1]);
    let features = widest.map(|place| tables.swap_remove(place));
    grid.notices.extend(
        (!tables.is_empty())
            .then(|| Notice::UnusedArrays(listed(tables.iter().map(|(name, _)| name)))),
    );

    let rows =
        features.iter().chain(&labels).map(|(_, matrix)| matrix.shape[0]).next().unwrap_or(0);
    (grid.lines, grid.span) = ((1..=rows as u32).collect(), [0, rows as u32]);
    if let Some((_, mut matrix)) = labels {
        let width = matrix.shape[1];
        if let Some((name, _)) = features.as_ref().filter(|_| matrix.shape[0] != rows) {
            return Err(Problem::RowCount {
                rows: matrix.shape[0],
                features: quoted(name).to_string(),
                expected: rows,
            });
        }
        check_table(rows, width, 2 * rows * width)?;
        grid.notices.extend(matrix.forget_unknown_labels());
        grid.lacks_header = features.is_none();
        let names = lists.iter().find(|names| names.len() == width);
        let stem = if grid.lacks_header { "column" } else { "label" };
        let named = |label: usize| {
            names.map_or_else(|| format!("{stem} {}", label + 1), |names| names[label].clone())
        };
        grid.fields = (0..width)
            .map(|label| Field { is_set_apart: features.is_some(), ..Field::named(named(label)) })
            .collect();
        // The zeros of a sparse matrix are written out in a byte each, and not in eight.
        let mut marks = vec![b'0'; rows * width];
        for ([row, label], value) in matrix.entries() {
            marks[row * width + label] =
                if value.is_nan() { b'?' } else { b'0' + u8::from(value > 0.0) };
        }
        for (place, mark) in marks.chunks(1).enumerate() {
            grid.fields[place % width]
                .cells
                .put(place / width, str::from_utf8(mark).unwrap_or_default());
        }
    }
    if let Some((_, matrix)) = features {
        grid.measured = (1..=matrix.shape[1])
            .map(|place| Measured { name: format!("column {place}"), entries: Vec::new() })
            .collect();
        for ([row, column], value) in matrix.entries().filter(|&(_, value)| value != 0.0) {
            grid.measured[column].entries.push((row as u32, value));
        }
    }
    Ok(grid)
}
