//! A few rows to show what a rule does.

use multilabel_core::Error;
use multilabel_files::ScoreSet;

use super::reports::ScoredRow;
use super::{Fitting, ScoreAnalysis};

const ROWS_SHOWN: usize = 4;
const LONGEST_TITLE: usize = 200;

impl ScoreAnalysis {
    /// One page of rows. They are spread over the file, and have labels if enough rows do.
    pub fn rows(&mut self, page: usize, fitting: Fitting) -> Result<Vec<ScoredRow>, Error> {
        let truths = self.given()?.truths();
        let mut rows: Vec<usize> =
            (0..truths.len()).filter(|&row| truths[row].size() > 0).collect();
        if rows.len() < ROWS_SHOWN {
            rows = (0..truths.len()).collect();
        }
        let stride = rows.len() / ROWS_SHOWN;
        let ScoreSet { are_labelled, identifiers, texts, .. } = &self.set;
        let in_file: Vec<usize> =
            (0..are_labelled.len()).filter(|&row| are_labelled[row]).collect();
        let titled = |row: usize| {
            let given = [texts, identifiers]
                .into_iter()
                .find_map(|cells| cells.get(in_file[row]).filter(|cell| !cell.is_empty()));
            (row, in_file[row] + 1, given.map(|cell| cell.chars().take(LONGEST_TITLE).collect()))
        };
        let shown: Vec<_> =
            (0..ROWS_SHOWN).map(|place| titled(rows[place * stride + page % stride])).collect();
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
