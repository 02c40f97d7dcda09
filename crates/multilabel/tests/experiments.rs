use crate::common::*;
use multilabel::experiments::{Estimates, Experiment, Picture, Results, Study, Verdict};
use multilabel::{Estimate, Risks};

fn experiment(id: &str, change: impl FnOnce(&mut Experiment)) -> Experiment {
    let mut experiment = Experiment::of(id.parse().unwrap());
    change(&mut experiment);
    experiment
}

/// By point, then by entrant.
fn table(results: &Results) -> Vec<Vec<Estimates>> {
    let (points, entrants) = (results.experiment().points(), results.experiment().entrants());
    let at = |point| {
        entrants.iter().map(|entrant| results.of(entrant, point).unwrap().unwrap()).collect()
    };
    points.into_iter().map(at).collect()
}

/// Within four combined standard errors plus 0.001, for the rows with at most `most_labels`.
fn agrees_with_the_reference(most_labels: usize) {
    let Some(reference) = shared("reference/synthetic.csv") else { return };
    let rows: Vec<Vec<&str>> =
        reference.lines().skip(1).map(|line| line.split(',').collect()).collect();
    let (mut misses, mut largest, mut compared) = (Vec::new(), 0.0, 0);
    for rows in rows
        .chunk_by(|a, b| a[..2] == b[..2])
        .filter(|rows| rows[0][1].parse::<usize>().unwrap() <= most_labels)
    {
        let experiment = experiment(rows[0][0], |experiment| {
            (experiment.repetitions, experiment.models) = (200, 200);
            experiment.labels = vec![rows[0][1].parse().unwrap()];
            experiment.methods = rows.iter().map(|row| row[2].parse().unwrap()).collect();
            // Only the reference's methods matter here, so the XOR study's rules may be few.
            experiment.options.set("rules", "5").unwrap();
        });
        for (row, found) in rows.iter().zip(&table(&Results::run(&experiment).unwrap())[0]) {
            for (found, column) in [(found.hamming, 3), (found.subset, 5)] {
                let [mean, error] =
                    [column, column + 1].map(|column| row[column].parse::<f64>().unwrap());
                let share =
                    (found.mean - mean).abs() / (4.0 * error.hypot(found.error.unwrap()) + 0.001);
                (largest, compared) = (share.max(largest), compared + 1);
                misses.extend((share > 1.0).then(|| format!("{row:?}: {found:?}")));
            }
        }
    }
    println!("{compared} figures; the largest gap is {:.0}% of its tolerance", 100.0 * largest);
    assert!(compared > 0 && misses.is_empty(), "{misses:#?}");
}

#[test]
fn the_reference_up_to_five_labels() {
    agrees_with_the_reference(5);
}

#[test]
#[ignore = "takes minutes"]
fn the_whole_reference() {
    agrees_with_the_reference(usize::MAX);
}

#[test]
fn ideal_rakel_has_the_worked_values() {
    let results = Results::run(&experiment("rakel-interpolation", |_| {})).unwrap();
    let expected = [(0.402, 0.849), (0.406, 0.821), (0.412, 0.806), (0.421, 0.789)];
    // The worked values are rounded, and sampled as ours are.
    let agrees = |found: Estimate, expected| {
        assert_close(found.mean, expected, 4.0 * 2.0_f64.sqrt() * found.error.unwrap() + 0.0005)
    };
    let found = table(&results).remove(0);
    for (found, (hamming, subset)) in found.iter().zip(expected) {
        agrees(found.hamming, hamming);
        agrees(found.subset, subset);
    }
    assert_eq!(results.bayes(results.experiment().points()[0]), Some([found[0], found[3]]));
    assert_eq!(results.claims()[0].verdict, Some(Verdict::Holds));
}

#[test]
fn stacking_over_one_neighbour_has_the_worked_values() {
    let results = Results::run(&experiment("stacking-angle", |_| {})).unwrap();
    let by_angle = table(&results);
    for (entrant, expected) in [(0, [0.208, 0.369]), (1, [0.216, 0.364])] {
        let mean = |value: &dyn Fn(&Estimates) -> f64| {
            by_angle.iter().map(|at| value(&at[entrant])).sum::<f64>() / 13.0
        };
        let found = [mean(&|at| at.hamming.mean), mean(&|at| at.subset.mean)];
        let errors = [mean(&|at| at.hamming.error.unwrap()), mean(&|at| at.subset.error.unwrap())];
        println!("stacking-angle, entrant {entrant}: {found:.4?} ± {errors:.4?}");
        (0..2)
            .for_each(|loss| assert_close(found[loss], expected[loss], 4.0 * errors[loss] + 0.001));
    }
    let helps = |at: &Vec<Estimates>| at[1].hamming.mean < at[0].hamming.mean;
    assert!(helps(&by_angle[0]) && helps(&by_angle[12]) && !by_angle[3..10].iter().any(helps));
    assert_eq!(results.claims()[0].verdict, Some(Verdict::DoesNotHold));
}

#[test]
fn results_do_not_depend_on_the_order_of_the_trials() {
    for study in Study::all() {
        let experiment = experiment(&study.to_string(), |experiment| {
            (experiment.labels, experiment.repetitions, experiment.models) = (vec![2, 3], 3, 2)
        });
        let mut backwards = Results::new(&experiment).unwrap();
        for index in (0..experiment.trial_count()).rev() {
            backwards.record(index, experiment.trial(index).unwrap().run().unwrap());
        }
        assert_eq!(backwards, Results::run(&experiment).unwrap(), "{study}");
    }
}

#[test]
fn the_bayes_errors_are_the_papers() {
    for (id, for_hamming, for_subset) in [
        ("marginal-independence", (0.1, 1.0 - 0.9_f64.powi(5)), (0.1, 1.0 - 0.9_f64.powi(5))),
        ("coupled-noise", (0.1, 0.1), (0.1, 0.1)),
        ("joint-mode", (0.2, 1.0), (0.32, 0.8)),
        ("xor", (0.0, 0.0), (0.0, 0.0)),
    ] {
        let experiment =
            experiment(id, |experiment| (experiment.labels, experiment.repetitions) = (vec![5], 1));
        let found = Results::run(&experiment)
            .unwrap()
            .bayes(experiment.points()[0])
            .unwrap()
            .map(|found| found.means());
        for (Risks { hamming, subset }, expected) in
            found.into_iter().zip([for_hamming, for_subset])
        {
            assert_all_close(&[hamming, subset], &[expected.0, expected.1], 1e-12);
        }
    }
}

#[test]
fn repetitions_share_their_models_in_turn() {
    let experiment = experiment("similar-structure", |experiment| {
        (experiment.labels, experiment.models) = (vec![3], 4)
    });
    let first_label = |index| match experiment.trial(index).unwrap().picture().unwrap() {
        Picture::Sample(_, mut labels) => labels.remove(0),
        Picture::Distribution(_) => unreachable!(),
    };
    let [first, second, fifth] = [0, 1, 4].map(first_label);
    assert!(
        first.boundaries == fifth.boundaries
            && first.boundaries != second.boundaries
            && first.rows != fifth.rows
    );
}

#[test]
fn a_claim_needs_its_methods_and_enough_repetitions() {
    let verdicts = |repetitions, methods: &[&str]| {
        let experiment = experiment("joint-mode", |experiment| {
            (experiment.labels, experiment.repetitions) = (vec![5], repetitions);
            experiment.methods = methods.iter().map(|id| id.parse().unwrap()).collect();
        });
        Results::run(&experiment)
            .unwrap()
            .claims()
            .iter()
            .map(|claim| claim.verdict)
            .collect::<Vec<_>>()
    };
    assert_eq!(verdicts(1, &["br", "lp"]), [Some(Verdict::TooClose), None, None, None]);
    assert_eq!(verdicts(30, &["br", "lp"]), [Some(Verdict::Holds), None, None, None]);
}

#[test]
fn refusals_name_the_limit() {
    let refusal = |change: fn(&mut Experiment)| {
        Results::new(&experiment("joint-mode", change)).unwrap_err().to_string()
    };
    assert!(refusal(|experiment| experiment.repetitions = usize::MAX).ends_with("from 1 to 1000"));
    assert!(refusal(|experiment| experiment.labels = vec![1]).ends_with("from 2 to 25"));
    assert!(
        refusal(|experiment| (experiment.repetitions, experiment.train) = (1000, 5000))
            .ends_with("the limit is 100,000,000")
    );
    assert_eq!(refusal(|experiment| experiment.methods.clear()), "there are no methods");

    let experiment = experiment("rakel", |experiment| {
        (experiment.labels, experiment.repetitions) = (vec![5], 1)
    });
    let (results, largest) =
        (Results::run(&experiment).unwrap(), experiment.entrants().pop().unwrap());
    assert_eq!(
        results.of(&largest, experiment.points()[0]).unwrap().unwrap_err().to_string(),
        "the subset size k is 6, but must be from 1 to 5"
    );
}
