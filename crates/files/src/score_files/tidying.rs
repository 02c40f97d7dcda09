//! What can be told of a table once it is known to hold scores or true labels.

use super::cells::score;
use super::{SAMPLED, is_named_for_truth};
use crate::cells::names::is_named_for_labels;
use crate::grid::join::places;
use crate::grid::uses::{could_hold_labels, is_two_valued};
use crate::grid::{Field, Grid};

/// Labels may have numbers for names, and NumPy starts a header with `#`.
pub(super) fn mend_header(grid: &mut Grid) {
    let is_heading = |field: &&Field| {
        let mut values = grid.cells(field).take(SAMPLED).map(score);
        let first = values.next().flatten().unwrap_or_default();
        let others: Vec<f64> = values.flatten().collect();
        let are_shares = others.iter().all(|value| (0.0..=1.0).contains(value));
        first > 1.0
            && others.len() > 3
            && (are_shares
                || first.fract() == 0.0 && others.iter().all(|value| value.fract() != 0.0))
    };
    if grid.lacks_header && 2 * grid.fields.iter().filter(is_heading).count() >= grid.fields.len() {
        promote_first_row(grid);
    }
    if let Some(first) = grid.fields.first_mut().filter(|first| first.name.starts_with("# ")) {
        first.name.drain(..2);
    }
}

fn promote_first_row(grid: &mut Grid) {
    let rows = grid.row_count();
    for Field { name, cells, .. } in &mut grid.fields {
        *name = cells.iter().next().unwrap_or_default().into();
        *cells = cells.iter().take(rows).skip(1).collect();
    }
    (grid.span[0], grid.lacks_header) = (grid.lines.remove(0), false);
}

/// `rows` is how many the scores have.
pub(super) fn prepare_labels(grid: &mut Grid, rows: Option<usize>) {
    // What pandas writes above two labels could also be a row of them.
    let first_row = grid
        .fields
        .iter()
        .filter_map(|field| field.cells.iter().next())
        .skip_while(|cell| cell.is_empty());
    if grid.lacks_header
        && rows.map(|rows| rows + 1) == Some(grid.row_count())
        && first_row.eq(["0", "1"])
    {
        promote_first_row(grid);
    }
    prefer_named_truth(grid);
    name_lone_column(grid, rows);
}

/// Beside `true_labels`, a column `labels` is what the model has predicted.
fn prefer_named_truth(grid: &mut Grid) {
    let is_truth = |field: &Field| {
        is_named_for_truth(&field.name)
            && !is_two_valued(field)
            && field.cells.filled().take(SAMPLED).any(|cell| score(cell).is_none())
    };
    if grid.fields.iter().any(is_truth) {
        grid.fields.retain(|field| {
            is_truth(field)
                || is_two_valued(field)
                || !is_named_for_labels(&field.name) && !could_hold_labels(field)
        });
        grid.fields.iter_mut().for_each(|field| field.is_set_apart |= is_truth(field));
    }
}

fn name_lone_column(grid: &mut Grid, rows: Option<usize>) {
    if grid.fields.len() != 1 {
        return;
    }
    let (own_places, count) = places(grid);
    if rows == Some(count) && count > grid.row_count() && !grid.is_json {
        let mut cells = vec![""; count + 1];
        grid.cells(&grid.fields[0])
            .zip(own_places)
            .for_each(|(cell, place)| cells[place.min(count)] = cell);
        grid.fields[0].cells = cells.into_iter().skip(1).collect();
        grid.lines = (grid.span[0] + 1..).take(count).collect();
    }
    if grid.is_json && grid.fields[0].name == "values" {
        grid.fields[0].name = "labels".into();
    }
}
