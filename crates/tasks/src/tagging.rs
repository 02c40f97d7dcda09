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
        let (name, bytes) = files.first().ok_or("there is no tagger")?;
        let tagger = Tagger::from_bytes(bytes).map_err(|error| format!("{name}: {error}"))?;
        let tag =
            |(name, bytes): &(String, Vec<u8>)| tagger.tag(&tagger.rows_in(File { name, bytes })?);
        Ok(Tagging {
            tagged: files.get(1).map(tag).transpose().map_err(|error| error.to_string())?,
            labels: tagger.labels().into(),
            columns: tagger.columns().map(Into::into).collect(),
        })
    }
}
