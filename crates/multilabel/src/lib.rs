#![doc = include_str!("../README.md")]

pub use multilabel_core::*;

#[cfg(feature = "lab")]
pub use multilabel_analysis::{rules, votes};
#[cfg(feature = "lab")]
pub use multilabel_studies as experiments;

/// Readers of multi-label files: CSV and TSV, workbooks, JSON, Parquet, NumPy arrays, fastText, ARFF and LIBSVM.
///
/// [`Sheet::read`](formats::Sheet::read) takes the files' bytes and gives their columns, each with a guess at its role.
#[cfg(feature = "lab")]
pub mod formats {
    pub use multilabel_files::remarks::*;
    pub use multilabel_files::{
        Cell, Column, ExtraCells, File, Format, Glimpse, GlimpsedColumn, Handling, Layout,
        MAX_FILE_BYTES, MAX_SCORE_FILE_BYTES, Meaning, OpenFile, ParquetTable, Reading, Role,
        ScorePreview, ScoreRole, Sheet, Use, Written, is_parquet, lines_of, read_parquet,
    };
}

/// Your own data: its labels and features, whether the labels are dependent, and how the methods do on it.
#[cfg(feature = "lab")]
pub mod corpus {
    pub use multilabel_analysis::*;
    pub use multilabel_core::dependence::{DependenceMatrix, PairTest};
    pub use multilabel_core::measures::LabelCounts;
    pub use multilabel_files::remarks::{Notice, Question, Refusal};
    pub use multilabel_files::{
        AnswerSet, Answered, CellText, Choices, ColumnPreview, Given, ItemPreview, LabelledRows,
        Poll, Preview, ScoreSet, TagList,
    };
    pub use multilabel_studies::{Benchmark, Published, TALK_COLUMNS, TalkClaim, TalkColumn};
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/tutorial.md")]
struct Tutorial;
