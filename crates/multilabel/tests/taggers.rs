//! A tagger, once it has been saved and loaded, answers as the corpus that it came from.

use multilabel::corpus::{Choices, Corpus, Rows, Tagger, Validation};
use multilabel::decision::Strategy;
use multilabel::formats::{Cell, File};
use multilabel::methods::Method;

use crate::common::*;
use crate::reading::*;

const NEW: &str = "Note;price;colour;urgent;size\nthe wet brakes were squeaking;1.250,5;RED;x;3\n;?;pale_grey;;1\nlights fail at night;7,5;blue;;\n";

/// It has a decimal comma, a category, a column of ticks, missing values and a text.
fn training(has_text: bool) -> String {
    let line = |row: usize| {
        let (tags, note) = [
            ("brakes", "my brakes squeak when wet"),
            ("lights", "the light fails at night"),
            ("brakes,lights", "squeaking brakes and failing lights"),
        ][row % 3];
        let note = if has_text { format!("{note} since day d{row};") } else { String::new() };
        let size = if row.is_multiple_of(7) { String::new() } else { (row % 5).to_string() };
        format!(
            "{note}{},5;{};{};{size};{tags}\n",
            row * 37 % 1400,
            ["red", "blue", "pale grey"][row / 2 % 3],
            ["x", ""][row % 2]
        )
    };
    format!("{}price;colour;urgent;size;tags\n", if has_text { "note;" } else { "" })
        + &(0..60).map(line).collect::<String>()
}

fn bikes(has_text: bool) -> Corpus {
    with_rows_to_predict(
        &[("a.csv", training(has_text).as_bytes()), ("new.csv", NEW.as_bytes())],
        &Choices::default(),
    )
    .unwrap()
}

fn reloaded(corpus: &Corpus, method: Method, settings: &str, rule: Option<Strategy>) -> Tagger {
    let tagger = corpus
        .tagger(method, &tuned(settings), rule.map(|rule| (rule, Validation::Automatic)))
        .unwrap();
    Tagger::from_bytes(&tagger.to_bytes().unwrap()).unwrap()
}

fn records() -> Vec<Vec<(&'static str, Cell)>> {
    let mut lines = NEW.lines().map(|line| line.split(';'));
    let names = lines.next().unwrap();
    lines
        .map(|cells| names.clone().zip(cells.map(|cell| Cell::Text(cell.into()))).collect())
        .collect()
}

#[test]
fn every_method_tags_a_file_and_its_records_as_the_corpus_predicts_them() {
    for corpus in [bikes(false), bikes(true)] {
        for method in Method::all() {
            let settings = "features=pieces&epochs=3&rounds=5&chains=2";
            let (tagger, expected) = (
                reloaded(&corpus, method, settings, None),
                corpus.predict(method, &tuned(settings)).unwrap(),
            );
            let found = tagger
                .tag(&tagger.rows_in(File { name: "new.csv", bytes: NEW.as_bytes() }).unwrap())
                .unwrap();
            assert!(found.sets.iter().eq(expected.iter().map(|row| &row.labels)), "{method}");
            for (row, record) in records().into_iter().enumerate() {
                let alone = tagger.tag(&Rows::of_records([record])).unwrap();
                assert_eq!(alone.sets[0], found.sets[row], "{method}");
                let Some((alone, all)) = alone.probabilities.zip(found.probabilities.as_ref())
                else {
                    continue;
                };
                assert_eq!(alone[0], all[row], "{method}");
                assert!(
                    all[row]
                        .iter()
                        .map(|&chance| chance as f32)
                        .eq(expected[row].probabilities.iter().copied()),
                    "{method}"
                );
            }
        }
    }
}

#[test]
fn its_rule_comes_along_and_bad_rows_are_refused_with_their_cause() {
    let tagger = reloaded(
        &bikes(true),
        "br".parse().unwrap(),
        "",
        Some(Strategy::Fixed(multilabel::decision::Rule::TopK(2))),
    );
    assert_eq!(tagger.tag(&Rows::of_records(records())).unwrap().sets, sets("11 11 11"));
    let refusal = |place: usize, entry| {
        let mut record = records().remove(0);
        record[place] = entry;
        tagger.tag(&Rows::of_records([record])).unwrap_err().to_string()
    };
    assert_eq!(refusal(1, ("cost", Cell::Number(1.0))), "the rows have no column “price”");
    assert!(refusal(1, ("price", Cell::Text("cheap".into()))).contains("“cheap”"));
    assert!(tagger.tag_texts(["hello"]).unwrap_err().to_string().contains("takes rows"));
}

/// The file is never written again. It was made with `SAVE_NEW_MODELS=1`.
#[test]
fn version_1_stays_readable_and_any_damage_is_found() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved/bikes.tagger");
    if std::env::var_os("SAVE_NEW_MODELS").is_some() && !std::path::Path::new(path).exists() {
        let tagger = reloaded(
            &bikes(true),
            "br".parse().unwrap(),
            "features=pieces",
            Some(Strategy::TunedPerLabel),
        );
        std::fs::write(path, tagger.to_bytes().unwrap()).unwrap();
    }
    let bytes = std::fs::read(path).unwrap();
    let tagger = Tagger::from_bytes(&bytes).unwrap();
    assert!(
        tagger.labels() == ["brakes", "lights"]
            && tagger.columns().eq(["price", "colour", "urgent", "size", "note"])
    );
    let with_note =
        |note: &str| [records()[2][1..].to_vec(), vec![("note", Cell::Text(note.into()))]].concat();
    let rows = ["my brakes squeak when wet", "the light fails at night"].map(with_note);
    assert_eq!(tagger.tag(&Rows::of_records(rows)).unwrap().sets, sets("10 01"));
    assert!((0..bytes.len()).all(|end| Tagger::from_bytes(&bytes[..end]).is_err()));
}
