use crate::common::*;
use multilabel::joint::Joint;
use multilabel::joint::JointTable;
use multilabel::synthetic::{Domain, Noise, Shape, World};
use multilabel::{AnyLoss, Features, LabelSet, Loss, ScoreLoss};
use proptest::prelude::*;

/// The ends of each range come up often.
fn noises(most_labels: usize) -> impl Strategy<Value = (usize, f64, f64)> {
    let rate = prop_oneof![1 => Just(0.0), 1 => Just(0.5), 6 => 0.0..0.5];
    let coupling = prop_oneof![1 => Just(-1.0), 1 => Just(0.0), 1 => Just(1.0), 4 => -1.0..1.0];
    (2..=most_labels, rate, coupling)
}

fn worlds(most_labels: usize) -> impl Strategy<Value = World> {
    let shape = prop_oneof![Just(Shape::Linear), Just(Shape::Xor)];
    let domain = prop_oneof![Just(Domain::Disk), Just(Domain::Square)];
    (0..=180, shape, domain, noises(most_labels)).prop_map(|(angle, shape, domain, (m, p, c))| {
        World::new(f64::from(angle), shape, domain, Noise::new(m, p, c).unwrap()).unwrap()
    })
}

/// Five standard errors of a frequency, and two counts for the rarest events.
fn assert_frequency(count: usize, rows: usize, p: f64) {
    let n = rows as f64;
    assert_close(count as f64 / n, p, 5.0 * (p * (1.0 - p) / n).abs().sqrt() + 2.0 / n);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn noise_is_a_distribution_whose_labels_flip_at_the_rate((m, p, c) in noises(100)) {
        let noise = Noise::new(m, p, c).unwrap();
        let mut pascal = vec![1.0];
        for _ in 0..m {
            pascal = [&[0.0], &pascal[..], &[0.0]]
                .concat()
                .windows(2)
                .map(|pair| pair[0] + pair[1])
                .collect();
        }
        let mass: Vec<f64> = (0..=m).map(|k| pascal[k] * noise.probability(k)).collect();
        prop_assert!(mass.iter().all(|&share| share >= 0.0));
        assert_close(mass.iter().sum(), 1.0, 1e-12);
        assert_close((0..=m).map(|k| mass[k] * k as f64 / m as f64).sum(), p, 1e-12);
    }

    #[test]
    fn risks_and_minimisers_equal_enumeration((m, p, c) in noises(6)) {
        let world = world(70.0, m, p, c);
        let (clean, joint) = (world.clean_labels([0.2, -0.6]), world.joint_at([0.2, -0.6]));
        let risk = |loss: Loss, guess: &LabelSet| {
            LabelSet::all(m)
                .map(|y| joint.probability(&y) * loss.between(&y, guess).unwrap())
                .sum::<f64>()
        };
        for guess in LabelSet::all(m) {
            let risks = world.noise().risks(clean.distance(&guess));
            assert_close(risks.hamming, risk(Loss::Hamming, &guess), 1e-12);
            assert_close(risks.subset, risk(Loss::Subset, &guess), 1e-12);
        }
        let frontier = world.noise().frontier();
        for (loss, best) in [
            (Loss::Hamming, frontier.best_for_hamming.hamming),
            (Loss::Subset, frontier.best_for_subset.subset),
        ] {
            let least = LabelSet::all(m).map(|guess| risk(loss, &guess)).fold(1.0, f64::min);
            assert_close(best, least, 1e-12);
            let tied: Vec<_> =
                LabelSet::all(m).filter(|guess| risk(loss, guess) < least + 1e-12).collect();
            prop_assert_eq!(loss.minimisers(&joint, 64).sets, tied);
        }
    }

    #[test]
    fn the_frontier_minimises_every_mix_of_the_losses((m, p, c) in noises(25), share in 0.0..1.0) {
        let noise = Noise::new(m, p, c).unwrap();
        let mix = |risks: multilabel::Risks| share * risks.hamming + (1.0 - share) * risks.subset;
        let corners = noise.frontier().corners;
        let least = (0..=m).map(|k| mix(noise.risks(k))).fold(1.0, f64::min);
        assert_close(corners.iter().copied().map(mix).fold(1.0, f64::min), least, 1e-12);
        prop_assert!(
            corners
                .windows(2)
                .all(|pair| pair[0].hamming < pair[1].hamming && pair[0].subset > pair[1].subset)
        );
        prop_assert_eq!(noise.losses_can_disagree(), p > 1.0 / (m as f64 + 1.0) && p < 0.5);
    }

    #[test]
    fn the_planes_likeliest_sets_equal_enumeration(world in worlds(7)) {
        let (m, plane) = (world.noise().label_count(), world.joint_over_plane());
        let mut all: Vec<f64> = LabelSet::all(m).map(|y| plane.probability(&y)).collect();
        all.sort_by(|a, b| b.total_cmp(a));
        assert_close(all.iter().sum(), 1.0, 1e-12);
        plane.marginals().into_iter().for_each(|marginal| assert_close(marginal, 0.5, 1e-12));
        let found = plane.likeliest(6).sets;
        prop_assert_eq!(found.len(), all.iter().filter(|&&p| p > 0.0).count().min(6));
        for ((labels, p), expected) in found.into_iter().zip(all) {
            assert_close(p, expected, 1e-12);
            assert_close(plane.probability(&labels), expected, 1e-12);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn samples_follow_both_distributions(world in worlds(4), seed in any::<u64>()) {
        const ROWS: usize = 10_000;
        let (m, data, plane) = (
            world.noise().label_count(),
            world.sample(ROWS, seed).unwrap(),
            world.joint_over_plane(),
        );
        let flips_in = |(x, y): (Vec<f64>, &LabelSet)| {
            let clean = world.clean_labels([x[0], x[1]]);
            LabelSet::from_fn(m, |label| clean.contains(label) != y.contains(label))
        };
        let flips: Vec<_> = data.features().rows().zip(data.labels()).map(flips_in).collect();
        for pattern in LabelSet::all(m) {
            let count =
                |among: &[LabelSet]| among.iter().filter(|&other| *other == pattern).count();
            assert_frequency(
                count(&flips),
                ROWS,
                world.noise().probability(pattern.distance(&LabelSet::none(m))),
            );
            assert_frequency(count(data.labels()), ROWS, plane.probability(&pattern));
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// The lattice is spelled out again here, and every point's risk is summed over all label sets.
    #[test]
    fn risks_under_every_loss_equal_enumeration((m, p, c) in noises(4), angle in 0.0..180.0) {
        let world =
            World::new(angle, Shape::Linear, Domain::Square, Noise::new(m, p, c).unwrap()).unwrap();
        let model = fit("lp-softmax", &world.sample(30, 1).unwrap(), &options(|_| {}));
        let lattice =
            |t: f64| [t / 5000.0 - 1.0, 2.0 * (t * (5_f64.sqrt() - 1.0) / 2.0).fract() - 1.0];
        let points: Vec<_> = (0..10_000).map(|index| lattice(f64::from(index) + 0.5)).collect();
        let x = Features::from_rows(&points).unwrap();
        let (predictions, scores) =
            (model.predict(&x).unwrap().sets, model.label_scores(&x).unwrap().by_label);

        let score_losses = [ScoreLoss::Rank, ScoreLoss::NormalisedRank, ScoreLoss::SquaredError];
        for loss in
            SET_LOSSES.map(AnyLoss::Set).into_iter().chain(score_losses.map(AnyLoss::Scores))
        {
            let (mut known, mut risk, mut least) = (std::collections::BTreeMap::new(), 0.0, 0.0);
            for (row, &point) in points.iter().enumerate() {
                let (truth, best) = known.entry(world.clean_labels(point)).or_insert_with(|| {
                    let truth =
                        JointTable::from_weights(world.joint_at(point).likeliest(16).sets).unwrap();
                    let best = match loss {
                        AnyLoss::Set(loss) => loss.minimisers(&truth, 1).risk,
                        AnyLoss::Scores(loss) => loss.minimiser(&truth).risk,
                    };
                    (truth, best)
                });
                least += *best / 1e4;
                risk += match loss {
                    AnyLoss::Set(loss) => truth
                        .entries()
                        .map(|(y, p)| p * loss.between(y, &predictions[row]).unwrap())
                        .sum(),
                    AnyLoss::Scores(loss) => loss
                        .risk(truth, &scores.iter().map(|label| label[row]).collect::<Vec<_>>())
                        .unwrap(),
                } / 1e4;
            }
            let found = world.risk_under(loss, &model).unwrap();
            assert_close(found.risk, risk, 1e-10);
            assert_close(found.regret, risk - least, 1e-10);
        }
    }
}

#[test]
fn example_3() {
    for (coupling, table) in [(0.0, [0.01, 0.09, 0.09, 0.81]), (1.0, [0.1, 0.0, 0.0, 0.9])] {
        let world = world(45.0, 2, 0.1, coupling);
        for (labels, expected) in LabelSet::all(2).zip(table) {
            assert_close(world.joint_at([0.5, 0.5]).probability(&labels), expected, 1e-12);
        }
        assert_eq!(world.noise().is_independent(), coupling == 0.0);
        assert!(!world.noise().losses_can_disagree());
    }
    for (angle, correlation) in [(0.0, 0.64), (90.0, 0.0), (180.0, -0.64)] {
        let plane = world(angle, 2, 0.1, 0.0).joint_over_plane();
        assert_close(plane.correlation(0, 1), correlation, 1e-12);
        assert_eq!(plane.is_independent(), angle == 90.0);
    }
}

#[test]
fn the_losses_part_below_a_coupling_of_minus_0_495() {
    assert!(Noise::new(3, 0.3, -0.496).unwrap().losses_disagree());
    assert!(!Noise::new(3, 0.3, -0.494).unwrap().losses_disagree());
}

#[test]
fn settings_deform_one_sample() {
    let before = world(60.0, 3, 0.3, -0.5).sample(400, 1).unwrap();
    let after = world(61.0, 3, 0.31, -0.51).sample(500, 1).unwrap();
    assert!(before.features().rows().eq(after.features().rows().take(400)));
    let changed = before.labels().iter().zip(after.labels()).filter(|(a, b)| a != b).count();
    // At most 1/180 + 3 · 0.01 + 0.01 of the rows are expected to change, which is 18.
    assert!((1..40).contains(&changed), "{changed} rows changed");
    assert_ne!(before.features(), world(60.0, 3, 0.3, -0.5).sample(400, 2).unwrap().features());
}

#[test]
fn impossible_worlds_are_refused() {
    for (m, p, c) in [(0, 0.1, 0.0), (3, 0.6, 0.0), (3, f64::NAN, 0.0), (3, 0.1, -1.1)] {
        assert!(Noise::new(m, p, c).is_err());
    }
    assert!(World::new(181.0, Shape::Xor, Domain::Disk, Noise::new(2, 0.0, 0.0).unwrap()).is_err());
    assert!(world(0.0, 2, 0.0, 0.0).sample(0, 1).is_err());
}

/// Links rely on this. The values come from a separate implementation of `docs/maths.md`.
#[test]
fn a_seed_keeps_its_sample() {
    for (coupling, labels) in [
        (-1.0, "110 011 101 110 000 100 010 110 001 011 101 110"),
        (0.0, "111 011 101 100 000 110 011 000 000 011 001 110"),
        (1.0, "100 001 100 100 100 110 000 111 000 000 001 111"),
    ] {
        let data = world(60.0, 3, 0.3, coupling).sample(12, 1).unwrap();
        assert_eq!(data.labels(), sets(labels));
        let first = data.features().rows().next().unwrap();
        assert_close(first[0], 0.2330443342854098, 1e-15);
        assert_close(first[1], -0.4256969938626662, 1e-15);
    }
}
