//! Columns that each list the items which have one label, as a list of volunteers does for each skill.

use std::collections::HashSet;

use super::{Cells, Grid};
use crate::cells::values::{gist, is_missing};
use crate::layout::Written;

/// The items' names are looked for in so many columns.
const FIELDS_TRIED: usize = 30;

/// For each row, whether the field at `place` lists its item. The items are in the field that has most of those names.
/// A name that is no item's stays in its cell, so that it is refused with its line.
pub(super) fn memberships(grid: &Grid, place: usize, told: &[Option<Written>]) -> Cells {
    let names = |place: usize| grid.cells(&grid.fields[place]).map(gist);
    let members: HashSet<String> = names(place).filter(|name| !is_missing(name)).collect();
    let shared = |&other: &usize| {
        names(other).filter(|name| members.contains(name)).collect::<HashSet<_>>().len()
    };
    let others = (0..grid.fields.len()).filter(|&other| told[other].is_none());
    // Other lists may have the same names, but they have gaps.
    let is_full = |&other: &usize| !names(other).any(|name| name.is_empty());
    let of_items = others.filter(is_full).take(FIELDS_TRIED).max_by_key(shared);
    let items: Vec<String> = of_items.into_iter().flat_map(names).collect();
    let known: HashSet<&String> = items.iter().collect();
    let mark = |(row, cell): (usize, &str)| match items.get(row) {
        Some(item) if is_missing(cell) || known.contains(&gist(cell)) => {
            u8::from(members.contains(item)).to_string()
        }
        _ => cell.to_string(),
    };
    grid.cells(&grid.fields[place]).enumerate().map(mark).collect()
}
