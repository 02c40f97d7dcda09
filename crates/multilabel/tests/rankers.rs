use crate::common::*;
use multilabel::methods::Options;
use multilabel::{AnyLoss, Dataset, Features, LabelSet, ScoreLoss};
use proptest::prelude::*;

#[test]
fn the_rankers_come_close_to_the_bayes_rank_loss() {
    let world = world(150.0, 5, 0.05, 0.0);
    let data = world.sample(2000, 1).unwrap();
    let risk = |id, data: &Dataset| {
        world
            .risk_under(AnyLoss::Scores(ScoreLoss::Rank), &fit(id, data, &Options::default()))
            .unwrap()
    };
    let blind =
        Dataset::new(Features::from_rows(&[[0.0; 2]; 2000]).unwrap(), data.labels().to_vec())
            .unwrap();
    for id in ["clr", "rank-svm", "boostexter", "log-linear-ranking"] {
        let (found, without_x) = (risk(id, &data), risk(id, &blind));
        println!("{id}: {found:?}, and {:.3} without x", without_x.regret);
        assert!(found.regret < 0.05 * without_x.regret, "{id}: {found:?}");
        let hamming = world.risks(&fit(id, &data, &Options::default())).unwrap().regrets.hamming;
        assert!(hamming < 0.06, "{id} cuts its ranking badly: {hamming}");
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn clr_counts_the_votes_of_duels_and_of_br(seed in any::<u64>()) {
        let mut draws = Draws(seed);
        let (data, test) = (draws.related_labels(60, 3, 3), draws.related_labels(5, 3, 3));
        let beats = |i: usize, j: usize| {
            let (x, y): (Vec<_>, Vec<_>) = data
                .features()
                .rows()
                .zip(data.labels())
                .filter(|(_, set)| set.contains(i) != set.contains(j))
                .map(|(x, set)| (x, LabelSet::from_fn(1, |_| set.contains(i))))
                .unzip();
            scores(
                "br",
                &Dataset::new(Features::from_rows(&x).unwrap(), y).unwrap(),
                &Options::default(),
                &test,
            )
            .remove(0)
        };
        let [found, br] = ["clr", "br"].map(|id| scores(id, &data, &Options::default(), &test));
        for (label, row) in (0..3).flat_map(|label| (0..5).map(move |row| (label, row))) {
            let votes = br[label][row]
                + beats(label, (label + 1) % 3)[row]
                + beats(label, (label + 2) % 3)[row];
            let virtual_votes: f64 = br.iter().map(|p| 1.0 - p[row]).sum();
            assert_close(found[label][row], 0.5 + (votes - virtual_votes) / 6.0, 1e-6);
        }
    }

    /// The weights can be read off the scores. The objective is convex, so no step may lower it.
    #[test]
    fn rank_svm_minimises_the_mean_hinge_loss_of_each_row(seed in any::<u64>()) {
        let mut draws = Draws(seed);
        let data = draws.related_labels(60, 1, 3);
        let (z, found) = (
            standardised(&data, &data).concat(),
            scores("rank-svm", &data, &Options::default(), &data),
        );
        // The threshold is the same for all labels, and the best weights sum to zero.
        let score = |label: usize, row: usize| {
            margin_of(found[label][row])
                - (0..3).map(|other| margin_of(found[other][row])).sum::<f64>() / 3.0
        };
        let line = |label| {
            let slope = (score(label, 1) - score(label, 0)) / (z[1] - z[0]);
            [score(label, 0) - slope * z[0], slope]
        };
        let objective = |weights: [[f64; 2]; 3]| {
            let of_row = |(z, set): (&f64, &LabelSet)| {
                let f = weights.map(|[intercept, slope]| intercept + slope * z);
                let hinges: Vec<f64> = set
                    .relevant()
                    .flat_map(|high| {
                        (0..3)
                            .filter(|&low| !set.contains(low))
                            .map(move |low| (1.0 - f[high] + f[low]).max(0.0))
                    })
                    .collect();
                hinges.iter().sum::<f64>() / hinges.len().max(1) as f64
            };
            z.iter().zip(data.labels()).map(of_row).sum::<f64>()
                + weights.as_flattened().iter().map(|w| w * w).sum::<f64>()
        };
        let weights = [0, 1, 2].map(line);
        for length in [0.003, 0.03, 0.3].repeat(100) {
            let moved = weights.map(|label| label.map(|weight| weight + length * draws.normal()));
            prop_assert!(objective(moved) > objective(weights) * (1.0 - 2e-3));
        }
    }

    #[test]
    fn boostexter_is_real_adaboost_mh_over_every_stump(seed in any::<u64>()) {
        let (n, m, rounds) = (40, 3, 4);
        let data = Draws(seed).related_labels(n, 3, m);
        let x: Vec<_> = data.features().rows().collect();
        let sign = |row: usize, label| if data.labels()[row].contains(label) { 1.0 } else { -1.0 };
        let mut sums = vec![vec![0.0; n]; m];
        for _ in 0..rounds {
            let weight = |row: usize, label: usize| f64::exp(-sign(row, label) * sums[label][row]);
            let total: f64 =
                (0..n).flat_map(|row| (0..m).map(move |label| weight(row, label))).sum();
            // The weight of one label's relevant, and irrelevant, rows on one side of a stump.
            let masses = |(feature, cut): (usize, f64), side: bool, label| {
                [1.0, -1.0].map(|wanted| {
                    (0..n)
                        .filter(|&row| {
                            (x[row][feature] > cut) == side && sign(row, label) == wanted
                        })
                        .map(|row| weight(row, label) / total)
                        .sum::<f64>()
                })
            };
            let left = |stump| {
                (0..2 * m)
                    .map(|case| masses(stump, case < m, case % m).iter().product::<f64>().sqrt())
                    .sum::<f64>()
            };
            let stumps =
                (0..3).flat_map(|feature| x.iter().map(move |row| (feature, row[feature])));
            let best = stumps.min_by(|&a, &b| left(a).total_cmp(&left(b))).unwrap();
            let vote = |row: usize, label| {
                let [yes, no] = masses(best, x[row][best.0] > best.1, label)
                    .map(|mass| mass + 1.0 / (n * m) as f64);
                0.5 * (yes / no).ln()
            };
            sums = (0..m)
                .map(|label| (0..n).map(|row| sums[label][row] + vote(row, label)).collect())
                .collect();
        }
        let found = scores("boostexter", &data, &tuned(&format!("rounds={rounds}")), &data)
            .concat();
        assert_all_close(
            &found.into_iter().map(margin_of).collect::<Vec<_>>(),
            &sums.concat(),
            1e-9,
        );
    }
}
