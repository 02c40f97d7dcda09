//! Every method, on every base learner that it accepts, on data that has broken other tools.

use crate::common::*;
use multilabel::methods::{Basis, Method, Options, Trainer};
use multilabel::{BaseLearner, Dataset, Features, LabelSet, Loss, Ridge};

/// These need two labels to rank.
const RANKERS: [&str; 2] = ["rank-svm", "log-linear-ranking"];

/// Each method with each base learner, ridge and kind of stacking that makes a difference to it.
fn variants(ridges: &[Ridge], targets: &[Loss]) -> Vec<(Method, Options)> {
    let mut all = Vec::new();
    for (method, &base) in
        Method::all().flat_map(|method| BaseLearner::ALL.iter().map(move |base| (method, base)))
    {
        for (&ridge, &target) in
            ridges.iter().flat_map(|ridge| targets.iter().map(move |target| (ridge, target)))
        {
            for stack_by in ["logistic", "base", "table"] {
                let rules = if ridge == Ridge::CrossValidated { "cv" } else { "20" };
                let mut options = tuned(&format!("stack_by={stack_by}&rules={rules}"));
                (options.base, options.ridge, options.target) = (base, ridge, target);
                let options = method.relevant(&options);
                if !all.contains(&(method, options.clone())) {
                    all.push((method, options));
                }
            }
        }
    }
    all
}

fn reshaped(data: &Dataset, change: impl Fn(Vec<f64>) -> Vec<f64>) -> Dataset {
    let rows: Vec<_> = data.features().rows().map(change).collect();
    Dataset::new(Features::from_rows(&rows).unwrap(), data.labels().to_vec()).unwrap()
}

fn hard_cases() -> Vec<(String, Dataset)> {
    let plain = Draws(1).related_labels(30, 3, 3);
    let small = [
        "00 00 10 10",
        "01 01 11 11",
        "01 01 10 10",
        "0 0 1 1",
        "11 11 11 11",
        "000 000 000 000",
        "100 010 001 111",
    ];
    let others = [
        ("duplicated features", reshaped(&plain, |x| x.repeat(3))),
        ("constant features", reshaped(&plain, |x| vec![7.0, x[0], 0.0, x[1]])),
        ("only constant features", reshaped(&plain, |_| vec![1.0, 2.0])),
        ("no features", reshaped(&plain, |_| Vec::new())),
        ("extreme scales", reshaped(&plain, |x| vec![x[0] * 1e99, x[1] * 1e-150, x[2] + 1e12])),
        ("more features than rows", Draws(2).related_labels(8, 40, 4)),
        ("more labels than rows", Draws(3).related_labels(4, 2, 6)),
        ("one row", Draws(4).related_labels(1, 2, 3)),
        ("two rows", Draws(5).related_labels(2, 2, 3)),
    ];
    let small = small.map(|labels| (labels, four_rows(labels)));
    small.into_iter().chain(others).map(|(name, data)| (name.into(), data)).collect()
}

#[test]
fn every_method_gives_finite_output_or_a_clear_refusal() {
    let ridges = [
        Ridge::Fixed(Ridge::MIN),
        Ridge::Fixed(1.0),
        Ridge::Fixed(Ridge::MAX),
        Ridge::CrossValidated,
    ];
    for (case, data) in hard_cases() {
        let (m, far) = (
            data.label_count(),
            reshaped(&data, |x| {
                x.iter().map(|value| 1.0 - 3.0 * value.clamp(-1e99, 1e99)).collect()
            }),
        );
        for (method, options) in variants(&ridges, &SET_LOSSES) {
            let what = format!("{method} on {case} with {options:?}");
            let model = match method.fit(&data, &options) {
                Ok(model) => model,
                Err(refusal) => {
                    assert!(RANKERS.contains(&method.about().id) && m == 1, "{what}: {refusal}");
                    assert_eq!(
                        refusal.to_string(),
                        "the number of labels to rank is 1, but must be from 2 to 1000"
                    );
                    continue;
                }
            };
            for x in [data.features(), far.features()] {
                let sets = model.predict(x).unwrap().sets;
                assert!(
                    sets.len() == x.row_count() && sets.iter().all(|set| set.label_count() == m),
                    "{what}"
                );
                assert!(
                    model
                        .label_scores(x)
                        .unwrap()
                        .by_label
                        .concat()
                        .iter()
                        .all(|score| score.is_finite()),
                    "{what}"
                );
                if let Some(joint) = model.joint_at(&x.rows().next().unwrap()).unwrap() {
                    let total: f64 = LabelSet::all(m).map(|set| joint.probability(&set)).sum();
                    assert!((total - 1.0).abs() < 1e-9, "{what}");
                }
            }
        }
    }
}

#[test]
fn every_method_learns_the_small_cases() {
    for labels in ["00 00 10 10", "01 01 11 11", "01 01 10 10", "0 0 1 1", "11 11 11 11"] {
        let data = four_rows(labels);
        for (method, mut options) in
            variants(&[Ridge::Fixed(1.0), Ridge::CrossValidated], &[Loss::Subset])
        {
            // Three rows are too few to guess the fourth, which is what fills the table. A softmax gives one
            // label at most, and rows whose labels all agree teach the log-linear ranker nothing.
            if options.get("stack_by") == "table"
                || RANKERS.contains(&method.about().id) && data.label_count() == 1
                || ["net-softmax", "log-linear-ranking"].contains(&method.about().id)
                    && data.labels().iter().any(|set| set.size() != 1)
            {
                continue;
            }
            options.set("order", if data.label_count() == 1 { "0" } else { "1,0" }).unwrap();
            assert_eq!(
                predict(method.about().id, &data, &options),
                data.labels(),
                "{method} {options:?}"
            );
        }
    }
}

#[test]
fn every_method_takes_130_labels_unless_it_states_a_limit() {
    let pattern =
        |side: usize| LabelSet::from_fn(130, |label| (label / 3 + side).is_multiple_of(2));
    // A rule is grown on half of the rows, which must hold both sides.
    let sides = || (0..20).map(|row| row % 2);
    let x = Features::from_rows(&sides().map(|side| [side as f64]).collect::<Vec<_>>()).unwrap();
    let data = Dataset::new(x, sides().map(pattern).collect()).unwrap();
    // A weak ridge and many rules make the estimates sure, so that every loss has the same minimiser.
    for (method, mut options) in variants(&[Ridge::Fixed(1e-4)], &SET_LOSSES) {
        // Platt's probabilities are never surer than the number of rows allows.
        let is_calibrated = [BaseLearner::Svm, BaseLearner::Forest].contains(&options.base);
        if is_calibrated && options.target != Loss::Subset {
            continue;
        }
        tune(&mut options, "subsets=50&rules=200&chains=2");
        match method.fit(&data, &options) {
            // It gives one label at most.
            Ok(_) if method.about().id == "net-softmax" => {}
            Ok(model) => assert_eq!(
                model.predict(data.features()).unwrap().sets,
                data.labels(),
                "{method} {options:?}"
            ),
            Err(refusal) => {
                assert_eq!(refusal.to_string(), "it takes at most 14 labels, and there are 130");
            }
        }
    }
}

#[test]
fn the_base_learner_matters_to_just_the_methods_that_say_so() {
    let (data, test) = (Draws(1).related_labels(60, 3, 3), Draws(2).related_labels(60, 3, 3));
    for method in Method::all() {
        let on = |&base| {
            scores(method.about().id, &data, &options(|options| options.base = base), &test)
        };
        let all: Vec<_> = BaseLearner::ALL.iter().map(on).collect();
        let are_different = (1..all.len()).all(|later| !all[..later].contains(&all[later]));
        assert_eq!(are_different, method.about().basis == Basis::BaseLearner, "{method}");
    }
}

#[test]
fn a_trainer_gives_each_model_as_if_it_were_trained_alone() {
    let (data, test) = (Draws(1).related_labels(40, 3, 3), Draws(2).related_labels(40, 3, 3));
    let (trainer, mut options) = (Trainer::new(data.clone()), Options::default());
    let changes: [fn(&mut Options); 12] = [
        |options| options.ridge = Ridge::Fixed(0.1),
        |options| options.ridge = Ridge::Fixed(30.0),
        |options| tune(options, "order=1,0,2"),
        |options| tune(options, "base=rules&rules=5"),
        |options| tune(options, "rules=10"),
        |options| options.seed += 1,
        |options| options.base = BaseLearner::Neighbours,
        |options| tune(options, "neighbours=5"),
        |options| *options = tuned("base=svm"),
        |options| *options = tuned("base=svm&kernel=linear"),
        |options| *options = tuned("base=forest&trees=3"),
        |options| *options = tuned("base=forest&trees=10"),
    ];
    for change in changes {
        change(&mut options);
        for method in Method::all() {
            let shared = trainer.fit(method, &options).unwrap();
            assert_eq!(
                shared.label_scores(test.features()).unwrap().by_label,
                scores(method.about().id, &data, &options, &test),
                "{method} {options:?}"
            );
        }
    }
}

#[test]
fn sizes_beyond_a_limit_are_refused_before_any_training() {
    let (long, wide) =
        (Draws(1).related_labels(5000, 2, 14), Draws(1).related_labels(3001, 3001, 12));
    for (id, data, base, limit) in [
        ("crf", &long, BaseLearner::Logistic, "32,000,000"),
        ("ssvm", &long, BaseLearner::Logistic, "32,000,000"),
        ("kde", &long, BaseLearner::Logistic, "1,000"),
        ("cw", &wide, BaseLearner::Logistic, "3,000"),
        ("br", &wide, BaseLearner::Neighbours, "30,000,000"),
        ("ecc", &wide, BaseLearner::Neighbours, "30,000,000"),
        ("clr", &wide, BaseLearner::Neighbours, "30,000,000"),
    ] {
        let options =
            options(|options| (options.base, options.ridge) = (base, Ridge::CrossValidated));
        let refusal = id.parse::<Method>().unwrap().fit(data, &options).unwrap_err().to_string();
        assert!(refusal.ends_with(&format!("the limit is {limit}")), "{id}: {refusal}");
    }
}
