//! The readers of the `multilabel` crate, which is the one to depend on.
//!
//! ```text
//! bytes → formats → grid → sheet → guess → labels → rows
//! ```
//!
//! [`Sheet::read`] goes as far as the guess. [`LabelledRows::read`] does the rest, with the reader's [`Choices`].
//! A model's scores leave the grid through `score_files`, and [`ScoreSet::read`] pairs them with their true labels.

#![warn(missing_docs)]

mod answer_files;
mod cells;
mod choices;
mod formats;
mod glimpse;
mod grid;
mod guess;
mod labels;
mod layout;
mod limits;
mod open;
mod poll;
mod reading;
pub mod remarks;
mod rows;
mod score_files;
mod score_set;
mod sheet;

pub use choices::{Choices, ScoreRole};
pub use formats::delimited::lines_of;
pub use formats::parquet::{ParquetTable, read_parquet};
pub use formats::unpack::is_parquet;
pub use glimpse::{Format, Glimpse, GlimpsedColumn, ScorePreview};
pub use grid::uses::{Handling, Use};
pub use labels::label_columns::CellText;
pub use labels::{Labels, Standing};
pub use layout::{ExtraCells, Layout, Meaning, Written};
pub use limits::{MAX_FEATURES, MAX_FILE_BYTES, MAX_SCORE_FILE_BYTES, MAX_VALUES};
pub use open::File;
pub use reading::Reading;
pub use rows::{ColumnPreview, ItemPreview, LabelledRows, Preview};
pub use score_set::{Given, ScoreSet};
pub use sheet::column::{Column, Role};
pub use sheet::{OpenFile, Sheet};

pub use answer_files::{AnswerSet, Answered, TagList};
pub use poll::Poll;
pub use sheet::spelling::{Cell, Spelling};
