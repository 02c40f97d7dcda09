//! What is found about the scores, as plain values.

#![allow(missing_docs, reason = "the fields are named for the measures that they hold")]

use multilabel_core::decision::{Bin, Decider, Scale};
use multilabel_core::measures::LabelCounts;
use multilabel_core::{Estimate, LabelSet};
use multilabel_files::remarks::{Notice, Question};
use serde::{Deserialize, Serialize};

/// What the files of scores hold.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Description {
    /// Empty while there are only true labels.
    pub names: Vec<String>,
    pub rows: usize,
    /// Those that have their true labels, and those of them that have none.
    pub judged_rows: usize,
    pub empty_rows: usize,
    /// Whether the rows have many answers each, in place of scores.
    pub has_answers: bool,
    pub first_items: Vec<multilabel_files::ItemPreview>,
    pub notices: Vec<Notice>,
    pub questions: Vec<Question>,
}

/// A rule on rows that it was not fitted to.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    /// For each of [`Objective::all`].
    pub losses: Vec<Estimate>,
    /// Likewise, over the labels whose score as given is above ½.
    pub gains: Vec<Estimate>,
    pub by_label: Vec<LabelCounts>,
    pub empty_share: f64,
    /// If it has just one, as fitted to all rows.
    pub threshold: Option<f64>,
    /// If it makes a promise, the labels for which all rows together allow none.
    pub unpromised: Vec<usize>,
}

/// At each threshold from 0 to 1.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Curves {
    pub losses: Vec<f64>,
    pub counts: Vec<LabelCounts>,
}

/// One row, as an example.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoredRow {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Its text, or else its identifier.
    pub title: Option<String>,
    pub truth: LabelSet,
    pub known: LabelSet,
    pub probabilities: Vec<f64>,
}

/// How well the scores rank the labels, whatever the rule.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    pub precision_at: Vec<(usize, Option<Estimate>)>,
    pub average_precision: Option<Estimate>,
    pub coverage: Option<Estimate>,
    /// With its scatter if the scores are noise.
    pub macro_auc: Option<[f64; 2]>,
    pub brier: Option<Estimate>,
}

/// Whether the scores are calibrated probabilities, and whether their errors are independent.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Reliability {
    /// As given, and repaired.
    pub bins: [Vec<Bin>; 2],
    pub brier: f64,
    /// What the repair takes off it.
    pub brier_gain: Estimate,
    /// The labels whose errors go together, the most closely first.
    pub dependent: Vec<[usize; 2]>,
}

/// A rule to take home.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub json: String,
    /// Python that applies it.
    pub numpy: String,
    /// What the JSON holds.
    pub labels: Vec<String>,
    pub scale: Scale,
    pub decider: Decider,
}

/// The sets that a rule gives for all rows.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Decided {
    pub names: Vec<String>,
    pub rows: Vec<DecidedRow>,
}

/// One of them, as the indices of its labels.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct DecidedRow {
    pub identifier: String,
    pub labels: Vec<usize>,
}
