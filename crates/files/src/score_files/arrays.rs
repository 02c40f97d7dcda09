//! Which of a file's arrays are the scores, and which the true labels.

use super::numbers::{Key, Numbers, check_size};
use super::{is_named_for_truth, score_words};
use crate::cells::names::{is_named_for_identifiers, is_named_for_labels};
use crate::formats::numpy;
use crate::formats::numpy::{Array, Arrays};
use crate::remarks::{Notice, Problem, ScoreProblem, Side, listed, quoted};

/// The scores and the true labels in it, unless it is of another format.
pub(super) fn read(
    file: &str,
    bytes: &[u8],
    room: &mut usize,
) -> Option<Result<[Option<Numbers>; 2], Problem>> {
    Some(numpy::read(bytes, room, check_size)?.and_then(|arrays| choose(file, arrays)))
}

/// Their values tell scores from true labels, and their names settle the rest.
fn choose(
    file: &str,
    Arrays { found: arrays, mut notices }: Arrays,
) -> Result<[Option<Numbers>; 2], Problem> {
    let (mut sides, mut lists) = ([Vec::new(), Vec::new()], Vec::new());
    let is_alone = arrays.len() == 1;
    for (name, array) in arrays {
        match array {
            Array::Table(mut matrix) => {
                let ([rows, width], notices) =
                    (matrix.shape, Vec::from_iter(matrix.forget_unknown_labels()));
                check_size(rows, width)?;
                let numbers = Numbers {
                    width,
                    values: matrix.into_dense(),
                    is_certain: true,
                    notices,
                    ..Numbers::default()
                };
                let is_named = (is_named_for_truth(&name) || is_named_for_labels(&name))
                    && score_words(&name).is_empty();
                match numbers.first_fraction() {
                    Some(index) if is_named && numbers.values[index].fract() == 0.0 => {
                        let (place, value) = (numbers.place(index), numbers.values[index]);
                        return Err(
                            ScoreProblem::NotAMark { array: quoted(&name), place, value }.into()
                        );
                    }
                    fraction => sides[usize::from(fraction.is_none())].push((name, numbers)),
                }
            }
            Array::List(cells) => lists.push(Key { name, cells }),
            Array::Vector(numbers)
                if check_size(numbers.len(), 1).is_ok()
                    && numbers
                        .iter()
                        .all(|number| number.fract() == 0.0 && number.abs() < 9e15) =>
            {
                lists.push(Key { name, cells: numbers.iter().map(f64::to_string).collect() })
            }
            Array::Vector(_) | Array::Other => {}
        }
    }
    if sides.iter().all(Vec::is_empty) {
        return Err(ScoreProblem::NoTable.into());
    }
    // A model's own 0 and 1 are no true labels.
    sides[1].retain(|(name, _)| is_alone || score_words(name).is_empty());
    let [scores, marks] = sides;
    let scores = best(scores, Side::Scores, |name| {
        score_words(name).first().copied().unwrap_or(usize::MAX)
    })?;
    let marks = best(marks, Side::Truth, |name| {
        2 * usize::from(!is_named_for_truth(name)) + usize::from(!is_named_for_labels(name))
    })?;
    Ok([scores, marks].map(|found| {
        let mut numbers = found?;
        numbers.notices.append(&mut notices);
        let is_of_labels = |list: &&Key| {
            list.cells.len() == numbers.width
                && (numbers.width != numbers.row_count() || !is_named_for_identifiers(&list.name))
        };
        let names = lists.iter().find(is_of_labels).map(|list| list.cells.clone());
        let is_key = |list: &&Key| list.cells.len() == numbers.row_count() && !is_of_labels(list);
        Some(Numbers {
            file: file.into(),
            names,
            keys: lists.iter().filter(is_key).cloned().collect(),
            ..numbers
        })
    }))
}

/// The one whose name has the lowest `rank`.
fn best(
    mut tables: Vec<(String, Numbers)>,
    side: Side,
    rank: fn(&str) -> usize,
) -> Result<Option<Numbers>, Problem> {
    let (lowest, count) = (tables.iter().map(|(name, _)| rank(name)).min(), tables.len());
    tables.retain(|(name, _)| Some(rank(name)) == lowest);
    if tables.len() > 1 {
        let names = listed(tables.iter().map(|(name, _)| name));
        return Err(ScoreProblem::SeveralArrays(names, side).into());
    }
    Ok(tables.pop().map(|(name, mut numbers)| {
        numbers.notices.extend((count > 1).then(|| Notice::ChosenArray(quoted(&name), side)));
        numbers
    }))
}
