//! Which scores are of which row: by identifier, or else by position.

use std::collections::{HashMap, HashSet};

use super::fit::Fit;
use super::truth::Truth;
use super::way_past;
use crate::extend::grouped;
use crate::formats::scores::{Key, Numbers};
use crate::formats::{
    Question, Refusal, Remarks, excerpt, folded, in_file, is_named_for_identifiers,
    is_named_for_text, is_row_number, loosely,
};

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
    remarks.tell(format!("An array in {file} has a row for each label, so it is transposed."));
}

/// The `7` of `photos/007.jpg`.
fn stem(cell: &str) -> &str {
    let name = cell.trim().rsplit(['/', '\\']).next().unwrap_or_default();
    let split = name.rsplit_once('.').filter(|(_, ending)| ending.starts_with(char::is_alphabetic));
    loosely(split.map_or(name, |(stem, _)| stem))
}

/// `7`, `007` and `7.jpg` are one identifier, unless a file has several of them. Cells that repeat are paired in their order.
fn partners(own: &Key, theirs: &Key) -> Partners {
    let count = |key: &Key, read: fn(&str) -> &str| {
        key.cells.iter().map(|cell| read(cell)).collect::<HashSet<_>>().len()
    };
    let are_paths = |key: &Key| key.cells.first().is_some_and(|cell| stem(cell) != loosely(cell));
    let keeps_apart = |&read: &fn(&str) -> &str| {
        [own, theirs].iter().all(|key| count(key, read) == count(key, str::trim))
    };
    // Two folders may each have a file of one name.
    let mut readings = (are_paths(own) != are_paths(theirs))
        .then_some(stem as fn(&str) -> &str)
        .into_iter()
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

pub(super) fn pair(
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
    let name = if own.name.is_empty() {
        "their numbers".into()
    } else {
        format!("“{}”", excerpt(&own.name))
    };
    if own.cells == theirs.cells {
        remarks.tell(format!("Rows are paired by {name}."));
        return Ok(in_order);
    }
    if [own, theirs].iter().any(|key| is_row_number(&key.name)) {
        let text =
            "Both files number their rows, but in different orders. How do the rows go together?";
        let taken = remarks.settle(Question::new(
            "order of rows",
            text,
            ["By their numbers", "By position"],
        ))?;
        return Ok(if taken == 0 { rows } else { in_order });
    }
    let repeat = |key: &Key, file: &str, place: &dyn Fn(usize) -> String| {
        let [first, again] = first_repeat(&key.cells)?;
        Some(in_file(
            file,
            format!(
                "{}: the identifier “{}” is on {} already",
                place(again),
                excerpt(&key.cells[again]),
                place(first)
            ),
        ))
    };
    if let Some(problem) = repeat(own, &numbers.file, &|row| numbers.row_place(row))
        .or_else(|| repeat(theirs, &truth.file, &|row| truth.row_place(row)))
        .filter(|_| !are_texts([own, theirs]))
    {
        return Err(problem.into());
    }
    if rows.iter().all(Option::is_none) {
        let problem = in_file(
            &numbers.file,
            format!(
                "none of its values of {name}, such as “{}”, is in {}",
                excerpt(&own.cells[0]),
                truth.file
            ),
        );
        if !is_as_long {
            return Err(problem.into());
        }
        return remarks
            .settle(way_past("identifiers", problem, "Pair the rows by position"))
            .map(|_| in_order);
    }
    remarks.tell(format!(
        "Rows are paired by {name}.{}",
        on_unpaired(numbers, truth, [own, theirs], &rows)
    ));
    Ok(rows)
}

fn on_unpaired(
    numbers: &Numbers,
    truth: &Truth,
    [own, theirs]: [&Key; 2],
    rows: &Partners,
) -> String {
    let mut has_scores = vec![false; theirs.cells.len()];
    rows.iter().flatten().for_each(|&row| has_scores[row] = true);
    let has_labels: Vec<bool> = rows.iter().map(Option::is_some).collect();
    let say = |file: &str, key: &Key, are_paired: &[bool], place: &dyn Fn(usize) -> String| {
        let first = are_paired.iter().position(|&is_paired| !is_paired)?;
        let count = grouped(are_paired.iter().filter(|&&is_paired| !is_paired).count() as u64);
        Some(format!(
            " Only in {file}, and so not judged: {count}, from “{}” on {}.",
            excerpt(&key.cells[first]),
            place(first)
        ))
    };
    let of_scores = say(&numbers.file, own, &has_labels, &|row| numbers.row_place(row));
    of_scores
        .into_iter()
        .chain(say(&truth.file, theirs, &has_scores, &|row| truth.row_place(row)))
        .collect()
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
            let problem = format!(
                "it shares no identifier with {}, and by position its scores fit no label better than chance; \
                 if the rows are in different orders, give both files one identifier",
                truth.file
            );
            let question = way_past(
                "rows by position",
                in_file(&numbers.file, problem),
                "The order is the same",
            );
            return remarks.settle(question).map(drop);
        }
        remarks.tell(
            "Scores and true labels share no identifier, so their rows are paired by position.",
        );
        return Ok(());
    }
    let (file, lines) =
        if rows < labelled { (&numbers.file, &numbers.lines) } else { (&truth.file, &truth.lines) };
    let gap = lines
        .windows(2)
        .find(|pair| pair[1] == pair[0] + 2)
        .map(|pair| format!("; line {} of {file} may be empty or all NaN", pair[0] + 1));
    let problem = format!(
        "it has {rows} rows of {} scores, {} has {labelled} rows, and no identifier says which go together{}",
        numbers.width,
        truth.file,
        gap.unwrap_or_default()
    );
    Err(in_file(&numbers.file, problem).into())
}
