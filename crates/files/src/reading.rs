//! One value that says how files are read. What it leaves open is guessed.

use serde::{Deserialize, Serialize};

use crate::choices::Choices;
use crate::grid::uses::Handling;
use crate::remarks::{FileError, Problem, excerpt};

/// How some files are read. It can be saved, and used again for other files of the same shape.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reading {
    /// For each file, in order. With scores, the first is for the true labels and the second for the scores.
    pub files: Vec<Handling>,
    /// What the columns are for, and the answers to questions.
    pub choices: Choices,
}

const FORMAT: &str = "multilabel reading";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved<Rest> {
    format: String,
    version: u32,
    #[serde(flatten)]
    rest: Rest,
}

impl Reading {
    /// As `reading.json`.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&Saved { format: FORMAT.into(), version: VERSION, rest: self })
            .unwrap_or_default()
    }

    /// Reads what [`Reading::to_json`] has written.
    pub fn from_json(text: &str) -> Result<Self, FileError> {
        let text = text.trim_start_matches('\u{feff}');
        let invalid = |error: serde_json::Error| Problem::NotAReading(excerpt(&error.to_string()));
        match serde_json::from_str::<Saved<serde::de::IgnoredAny>>(text).map_err(invalid)? {
            Saved { format, .. } if format != FORMAT => {
                Err(Problem::NotAReading(excerpt(&format)).into())
            }
            Saved { version, .. } if version > VERSION => Err(Problem::LaterReading.into()),
            _ => Ok(serde_json::from_str(text).map_err(invalid)?),
        }
    }

    /// That of the file at this place.
    pub fn handling(&self, place: usize) -> Handling {
        self.files.get(place).cloned().unwrap_or_default()
    }
}
