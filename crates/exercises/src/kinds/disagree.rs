//! The student builds the distribution.

use multilabel::Loss;
use multilabel::random::Random;

use super::taggers::Taggers;
use super::{among, cells, set_part, some_sets};
use crate::writing::phrase;
use crate::{Exercise, Part, Value};

pub fn draw(random: &mut Random) -> Option<Exercise> {
    let (sets, total) = (some_sets(random, 3), among(random, 9..=24));
    let table = |counts: [u32; 3]| Taggers::new(sets.iter().cloned().zip(counts).collect());
    let disagree = |&counts: &[u32; 3]| {
        table(counts).is_some_and(|taggers| {
            taggers.best(Loss::Subset) == sets[..1]
                && !taggers.best(Loss::Hamming).contains(&sets[0])
        })
    };
    let splits = (0..=total).flat_map(|a| (0..=total - a).map(move |b| [a, b, total - a - b]));
    let solutions: Vec<[u32; 3]> = splits.filter(disagree).collect();
    let &[a, b, c] = solutions.first()?;
    let example = table([a, b, c])?;
    let by_tag = example.only_best(Loss::Hamming)?;
    let rows = sets.iter().map(|set| cells([&phrase(set), &"?"]));
    Some(Exercise {
        story: say!(exercises::total_taggers_each_give, total, answer = phrase(&sets[0])),
        table: [cells([&say!(common::answer), &say!(exercises::taggers)])]
            .into_iter()
            .chain(rows)
            .collect(),
        parts: vec![
            Part::new(
                say!(exercises::how_many_taggers_give),
                solutions.into_iter().map(Value::Counts).collect(),
                Vec::new(),
            ),
            set_part(
                say!(exercises::which_prediction_then_best),
                std::slice::from_ref(&by_tag),
                &[(&sets[..1], say!(exercises::mode_which_you_just))],
            ),
        ],
        working: vec![
            say!(exercises::first_answer_must_commonest).into(),
            say!(exercises::so_give_most_but, a, b, c),
            say!(exercises::any_two_groups_then, answer = phrase(&by_tag)),
        ],
        tool: (example.link("show=table,minimisers"), say!(exercises::try_your_own_numbers)),
    })
}
