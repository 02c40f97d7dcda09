//! Readers of multi-label files: CSV and TSV, workbooks, JSON, fastText, ARFF and LIBSVM.
//!
//! [`Sheet::read`] takes the files' bytes and gives their columns, each with a guess at its [`Role`].
//! A [`Corpus`](crate::corpus::Corpus) turns those into labels and features.

mod arff;
mod arff_dates;
mod arff_words;
mod column;
mod decimals;
mod delimited;
mod fasttext;
mod files;
mod fingerprints;
mod grid;
mod guess;
mod header;
mod join;
mod json;
mod libsvm;
mod limits;
mod literal;
mod marks;
mod mulan;
mod names;
mod ods_extent;
mod questions;
mod records;
mod remarks;
pub(crate) mod scores;
mod separators;
mod sheet;
mod spread;
mod statuses;
mod tags;
mod text;
mod totals;
mod typing;
mod unpack;
mod uses;
mod values;
mod verdicts;
mod workbook;

pub use column::{Column, Role};
pub use files::{File, Handling};
pub(crate) use fingerprints::{are_fine, fingerprints, mix, word_hashes};
pub(crate) use guess::{Reason, could_be_items};
pub(crate) use join::loosely;
pub(crate) use limits::{MAX_FEATURES, MAX_LABELS, MAX_VALUES};
pub use limits::{MAX_FILE_BYTES, MAX_SCORE_FILE_BYTES};
pub(crate) use marks::Mark;
pub(crate) use names::{
    is_named_for_annotators, is_named_for_identifiers, is_named_for_predictions, is_named_for_text,
    is_row_number,
};
pub(crate) use remarks::Remarks;
pub use remarks::{Answers, Question, Refusal};
pub(crate) use sheet::Part;
pub use sheet::{OpenFile, Purpose, Sheet};
pub(crate) use tags::{Notation, Tagging};
pub(crate) use text::in_file;
pub use uses::Use;
pub(crate) use values::{excerpt, folded, gist, listed, number};
