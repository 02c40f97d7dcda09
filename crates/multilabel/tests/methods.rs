use crate::common::*;
use multilabel::methods::{Method, Options, Output};
use multilabel::{Dataset, Error, Features, LabelSet, Loss, Ridge};
use proptest::prelude::*;

fn samples(labels: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Dataset> {
    (0.0..180.0, labels, 0.0..0.5, -1.0..1.0, any::<u64>())
        .prop_map(|(angle, m, p, c, seed)| world(angle, m, p, c).sample(40, seed).unwrap())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn pcc_finds_the_mode_and_the_marginal_modes(data in samples(1..=10), seed in any::<u64>()) {
        let aiming_at = |target: Loss| {
            tuned(&format!("target={}&order=random&seed={seed}", target.about().id))
        };
        let (model, m) = (fit("pcc", &data, &aiming_at(Loss::Subset)), data.label_count());
        let [modes, marginal_modes] =
            [Loss::Subset, Loss::Hamming].map(|target| predict("pcc", &data, &aiming_at(target)));
        for (row, x) in data.features().rows().enumerate() {
            let joint = model.joint_at(&x).unwrap().unwrap();
            let highest = LabelSet::all(m).map(|y| joint.probability(&y)).fold(0.0, f64::max);
            assert_close(joint.probability(&modes[row]), highest, 1e-14);
            let marginal = |label| {
                LabelSet::all(m)
                    .filter(|y| y.contains(label))
                    .map(|y| joint.probability(&y))
                    .sum::<f64>()
            };
            prop_assert_eq!(
                &marginal_modes[row],
                &LabelSet::from_fn(m, |label| marginal(label) > 0.5)
            );
        }
    }

    #[test]
    fn joint_estimates_are_decoded_for_every_target(data in samples(1..=6)) {
        let m = data.label_count();
        let ids = ["pcc", "lp-softmax", "copula", "crf"];
        for (id, target) in ids.into_iter().flat_map(|id| SET_LOSSES.map(|loss| (id, loss))) {
            let model = fit(
                id,
                &data,
                &tuned(&format!("target={}&order=reversed", target.about().id)),
            );
            let predictions = model.predict(data.features()).unwrap();
            prop_assert!(predictions.exact || id == "copula" && m > 3);
            for (x, prediction) in data.features().rows().zip(&predictions.sets).take(5) {
                let joint = model.joint_at(&x).unwrap().unwrap();
                let all: Vec<_> = LabelSet::all(m).map(|y| (joint.probability(&y), y)).collect();
                let risk = |h: &LabelSet| {
                    all.iter().map(|(p, y)| p * target.between(y, h).unwrap()).sum::<f64>()
                };
                assert_close(
                    risk(prediction),
                    LabelSet::all(m).map(|h| risk(&h)).fold(1.0, f64::min),
                    1e-11,
                );
            }
        }
    }

    #[test]
    fn joint_estimates_are_consistent(data in samples(1..=6)) {
        let (m, x) = (data.label_count(), [0.3, -0.4]);
        for method in Method::all().filter(|method| m > 1 || !["rank-svm", "log-linear-ranking"].contains(&method.about().id)) {
            let model = method
                .fit(&data, &tuned("order=reversed"))
                .unwrap();
            let joint = model.joint_at(&x).unwrap();
            prop_assert_eq!(joint.is_some(), method.about().output == Output::Probabilities);
            let Some(joint) = joint else { continue };

            let mut all: Vec<_> = LabelSet::all(m).map(|y| (joint.probability(&y), y)).collect();
            all.sort_by(|a, b| b.0.total_cmp(&a.0));
            assert_close(all.iter().map(|(p, _)| p).sum(), 1.0, 1e-12);
            for ((y, p), (expected, _)) in joint.likeliest(5).sets.iter().zip(&all) {
                assert_close(*p, *expected, 1e-12);
                assert_close(joint.probability(y), *expected, 1e-12);
            }
            let scores = model.label_scores(&Features::from_rows(&[x]).unwrap()).unwrap().by_label;
            for (label, marginal) in joint.marginals().into_iter().enumerate() {
                assert_close(
                    marginal,
                    all.iter().filter(|(_, y)| y.contains(label)).map(|(p, _)| p).sum(),
                    1e-12,
                );
                assert_close(scores[label][0], marginal, 1e-12);
            }
        }
    }

    #[test]
    fn rakel_runs_from_br_to_lp(data in samples(2..=6), ridge in prop::sample::select(&["cv", "1"])) {
        let with = |id, k: usize| {
            predict(id, &data, &tuned(&format!("k={k}&ridge={ridge}")))
        };
        prop_assert_eq!(with("rakel", 1), with("br", 1));
        prop_assert_eq!(with("rakel", data.label_count()), with("lp", 1));
    }

    #[test]
    fn ecc_on_two_labels_is_a_vote_between_the_two_orders(
        data in samples(2..=2),
        seed in any::<u64>(),
    ) {
        let [forward, backward] = ["given", "reversed"]
            .map(|order| predict("cc", &data, &tuned(&format!("order={order}"))));
        // A tied vote gives the label.
        let either: Vec<_> = forward
            .iter()
            .zip(&backward)
            .map(|(a, b)| LabelSet::from_fn(2, |label| a.contains(label) || b.contains(label)))
            .collect();
        let model =
            fit("ecc", &data, &tuned(&format!("chains=2&seed={seed}")));
        let (found, is_split) = (
            model.predict(data.features()).unwrap().sets,
            model.label_scores(data.features()).unwrap().by_label.concat().contains(&0.5),
        );
        prop_assert!(
            if is_split { found == either } else { found == forward || found == backward },
            "{found:?}"
        );
    }

    #[test]
    fn stacking_is_br_on_the_outputs_of_br(
        data in samples(2..=4),
        hard in any::<bool>(),
        with_x in any::<bool>(),
    ) {
        let first =
            fit("br", &data, &Options::default()).label_scores(data.features()).unwrap().by_label;
        let stack = |(row, x): (usize, Vec<f64>)| -> Vec<f64> {
            first
                .iter()
                .map(|p| if hard { f64::from(p[row] > 0.5) } else { p[row] })
                .chain(x.into_iter().filter(|_| with_x))
                .collect()
        };
        let inputs =
            Features::from_rows(&data.features().rows().enumerate().map(stack).collect::<Vec<_>>())
                .unwrap();
        let second = fit(
            "br",
            &Dataset::new(inputs.clone(), data.labels().to_vec()).unwrap(),
            &Options::default(),
        );
        let [hard, with_x] = [hard, with_x].map(|is_so| if is_so { "yes" } else { "no" });
        let stacked = fit("sbr", &data, &tuned(&format!("stack_hard={hard}&stack_features={with_x}")));
        prop_assert_eq!(stacked.label_scores(data.features()), second.label_scores(&inputs));
    }
}

#[test]
fn a_long_chain_says_when_it_approximates() {
    let data = world(60.0, 14, 0.4, 0.0).sample(300, 1).unwrap();
    let x = Features::from_rows(&[[0.1, 0.2]]).unwrap();
    let with = |target: Loss, beam: usize| {
        fit("pcc", &data, &tuned(&format!("target={}&beam={beam}", target.about().id)))
    };
    let model = with(Loss::Subset, 1 << 14);
    let joint = model.joint_at(&[0.1, 0.2]).unwrap().unwrap();
    let all: Vec<_> = LabelSet::all(14).map(|y| (joint.probability(&y), y)).collect();

    let wide = model.predict(&x).unwrap();
    assert!(wide.exact);
    assert_eq!(wide.sets[0], all.iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1);
    assert!(!with(Loss::Subset, 2).predict(&x).unwrap().exact);

    assert!(!with(Loss::Hamming, 2).predict(&x).unwrap().exact && !joint.has_exact_marginals());
    for (label, sampled) in joint.marginals().into_iter().enumerate() {
        // Three times the largest standard error that 200 samples can have.
        assert_close(
            sampled,
            all.iter().filter(|(_, y)| y.contains(label)).map(|(p, _)| p).sum(),
            0.106,
        );
    }
}

#[test]
fn the_greedy_chain_misses_the_mode() {
    let labels = [vec![set("00"); 400], vec![set("10"); 300], vec![set("11"); 200]].concat();
    let data = Dataset::new(Features::from_rows(&[[0.0]; 900]).unwrap(), labels).unwrap();
    for (id, expected) in
        [("cc", "10"), ("br", "10"), ("pcc", "00"), ("lp", "00"), ("lp-softmax", "00")]
    {
        assert_eq!(predict(id, &data, &Options::default())[0], set(expected), "{id}");
    }
}

#[test]
fn powerset_ties_go_to_the_first_set() {
    let data =
        Dataset::new(Features::from_rows(&[[0.0]; 4]).unwrap(), sets("10 01 10 01")).unwrap();
    for id in ["lp", "lp-softmax"] {
        assert_eq!(predict(id, &data, &Options::default())[0], set("01"), "{id}");
    }
}

#[test]
fn rakel_covers_what_it_can_and_reports_the_rest() {
    let uncovered = |labels, k: usize, subsets: usize| {
        let data = world(90.0, labels, 0.1, 0.0).sample(30, 1).unwrap();
        fit("rakel", &data, &tuned(&format!("k={k}&subsets={subsets}"))).uncovered_labels().len()
    };
    assert_eq!(
        [uncovered(3, 3, 6), uncovered(5, 2, 2), uncovered(5, 2, 3), uncovered(25, 3, 9)],
        [0, 1, 0, 0]
    );
}

#[test]
fn refusals_name_their_cause() {
    let refusal = |id: &str, data: &Dataset, options: Options| {
        id.parse::<Method>().unwrap().fit(data, &options).unwrap_err().to_string()
    };
    let small = four_rows("00 00 10 10");
    assert_eq!(
        refusal("rakel", &small, tuned("k=3")),
        "the subset size k is 3, but must be from 1 to 2"
    );
    assert!(refusal("cc", &small, tuned("order=0,0")).contains("order"));
    assert!(Options::default().set("chains", "0").unwrap_err().to_string().contains("chains"));
    assert!(
        refusal("br", &small, options(|options| options.ridge = Ridge::Fixed(f64::NAN)))
            .contains("ridge")
    );
    let varied = world(60.0, 25, 0.5, 0.0).sample(1500, 1).unwrap();
    assert!(refusal("lp", &varied, Options::default()).ends_with("the limit is 1,000"));

    let model = fit("br", &small, &Options::default());
    assert_eq!(
        model.predict(varied.features()),
        Err(Error::Mismatch { what: "features", expected: 1, found: 2 })
    );
    assert!(model.joint_at(&[f64::INFINITY]).is_err());
    assert!(Features::from_rows(&[vec![1.0], vec![]]).is_err());
}
