//! Cells that a spreadsheet had merged. They leave an item's name and features on its first line alone.

use std::collections::HashSet;

use super::column::Column;

/// With fewer than one in so many lines, the names are more likely just missing.
const RAREST_FURTHER_LINE: usize = 10;

/// Whether, in the first so many rows, no two names are alike, and another column has just the same gaps.
pub(crate) fn has_merged_cells(columns: &[Column], names: &Column, rows: usize) -> bool {
    let is_blank = |column: &Column, row: usize| column.get(row).is_nan();
    let named = || (0..rows).filter(|&row| !is_blank(names, row));
    let different = || named().map(|row| names.get(row).to_bits()).collect::<HashSet<_>>().len();
    let has_the_same_gaps =
        |other: &&Column| (0..rows).all(|row| is_blank(other, row) == is_blank(names, row));
    named().next() == Some(0)
        && RAREST_FURTHER_LINE * (rows - named().count()) >= rows
        && different() == named().count()
        && columns.iter().filter(has_the_same_gaps).nth(1).is_some()
}
