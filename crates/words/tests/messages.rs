//! The messages of every language, as the app gets them.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use words::{LANGUAGES, choose, in_english, in_plain_digits, say, with_own_decimal_sign};

#[test]
fn a_choice_goes_by_value_then_by_plural_and_then_by_default() {
    let labels = |count: &str| say!(common::count_of_labels, count);
    assert_eq!(
        ["0", "1", "2", "1,001"].map(labels),
        ["0 labels", "1 label", "2 labels", "1,001 labels"]
    );
    let matched = |matched: usize| {
        say!(losses::no_answer_wins_both, first = "a", second = "b", matched, all = 9, most = 4)
    };
    assert!(matched(0).contains("it matches none of the 9. “b” matches 4."));
    assert!(matched(1).contains("it matches only 1 of the 9."));
}

#[test]
fn a_value_is_never_taken_for_a_part_of_the_message() {
    let text = "\u{1}0\n0one\t{ $text }";
    assert_eq!(say!(common::quoted, text), format!("“{text}”"));
}

#[test]
fn a_file_gets_english_headings_and_plain_digits() {
    choose(LANGUAGES.iter().position(|&(code, _)| code == "es").unwrap());
    assert_eq!([say!(common::method), in_english(say!(common::method))], ["Método", "Method"]);
    assert_eq!(in_english(&String::from("Método")), "Método");
    let share = say!(language::percent, number = with_own_decimal_sign("12.5".into()));
    assert_eq!([&share, &in_plain_digits(&share)], ["12,5\u{a0}%", "12.5%"]);
}

fn texts_under(folder: &Path, extension: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(texts_under(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push((
                path.file_stem().unwrap().display().to_string(),
                fs::read_to_string(path).unwrap(),
            ));
        }
    }
    found
}

#[test]
fn nobody_is_asked_to_translate_a_message_that_is_never_shown() {
    let sources = ["../../src", "../exercises/src", "../site/src", "src"]
        .map(|folder| texts_under(Path::new(folder), "rs"))
        .concat();
    let is_gap = |sign: char| !(sign.is_alphanumeric() || "_:".contains(sign));
    let used: BTreeSet<&str> = sources.iter().flat_map(|(_, text)| text.split(is_gap)).collect();
    let mut unused = Vec::new();
    for (file, text) in texts_under(Path::new("../../www/words/en"), "ftl") {
        let lines: Vec<&str> = text.lines().chain([""]).collect();
        let plain = lines.windows(2).filter(|pair| {
            pair[0].starts_with(char::is_alphabetic) && !pair[1].trim_start().starts_with('.')
        });
        unused.extend(
            plain
                .map(|pair| format!("{file}::{}", pair[0].split(' ').next().unwrap()))
                .filter(|path| !used.contains(&**path)),
        );
    }
    // The build script reads that one.
    assert_eq!(unused, ["language::own_name"]);
}
