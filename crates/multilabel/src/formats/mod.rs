//! Readers of multi-label files: ARFF with MULAN's XML or MEKA's `-C`, CSV and TSV, and LIBSVM.
//!
//! [`Sheet::read`] takes the files' bytes and gives their columns, each with a guess at its [`Role`].
//! A [`Corpus`](crate::corpus::Corpus) turns those into labels and features.

mod arff;
mod arff_words;
mod csv_layout;
mod csv_reader;
mod encodings;
mod files;
mod guess;
mod libsvm;
mod mulan;
mod sheet;
mod text;
mod values;

pub use files::{File, MAX_FILE_BYTES};
pub(crate) use guess::split_tags;
pub use sheet::{Column, Purpose, Role, Sheet};
pub(crate) use sheet::{MAX_FEATURES, MAX_LABELS, MAX_VALUES};
pub(crate) use values::{excerpt, number, truth_of};
