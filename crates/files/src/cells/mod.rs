//! What one cell or one heading says: a number, a yes or a no, some tags, or a name that means something.

pub(crate) mod literal;
pub(crate) mod marks;
pub(crate) mod names;
pub(crate) mod packed;
pub(crate) mod separators;
pub(crate) mod status_words;
pub(crate) mod tags;
pub(crate) mod tool_questions;
pub(crate) mod values;
