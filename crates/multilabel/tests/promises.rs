//! The precision floor, on scores whose true precision has a closed form.

use multilabel::LabelSet;
use multilabel::corpus::ScoreSet;
use multilabel::decision::{Fitted, Promise, Scored, Strategy, Trust};
use multilabel::rules::{RowOrder, ScoreAnalysis};

use crate::common::*;

/// Scores are uniform, and a score s is true with the chance `base + slope · s`.
fn simulated(seed: u64, rows: usize, [base, slope]: [f64; 2]) -> Scored {
    let mut draws = Draws(seed);
    let scores: Vec<f64> = (0..rows).map(|_| draws.uniform()).collect();
    let truths = scores
        .iter()
        .map(|score| LabelSet::from_fn(1, |_| draws.uniform() < base + slope * score))
        .collect();
    Scored::new(truths, scores).unwrap()
}

fn threshold(scored: &Scored, promise: Promise) -> f64 {
    let Fitted::Thresholds(levels) =
        scored.fit(Strategy::PrecisionFloor(promise), Trust::AsGiven).fitted
    else {
        panic!()
    };
    levels[0]
}

#[test]
fn over_200_sets_the_floor_is_broken_no_more_often_than_it_says() {
    // In the first, every threshold just misses the floor, which is the hardest case.
    for (chances @ [base, slope], rows, least_kept) in
        [([0.799, 0.0], 1000, 0), ([0.55, 0.4], 3000, 150), ([0.0, 1.0], 1000, 180)]
    {
        for confidence in [0.8, 0.95] {
            let promise = Promise::new(0.8, confidence).unwrap();
            let promised: Vec<f64> = (0..200)
                .map(|seed| threshold(&simulated(seed, rows, chances), promise))
                .filter(|&level| level < 1.0)
                .collect();
            let broken =
                promised.iter().filter(|&level| base + slope * (1.0 + level) / 2.0 < 0.8).count();
            println!("{chances:?} at {confidence}: {} promised, {broken} broken", promised.len());
            assert!(broken as f64 <= 200.0 * (1.0 - confidence) && promised.len() >= least_kept);
        }
    }
}

#[test]
fn too_few_rows_get_no_promise_and_copies_do_not_count() {
    // 0.8¹⁷ = 0.0225 is the first power under half of the risk.
    let promise = Promise::new(0.8, 0.95).unwrap();
    assert_eq!(promise.fewest_rows(), 17);
    let perfect = |hits: usize, copies: usize| {
        let rows = (0..100).flat_map(|row| {
            vec![(LabelSet::from_fn(1, |_| row < hits), 1.0 - (row + 1) as f64 / 200.0); copies]
        });
        let (truths, scores) = rows.unzip();
        let groups: Vec<usize> = (0..100 * copies).map(|row| row / copies).collect();
        threshold(&Scored::new(truths, scores).unwrap().with_groups(&groups).unwrap(), promise)
    };
    assert_eq!([perfect(16, 1), perfect(17, 1), perfect(16, 5)], [1.0, 1.0 - 18.0 / 200.0, 1.0]);
}

#[test]
fn the_surest_mistakes_come_first() {
    let scores = vec![0.6, 0.4, 0.9, 0.99, 0.2, 0.3, 0.05, 0.1, 0.7, 0.1];
    let set = ScoreSet::of_scored(
        vec!["a".into(), "b".into()],
        Scored::new(sets("10 10 10 11 00"), scores).unwrap(),
    );
    let mut analysis = ScoreAnalysis::new(set);
    let mut page = |page| {
        analysis
            .rows(RowOrder::ConfidentMistakes, page, (Trust::AsGiven, 1))
            .unwrap()
            .iter()
            .map(|row| row.number)
            .collect::<Vec<_>>()
    };
    assert_eq!([page(0), page(1)], [vec![2, 4, 3, 5], vec![1]]);
}
