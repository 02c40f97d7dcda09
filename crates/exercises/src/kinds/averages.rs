//! F1 for one label, and its two averages over three.

use multilabel::measures::LabelCounts;
use multilabel::random::Random;

use super::{among, cells, number_part};
use crate::writing::number;
use crate::{Exercise, tags};

/// Hits, false alarms and misses. 2 × hits + mistakes is round, so that each F1 is a short decimal.
fn tally(random: &mut Random, denominators: &[u32]) -> Option<[u32; 3]> {
    let whole = denominators[random.below(denominators.len())];
    let hits = among(random, 1..=whole / 2 - 1);
    let alarms = among(random, 0..=whole - 2 * hits);
    Some([hits, alarms, whole - 2 * hits - alarms]).filter(|[_, alarms, misses]| alarms != misses)
}

pub fn draw(random: &mut Random) -> Option<Exercise> {
    let tallies =
        [tally(random, &[40, 50])?, tally(random, &[20, 25])?, tally(random, &[8, 10, 16])?];
    let labels = tallies.map(|[hits, alarms, misses]| {
        let mut counts = LabelCounts::default();
        (counts.hits, counts.predicted, counts.support) =
            (hits as usize, (hits + alarms) as usize, (hits + misses) as usize);
        counts
    });
    let (pooled, tree) = (LabelCounts::pooled(&labels), labels[2]);
    let (micro, by_label) = (pooled.f1(), labels.map(LabelCounts::f1));
    let mean = by_label.iter().sum::<f64>() / 3.0;
    if micro - mean < 0.05 || !labels.is_sorted_by(|a, b| a.support > b.support) {
        return None;
    }
    let rows = tags()
        .into_iter()
        .zip(&tallies)
        .map(|(tag, [hits, alarms, misses])| cells([&tag, hits, alarms, misses]));
    let sum = |counts: LabelCounts| {
        format!("2 × {} / {}", counts.hits, counts.predicted + counts.support)
    };
    Some(Exercise {
        story: say!(exercises::model_was_tested_some).into(),
        table: [cells([
            &say!(exercises::tag),
            &say!(common::hits),
            &say!(common::false_alarms),
            &say!(common::misses),
        ])]
        .into_iter()
        .chain(rows)
        .collect(),
        parts: vec![
            number_part(
                say!(exercises::what_f1_tree),
                tree.f1(),
                &[
                    (tree.jaccard(), say!(exercises::counts_hits_only_once)),
                    (tree.precision()?, say!(exercises::precision_which_leaves_out)),
                    (tree.recall()?, say!(exercises::recall_which_leaves_out)),
                ],
            ),
            number_part(
                say!(exercises::what_macro_f1),
                mean,
                &[
                    (micro, say!(exercises::pools_counts_which_micro)),
                    (3.0 * mean, say!(exercises::their_sum_divide_by)),
                ],
            ),
            number_part(
                say!(exercises::what_micro_f1),
                micro,
                &[
                    (mean, say!(exercises::mean_over_tags_which)),
                    (pooled.jaccard(), say!(exercises::counts_hits_only_once_sentence)),
                ],
            ),
        ],
        working: vec![
            tags()
                .iter()
                .zip(labels)
                .map(|(tag, own)| {
                    say!(exercises::tag_f1_sum_value, tag, sum = sum(own), value = number(own.f1()))
                })
                .collect::<Vec<_>>()
                .join(" "),
            say!(exercises::macro_f1_their_mean, mean = number(mean)),
            say!(exercises::micro_f1_pools_counts, sum = sum(pooled), value = number(micro)),
        ],
        tool: (
            "#/decisions?set=banking&show=labels".into(),
            say!(exercises::compare_two_trained_model),
        ),
    })
}
