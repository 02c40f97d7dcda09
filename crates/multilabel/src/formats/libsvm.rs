//! LIBSVM's multi-label form: `0,2 1:0.5 7:1`, perhaps under a line with the numbers of rows,
//! features and labels.

use super::column::{Column, Role};
use super::limits::{MAX_FEATURES, MAX_LABELS};
use super::sheet::Sheet;
use super::text::Text;
use super::uses::Use;
use super::values::{excerpt, number, usable};
use crate::Error;
use crate::extend::grouped;

/// Whether most of these lines are such rows, and one has a feature that is no time of day.
pub(super) fn fits<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let rows: Vec<_> = lines.clone().map(Row::parse).collect();
    let sound = || rows.iter().flatten();
    let is_time = |word: &str| {
        word.split_once(':').is_some_and(|(hour, minute)| {
            hour.len() <= 2 && minute.len() == 2 && minute.parse::<u8>().is_ok()
        })
    };
    let is_table = |line: &str| {
        line.contains('\t')
            && line.split_whitespace().all(|word| !word.contains(':') || is_time(word))
    };
    sound().any(|row| !row.features.is_empty())
        && 2 * sound().count() >= rows.len()
        && !lines.clone().all(is_table)
}

struct Row {
    labels: Vec<usize>,
    features: Vec<(usize, f64)>,
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

impl Row {
    fn parse(line: &str) -> Result<Self, String> {
        let mut row = Self { labels: Vec::new(), features: Vec::new() };
        let index = |text: &str| {
            let whole =
                text.split_once('.').filter(|(_, zeros)| zeros.bytes().all(|digit| digit == b'0'));
            whole
                .map_or(text, |(whole, _)| whole)
                .parse::<u32>()
                .map(|index| index as usize)
                .map_err(|_| {
                    format!("“{}” is not the number of a label or a feature", excerpt(text))
                })
        };
        for word in without_comment(line).split_whitespace() {
            match word.split_once(':') {
                // It groups rows for ranking.
                Some(("qid", _)) => {}
                Some((feature, value)) => row
                    .features
                    .push((index(feature)?, usable(number(value, '.'), feature, value)?)),
                None if row.features.is_empty() => {
                    for label in word.split(',').filter(|label| !label.is_empty()) {
                        row.labels.push(index(label)?);
                    }
                }
                None => return Err(format!("“{}” is not a feature such as 3:0.5", excerpt(word))),
            }
        }
        Ok(row)
    }
}

/// A line's number, and the numbers of rows, features and labels in it.
type Counts = (usize, [usize; 3]);

/// The counts in a file's first line, if it has them, and its rows. A row with no label and no feature is written
/// as a space, or as nothing. Lines of nothing are rows only if the counts need them.
fn body<'a>(text: &'a Text) -> (Option<Counts>, impl Iterator<Item = (usize, &'a str)>) {
    let is_filled = |&(_, line): &(usize, &str)| !without_comment(line).is_empty();
    let counts = |line: &str| {
        let words = without_comment(line).split_whitespace();
        words.map(|word| word.parse().ok()).collect::<Option<Vec<usize>>>()?.try_into().ok()
    };
    let header: Option<Counts> =
        text.lines().find(is_filled).and_then(|(line, content)| Some((line, counts(content)?)));
    let lines = move || text.lines().skip(header.map_or(0, |(line, _)| line));
    let is_spaces = |&(_, line): &(usize, &str)| !line.is_empty() && line.trim().is_empty();
    let [filled, spaces] = [lines().filter(is_filled).count(), lines().filter(is_spaces).count()];
    let declared = header.map_or(filled + spaces, |(_, [rows, ..])| rows);
    let mut blank_rows = declared.saturating_sub(filled);
    let takes_empty_lines = blank_rows > spaces;
    let is_row = move |line: &(usize, &str)| {
        let is_blank_row =
            blank_rows > 0 && (is_spaces(line) || takes_empty_lines && line.1.is_empty());
        blank_rows -= usize::from(is_blank_row);
        is_blank_row || is_filled(line)
    };
    (header, lines().filter(is_row))
}

/// The numbers that labels or features go by. They start at 0 or at 1.
#[derive(Default)]
struct Numbering {
    has_zero: bool,
    highest: usize,
    declared: Option<usize>,
}

impl Numbering {
    fn see(&mut self, index: usize, limit: usize, what: &str) -> Result<(), String> {
        (self.has_zero, self.highest) = (self.has_zero || index == 0, self.highest.max(index));
        let count = (self.highest.min(limit + 1) + usize::from(self.has_zero))
            .max(self.declared.unwrap_or(0));
        match self.declared {
            _ if count > limit => Err(format!(
                "there are more than {} {what}, which is the limit",
                grouped(limit as u64)
            )),
            Some(declared) if count > declared => {
                Err(format!("the first line allows {declared} {what}, but there are more"))
            }
            _ => Ok(()),
        }
    }

    fn range(&self) -> std::ops::Range<usize> {
        let first =
            usize::from(!self.has_zero && self.declared.is_none_or(|count| count == self.highest));
        first..self.declared.map_or(self.highest + 1, |count| first + count)
    }
}

pub(super) fn read(texts: &[(Text, Use)]) -> Result<Sheet, Error> {
    let (mut labels, mut features) = (Numbering::default(), Numbering::default());
    for (text, _) in texts {
        let (header, lines) = body(text);
        if let Some((line, [_, feature_count, label_count])) = header {
            if feature_count > MAX_FEATURES || label_count > MAX_LABELS {
                return Err(text.problem(
                    line,
                    "it counts more than 20,000 features or 1,000 labels, which are the limits",
                ));
            }
            (features.declared, labels.declared) = (
                features.declared.max(Some(feature_count)),
                labels.declared.max(Some(label_count)),
            );
        }
        let mut rows = 0;
        for (line, content) in lines {
            let see = |row: Row| {
                row.labels.iter().try_for_each(|&label| labels.see(label, MAX_LABELS, "labels"))?;
                row.features
                    .iter()
                    .try_for_each(|&(feature, _)| features.see(feature, MAX_FEATURES, "features"))
            };
            Row::parse(content).and_then(see).map_err(|problem| text.problem(line, problem))?;
            rows += 1;
        }
        if let Some((line, [declared, ..])) = header.filter(|&(_, [declared, ..])| declared != rows)
        {
            return Err(text.problem(line, format!("it counts {declared} rows, but {rows} follow")));
        }
    }
    let counts =
        [&labels, &features].map(|numbering| numbering.highest + usize::from(numbering.has_zero));
    if [&labels, &features]
        .iter()
        .zip(counts)
        .any(|(numbering, count)| numbering.declared.is_some_and(|declared| count > declared))
    {
        return Err(Error::Data(
            "one file has more labels or features than another's first line allows".into(),
        ));
    }

    let (labels, features, mut sheet) = (labels.range(), features.range(), Sheet::default());
    sheet.declares_labels = true;
    for (kind, role, range) in
        [("label", Role::Label, &labels), ("feature", Role::Number, &features)]
    {
        for index in range.clone() {
            let mut column = Column::new(&format!("{kind} {index}"), None);
            column.role = role;
            sheet.add_column(column).map_err(Error::Data)?;
        }
    }
    sheet.assign_keys();
    for (text, used_for) in texts {
        sheet.start_file(text.name, *used_for, &(0..sheet.columns.len()).collect::<Vec<_>>());
        let (header, lines) = body(text);
        let empty = text.content.trim().lines().filter(|line| line.is_empty()).count();
        if header.is_none() && empty > 0 {
            sheet.notices.push(format!(
                "Empty lines in {} are not taken for rows: {empty}. A row with no label and no feature needs a space.",
                text.name
            ));
        }
        for (line, content) in lines {
            let store = |row: Row| {
                let place = sheet.row_count();
                sheet.start_row(line)?;
                row.labels
                    .iter()
                    .try_for_each(|label| sheet.set(place, label - labels.start, 1.0))?;
                row.features.iter().try_for_each(|&(feature, value)| {
                    sheet.set(place, labels.len() + feature - features.start, value)
                })
            };
            Row::parse(content).and_then(store).map_err(|problem| text.problem(line, problem))?;
        }
    }
    Ok(sheet)
}
