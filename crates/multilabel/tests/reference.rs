//! Agreement with independent implementations.

use crate::common::*;
use multilabel::corpus::{Benchmark, Corpus};
use multilabel::formats::{File, Sheet};
use multilabel::methods::Options;
use multilabel::{BaseLearner, Dataset, Loss, Ridge};

pub fn benchmark(name: &str) -> Option<[Dataset; 2]> {
    let names = Benchmark::all().find(|benchmark| benchmark.name == name).unwrap().file_names();
    let texts: Vec<String> =
        names.iter().map(|file| shared(&format!("data/{name}/{file}"))).collect::<Option<_>>()?;
    let files: Vec<File> = names
        .iter()
        .zip(&texts)
        .map(|(name, text)| File { name, bytes: text.as_bytes() })
        .collect();
    let (train, test) =
        Corpus::new(Sheet::read(&files).unwrap().into(), &[]).unwrap().datasets().unwrap();
    Some([train, test.unwrap()])
}

/// Prints the rows of Tables 3 and 4 for one set and base learner, and returns the cells that are
/// worse than the paper's by over three of its standard errors.
fn misses_of_the_paper(name: &str, base: BaseLearner) -> Vec<String> {
    let Some([train, test]) = benchmark(name) else { return Vec::new() };
    let (options, mut misses) = (
        options(|options| (options.base, options.ridge) = (base, Ridge::CrossValidated))
            .with_paper_protocol(),
        Vec::new(),
    );
    let rows = Benchmark::all().find(|benchmark| benchmark.name == name).unwrap().published();
    for row in rows.filter(|row| row.base == base) {
        let predictions =
            row.method.fit(&train, &options).unwrap().predict(test.features()).unwrap().sets;
        for (loss, published, error) in [
            (Loss::Hamming, row.losses.hamming, row.errors.hamming),
            (Loss::Subset, row.losses.subset, row.errors.subset),
        ] {
            let found = loss.mean(test.labels(), &predictions).unwrap();
            let cell = format!("{name} {} {base:?} {loss:?}", row.method);
            println!("{cell}: {found:.4} ({:+.1})", (found - published) / error);
            misses.extend((found > published + 3.0 * error).then_some(cell));
        }
    }
    misses
}

#[test]
fn tables_3_and_4_on_emotions() {
    assert_eq!(
        [BaseLearner::Logistic, BaseLearner::Rules]
            .map(|base| misses_of_the_paper("emotions", base))
            .concat(),
        [""; 0]
    );
}

#[test]
#[ignore = "takes minutes"]
fn tables_3_and_4_in_full() {
    let misses = |base| {
        Benchmark::all()
            .filter(|benchmark| benchmark.published().next().is_some())
            .flat_map(|benchmark| misses_of_the_paper(benchmark.name, base))
            .collect::<Vec<_>>()
    };
    assert_eq!(misses(BaseLearner::Logistic), [""; 0]);
    // `docs/data.md` has their size. Without the data there are no cells at all.
    let known = ["yeast lp Rules Hamming", "yeast lp Rules Subset"];
    assert_eq!(
        misses(BaseLearner::Rules),
        shared("data/yeast/yeast.xml").map_or(&[][..], |_| &known)
    );
}

/// Checks the rows of `reference/ridge-10.csv` for one benchmark set.
fn meets_scikit_learn(name: &str, row_count: usize) {
    let (Some([train, test]), Some(table)) = (benchmark(name), shared("reference/ridge-10.csv"))
    else {
        return;
    };
    let rows: Vec<Vec<_>> = table
        .lines()
        .map(|line| line.split(',').collect::<Vec<_>>())
        .filter(|row| row[0] == name)
        .collect();
    assert_eq!(rows.len(), row_count);
    for row in rows {
        let options = options(|options| {
            options.ridge = Ridge::Fixed(10.0);
            options.target = if row[1] == "pcc-hamming" { Loss::Hamming } else { Loss::Subset };
        });
        let id = row[1].split('-').next().unwrap();
        let predictions = fit(id, &train, &options).predict(test.features()).unwrap().sets;
        let [hamming, subset] = [Loss::Hamming, Loss::Subset]
            .map(|loss| loss.mean(test.labels(), &predictions).unwrap());
        for (found, printed) in [(hamming, row[2]), (subset, row[3])] {
            assert_eq!(
                format!("{found:.4}"),
                format!("{:.4}", printed.parse::<f64>().unwrap()),
                "{row:?}"
            );
        }
    }
}

#[test]
fn emotions_losses_at_ridge_10() {
    meets_scikit_learn("emotions", 6);
}

#[test]
fn yeast_losses_at_ridge_10() {
    meets_scikit_learn("yeast", 4);
}

#[test]
fn medical_losses_at_ridge_10() {
    meets_scikit_learn("medical", 4);
}

#[test]
fn emotions_probabilities_match_mulan() {
    let Some([train, test]) = benchmark("emotions") else { return };
    assert_eq!(
        (train.labels().len(), test.labels().len(), train.features().column_count()),
        (391, 202, 72)
    );
    let model = fit("br", &train, &options(|options| options.ridge = Ridge::Fixed(10.0)));
    let scores = model.label_scores(test.features()).unwrap().by_label;
    for (label, expected) in
        [0.078062, 0.123985, 0.566507, 0.732198, 0.614528, 0.156745].into_iter().enumerate()
    {
        println!("{:e}", scores[label][0] - expected);
        assert_close(scores[label][0], expected, 1e-5);
    }
}

#[test]
fn mean_risks_at_the_playground_defaults() {
    const SAMPLES: u32 = 500;
    let world = world(60.0, 3, 0.3, -1.0);
    let table = [
        ("br", 0.321, 0.872, 500.0),
        ("sbr", 0.321, 0.872, 500.0),
        ("cc", 0.382, 0.826, 500.0),
        ("lp", 0.417, 0.768, 500.0),
        ("lp-softmax", 0.420, 0.770, 200.0),
    ];
    for (id, hamming, subset, reference_samples) in table {
        let run = |seed| {
            world
                .risks(&fit(id, &world.sample(400, u64::from(seed)).unwrap(), &Options::default()))
                .unwrap()
                .risks
        };
        let runs: Vec<_> = (1..=SAMPLES).map(run).collect();
        // Three standard errors of the difference, with samples that vary by 0.01, plus the
        // table's rounding.
        let tolerance =
            3.0 * 0.01 * f64::sqrt(1.0 / f64::from(SAMPLES) + 1.0 / reference_samples) + 0.0005;
        let found_hamming = runs.iter().map(|run| run.hamming).sum::<f64>() / f64::from(SAMPLES);
        let found_subset = runs.iter().map(|run| run.subset).sum::<f64>() / f64::from(SAMPLES);
        println!("{id}: {found_hamming:.4} {found_subset:.4}");
        assert_close(found_hamming, hamming, tolerance);
        assert_close(found_subset, subset, tolerance);
    }

    let frontier = world.noise().frontier();
    assert_close(frontier.best_for_hamming.hamming, 0.3, 1e-12);
    assert_close(frontier.best_for_hamming.subset, 0.9, 1e-12);
    assert_close(frontier.best_for_subset.hamming, 1.3 / 3.0, 1e-12);
    assert_close(frontier.best_for_subset.subset, 0.7, 1e-12);
}
