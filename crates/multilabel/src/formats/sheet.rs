use std::collections::HashMap;
use std::ops::Range;

use super::text::Text;
use crate::Error;

pub(super) const MAX_ROWS: usize = 200_000;
pub(crate) const MAX_FEATURES: usize = 20_000;
pub(crate) const MAX_LABELS: usize = 1000;
pub(crate) const MAX_VALUES: usize = 50_000_000;

/// What a column is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Role {
    /// One label: 0 or 1, yes or no, true or false.
    Label,
    /// A list of the relevant labels' names.
    Tags,
    /// A feature.
    Number,
    /// A feature for each of its values.
    Category,
    /// Left out.
    Ignored,
}

/// What a file is for. Rows without labels are predicted, whichever file they are in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The first data file.
    Training,
    /// Any other.
    Test,
}

/// The rows of some files, by column.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub(crate) columns: Vec<Column>,
    pub(crate) parts: Vec<Part>,
    /// The line of its file on which each row starts.
    pub(crate) lines: Vec<u32>,
    pub(crate) notices: Vec<String>,
    /// Whether the files say which columns are labels.
    pub(crate) declares_labels: bool,
    stored: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Part {
    pub name: String,
    pub rows: Range<usize>,
    pub purpose: Purpose,
}

/// One column of a file. Only values other than zero are stored, so sparse data stay sparse.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub(crate) name: String,
    pub(crate) role: Role,
    /// Why it is left out, if it is.
    pub(crate) remark: Option<&'static str>,
    /// If it holds text, its values are indices of these.
    pub(crate) levels: Option<Vec<String>>,
    /// Whether the header lists its levels.
    pub(crate) is_nominal: bool,
    /// What parts its tags, if it is taken for tags.
    pub(crate) separator: char,
    /// The rows with a question mark, which among tags is not the same as an empty cell.
    pub(crate) queried_rows: Vec<usize>,
    rows: Vec<u32>,
    /// NaN is missing.
    values: Vec<f64>,
}

impl Column {
    pub(super) fn new(name: &str, levels: Option<Vec<String>>) -> Self {
        let role = if levels.is_some() { Role::Category } else { Role::Number };
        Self {
            name: name.trim().into(),
            role,
            remark: None,
            levels,
            is_nominal: false,
            separator: ',',
            queried_rows: Vec::new(),
            rows: Vec::new(),
            values: Vec::new(),
        }
    }

    /// Its name in the header.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the file says it is, or else what it seems to be.
    pub fn role(&self) -> Role {
        self.role
    }

    /// Rows with their values, without the zeros.
    pub(crate) fn stored(&self) -> impl Iterator<Item = (usize, f64)> + '_ {
        self.rows.iter().map(|&row| row as usize).zip(self.values.iter().copied())
    }

    pub(crate) fn get(&self, row: usize) -> f64 {
        self.rows.binary_search(&(row as u32)).map_or(0.0, |place| self.values[place])
    }

    pub(crate) fn dense(&self, row_count: usize) -> Vec<f64> {
        let mut values = vec![0.0; row_count];
        self.stored().for_each(|(row, value)| values[row] = value);
        values
    }

    /// A value as the file had it, or nothing if it is missing.
    pub(crate) fn text_of(&self, value: f64) -> String {
        match &self.levels {
            _ if value.is_nan() => String::new(),
            Some(levels) => levels.get(value as usize).cloned().unwrap_or_default(),
            None if value != 0.0 && !(1e-6..1e15).contains(&value.abs()) => format!("{value:e}"),
            None => value.to_string(),
        }
    }
}

/// Finds a text column's level, or adds it. Letter case makes no difference.
#[derive(Default)]
pub(super) struct Levels(HashMap<String, usize>);

impl Levels {
    pub fn index(&mut self, column: &mut Column, text: &str) -> f64 {
        let levels = column.levels.get_or_insert_default();
        let index = self.0.entry(text.to_lowercase()).or_insert_with(|| {
            levels.push(text.into());
            levels.len() - 1
        });
        *index as f64
    }
}

impl Sheet {
    /// In the order of the first file.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// In all files together.
    pub fn row_count(&self) -> usize {
        self.lines.len()
    }

    /// The file and the line that a row is from.
    pub(crate) fn origin(&self, row: usize) -> (&str, usize) {
        let part = self.parts.iter().find(|part| part.rows.contains(&row));
        (part.map_or("", |part| &part.name), self.lines[row] as usize)
    }

    pub(super) fn add_column(&mut self, column: Column) -> Result<(), String> {
        self.columns.push(column);
        if self.columns.len() > MAX_FEATURES + MAX_LABELS {
            return Err(
                "there are too many columns: the limits are 20,000 features and 1,000 labels"
                    .into(),
            );
        }
        Ok(())
    }

    pub(super) fn start_file(&mut self, text: &Text) {
        let rows = self.row_count()..self.row_count();
        self.parts.push(Part { name: text.name.into(), rows, purpose: Purpose::Test });
    }

    pub(super) fn start_row(&mut self, line: usize) -> Result<(), String> {
        if self.row_count() == MAX_ROWS {
            return Err("there are more than 200,000 rows, which is the limit".into());
        }
        self.lines.push(line as u32);
        self.parts.last_mut().into_iter().for_each(|part| part.rows.end += 1);
        Ok(())
    }

    /// In the latest row.
    pub(super) fn set(&mut self, column: usize, value: f64) -> Result<(), String> {
        if value == 0.0 {
            return Ok(());
        }
        let (row, column) = (self.row_count() as u32 - 1, &mut self.columns[column]);
        if column.rows.last() == Some(&row) {
            return Err(format!("“{}” is given twice", column.name));
        }
        self.stored += 1;
        if self.stored > MAX_VALUES {
            return Err("there are more than 50 million stored values, which is the limit".into());
        }
        column.rows.push(row);
        column.values.push(value);
        Ok(())
    }

    /// For each of a later file's column names, which column it is. Repeated names pair up in order.
    pub(super) fn match_columns<'a>(
        &self,
        names: impl Iterator<Item = &'a str>,
    ) -> Result<Vec<usize>, String> {
        let mut by_name = HashMap::<String, Vec<usize>>::new();
        for (index, column) in self.columns.iter().enumerate().rev() {
            by_name.entry(column.name.to_lowercase()).or_default().push(index);
        }
        let find = |name: &str| {
            let found = by_name.get_mut(&name.trim().to_lowercase()).and_then(Vec::pop);
            found.ok_or_else(|| format!("its column “{name}” is not in {}", self.parts[0].name))
        };
        names.map(find).collect()
    }

    /// The columns that are not among `present`.
    pub(super) fn absent_columns(&self, present: &[usize]) -> Vec<usize> {
        let mut is_absent = vec![true; self.columns.len()];
        present.iter().for_each(|&column| is_absent[column] = false);
        (0..is_absent.len()).filter(|&column| is_absent[column]).collect()
    }

    pub(super) fn declare_labels(&mut self, names: &[String]) -> Result<(), Error> {
        if names.len() > MAX_LABELS {
            return Err(Error::TooManyLabels { found: names.len(), limit: MAX_LABELS });
        }
        for name in names {
            let mut matches = self.columns.iter_mut().filter(|column| column.name == name.trim());
            match (matches.next(), matches.next()) {
                (Some(column), None) => column.role = Role::Label,
                (None, _) => {
                    return Err(Error::Data(format!(
                        "the data have no column for the label “{name}”"
                    )));
                }
                _ => return Err(Error::Data(format!("two columns are named “{name}”"))),
            }
        }
        self.declares_labels = true;
        Ok(())
    }
}
