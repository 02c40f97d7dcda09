//! Dense and sparse ARFF.

use std::collections::{HashMap, HashSet};

use super::arff_dates::{ISO_PATTERN, days};
use super::arff_words::{Word, split};
use super::text::Text;
use crate::cells::values::{folded, number, usable};
use crate::grid::uses::Use;
use crate::remarks::{Answer, Doubt, FileError, Problem, Question, Syntax, excerpt, quoted};
use crate::sheet::Sheet;
use crate::sheet::column::{Column, Levels, Role};

pub(crate) fn fits<'a>(mut lines: impl Iterator<Item = &'a str>) -> bool {
    lines.any(|line| {
        let keyword = line.trim_start().split_once(char::is_whitespace).unwrap_or_default().0;
        ["@relation", "@attribute"].iter().any(|known| keyword.eq_ignore_ascii_case(known))
    })
}

/// `heeds_relation` is false if an XML file names the labels, which wins over MEKA's `-C`.
pub(crate) fn read(texts: &[(Text, Use)], heeds_relation: bool) -> Result<Sheet, FileError> {
    let (mut sheet, mut lookups) = (Sheet::default(), Vec::new());
    for (text, used_for) in texts {
        let mut lines = text.lines();
        let Header { columns, date_patterns, label_option, end } = read_header(text, &mut lines)?;
        let places = if sheet.parts.is_empty() {
            lookups = columns.columns.iter().map(Lookup::new).collect();
            sheet = columns;
            sheet.assign_keys();
            if let Some((line, count)) = label_option.filter(|_| heeds_relation) {
                mark_labels(&mut sheet, count).map_err(|problem| text.problem(line, problem))?;
            }
            (0..sheet.columns.len()).collect()
        } else {
            match_header(&sheet, &columns).map_err(|problem| text.problem(end, problem))?
        };
        sheet.start_file(text.name, *used_for, &places);
        let mut rows = Rows {
            sheet: &mut sheet,
            lookups: &mut lookups,
            places,
            date_patterns,
            weights: HashSet::new(),
        };
        for (line, content) in lines {
            rows.read(line, content).map_err(|problem| text.problem(line, problem))?;
        }
        if rows.weights.len() > 1 {
            let doubt = Doubt::RowWeights { file: text.name.into() };
            sheet.questions.push(Question::new(doubt, [Answer::CountRowsOnce]));
        }
    }
    Ok(sheet)
}

#[derive(Default)]
struct Header {
    /// With no rows.
    columns: Sheet,
    /// By attribute.
    date_patterns: HashMap<usize, String>,
    /// The line and the number of MEKA's `-C`.
    label_option: Option<(usize, i64)>,
    end: usize,
}

fn read_header<'a>(
    text: &Text,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Header, FileError> {
    let mut header = Header::default();
    for (line, content) in lines {
        let at_line = |problem: Problem| text.problem(line, problem);
        header.end = line;
        let is = |word: &str, keyword: &str| word.eq_ignore_ascii_case(keyword);
        match &split(content).map_err(at_line)?[..] {
            [] => {}
            [Word::Text(keyword), ..] if is(keyword, "@relation") => {
                header.label_option = label_option(content).map(|count| (line, count))
            }
            [Word::Text(keyword), Word::Text(name), kind @ ..] if is(keyword, "@attribute") => {
                let place = header.columns.columns.len();
                header
                    .date_patterns
                    .extend(date_pattern(kind).map(|pattern| (place, pattern.into())));
                attribute(name, without_weight(kind))
                    .and_then(|column| header.columns.add_column(column))
                    .map_err(at_line)?;
            }
            [Word::Text(keyword)] if is(keyword, "@data") && !header.columns.columns.is_empty() => {
                return Ok(header);
            }
            _ => return Err(at_line(Syntax::ArffHeader.into())),
        }
    }
    Err(text.problem(header.end, Syntax::ArffWithoutData))
}

fn label_option(relation: &str) -> Option<i64> {
    let mut words = relation
        .split(|next: char| next.is_whitespace() || "'\":%".contains(next))
        .filter(|word| !word.is_empty());
    words.find(|word| word.eq_ignore_ascii_case("-C"))?;
    words.next()?.parse().ok()
}

/// The first `count` attributes, or the last if it is negative.
fn mark_labels(sheet: &mut Sheet, count: i64) -> Result<(), Problem> {
    let all = sheet.columns.len();
    let size = usize::try_from(count.unsigned_abs()).ok().filter(|size| (1..=all).contains(size));
    let size = size.ok_or(Syntax::ArffLabelCount { count, attributes: all })?;
    let first = if count < 0 { all - size } else { 0 };
    sheet.columns[first..first + size].iter_mut().for_each(|column| column.role = Role::Label);
    sheet.declares_labels = true;
    Ok(())
}

/// An attribute or a row may end with one, as in `{0.5}`.
fn without_weight<'a>(words: &'a [Word<'a>]) -> &'a [Word<'a>] {
    match words {
        [rest @ .., Word::Open, Word::Text(_), Word::Close] if !rest.is_empty() => rest,
        _ => words,
    }
}

fn date_pattern<'a>(kind: &'a [Word]) -> Option<&'a str> {
    match kind {
        [Word::Text(kind), rest @ ..] if kind.eq_ignore_ascii_case("date") => {
            Some(if let [Word::Text(pattern), ..] = rest { pattern } else { ISO_PATTERN })
        }
        _ => None,
    }
}

fn attribute(name: &str, kind: &[Word]) -> Result<Column, Problem> {
    let is_among =
        |kind: &str, kinds: &[&str]| kinds.iter().any(|known| kind.eq_ignore_ascii_case(known));
    match kind {
        // A range may follow, also without a space.
        [Word::Text(kind), ..]
            if is_among(
                kind.split(['[', '(']).next().unwrap_or_default(),
                &["numeric", "real", "integer", "date"],
            ) =>
        {
            Ok(Column::new(name, None))
        }
        // A sparse row leaves out the first level, which for these is no text.
        [Word::Text(kind), ..] if is_among(kind, &["string"]) => {
            Ok(Column::new(name, Some(vec![String::new()])))
        }
        [Word::Open, levels @ .., Word::Close] if !levels.is_empty() => {
            let level = |word: &Word| match word {
                Word::Text(level) => Ok(level.to_string()),
                Word::Missing => Ok("?".into()),
                _ => Err(Syntax::ArffBraceAmongValues(quoted(name))),
            };
            let mut column =
                Column::new(name, Some(levels.iter().map(level).collect::<Result<_, _>>()?));
            column.is_nominal = true;
            Ok(column)
        }
        _ => Err(Syntax::ArffType(quoted(name)).into()),
    }
}

fn match_header(sheet: &Sheet, later: &Sheet) -> Result<Vec<usize>, Problem> {
    let first_file = sheet.parts[0].name.clone();
    let found = sheet.find_columns(later.columns.iter().map(Column::name));
    let place = |(column, (_, place)): (&Column, (String, Option<usize>))| {
        place.ok_or_else(|| Syntax::ArffOtherColumn {
            column: column.mention(),
            first_file: first_file.clone(),
        })
    };
    let places: Vec<usize> =
        later.columns.iter().zip(found).map(place).collect::<Result<_, _>>()?;
    let differs = |&(later, &place): &(&Column, &usize)| {
        let first = &sheet.columns[place];
        (first.levels.is_some(), first.is_nominal) != (later.levels.is_some(), later.is_nominal)
            || first.is_nominal && first.levels != later.levels
    };
    match later.columns.iter().zip(&places).find(differs) {
        Some((column, _)) => {
            Err(Syntax::ArffOtherType { column: column.mention(), first_file }.into())
        }
        None => Ok(places),
    }
}

enum Lookup {
    Number,
    Nominal(HashMap<String, usize>),
    Free(Levels),
}

impl Lookup {
    fn new(column: &Column) -> Self {
        match &column.levels {
            None => Self::Number,
            Some(levels) if column.is_nominal => {
                // Spelling as declared wins; else letter case makes no difference.
                let folded = levels.iter().map(|level| folded(level)).zip(0..);
                Self::Nominal(folded.chain(levels.iter().cloned().zip(0..)).collect())
            }
            Some(_) => Self::Free(Levels::default()),
        }
    }
}

struct Rows<'a> {
    sheet: &'a mut Sheet,
    lookups: &'a mut [Lookup],
    /// The column of each of this file's attributes.
    places: Vec<usize>,
    date_patterns: HashMap<usize, String>,
    /// The different ones so far, as bits.
    weights: HashSet<u64>,
}

impl Rows<'_> {
    fn read(&mut self, line: usize, content: &str) -> Result<(), Problem> {
        let all_words = split(content)?;
        let words = without_weight(&all_words);
        if words.is_empty() {
            return Ok(());
        }
        let weight = match &all_words[words.len()..] {
            [_, Word::Text(weight), _] => weight.parse().ok(),
            _ => None,
        };
        self.weights.insert(weight.unwrap_or(1.0_f64).to_bits());
        self.sheet.start_row(line)?;
        match words {
            [Word::Open, entries @ .., Word::Close] => {
                entries.chunks(2).try_for_each(|entry| self.read_entry(entry))?
            }
            [Word::Open, ..] => return Err(Syntax::ArffOpenRow.into()),
            _ if words.len() != self.places.len() => {
                let (width, found) = (self.places.len(), words.len());
                return Err(Syntax::ArffRowWidth { width, found }.into());
            }
            _ => words
                .iter()
                .enumerate()
                .try_for_each(|(attribute, word)| self.read_value(attribute, word))?,
        }
        Ok(())
    }

    fn read_entry(&mut self, entry: &[Word]) -> Result<(), Problem> {
        let [Word::Text(index), value] = entry else {
            return Err(Syntax::ArffEntry.into());
        };
        let attribute = index.parse().ok().filter(|&attribute| attribute < self.places.len());
        self.read_value(attribute.ok_or_else(|| Syntax::ArffIndex(quoted(index)))?, value)
    }

    fn read_value(&mut self, attribute: usize, word: &Word) -> Result<(), Problem> {
        let place = self.places[attribute];
        let row = self.sheet.row_count() - 1;
        let column = &mut self.sheet.columns[place];
        if let Word::Text(text) = word
            && !column.is_nominal
            && (column.levels.is_some()
                || could_be_identifier(text)
                || self.date_patterns.contains_key(&attribute))
        {
            column.written.put(row, text);
        }
        let value = match (word, &mut self.lookups[place]) {
            (Word::Missing, _) => f64::NAN,
            (Word::Text(text), Lookup::Number) => match self.date_patterns.get(&attribute) {
                _ if text.eq_ignore_ascii_case("nan") => f64::NAN,
                Some(pattern) => days(text, pattern).ok_or_else(|| {
                    let (column, cell) = (column.mention(), quoted(text));
                    Syntax::ArffDate { column, cell, pattern: excerpt(pattern) }
                })?,
                None => usable(number(text.trim(), '.'), &column.name, text)?,
            },
            (Word::Text(text), Lookup::Free(levels)) => levels.index(column, text),
            (Word::Text(text), Lookup::Nominal(levels)) => {
                let as_number =
                    || number(text, '.').and_then(|value| levels.get(&value.to_string()));
                let level =
                    levels.get(&**text).or_else(|| levels.get(&folded(text))).or_else(as_number);
                *level.ok_or_else(|| Syntax::ArffUndeclared {
                    column: column.mention(),
                    cell: quoted(text),
                })? as f64
            }
            _ => return Err(Syntax::ArffBraceAsValue(column.mention()).into()),
        };
        self.sheet.set(row, place, value)
    }
}

/// Its leading zeros or its last digits would be lost in a number.
fn could_be_identifier(text: &str) -> bool {
    (text.len() > 15 || text.len() > 1 && text.starts_with('0'))
        && text.bytes().all(|byte| byte.is_ascii_digit())
}
