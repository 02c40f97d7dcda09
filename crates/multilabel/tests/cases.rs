//! The made-up files in `shared/files/cases`, and their right readings.

use multilabel::corpus::{Advice, Assessment, Choices, Corpus, Validation};
use multilabel::decision::Objective;
use multilabel::methods::Options;
use multilabel::{AnyLoss, Loss};

use crate::common::*;
use crate::reading::*;

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../../shared/files/cases/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn case(names: &str) -> Corpus {
    let contents: Vec<_> = names.split(' ').map(|name| (name, bytes(name))).collect();
    corpus(&contents.iter().map(|(name, bytes)| (*name, &bytes[..])).collect::<Vec<_>>()).unwrap()
}

/// The rows that most cases hold, from the one that needs no reader: two features, then sea, sun and boat.
fn plain_rows() -> Option<Vec<Vec<f64>>> {
    let numbers = |line: &str| line.split(',').skip(1).map(|cell| cell.parse().unwrap()).collect();
    Some(shared("files/cases/customers.csv")?.lines().skip(1).map(numbers).collect())
}

fn assess(corpus: &Corpus, id: &str) -> Assessment {
    assess_with(corpus, id, &Options::default())
}

fn advice(corpus: &Corpus) -> Advice {
    let all = ["br", "sbr", "cc", "lp", "none", "commonest"].map(|id| assess(corpus, id));
    let all = all.each_ref();
    Advice::new(&all[..4], &all[4..])
}

#[test]
fn each_case_gives_its_counts_and_its_cells_with_nothing_to_decide() {
    let Some(plain) = plain_rows() else { return };
    let expected = shared("files/cases/expected.tsv").unwrap();
    for line in expected.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let (name, corpus) = (line[0], case(line[0]));
        let (summary, is_text) = (corpus.summary(), name == "fasttext.txt");
        let counts = [
            summary.training_rows,
            if is_text { summary.features } else { summary.used_features },
            summary.labels.len(),
        ];
        assert_eq!(counts.map(|count| count.to_string()), line[1..4], "{name}");
        assert_eq!(
            summary.labels_per_row.map(|(_, mean, _)| format!("{mean:.3}")).unwrap_or_default(),
            line[4],
            "{name}"
        );
        assert_eq!(summary.obstacle, None, "{name}");
        if name == "partial.csv" {
            continue;
        }

        let names = match name {
            "vector.csv" => ["tags 1", "tags 2", "tags 3"],
            "comma-in-tag.csv" => ["Rain, light", "Rain, heavy", "Fog"],
            "numbered.csv" => ["1", "2", "3"],
            "decimal-labels.libsvm" => ["label 0", "label 1", "label 2"],
            _ => ["sea", "sun", "boat"],
        };
        let rows = plain.iter().filter(|row| name != "long.csv" || row[2..].contains(&1.0));
        for (index, (row, (tags, x))) in
            rows.zip(tags_by_row(&corpus).into_iter().zip(features_by_row(&corpus))).enumerate()
        {
            let mut wanted: Vec<&str> =
                (0..3).filter(|label| row[2 + label] == 1.0).map(|label| names[label]).collect();
            wanted.sort();
            assert_eq!(tags, wanted.join("+"), "{name}, row {index}");
            let is_missing = |feature| name == "ranges.arff" && (index, feature) == (5, 0);
            assert!(
                is_text || (0..2).all(|feature| x[feature] == row[feature] || is_missing(feature)),
                "{name}: {x:?}"
            );
        }
    }
}

#[test]
fn a_file_to_predict_is_only_predicted_whatever_its_name_and_size() {
    let Some(_) = plain_rows() else { return };
    let (old, new) = (bytes("customers.csv"), bytes("customers-new.csv"));
    for names in [
        ["customers.csv", "customers-new.csv"],
        ["latest.csv", "new_strains.csv"],
        ["test.csv", "train.csv"],
    ] {
        let files = [(names[0], &old[..]), (names[1], &new[..])];
        // It has no labels, so it is predicted even if nobody says so.
        for corpus in [with_rows_to_predict(&files, &Choices::default()), corpus(&files)] {
            let predictions =
                corpus.unwrap().predict("br".parse().unwrap(), &Options::default()).unwrap();
            assert_eq!(predictions.len(), 200);
            for (row, prediction) in predictions.iter().enumerate() {
                assert_eq!(prediction.identifier, format!("{:05}", 600 + row));
                assert_eq!(
                    [0, 1].map(|label| prediction.labels.contains(label)),
                    [row % 2 == 0; 2]
                );
                assert_eq!(prediction.probabilities[0] > 0.5, row % 2 == 0);
            }
        }
    }
}

#[test]
fn minus_one_beside_zero_is_asked_about() {
    let Some(text) = shared("files/cases/uncertain.csv") else { return };
    let count = |wanted: &str| {
        text.lines().flat_map(|line| line.split(',').skip(2)).filter(|&cell| cell == wanted).count()
    };
    let (ones, zeros, doubts) = (count("1"), count("0"), count("-1"));
    assert!(asked(&[("a", &text)]).text.to_string().contains("Does −1 mean no, yes or unknown?"));
    for (answer, relevant, known) in [
        ("No", ones, ones + zeros + doubts),
        ("Yes", ones + doubts, ones + zeros + doubts),
        ("Unknown", ones, ones + zeros),
    ] {
        let found = answered(&[("a", &text)], answer).summary();
        let found_relevant: usize = found.labels.iter().map(|(_, count)| count).sum();
        assert_eq!(
            (found_relevant, found.known_cells.iter().sum(), found.obstacle),
            (relevant, known, None)
        );
    }
}

#[test]
fn a_leak_is_asked_about_and_two_spellings_are_one_category() {
    let Some(text) = shared("files/cases/leak.csv") else { return };
    let files = [("a", &*text)];
    assert!(
        asked(&files)
            .text
            .to_string()
            .starts_with("“count” alone gives the label “label_sea” away")
    );
    assert_eq!(answered(&files, "No, leave it out").summary().used_features, 2);
    let kept = answered(&files, "Yes, keep it");
    assert_eq!((kept.summary().used_features, kept.warnings().len()), (3, 1));
    // A number, and one feature for two values.
    let accents = shared("files/cases/accents.csv").unwrap();
    assert_eq!(features_by_row(&answered(&[("a", &accents)], "Yes, keep it"))[0].len(), 2);
}

#[test]
fn nothing_is_recommended_without_a_signal() {
    let Some(_) = plain_rows() else { return };
    let corpus = case("no-signal.csv");
    assert_eq!(advice(&corpus).first(), None);
    let ones: usize = corpus.summary().labels.iter().map(|(_, count)| count).sum();
    let of_none = assess(&corpus, "none").loss(AnyLoss::Set(Loss::Hamming)).unwrap().mean;
    assert!((of_none - ones as f64 / 900.0).abs() < 1e-12);

    let advised = advice(&case("signs.csv")).by_objective;
    for wanted in
        [Objective::Loss(AnyLoss::Set(Loss::Hamming)), Objective::MicroF1, Objective::MacroF1]
    {
        assert!(
            advised.iter().any(|(objective, found)| *objective == wanted && found.is_some()),
            "{wanted:?}"
        );
    }
}

#[test]
fn partly_known_labels_are_learned_and_scored_by_cell() {
    let Some(text) = shared("files/cases/partial.csv") else { return };
    let corpus = case("partial.csv");
    assert_eq!(corpus.summary().known_cells, [40, 40, 40]);
    let ones =
        text.lines().flat_map(|line| line.split(',').skip(2)).filter(|&cell| cell == "1").count();
    let [none, br, sbr] = ["none", "br", "sbr"]
        .map(|id| assess(&corpus, id).loss(AnyLoss::Set(Loss::Hamming)).unwrap().mean);
    assert!(
        (none - ones as f64 / 120.0).abs() < 1e-12 && br.max(sbr) < none / 2.0,
        "{none} {br} {sbr}"
    );
    let refusal = corpus
        .test("cc".parse().unwrap(), &Options::default(), Validation::Automatic, 0)
        .unwrap_err();
    assert!(refusal.to_string().contains("labels are all known, and there are none"));

    let predictions = corpus.predict("br".parse().unwrap(), &Options::default()).unwrap();
    for (line, prediction) in text.lines().skip(1).zip(predictions) {
        let mut cells = line.split(',').skip(2).zip(prediction.labels.iter());
        assert!(
            cells.all(|(given, predicted)| given.is_empty() || (given == "1") == predicted),
            "{line}"
        );
    }
}
