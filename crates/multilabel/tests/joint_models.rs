//! The copula, the random field and the structured SVM.

use std::f64::consts::PI;

use crate::common::*;
use multilabel::methods::{Model, Options};
use multilabel::{Dataset, Features, LabelSet, Loss, Ridge};
use proptest::prelude::*;

/// Rows without features, in just the proportions of `weights`.
fn repeated(weights: &[(&str, usize)]) -> Dataset {
    let labels: Vec<_> =
        weights.iter().flat_map(|&(labels, count)| vec![set(labels); count]).collect();
    Dataset::new(Features::from_rows(&vec![[0.0]; labels.len()]).unwrap(), labels).unwrap()
}

fn probability(model: &Model, x: &[f64], labels: &str) -> f64 {
    model.joint_at(x).unwrap().unwrap().probability(&set(labels))
}

#[test]
fn the_copula_recovers_known_correlations() {
    // Each label's latent normal loads on one shared normal, so correlations are products of these.
    let loadings = [0.9, 0.7, -0.6];
    let data = Draws(1).data(20_000, 1, |x, draws| {
        let shared = draws.normal();
        LabelSet::from_fn(3, |label| {
            let z = loadings[label] * shared
                + f64::sqrt(1.0 - loadings[label] * loadings[label]) * draws.normal();
            let p = 1.0 / (1.0 + (-x[0] * (label as f64 - 0.5)).exp());
            0.5 * libm::erfc(-z / 2.0_f64.sqrt()) < p
        })
    });
    // At x = 0 every marginal is ½, and two labels agree with probability ½ + asin(ρ)/π.
    let model = fit("copula", &data, &Options::default());
    let joint = model.joint_at(&[0.0]).unwrap().unwrap();
    for (i, j) in [(0, 1), (0, 2), (1, 2)] {
        let agree: f64 = LabelSet::all(3)
            .filter(|y| y.contains(i) == y.contains(j))
            .map(|y| joint.probability(&y))
            .sum();
        // Three standard errors at this many rows.
        assert_close((PI * (agree - 0.5)).sin(), loadings[i] * loadings[j], 0.035);
    }
}

#[test]
fn the_copula_reproduces_any_table_of_two_labels() {
    for counts in [[40, 30, 20, 10], [81, 9, 9, 1], [70, 5, 5, 20], [5, 45, 40, 10], [90, 1, 1, 8]]
    {
        let weights: Vec<_> =
            ["00", "01", "10", "11"].into_iter().zip(counts.map(|count| 10 * count)).collect();
        let model = fit("copula", &repeated(&weights), &Options::default());
        for (labels, count) in weights {
            assert_close(probability(&model, &[0.0], labels), count as f64 / 1000.0, 1e-3);
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    /// With marginals of ½, three pairwise agreements fix a symmetric table, and the copula's is one.
    #[test]
    fn the_copula_integrates_three_labels_to_three_decimals(
        counts in prop::array::uniform4(150..600_usize),
    ) {
        let sets = [["000", "111"], ["001", "110"], ["010", "101"], ["011", "100"]];
        let weights: Vec<_> = sets
            .into_iter()
            .zip(counts)
            .flat_map(|(pair, count)| pair.map(|labels| (labels, count)))
            .collect();
        let (model, total) = (
            fit("copula", &repeated(&weights), &Options::default()),
            2 * counts.iter().sum::<usize>(),
        );
        for (labels, count) in weights {
            assert_close(probability(&model, &[0.0], labels), count as f64 / total as f64, 1e-3);
        }
    }

    #[test]
    fn the_copulas_table_keeps_the_marginals_of_br(
        seed in any::<u64>(),
        m in 1..9_usize,
        x in -3.0..3.0,
    ) {
        let data = Draws(seed).related_labels(50, 1, m);
        let [copula, br] = ["copula", "br"].map(|id| fit(id, &data, &Options::default()));
        let joint = copula.joint_at(&[x]).unwrap().unwrap();
        for (label, expected) in
            br.joint_at(&[x]).unwrap().unwrap().marginals().into_iter().enumerate()
        {
            assert_close(
                LabelSet::all(m).filter(|y| y.contains(label)).map(|y| joint.probability(&y)).sum(),
                expected,
                1e-12,
            );
        }
    }

    #[test]
    fn the_random_field_without_pair_weights_is_br(
        seed in any::<u64>(),
        m in 1..6_usize,
        ridge in 0.01..100.0,
    ) {
        let data = Draws(seed).related_labels(40, 3, m);
        let options =
            tuned(&format!("label_pairs=no&ridge={ridge}"));
        assert_all_close(
            &scores("crf", &data, &options, &data).concat(),
            &scores("br", &data, &options, &data).concat(),
            1e-6,
        );
    }

    /// That is what maximum likelihood means in an exponential family.
    #[test]
    fn the_random_field_matches_how_often_labels_occur_together(seed in any::<u64>()) {
        let data = Draws(seed).related_labels(150, 2, 4);
        let model = fit("crf", &data, &options(|options| options.ridge = Ridge::Fixed(Ridge::MIN)));
        for (i, j) in [(0, 0), (0, 1), (1, 3), (2, 3)] {
            let has_both = |y: &LabelSet| y.contains(i) && y.contains(j);
            let expected_at = |x: Vec<f64>| -> f64 {
                let joint = model.joint_at(&x).unwrap().unwrap();
                LabelSet::all(4).filter(has_both).map(|y| joint.probability(&y)).sum()
            };
            assert_close(
                data.features().rows().map(expected_at).sum(),
                data.labels().iter().filter(|y| has_both(y)).count() as f64,
                1e-4,
            );
        }
    }
}

#[test]
fn the_structured_svm_moves_toward_the_loss_that_it_is_given() {
    let aiming_at = |target| options(|options| options.target = target);
    // The marginal modes are 000, which never occurs, and the joint mode is 100.
    let data = repeated(&[("100", 120), ("010", 90), ("001", 90)]);
    assert_eq!(predict("ssvm", &data, &aiming_at(Loss::Hamming))[0], set("000"));
    assert_eq!(predict("ssvm", &data, &aiming_at(Loss::Subset))[0], set("100"));

    let world = world(60.0, 3, 0.3, -1.0);
    for seed in 1..=10 {
        let data = world.sample(400, seed).unwrap();
        let [for_hamming, for_subset] = [Loss::Hamming, Loss::Subset]
            .map(|target| world.risks(&fit("ssvm", &data, &aiming_at(target))).unwrap().risks);
        assert!(
            for_hamming.hamming < for_subset.hamming && for_subset.subset < for_hamming.subset,
            "seed {seed}"
        );
    }
}

#[test]
fn the_structured_svm_cuts_midway_between_the_nearest_rows() {
    // Logistic regression is pushed off the middle by the many rows on one side.
    let x: Vec<[f64; 1]> =
        (0..60).map(|row| [-1.0 - f64::from(row) / 60.0]).chain([[1.0], [1.2], [1.4]]).collect();
    let labels = x.iter().map(|&[x]| LabelSet::from_fn(1, |_| x > 0.0)).collect();
    let data = Dataset::new(Features::from_rows(&x).unwrap(), labels).unwrap();
    let beside_the_middle = Features::from_rows(&[[-0.2], [0.2]]).unwrap();
    let [svm, logistic] = ["ssvm", "br"]
        .map(|id| fit(id, &data, &Options::default()).predict(&beside_the_middle).unwrap().sets);
    assert_eq!((svm, logistic), (sets("0 1"), sets("0 0")));
}
