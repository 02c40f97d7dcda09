use std::cmp::Reverse;
use std::collections::BTreeMap;

use tiny_sort::stable::sort_by_key;

use super::Corpus;
use crate::LabelSet;
use crate::formats::Role;

const COMMONEST: usize = 8;

/// What can be said of a corpus without training anything.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Summary {
    /// The labelled rows of the first file.
    pub training_rows: usize,
    /// Those of the other files.
    pub test_rows: usize,
    /// Rows in which a label is unknown.
    pub unlabelled_rows: usize,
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
    /// The number of different label sets.
    pub distinct_sets: usize,
    /// The commonest of them, with their numbers of rows.
    pub commonest_sets: Vec<(LabelSet, usize)>,
    /// Why no method can be trained, if so.
    pub obstacle: Option<String>,
}

impl Corpus {
    /// Its counts.
    pub fn summary(&self) -> Summary {
        let (train, test) = self.given_split();
        let mut labels: Vec<_> = self.label_names.iter().map(|name| (name.clone(), 0)).collect();
        let mut counts = BTreeMap::<&LabelSet, usize>::new();
        self.sets.iter().flatten().for_each(|set| *counts.entry(set).or_default() += 1);
        for (set, count) in &counts {
            set.relevant().for_each(|label| labels[label].1 += count);
        }
        let mut sets: Vec<_> = counts.into_iter().collect();
        sort_by_key(&mut sets, |&(_, count)| Reverse(count));
        let sizes = || self.sets_of(&train).map(LabelSet::size);
        let missing = self
            .feature_columns()
            .flat_map(|(column, _)| column.stored())
            .filter(|(_, value)| value.is_nan());
        Summary {
            training_rows: train.len(),
            test_rows: test.len(),
            unlabelled_rows: self.sets.len() - train.len() - test.len(),
            features: self
                .roles
                .iter()
                .filter(|role| !matches!(role, Role::Label | Role::Tags))
                .count(),
            used_features: self.feature_columns().count(),
            missing_values: missing.count(),
            labels,
            labels_per_row: sizes().min().zip(sizes().max()).map(|(fewest, most)| {
                (fewest, sizes().sum::<usize>() as f64 / train.len() as f64, most)
            }),
            distinct_sets: sets.len(),
            commonest_sets: sets
                .into_iter()
                .take(COMMONEST)
                .map(|(set, count)| (set.clone(), count))
                .collect(),
            obstacle: self.check_trainable().err().map(|error| error.to_string()),
        }
    }
}

impl Summary {
    /// Headings and values, as a table shows them. Each value starts with its main number.
    pub fn lines(&self) -> Vec<(&'static str, String)> {
        let is_split = self.test_rows > 0;
        let rows = match (self.training_rows, self.test_rows, self.unlabelled_rows) {
            (all, 0, 0) => all.to_string(),
            (known, 0, unknown) => {
                format!("{}, of which {unknown} without labels", known + unknown)
            }
            (train, test, 0) => format!("{train} training, {test} test"),
            (train, test, unknown) => {
                format!("{train} training, {test} test, {unknown} without labels")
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
        let lines = [
            ("Rows", rows),
            ("Features", features),
            ("Labels", self.labels.len().to_string()),
            ("Labels per row", per_row),
            ("Different label sets", self.distinct_sets.to_string()),
        ];
        lines.into_iter().chain(missing).collect()
    }
}
