//! Sparse features give what the same values give when they are written out.

use multilabel::methods::{Method, Options, Trainer};
use multilabel::{BaseLearner, Dataset, Features, LabelSet, Ridge};

use crate::common::*;

/// Dense, then sparse. Column 0 is full and far from zero, column 1 constant and column 2 empty.
fn both(seed: u64, rows: usize, features: usize, labels: usize) -> [Dataset; 2] {
    let mut draws = Draws(seed);
    let mut value = |column| match column {
        0 => 1e6 + draws.normal(),
        1 => 3.0,
        2 => 0.0,
        _ if draws.uniform() < 0.25 => 0.5 + draws.normal(),
        _ => 0.0,
    };
    let x: Vec<Vec<f64>> = (0..rows).map(|_| (0..features).map(&mut value).collect()).collect();
    let label = |row: &Vec<f64>| {
        LabelSet::from_fn(labels, |label| {
            row[0] - 1e6 + 2.0 * row[3 + label % 5] + draws.normal() > 0.7
        })
    };
    let sets: Vec<LabelSet> = x.iter().map(label).collect();
    let sparse = Features::from_sparse_rows(
        features,
        x.iter().map(|row| row.iter().copied().enumerate().rev()),
    );
    [Features::from_rows(&x), sparse].map(|x| Dataset::new(x.unwrap(), sets.clone()).unwrap())
}

#[test]
fn every_method_learns_the_same_from_either_and_predicts_either() {
    for features in [9, 70] {
        let ([dense, sparse], tests) = (both(1, 60, features, 3), both(2, 30, features, 3));
        assert!(sparse.features().is_sparse() && dense == sparse);
        for (method, &base) in
            Method::all().flat_map(|method| BaseLearner::ALL.iter().map(move |base| (method, base)))
        {
            for ridge in [Ridge::Fixed(1e-3), Ridge::Fixed(2.0), Ridge::CrossValidated] {
                let mut options = tuned("rules=10&chains=2");
                (options.base, options.ridge) = (base, ridge);
                if method.relevant(&options).base != base
                    || base != BaseLearner::Logistic && ridge != Ridge::Fixed(2.0)
                {
                    continue;
                }
                println!("{method} {base:?} {ridge:?} {features}");
                let id = method.about().id;
                let expected = scores(id, &dense, &options, &tests[0]).concat();
                for (train, test) in
                    [(&sparse, &tests[1]), (&sparse, &tests[0]), (&dense, &tests[1])]
                {
                    assert_all_close(&scores(id, train, &options, test).concat(), &expected, 1e-5);
                }
            }
        }
    }
}

#[test]
fn a_long_chain_finds_the_same_modes() {
    let ([dense, sparse], tests) = (both(1, 80, 30, 11), both(2, 40, 30, 11));
    let modes =
        |train, test: &Dataset| fit("pcc", train, &Options::default()).predict(test.features());
    assert_eq!(modes(&sparse, &tests[1]), modes(&dense, &tests[0]));
}

#[test]
fn a_labels_model_is_the_same_whichever_others_are_trained_with_it() {
    let [_, data] = both(1, 80, 30, 11);
    let trainer = Trainer::new(data.clone());
    for (id, order) in [("cc", "reversed"), ("cc", "given"), ("br", "given"), ("sbr", "given")] {
        let options = tuned(&format!("order={order}"));
        let shared = trainer.fit(id.parse().unwrap(), &options).unwrap();
        assert_eq!(
            shared.label_scores(data.features()).unwrap().by_label,
            scores(id, &data, &options, &data)
        );
    }
}

/// At the optimum, Σ (y − p) x = 2 · ridge · w, where w is per unit of the column, or per deviation.
#[test]
fn a_column_that_opts_out_is_penalised_in_its_own_units() {
    let column = [0.0, 0.0, 0.0, 0.0, 0.0, 0.1, 0.3, 0.4];
    let (y, variance) = (sets("0 0 1 0 0 1 0 1"), (0.26 - 0.8 * 0.8 / 8.0) / 7.0);
    let dense = Features::from_rows(&column.map(|value| [value])).unwrap();
    let sparse = Features::from_sparse_rows(1, column.map(|value| [(0, value)])).unwrap();
    for (x, (unscaled, units)) in
        [dense, sparse].iter().flat_map(|x| [(x, (0..1, 1.0)), (x, (0..0, variance))])
    {
        let data =
            Dataset::new(x.clone().without_standardising(unscaled).unwrap(), y.clone()).unwrap();
        let p = &scores("br", &data, &tuned("ridge=1"), &data)[0];
        let log_odds = |row: usize| (p[row] / (1.0 - p[row])).ln();
        let pull: f64 =
            (0..8).map(|row| (f64::from(y[row].contains(0)) - p[row]) * column[row]).sum();
        assert_close(pull, 2.0 * units * (log_odds(7) - log_odds(0)) / 0.4, 1e-7);
    }
}

#[test]
fn what_must_be_dense_is_refused_if_it_cannot_fit_and_the_rest_runs() {
    // Written out, these would take 16 GB.
    let x = Features::from_sparse_rows(
        1_000_000,
        (0..2000).map(|row| [(row % 2, 1.0), (500 * row + 2, 1.0)]),
    )
    .unwrap();
    let data = Dataset::new(x, (0..2000).map(|row| set(["01", "10"][row % 2])).collect()).unwrap();
    for id in ["br", "cc", "lp"] {
        assert_eq!(predict(id, &data, &Options::default()), data.labels());
    }
    for (id, base) in [("rank-svm", BaseLearner::Logistic), ("br", BaseLearner::Neighbours)] {
        let refusal =
            id.parse::<Method>().unwrap().fit(&data, &options(|options| options.base = base));
        assert!(refusal.unwrap_err().to_string().starts_with("it would need"));
    }
}

#[test]
fn bad_sparse_rows_are_named() {
    let refusal = |row: &[(usize, f64)]| {
        Features::from_sparse_rows(3, [vec![], row.to_vec()]).unwrap_err().to_string()
    };
    assert_eq!(refusal(&[(1, 1.0), (0, 2.0), (1, 0.0)]), "row 2 lists column 1 twice");
    assert_eq!(refusal(&[(3, 1.0)]), "a column in a sparse row is 3, but must be from 0 to 2");
    assert_eq!(
        refusal(&[(2, f64::NAN)]),
        "row 2, feature 3 is NaN, but must be a number within ±1e100"
    );
}
