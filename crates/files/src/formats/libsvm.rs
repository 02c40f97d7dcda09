//! LIBSVM's multi-label form: `0,2 1:0.5 7:1`, perhaps under a line with the numbers of rows,
//! features and labels.

use super::text::Text;
use crate::cells::values::{number, usable};
use crate::grid::uses::Use;
use crate::limits::{MAX_FEATURES, MAX_LABELS};
use crate::remarks::{FileError, Limit, Notice, Problem, Syntax, quoted};
use crate::sheet::Sheet;
use crate::sheet::column::{Column, Role};

/// Whether most of these lines are such rows, and one has a feature that is no time of day.
pub(crate) fn fits<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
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
    fn parse(line: &str) -> Result<Self, Problem> {
        let mut row = Self { labels: Vec::new(), features: Vec::new() };
        let index = |text: &str| {
            let whole =
                text.split_once('.').filter(|(_, zeros)| zeros.bytes().all(|digit| digit == b'0'));
            whole
                .map_or(text, |(whole, _)| whole)
                .parse::<u32>()
                .map(|index| index as usize)
                .map_err(|_| Syntax::LibsvmIndex(quoted(text)))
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
                None => return Err(Syntax::LibsvmFeature(quoted(word)).into()),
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
    fn see(&mut self, index: usize, role: Role) -> Result<(), Problem> {
        let (limit, beyond, more): (_, _, fn(_) -> _) = match role {
            Role::Label => (MAX_LABELS, Limit::Labels, Syntax::LibsvmMoreLabels),
            _ => (MAX_FEATURES, Limit::Features, Syntax::LibsvmMoreFeatures),
        };
        (self.has_zero, self.highest) = (self.has_zero || index == 0, self.highest.max(index));
        let count = (self.highest.min(limit + 1) + usize::from(self.has_zero))
            .max(self.declared.unwrap_or(0));
        match self.declared {
            _ if count > limit => Err(beyond.into()),
            Some(declared) if count > declared => Err(more(declared).into()),
            _ => Ok(()),
        }
    }

    fn range(&self) -> std::ops::Range<usize> {
        let first =
            usize::from(!self.has_zero && self.declared.is_none_or(|count| count == self.highest));
        first..self.declared.map_or(self.highest + 1, |count| first + count)
    }
}

pub(crate) fn read(texts: &[(Text, Use)]) -> Result<Sheet, FileError> {
    let (mut labels, mut features) = (Numbering::default(), Numbering::default());
    for (text, _) in texts {
        let (header, lines) = body(text);
        if let Some((line, [_, feature_count, label_count])) = header {
            if feature_count > MAX_FEATURES || label_count > MAX_LABELS {
                return Err(text.problem(line, Limit::Columns));
            }
            (features.declared, labels.declared) = (
                features.declared.max(Some(feature_count)),
                labels.declared.max(Some(label_count)),
            );
        }
        let mut rows = 0;
        for (line, content) in lines {
            let see = |row: Row| {
                row.labels.iter().try_for_each(|&label| labels.see(label, Role::Label))?;
                row.features
                    .iter()
                    .try_for_each(|&(feature, _)| features.see(feature, Role::Number))
            };
            Row::parse(content).and_then(see).map_err(|problem| text.problem(line, problem))?;
            rows += 1;
        }
        if let Some((line, [declared, ..])) = header.filter(|&(_, [declared, ..])| declared != rows)
        {
            return Err(text.problem(line, Syntax::LibsvmRowCount { declared, found: rows }));
        }
    }
    let counts =
        [&labels, &features].map(|numbering| numbering.highest + usize::from(numbering.has_zero));
    if [&labels, &features]
        .iter()
        .zip(counts)
        .any(|(numbering, count)| numbering.declared.is_some_and(|declared| count > declared))
    {
        return Err(Syntax::LibsvmOtherCounts.into());
    }

    let (labels, features, mut sheet) = (labels.range(), features.range(), Sheet::default());
    sheet.declares_labels = true;
    for (kind, role, range) in
        [("label", Role::Label, &labels), ("feature", Role::Number, &features)]
    {
        for index in range.clone() {
            let mut column = Column::new(&format!("{kind} {index}"), None);
            column.role = role;
            sheet.add_column(column)?;
        }
    }
    sheet.assign_keys();
    for (text, used_for) in texts {
        sheet.start_file(text.name, *used_for, &(0..sheet.columns.len()).collect::<Vec<_>>());
        let (header, lines) = body(text);
        let empty = text.content.trim().lines().filter(|line| line.is_empty()).count();
        if header.is_none() && empty > 0 {
            sheet.notices.push(Notice::EmptyLines { file: text.name.into(), count: empty });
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
