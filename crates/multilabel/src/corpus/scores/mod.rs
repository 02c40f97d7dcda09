//! Any model's scores beside their true labels, from one file or two.

mod label_pairing;
mod row_pairing;
mod scale;
mod truth;

use self::truth::Truth;
use super::{Choices, Question};
use crate::decision::{Rule, Scale, Scored};
use crate::extend::grouped;
use crate::formats::scores::{Contents, Key, Numbers, Wanted};
use crate::formats::{
    File, MAX_LABELS, in_file, is_named_for_identifiers, is_named_for_text, is_row_number,
};
use crate::{Error, LabelSet};

/// Five folds need as many.
const FEWEST_ROWS: usize = 5;

/// A file's name, and the way to its bytes. They are fetched in turn, so that large files need not be in memory together.
pub type Given<'a> = (&'a str, &'a dyn Fn() -> Vec<u8>);

/// Why files cannot be used as they are.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Refusal {
    /// The cause and its place.
    pub reason: String,
    /// A way on, if the reader says so.
    pub question: Option<Box<Question>>,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { reason: error.to_string(), question: None }
    }
}

/// Probabilities for some rows, with the true labels of those that have them.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ScoreSet {
    /// In the order of the scores.
    pub names: Vec<String>,
    /// What the scores were in their file.
    pub scale: Scale,
    /// The rows whose labels are all known, if any are.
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
    pub notices: Vec<String>,
    /// What the files leave open.
    pub questions: Vec<Question>,
}

/// What is said and asked along the way.
struct Dialogue<'a> {
    choices: &'a Choices,
    notices: Vec<String>,
    questions: Vec<Question>,
}

impl Dialogue<'_> {
    /// Which answer holds. The first does until another is given.
    fn ask(&mut self, topic: &str, text: String, answers: &[&str]) -> usize {
        let taken = self.choices.answer(topic, answers).unwrap_or(0);
        self.questions.push(Question::new(topic, text, answers, Some(taken)));
        taken
    }

    /// Goes on only once the reader has chosen `way`, and then says `notice`.
    fn insist(
        &mut self,
        topic: &str,
        problem: Error,
        way: &str,
        notice: String,
    ) -> Result<(), Refusal> {
        if self.choices.answer(topic, &[way]).is_some() {
            self.notices.push(notice);
            return Ok(());
        }
        let question = Question::new(topic, problem.to_string(), [way], None);
        Err(Refusal { question: Some(question.into()), ..problem.into() })
    }
}

impl ScoreSet {
    /// `truths` is one file, or an ARFF file and its XML file. Either side may be missing, and a file that is alone may
    /// hold both. None if there are true labels, but no scores yet.
    pub fn read(
        truths: &[Given],
        scores: Option<Given>,
        choices: &Choices,
    ) -> Result<Option<Self>, Refusal> {
        let mut dialogue = Dialogue { choices, notices: Vec::new(), questions: Vec::new() };
        let set = match (truths, scores) {
            ([], None) => None,
            ([], Some(file)) => Some(of_scores_file(file, &mut dialogue)?),
            (_, None) => of_truth_file(truths, &mut dialogue)?,
            (_, Some(file)) => Some(of_two_files(truths, file, &mut dialogue)?),
        };
        Ok(set.map(|set| Self { notices: dialogue.notices, questions: dialogue.questions, ..set }))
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

    /// Every row's probabilities, in the order of the scores.
    pub fn rows(&self) -> impl Iterator<Item = &[f64]> {
        let (mut labelled, mut others) =
            (self.scored.iter().flat_map(Scored::probabilities), self.unlabelled.iter());
        self.are_labelled.iter().filter_map(move |&is_labelled| {
            if is_labelled { labelled.next() } else { others.next().map(Vec::as_slice) }
        })
    }
}

fn contents_of(files: &[Given], wanted: Wanted) -> Result<Contents, Error> {
    if let [(name, fetch)] = files {
        return Contents::read(name, fetch(), wanted);
    }
    let bytes: Vec<Vec<u8>> = files.iter().map(|(_, fetch)| fetch()).collect();
    Contents::of_several(
        &files
            .iter()
            .zip(&bytes)
            .map(|(&(name, _), bytes)| File { name, bytes })
            .collect::<Vec<_>>(),
    )
}

fn no_scores(name: &str) -> Error {
    in_file(
        name,
        "it has no scores: a column of numbers for each label, or a list or a map of them in each row",
    )
}

fn no_labels(name: &str, scores: Option<&Numbers>) -> Error {
    let fraction = scores.and_then(|numbers| Some((numbers, numbers.first_fraction()?)));
    match fraction {
        Some((numbers, index)) => in_file(
            name,
            format!(
                "{} is {}, but a true label must be 0 or 1",
                numbers.place(index),
                numbers.values[index]
            ),
        ),
        None => in_file(
            name,
            "no column looks like a label (0 and 1, yes and no) or like a list of tags",
        ),
    }
}

/// The true labels beside the scores. Without names that say so, a column is not both.
fn truth_beside(
    numbers: &mut Numbers,
    rest: crate::formats::scores::Rest,
    dialogue: &mut Dialogue,
) -> Result<Option<Truth>, Refusal> {
    let truth = Truth::read(rest.into_marks(None)?, numbers.names.as_deref(), dialogue)?;
    let truth = truth.filter(|truth| !numbers.is_long || truth.has_verdicts);
    let (Some(labels), Some(names), false) =
        (truth.as_ref().filter(|truth| !truth.are_tags), &numbers.names, numbers.is_certain)
    else {
        return Ok(truth);
    };
    let are_scores: Vec<bool> = (0..numbers.width)
        .map(|column| !(labels.names.contains(&names[column]) && numbers.is_whole(column)))
        .collect();
    if are_scores.iter().filter(|&&is_score| is_score).count() != labels.names.len() {
        return Ok(None);
    }
    numbers.keep_columns(&are_scores);
    Ok(truth)
}

fn of_scores_file(file: Given, dialogue: &mut Dialogue) -> Result<ScoreSet, Refusal> {
    let Contents { scores, rest } = contents_of(&[file], Wanted::Any)?;
    let Some(mut numbers) = scores else {
        return pair(rest.into_array().ok_or(no_scores(file.0))?, None, dialogue);
    };
    let truth = truth_beside(&mut numbers, rest, dialogue)?;
    pair(numbers, truth, dialogue)
}

/// Its fractions may well be features, so they count only if they fit the labels.
fn of_truth_file(files: &[Given], dialogue: &mut Dialogue) -> Result<Option<ScoreSet>, Refusal> {
    let Contents { scores, rest } = contents_of(files, Wanted::Likely)?;
    let Some(mut numbers) = scores else {
        return Truth::read(rest.into_marks(None)?, None, dialogue)?
            .map(|_| None)
            .ok_or(no_labels(files[0].0, None).into());
    };
    match truth_beside(&mut numbers, rest, dialogue)? {
        Some(truth) if numbers.is_certain || label_pairing::share_a_name(&numbers, &truth) => {
            pair(numbers, Some(truth), dialogue).map(Some)
        }
        _ => Ok(None),
    }
}

fn of_two_files(
    truths: &[Given],
    file: Given,
    dialogue: &mut Dialogue,
) -> Result<ScoreSet, Refusal> {
    let name = truths[0].0;
    let Contents { scores, rest } = contents_of(&[file], Wanted::Any)?;
    let has_fractions = |scores: &Option<Numbers>| {
        scores.as_ref().is_some_and(|numbers| numbers.first_fraction().is_some())
    };
    // Only scores that are still to be found need the rest of their file.
    let rest = (!has_fractions(&scores)).then_some(rest);
    let other = contents_of(truths, Wanted::Likely)?;
    let expected = scores.as_ref().map(Numbers::row_count);
    let names = scores.as_ref().and_then(|numbers| numbers.names.as_deref());
    let truth = Truth::read(other.rest.into_marks(expected)?, names, dialogue)?;
    match (truth, other.scores, rest) {
        (None, Some(numbers), Some(rest)) => {
            let truth = Truth::read(
                rest.into_marks(Some(numbers.row_count()))?,
                numbers.names.as_deref(),
                dialogue,
            )?;
            let truth = truth.ok_or(no_labels(name, Some(&numbers)))?;
            dialogue.notices.push(format!("The files are taken the other way round: {name} has the scores, and {} the true labels.", file.0));
            pair(numbers, Some(truth), dialogue)
        }
        (None, other, _) => Err(no_labels(name, other.as_ref()).into()),
        (truth, _, rest) => pair(
            scores.or(rest.and_then(|rest| rest.into_array())).ok_or(no_scores(file.0))?,
            truth,
            dialogue,
        ),
    }
}

fn pair(
    mut numbers: Numbers,
    mut truth: Option<Truth>,
    dialogue: &mut Dialogue,
) -> Result<ScoreSet, Refusal> {
    dialogue.notices.append(&mut numbers.notices);
    if let Some(truth) = &mut truth {
        row_pairing::orient(&mut numbers, truth, dialogue);
    }
    if numbers.width > MAX_LABELS {
        return Err(in_file(
            &numbers.file,
            Error::TooManyLabels { found: numbers.width, limit: MAX_LABELS },
        )
        .into());
    }
    let (names, truths, rows) = match &truth {
        None => (label_pairing::names_alone(&numbers), vec![None; numbers.row_count()], Vec::new()),
        Some(truth) => {
            let rows = row_pairing::pair(&numbers, truth, dialogue)?;
            let (names, columns) = label_pairing::pair(&mut numbers, truth, dialogue)?;
            let truths =
                rows.iter().map(|&row| truth.set_in(row?, &columns, names.len())).collect();
            (names, truths, rows)
        }
    };
    let scale = scale::to_probabilities(&mut numbers, dialogue)?;
    let column = |is_wanted: fn(&str) -> bool| {
        let find = |keys: &[Key]| keys.iter().position(|key| is_wanted(&key.name));
        let of_truth = || {
            let cells = &truth.as_ref()?.keys[find(&truth.as_ref()?.keys)?].cells;
            Some(
                rows.iter()
                    .map(|row| row.map(|row| cells[row].clone()).unwrap_or_default())
                    .collect(),
            )
        };
        find(&numbers.keys).map(|key| numbers.keys[key].cells.clone()).or_else(of_truth)
    };
    let identifiers =
        column(|name| is_named_for_identifiers(name) && !is_row_number(name) && name != "file")
            .or_else(|| {
                column(|name| !is_named_for_text(name) && !is_row_number(name))
                    .filter(|cells| row_pairing::first_repeat(cells).is_none())
            })
            .or_else(|| column(is_row_number));
    let (identifiers, texts) =
        (identifiers.unwrap_or_default(), column(is_named_for_text).unwrap_or_default());
    let mut set = ScoreSet { names, scale, identifiers, texts, ..ScoreSet::default() };
    set.take_rows(numbers, truths)?;
    if let Some(truth) = truth {
        set.check_labelled(&truth, rows.iter().flatten().count(), dialogue)?;
    }
    Ok(set)
}

impl ScoreSet {
    fn take_rows(
        &mut self,
        Numbers { mut values, width, .. }: Numbers,
        truths: Vec<Option<LabelSet>>,
    ) -> Result<(), Error> {
        self.are_labelled = truths.iter().map(Option::is_some).collect();
        let mut kept = 0;
        for (row, truth) in truths.iter().enumerate() {
            let own = row * width..(row + 1) * width;
            if truth.is_some() {
                values.copy_within(own, kept);
                kept += width;
            } else {
                self.unlabelled.push(values[own].into());
            }
        }
        values.truncate(kept);
        self.scored = (kept > 0)
            .then(|| Scored::new(truths.into_iter().flatten().collect(), values))
            .transpose()?;
        Ok(())
    }

    fn check_labelled(
        &self,
        truth: &Truth,
        paired: usize,
        dialogue: &mut Dialogue,
    ) -> Result<(), Error> {
        let judged = self.scored.as_ref().map_or(0, |scored| scored.truths().len());
        let Some(scored) = self.scored.as_ref().filter(|_| judged >= FEWEST_ROWS) else {
            return Err(in_file(
                &truth.file,
                format!(
                    "judging a rule takes {FEWEST_ROWS} rows with all their labels and scores, and there are {judged}"
                ),
            ));
        };
        if paired > judged {
            let count = grouped((paired - judged) as u64);
            dialogue.notices.push(format!(
                "Rows with an unknown label get a decision, but are not judged: {count}."
            ));
        }
        if scored
            .probabilities()
            .zip(scored.truths())
            .all(|(row, truth)| Rule::Half.decide(row) == *truth)
        {
            dialogue.notices.push("The true labels are exactly those above ½. Check that they are not the model's own predictions.".into());
        }
        Ok(())
    }
}
