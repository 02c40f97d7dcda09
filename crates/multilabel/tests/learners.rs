//! The base learners, seen through the methods that use them directly.

use crate::common::*;
use multilabel::joint::Joint;
use multilabel::{Dataset, Features, LabelSet, Loss, Ridge};
use proptest::prelude::*;

fn data(rows: usize, features: usize, labels: usize) -> impl Strategy<Value = Dataset> {
    let row =
        (prop::collection::vec(-5.0..5.0, features), prop::collection::vec(-4.0..4.0, labels));
    prop::collection::vec(row, rows).prop_map(move |rows| {
        let y = rows
            .iter()
            .map(|(x, noise)| {
                LabelSet::from_fn(labels, |label| x[label % features] + noise[label] > 0.0)
            })
            .collect();
        Dataset::new(
            Features::from_rows(&rows.into_iter().map(|(x, _)| x).collect::<Vec<_>>()).unwrap(),
            y,
        )
        .unwrap()
    })
}

/// Tall, wide enough for softmax's diagonal preconditioner, and wider than tall.
fn shapes(labels: usize) -> impl Strategy<Value = Dataset> {
    prop_oneof![data(40, 3, labels), data(60, 35, labels), data(20, 50, labels)]
}

/// At the optimum, Σ (p − y) is 0 and Σ (p − y) z + 2 · ridge · w is 0 for each standardised column
/// z. `score` reads a class's linear function back from the model's probabilities.
fn assert_optimal(
    id: &str,
    data: &Dataset,
    ridge: f64,
    class: &LabelSet,
    score: impl Fn(&dyn Joint) -> f64,
) {
    let model = fit(id, data, &options(|options| options.ridge = Ridge::Fixed(ridge)));
    let at = |x: &[f64]| model.joint_at(x).unwrap().unwrap();
    let rows: Vec<_> = data.features().rows().collect();
    let n = rows.len() as f64;
    let residuals: Vec<f64> = rows
        .iter()
        .zip(data.labels())
        .map(|(x, y)| at(x).probability(class) - f64::from(y == class))
        .collect();
    assert_close(residuals.iter().sum(), 0.0, 1e-5);

    let means: Vec<f64> =
        (0..rows[0].len()).map(|j| rows.iter().map(|x| x[j]).sum::<f64>() / n).collect();
    // Far from the boundary a probability rounds to 1, and hides its score.
    let size = |x: &&Vec<f64>| score(&*at(x)).abs();
    let base = rows.iter().chain([&means]).min_by(|a, b| size(a).total_cmp(&size(b))).unwrap();
    for (j, mean) in means.iter().enumerate() {
        let deviation =
            (rows.iter().map(|x| (x[j] - mean).powi(2)).sum::<f64>() / (n - 1.0)).sqrt();
        if deviation == 0.0 {
            continue;
        }
        let slope_over = |share: f64| {
            let mut stepped = base.clone();
            stepped[j] += share * deviation;
            let reached = score(&*at(&stepped));
            (reached.abs() < 15.0).then(|| (reached - score(&*at(base))) / share)
        };
        let weight = (0..30).find_map(|halvings| slope_over(0.5_f64.powi(halvings))).unwrap();
        let pull: f64 = rows
            .iter()
            .zip(&residuals)
            .map(|(x, residual)| residual * (x[j] - mean) / deviation)
            .sum();
        assert_close(pull + 2.0 * ridge * weight, 0.0, 1e-5);
    }
}

/// The definition of tuning, spelled out with fixed ridges.
fn best_ridge(id: &str, data: &Dataset) -> f64 {
    let classes = commonest_first(data);
    let (x, y): (Vec<_>, _) = (data.features().rows().collect(), data.labels());
    let dealt: Vec<usize> = classes
        .iter()
        .flat_map(|class| (0..y.len()).filter(move |&row| y[row] == *class))
        .collect();
    let part = |fold: usize, held_out: bool| {
        let rows = dealt.iter().enumerate().filter(|(turn, _)| (turn % 3 == fold) == held_out);
        let (x, y): (Vec<_>, Vec<_>) = rows.map(|(_, &row)| (&x[row], y[row].clone())).unzip();
        let unscaled = (0..x[0].len()).filter(|&column| !data.features().is_standardised(column));
        Dataset::new(Features::from_rows(&x).unwrap().without_standardising(unscaled).unwrap(), y)
            .unwrap()
    };
    let errors = |ridge: &f64| -> usize {
        let in_fold = |fold| {
            let (model, test) = (
                fit(
                    id,
                    &part(fold, false),
                    &options(|options| options.ridge = Ridge::Fixed(*ridge)),
                ),
                part(fold, true),
            );
            model
                .predict(test.features())
                .unwrap()
                .sets
                .iter()
                .zip(test.labels())
                .filter(|(guess, y)| guess != y)
                .count()
        };
        (0..3).map(in_fold).sum()
    };
    [1000.0, 100.0, 10.0, 1.0, 0.1, 0.01, 0.001].into_iter().min_by_key(errors).unwrap()
}

fn assert_tuned_to(id: &str, data: &Dataset, ridge: f64) {
    let scores = |ridge| {
        fit(id, data, &options(|options| options.ridge = ridge).with_paper_protocol())
            .label_scores(data.features())
            .unwrap()
            .by_label
    };
    assert_eq!(scores(Ridge::CrossValidated), scores(Ridge::Fixed(ridge)));
}

fn commonest_first(data: &Dataset) -> Vec<LabelSet> {
    let mut seen: Vec<_> =
        LabelSet::all(data.label_count()).filter(|class| data.labels().contains(class)).collect();
    seen.sort_by_key(|class| data.labels().iter().filter(|&y| y != class).count());
    seen
}

fn log_odds(joint: &dyn Joint) -> f64 {
    (joint.probability(&set("1")) / joint.probability(&set("0"))).ln()
}

/// Mostly zeros, as the words of texts are, but every word occurs. The last rows repeat the first, with either label.
fn texts(draws: &mut Draws, rows: usize, words: usize) -> Dataset {
    let mut x: Vec<Vec<f64>> = (0..rows - 20)
        .map(|row| {
            (0..words)
                .map(|word| f64::from(draws.uniform() < 0.03 || word % (rows - 20) == row))
                .collect()
        })
        .collect();
    x.extend_from_within(..20);
    let mut label = |row: &[f64]| row[..40].iter().sum::<f64>() + 0.5 * draws.normal() > 1.2;
    let y = x.iter().map(|row| LabelSet::from_fn(1, |_| label(row))).collect();
    Dataset::new(Features::from_rows(&x).unwrap(), y).unwrap()
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn logistic_regression_reaches_the_optimum(data in shapes(1), power in -3..=3) {
        assert_optimal("br", &data, 10_f64.powi(power), &set("1"), log_odds);
    }

    #[test]
    fn softmax_regression_reaches_the_optimum(data in shapes(3), power in -3..=3) {
        let seen = commonest_first(&data);
        for class in &seen {
            // The penalty makes the classes' weights sum to zero.
            let score = |joint: &dyn Joint| {
                let log_p = |class| joint.probability(class).ln();
                log_p(class) - seen.iter().map(log_p).sum::<f64>() / seen.len() as f64
            };
            assert_optimal("lp-softmax", &data, 10_f64.powi(power), class, score);
        }
    }

    #[test]
    fn logistic_tuning_picks_the_fewest_errors(data in data(41, 4, 1)) {
        assert_tuned_to("br", &data, best_ridge("br", &data));
    }

    #[test]
    fn softmax_tuning_picks_the_fewest_errors(data in data(41, 4, 3)) {
        assert_tuned_to("lp-softmax", &data, best_ridge("lp-softmax", &data));
    }
}

/// The shapes call for a reused Hessian, a sketch on either side, the dual form, and sparse products.
#[test]
fn logistic_regression_is_exact_in_each_of_its_forms() {
    for seed in 1..=3 {
        let mut draws = Draws(seed);
        let dense = [(200, 12), (150, 60), (90, 130), (60, 130)]
            .map(|(n, d)| draws.related_labels(n, d, 1));
        for data in dense.into_iter().chain([texts(&mut draws, 240, 600)]) {
            assert_tuned_to("br", &data, best_ridge("br", &data));
            for ridge in [0.01, 10.0] {
                assert_optimal("br", &data, ridge, &set("1"), log_odds);
            }
        }
    }
}

/// Each column is made from a normal draw, the row's first value and the row's number.
#[test]
fn a_sample_of_the_rows_is_not_misled_by_awkward_columns() {
    let kinds: [fn(f64, f64, usize) -> f64; 6] = [
        |draw, _, _| f64::from(draw > 2.3),
        |draw, _, _| (3.0 * draw).exp(),
        |draw, first, _| first + 1e-3 * draw,
        |draw, first, _| if draw > 2.5 { draw } else { first },
        |draw, _, _| 1e6 + draw,
        |draw, _, row| if row == 7 { 1e5 } else { draw },
    ];
    let mut picked = Vec::new();
    for (seed, kind) in (1..).zip(kinds) {
        for (rows, noise) in [(70, 0.1), (400, 0.1), (400, 2.0)] {
            let mut draws = Draws(seed);
            let mut row = |row: usize| {
                let plain: Vec<f64> = (0..20).map(|_| draws.normal()).collect();
                let awkward: Vec<f64> =
                    (0..25).map(|_| kind(draws.normal(), plain[0], row)).collect();
                let is_relevant = plain[0] + plain[1] + noise * draws.normal() > 0.5;
                ([plain, awkward].concat(), LabelSet::from_fn(1, |_| is_relevant))
            };
            let (x, y): (Vec<_>, _) = (0..rows).map(&mut row).unzip();
            let data = Dataset::new(Features::from_rows(&x).unwrap(), y).unwrap();
            picked.push(best_ridge("br", &data));
            assert_tuned_to("br", &data, picked[picked.len() - 1]);
            for ridge in [0.001, 1.0, 1e8] {
                assert_optimal("br", &data, ridge, &set("1"), log_odds);
            }
        }
    }
    assert!(picked.iter().any(|&ridge| ridge != picked[0]));
}

/// Only a faint trace in one column tells the label, so the weights on the rows are huge and nearly cancel.
#[test]
fn wide_features_of_low_rank_are_fitted_under_the_weakest_ridge() {
    for (seed, strength) in (1..).zip([1e-4, 3e-4, 1e-3, 3e-3]) {
        let mut draws = Draws(seed);
        let loadings: Vec<[f64; 2]> = (0..90).map(|_| [draws.normal(), draws.normal()]).collect();
        let row = |_| {
            let [u, v, trace] = [(); 3].map(|()| draws.normal());
            let mut x: Vec<f64> = loadings.iter().map(|[a, b]| a * u + b * v).collect();
            x[0] += strength * trace;
            (x, LabelSet::from_fn(1, |_| trace > 0.0))
        };
        let (x, y): (Vec<_>, _) = (0..60).map(row).unzip();
        let data = Dataset::new(Features::from_rows(&x).unwrap(), y).unwrap();
        assert_optimal("br", &data, Ridge::MIN, &set("1"), log_odds);
    }
}

#[test]
fn the_ridge_for_words_is_the_one_with_the_fewest_errors() {
    let mut picked = Vec::new();
    for seed in 1..=8 {
        let mut draws = Draws(seed);
        let words = |draws: &mut Draws| [(); 6].map(|()| (60.0 * draws.uniform().powi(2)) as usize);
        let rows: Vec<_> = (0..200).map(|_| words(&mut draws)).collect();
        let label = |row: &[usize; 6]| {
            LabelSet::from_fn(1, |_| row.contains(&3) != (draws.uniform() < 0.03 * seed as f64))
        };
        let texts: Vec<String> =
            rows.iter().map(|row| row.map(|word| format!("w{word}")).join(" ")).collect();
        let x = multilabel::text::TfIdf::fit(&texts).transform(&texts);
        let data = Dataset::new(x, rows.iter().map(label).collect()).unwrap();
        picked.push(best_ridge("br", &data));
        assert_tuned_to("br", &data, picked[picked.len() - 1]);
    }
    assert!(picked.iter().any(|&ridge| ridge != picked[0]));
}

#[test]
fn logistic_regression_is_exact_when_too_wide_for_a_hessian() {
    assert_optimal("br", &Draws(1).related_labels(1250, 1210, 1), 10.0, &set("1"), log_odds);
}

#[test]
fn a_class_of_two_rows_is_not_tuned() {
    let x = Features::from_rows(&[[0.0], [1.0], [2.0], [3.0], [4.0], [5.0], [6.0]]).unwrap();
    assert_tuned_to("br", &Dataset::new(x, sets("0 0 0 0 0 1 1")).unwrap(), 1.0);
}

#[test]
fn units_offsets_and_constant_columns_change_nothing() {
    let plain = world(60.0, 3, 0.2, 0.0).sample(60, 1).unwrap();
    let rows: Vec<_> =
        plain.features().rows().map(|x| [x[0] * 1e90, 0.1, x[1] * 1e-3 + 1e3]).collect();
    let odd = Dataset::new(Features::from_rows(&rows).unwrap(), plain.labels().to_vec()).unwrap();
    for id in ["br", "lp-softmax"] {
        let scores = |data: &Dataset| {
            fit(id, data, &options(|_| {})).label_scores(data.features()).unwrap().by_label.concat()
        };
        scores(&plain).into_iter().zip(scores(&odd)).for_each(|(a, b)| assert_close(a, b, 1e-7));
    }
}

#[test]
fn separable_data_is_fitted_at_the_weakest_ridge() {
    let data = world(120.0, 4, 0.0, 0.0).sample(200, 1).unwrap();
    for id in ["br", "lp", "lp-softmax"] {
        let predictions =
            predict(id, &data, &options(|options| options.ridge = Ridge::Fixed(Ridge::MIN)));
        assert_eq!(Loss::Subset.mean(data.labels(), &predictions), Ok(0.0), "{id}");
    }
}
