//! LIBSVM's multi-label form: `0,2 1:0.5 7:1`, perhaps under a line with the numbers of rows,
//! features and labels.

use super::sheet::{Column, MAX_FEATURES, MAX_LABELS, Role, Sheet};
use super::text::Text;
use super::values::{excerpt, number, usable};
use crate::Error;

/// Whether most of these lines are such rows, and one has a feature.
pub(super) fn fits<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let rows: Vec<_> = lines.map(Row::parse).collect();
    let sound = || rows.iter().flatten();
    sound().any(|row| !row.features.is_empty()) && 2 * sound().count() >= rows.len()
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
            text.parse::<u32>().map(|index| index as usize).map_err(|_| {
                format!("“{}” is not the number of a label or a feature", excerpt(text))
            })
        };
        for word in without_comment(line).split_whitespace() {
            match word.split_once(':') {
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

/// The counts in a file's first line, if it has them, and its other lines that hold something.
fn body<'a>(text: &'a Text) -> (Option<Counts>, impl Iterator<Item = (usize, &'a str)>) {
    let mut lines = text.lines().filter(|(_, line)| !without_comment(line).is_empty()).peekable();
    let counts = |line: &str| {
        without_comment(line)
            .split_whitespace()
            .map(|word| word.parse().ok())
            .collect::<Option<Vec<usize>>>()?
            .try_into()
            .ok()
    };
    let header = lines.peek().and_then(|&(line, content)| Some((line, counts(content)?)));
    (header, lines.skip(usize::from(header.is_some())))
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
            _ if count > limit => {
                Err(format!("there are more than {limit} {what}, which is the limit"))
            }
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

pub(super) fn read(texts: &[Text]) -> Result<Sheet, Error> {
    let (mut labels, mut features) = (Numbering::default(), Numbering::default());
    for text in texts {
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
    for text in texts {
        sheet.start_file(text);
        for (line, content) in body(text).1 {
            let store = |row: Row| {
                sheet.start_row(line)?;
                row.labels.iter().try_for_each(|label| sheet.set(label - labels.start, 1.0))?;
                row.features.iter().try_for_each(|&(feature, value)| {
                    sheet.set(labels.len() + feature - features.start, value)
                })
            };
            Row::parse(content).and_then(store).map_err(|problem| text.problem(line, problem))?;
        }
    }
    Ok(sheet)
}
