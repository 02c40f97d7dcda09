//! With no option set, no method is crippled by the number of labels or by the kind of features.

use multilabel::methods::{Method, Model, Options};
use multilabel::{Dataset, Features, LabelSet, Loss};

use crate::common::*;
use crate::reading::banking_files;
use crate::reference::benchmark;

const LABELS: usize = 48;

/// Each label has a feature that is 1 if it is relevant, and else `absent`. Every other row has a second label,
/// which is one of the 8 common ones. The last 16 labels have only 6 rows each.
fn many_labels(absent: f64) -> Dataset {
    let size = |label: usize| [24, 12, 12, 12, 6, 6][label / 8];
    let mut sets = Vec::new();
    for (label, copy) in (0..LABELS).flat_map(|label| (0..size(label)).map(move |i| (label, i))) {
        let second = (copy % 2 == 1).then_some((label + 1) % 8);
        sets.push(LabelSet::from_fn(LABELS, |own| own == label || Some(own) == second));
    }
    let value = |row: usize, label| if sets[row].contains(label) { 1.0 } else { absent };
    Dataset::new(Features::from_fn(sets.len(), LABELS, value).unwrap(), sets).unwrap()
}

/// The labels that it predicts in no row that has them.
fn missed_labels(model: &Model, data: &Dataset) -> Vec<usize> {
    let found = model.predict(data.features()).unwrap().sets;
    let is_found = |label| {
        let mut rows = found.iter().zip(data.labels());
        rows.any(|(found, truth)| found.contains(label) && truth.contains(label))
    };
    (0..LABELS).filter(|&label| !is_found(label)).collect()
}

#[test]
fn among_48_labels_every_method_predicts_every_label() {
    let mut misses = Vec::new();
    for (kind, data) in [("words", many_labels(0.0)), ("standardised", many_labels(-1.0))] {
        for method in Method::all() {
            match method.fit(&data, &Options::default()) {
                Ok(model) => {
                    let missed = missed_labels(&model, &data);
                    misses.extend(
                        (!missed.is_empty()).then(|| format!("{method}, {kind}: {missed:?}")),
                    );
                }
                Err(refusal) => {
                    assert_eq!(refusal.to_string(), "it takes at most 14 labels, and there are 48");
                }
            }
        }
    }
    assert_eq!(misses, [""; 0]);
}

#[test]
fn rakel_draws_ten_subsets_or_two_for_each_label() {
    for (labels, subsets) in [(30, 10), (31, 62)] {
        let data = Draws(1).related_labels(20, 2, labels);
        let [automatic, given] = [tuned("subsets=auto"), tuned(&format!("subsets={subsets}"))]
            .map(|options| scores("rakel", &data, &options, &data));
        assert_eq!(automatic, given);
    }
    let ten = fit("rakel", &many_labels(0.0), &tuned("subsets=10"));
    assert_eq!(ten.uncovered_labels().len(), LABELS - 10 * 3);
}

/// 40 columns that are mostly zeros, and else `unit`. The labels follow the first few.
fn words(unit: f64) -> Dataset {
    let mut draws = Draws(1);
    let rows: Vec<Vec<bool>> =
        (0..60).map(|_| (0..40).map(|_| draws.uniform() < 0.2).collect()).collect();
    let sets = rows.iter().map(|row| LabelSet::from_fn(3, |label| row[label] || row[label + 3]));
    let x = Features::from_fn(60, 40, |row, column| unit * f64::from(rows[row][column]));
    Dataset::new(x.unwrap(), sets.collect()).unwrap()
}

#[test]
fn the_automatic_ridge_is_1_on_standardised_features() {
    let data = Draws(1).related_labels(30, 40, 3);
    for method in Method::all().filter(|method| method.reads("ridge", &Options::default())) {
        let on = |settings| scores(method.about().id, &data, &tuned(settings), &data);
        assert_eq!(on(""), on("ridge=1"), "{method}");
    }
}

#[test]
fn words_are_known_by_their_values_in_any_unit() {
    let data = words(1.0);
    let x = Features::from_sparse_rows(40, data.features().sparse_rows()).unwrap();
    let marked = Dataset::new(x.without_standardising(0..40).unwrap(), data.labels().into());
    let alike = [marked.unwrap(), words(1024.0), words(1.0 / 1024.0)];
    // Their variances sum to about 40 · 0.2 · 0.8, and the nearest power of two is 8.
    let expected = scores("br", &alike[0], &tuned("ridge=0.08"), &data).concat();
    assert_all_close(&scores("br", &data, &Options::default(), &data).concat(), &expected, 1e-5);
    for id in ["br", "cc", "lp", "lp-softmax", "plst"] {
        for options in [Options::default(), cross_validated("")] {
            let found = |data| predict(id, data, &options);
            assert!(alike.iter().all(|other| found(other) == found(&data)), "{id}");
        }
    }
}

#[test]
fn a_given_ridge_and_the_papers_protocol_standardise_words_too() {
    let data = words(1.0);
    let x = Features::from_rows(&standardised(&data, &data)).unwrap();
    let by_hand = Dataset::new(x, data.labels().into()).unwrap();
    for options in [tuned("ridge=1"), tuned("protocol=paper"), cross_validated("protocol=paper")] {
        let [found, expected] = [&data, &by_hand].map(|data| scores("br", data, &options, data));
        assert_all_close(&found.concat(), &expected.concat(), 1e-6);
    }
}

fn micro_f1(id: &str, [train, test]: &[Dataset; 2], options: &Options) -> f64 {
    let found = fit(id, train, options).predict(test.features()).unwrap().sets;
    let (mut hits, mut sizes) = (0, 0);
    for (found, truth) in found.iter().zip(test.labels()) {
        hits += found.relevant().filter(|&label| truth.contains(label)).count();
        sizes += found.size() + truth.size();
    }
    let score = 2.0 * hits as f64 / sizes as f64;
    println!("{id}, {:?}: {score:.3}", options.ridge);
    score
}

fn banking() -> Option<[Dataset; 2]> {
    let (train, test) = banking_files()?.datasets().unwrap();
    Some([train, test.unwrap()])
}

fn assert_rakel_keeps_up(data: &[Dataset; 2], options: &Options) {
    let [br, rakel] = ["br", "rakel"].map(|id| micro_f1(id, data, options));
    assert!(br > 0.79 && rakel > br - 0.06, "{br} {rakel}");
}

/// Most duels are too small to tune, so `cv` tries the automatic ridge too. The next test has the other pairings.
#[test]
fn on_the_banking_messages_rakel_and_the_powerset_keep_up() {
    let Some(data) = banking() else { return };
    assert_rakel_keeps_up(&data, &Options::default());
    assert!(micro_f1("lp", &data, &cross_validated("")) > 0.53);
    let [automatic, fixed] =
        ["", "ridge=0.01"].map(|settings| scores("br", &data[0], &tuned(settings), &data[1]));
    assert_eq!(automatic, fixed);
}

#[test]
#[ignore = "takes a minute"]
fn on_the_banking_messages_no_method_is_crippled() {
    let Some(data) = banking() else { return };
    assert_rakel_keeps_up(&data, &cross_validated(""));
    // The first gives one label at most, and the others refuse so many labels or words.
    let left_out = ["net-softmax", "copula", "crf", "ssvm", "blend", "morp"];
    for method in Method::all().filter(|method| !left_out.contains(&method.about().id)) {
        assert!(micro_f1(method.about().id, &data, &Options::default()) > 0.53, "{method}");
    }
}

/// Untuned scikit-learn has 0.403.
#[test]
fn on_medical_the_subset_loss_is_near_scikit_learns() {
    let Some([train, test]) = benchmark("medical") else { return };
    for id in ["br", "sbr", "cc", "lp"] {
        let found = fit(id, &train, &cross_validated("")).predict(test.features()).unwrap().sets;
        let loss = Loss::Subset.mean(test.labels(), &found).unwrap();
        println!("{id}: {loss:.3}");
        assert!(loss <= 0.42, "{id}: {loss}");
    }
}
