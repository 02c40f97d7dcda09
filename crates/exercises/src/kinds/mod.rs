//! The one list of exercises. A new kind is a function that draws one, and an entry here.

mod averages;
mod chain;
mod costs;
mod dependence;
mod disagree;
mod losses;
mod measure;
mod taggers;
mod voting;

use std::ops::RangeInclusive;

use multilabel::LabelSet;
use multilabel::random::Random;

use crate::{Kind, Part, Value};

pub static KINDS: [Kind; 10] = [
    Kind {
        slug: "minimisers",
        title: "Marginals and modes",
        goal: "Find the best prediction for each of two losses.",
        lesson: "the-loss-picks",
        draw: losses::minimisers,
    },
    Kind {
        slug: "risk",
        title: "The risk of a prediction",
        goal: "Work out an expected loss.",
        lesson: "the-loss-picks",
        draw: losses::risk,
    },
    Kind {
        slug: "regret",
        title: "The price of the wrong loss",
        goal: "Work out what one loss's best prediction loses under the other.",
        lesson: "the-wrong-loss",
        draw: losses::regret,
    },
    Kind {
        slug: "greedy-chain",
        title: "The greedy chain",
        goal: "Walk down a chain, and see it miss the mode.",
        lesson: "greedy-chains",
        draw: chain::draw,
    },
    Kind {
        slug: "dependence",
        title: "Two kinds of dependence",
        goal: "Tell marginal from conditional dependence.",
        lesson: "two-kinds-of-dependence",
        draw: dependence::draw,
    },
    Kind {
        slug: "averages",
        title: "Micro and macro averages",
        goal: "See how much a rare label counts in each.",
        lesson: "thresholds",
        draw: averages::draw,
    },
    Kind {
        slug: "costs",
        title: "A threshold from costs",
        goal: "Turn the costs of two mistakes into a decision.",
        lesson: "thresholds",
        draw: costs::draw,
    },
    Kind {
        slug: "disagree",
        title: "Make two losses disagree",
        goal: "Build a distribution on which no prediction is best for both.",
        lesson: "when-losses-agree",
        draw: disagree::draw,
    },
    Kind {
        slug: "voting",
        title: "A vote over samples",
        goal: "Turn a language model's samples into one answer, in two ways.",
        lesson: "language-models",
        draw: voting::draw,
    },
    Kind {
        slug: "measure",
        title: "Choose the measure",
        goal: "Decide how the mistakes of a project should be counted.",
        lesson: "thresholds",
        draw: measure::draw,
    },
];

fn among(random: &mut Random, range: RangeInclusive<u32>) -> u32 {
    range.start() + random.below(range.clone().count()) as u32
}

/// So many different sets of three labels, in random order.
fn some_sets(random: &mut Random, count: usize) -> Vec<LabelSet> {
    let mut sets: Vec<LabelSet> = LabelSet::all(3).collect();
    random.shuffle_front(&mut sets, count);
    sets[..count].into()
}

fn cells<const N: usize>(texts: [&dyn ToString; N]) -> Vec<String> {
    texts.map(ToString::to_string).into()
}

fn number_part(question: impl Into<String>, right: f64, slips: &[(f64, &'static str)]) -> Part {
    let slips = slips.iter().map(|&(value, slip)| (Value::Number(value), slip));
    Part::new(question, vec![Value::Number(right)], slips.collect())
}

fn set_part(
    question: impl Into<String>,
    right: &[LabelSet],
    slips: &[(&[LabelSet], &'static str)],
) -> Part {
    let slips = slips
        .iter()
        .flat_map(|&(sets, slip)| sets.iter().map(move |set| (Value::Set(set.clone()), slip)));
    Part::new(question, right.iter().cloned().map(Value::Set).collect(), slips.collect())
}
