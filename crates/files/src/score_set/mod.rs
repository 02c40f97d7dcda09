//! Any model's scores beside their true labels, from one file or two.

mod fit;
mod label_names;
mod label_pairing;
mod pairing;
mod position_pairing;
pub(crate) mod row_pairing;
mod scale;
pub(crate) mod sides;
pub(crate) mod truth;

use multilabel_core::decision::{Scale, Scored};

use self::sides::{of_scores_file, of_truth_file, of_two_files};
use crate::choices::Choices;
use crate::reading::Reading;
use crate::remarks::{Answer, Doubt, Notice, Question, Refusal, Remarks, ScoreProblem, excerpt};
use crate::rows::{FIRST_ROWS, ItemPreview};

/// A file's name, and the way to its bytes. They are fetched in turn, so that large files need not be in memory together.
pub type Given<'a> = (&'a str, &'a dyn Fn() -> Vec<u8>);

/// Probabilities for some rows, with the true labels of those that have them. None is made while a
/// [`Question`] is open.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreSet {
    /// In the order of the scores.
    pub names: Vec<String>,
    /// What the scores were in their file.
    pub scale: Scale,
    /// The rows in which some label is known, if there are any.
    pub scored: Option<Scored>,
    /// The probabilities of the others.
    pub unlabelled: Vec<Vec<f64>>,
    /// For every row, in the order of the scores, whether it is among the former.
    pub are_labelled: Vec<bool>,
    /// For every row, or empty.
    pub identifiers: Vec<String>,
    /// Likewise.
    pub texts: Vec<String>,
    /// How the files were read.
    pub notices: Vec<Notice>,
    /// Those that the evidence or the reader has answered.
    pub questions: Vec<Question>,
}

/// Stops at a mismatch in `file`, until the reader has mended it or chosen this one `way` past it.
fn stop_at(
    file: &str,
    problem: ScoreProblem,
    way: Answer,
    remarks: &mut Remarks,
) -> Result<(), Refusal> {
    remarks.settle(Question::new(Doubt::Mismatch { file: file.into(), problem }, [way])).map(drop)
}

impl ScoreSet {
    /// `truths` is one file, or an ARFF file and its XML file. Either side may be missing, and a file that is alone may
    /// hold both. None if there are true labels, but no scores yet.
    pub fn read(
        truths: &[Given],
        scores: Option<Given>,
        choices: &Choices,
    ) -> Result<Option<Self>, Refusal> {
        Self::read_by(truths, scores, &Reading { files: Vec::new(), choices: choices.clone() })
    }

    /// The same, with all that can be said of the files.
    pub fn read_by(
        truths: &[Given],
        scores: Option<Given>,
        reading: &Reading,
    ) -> Result<Option<Self>, Refusal> {
        let (remarks, choices) = (&mut Remarks::by(reading), &reading.choices);
        let found = match (truths, scores) {
            ([], None) => None,
            ([], Some(file)) => Some(of_scores_file(file, remarks)?),
            (_, None) => of_truth_file(truths, remarks)?,
            (_, Some(file)) => Some(of_two_files(truths, file, remarks)?),
        };
        let set =
            found.map(|found| pairing::pair(found, choices.expected_scale, remarks)).transpose()?;
        Ok(set.map(|set| Self {
            notices: remarks.notices().into(),
            questions: remarks.questions().into(),
            ..set
        }))
    }

    /// Of rows that all have their labels, and neither identifiers nor texts yet.
    pub fn of_scored(names: Vec<String>, scored: Scored) -> Self {
        Self {
            names,
            are_labelled: vec![true; scored.truths().len()],
            scored: Some(scored),
            ..Self::default()
        }
    }

    /// The first rows, each with its highest probabilities.
    pub fn first_items(&self) -> Vec<ItemPreview> {
        let mut truths = self.scored.iter().flat_map(Scored::truths);
        let item = |(row, scores): (usize, &[f64])| {
            let mut labels: Vec<usize> = (0..scores.len()).collect();
            labels.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
            let truth = self.are_labelled[row].then(|| truths.next()).flatten();
            ItemPreview {
                title: self
                    .identifiers
                    .get(row)
                    .or(self.texts.get(row))
                    .map(|title| excerpt(title)),
                labels: truth
                    .map(|set| set.relevant().map(|label| self.names[label].clone()).collect()),
                output: labels
                    .into_iter()
                    .take(3)
                    .map(|label| format!("{} {:.2}", self.names[label], scores[label]))
                    .collect(),
            }
        };
        self.rows().take(FIRST_ROWS).enumerate().map(item).collect()
    }

    /// Every row's probabilities, in the order of the scores.
    pub fn rows(&self) -> impl Iterator<Item = &[f64]> {
        let (mut labelled, mut others) =
            (self.scored.iter().flat_map(Scored::probabilities), self.unlabelled.iter());
        self.are_labelled.iter().filter_map(move |&is_labelled| {
            if is_labelled { labelled.next() } else { others.next().map(Vec::as_slice) }
        })
    }
}
