//! A few rows to show what a rule does.

use multilabel_core::Error;
use multilabel_files::ScoreSet;

use super::reports::ScoredRow;
use super::{Fitting, ScoreAnalysis};

const ROWS_SHOWN: usize = 4;
const LONGEST_TITLE: usize = 200;

/// Which rows are shown.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum RowOrder {
    /// Rows from all over the file, which have labels if enough rows do.
    Spread,
    /// Those first in which a probability is furthest from its true label. Often it is the label that is wrong.
    ConfidentMistakes,
}

impl ScoreAnalysis {
    fn spread_rows(&self, page: usize) -> Result<Vec<usize>, Error> {
        let truths = self.given()?.truths();
        let mut rows: Vec<usize> =
            (0..truths.len()).filter(|&row| truths[row].size() > 0).collect();
        if rows.len() < ROWS_SHOWN {
            rows = (0..truths.len()).collect();
        }
        let stride = rows.len() / ROWS_SHOWN;
        Ok((0..ROWS_SHOWN).map(|place| rows[place * stride + page % stride]).collect())
    }

    fn worst_rows(&mut self, page: usize, fitting: Fitting) -> Result<Vec<usize>, Error> {
        let scored = self.scored(fitting)?;
        let worst_error = |(row, probabilities): (usize, &[f64])| {
            let error = |label: usize| {
                (f64::from(scored.truths()[row].contains(label)) - probabilities[label]).abs()
            };
            (scored.known()[row].relevant().map(error).fold(0.0, f64::max), row)
        };
        let mut rows: Vec<(f64, usize)> =
            scored.probabilities().enumerate().map(worst_error).collect();
        tiny_sort::stable::sort_by(&mut rows, |a, b| b.0.total_cmp(&a.0));
        let first = page % rows.len().div_ceil(ROWS_SHOWN) * ROWS_SHOWN;
        Ok(rows[first..].iter().take(ROWS_SHOWN).map(|&(_, row)| row).collect())
    }

    /// One page of rows.
    pub fn rows(
        &mut self,
        order: RowOrder,
        page: usize,
        fitting: Fitting,
    ) -> Result<Vec<ScoredRow>, Error> {
        let rows = match order {
            RowOrder::Spread => self.spread_rows(page)?,
            RowOrder::ConfidentMistakes => self.worst_rows(page, fitting)?,
        };
        let ScoreSet { are_labelled, identifiers, texts, .. } = &self.set;
        let in_file: Vec<usize> =
            (0..are_labelled.len()).filter(|&row| are_labelled[row]).collect();
        let titled = |row: usize| {
            let given = [texts, identifiers]
                .into_iter()
                .find_map(|cells| cells.get(in_file[row]).filter(|cell| !cell.is_empty()));
            (row, in_file[row] + 1, given.map(|cell| cell.chars().take(LONGEST_TITLE).collect()))
        };
        let shown: Vec<_> = rows.into_iter().map(titled).collect();
        let scored = self.scored(fitting)?;
        let with_scores = |(row, number, title): (usize, usize, _)| {
            Some(ScoredRow {
                number,
                title,
                truth: scored.truths()[row].clone(),
                known: scored.known()[row].clone(),
                probabilities: scored.probabilities().nth(row)?.into(),
            })
        };
        Ok(shown.into_iter().filter_map(with_scores).collect())
    }
}
