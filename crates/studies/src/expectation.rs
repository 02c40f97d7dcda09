//! What is measured for a claim, where, and what is expected of it.

#![allow(missing_docs, reason = "they read as they print")]

use std::fmt;

use multilabel_core::Loss::{self, Hamming, Subset};

/// What must be measured for a claim to hold. It prints such as "Hamming: SBR − BR < 0".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expectation {
    pub quantity: Quantity,
    pub expect: Expect,
    pub scope: Scope,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    Risk(Loss, &'static str),
    /// The first entrant's risk less the second's.
    Gap(Loss, &'static str, &'static str),
    SubsetRegretOverHamming(&'static str),
}

pub(crate) enum Who {
    Entrant(&'static str),
    Bayes,
}

impl Quantity {
    /// As a signed sum of risks.
    pub(crate) fn parts(self) -> Vec<(f64, Loss, Who)> {
        match self {
            Self::Risk(loss, id) => vec![(1.0, loss, Who::Entrant(id))],
            Self::Gap(loss, a, b) => {
                vec![(1.0, loss, Who::Entrant(a)), (-1.0, loss, Who::Entrant(b))]
            }
            Self::SubsetRegretOverHamming(id) => [(1.0, Subset), (-1.0, Hamming)]
                .into_iter()
                .flat_map(|(sign, loss)| {
                    [(sign, loss, Who::Entrant(id)), (-sign, loss, Who::Bayes)]
                })
                .collect(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expect {
    Above(f64),
    Below(f64),
    Within(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// At each number of labels from this one on.
    EachCountFrom(usize),
    AtCount(usize),
    /// The change from the first of those to the last.
    GrowthFrom(usize),
    Angles(&'static [usize]),
    MeanOverAngles,
    /// The change from each variant to the next.
    EachStep,
    FirstToLast,
}

/// Where a comparison was made. A number of labels comes last if the experiment has several.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Labels(usize),
    /// From one number of labels to another.
    Growth(usize, usize),
    Angle(usize, Option<usize>),
    AllAngles(Option<usize>),
    /// From one variant to another.
    Step(usize, usize, Option<usize>),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at = |labels: Option<usize>| {
            labels.map(|count| format!(", {}", Self::Labels(count))).unwrap_or_default()
        };
        match *self {
            Self::Labels(count) => write!(f, "{count} label{}", if count == 1 { "" } else { "s" }),
            Self::Growth(first, last) => write!(f, "{first} to {}", Self::Labels(last)),
            Self::Angle(angle, labels) => write!(f, "{angle}°{}", at(labels)),
            Self::AllAngles(labels) => write!(f, "all angles{}", at(labels)),
            Self::Step(low, high, labels) => write!(f, "{low} to {high}{}", at(labels)),
        }
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |id: &str| id.to_uppercase().replace("-RULES", " on rules");
        let loss = |loss| if loss == Loss::Hamming { "Hamming" } else { "Subset 0/1" };
        let quantity = match self.quantity {
            Quantity::Risk(under, id) => format!("{}: {}", loss(under), name(id)),
            Quantity::Gap(under, a, b) => format!("{}: {} − {}", loss(under), name(a), name(b)),
            Quantity::SubsetRegretOverHamming(id) => {
                format!("Regret of {}: subset 0/1 − Hamming", name(id))
            }
        };
        let is_change =
            matches!(self.scope, Scope::GrowthFrom(_) | Scope::EachStep | Scope::FirstToLast);
        let expected = match self.expect {
            Expect::Above(_) if is_change => "rises".into(),
            Expect::Below(_) if is_change => "falls".into(),
            Expect::Above(bound) => format!("> {bound}").replace('-', "−"),
            Expect::Below(bound) => format!("< {bound}"),
            Expect::Within(margin) => format!("within ±{margin}"),
        };
        write!(f, "{quantity} {expected}")
    }
}
