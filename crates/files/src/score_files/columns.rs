//! Where a table has its scores: in a column for each label, in one column of lists, or on a line each.

use super::cells;
use super::cells::score;
use super::gathering::{line_columns, of_lines, of_lists};
use super::numbers::{Key, Numbers, check_size};
use super::ranked;
use super::{Kind, SAMPLED, SCORE_WORDS, Wanted, score_words};
use crate::cells::names::{is_named_for_identifiers, is_named_for_tags};
use crate::choices::ScoreRole;
use crate::grid::{Field, Grid};
use crate::remarks::{FileError, ScoreProblem, in_file};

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

/// Columns go by their places.
enum Places {
    /// With whether their names say that they are scores.
    Columns(Vec<usize>, bool),
    Lists(usize, bool),
    /// The item, the label and the score.
    Lines([usize; 3]),
    /// The label and the score of the first choice, of the second, and so on.
    Ranked(Vec<[usize; 2]>),
}

fn proposed(grid: &Grid, kinds: &[Kind], wanted: Wanted) -> Option<Places> {
    let words: Vec<Vec<usize>> = grid.fields.iter().map(|field| score_words(&field.name)).collect();
    let all =
        |kind: Kind| (0..kinds.len()).filter(|&field| kinds[field] == kind).collect::<Vec<_>>();
    let by_name = |&field: &usize| words[field].first().copied().unwrap_or(usize::MAX);
    let (fractions, list) =
        (all(Kind::Fractions), all(Kind::Lists).into_iter().min_by_key(by_name));
    let named = named_group(kinds, &words);

    Some(if let Some(list) = list.filter(|&list| !words[list].is_empty()) {
        Places::Lists(list, true)
    } else if let Some(pairs) = ranked::pairs_in(grid, kinds) {
        Places::Ranked(pairs)
    } else if named.len() > 1 {
        Places::Columns(named, true)
    } else if let Some(places) =
        line_columns(grid, kinds, if named.is_empty() { &fractions } else { &named })
    {
        Places::Lines(places)
    } else if let Some(list) = list.filter(|_| wanted != Wanted::Certain && fractions.len() < 2) {
        Places::Lists(list, false)
    } else {
        let fields = unnamed_group(grid, kinds, wanted);
        let are_features =
            wanted == Wanted::Likely && check_size(grid.row_count(), fields.len()).is_err();
        (!fields.is_empty() && !are_features).then_some(Places::Columns(fields, false))?
    })
}

/// One for each field of a file of scores.
pub(crate) fn proposed_roles(grid: Grid) -> Vec<ScoreRole> {
    let kinds: Vec<Kind> = grid.fields.iter().map(kind_of).collect();
    let mut roles = vec![ScoreRole::Other; kinds.len()];
    let item = grid.fields.iter().position(|field| is_named_for_identifiers(&field.name));
    match proposed(&grid, &kinds, Wanted::Any) {
        Some(Places::Lines([item, label, scores])) => {
            (roles[item], roles[label], roles[scores]) =
                (ScoreRole::Item, ScoreRole::Label, ScoreRole::Scores);
            return roles;
        }
        Some(Places::Columns(fields, _)) => fields
            .into_iter()
            .for_each(|field| roles[field] = ScoreRole::ScoreOf(grid.fields[field].name.clone())),
        Some(Places::Lists(list, _)) => roles[list] = ScoreRole::Scores,
        Some(Places::Ranked(pairs)) => pairs.into_iter().for_each(|[label, score]| {
            (roles[label], roles[score]) = (ScoreRole::Label, ScoreRole::Scores)
        }),
        None => {}
    }
    if let Some(item) = item.filter(|&item| roles[item] == ScoreRole::Other) {
        roles[item] = ScoreRole::Item;
    }
    roles
}

/// Takes them out of the table, with whatever else the model has written there.
pub(super) fn take_scores(grid: &mut Grid, wanted: Wanted) -> Result<Option<Numbers>, FileError> {
    let kinds: Vec<Kind> = grid.fields.iter().map(kind_of).collect();
    proposed(grid, &kinds, wanted).map(|places| take(grid, &kinds, places, None)).transpose()
}

/// The same, where the reader has given each field a role.
pub(super) fn take_told(
    grid: &mut Grid,
    roles: &[ScoreRole],
) -> Result<Option<Numbers>, FileError> {
    let kinds: Vec<Kind> = grid.fields.iter().map(kind_of).collect();
    let [item, label, scores] = [ScoreRole::Item, ScoreRole::Label, ScoreRole::Scores]
        .map(|wanted| roles.iter().position(|role| *role == wanted));
    let name_in = |(field, role): (usize, &ScoreRole)| {
        if let ScoreRole::ScoreOf(name) = role { Some((field, name.clone())) } else { None }
    };
    let (fields, names): (Vec<usize>, Vec<String>) =
        roles.iter().enumerate().filter_map(name_in).unzip();
    let having = |wanted: fn(&ScoreRole) -> bool| {
        (0..roles.len()).filter(move |&field| wanted(&roles[field]))
    };
    let of_scores = having(|role| matches!(role, ScoreRole::Scores | ScoreRole::ScoreOf(_)));
    let pairs: Vec<[usize; 2]> =
        having(|role| *role == ScoreRole::Label).zip(of_scores).map(Into::into).collect();
    let places = match (item, label, scores.or(fields.first().copied().filter(|_| label.is_some())))
    {
        _ if pairs.len() > 1 => Places::Ranked(pairs),
        (Some(item), Some(label), Some(scores)) => Places::Lines([item, label, scores]),
        (None, Some(_), Some(_)) => return Err(in_file(&grid.name, ScoreProblem::NoItemColumn)),
        (.., Some(list)) => Places::Lists(list, true),
        _ if fields.is_empty() => return Ok(None),
        _ => Places::Columns(fields, true),
    };
    let has_names = matches!(places, Places::Columns(..));
    let numbers = take(grid, &kinds, places, item)?;
    Ok(Some(if has_names { Numbers { names: Some(names), ..numbers } } else { numbers }))
}

fn take(
    grid: &mut Grid,
    kinds: &[Kind],
    places: Places,
    item: Option<usize>,
) -> Result<Numbers, FileError> {
    let (mut numbers, used) = match places {
        Places::Lists(list, is_named) => of_lists(grid, list, is_named)?,
        Places::Lines(places) => of_lines(grid, places)?,
        Places::Ranked(pairs) => {
            let list = ranked::gather(grid, &pairs);
            (of_lists(grid, list, true)?.0, pairs.concat())
        }
        // Unnamed columns of 0 and 1 may yet be true labels.
        Places::Columns(fields, is_certain) => (
            Numbers { is_certain, ..of_columns(grid, &fields)? },
            fields.into_iter().filter(|&field| is_certain || kinds[field] != Kind::Bits).collect(),
        ),
    };
    let is_of_model = |field: usize| {
        used.contains(&field) || numbers.is_certain && is_output(&grid.fields[field].name)
    };
    let are_kept: Vec<bool> = (0..kinds.len()).map(|field| !is_of_model(field)).collect();
    if !numbers.is_long {
        let is_key = |&field: &usize| {
            item.map_or(
                are_kept[field] && matches!(kinds[field], Kind::Other | Kind::Whole),
                |item| item == field,
            )
        };
        numbers.keys = keys(grid, (0..kinds.len()).filter(is_key));
    }
    let mut are_kept = are_kept.into_iter();
    grid.fields.retain(|_| are_kept.next() == Some(true));
    numbers.file.clone_from(&grid.name);
    numbers.notices.append(&mut grid.notices);
    Ok(numbers)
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
