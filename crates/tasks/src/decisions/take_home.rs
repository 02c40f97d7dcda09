//! A rule for new rows: fitted to all labelled ones, or read back from its file.

use multilabel::corpus::ScoreSet;
use multilabel::decision::{Decider, RuleHeader, SavedRule, Strategy, Trust};
use multilabel::{Error, LabelSet};

use super::bench::Fetch;
use super::{Decided, DecidedRow, FileTicket, Policy, Recipe, numpy};

pub struct Taken {
    pub saved: SavedRule,
    pub decider: Decider,
    /// For each of the rule's labels, its column among the scores.
    columns: Vec<usize>,
}

pub fn parse(file: &FileTicket, fetch: Fetch) -> Result<SavedRule, Error> {
    let bytes = fetch(file.number);
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let header: RuleHeader =
        serde_json::from_slice(json).map_err(|_| Error::Data("it is not a saved rule".into()))?;
    header.check()?;
    serde_json::from_slice(json)
        .map_err(|error| Error::Data(format!("the rule is damaged ({error})")))
}

pub fn read_saved(set: &ScoreSet, file: &FileTicket, fetch: Fetch) -> Result<Taken, Error> {
    let read = || {
        let mut saved = parse(file, fetch)?;
        // If the open scores are of another kind, the rule and the Python that are handed out are for those.
        saved.scores = set.scale;
        Ok(Taken { decider: saved.decider()?, columns: columns(&saved.labels, &set.names)?, saved })
    };
    read()
        .map_err(|error: Error| Error::File { name: file.name.clone(), problem: error.to_string() })
}

fn are_numbers(names: &[String]) -> bool {
    names.iter().zip(0..).all(|(name, place)| *name == place.to_string())
}

/// By name, or by position if either side has only numbers for names.
fn columns(labels: &[String], names: &[String]) -> Result<Vec<usize>, Error> {
    if labels.len() != names.len() {
        return Err(Error::Data(format!(
            "the rule has {} labels, and the scores {}",
            labels.len(),
            names.len()
        )));
    } else if labels == names || are_numbers(labels) || are_numbers(names) {
        return Ok((0..names.len()).collect());
    }
    let missing =
        |own: &[String], other: &[String]| own.iter().find(|name| !other.contains(name)).cloned();
    match missing(labels, names).or_else(|| missing(names, labels)) {
        Some(name) => {
            Err(Error::Data(format!("“{name}” is not a label of both the rule and the scores")))
        }
        None => Ok(labels
            .iter()
            .filter_map(|label| names.iter().position(|name| name == label))
            .collect()),
    }
}

impl Taken {
    pub fn new(set: &ScoreSet, policy: &Policy, fetch: Fetch) -> Result<Self, Error> {
        let (names, scale) = (set.names.clone(), set.scale);
        let saved = match *policy {
            Policy::Saved(ref file) => return read_saved(set, file, fetch),
            Policy::Fitted(Strategy::Fixed(rule), (Trust::AsGiven, _)) => {
                SavedRule::new(rule.into(), names, scale)
            }
            Policy::Fitted(strategy, (trust, _)) => {
                let scored = set.scored.as_ref().ok_or(Error::Empty("true labels to fit it to"))?;
                SavedRule::fit(scored, strategy, trust, names, scale)
            }
        };
        Ok(Self { decider: saved.decider()?, saved, columns: (0..set.names.len()).collect() })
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

    pub fn decide(&self, set: &ScoreSet) -> Result<Decided, Error> {
        let decide = |(place, row): (usize, &[f64])| {
            let identifier = set.identifiers.get(place).cloned().unwrap_or_default();
            Ok(DecidedRow { identifier, labels: self.decide_row(row)?.relevant().collect() })
        };
        let names = if are_numbers(&set.names) { &self.saved.labels } else { &set.names };
        Ok(Decided {
            names: names.clone(),
            rows: set.rows().enumerate().map(decide).collect::<Result<_, Error>>()?,
        })
    }

    pub fn recipe(&self) -> Result<Recipe, Error> {
        let json = serde_json::to_string_pretty(&self.saved)
            .map_err(|error| Error::Data(error.to_string()))?;
        Ok(Recipe {
            json: json + "\n",
            numpy: numpy::lines(self.saved.scores, &self.decider)?,
            labels: self.saved.labels.clone(),
            scale: self.saved.scores,
            decider: self.decider.clone(),
        })
    }
}
