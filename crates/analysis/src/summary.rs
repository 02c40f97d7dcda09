//! The counts of a corpus.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use multilabel_core::LabelSet;
use multilabel_files::remarks::{Notice, Question};
use multilabel_files::{Standing, Use};
use tiny_sort::stable::sort_by_key;

use crate::corpus::{Corpus, Obstacle};

const COMMONEST: usize = 8;

/// What can be said of a corpus without training anything.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Summary {
    /// The labelled rows of the training files.
    pub training_rows: usize,
    /// Those of the test files.
    pub test_rows: usize,
    /// Rows in a file to predict, and others in which no label is known.
    pub unlabelled_rows: usize,
    /// The former alone.
    pub rows_to_predict: usize,
    /// The training and test rows in which some label is unknown.
    pub partly_known_rows: usize,
    /// For each label, the training and test rows in which it is known.
    pub known_cells: Vec<usize>,
    /// The columns that hold no labels.
    pub features: usize,
    /// Those of them that are not left out.
    pub used_features: usize,
    /// The missing values in those.
    pub missing_values: usize,
    /// Each label's name, and the number of rows in which it is relevant.
    pub labels: Vec<(String, usize)>,
    /// The fewest, the mean and the most labels in a training row, as in the paper's Table 2.
    pub labels_per_row: Option<(usize, f64, usize)>,
    /// The number of different label sets, in rows whose labels are all known.
    pub distinct_sets: usize,
    /// The commonest of them, with their numbers of rows.
    pub commonest_sets: Vec<(LabelSet, usize)>,
    /// The training and test rows, with those counted as one that must stay in one fold.
    pub items: usize,
    /// The questions that the evidence or the reader has answered.
    pub questions: Vec<Question>,
    /// One about the features that is still open. No count here depends on it, and no method is trained.
    pub doubt: Option<Question>,
    /// How the labels were read.
    pub notices: Vec<Notice>,
    /// Why no method can be trained, if so.
    pub obstacle: Option<Obstacle>,
}

impl Corpus {
    /// Its counts.
    pub fn summary(&self) -> Summary {
        let (train, test) = self.given_split();
        let mut labels: Vec<_> = self.label_names().iter().map(|name| (name.clone(), 0)).collect();
        let mut counts = BTreeMap::<&LabelSet, usize>::new();
        let (labelled, complete) = (self.labelled_rows(), self.complete_rows());
        self.sets_of(&complete).for_each(|set| *counts.entry(set).or_default() += 1);
        let mut known_cells = vec![complete.len(); labels.len()];
        for &row in &labelled {
            self.labels.relevant[row].relevant().for_each(|label| labels[label].1 += 1);
            if !self.labels.is_complete(row) {
                self.labels.known[row].relevant().for_each(|label| known_cells[label] += 1);
            }
        }

        let mut sets: Vec<_> = counts.into_iter().collect();
        sort_by_key(&mut sets, |&(_, count)| Reverse(count));
        let counted: Vec<usize> =
            train.iter().copied().filter(|&row| self.labels.is_complete(row)).collect();
        let sizes = || self.sets_of(&counted).map(LabelSet::size);
        let missing = self.feature_columns().flat_map(|(column, _)| column.stored()).filter(
            |&(row, value)| value.is_nan() && self.labels.standings[row] != Standing::Merged,
        );
        Summary {
            training_rows: train.len(),
            test_rows: test.len(),
            unlabelled_rows: self.rows_where(|_, standing| standing == Standing::ToPredict).len(),
            rows_to_predict: self.sheet.rows_for(Use::Predict),
            partly_known_rows: labelled.len() - complete.len(),
            known_cells,
            items: self.one_of_each_group(labelled.clone()).len(),
            questions: self.questions().into(),
            doubt: self.doubt_on_features.clone(),
            notices: self.notices(),
            features: self.other_column_count(),
            used_features: self.feature_columns().count(),
            missing_values: missing.count(),
            labels,
            labels_per_row: sizes().min().zip(sizes().max()).map(|(fewest, most)| {
                (fewest, sizes().sum::<usize>() as f64 / counted.len() as f64, most)
            }),
            distinct_sets: sets.len(),
            commonest_sets: sets
                .into_iter()
                .take(COMMONEST)
                .map(|(set, count)| (set.clone(), count))
                .collect(),
            obstacle: self.check_trainable().err(),
        }
    }
}

impl Summary {
    /// Headings and values, as a table shows them. Each value starts with its main number.
    pub fn lines(&self) -> Vec<(&'static str, String)> {
        let is_split = self.test_rows > 0;
        let unknown = self.unlabelled_rows - self.rows_to_predict;
        let rows = match (self.training_rows, self.test_rows, self.rows_to_predict) {
            (all, 0, 0) if unknown == 0 => all.to_string(),
            (known, 0, other) if other == 0 || known == 0 => {
                format!(
                    "{}, of which {} without labels",
                    known + self.unlabelled_rows,
                    self.unlabelled_rows
                )
            }
            (train, test, other) => {
                let kinds = [
                    (train, "training"),
                    (test, "test"),
                    (unknown, "without labels"),
                    (other, "to predict"),
                ];
                let present = kinds.into_iter().filter(|&(count, _)| count > 0);
                present
                    .map(|(count, kind)| format!("{count} {kind}"))
                    .collect::<Vec<_>>()
                    .join(", ")
            }
        };
        let features = match self.features - self.used_features {
            0 => self.features.to_string(),
            left_out => format!("{}, of which {left_out} left out", self.features),
        };
        let per_row = self.labels_per_row.map_or("unknown".into(), |(fewest, mean, most)| {
            format!(
                "{mean:.4} (from {fewest} to {most}){}",
                if is_split { " in training" } else { "" }
            )
        });
        let missing =
            (self.missing_values > 0).then(|| ("Missing values", self.missing_values.to_string()));
        let partly_known = (self.partly_known_rows > 0).then(|| {
            let all = (self.training_rows + self.test_rows) * self.labels.len();
            let (known, rows) = (self.known_cells.iter().sum::<usize>(), self.partly_known_rows);
            ("Known label cells", format!("{known} of {all}; {rows} rows lack some"))
        });
        let lines = [
            ("Rows", rows),
            ("Features", features),
            ("Labels", self.labels.len().to_string()),
            ("Labels per row", per_row),
            ("Different label sets", self.distinct_sets.to_string()),
        ];
        lines.into_iter().chain(partly_known).chain(missing).collect()
    }
}
