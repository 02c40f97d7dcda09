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

mod advice;
mod assessment;
mod baselines;
mod benchmarks;
mod choices;
mod dependence;
mod encoding;
mod example;
mod groups;
mod held_out;
mod items;
mod label_columns;
mod labels;
mod near_copies;
mod other_files;
mod prediction;
mod preview;
mod scores;
mod split;
mod summary;
mod suspect_features;
mod suspect_labels;
mod tag_columns;
mod talk;
mod texts;
mod validation;

use std::sync::Arc;

pub use crate::dependence::{DependenceMatrix, PairTest};
pub use crate::formats::{Question, Refusal};
pub use crate::measures::LabelCounts;
pub use advice::{Advice, Criterion};
pub use assessment::{Assessment, Measure, Recommendation};
pub use baselines::Baseline;
pub use benchmarks::{BENCHMARKS, Benchmark, Published};
pub use choices::Choices;
pub use example::example_csv;
pub use prediction::Prediction;
pub use preview::{ColumnPreview, Preview};
pub use scores::{Given, ScoreSet};
pub use split::{FoldOutcome, LOSSES, Split};
pub use summary::Summary;
pub use talk::{TALK_COLUMNS, TalkClaim, TalkColumn};
pub use texts::{Message, Messages};
pub use validation::Validation;

use crate::formats::{MAX_FEATURES, Remarks, Role, Sheet};
use crate::{Error, LabelSet};
use labels::{Labels, Standing};

/// A sheet whose columns all have a role, with each row's labels. None is made while a [`Question`] about its rows
/// or labels is open, and while one about its features is, it gives nobody its features.
#[derive(Clone, Debug)]
pub struct Corpus {
    sheet: Arc<Sheet>,
    roles: Vec<Role>,
    /// The column that names the predicted rows.
    identifier: Option<usize>,
    labels: Labels,
    /// For each row, the first of those that no split may part it from.
    groups: Vec<usize>,
    /// The same without near copies.
    exact_groups: Vec<usize>,
    remarks: Remarks,
    doubt_on_features: Option<Question>,
    warnings: Vec<String>,
}

impl Corpus {
    /// `changes` give columns, by index, another role than the sheet does. It fails if a column's
    /// values do not suit its role, or if the files leave a question open.
    pub fn new(sheet: Arc<Sheet>, changes: &[(usize, Role)]) -> Result<Self, Error> {
        let choices = Choices::of_changes(&sheet, changes);
        Ok(Self::with_choices(sheet, &choices)?)
    }

    /// The same, with all that the reader can choose and answer.
    pub fn with_choices(mut sheet: Arc<Sheet>, choices: &Choices) -> Result<Self, Refusal> {
        let mut remarks = Remarks::new(&choices.answers);
        remarks.adopt_all(&sheet.questions)?;
        // The preview shows this one.
        remarks.afresh().adopt_all(choices.shape_question(&sheet).as_slice())?;
        let mut roles = choices.roles_in(&sheet);
        let labels = suspect_labels::read(&mut sheet, &mut roles, &mut remarks)?;
        let mut corpus = Self {
            identifier: choices.identifier_in(&sheet, &roles),
            groups: (0..sheet.row_count()).collect(),
            exact_groups: Vec::new(),
            doubt_on_features: None,
            warnings: Vec::new(),
            sheet,
            roles,
            labels,
            remarks,
        };
        if corpus.feature_columns().count() > MAX_FEATURES {
            return Err(Refusal::Fault(
                "there are more than 20,000 features, which is the limit".into(),
            ));
        }
        corpus.check_presence()?;
        corpus.check_features()?;
        corpus.check_values_of_other_files()?;
        if !choices.is_as_published {
            corpus.find_groups();
            if let Err(Refusal::Doubt(question)) = corpus.examine_features() {
                corpus.doubt_on_features = Some(*question);
            }
            corpus.settle_overlap()?;
        }
        Ok(corpus)
    }

    /// What the reader has said is sound, although it would flatter the results if it were not.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    /// In the order of the columns, or alphabetical for tags.
    pub fn label_names(&self) -> &[String] {
        &self.labels.names
    }

    fn rows_where(&self, fits: impl Fn(usize, Standing) -> bool) -> Vec<usize> {
        let standings = self.labels.standings.iter().enumerate();
        standings.filter(|&(row, &standing)| fits(row, standing)).map(|(row, _)| row).collect()
    }

    /// Those that methods learn from or are judged on. Each has a known label.
    fn labelled_rows(&self) -> Vec<usize> {
        self.rows_where(|_, standing| standing.is_labelled())
    }

    /// Those of them whose labels are all known.
    fn complete_rows(&self) -> Vec<usize> {
        self.rows_where(|row, standing| standing.is_labelled() && self.labels.is_complete(row))
    }

    /// An unknown label is not in its row's set.
    fn sets_of<'a>(&'a self, rows: &'a [usize]) -> impl Iterator<Item = &'a LabelSet> {
        rows.iter().map(|&row| &self.labels.relevant[row])
    }

    fn known_in(&self, rows: &[usize]) -> Vec<LabelSet> {
        rows.iter().map(|&row| self.labels.known[row].clone()).collect()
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
