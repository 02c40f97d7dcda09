//! Signs that the results will mislead, though the files can be read.

use super::Corpus;
use crate::extend::grouped;
use crate::formats::{Column, Role, Use, excerpt};

/// Of each kind, so many are told.
const MOST_TOLD: usize = 3;
/// Leaks are looked for in so many rows.
const ROWS_SEARCHED: usize = 2000;
/// With fewer rows on either side of a label, a feature may part them by luck.
const FEWEST_ON_A_SIDE: usize = 8;
/// An outlier is this many times further from the middle than the middle 80% of its column is wide.
const FAR: f64 = 100.0;

impl Corpus {
    /// As sentences.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings_using(|_| true)
    }

    /// Those that bear on its [messages](Self::messages), which leave out every feature but text.
    pub fn text_warnings(&self) -> Vec<String> {
        self.warnings_using(|role| role == Role::Text)
    }

    fn warnings_using(&self, is_used: fn(Role) -> bool) -> Vec<String> {
        let used = || self.feature_columns().filter(move |&(_, role)| is_used(role));
        let repeated = self.labels.repeated_names().map(|names| {
            format!("Two labels have one name: {names}. They are kept apart; rename one, or leave it out.")
        });
        let labelled = self.labelled_rows();
        let searched: Vec<usize> = labelled
            .iter()
            .copied()
            .step_by(labelled.len().div_ceil(ROWS_SEARCHED).max(1))
            .collect();
        let leaks = used().filter_map(|(column, role)| self.leak(column, role, &searched));
        let numbers =
            used().filter(|&(column, role)| role == Role::Number && column.levels.is_none());
        let outliers = numbers.filter_map(|(column, _)| self.outlier(column));
        (repeated
            .into_iter()
            .chain(self.placeholders())
            .chain(leaks.take(MOST_TOLD))
            .chain(outliers.take(MOST_TOLD)))
        .collect()
    }

    fn placeholders(&self) -> impl Iterator<Item = String> {
        let has_any = |row: usize| self.labels.relevant[row].size() > 0;
        let tests = self.sheet.parts.iter().filter(|part| part.used_for == Use::Test);
        tests.filter(move |part| !part.rows.clone().any(has_any)).map(|part| {
            format!(
                "The test labels in {} are all zero. If they are placeholders, the results mean nothing: set the file to be predicted.",
                part.name
            )
        })
    }

    fn leak(&self, column: &Column, role: Role, rows: &[usize]) -> Option<String> {
        let stored = column.stored().filter(|(row, _)| rows.binary_search(row).is_ok());
        let mut cells: Vec<(usize, f64)> = stored.take(rows.len()).collect();
        if cells.len() < FEWEST_ON_A_SIDE {
            return None;
        }
        let zeros =
            rows.iter().filter(|row| cells.binary_search_by_key(row, |(row, _)| row).is_err());
        cells.extend(zeros.map(|&row| (row, 0.0)).collect::<Vec<_>>());
        cells.sort_by(|a, b| a.1.total_cmp(&b.1));
        let is_category = role == Role::Category || column.levels.is_some();
        let label = (0..self.labels.names.len()).find(|&label| {
            let known = cells.iter().filter(|&&(row, _)| self.labels.known[row].contains(label));
            gives_away(
                known.map(|&(row, value)| (value, self.labels.relevant[row].contains(label))),
                is_category,
            )
        })?;
        Some(format!(
            "{} alone gives the label “{}” away. If it will not be known when you predict, leave it out, or the results are too good.",
            column.mention(),
            excerpt(&self.labels.names[label])
        ))
    }

    fn outlier(&self, column: &Column) -> Option<String> {
        let mut cells: Vec<(usize, f64)> =
            column.stored().filter(|(_, value)| !value.is_nan()).collect();
        let last = cells.len().checked_sub(1).filter(|&last| last >= 10)?;
        let mut at =
            |place: usize| *cells.select_nth_unstable_by(place, |a, b| a.1.total_cmp(&b.1)).1;
        let [lowest, low, middle, high, highest] =
            [0, last / 10, last / 2, last - last / 10, last].map(&mut at);
        let distance = |cell: (usize, f64)| (cell.1 - middle.1).abs();
        let (row, value) = if distance(lowest) > distance(highest) { lowest } else { highest };
        // Where the values hardly differ, their distance from the zeros is the scale.
        let width = if high.1 > low.1 { high.1 - low.1 } else { middle.1.abs() };
        (distance((row, value)) > FAR * width).then(|| {
            let (file, line) = self.sheet.origin(row);
            format!(
                "{} has an outlier of {} on line {} of {file}, where most values are from {} to {}. It swamps the column; mend it, or leave the cell empty.",
                column.mention(),
                column.text_of(value),
                grouped(line as u64),
                column.text_of(low.1),
                column.text_of(high.1),
            )
        })
    }
}

/// `cells` are values in order, each with the label's truth. A plain threshold through a measurement is what a good
/// feature looks like. It is a leak if one side has a single value or is missing, if the sides lie further apart
/// than either is wide, or if each of a few categories has one truth.
fn gives_away(cells: impl Iterator<Item = (f64, bool)>, is_category: bool) -> bool {
    // Stretches of one truth, with their least and greatest values. Missing values come last.
    let (mut stretches, mut counts, mut values) = (Vec::<(bool, [f64; 2])>::new(), [0; 2], 0);
    for (value, truth) in cells {
        let is_new =
            stretches.last().is_none_or(|(_, [_, last])| last.to_bits() != value.to_bits());
        match stretches.last_mut() {
            Some((known, [_, last])) if *known == truth && last.is_nan() == value.is_nan() => {
                *last = value
            }
            Some(_) if !is_new => return false,
            _ => stretches.push((truth, [value; 2])),
        }
        if stretches.len() > 3 && !is_category {
            return false;
        }
        (counts[usize::from(truth)], values) =
            (counts[usize::from(truth)] + 1, values + usize::from(is_new));
    }
    let is_single = |side: bool| {
        let mut own = stretches.iter().filter(|(truth, _)| *truth == side);
        own.next().is_some_and(|(_, [first, last])| first.to_bits() == last.to_bits())
            && own.next().is_none()
    };
    let are_apart =
        matches!(stretches[..], [(_, [a, b]), (_, [c, d])] if c - b > (b - a).max(d - c));
    let are_few = is_category && 5 * values <= counts[0] + counts[1];
    counts[0].min(counts[1]) >= FEWEST_ON_A_SIDE
        && (is_single(false) || is_single(true) || are_apart || are_few)
}
