//! Rows of scores that are copies of each other.

use std::collections::BTreeMap;

/// So many rows show how often two scores are equal by chance.
const SAMPLED: usize = 500;

/// For each row, the first with the same scores. Where scores are so coarse that rows are often alike by chance, as
/// with two decimals for two labels, each row stands for itself.
pub(super) fn first_copies(rows: &[&[f64]]) -> Vec<usize> {
    let sample: Vec<&[f64]> = rows.iter().copied().step_by(rows.len().div_ceil(SAMPLED)).collect();
    let chance_of_a_tie = |label: usize| {
        let mut counts = BTreeMap::<u64, usize>::new();
        sample.iter().for_each(|row| *counts.entry(row[label].to_bits()).or_default() += 1);
        counts.values().map(|&count| (count * count) as f64).sum::<f64>()
            / (sample.len() * sample.len()) as f64
    };
    let chance_matches =
        rows.len() as f64 * (0..rows[0].len()).map(chance_of_a_tie).product::<f64>();
    let mut firsts = BTreeMap::new();
    let first = |(place, &row): (usize, &&[f64])| {
        if chance_matches > 0.2 || row.iter().all(|&score| score == 0.0 || score == 1.0) {
            return place;
        }
        let stir = |print: u64, score: &f64| {
            (print.rotate_left(23) ^ score.to_bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let first = *firsts.entry(row.iter().fold(0, stir)).or_insert(place);
        if rows[first] == row { first } else { place }
    };
    rows.iter().enumerate().map(first).collect()
}
