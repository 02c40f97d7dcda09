//! Where a table has its scores: in a column for each label, in one column of lists, or on a line each.

use super::cells;
use super::cells::score;
use super::gathering::{of_lines, of_lists};
use super::numbers::{Key, Numbers, check_size};
use super::{Kind, SAMPLED, SCORE_WORDS, Wanted, score_words};
use crate::cells::names::{is_named_for_identifiers, is_named_for_tags};
use crate::grid::{Field, Grid};
use crate::remarks::{FileError, in_file};

fn kind_of(field: &Field) -> Kind {
    let (is_named, sample) =
        (!score_words(&field.name).is_empty(), || field.cells.filled().take(SAMPLED));
    let is_fraction = |value: f64| value.fract().abs() > 0.0;
    let lists: Vec<_> = sample().filter_map(|cell| cells::entries(cell, is_named)).collect();
    let is_mostly = |count: usize| count > 0 && 5 * count >= 4 * sample().count();
    let unlike_bits =
        || field.cells.filled().filter(|&cell| cell != "0" && cell != "1").filter_map(score);
    // “1,2” is two tags there.
    let may_be_tags = is_named_for_tags(&field.name) && sample().all(|cell| !cell.contains('.'));
    match () {
        () if is_mostly(lists.len())
            && lists.iter().flatten().any(|&(_, value)| is_fraction(value)) =>
        {
            Kind::Lists
        }
        () if may_be_tags || !is_mostly(sample().filter_map(score).count()) => Kind::Other,
        () if unlike_bits().any(is_fraction) => Kind::Fractions,
        () if unlike_bits().any(|value| value.abs() > 1.0 || value < 0.0) => Kind::Whole,
        () => Kind::Bits,
    }
}

/// Takes them out of the table, with whatever else the model has written there.
pub(super) fn take_scores(grid: &mut Grid, wanted: Wanted) -> Result<Option<Numbers>, FileError> {
    let kinds: Vec<Kind> = grid.fields.iter().map(kind_of).collect();
    let words: Vec<Vec<usize>> = grid.fields.iter().map(|field| score_words(&field.name)).collect();
    let all =
        |kind: Kind| (0..kinds.len()).filter(|&field| kinds[field] == kind).collect::<Vec<_>>();
    let by_name = |&field: &usize| words[field].first().copied().unwrap_or(usize::MAX);
    let (fractions, list) =
        (all(Kind::Fractions), all(Kind::Lists).into_iter().min_by_key(by_name));
    let named = named_group(&kinds, &words);

    let (mut numbers, used) = if let Some(list) = list.filter(|&list| !words[list].is_empty()) {
        of_lists(grid, list, true)?
    } else if named.len() > 1 {
        (Numbers { is_certain: true, ..of_columns(grid, &named)? }, named)
    } else if let Some(found) =
        of_lines(grid, &kinds, if named.is_empty() { &fractions } else { &named })?
    {
        found
    } else if let Some(list) = list.filter(|_| wanted != Wanted::Certain && fractions.len() < 2) {
        of_lists(grid, list, false)?
    } else {
        let fields = unnamed_group(grid, &kinds, wanted);
        let may_be_features = wanted == Wanted::Likely;
        if fields.is_empty()
            || may_be_features && check_size(grid.row_count(), fields.len()).is_err()
        {
            return Ok(None);
        }
        // Columns of 0 and 1 may yet be true labels.
        (
            of_columns(grid, &fields)?,
            fields.into_iter().filter(|&field| kinds[field] != Kind::Bits).collect(),
        )
    };
    let is_of_model = |field: usize| {
        used.contains(&field)
            || numbers.is_certain && !words[field].is_empty() && is_output(&grid.fields[field].name)
    };
    let are_kept: Vec<bool> = (0..kinds.len()).map(|field| !is_of_model(field)).collect();
    if !numbers.is_long {
        let is_key =
            |&field: &usize| are_kept[field] && matches!(kinds[field], Kind::Other | Kind::Whole);
        numbers.keys = keys(grid, (0..kinds.len()).filter(is_key));
    }
    let mut are_kept = are_kept.into_iter();
    grid.fields.retain(|_| are_kept.next() == Some(true));
    numbers.file.clone_from(&grid.name);
    numbers.notices.append(&mut grid.notices);
    Ok(Some(numbers))
}

/// As `pred_sea` is, and a label such as `credit_score` is not.
fn is_output(name: &str) -> bool {
    let name = name.to_lowercase();
    ["pred", "logit", "prob", "hat"].iter().any(|stem| {
        name.split(|sign: char| !sign.is_alphabetic())
            .any(|word| word.starts_with(stem) && !score_words(word).is_empty())
    })
}

/// Columns such as `p_sea` and `p_sun`: of the word that most fractions have, all that have it.
fn named_group(kinds: &[Kind], words: &[Vec<usize>]) -> Vec<usize> {
    let having = |word: usize, wanted: &'static [Kind]| {
        (0..kinds.len())
            .filter(move |&field| words[field].contains(&word) && wanted.contains(&kinds[field]))
    };
    let count = |word: usize| having(word, &[Kind::Fractions]).count();
    let Some(word) = (0..SCORE_WORDS.len()).rev().max_by_key(|&word| count(word)) else {
        return Vec::new();
    };
    // Two labels with “score” in their names, among many others.
    let is_chance = 3 * count(word)
        < words
            .iter()
            .zip(kinds)
            .filter(|&(own, &kind)| own.is_empty() && kind == Kind::Fractions)
            .count()
        && kinds.iter().filter(|&&kind| kind == Kind::Bits).count() < count(word);
    // In `pred_prob_sea` beside `pred_sea`, only the fractions are meant.
    let is_doubled = having(word, &[Kind::Bits]).count() >= count(word);
    match () {
        () if count(word) == 0 || is_chance => Vec::new(),
        () if is_doubled => having(word, &[Kind::Fractions]).collect(),
        () => having(word, &[Kind::Fractions, Kind::Bits]).collect(),
    }
}

/// A label that a model never gives has only zeros. As many such columns as others are the true labels.
fn unnamed_group(grid: &Grid, kinds: &[Kind], wanted: Wanted) -> Vec<usize> {
    let count = |wanted: Kind| kinds.iter().filter(|&&kind| kind == wanted).count();
    let fractions = count(Kind::Fractions);
    let is_score = |&field: &usize| match (kinds[field], wanted) {
        (_, Wanted::Certain) | (Kind::Lists | Kind::Other, _) => false,
        (Kind::Fractions, _) => true,
        (Kind::Bits, _) if fractions > 0 => count(Kind::Bits) < fractions,
        (Kind::Bits | Kind::Whole, _) => {
            wanted == Wanted::Any
                && fractions == 0
                && !is_named_for_identifiers(&grid.fields[field].name)
        }
    };
    (0..kinds.len()).filter(is_score).collect()
}

fn keys(grid: &Grid, fields: impl Iterator<Item = usize>) -> Vec<Key> {
    let key = |field: &Field| Key {
        name: field.name.clone(),
        cells: grid.cells(field).map(Into::into).collect(),
    };
    Key::candidates(fields.map(|field| &grid.fields[field]), |field| &field.name).map(key).collect()
}

fn of_columns(grid: &Grid, fields: &[usize]) -> Result<Numbers, FileError> {
    let width = fields.len();
    check_size(grid.row_count(), width).map_err(|limit| in_file(&grid.name, limit))?;
    let mut columns: Vec<_> = fields.iter().map(|&field| grid.fields[field].cells.iter()).collect();
    let mut values = Vec::with_capacity(grid.row_count() * width);
    for _ in 0..grid.row_count() {
        values.extend(
            columns.iter_mut().map(|cells| cells.next().and_then(score).unwrap_or(f64::NAN)),
        );
    }
    let names = (!grid.lacks_header)
        .then(|| fields.iter().map(|&field| grid.fields[field].name.clone()).collect());
    Ok(Numbers { names, width, values, lines: grid.lines.clone(), ..Numbers::default() })
}
