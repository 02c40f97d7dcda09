//! The methods that transform the labels and regress, against closed forms.

use crate::common::*;
use multilabel::methods::Options;
use multilabel::{Dataset, Features, LabelSet, Loss, Ridge};
use nalgebra::DMatrix;
use proptest::prelude::*;

type Table = DMatrix<f64>;

fn labels_of(data: &Dataset) -> Table {
    Table::from_fn(data.labels().len(), data.label_count(), |row, label| {
        f64::from(data.labels()[row].contains(label))
    })
}

fn centred(table: &Table) -> Table {
    Table::from_fn(table.nrows(), table.ncols(), |row, column| {
        table[(row, column)] - table.column(column).mean()
    })
}

/// What ridge regression multiplies centred targets by, to estimate them in the rows of `test`.
fn smoother(data: &Dataset, test: &Dataset, ridge: f64) -> Table {
    let d = data.features().column_count();
    let [z, at] = [data, test].map(|rows| {
        Table::from_row_slice(rows.labels().len(), d, &standardised(data, rows).concat())
    });
    at * (z.transpose() * &z + Table::identity(d, d) * ridge).try_inverse().unwrap() * z.transpose()
}

/// Per-label regression times `mixing`, by label.
fn regression(data: &Dataset, test: &Dataset, ridge: f64, mixing: &Table) -> Vec<f64> {
    let y = labels_of(data);
    let fitted = smoother(data, test, ridge) * centred(&y) * mixing;
    (0..y.ncols())
        .flat_map(|label| {
            fitted.column(label).add_scalar(y.column(label).mean()).as_slice().to_vec()
        })
        .collect()
}

fn keeping(components: usize) -> Options {
    tuned(&format!("components={components}"))
}

fn samples(rows: usize, features: usize) -> impl Strategy<Value = (Dataset, Dataset)> {
    any::<u64>().prop_map(move |seed| {
        let mut draws = Draws(seed);
        (draws.related_labels(rows, features, 4), draws.related_labels(10, features, 4))
    })
}

/// (YᵀY)⁻¹ Yᵀ H Y, whose eigenvalues are the squared canonical correlations, and the trace of H.
fn explained(data: &Dataset, ridge: f64) -> (Table, f64) {
    let (y, hat) = (centred(&labels_of(data)), smoother(data, data, ridge));
    ((y.transpose() * &y).try_inverse().unwrap() * y.transpose() * &hat * y, hat.trace())
}

/// Whether every squared canonical correlation is above `floor`, so that no factor is cut off at 0.
fn all_above(explained: &Table, floor: f64) -> bool {
    explained.eigenvalues().is_some_and(|values| values.iter().all(|&c2| c2 > floor))
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn at_full_rank_rrr_plst_and_cs_are_per_label_regression((data, test) in samples(60, 6)) {
        let plain = |ridge| regression(&data, &test, ridge, &Table::identity(4, 4));
        assert_all_close(&scores("rrr", &data, &keeping(4), &test).concat(), &plain(0.0), 1e-7);
        assert_all_close(&scores("plst", &data, &keeping(4), &test).concat(), &plain(1.0), 1e-9);
        prop_assume!(data.labels().contains(&set("1111")));
        assert_all_close(
            &scores("cs", &data, &tuned("projections=4"), &test).concat(),
            &plain(1.0),
            1e-8,
        );
    }

    #[test]
    fn at_rank_one_they_keep_the_leading_direction((data, test) in samples(60, 6)) {
        // High powers of a matrix leave only the projection on its leading eigenvector.
        let leading = |matrix: Table| {
            (0..40).fold(matrix, |power, _| {
                let square = &power * &power;
                &square / square.trace()
            })
        };
        let y = centred(&labels_of(&data));
        let (canonical, principal) =
            (leading(explained(&data, 0.0).0), leading(y.transpose() * &y));
        assert_all_close(
            &scores("rrr", &data, &keeping(1), &test).concat(),
            &regression(&data, &test, 0.0, &canonical),
            1e-6,
        );
        assert_all_close(
            &scores("plst", &data, &keeping(1), &test).concat(),
            &regression(&data, &test, 1.0, &principal),
            1e-9,
        );
    }

    /// With Q in place of c², the factor becomes a formula of matrices that needs no coordinates.
    #[test]
    fn curds_and_whey_is_its_matrix_formula(
        (data, test) in prop_oneof![samples(200, 5), samples(30, 40)],
    ) {
        let ridge = if data.labels().len() == 30 { 20.0 } else { 0.0 };
        let (q, freedom) = explained(&data, ridge);
        let (r, one) = (freedom / data.labels().len() as f64, Table::identity(4, 4));
        prop_assume!(all_above(&q, r));
        let mixing = (&q - &one * r)
            * (1.0 - r)
            * (&q * (1.0 - r).powi(2) + (&one - &q) * r * r).try_inverse().unwrap();
        let found =
            scores("cw", &data, &options(|options| options.ridge = Ridge::Fixed(20.0)), &test);
        assert_all_close(&found.concat(), &regression(&data, &test, ridge, &mixing), 1e-7);
    }

    /// Efron and Morris's estimator I − (d − m − 1)/(n − d + m + 1) · (ŶᵀŶ)⁻¹ (Y − Ŷ)ᵀ(Y − Ŷ).
    #[test]
    fn ficyreg_is_the_matrix_form_of_stein_shrinkage((data, test) in samples(200, 12)) {
        prop_assume!(all_above(&explained(&data, 0.0).0, 7.0 / 200.0));
        let y = centred(&labels_of(&data));
        let fitted = smoother(&data, &data, 0.0) * &y;
        let noise_to_signal = (fitted.transpose() * &fitted).try_inverse().unwrap()
            * (&y - &fitted).transpose()
            * (&y - &fitted);
        let mixing = Table::identity(4, 4) - noise_to_signal * (7.0 / 193.0);
        assert_all_close(
            &scores("ficyreg", &data, &Options::default(), &test).concat(),
            &regression(&data, &test, 0.0, &mixing),
            1e-7,
        );
    }

    /// With all components, the nearest image is that of the set most like the rows that count at x.
    #[test]
    fn kde_with_all_components_needs_only_the_kernel((data, test) in samples(40, 3)) {
        let sets = data.labels();
        let width =
            sets.iter().flat_map(|a| sets.iter().map(|b| a.distance(b) as f64)).sum::<f64>()
                / 1600.0;
        let weights = smoother(&data, &test, 1.0).add_scalar(1.0 / 40.0);
        let found = fit("kde", &data, &keeping(1000)).predict(test.features()).unwrap().sets;
        for (row, found) in found.iter().enumerate() {
            let likeness = |set: &LabelSet| -> f64 {
                sets.iter()
                    .zip(weights.row(row).iter())
                    .map(|(other, weight)| weight * (-(set.distance(other) as f64) / width).exp())
                    .sum()
            };
            prop_assert!(sets.contains(found));
            assert_close(likeness(found), sets.iter().map(likeness).fold(f64::MIN, f64::max), 1e-9);
        }
    }
}

#[test]
fn shrinking_beats_least_squares_when_labels_share_structure_and_rows_are_few() {
    let squared_error = |id, options: &Options| {
        mean_over_seeds(20, |seed| {
            let mut draws = Draws(seed);
            let [data, test] = [50, 300].map(|rows| {
                draws.data(rows, 20, |x, draws| {
                    LabelSet::from_fn(6, |_| x[0] + x[1] + draws.normal() > 0.0)
                })
            });
            let found = scores(id, &data, options, &test).concat();
            found
                .iter()
                .zip(labels_of(&test).iter())
                .map(|(score, y)| (score - y).powi(2))
                .sum::<f64>()
                / found.len() as f64
        })
    };
    let plain = squared_error("rrr", &keeping(6));
    for id in ["cw", "ficyreg", "rrr"] {
        let shrunk = squared_error(id, &keeping(1));
        assert!(shrunk < 0.9 * plain, "{id}: {shrunk} against {plain}");
    }
}

#[test]
fn cs_recovers_sparse_sets_from_fewer_projections_than_labels() {
    // x is the label vector itself, so only the compression can lose anything.
    let wrong_sets = |size: usize, projections| {
        mean_over_seeds(5, |seed| {
            let mut draws = Draws(seed);
            let [data, test] = [400, 200].map(|rows| {
                let draw = |_| {
                    let chosen: Vec<usize> =
                        (0..size).map(|_| (100.0 * draws.uniform()) as usize).collect();
                    LabelSet::from_fn(100, |label| chosen.contains(&label))
                };
                let sets: Vec<_> = (0..rows).map(draw).collect();
                let x: Vec<Vec<f64>> =
                    sets.iter().map(|set| set.iter().map(f64::from).collect()).collect();
                Dataset::new(Features::from_rows(&x).unwrap(), sets).unwrap()
            });
            let model = fit("cs", &data, &tuned(&format!("projections={projections}&seed={seed}")));
            Loss::Subset.mean(test.labels(), &model.predict(test.features()).unwrap().sets).unwrap()
        })
    };
    let (sparse, dense) = (wrong_sets(3, 40), wrong_sets(30, 40));
    assert!(sparse < 0.05 && dense > 0.95, "{sparse} and {dense}");
}

#[test]
fn tuning_finds_a_better_ridge_than_a_weak_one() {
    for id in ["plst", "kde", "cs", "cw", "crf", "rank-svm"] {
        let [weak, tuned] = [Ridge::Fixed(0.001), Ridge::CrossValidated].map(|ridge| {
            mean_over_seeds(5, |seed| {
                let mut draws = Draws(seed);
                let (data, test) =
                    (draws.related_labels(60, 59, 3), draws.related_labels(500, 59, 3));
                let model = fit(
                    id,
                    &data,
                    &options(|options| (options.ridge, options.target) = (ridge, Loss::Hamming)),
                );
                Loss::Hamming
                    .mean(test.labels(), &model.predict(test.features()).unwrap().sets)
                    .unwrap()
            })
        });
        println!("{id}: {tuned} against {weak}");
        assert!(tuned < weak, "{id}: {tuned} against {weak}");
    }
}
