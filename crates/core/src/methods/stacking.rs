//! Stacking (§6.2, eq. 25): y = b(h(x), x), where both h and b are binary relevance.

use std::borrow::Cow;

use super::Parameter;
use super::binary_relevance::{self, BinaryRelevance};
use super::stacking_table::{self, StackedTable};
use super::{Classifier, Fitted, Options, Predictions, Training};
use crate::Features;
use crate::joint::Joint;
use crate::learners::{Learner, Target};
use crate::linalg::Matrix;
use crate::shape::Shaped;

/// What learns from the first level's guesses.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SecondLevel {
    /// Logistic regression, whatever the base learner is (§7).
    Logistic,
    Base,
    /// A lookup table of the predicted label set, filled from rows that the first level has not seen.
    Table,
}

impl SecondLevel {
    pub fn of(options: &Options) -> Self {
        match STACK_BY.word(options) {
            "base" => Self::Base,
            "table" => Self::Table,
            _ => Self::Logistic,
        }
    }
}

pub(super) fn fit(training: Training) -> Fitted<Stacking> {
    let data = training.data;
    let learner: &dyn Learner = match SecondLevel::of(training.options) {
        SecondLevel::Logistic => training.logistic,
        SecondLevel::Base => training.learner,
        SecondLevel::Table => return stacking_table::fit(training).map(Stacking::Table),
    };
    Training { learner, ..training }.check_room(data.label_count(), data.label_count())?;
    let first = FirstLevel {
        models: binary_relevance::fit(training)?,
        keeps_features: STACK_FEATURES.is("yes", training.options),
        is_hard: STACK_HARD.is("yes", training.options),
    };
    let outputs = first.outputs(data.x());
    let target = |label| Target { label, width: outputs.column_count() };
    let targets: Vec<Target> = (0..data.label_count()).map(target).collect();
    let corrections = learner.fit_labels(&outputs, data.labels(), &targets);
    let second = BinaryRelevance(corrections.into_iter().map(Into::into).collect());
    Ok(Stacking::Models(first, second))
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct FirstLevel {
    models: BinaryRelevance,
    keeps_features: bool,
    is_hard: bool,
}

impl FirstLevel {
    /// What the second level sees.
    fn outputs(&self, x: &Features) -> Features {
        let guesses =
            if self.is_hard { self.models.decisions(x) } else { self.models.label_scores(x) };
        if self.keeps_features { x.after(guesses) } else { x.replaced_by(guesses) }
    }
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Stacking {
    Models(FirstLevel, BinaryRelevance),
    Table(StackedTable),
}

impl Stacking {
    /// b, and what it is given.
    fn second_level<'a>(&self, x: &'a Features) -> (&dyn Classifier, Cow<'a, Features>) {
        match self {
            Self::Models(first, second) => (second, Cow::Owned(first.outputs(x))),
            Self::Table(table) => (table, Cow::Borrowed(x)),
        }
    }
}

impl Classifier for Stacking {
    fn label_scores(&self, x: &Features) -> Matrix {
        let (second, inputs) = self.second_level(x);
        second.label_scores(&inputs)
    }

    fn predict(&self, x: &Features) -> Predictions {
        let (second, inputs) = self.second_level(x);
        second.predict(&inputs)
    }

    fn joint_at(&self, row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        let x = Features::from_row(row);
        let (second, inputs) = self.second_level(&x);
        second.joint_at(&inputs.row(0))
    }
}

pub(super) const STACK_BY: Parameter = Parameter::new("stack_by", "logistic", "second level", "")
    .one_of(&[("logistic", "as in §7"), ("base", "the base learner"), ("table", "a lookup table")]);

pub(super) const STACK_FEATURES: Parameter =
    Parameter::new("stack_features", "yes", "features at the second level", "")
        .one_of(&[("yes", "seen"), ("no", "not seen")]);

pub(super) const STACK_HARD: Parameter =
    Parameter::new("stack_hard", "no", "output of the first level", "")
        .one_of(&[("no", "probabilities"), ("yes", "decisions")]);

impl Shaped for Stacking {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        match self {
            Self::Table(table) => table.outputs(inputs),
            Self::Models(first, second) => {
                let kept = if first.keeps_features { inputs } else { 0 };
                first.models.outputs(inputs).filter(|&labels| second.gives(labels, kept + labels))
            }
        }
    }
}
