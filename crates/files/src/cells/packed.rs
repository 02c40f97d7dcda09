//! Ways to pack several tags into a cell that are too uncertain to be guessed, and are only proposed.

use indexmap::IndexSet;

use super::separators::JOINERS;
use crate::layout::Written;

/// With fewer different cells, a column is more likely a category or a scale.
const FEWEST_CELLS: usize = 8;
const MOST_TAGS: usize = 12;
/// A proposal lists its names, and nobody checks more than these.
const MOST_NAMES: usize = 40;

/// `first` and `rest` are a column's cells that are not empty. The first decide whether there is a proposal.
pub(crate) fn proposal<'a>(
    first: &[&'a str],
    rest: impl Iterator<Item = &'a str>,
) -> Option<Written> {
    let cells: IndexSet<&str> = first.iter().copied().filter(|cell| *cell != "-").collect();
    if cells.len() < FEWEST_CELLS {
        None
    } else if are_sums_of_bits(&cells) {
        Some(Written::Bitmask)
    } else if are_runs_of_letters(&cells) {
        Some(Written::Letters)
    } else if are_lists_with_quantities(&cells) {
        // A name that is left out would silently be no label, however rare it is.
        let names = names_beside_numbers(first.iter().copied().chain(rest));
        (names.len() <= MOST_NAMES).then(|| Written::Mentioned(names.into_iter().collect()))
    } else {
        None
    }
}

/// Whole numbers that include 1 and 2, and that are spread more thinly than a scale or a count is.
fn are_sums_of_bits(cells: &IndexSet<&str>) -> bool {
    let sums: Option<Vec<usize>> = cells.iter().map(|cell| cell.parse().ok()).collect();
    let largest = sums.and_then(|sums| sums.into_iter().max()).unwrap_or(0);
    (cells.len() + 1..1 << MOST_TAGS).contains(&largest)
        && ["1", "2", "3", "4"].into_iter().filter(|sum| cells.contains(sum)).count() >= 3
}

/// A few letters in one case combine in many ways, and no cell has one twice.
fn are_runs_of_letters(cells: &IndexSet<&str>) -> bool {
    let letters: IndexSet<char> = cells.iter().flat_map(|cell| cell.chars()).collect();
    let has_no_twins =
        |cell: &&str| cell.chars().collect::<IndexSet<_>>().len() == cell.chars().count();
    letters.len() < cells.len()
        && [char::is_uppercase, char::is_lowercase].iter().any(|is| letters.iter().copied().all(is))
        && cells.iter().all(has_no_twins)
}

fn are_lists_with_quantities(cells: &IndexSet<&str>) -> bool {
    cells.iter().any(|cell| pieces_of(cell).len() > 1)
        && (2..=MOST_TAGS).contains(&names_beside_numbers(cells.iter().copied()).len())
}

fn pieces_of(cell: &str) -> Vec<&str> {
    JOINERS.iter().fold(vec![cell], |pieces, joiner| {
        pieces.into_iter().flat_map(|piece| piece.split(joiner)).collect()
    })
}

/// `rust` and `dog bark` of `2x rust + dog bark (3.4s)`.
fn names_beside_numbers<'a>(cells: impl Iterator<Item = &'a str>) -> IndexSet<String> {
    let has_digit = |text: &&str| text.contains(char::is_numeric);
    let name = |piece: &str| {
        let words: Vec<&str> = piece.split_whitespace().filter(|word| !has_digit(word)).collect();
        words.join(" ").trim_matches(|sign: char| !sign.is_alphanumeric()).to_string()
    };
    cells.flat_map(pieces_of).filter(has_digit).map(name).filter(|name| !name.is_empty()).collect()
}
