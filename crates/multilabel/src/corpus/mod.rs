//! A researcher's own data: its labels and features, whether the labels are dependent, and how the
//! methods do on it.
//!
//! ```
//! use multilabel::corpus::{Corpus, example_csv};
//! use multilabel::formats::{File, Sheet};
//!
//! let text = example_csv();
//! let sheet = Sheet::read(&[File { name: "photos.csv", bytes: text.as_bytes() }])?;
//! let summary = Corpus::new(sheet.into(), &[])?.summary();
//! assert_eq!(summary.labels[0].0, "beach");
//! # Ok::<(), multilabel::Error>(())
//! ```

mod assessment;
mod benchmarks;
mod dependence;
mod encoding;
mod example;
mod labels;
mod prediction;
mod preview;
mod split;
mod summary;
mod validation;

use std::sync::Arc;

pub use crate::dependence::{DependenceMatrix, PairTest};
pub use assessment::{Assessment, Measure, Recommendation};
pub use benchmarks::{BENCHMARKS, Benchmark, Published};
pub use example::example_csv;
pub use prediction::Prediction;
pub use preview::{ColumnPreview, Preview};
pub use split::{FoldOutcome, LOSSES, Split};
pub use summary::Summary;
pub use validation::Validation;

use crate::formats::{MAX_FEATURES, Role, Sheet};
use crate::{Error, LabelSet};

/// A sheet whose columns all have a role, with each row's labels.
#[derive(Clone, Debug)]
pub struct Corpus {
    sheet: Arc<Sheet>,
    roles: Vec<Role>,
    label_names: Vec<String>,
    /// None where a label is unknown.
    sets: Vec<Option<LabelSet>>,
}

/// The sheet's own roles, but for `changes`.
fn roles_of(sheet: &Sheet, changes: &[(usize, Role)]) -> Vec<Role> {
    let mut roles: Vec<Role> = sheet.columns.iter().map(|column| column.role).collect();
    for &(column, role) in changes {
        roles.get_mut(column).into_iter().for_each(|own| *own = role);
    }
    roles
}

impl Corpus {
    /// `changes` give columns, by index, another role than the sheet does. It fails if a column's
    /// values do not suit its role.
    pub fn new(sheet: Arc<Sheet>, changes: &[(usize, Role)]) -> Result<Self, Error> {
        let roles = roles_of(&sheet, changes);
        let (label_names, sets) = labels::read(&sheet, &roles)?;
        let corpus = Self { sheet, roles, label_names, sets };
        if corpus.feature_columns().count() > MAX_FEATURES {
            return Err(Error::Data(
                "there are more than 20,000 features, which is the limit".into(),
            ));
        }
        corpus.check_features()?;
        Ok(corpus)
    }

    /// In the order of the columns, or alphabetical for tags.
    pub fn label_names(&self) -> &[String] {
        &self.label_names
    }

    fn labelled_rows(&self) -> Vec<usize> {
        (0..self.sets.len()).filter(|&row| self.sets[row].is_some()).collect()
    }

    fn sets_of<'a>(&'a self, rows: &'a [usize]) -> impl Iterator<Item = &'a LabelSet> {
        rows.iter().filter_map(|&row| self.sets[row].as_ref())
    }
}

fn problem_in_row(sheet: &Sheet, row: usize, problem: String) -> Error {
    let (name, line) = sheet.origin(row);
    let first =
        sheet.parts.iter().rfind(|part| part.rows.start <= row).map_or(0, |part| part.rows.start);
    Error::File {
        name: name.into(),
        problem: format!("line {line} (row {}): {problem}", row - first + 1),
    }
}
