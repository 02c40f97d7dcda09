//! The rules by their stable names.

use std::str::FromStr;

use super::{Objective, Rule, Strategy};
use crate::Error;
use crate::error::check_range;

/// What the rules that need a number are given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dials {
    /// For `threshold`.
    pub threshold: f64,
    /// For `top-k`.
    pub k: usize,
    /// For `costs`.
    pub false_alarm: f64,
    /// For `costs`.
    pub miss: f64,
    /// For `tuned`.
    pub measure: Objective,
    /// For `precision-floor`.
    pub precision: f64,
    /// For `precision-floor`.
    pub confidence: f64,
}

impl Dials {
    /// As [`Default`] gives them.
    pub const DEFAULT: Self = Self {
        threshold: 0.5,
        k: 2,
        false_alarm: 1.0,
        miss: 4.0,
        measure: Objective::MicroF1,
        precision: 0.8,
        confidence: 0.95,
    };
}

impl Default for Dials {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// Where a rule's numbers come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    /// It ignores the scores.
    Baseline,
    /// It needs none, or fits them.
    Automatic,
    /// From the [`Dials`], which someone may have turned while looking at the results.
    ByHand,
}

/// An entry of the catalogue.
#[derive(Clone, Copy, Debug)]
pub struct NamedRule {
    /// Its stable name.
    pub id: &'static str,

    /// Where its numbers come from.
    pub basis: Basis,
    strategy: fn(&Dials) -> Result<Strategy, Error>,
}

impl PartialEq for NamedRule {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl NamedRule {
    /// The labels above ½.
    pub const HALF: Self =
        Self { id: "half", basis: Basis::Automatic, strategy: |_| Ok(Strategy::Fixed(Rule::Half)) };

    /// The simplest come first.
    pub const ALL: &[Self] = &[
        Self {
            id: "none",
            basis: Basis::Baseline,
            strategy: |_| Ok(Strategy::Fixed(Rule::TopK(0))),
        },
        Self { id: "commonest", basis: Basis::Baseline, strategy: |_| Ok(Strategy::Commonest) },
        Self::HALF,
        Self {
            id: "at-least-one",
            basis: Basis::Automatic,
            strategy: |_| Ok(Strategy::Fixed(Rule::AtLeastOne)),
        },
        Self {
            id: "top-k",
            basis: Basis::ByHand,
            strategy: |dials| Ok(Strategy::Fixed(Rule::TopK(dials.k))),
        },
        Self {
            id: "threshold",
            basis: Basis::ByHand,
            strategy: |dials| {
                check_range("the threshold", dials.threshold, 0.0, 1.0)?;
                Ok(Strategy::Fixed(Rule::Threshold(dials.threshold)))
            },
        },
        Self {
            id: "tuned",
            basis: Basis::Automatic,
            strategy: |dials| Ok(Strategy::Tuned(dials.measure)),
        },
        Self {
            id: "tuned-per-label",
            basis: Basis::Automatic,
            strategy: |_| Ok(Strategy::TunedPerLabel),
        },
        Self {
            id: "expected-f1",
            basis: Basis::Automatic,
            strategy: |_| Ok(Strategy::Fixed(Rule::ExpectedF1)),
        },
        Self {
            id: "costs",
            basis: Basis::ByHand,
            strategy: |dials| Rule::for_costs(dials.false_alarm, dials.miss).map(Strategy::Fixed),
        },
        Self {
            id: "precision-floor",
            basis: Basis::ByHand,
            strategy: |dials| {
                super::Promise::new(dials.precision, dials.confidence).map(Strategy::PrecisionFloor)
            },
        },
    ];

    /// What it is with these dials. It fails if those that it reads are out of range.
    pub fn strategy(self, dials: &Dials) -> Result<Strategy, Error> {
        (self.strategy)(dials)
    }
}

impl FromStr for NamedRule {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().copied().find(|rule| rule.id == id);
        found.ok_or(Error::Unrecognised { text: id.into(), expected: "a decision rule" })
    }
}
