//! How some taggers split over one photo: the distribution behind most exercises.

use multilabel::joint::{Joint, JointTable};
use multilabel::random::Random;
use multilabel::{LabelSet, Loss};

use super::{among, cells, some_sets};
use crate::tags;
use crate::writing::{number, phrase};

/// So every probability is a multiple of 0.05.
pub const TAGGERS: u32 = 20;

pub struct Taggers {
    pub counts: Vec<(LabelSet, u32)>,
    pub joint: JointTable,
}

impl Taggers {
    pub fn new(counts: Vec<(LabelSet, u32)>) -> Option<Self> {
        let joint = JointTable::from_weights(
            counts.iter().map(|(set, count)| (set.clone(), f64::from(*count))),
        )
        .ok()?;
        Some(Self { counts, joint })
    }

    /// Over four or five sets of three labels.
    pub fn draw(random: &mut Random) -> Option<Self> {
        let count = among(random, 4..=5) as usize;
        let mut sets = some_sets(random, count);
        sets.sort();
        let mut counts: Vec<u32> = (1..count).map(|_| among(random, 1..=9)).collect();
        counts
            .push(TAGGERS.checked_sub(counts.iter().sum()).filter(|rest| (1..=9).contains(rest))?);
        Self::new(sets.into_iter().zip(counts).collect())
    }

    pub fn story(more: &str) -> String {
        say!(exercises::taggers_each_say_which, taggers = TAGGERS, more).trim_end().into()
    }

    pub fn table(&self) -> Vec<Vec<String>> {
        let rows = self.counts.iter().map(|(set, count)| cells([&phrase(set), count]));
        [cells([&say!(common::answer), &say!(exercises::taggers)])]
            .into_iter()
            .chain(rows)
            .collect()
    }

    /// As in a link.
    pub fn weights(&self) -> String {
        self.counts
            .iter()
            .map(|(set, count)| format!("{set}:{count}"))
            .collect::<Vec<_>>()
            .join(",")
    }

    pub fn link(&self, rest: &str) -> String {
        format!("#/losses?p={}&{rest}", self.weights())
    }

    pub fn best(&self, loss: Loss) -> Vec<LabelSet> {
        loss.minimisers(&self.joint, usize::MAX).sets
    }

    /// Unless several tie.
    pub fn only_best(&self, loss: Loss) -> Option<LabelSet> {
        <[LabelSet; 1]>::try_from(self.best(loss)).ok().map(|[set]| set)
    }

    pub fn count(&self, holds: impl Fn(&LabelSet) -> bool) -> u32 {
        self.counts.iter().filter(|(set, _)| holds(set)).map(|(_, count)| count).sum()
    }

    /// `sun 0.6, boat 0.35, tree 0.5`
    pub fn marginals_in_words(&self) -> String {
        let marginals = self.joint.marginals().into_iter().zip(tags());
        marginals
            .map(|(p, tag)| format!("{tag} {}", number(p)))
            .collect::<Vec<_>>()
            .join(say!(language::comma))
    }

    /// The sum behind a prediction's Hamming risk.
    pub fn wrong_tags_in_words(&self, prediction: &LabelSet) -> String {
        let terms = self
            .counts
            .iter()
            .map(|(set, count)| format!("{count} × {}", set.distance(prediction)));
        format!("({}) / ({TAGGERS} × 3)", terms.collect::<Vec<_>>().join(" + "))
    }
}
