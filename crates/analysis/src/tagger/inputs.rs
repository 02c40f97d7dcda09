//! A tagger's columns, and how their cells become features. It mirrors the encoding of the corpus that it came from.

use multilabel_core::text::TfIdf;
use multilabel_core::{Error, Features};
use multilabel_files::{Cell, MAX_VALUES, Role, Spelling};
use serde::{Deserialize, Serialize};

use super::Rows;
use crate::encoding::{Coding, Encoder};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Inputs {
    /// In the order of their features.
    columns: Vec<Input>,
    is_sparse: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Input {
    pub spelling: Spelling,
    /// Whether it is all zeros if the rows lack it.
    may_be_absent: bool,
    features: Made,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Made {
    OfValues(Vec<Coding>),
    OfWords(Words),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "(Vec<String>, Vec<f64>)", try_from = "(Vec<String>, Vec<f64>)")]
struct Words(TfIdf);

impl From<Words> for (Vec<String>, Vec<f64>) {
    fn from(Words(words): Words) -> Self {
        (words.words().into(), words.weights().into())
    }
}

impl TryFrom<(Vec<String>, Vec<f64>)> for Words {
    type Error = Error;

    fn try_from((words, weights): (Vec<String>, Vec<f64>)) -> Result<Self, Error> {
        TfIdf::from_parts(words, weights).map(Self)
    }
}

impl Input {
    fn of_text(spelling: Spelling, words: TfIdf) -> Self {
        Self { spelling, may_be_absent: false, features: Made::OfWords(Words(words)) }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.features, Made::OfWords(_))
    }

    fn width(&self) -> usize {
        match &self.features {
            Made::OfValues(codings) => codings.len(),
            Made::OfWords(Words(words)) => words.words().len(),
        }
    }

    /// Adds its features, of which the first is `first`, to each row.
    fn add_features(
        &self,
        cells: &[Cell],
        first: usize,
        rows: &mut [Vec<(usize, f64)>],
    ) -> Result<(), Error> {
        match &self.features {
            Made::OfWords(Words(words)) => {
                for (row, cell) in rows.iter_mut().zip(cells) {
                    row.extend(
                        words
                            .row(&cell.text())
                            .into_iter()
                            .map(|(word, value)| (first + word, value)),
                    );
                }
            }
            Made::OfValues(codings) => {
                let values = self
                    .spelling
                    .values(cells)
                    .map_err(|(row, problem)| Error::Data(format!("row {}: {problem}", row + 1)))?;
                for (row, value) in rows.iter_mut().zip(values) {
                    let features = (first..).zip(codings.iter().map(|coding| coding.of(value)));
                    row.extend(features.filter(|&(_, value)| value != 0.0));
                }
            }
        }
        Ok(())
    }
}

impl Inputs {
    pub fn of_encoder(encoder: &Encoder, row_count: usize) -> Self {
        let of_values =
            encoder.features.chunk_by(|a, b| std::ptr::eq(a.column, b.column)).map(|own| Input {
                spelling: own[0].column.spelling(own[0].role, row_count),
                may_be_absent: encoder.is_sparse && own[0].column.may_be_absent(),
                features: Made::OfValues(
                    own.iter().map(|feature| feature.coding.clone().without_levels()).collect(),
                ),
            });
        let of_texts = encoder.texts.iter().map(|text| {
            Input::of_text(text.column.spelling(Role::Text, row_count), text.words.clone())
        });
        Self { columns: of_values.chain(of_texts).collect(), is_sparse: encoder.is_sparse }
    }

    pub fn of_texts(words: TfIdf) -> Self {
        Self { columns: vec![Input::of_text(Spelling::named("text"), words)], is_sparse: true }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(|column| column.spelling.name())
    }

    pub fn only_text(&self) -> Option<&Input> {
        if let [only] = &self.columns[..] { only.is_text().then_some(only) } else { None }
    }

    pub fn width(&self) -> usize {
        self.columns.iter().map(Input::width).sum()
    }

    pub fn encode(&self, rows: &Rows) -> Result<Features, Error> {
        let values = if self.is_sparse { 0 } else { rows.count() as u64 * self.width() as u64 };
        multilabel_core::extend::check_limit("values", values, MAX_VALUES as u64)?;
        let (mut by_row, mut first, mut found) = (vec![Vec::new(); rows.count()], 0, 0);
        let absent = |column: &Input| Error::NoColumn(column.spelling.name().into());
        for column in &self.columns {
            let cells = rows.cells_of(column).inspect(|_| found += 1);
            let zeros = || {
                (column.may_be_absent || rows.count() == 0)
                    .then(|| vec![Cell::Number(0.0); rows.count()].into())
            };
            column.add_features(
                &cells.or_else(zeros).ok_or_else(|| absent(column))?,
                first,
                &mut by_row,
            )?;
            first += column.width();
        }
        if let Some(column) = self.columns.first().filter(|_| found == 0 && rows.count() > 0) {
            return Err(absent(column));
        } else if self.is_sparse {
            return Features::from_sparse_rows(first, by_row);
        }
        let value = |row: usize, column: usize| {
            let row: &[(usize, f64)] = &by_row[row];
            row.binary_search_by_key(&column, |&(own, _)| own).map_or(0.0, |place| row[place].1)
        };
        Features::from_fn(rows.count(), first, value)
    }
}
