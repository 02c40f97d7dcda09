//! Text as features, and the rules that decide on probabilities.

use multilabel::corpus::{Corpus, Validation};
use multilabel::decision::Rule;
use multilabel::formats::Role;
use multilabel::text::{TfIdf, words};
use multilabel::{LabelSet, Loss, Ridge, measures};

use crate::common::*;
use crate::reading::*;

/// The test messages' true sets, and `br`'s probabilities by message.
fn banking(ridge: f64) -> (Vec<String>, Vec<LabelSet>, Vec<Vec<f64>>) {
    let corpus = banking_files().unwrap();
    let (train, Some(test)) = corpus.datasets().unwrap() else { panic!("it has a test file") };
    let by_label =
        scores("br", &train, &options(|options| options.ridge = Ridge::Fixed(ridge)), &test);
    let by_row =
        (0..test.labels().len()).map(|row| by_label.iter().map(|scores| scores[row]).collect());
    (corpus.label_names().into(), test.labels().into(), by_row.collect())
}

#[test]
fn each_rule_on_the_banking_messages_has_scikit_learns_figures() {
    let Some(reference) = shared("reference/banking.csv") else { return };
    let rules = [
        ("half", Rule::Half),
        ("at-least-one", Rule::AtLeastOne),
        ("top-2", Rule::TopK(2)),
        ("threshold-0.2", Rule::Threshold(0.2)),
        ("expected-f1", Rule::ExpectedF1),
    ];
    for ridge in [0.5, 0.005] {
        let (_, truths, probabilities) = banking(ridge);
        for (id, rule) in rules {
            let sets: Vec<LabelSet> = probabilities.iter().map(|row| rule.decide(row)).collect();
            let loss = |loss: Loss| loss.mean(&truths, &sets).unwrap();
            for (measure, found) in [
                ("hamming", loss(Loss::Hamming)),
                ("subset", loss(Loss::Subset)),
                ("f1_loss", loss(Loss::F1)),
                ("jaccard_loss", loss(Loss::Jaccard)),
                ("micro_f1", measures::micro_f1(&truths, &sets).unwrap()),
                ("macro_f1", measures::macro_f1(&truths, &sets).unwrap()),
                (
                    "empty_share",
                    sets.iter().filter(|set| set.size() == 0).count() as f64 / sets.len() as f64,
                ),
            ] {
                let key = format!("{ridge},{id},{measure},");
                let expected: f64 = reference
                    .lines()
                    .find_map(|line| line.strip_prefix(&key))
                    .unwrap()
                    .parse()
                    .unwrap();
                assert!((found - expected).abs() <= 0.001, "{key}{found}, not {expected}");
            }
        }
    }
}

#[test]
fn each_probability_on_the_banking_messages_is_scikit_learns() {
    let Some(reference) = shared("reference/banking-scores.csv") else { return };
    let (names, _, probabilities) = banking(0.5);
    let mut lines = reference.lines().map(|line| line.split(','));
    let places: Vec<usize> = lines
        .next()
        .unwrap()
        .map(|name| names.iter().position(|known| known == name).unwrap())
        .collect();
    let expected: Vec<f64> = lines.flatten().map(|cell| cell.parse().unwrap()).collect();
    let found: Vec<f64> =
        probabilities.iter().flat_map(|row| places.iter().map(|&label| row[label])).collect();
    assert_all_close(&found, &expected, 1e-4);
}

#[test]
fn words_are_found_in_any_script_and_either_spelling() {
    let terms =
        |text: &str| words(text).into_iter().map(|word| word.term).collect::<Vec<_>>().join(" ");
    for (text, expected) in [
        ("A re-fund, my_PIN 2 42!", "re fund my_pin 42"),
        ("Café cafe\u{301} ＣＡＦÉ", "café café café"),
        ("मेरा कार्ड", "मेरा कार्ड"),
        ("ok👍🏽👍 ❤️", "ok 👍 👍 ❤"),
        ("カード。pin码", "カ ー カー ド ード pin 码"),
    ] {
        assert_eq!(terms(text), expected);
    }
}

#[test]
fn a_row_is_counts_times_weights_at_length_one() {
    let (words, rare) = (TfIdf::fit(["red red fox", "red hen"]), 1.5_f64.ln() + 1.0);
    let rows: Vec<_> = words.transform(["Red FOX, red wolf", "wolf"]).rows().collect();
    assert_all_close(
        &rows.concat(),
        &[rare, 0.0, 2.0, 0.0, 0.0, 0.0].map(|value| value / rare.hypot(2.0)),
        1e-15,
    );
}

/// Each message names its pet, and has one word that no other has. `big` is the sign of the number.
fn pets(rows: usize, message: impl Fn(&str, usize) -> String) -> String {
    let row = |row: usize| {
        let (pet, size) =
            (["cat", "dog"][row % 2], (row / 2 % 2) as f64 * 2.0 - 1.0 + (row % 7) as f64 / 10.0);
        format!("{},{size},{pet}{}\n", message(pet, row), if size > 0.0 { ";big" } else { "" })
    };
    format!("note,size,tags\n{}", (0..rows).map(row).collect::<String>())
}

fn english(pet: &str, row: usize) -> String {
    format!("my {pet} is called name{row}")
}

#[test]
fn words_come_from_training_rows_only_and_stand_beside_other_columns() {
    let (train, test) = (pets(40, english), pets(10, |pet, row| english(pet, row + 100)));
    let both = corpus(&[("train.csv", train.as_bytes()), ("test.csv", test.as_bytes())]).unwrap();
    let (train, test) = both.datasets().unwrap();
    for x in [train.features(), test.unwrap().features()] {
        assert_eq!(x.column_count(), 1 + 5 + 40);
    }
    assert_eq!([0, 1].map(|column| train.features().is_standardised(column)), [true, false]);
}

#[test]
fn a_fold_learns_no_word_from_its_test_rows() {
    let text = pets(60, english);
    let whole = corpus(&[("a.csv", text.as_bytes())]).unwrap();
    let held_out = whole.messages(1).unwrap().test;
    // If words that only held-out rows have are never learnt, adding more of them changes nothing.
    let padded =
        held_out.iter().fold(text, |text, multilabel::corpus::Message { text: message, .. }| {
            text.replace(&format!("{message},"), &format!("{message} zz yy xx,"))
        });
    let outcome = |corpus: Corpus| {
        corpus
            .test(
                "br".parse().unwrap(),
                &options(|options| options.seed = 1),
                Validation::HoldOut,
                0,
            )
            .unwrap()
    };
    assert_eq!(outcome(corpus(&[("a.csv", padded.as_bytes())]).unwrap()), outcome(whole));
}

#[test]
fn new_messages_are_predicted_in_any_script_from_a_table_or_plain_lines() {
    let chinese = |pet: &str, row: usize| {
        format!("我的{}很可爱{row}", if pet == "cat" { "猫" } else { "狗" })
    };
    let lines: String = (0..40)
        .map(|row| {
            format!(
                "__label__{0} {1}\n",
                ["cat", "dog"][row % 2],
                english(["cat", "dog"][row % 2], row)
            )
        })
        .collect();
    for (old, new, expected) in [
        (pets(40, english), "size,note\n1,a new dog\n-1,\"CAT, grey\"\n", ["big+dog", "cat"]),
        (pets(40, chinese), "note,size\n狗很好,-1\n一只猫,1\n", ["dog", "big+cat"]),
        (lines, "look, my dog is here\nmy cat, too\n", ["dog", "cat"]),
    ] {
        let corpus = with_rows_to_predict(
            &[("old", old.as_bytes()), ("new", new.as_bytes())],
            &one_label_a_row(),
        )
        .unwrap();
        let options = options(|options| options.ridge = Ridge::Fixed(0.01));
        let names = |labels: &LabelSet| {
            let mut names: Vec<&str> =
                labels.relevant().map(|label| &*corpus.label_names()[label]).collect();
            names.sort();
            names.join("+")
        };
        let found = corpus.predict("br".parse().unwrap(), &options).unwrap();
        assert_eq!(
            found.iter().map(|prediction| names(&prediction.labels)).collect::<Vec<_>>(),
            expected
        );
    }
}

#[test]
fn a_text_column_can_be_switched_off() {
    let sheet = sheet(&[("a.csv", pets(40, english).as_bytes())]).unwrap();
    let corpus = Corpus::new(sheet.into(), &[("note", Role::Ignored)]).unwrap();
    assert_eq!(features_by_row(&corpus)[0], [-1.0]);
}
