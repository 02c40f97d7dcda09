//! The rule ensemble, nearest neighbours, and stacking over them.

use crate::common::*;
use multilabel::methods::Options;
use multilabel::synthetic::{Domain, Noise, Shape, World};
use multilabel::{BaseLearner, Dataset, Features, LabelSet};
use proptest::prelude::*;

fn rules(count: Option<usize>) -> Options {
    tuned(&count.map_or("base=rules".into(), |count| format!("base=rules&rules={count}")))
}

fn neighbours(k: usize) -> Options {
    tuned(&format!("base=knn&neighbours={k}"))
}

#[test]
fn br_solves_xor_on_rules_and_not_on_logistic_regression() {
    for angle in [0.0, 30.0, 45.0, 90.0] {
        let world =
            World::new(angle, Shape::Xor, Domain::Disk, Noise::new(2, 0.0, 0.0).unwrap()).unwrap();
        let hamming = |options: &Options, seed| {
            world
                .risks(&fit("br", &world.sample(400, seed).unwrap(), options))
                .unwrap()
                .risks
                .hamming
        };
        let worst = (1..=5).map(|seed| hamming(&rules(None), seed)).fold(0.0, f64::max);
        // One line is right or wrong by luck, so only the mean is near ½.
        let linear = mean_over_seeds(50, |seed| hamming(&Options::default(), seed));
        println!(
            "XOR at {angle}°: at worst {worst:.3} on rules, {linear:.3} on logistic regression"
        );
        assert!(worst < 0.1 && (linear - 0.5).abs() < 0.05, "{worst} and {linear} at {angle}°");
    }
}

#[test]
fn rule_weights_are_damped_newton_steps() {
    // 60 irrelevant rows at 0 and 40 relevant ones at 1: any half leads to the same boxes.
    let x: Vec<[f64; 1]> = (0..100).map(|row| [f64::from(row >= 60)]).collect();
    let labels = x.iter().map(|&[x]| LabelSet::from_fn(1, |_| x > 0.0)).collect();
    let data = Dataset::new(Features::from_rows(&x).unwrap(), labels).unwrap();
    for (count, shrinkage) in [(5, 1.0), (50, 0.5), (200, 0.2), (500, 0.1)] {
        let sigmoid = |log_odds: f64| 1.0 / (1.0 + (-log_odds).exp());
        let mut log_odds = [-shrinkage * 10.0 / (5.0 + 25.0); 2];
        for _ in 0..count {
            let [low, high] = log_odds.map(sigmoid);
            let (for_zero, for_one) = (60.0 * low, 40.0 * (1.0 - high));
            if for_zero > for_one {
                log_odds[0] -= shrinkage * for_zero / (5.0 + for_zero * (1.0 - low));
            } else {
                log_odds[1] += shrinkage * for_one / (5.0 + for_one * high);
            }
        }
        let found = &scores("br", &data, &rules(Some(count)), &data)[0];
        assert_all_close(&[found[0], found[99]], &log_odds.map(sigmoid), 1e-9);
    }
}

#[test]
fn tuning_gives_few_rules_to_noise_and_many_to_a_hard_boundary() {
    let picked = |data: Dataset| {
        let tuned = scores("br", &data, &rules(None), &data);
        let grid = [5, 10, 20, 50, 100, 200, 500];
        grid.into_iter()
            .position(|count| scores("br", &data, &rules(Some(count)), &data) == tuned)
            .unwrap() as f64
    };
    let on_noise = mean_over_seeds(8, |seed| {
        picked(Draws(seed).data(150, 4, |_, draws| LabelSet::from_fn(1, |_| draws.uniform() < 0.2)))
    });
    let on_a_slant = mean_over_seeds(8, |seed| {
        picked(
            Draws(seed).data(150, 4, |x, _| LabelSet::from_fn(1, |_| x.iter().sum::<f64>() > 0.0)),
        )
    });
    assert!(on_noise + 1.5 < on_a_slant, "{on_noise} against {on_a_slant}");
}

#[test]
fn the_powerset_on_rules_is_one_multi_class_model() {
    let world = world(90.0, 2, 0.0, 0.0);
    let data = world.sample(400, 1).unwrap();
    assert!(world.risks(&fit("lp", &data, &rules(None))).unwrap().risks.subset < 0.05);
    assert_eq!(predict("lp", &data, &rules(None)), predict("lp-softmax", &data, &rules(None)));
}

/// The rows that are no further from `point` than the k-th nearest.
fn nearest(rows: &[Vec<f64>], point: &[f64], k: usize, left_out: Option<usize>) -> Vec<usize> {
    let distance =
        |row: usize| rows[row].iter().zip(point).map(|(a, b)| (a - b).powi(2)).sum::<f64>();
    let mut order: Vec<usize> = (0..rows.len()).filter(|&row| Some(row) != left_out).collect();
    order.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    let reach = distance(order[k.min(order.len()) - 1]);
    order.into_iter().filter(|&row| distance(row) <= reach).collect()
}

fn share(data: &Dataset, rows: &[usize], label: usize) -> f64 {
    rows.iter().filter(|&&row| data.labels()[row].contains(label)).count() as f64
        / rows.len() as f64
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn neighbours_vote_as_brute_force_says(
        seed in any::<u64>(),
        features in 1..20_usize,
        k in 1..50_usize,
    ) {
        let mut draws = Draws(seed);
        let (distinct, test) =
            (draws.related_labels(20, features, 2), draws.related_labels(15, features, 2));
        // Every point comes twice, with different labels, so that distances tie.
        let rows: Vec<_> = distinct.features().rows().chain(distinct.features().rows()).collect();
        let labels =
            distinct.labels().iter().chain(distinct.labels().iter().rev()).cloned().collect();
        let data = Dataset::new(Features::from_rows(&rows).unwrap(), labels).unwrap();
        let rows = standardised(&data, &data);
        for id in ["br", "lp-softmax"] {
            for (label, found) in scores(id, &data, &neighbours(k), &test).iter().enumerate() {
                let expected: Vec<f64> = standardised(&data, &test)
                    .iter()
                    .map(|point| share(&data, &nearest(&rows, point, k, None), label))
                    .collect();
                assert_all_close(found, &expected, 1e-12);
            }
        }
    }

    #[test]
    fn the_lookup_table_is_filled_by_leaving_one_out(seed in any::<u64>()) {
        let mut draws = Draws(seed);
        let (data, test) = (draws.related_labels(30, 2, 3), draws.related_labels(20, 2, 3));
        let rows = standardised(&data, &data);
        let guess = |point: &[f64], left_out| &data.labels()[nearest(&rows, point, 1, left_out)[0]];
        let stacked = |stack_by| {
            let mut options = neighbours(1);
            options.set("stack_by", stack_by).unwrap();
            fit("sbr", &data, &options).predict(test.features()).unwrap().sets
        };
        for (point, found) in standardised(&data, &test).iter().zip(stacked("table")) {
            let own = guess(point, None);
            let alike: Vec<usize> =
                (0..30).filter(|&row| guess(&rows[row], Some(row)) == own).collect();
            let expected = LabelSet::from_fn(3, |label| {
                if alike.is_empty() || share(&data, &alike, label) == 0.5 {
                    own.contains(label)
                } else {
                    share(&data, &alike, label) > 0.5
                }
            });
            prop_assert_eq!(found, expected);
        }
        // On its own rows 1-NN is never wrong, so any other second level just copies it.
        let plain = fit("br", &data, &neighbours(1)).predict(test.features()).unwrap().sets;
        prop_assert_eq!(stacked("base"), plain);
    }
}

#[test]
fn the_lookup_table_pools_identical_labels_on_any_base_learner() {
    let world = world(0.0, 3, 0.2, 0.0);
    for base in [BaseLearner::Rules, BaseLearner::Neighbours] {
        let mut options = tuned("rules=50&stack_by=table");
        options.base = base;
        let [plain, stacked] = ["br", "sbr"].map(|id| {
            mean_over_seeds(10, |seed| {
                world
                    .risks(&fit(id, &world.sample(200, seed).unwrap(), &options))
                    .unwrap()
                    .risks
                    .hamming
            })
        });
        assert!(stacked < plain - 0.01, "{base:?}: {stacked} against {plain}");
    }
}
