//! A model's first few choices, each as a column of labels beside a column of scores: `pred_1, conf_1, pred_2, conf_2`.

use std::collections::HashSet;

use super::cells::score;
use super::{Kind, SAMPLED};
use crate::cells::values::is_missing;
use crate::grid::Grid;

/// The label's and the score's column of each choice. They have the same number in their names, and the columns of labels
/// draw on one list.
pub(super) fn pairs_in(grid: &Grid, kinds: &[Kind]) -> Option<Vec<[usize; 2]>> {
    let number =
        |field: usize| grid.fields[field].name.matches(char::is_numeric).collect::<String>();
    let of_kind = |wanted: Kind| {
        (0..kinds.len()).filter(move |&field| kinds[field] == wanted && !number(field).is_empty())
    };
    let scores: Vec<(String, usize)> =
        of_kind(Kind::Fractions).map(|field| (number(field), field)).collect();
    let pair = |label: usize| {
        Some(number(label))
            .and_then(|own| scores.iter().find(|(other, _)| *other == own))
            .map(|&(_, score)| [label, score])
    };
    let pairs: Vec<[usize; 2]> = of_kind(Kind::Other).filter_map(pair).collect();
    let names = |&[label, _]: &[usize; 2]| {
        grid.fields[label].cells.filled().take(SAMPLED).collect::<HashSet<_>>()
    };
    let (first, second) = (names(pairs.first()?), names(pairs.get(1)?));
    (!first.is_disjoint(&second) && pairs[0][1] != pairs[1][1]).then_some(pairs)
}

/// Writes each row's choices into one cell, as a list of names with their scores. Gives that cell's column.
pub(super) fn gather(grid: &mut Grid, pairs: &[[usize; 2]]) -> usize {
    let mut rows = vec![Vec::new(); grid.row_count()];
    for &[label, own] in pairs {
        let choices = grid.cells(&grid.fields[label]).zip(grid.cells(&grid.fields[own]));
        for (row, (name, value)) in
            rows.iter_mut().zip(choices).filter(|(_, (name, _))| !is_missing(name))
        {
            row.push(serde_json::json!([name, score(value)]));
        }
    }
    let list = pairs[0][1];
    grid.fields[list].cells =
        rows.into_iter().map(|row| serde_json::Value::from(row).to_string()).collect();
    list
}
