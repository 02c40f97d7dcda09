//! A rule to take home, in a form that any language can read from JSON.

use super::{Calibration, Decider, Fitted, Rule, Scale, Scored, Strategy, Trust};
use crate::error::{check_count, check_range};
use crate::{Error, LabelSet};

const FORMAT: &str = "multilabel rule";
const VERSION: u32 = 1;

/// A [`Decider`] with its labels' names.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct SavedRule {
    format: String,
    version: u32,
    /// In the order of the scores.
    pub labels: Vec<String>,
    /// What it was made for.
    pub scores: Scale,
    calibration: Option<Calibration>,
    rule: Plain,
    /// The [fingerprint](super::Scored::fingerprint) of the rows that it was fitted to, if it learnt from any.
    pub fitted_to: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Plain {
    Threshold(f64),
    Thresholds(Vec<f64>),
    AtLeastOne,
    TopK(usize),
    ExpectedF1,
    Constant(Vec<u8>),
}

/// Enough of a saved rule of any version to tell which it is.
#[derive(Debug, serde::Deserialize)]
pub struct RuleHeader {
    format: String,
    version: u32,
}

impl RuleHeader {
    /// Refuses another format, or a later version.
    pub fn check(&self) -> Result<(), Error> {
        match self {
            Self { format, .. } if format != FORMAT => Err(Error::NotSaved("rule")),
            Self { version: VERSION, .. } => Ok(()),
            &Self { version, .. } => {
                Err(Error::LaterVersion { what: "rule", version, known: VERSION })
            }
        }
    }
}

impl SavedRule {
    /// Fits `strategy` to all of `scored`.
    pub fn fit(
        scored: &Scored,
        strategy: Strategy,
        trust: Trust,
        labels: Vec<String>,
        scores: Scale,
    ) -> Self {
        let learns = trust == Trust::Calibrated || !matches!(strategy, Strategy::Fixed(_));
        Self {
            fitted_to: learns.then(|| scored.fingerprint()),
            ..Self::new(scored.fit(strategy, trust), labels, scores)
        }
    }

    /// Of a rule that has learnt nothing.
    pub fn new(
        Decider { calibration, fitted }: Decider,
        labels: Vec<String>,
        scores: Scale,
    ) -> Self {
        let rule = match fitted {
            Fitted::Rule(Rule::Half) => Plain::Threshold(0.5),
            Fitted::Rule(Rule::Threshold(level)) => Plain::Threshold(level),
            Fitted::Rule(Rule::AtLeastOne) => Plain::AtLeastOne,
            Fitted::Rule(Rule::TopK(count)) => Plain::TopK(count),
            Fitted::Rule(Rule::ExpectedF1) => Plain::ExpectedF1,
            Fitted::Constant(set) => Plain::Constant(set.iter().map(u8::from).collect()),
            Fitted::Thresholds(levels) => Plain::Thresholds(levels),
        };
        Self {
            format: FORMAT.into(),
            version: VERSION,
            labels,
            scores,
            calibration,
            rule,
            fitted_to: None,
        }
    }

    /// It decides on probabilities, in the order of the labels. It fails if the parts do not fit together.
    pub fn decider(&self) -> Result<Decider, Error> {
        RuleHeader { format: self.format.clone(), version: self.version }.check()?;
        let for_each_label = |what, count| check_count(what, self.labels.len(), count);
        let check_threshold = |level: &f64| check_range("a threshold", *level, 0.0, 1.0);
        if let Some(lines) = self.calibration.as_ref().map(Calibration::lines) {
            for_each_label("lines of calibration", lines.len())?;
            lines
                .as_flattened()
                .iter()
                .try_for_each(|&value| check_range("a slope or an intercept", value, -1e9, 1e9))?;
        }
        let fitted = match &self.rule {
            Plain::Threshold(level) => {
                check_threshold(level).map(|()| Fitted::Rule(Rule::Threshold(*level)))?
            }
            Plain::Thresholds(levels) => {
                for_each_label("thresholds", levels.len())?;
                levels.iter().try_for_each(check_threshold)?;
                Fitted::Thresholds(levels.clone())
            }
            Plain::AtLeastOne => Fitted::Rule(Rule::AtLeastOne),
            Plain::TopK(count) => Fitted::Rule(Rule::TopK(*count)),
            Plain::ExpectedF1 => Fitted::Rule(Rule::ExpectedF1),
            Plain::Constant(bits) => {
                for_each_label("labels in the constant set", bits.len())?;
                bits.iter().try_for_each(|&bit| check_range("a label", bit.into(), 0.0, 1.0))?;
                Fitted::Constant(LabelSet::from_fn(bits.len(), |label| bits[label] == 1))
            }
        };
        Ok(Decider { calibration: self.calibration.clone(), fitted })
    }
}
