//! Which scores are of which row: by identifier, or else by position.

use std::collections::{HashMap, HashSet};

use super::fit::Fit;
use super::stop_at;
use super::truth::Truth;
use crate::cells::names::{is_named_for_identifiers, is_named_for_text, is_row_number};
use crate::cells::values::{folded, loosely};
use crate::remarks::{
    Answer, Count, Doubt, Heading, Notice, Question, Refusal, Remarks, RowPlace, ScoreProblem,
    excerpt, in_file, quoted,
};
use crate::score_files::{Key, Numbers};

/// With fewer, even a fair model may not stand out from chance.
const ROWS_THAT_SHOW_A_FIT: usize = 50;

/// For each row of scores, that of its true labels.
type Partners = Vec<Option<usize>>;

/// The first place whose cell came before, after that earlier place.
pub(super) fn first_repeat(cells: &[String]) -> Option<[usize; 2]> {
    let mut seen = HashMap::new();
    cells.iter().enumerate().find_map(|(place, cell)| Some([seen.insert(cell, place)?, place]))
}

/// Of two arrays that fit only if one is turned, the longer side is the rows.
pub(super) fn orient(numbers: &mut Numbers, truth: &mut Truth, remarks: &mut Remarks) {
    let (rows, width) = (numbers.row_count(), numbers.width);
    if rows == width || [rows, width] != [truth.names.len(), truth.relevant.len()] {
        return;
    }
    let file = if width > rows && numbers.lines.is_empty() && numbers.names.is_none() {
        numbers.transpose();
        numbers.keys.clear();
        &numbers.file
    } else if rows > width && truth.lines.is_empty() && truth.is_nameless {
        truth.transpose();
        &truth.file
    } else {
        return;
    };
    remarks.tell(Notice::Transposed { file: file.clone() });
}

/// The `7` of `photos/007.jpg`.
fn stem(cell: &str) -> &str {
    let name = cell.trim().rsplit(['/', '\\']).next().unwrap_or_default();
    let split = name.rsplit_once('.').filter(|(_, ending)| ending.starts_with(char::is_alphabetic));
    loosely(split.map_or(name, |(stem, _)| stem))
}

/// The `7` of `TCK-007`.
fn serial_number(cell: &str) -> &str {
    loosely(cell.trim().trim_start_matches(|sign: char| !sign.is_ascii_digit()))
}

/// Whether one file has plain numbers, and the other has each of just those after a prefix.
fn differ_by_a_prefix(keys: [&Key; 2]) -> bool {
    let are_plain =
        |key: &Key| key.cells.iter().all(|cell| cell.bytes().all(|byte| byte.is_ascii_digit()));
    let [own, theirs] =
        keys.map(|key| key.cells.iter().map(|cell| serial_number(cell)).collect::<HashSet<_>>());
    are_plain(keys[0]) != are_plain(keys[1])
        && own == theirs
        && !keys.iter().any(|key| is_row_number(&key.name))
}

/// `7`, `007`, `7.jpg` and `TCK-7` are one identifier, unless a file has several of them. Cells that repeat are paired
/// in their order.
fn partners(own: &Key, theirs: &Key) -> Partners {
    let count = |key: &Key, read: fn(&str) -> &str| {
        key.cells.iter().map(|cell| read(cell)).collect::<HashSet<_>>().len()
    };
    let are_paths = |key: &Key| key.cells.first().is_some_and(|cell| stem(cell) != loosely(cell));
    let keeps_apart = |&read: &fn(&str) -> &str| {
        [own, theirs].iter().all(|key| count(key, read) == count(key, str::trim))
    };
    // Two folders may each have a file of one name.
    let mut readings = differ_by_a_prefix([own, theirs])
        .then_some(serial_number as fn(&str) -> &str)
        .into_iter()
        .chain((are_paths(own) != are_paths(theirs)).then_some(stem as fn(&str) -> &str))
        .chain([loosely as fn(&str) -> &str]);
    let read = readings.find(keeps_apart).unwrap_or(str::trim);
    let mut rows = HashMap::<&str, Vec<usize>>::new();
    theirs
        .cells
        .iter()
        .enumerate()
        .rev()
        .for_each(|(row, cell)| rows.entry(read(cell)).or_default().push(row));
    own.cells
        .iter()
        .map(|cell| rows.get_mut(read(cell))?.pop().filter(|_| !cell.is_empty()))
        .collect()
}

/// Real texts repeat now and then, and then have the same scores.
fn are_texts(keys: [&Key; 2]) -> bool {
    keys.iter().all(|key| {
        is_named_for_text(&key.name)
            && 2 * key.cells.iter().collect::<HashSet<_>>().len() > key.cells.len()
    })
}

/// The two columns that pair the most rows, and how they do.
fn best_keys<'a>(numbers: &'a Numbers, truth: &'a Truth) -> Option<([&'a Key; 2], Partners)> {
    let candidates =
        numbers.keys.iter().flat_map(|own| truth.keys.iter().map(move |theirs| [own, theirs]));
    let fitting = candidates.filter_map(|keys @ [own, theirs]| {
        let (rows, has_same_name) =
            (partners(own, theirs), folded(&own.name) == folded(&theirs.name));
        let (shared, is_unique) = (
            rows.iter().flatten().count(),
            keys.iter().all(|key| first_repeat(&key.cells).is_none()),
        );
        let is_numbering = keys.iter().any(|key| is_row_number(&key.name));
        // A table's own numbering says nothing of another's, unless both have just the same numbers.
        let fits = match () {
            () if is_numbering => {
                is_unique && shared == own.cells.len() && shared == theirs.cells.len()
            }
            () if has_same_name && (is_unique || is_named_for_identifiers(&own.name)) => true,
            () => (is_unique || are_texts(keys)) && 2 * shared > own.cells.len(),
        };
        fits.then_some((
            (is_unique && shared > 0, !is_numbering, shared, has_same_name),
            keys,
            rows,
        ))
    });
    fitting.rev().max_by_key(|(strength, ..)| *strength).map(|(_, keys, rows)| (keys, rows))
}

pub(crate) fn pair(
    numbers: &Numbers,
    truth: &Truth,
    remarks: &mut Remarks,
) -> Result<Partners, Refusal> {
    let in_order: Partners = (0..numbers.row_count()).map(Some).collect();
    let is_as_long = truth.relevant.len() == in_order.len();
    if is_as_long && truth.is_beside_scores && !numbers.is_long {
        return Ok(in_order);
    }
    let Some(([own, theirs], rows)) = best_keys(numbers, truth) else {
        return by_position(numbers, truth, remarks).map(|()| in_order);
    };
    let column = Heading(excerpt(&own.name));
    if own.cells == theirs.cells {
        remarks.tell(Notice::RowsPairedBy(column));
        return Ok(in_order);
    }
    if [own, theirs].iter().any(|key| is_row_number(&key.name)) {
        let taken = remarks
            .settle(Question::new(Doubt::OrderOfRows, [Answer::ByNumber, Answer::ByPosition]))?;
        return Ok(if taken == 0 { rows } else { in_order });
    }
    let sides = [(own, &numbers.file, &numbers.lines), (theirs, &truth.file, &truth.lines)];
    for (key, file, lines) in sides.into_iter().filter(|_| !are_texts([own, theirs])) {
        if let Some(rows) = first_repeat(&key.cells) {
            let ([first, again], identifier) =
                (rows.map(|row| RowPlace::among(lines, row)), quoted(&key.cells[rows[1]]));
            return Err(in_file(
                file,
                ScoreProblem::RepeatedIdentifier { identifier, first, again },
            )
            .into());
        }
    }
    if rows.iter().all(Option::is_none) {
        let example = quoted(&own.cells[0]);
        let problem =
            ScoreProblem::NoSharedIdentifier { column, example, truth: truth.file.clone() };
        if !is_as_long {
            return Err(in_file(&numbers.file, problem).into());
        }
        return stop_at(&numbers.file, problem, Answer::PairRowsByPosition, remarks)
            .map(|()| in_order);
    }
    remarks.tell(Notice::RowsPairedBy(column));
    let mut has_scores = vec![false; theirs.cells.len()];
    rows.iter().flatten().for_each(|&row| has_scores[row] = true);
    let has_labels = rows.iter().map(Option::is_some).collect();
    for ((key, file, lines), are_paired) in sides.into_iter().zip([has_labels, has_scores]) {
        let unpaired = || (0..are_paired.len()).filter(|&row| !are_paired[row]);
        remarks.tell_all(unpaired().next().map(|row| Notice::Unpaired {
            file: file.clone(),
            count: Count(unpaired().count()),
            first: quoted(&key.cells[row]),
            place: RowPlace::among(lines, row),
        }));
    }
    Ok(rows)
}

/// Whether each file names its rows in a way of its own, or the scores were sorted.
fn may_be_reordered(numbers: &Numbers, truth: &Truth) -> bool {
    let are_named = |keys: &[Key]| {
        keys.iter().any(|key| !is_row_number(&key.name) && first_repeat(&key.cells).is_none())
    };
    let is_sorted = |column: usize| {
        let scores = || numbers.values.iter().skip(column).step_by(numbers.width);
        scores().is_sorted() != scores().rev().is_sorted()
    };
    are_named(&numbers.keys) && are_named(&truth.keys) || (0..numbers.width).any(is_sorted)
}

fn by_position(numbers: &Numbers, truth: &Truth, remarks: &mut Remarks) -> Result<(), Refusal> {
    let (rows, labelled) = (numbers.row_count(), truth.relevant.len());
    if rows == labelled {
        let in_order: Partners = (0..rows).map(Some).collect();
        if rows >= ROWS_THAT_SHOW_A_FIT
            && may_be_reordered(numbers, truth)
            && !Fit::new(numbers, truth, &in_order).has_any()
        {
            let problem = ScoreProblem::NoFitByPosition { truth: truth.file.clone() };
            return stop_at(&numbers.file, problem, Answer::SameOrder, remarks);
        }
        remarks.tell(Notice::RowsPairedByPosition);
        return Ok(());
    }
    let (file, lines) =
        if rows < labelled { (&numbers.file, &numbers.lines) } else { (&truth.file, &truth.lines) };
    let gap = lines
        .windows(2)
        .find(|pair| pair[1] == pair[0] + 2)
        .map(|pair| (file.clone(), pair[0] + 1));
    let (shape, truth) = ([rows, numbers.width], truth.file.clone());
    let problem = ScoreProblem::RowCount { shape, truth, rows: labelled, gap };
    Err(in_file(&numbers.file, problem).into())
}
