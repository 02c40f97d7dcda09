//! A rule for new rows: fitted to all labelled ones, or read back from its file.

use multilabel_core::decision::numpy_lines;
use multilabel_core::decision::{Decider, RuleHeader, SavedRule, Strategy, Trust};
use multilabel_core::{Error, LabelSet};
use multilabel_files::ScoreSet;

use super::reports::{Decided, DecidedRow, Recipe};
use super::{Candidate, ScoreAnalysis};

pub(crate) struct RuleInUse {
    pub saved: SavedRule,
    pub decider: Decider,
    /// For each of the rule's labels, its column among the scores.
    columns: Vec<usize>,
}

/// Why a rule cannot be used on some scores.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RuleError {
    #[error(transparent)]
    Library(#[from] Error),
    #[error("the rule is damaged ({0})")]
    Damaged(String),
    #[error("the rule has {rule} labels, and the scores {scores}")]
    LabelCount { rule: usize, scores: usize },
    #[error("“{0}” is not a label of both the rule and the scores")]
    OtherLabel(String),
    #[error("it was fitted to these very rows, which would flatter it")]
    FittedToTheseRows,
}

/// From the bytes of `rule.json`.
pub fn read_saved_rule(bytes: &[u8]) -> Result<SavedRule, RuleError> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice::<RuleHeader>(json).map_err(|_| Error::NotSaved("rule"))?.check()?;
    serde_json::from_slice(json).map_err(|error| RuleError::Damaged(error.to_string()))
}

fn are_numbers(names: &[String]) -> bool {
    names.iter().zip(0..).all(|(name, place)| *name == place.to_string())
}

/// By name, or by position if either side has only numbers for names.
fn columns(labels: &[String], names: &[String]) -> Result<Vec<usize>, RuleError> {
    if labels.len() != names.len() {
        return Err(RuleError::LabelCount { rule: labels.len(), scores: names.len() });
    } else if labels == names || are_numbers(labels) || are_numbers(names) {
        return Ok((0..names.len()).collect());
    }
    let missing =
        |own: &[String], other: &[String]| own.iter().find(|name| !other.contains(name)).cloned();
    match missing(labels, names).or_else(|| missing(names, labels)) {
        Some(name) => Err(RuleError::OtherLabel(name)),
        None => Ok(labels
            .iter()
            .filter_map(|label| names.iter().position(|name| name == label))
            .collect()),
    }
}

impl RuleInUse {
    pub fn new(set: &ScoreSet, candidate: &Candidate) -> Result<Self, RuleError> {
        let (names, scale) = (set.names.clone(), set.scale);
        let mut saved = match *candidate {
            Candidate::Saved(ref saved) => saved.clone(),
            Candidate::Fitted(Strategy::Fixed(rule), (Trust::AsGiven, _)) => {
                SavedRule::new(rule.into(), names, scale)
            }
            Candidate::Fitted(strategy, (trust, _)) => {
                let scored = set.scored.as_ref().ok_or(Error::Empty("true labels to fit it to"))?;
                SavedRule::fit(scored, strategy, trust, names, scale)
            }
        };
        // If the open scores are of another kind, the rule and the Python that are handed out are for those.
        saved.scores = scale;
        Ok(Self { decider: saved.decider()?, columns: columns(&saved.labels, &set.names)?, saved })
    }

    /// Both are in the order of the scores.
    pub fn decide_row(&self, probabilities: &[f64]) -> Result<LabelSet, Error> {
        let own: Vec<f64> = self.columns.iter().map(|&column| probabilities[column]).collect();
        let mut set = LabelSet::none(probabilities.len());
        self.decider
            .decide(&own)?
            .relevant()
            .for_each(|label| set.assign(self.columns[label], true));
        Ok(set)
    }
}

impl ScoreAnalysis {
    /// The rule's sets for all rows. One that learns is fitted to all labelled ones.
    pub fn decide(&self, candidate: &Candidate) -> Result<Decided, RuleError> {
        let (set, rule) = (&self.set, RuleInUse::new(&self.set, candidate)?);
        let decide = |(place, row): (usize, &[f64])| {
            let identifier = set.identifiers.get(place).cloned().unwrap_or_default();
            Ok(DecidedRow { identifier, labels: rule.decide_row(row)?.relevant().collect() })
        };
        let names = if are_numbers(&set.names) { &rule.saved.labels } else { &set.names };
        Ok(Decided {
            names: names.clone(),
            rows: set.rows().enumerate().map(decide).collect::<Result<_, Error>>()?,
        })
    }

    /// That rule as `rule.json`, with the Python that applies it.
    pub fn recipe(&self, candidate: &Candidate) -> Result<Recipe, RuleError> {
        let RuleInUse { saved, decider, .. } = RuleInUse::new(&self.set, candidate)?;
        let json = serde_json::to_string_pretty(&saved).expect("a rule is plain values") + "\n";
        Ok(Recipe {
            json,
            numpy: numpy_lines(saved.scores, &decider),
            labels: saved.labels,
            scale: saved.scores,
            decider,
        })
    }
}
