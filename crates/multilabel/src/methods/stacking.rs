//! Stacking (§6.2, eq. 25): y = b(h(x), x), where both h and b are binary relevance.

use std::borrow::Cow;

use super::binary_relevance::{self, BinaryRelevance};
use super::parameter::{Parameter, field};
use super::stacking_table::{self, StackedTable};
use super::{Classifier, Fitted, Predictions, SecondLevel, Training};
use crate::Features;
use crate::joint::Joint;
use crate::learners::{Learner, Target};
use crate::linalg::Matrix;

pub(super) fn fit(training: Training) -> Fitted<Stacking> {
    let data = training.data;
    let learner: &dyn Learner = match training.options.stack_by {
        SecondLevel::Logistic => training.logistic,
        SecondLevel::Base => training.learner,
        SecondLevel::Table => return stacking_table::fit(training).map(Stacking::Table),
    };
    Training { learner, ..training }.check_room(data.label_count(), data.label_count())?;
    let first = FirstLevel {
        models: binary_relevance::fit(training)?,
        keeps_features: training.options.stack_features,
        is_hard: training.options.stack_hard,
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

pub(super) const STACK_BY: Parameter = field!(stack_by; "Stacking's second round",
    "What corrects the first round's guesses. The paper uses logistic \
    regression. The table lists, for each guessed label set, which labels were usually right.")
.one_of(&[
    ("logistic", "Logistic regression"),
    ("base", "The base learner"),
    ("table", "A lookup table"),
]);

pub(super) const STACK_FEATURES: Parameter = field!(stack_features; "Stacking sees",
    "Whether the second round of classifiers sees the point x as well as the first round's \
    guesses.")
.one_of(&[("yes", "Guesses and x"), ("no", "Guesses only")]);

pub(super) const STACK_HARD: Parameter = field!(stack_hard; "Stacked guesses",
    "Whether the first round hands on its probabilities or only its decisions.")
.one_of(&[("no", "Probabilities"), ("yes", "0 or 1")]);
