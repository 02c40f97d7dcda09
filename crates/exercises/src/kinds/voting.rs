//! Two votes over a language model's samples.

use multilabel::random::Random;
use multilabel::{LabelSet, Loss};

use super::taggers::Taggers;
use super::{among, cells, number_part, set_part, some_sets};
use crate::words::{number, phrase};
use crate::{Exercise, TAGS};

pub fn draw(random: &mut Random) -> Option<Exercise> {
    // An odd number cannot split a tag evenly.
    let total = 2 * among(random, 3..=5) + 1;
    let sets = some_sets(random, 4);
    let samples: Vec<&LabelSet> = (0..total).map(|_| &sets[random.below(sets.len())]).collect();
    let count = |set: &LabelSet| samples.iter().filter(|&&sample| sample == set).count() as u32;
    let drawn = Taggers::new(sets.iter().map(|set| (set.clone(), count(set))).collect())?;
    let [by_tag, by_set] = [drawn.only_best(Loss::Hamming)?, drawn.only_best(Loss::Subset)?];
    if by_tag == by_set || *samples[0] == by_set {
        return None;
    }
    let share = f64::from(count(&by_tag)) / f64::from(total);
    let votes: Vec<String> = (0..TAGS.len())
        .map(|label| format!("{} has {}", TAGS[label], drawn.count(|set| set.contains(label))))
        .collect();
    let [by_tag_alone, by_set_alone, first] =
        [&by_tag, &by_set, samples[0]].map(std::slice::from_ref);
    let rows = (1..).zip(&samples).map(|(place, set): (u32, _)| cells([&place, &phrase(set)]));
    Some(Exercise {
        story: format!(
            "You ask a language model {total} times which of sun, boat and tree a photo shows. These are its samples."
        ),
        table: [cells([&"Sample", &"Answer"])].into_iter().chain(rows).collect(),
        parts: vec![
            set_part(
                "You are charged for each wrong tag. Which answer do you give?",
                by_tag_alone,
                &[(
                    by_set_alone,
                    "That is the commonest whole answer. Count the votes for each tag.",
                )],
            ),
            set_part(
                "You are paid only for an exactly right answer. Which do you give?",
                by_set_alone,
                &[
                    (by_tag_alone, "That is the vote by tag. Count the whole answers."),
                    (first, "That is only the first sample. Count all of them."),
                ],
            ),
            number_part(
                "What share of the samples is exactly your answer to the first question?",
                share,
                &[(
                    f64::from(count(&by_set)) / f64::from(total),
                    "That is the share of the commonest answer.",
                )],
            ),
        ],
        working: vec![
            format!(
                "Of the {total} votes, {}. A tag needs more than half, which gives {}.",
                votes.join(", "),
                phrase(&by_tag)
            ),
            format!(
                "The commonest whole answer is {}, with {} samples.",
                phrase(&by_set),
                count(&by_set)
            ),
            format!(
                "The vote by tag is {} of the {total} samples, or {}. Whoever takes a vote has chosen a loss.",
                count(&by_tag),
                number(share)
            ),
        ],
        tool: (drawn.link("show=answers,tags"), "See the samples counted in both ways"),
    })
}
