use crate::common::*;
use multilabel::joint::{Joint, JointTable};
use multilabel::measures::{macro_auc, macro_f1, micro_f1};
use multilabel::{LabelSet, Loss, Risks, ScoreLoss};
use proptest::prelude::*;

/// Equations 12, 19, 21 and 22.
fn by_definition(loss: Loss, y: &LabelSet, h: &LabelSet) -> f64 {
    let count = |holds: fn(bool, bool) -> bool| {
        y.iter().zip(h.iter()).filter(|&(y, h)| holds(y, h)).count() as f64
    };
    let (both, either) = (count(|y, h| y && h), count(|y, h| y || h));
    match loss {
        Loss::Hamming => count(|y, h| y != h) / y.label_count() as f64,
        Loss::Subset => f64::from(y != h),
        _ if either == 0.0 => 0.0,
        Loss::F1 => 1.0 - 2.0 * both / (count(|y, _| y) + count(|_, h| h)),
        _ => 1.0 - both / either,
    }
}

/// Every order of m labels, lexicographically.
fn orders(m: usize) -> Vec<Vec<usize>> {
    (0..m).fold(vec![vec![]], |starts, _| {
        let extend = |start: &Vec<usize>| {
            (0..m)
                .filter(|next| !start.contains(next))
                .map(|next| [&start[..], &[next]].concat())
                .collect::<Vec<_>>()
        };
        starts.iter().flat_map(extend).collect()
    })
}

#[test]
fn worked_minimisers() {
    for (weights, loss, minimiser, risk) in [
        ("010:4,100:3,101:3", Loss::Hamming, "100", 11.0 / 30.0),
        ("010:4,100:3,101:3", Loss::Subset, "010", 3.0 / 5.0),
        ("100:3,001:2,010:2,011:2", Loss::Hamming, "000", 11.0 / 27.0),
        ("100:3,001:2,010:2,011:2", Loss::Subset, "100", 2.0 / 3.0),
        ("010:4,100:3,101:3", Loss::F1, "110", 23.0 / 60.0),
        ("010:4,100:3,101:3", Loss::Jaccard, "100 101 110", 11.0 / 20.0),
        ("100:3,001:2,010:2,011:2", Loss::F1, "111", 13.0 / 30.0),
        ("100:3,001:2,010:2,011:2", Loss::Jaccard, "011", 5.0 / 9.0),
        (RAKEL_TABLE, Loss::Hamming, "0001", 113.0 / 256.0),
        (RAKEL_TABLE, Loss::Subset, "0110", 55.0 / 64.0),
        ("000:2,110:1,101:1", Loss::Hamming, "000 100", 1.0 / 3.0),
    ] {
        let found = loss.minimisers(&table(weights), 16);
        assert_eq!(found.sets, sets(minimiser));
        assert_close(found.risk, risk, 1e-12);
    }
}

#[test]
fn mean_losses() {
    let (truth, prediction) = (sets("101 010"), sets("100 010"));
    assert_close(Loss::Hamming.mean(&truth, &prediction).unwrap(), 1.0 / 6.0, 1e-15);
    assert_eq!(Loss::Subset.mean(&truth, &prediction), Ok(0.5));
    assert!(Loss::Subset.mean(&truth, &sets("10 01")).is_err());
    assert!(Loss::Subset.mean(&[], &[]).is_err());
    assert!(Loss::Hamming.risk(&table("111:1"), &set("1")).is_err());
    assert!(ScoreLoss::Rank.between(&set("10"), &[0.5]).is_err());
}

#[test]
fn f1_and_jaccard_conventions() {
    let same = sets("00 10");
    assert_eq!([Loss::F1, Loss::Jaccard].map(|loss| loss.mean(&same, &same)), [Ok(0.0), Ok(0.0)]);
    assert_eq!(macro_f1(&same, &same), Ok(1.0));
    // As scikit-learn's with zero_division=np.nan: a label that is never true counts only once it is predicted.
    assert_eq!(macro_f1(&same, &sets("00 00")), Ok(0.0));
    assert_eq!(macro_f1(&same, &sets("01 10")), Ok(0.5));
    assert_eq!(Loss::F1.between(&set("100"), &set("010")).unwrap(), 1.0);
    let (truth, prediction) = (sets("101 010"), sets("100 010"));
    assert_close(macro_f1(&truth, &prediction).unwrap(), 2.0 / 3.0, 1e-15);
    assert_close(micro_f1(&truth, &prediction).unwrap(), 4.0 / 5.0, 1e-15);
    assert!(macro_auc(&truth, &vec![vec![f64::NAN; 2]; 3]).is_err());
}

#[test]
fn equal_marginals_can_need_different_rankings() {
    let [a, b] = ["1000:1,0110:1", "0100:1,1010:1"].map(table);
    assert_eq!(a.marginals(), b.marginals());
    let rankings =
        |table| ScoreLoss::NormalisedRank.minimiser(table).rankings().collect::<Vec<_>>();
    assert_eq!(rankings(&a), [[0, 1, 2, 3], [0, 2, 1, 3]]);
    assert_eq!(rankings(&b), [[1, 0, 2, 3], [1, 2, 0, 3]]);
    assert_eq!(ScoreLoss::NormalisedRank.between(&set("11"), &[0.1, 0.9]).unwrap(), 0.0);
    assert_eq!(ScoreLoss::Rank.between(&set("100"), &[0.5, 0.5, 0.9]).unwrap(), 1.5);
}

#[test]
fn f1_is_exact_and_jaccard_says_it_is_not_at_70_labels() {
    let first = |count| LabelSet::from_fn(70, |label| label < count);
    let nested = JointTable::from_weights([(first(10), 1.0), (first(66), 3.0)]).unwrap();
    for (loss, risk, exact) in
        [(Loss::F1, 56.0 / 76.0 / 4.0, true), (Loss::Jaccard, 56.0 / 66.0 / 4.0, false)]
    {
        let found = loss.minimisers(&nested, 4);
        assert_eq!((found.sets, found.exact), (vec![first(66)], exact));
        assert_close(found.risk, risk, 1e-12);
    }
}

#[test]
fn ties_beyond_the_limit_are_flagged() {
    let halves = JointTable::from_weights(
        [false, true].map(|value| (LabelSet::from_fn(100, |_| value), 1.0)),
    )
    .unwrap();
    let found = Loss::Hamming.minimisers(&halves, 16);
    assert_eq!((found.sets.len(), found.truncated, found.risk), (16, true, 0.5));
}

#[test]
fn bad_weights_are_refused() {
    for weights in [
        vec![],
        vec![("01", 0.0)],
        vec![("01", -1.0)],
        vec![("01", f64::NAN)],
        vec![("01", 1.0), ("1", 1.0)],
    ] {
        assert!(
            JointTable::from_weights(
                weights.into_iter().map(|(labels, weight)| (set(labels), weight))
            )
            .is_err()
        );
    }
}

#[test]
fn the_front_keeps_ties_and_drops_dominated_points() {
    let points = [(0.4, 0.7), (0.3, 0.9), (0.4, 0.8), (0.3, 0.9), (0.5, 0.7)]
        .map(|(hamming, subset)| Risks { hamming, subset });
    assert_eq!(Risks::front(&points), [1, 3, 0]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn label_sets_behave_as_their_text(
        pairs in prop::collection::vec(any::<(bool, bool)>(), 1..200),
    ) {
        let (a, b): (String, String) = pairs
            .iter()
            .map(|&(a, b)| (if a { '1' } else { '0' }, if b { '1' } else { '0' }))
            .unzip();
        prop_assert_eq!(&set(&a).to_string(), &a);
        prop_assert_eq!(set(&a).cmp(&set(&b)), a.cmp(&b));
        prop_assert_eq!(set(&a).distance(&set(&b)), pairs.iter().filter(|(a, b)| a != b).count());
    }

    #[test]
    fn set_minimisers_equal_brute_force(table in tables(1..=5)) {
        let m = table.label_count();
        for loss in SET_LOSSES {
            let risk = |h: &LabelSet| {
                table.entries().map(|(y, p)| p * by_definition(loss, y, h)).sum::<f64>()
            };
            let least = LabelSet::all(m).map(|h| risk(&h)).fold(1.0, f64::min);
            let found = loss.minimisers(&table, 32);
            prop_assert_eq!(
                found.sets,
                LabelSet::all(m).filter(|h| risk(h) < least + 1e-10).collect::<Vec<_>>()
            );
            prop_assert!(found.exact && !found.truncated);
            assert_close(found.risk, least, 1e-12);
            let guess = LabelSet::from_fn(m, |label| label % 2 == 0);
            assert_close(loss.regret(&table, &guess).unwrap(), risk(&guess) - least, 1e-12);
        }
    }

    /// For the plain rank loss this is Theorem 1.
    #[test]
    fn best_rankings_equal_brute_force(table in tables(1..=5)) {
        let m = table.label_count();
        prop_assert_eq!(ScoreLoss::Rank.minimiser(&table).scores, table.marginals());
        for loss in [ScoreLoss::Rank, ScoreLoss::NormalisedRank] {
            let cost = |order: &Vec<usize>, y: &LabelSet| {
                let pairs = (0..m).flat_map(|low| (0..low).map(move |high| (high, low)));
                let wrong = pairs
                    .filter(|&(high, low)| !y.contains(order[high]) && y.contains(order[low]))
                    .count();
                wrong as f64
                    / if loss == ScoreLoss::Rank { 1 } else { (y.size() * (m - y.size())).max(1) }
                        as f64
            };
            let risk =
                |order: &Vec<usize>| table.entries().map(|(y, p)| p * cost(order, y)).sum::<f64>();
            let least = orders(m).iter().map(risk).fold(f64::INFINITY, f64::min);
            let found = loss.minimiser(&table);
            assert_close(found.risk, least, 1e-12);
            let best: Vec<_> =
                orders(m).into_iter().filter(|order| risk(order) < least + 1e-10).collect();
            prop_assert_eq!(found.rankings().collect::<Vec<_>>(), best);
        }
    }

    #[test]
    fn no_scores_beat_the_marginals_on_squared_error(
        table in tables(3..=3),
        scores in [0.0..1.0, 0.0..1.0, 0.0..1.0],
    ) {
        let (best, marginals) = (ScoreLoss::SquaredError.minimiser(&table), table.marginals());
        assert_close(best.risk, marginals.iter().map(|p| p * (1.0 - p) / 3.0).sum(), 1e-12);
        let bias: f64 = scores
            .iter()
            .zip(&best.scores)
            .map(|(score, best): (&f64, _)| (score - best).powi(2) / 3.0)
            .sum();
        assert_close(
            ScoreLoss::SquaredError.risk(&table, &scores).unwrap(),
            best.risk + bias,
            1e-12,
        );
    }

    #[test]
    fn macro_auc_counts_ordered_pairs(
        rows in prop::collection::vec((any::<bool>(), 0..4_u8), 1..12),
    ) {
        // The second label never varies, so it is left out.
        let truths: Vec<_> =
            rows.iter().map(|&(relevant, _)| set(if relevant { "10" } else { "00" })).collect();
        let scores: Vec<f64> = rows.iter().map(|&(_, score)| f64::from(score)).collect();
        let side = |wanted| rows.iter().filter(move |row| row.0 == wanted).map(|row| row.1);
        let halves: Vec<i32> =
            side(true).flat_map(|a| side(false).map(move |b| a.cmp(&b) as i32 + 1)).collect();
        let expected = (!halves.is_empty())
            .then(|| f64::from(halves.iter().sum::<i32>()) / 2.0 / halves.len() as f64);
        prop_assert_eq!(macro_auc(&truths, &[scores.clone(), scores]), Ok(expected));
    }
}
