//! The SVM, the forest, the network and ML-kNN. The figures are those of `benches/peer/learners.py`, from
//! scikit-learn 1.9.1.

use crate::common::*;
use crate::reference::benchmark;
use multilabel::corpus::{Benchmark, TALK_COLUMNS, TalkClaim};
use multilabel::methods::Method;
use multilabel::{AnyLoss, Dataset, Estimate, Features, LabelSet, Loss, Risks, ScoreLoss};

/// Hamming and subset 0/1 loss on the test file.
fn losses(id: &str, settings: &str, [train, test]: &[Dataset; 2]) -> [Estimate; 2] {
    let sets = fit(id, train, &tuned(settings)).predict(test.features()).unwrap().sets;
    [Loss::Hamming, Loss::Subset].map(|loss| {
        let by_row: Vec<f64> = test
            .labels()
            .iter()
            .zip(&sets)
            .map(|(truth, set)| loss.between(truth, set).unwrap())
            .collect();
        Estimate::of_groups(&by_row, by_row.len()).unwrap()
    })
}

#[test]
fn svms_and_mlknn_have_scikit_learns_losses_on_emotions() {
    let Some(data) = benchmark("emotions") else { return };
    for (id, settings, expected) in [
        ("br", "base=svm", [0.1898, 0.6881]),
        ("br", "base=svm&kernel=linear", [0.2236, 0.7921]),
        // `SVC` on the label sets, the commonest first.
        ("lp", "base=svm", [0.2046, 0.6386]),
        ("lp", "base=svm&kernel=linear", [0.2178, 0.7030]),
        ("mlknn", "", [0.2153, 0.7426]),
    ] {
        assert_all_close(&losses(id, settings, &data).map(|found| found.mean), &expected, 5e-5);
    }
}

#[test]
fn platts_probabilities_are_scikit_learns_on_emotions() {
    let Some([train, test]) = benchmark("emotions") else { return };
    for (kernel, expected) in [
        ("rbf", [0.0952, 0.1347, 0.7862, 0.9332, 0.8318, 0.0698]),
        ("linear", [0.2303, 0.2324, 0.4333, 0.4932, 0.4569, 0.2982]),
    ] {
        let found = scores("br", &train, &tuned(&format!("base=svm&kernel={kernel}")), &test);
        assert_all_close(&found.iter().map(|label| label[0]).collect::<Vec<_>>(), &expected, 1e-3);
    }
}

#[test]
fn the_forest_and_the_network_are_within_two_standard_errors_of_scikit_learn_or_better() {
    for (name, forest, network) in [
        ("emotions", [0.1947, 0.7030], [0.2021, 0.7228]),
        ("scene", [0.0890, 0.4615], [0.0906, 0.3804]),
    ] {
        let Some(data) = benchmark(name) else { return };
        for (id, settings, theirs) in [("br", "base=forest", forest), ("net-sigmoid", "", network)]
        {
            for (ours, theirs) in losses(id, settings, &data).into_iter().zip(theirs) {
                assert!(ours.mean <= theirs + 2.0 * ours.error.unwrap(), "{name} {id}: {ours:?}");
            }
        }
    }
}

#[test]
fn mlknn_matches_a_case_worked_by_hand() {
    // Each row's two neighbours have the label 1, 1, 2, 0, 1, 1 and 0 times. So the three rows with it have
    // the counts 0, 1 and 2 in 1, 2 and 0 cases, and the four without it in 1, 2 and 1. One more is added to each.
    let x = Features::from_rows(&[0.0, 1.0, 2.2, 3.5, 5.5, 7.0, 11.0].map(|x| [x])).unwrap();
    let data = Dataset::new(x, sets("1 1 0 1 0 0 0")).unwrap();
    let test = Dataset::new(Features::from_rows(&[[10.0], [3.0], [-1.0]]).unwrap(), sets("0 0 0"))
        .unwrap();
    let (with, without) = (
        [2.0, 3.0, 1.0].map(|seen| 4.0 / 9.0 * seen / 6.0),
        [2.0, 3.0, 2.0].map(|seen| 5.0 / 9.0 * seen / 7.0),
    );
    let expected = [0, 1, 2].map(|count| with[count] / (with[count] + without[count]));
    assert_all_close(
        &scores("mlknn", &data, &tuned("neighbourhood=2"), &test)[0],
        &expected,
        1e-12,
    );
}

#[test]
fn a_forest_fits_its_rows_and_ignores_how_a_feature_is_stretched() {
    let data = Draws(1).data(150, 3, |x, _| LabelSet::from_fn(2, |label| x[label] * x[2] > 0.0));
    assert_eq!(predict("lp", &data, &tuned("base=forest")), data.labels());

    let stretched: Vec<Vec<f64>> =
        data.features().rows().map(|row| row.into_iter().map(f64::exp).collect()).collect();
    let stretched =
        Dataset::new(Features::from_rows(&stretched).unwrap(), data.labels().to_vec()).unwrap();
    assert_eq!(
        scores("br", &data, &tuned("base=forest"), &data),
        scores("br", &stretched, &tuned("base=forest"), &stretched)
    );
}

#[test]
fn the_probabilities_of_svms_and_mlknn_are_calibrated() {
    // Every label is right with probability 0.8.
    let world = world(60.0, 2, 0.2, 0.0);
    let (train, test) = (world.sample(1500, 1).unwrap(), world.sample(3000, 2).unwrap());
    for (id, settings) in [("br", "base=svm"), ("lp-softmax", "base=svm"), ("mlknn", "")] {
        let found = &scores(id, &train, &tuned(settings), &test)[0];
        let sure: Vec<_> = found.iter().zip(test.labels()).filter(|&(&p, _)| p > 0.6).collect();
        let gap: f64 = sure.iter().map(|(p, truth)| *p - f64::from(truth.contains(0))).sum();
        assert!(
            sure.len() > 800 && (gap / sure.len() as f64).abs() < 0.05,
            "{id} {settings}: {gap} in {}",
            sure.len()
        );
    }
}

#[test]
fn a_forests_calibrated_votes_are_nearer_the_truth_than_its_raw_ones() {
    let world = world(60.0, 1, 0.3, 0.0);
    for seed in 1..=3 {
        let data = world.sample(500, seed).unwrap();
        // The powerset of one label has the same trees, and leaves their votes as they are.
        let [calibrated, raw] = ["br", "lp-softmax"].map(|id| {
            let model = fit(id, &data, &tuned("base=forest"));
            world.risk_under(AnyLoss::Scores(ScoreLoss::SquaredError), &model).unwrap().regret
        });
        assert!(calibrated < raw, "{calibrated} against {raw}");
    }
}

#[test]
fn sizes_beyond_their_limits_are_refused_at_once() {
    let long = Draws(1).related_labels(30_001, 1, 4);
    for (id, settings, limit) in [
        ("br", "base=svm", "8,000"),
        ("lp-softmax", "base=svm", "8,000"),
        ("br", "base=forest&trees=1000", "100,000,000"),
        ("mlknn", "", "30,000"),
    ] {
        let refusal =
            id.parse::<Method>().unwrap().fit(&long, &tuned(settings)).unwrap_err().to_string();
        assert!(refusal.ends_with(&format!("the limit is {limit}")), "{id}: {refusal}");
    }
}

#[test]
fn the_talks_own_figures_bear_its_claim_out_on_five_of_these_six_sets() {
    let published = |benchmark| {
        let risks = |[hamming, subset]: [Option<f64>; 2]| Risks {
            hamming: hamming.unwrap(),
            subset: subset.unwrap_or(1.0),
        };
        TALK_COLUMNS.each_ref().map(|column| risks(column.published(benchmark)))
    };
    let claim = TalkClaim::of(&Benchmark::all().map(published).collect::<Vec<_>>());
    assert_eq!(
        (claim.sets, claim.better_under_hamming, claim.worse_under_subset, claim.holds()),
        (6, 5, 5, true)
    );

    let Some(slides) = shared("sources/slides.txt") else { return };
    for benchmark in Benchmark::all() {
        let name = benchmark.name.replace("emotions", "music").replace("slashdot", "slashdog");
        let lines: Vec<_> =
            slides.lines().filter(|line| line.contains(&format!("\t{name}\t"))).collect();
        // The talk has a line for Hamming loss, and one for subset 0/1 loss where we hold that.
        let known = TALK_COLUMNS[0].published(benchmark).iter().flatten().count();
        assert!(known > 0 && lines.len() == known, "{name}: {lines:?}");
        for (loss, line) in lines.into_iter().enumerate() {
            let printed = line
                .split('\t')
                .skip(2)
                .map(|cell| cell.split('(').next().unwrap().trim().parse::<f64>().unwrap());
            assert!(
                printed
                    .eq(TALK_COLUMNS.iter().filter_map(|column| column.published(benchmark)[loss])),
                "{line}"
            );
        }
    }
}

#[test]
fn duels_among_many_small_classes_are_sure_where_the_classes_are_plain() {
    // Each of 24 labels comes alone, in six rows that one feature gives away.
    let labels: Vec<_> =
        (0..144).map(|row| LabelSet::from_fn(24, |label| label == row % 24)).collect();
    let rows: Vec<Vec<f64>> =
        labels.iter().map(|set| set.iter().map(f64::from).collect()).collect();
    let data = Dataset::new(Features::from_rows(&rows).unwrap(), labels).unwrap();
    let marginals = scores("lp-softmax", &data, &tuned("base=svm&kernel=linear&ridge=1"), &data);
    assert!((0..144).all(|row| marginals[row % 24][row] > 0.9), "{:?}", marginals[0]);
}
