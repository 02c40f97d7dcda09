//! One reader for each format. A table becomes a grid. ARFF and LIBSVM state their types, and so become a sheet.

pub(crate) mod arff;
pub(crate) mod arff_dates;
pub(crate) mod arff_words;
pub(crate) mod array_tables;
pub(crate) mod delimited;
pub(crate) mod fasttext;
pub(crate) mod json;
pub(crate) mod libsvm;
pub(crate) mod mulan;
pub(crate) mod numpy;
pub(crate) mod ods_extent;
pub(crate) mod parquet;
mod ragged;
pub(crate) mod text;
pub(crate) mod unpack;
pub(crate) mod workbook;
