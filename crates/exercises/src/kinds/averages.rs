//! F1 for one label, and its two averages over three.

use multilabel::measures::LabelCounts;
use multilabel::random::Random;

use super::{among, cells, number_part};
use crate::words::number;
use crate::{Exercise, TAGS};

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
    let rows = TAGS
        .iter()
        .zip(&tallies)
        .map(|(tag, [hits, alarms, misses])| cells([tag, hits, alarms, misses]));
    let sum = |counts: LabelCounts| {
        format!("2 × {} / {}", counts.hits, counts.predicted + counts.support)
    };
    Some(Exercise {
        story: "A model was tested on some photos. F1 is 2 × hits / (2 × hits + false alarms + misses).".into(),
        table: [cells([&"Tag", &"Hits", &"False alarms", &"Misses"])].into_iter().chain(rows).collect(),
        parts: vec![
            number_part(
                "What is the F1 of tree?",
                tree.f1(),
                &[
                    (tree.jaccard(), "That counts the hits only once, which is the Jaccard index."),
                    (tree.precision()?, "That is its precision, which leaves out the misses."),
                    (tree.recall()?, "That is its recall, which leaves out the false alarms."),
                ],
            ),
            number_part(
                "What is the macro-F1?",
                mean,
                &[(micro, "That pools the counts, which is micro-F1. Take the mean of the three F1 values."), (3.0 * mean, "That is their sum. Divide by 3.")],
            ),
            number_part(
                "What is the micro-F1?",
                micro,
                &[(mean, "That is the mean over the tags, which is macro-F1. Add up each column first."), (pooled.jaccard(), "That counts the hits only once.")],
            ),
        ],
        working: vec![
            format!("{}.", TAGS.iter().zip(labels).map(|(tag, own)| format!("For {tag}, F1 = {} = {}", sum(own), number(own.f1()))).collect::<Vec<_>>().join(". ")),
            format!("Macro-F1 is their mean, {}. The rare tag counts as much as the common one.", number(mean)),
            format!("Micro-F1 pools the counts: {} = {}. The common tag dominates it.", sum(pooled), number(micro)),
        ],
        tool: ("#/decisions?set=banking&show=labels".into(), "Compare the two on a trained model"),
    })
}
