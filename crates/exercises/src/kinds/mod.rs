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
        title: message!(exercises::marginals_and_modes),
        goal: message!(exercises::find_best_prediction_each),
        lesson: "the-loss-picks",
        draw: losses::minimisers,
    },
    Kind {
        slug: "risk",
        title: message!(exercises::risk_prediction),
        goal: message!(exercises::work_out_expected_loss),
        lesson: "the-loss-picks",
        draw: losses::risk,
    },
    Kind {
        slug: "regret",
        title: message!(exercises::price_wrong_loss),
        goal: message!(exercises::work_out_what_one),
        lesson: "the-wrong-loss",
        draw: losses::regret,
    },
    Kind {
        slug: "greedy-chain",
        title: message!(exercises::the_greedy_chain),
        goal: message!(exercises::walk_down_chain_see),
        lesson: "greedy-chains",
        draw: chain::draw,
    },
    Kind {
        slug: "dependence",
        title: message!(exercises::two_kinds_of_dependence),
        goal: message!(exercises::tell_marginal_from_conditional),
        lesson: "two-kinds-of-dependence",
        draw: dependence::draw,
    },
    Kind {
        slug: "averages",
        title: message!(exercises::micro_and_macro_averages),
        goal: message!(exercises::see_how_much_rare),
        lesson: "thresholds",
        draw: averages::draw,
    },
    Kind {
        slug: "costs",
        title: message!(exercises::a_threshold_from_costs),
        goal: message!(exercises::turn_costs_two_mistakes),
        lesson: "thresholds",
        draw: costs::draw,
    },
    Kind {
        slug: "disagree",
        title: message!(exercises::make_two_losses_disagree),
        goal: message!(exercises::build_distribution_which_no),
        lesson: "when-losses-agree",
        draw: disagree::draw,
    },
    Kind {
        slug: "voting",
        title: message!(exercises::a_vote_over_samples),
        goal: message!(exercises::turn_language_model_samples),
        lesson: "language-models",
        draw: voting::draw,
    },
    Kind {
        slug: "measure",
        title: message!(exercises::choose_the_measure),
        goal: message!(exercises::decide_how_mistakes_project),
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
