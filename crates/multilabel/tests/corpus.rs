//! The dependence tests and the assessment of methods.

use crate::common::*;
use crate::reading::one_label_a_row;
use multilabel::corpus::{Assessment, Corpus, PairTest, Validation, example_csv};
use multilabel::formats::{File, Sheet};
use multilabel::methods::Options;
use multilabel::{AnyLoss, BaseLearner, Loss};

fn read(text: &str) -> Corpus {
    let sheet = Sheet::read(&[File { name: "a.csv", bytes: text.as_bytes() }]).unwrap();
    Corpus::with_choices(sheet.into(), &one_label_a_row()).unwrap()
}

/// One feature that matters, one that does not, and the labels.
fn generated(seed: u64, rows: usize, draw: impl Fn(&mut Draws) -> (f64, Vec<bool>)) -> Corpus {
    let mut draws = Draws(seed);
    let line = |_| {
        let (x, labels) = draw(&mut draws);
        labels.iter().fold(format!("{x:.4},{:.4}", draws.normal()), |line, &y| {
            format!("{line},{}", u8::from(y))
        }) + "\n"
    };
    let body: String = (0..rows).map(line).collect();
    let names: String = (2..body.lines().next().unwrap().split(',').count())
        .map(|label| format!(",label{label}"))
        .collect();
    read(&format!("x,noise{names}\n{body}"))
}

fn example_1(draws: &mut Draws, labels: usize, intercept: f64) -> (f64, Vec<bool>) {
    let x = draws.normal();
    (x, (0..labels).map(|_| draws.uniform() < 1.0 / (1.0 + (-3.0 * x - intercept).exp())).collect())
}

fn example_2(draws: &mut Draws) -> (f64, Vec<bool>) {
    let (x, first) = (draws.uniform() < 0.5, draws.uniform() < 0.5);
    (f64::from(x), vec![first, first != x])
}

/// How often each matrix flags any pair.
fn alarm_rates(samples: u32, base: BaseLearner, corpus: impl Fn(u64) -> Corpus) -> [f64; 2] {
    let flags = |pairs: Vec<PairTest>| f64::from(pairs.iter().any(PairTest::is_dependent));
    let options = options(|options| options.base = base);
    let rates = [
        mean_over_seeds(samples, |seed| flags(corpus(seed).marginal_dependence().pairs)),
        mean_over_seeds(samples, |seed| {
            flags(corpus(seed).conditional_dependence(&options).unwrap().pairs)
        }),
    ];
    println!("{base:?}, {samples} samples: marginal {}, conditional {}", rates[0], rates[1]);
    rates
}

/// 5%, and two standard errors of a rate over 400 samples.
const FALSE_ALARMS: f64 = 0.072;

#[test]
fn example_1_is_marginal_only() {
    for labels in [2, 6] {
        let [marginal, conditional] = alarm_rates(400, BaseLearner::Logistic, |seed| {
            generated(seed, 400, |draws| example_1(draws, labels, 0.0))
        });
        assert!(marginal == 1.0 && conditional < FALSE_ALARMS);
    }
}

#[test]
fn example_2_is_conditional_only() {
    let [marginal, conditional] =
        alarm_rates(400, BaseLearner::Logistic, |seed| generated(seed, 400, example_2));
    assert!(marginal < FALSE_ALARMS && conditional == 1.0);
    let pair =
        generated(1, 400, example_2).conditional_dependence(&Options::default()).unwrap().pairs[0];
    assert!(pair.varies_with_x && pair.correlation.abs() < 0.15);
}

#[test]
fn the_other_base_learners_tell_the_examples_apart_too() {
    for base in [BaseLearner::Rules, BaseLearner::Neighbours] {
        assert!(
            alarm_rates(100, base, |seed| generated(seed, 400, |draws| example_1(draws, 2, 0.0)))
                [1]
                < 0.1
        );
        assert_eq!(alarm_rates(10, base, |seed| generated(seed, 400, example_2))[1], 1.0);
    }
}

#[test]
fn a_sharp_boundary_leaves_little_of_itself_in_the_errors() {
    // §7.3's data, whose probabilities jump where logistic regression's can only slope.
    let copies = |draws: &mut Draws| {
        let x = draws.normal();
        (x, (0..4).map(|_| (x > 0.0) != (draws.uniform() < 0.1)).collect())
    };
    let [_, conditional] =
        alarm_rates(400, BaseLearner::Logistic, |seed| generated(seed, 400, copies));
    assert!(conditional < FALSE_ALARMS, "{conditional}");
    let correlation = mean_over_seeds(40, |seed| {
        generated(seed, 400, copies).conditional_dependence(&Options::default()).unwrap().pairs[0]
            .correlation
    });
    // The labels' own correlation is 0.8², and their true errors have none.
    assert!(correlation.abs() < 0.064, "{correlation}");
}

#[test]
fn a_label_that_a_fold_lacks_earns_no_f1() {
    let row = |row: usize| format!("{},{},{}\n", row % 3, u8::from(row == 0), u8::from(row == 1));
    let corpus = read(&format!("x,label1,label2\n{}", (0..50).map(row).collect::<String>()));
    let test = |fold| {
        corpus.test("br".parse().unwrap(), &Options::default(), Validation::Folds(5), fold).unwrap()
    };
    let found = Assessment::new(&[0, 1, 2, 3, 4].map(test).each_ref());
    assert_eq!([found.macro_f1, found.micro_f1].map(|f1| f1.unwrap().mean), [0.0; 2]);
}

#[test]
fn many_rare_labels_raise_few_false_alarms() {
    let rare =
        |draws: &mut Draws| (draws.normal(), (0..15).map(|_| draws.uniform() < 0.02).collect());
    assert!(
        alarm_rates(400, BaseLearner::Logistic, |seed| generated(seed, 300, rare))
            .iter()
            .all(|&rate| rate < FALSE_ALARMS)
    );
}

#[test]
fn the_marginal_test_is_fishers_with_holms_correction() {
    // Four rows with the first two labels and four with neither: each tail is 1 in C(8, 4).
    let pairs = read(&format!("x,a,b,c\n{}", "5,1,1,0\n6,1,1,1\n7,0,0,0\n8,0,0,1\n".repeat(2)))
        .marginal_dependence()
        .pairs;
    assert_all_close(&[pairs[0].correlation, pairs[0].p_value], &[1.0, 3.0 * 2.0 / 70.0], 1e-12);
    assert_all_close(&[pairs[1].correlation, pairs[1].p_value], &[0.0, 1.0], 1e-12);
}

#[test]
fn the_example_has_the_dependences_that_it_was_made_with() {
    let corpus = read(&example_csv());
    let flagged = |pairs: Vec<PairTest>| {
        pairs.into_iter().filter(PairTest::is_dependent).map(|pair| pair.places).collect::<Vec<_>>()
    };
    assert_eq!(flagged(corpus.marginal_dependence().pairs), [[0, 1], [2, 3], [4, 5]]);
    assert_eq!(
        flagged(corpus.conditional_dependence(&Options::default()).unwrap().pairs),
        [[2, 3], [4, 5]]
    );
}

#[test]
fn cross_validation_tests_each_row_once_and_the_recommendation_follows_the_loss() {
    // One of three labels is relevant, whatever x is. Predicting none is best for Hamming loss.
    let corpus = generated(1, 600, |draws| {
        let chosen = (3.0 * draws.uniform()) as usize;
        (draws.normal(), (0..3).map(|label| label == chosen).collect())
    });
    let assess = |id: &str| {
        let folds: Vec<_> = (0..4)
            .map(|fold| {
                corpus
                    .test(id.parse().unwrap(), &Options::default(), Validation::Folds(4), fold)
                    .unwrap()
            })
            .collect();
        Assessment::new(&folds.iter().collect::<Vec<_>>())
    };
    let all = ["br", "lp", "lp-softmax"].map(assess);
    let [hamming, subset] = [Loss::Hamming, Loss::Subset].map(AnyLoss::Set);
    assert_close(all[0].loss(hamming).unwrap().mean, 1.0 / 3.0, 0.005);
    let found = all[1].loss(subset).unwrap();
    assert_eq!((found.count, all[1].macro_auc.unwrap().count), (600, 4));
    assert_close(found.error.unwrap(), (found.mean * (1.0 - found.mean) / 599.0).sqrt(), 1e-12);

    let advice = multilabel::corpus::Advice::new(&all.each_ref(), &[]);
    let [for_hamming, for_subset] = [hamming, subset]
        .map(|loss| advice.under(multilabel::decision::Objective::Loss(loss)).unwrap().clone());
    assert_eq!((for_hamming.best, for_hamming.level), (0, vec![]));
    assert_eq!([for_subset.tied, for_subset.level].concat(), [3 - for_subset.best]);
}
