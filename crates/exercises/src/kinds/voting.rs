//! Two votes over a language model's samples.

use multilabel::random::Random;
use multilabel::{LabelSet, Loss};

use super::taggers::Taggers;
use super::{among, cells, number_part, set_part, some_sets};
use crate::writing::{number, phrase};
use crate::{Exercise, tags};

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
    let votes: Vec<String> = (0..tags().len())
        .map(|label| {
            say!(
                exercises::tag_has_votes,
                tag = tags()[label],
                votes = drawn.count(|set| set.contains(label))
            )
        })
        .collect();
    let [by_tag_alone, by_set_alone, first] =
        [&by_tag, &by_set, samples[0]].map(std::slice::from_ref);
    let rows = (1..).zip(&samples).map(|(place, set): (u32, _)| cells([&place, &phrase(set)]));
    Some(Exercise {
        story: say!(exercises::you_ask_language_model, total),
        table: [cells([&say!(exercises::sample), &say!(common::answer)])]
            .into_iter()
            .chain(rows)
            .collect(),
        parts: vec![
            set_part(
                say!(exercises::you_charged_each_wrong),
                by_tag_alone,
                &[(by_set_alone, say!(exercises::commonest_whole_answer_count))],
            ),
            set_part(
                say!(exercises::you_paid_only_exactly),
                by_set_alone,
                &[
                    (by_tag_alone, say!(exercises::vote_by_tag_count)),
                    (first, say!(exercises::only_first_sample_count)),
                ],
            ),
            number_part(
                say!(exercises::what_share_samples_exactly),
                share,
                &[(
                    f64::from(count(&by_set)) / f64::from(total),
                    say!(exercises::share_commonest_answer),
                )],
            ),
        ],
        working: vec![
            say!(
                exercises::total_votes_tag_needs,
                total,
                votes = votes.join(say!(language::comma)),
                answer = phrase(&by_tag)
            ),
            say!(
                exercises::commonest_whole_answer_with,
                answer = phrase(&by_set),
                count = count(&by_set)
            ),
            say!(
                exercises::vote_by_tag_count_total,
                count = count(&by_tag),
                total,
                share = number(share)
            ),
        ],
        tool: (drawn.link("show=answers,tags"), say!(exercises::see_samples_counted_both)),
    })
}
