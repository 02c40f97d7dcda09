//! A saved tagger on a file of rows. Both files come as the task's attachment.

use multilabel::corpus::{Tagged, Tagger};
use multilabel::formats::File;
use serde::{Deserialize, Serialize};

use crate::{Kind, Outcome, Work};

/// Its number is that of the attachment.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TaggingTask(pub u32);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Tagging {
    pub labels: Vec<String>,
    pub columns: Vec<String>,
    /// None until there is a file of rows.
    pub tagged: Option<Tagged>,
}

impl Work for TaggingTask {
    type Answer = Tagging;
    type Failure = crate::Failure;

    fn kind(&self) -> Kind {
        Kind::Tagging
    }

    fn part(&self) -> Option<&'static str> {
        Some("run_tagger")
    }
}

impl TaggingTask {
    /// The tagger comes first.
    pub fn run(files: &[(String, Vec<u8>)]) -> Outcome<Self> {
        let (name, bytes) = files.first().ok_or(multilabel::Error::Empty("files"))?;
        let tagger = Tagger::from_bytes(bytes).map_err(|error| {
            crate::Failure::File(multilabel::formats::FileError {
                file: Some(name.clone()),
                ..error.into()
            })
        })?;
        let tag =
            |(name, bytes): &(String, Vec<u8>)| tagger.tag(&tagger.rows_in(File { name, bytes })?);
        Ok(Tagging {
            tagged: files.get(1).map(tag).transpose()?,
            labels: tagger.labels().into(),
            columns: tagger.columns().map(Into::into).collect(),
        })
    }
}
