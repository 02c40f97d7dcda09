//! The readers, on small cases and on files as people have them.

use crate::common::*;
use crate::reading::*;
use multilabel::corpus::{Corpus, Preview, Validation};
use multilabel::formats::Role;
use multilabel::methods::Options;
use proptest::prelude::*;

const ARFF: &str = "% pets\n@RELATION 't: -C 2' % note\n@attribute \"big cat\" {0,1}\n@Attribute 'Ann\\'s dog' { 0, 1 }\n@attribute x NUMERIC\n@data\n";
const XML: &str =
    r#"<labels xmlns="urn:labels"><label name="Ann's dog"/><label name="big cat"/></labels>"#;
const CSV: &str = "size,café,cat,dog\n1.5,red,0,1\n-2,blue,1,1\n1200.25,red,1,0\n4,blue,0,0\n";
const LIBSVM: &str = "0,2 1:0.5\n 2:1.5\n1 1:1\n";

#[test]
fn sparse_arff_leaves_out_zeros_and_keeps_missing_values() {
    let text = format!("{ARFF}{{0 1}}\n{{1 1,2 ?}}\n{{ }}\n0, 0, 6 % dense\n");
    assert_eq!(
        read(&text),
        (
            "big cat|Ann's dog".into(),
            "10 01 00 00".into(),
            vec![vec![0.0], vec![2.0], vec![0.0], vec![6.0]]
        )
    );
    assert_eq!(
        Preview::new(&sheet(&[("a", text.as_bytes())]).unwrap(), &[]).columns[2].examples,
        ["0", "", "0", "6"]
    );
}

#[test]
fn the_xml_wins_over_the_relation_which_counts_from_either_end() {
    let text = format!("{}1,0,1\n0,0,0\n", ARFF.replace("-C 2", "-C -2"));
    assert_eq!(read(&text).0, "Ann's dog|x");
    let with_xml = corpus(&[("a.xml", XML.as_bytes()), ("a.arff", text.as_bytes())]).unwrap();
    assert_eq!(with_xml.label_names(), ["big cat", "Ann's dog"]);
    assert_eq!(notices(&text), "");
    assert!(
        notices(&text.replace("-C -2", "")).contains("The labels are “big cat”, “Ann's dog”, “x”")
    );
}

#[test]
fn libsvm_is_read_with_or_without_its_counts() {
    let expected = (
        "label 0|label 1|label 2".into(),
        "101 000 010".into(),
        vec![vec![0.5, 0.0], vec![0.0, 1.5], vec![1.0, 0.0]],
    );
    assert_eq!(read(LIBSVM), expected);
    assert_eq!(read(format!("3 2 3\n{LIBSVM}")), expected);
    assert_eq!(read(format!("3 9 4\n{LIBSVM}")).1, "1010 0000 0100");
    assert_eq!(read("1,3 0:1\n2 1:1\n").0, "label 1|label 2|label 3");
}

#[test]
fn csv_reads_the_same_however_it_was_saved() {
    let expected = (
        "cat|dog".into(),
        "01 11 10 00".into(),
        vec![vec![1.5, 0.0], vec![-2.0, 1.0], vec![1200.25, 0.0], vec![4.0, 1.0]],
    );
    let german = CSV.replace(',', ";").replace('.', ",");
    let texts = [
        CSV.to_string(),
        format!("\u{feff}{CSV}"),
        CSV.replace('\n', "\r\n"),
        CSV.replace('\n', "\r"),
        CSV.replace('\n', "\n\n,,,\n"),
        CSV.replace('\n', ",\n"),
        CSV.replacen('\n', "\n-,-,-,-\n", 1),
        CSV.replace(',', "\t"),
        CSV.replace(',', " , "),
        CSV.replace("1200.25", "\"1,200.25\"").replace("-2", "−2"),
        CSV.replace(",0", ",No").replace(",1", ",YES").replacen("red", "RED", 1),
        CSV.replace(",0", ",FALSE").replace(",1", ",True"),
        format!("Pets, as counted\n\n{CSV}"),
        format!("Pets,,,\nExported,today,,\n{CSV}\nSource: a survey,,,\n"),
        format!("sep=;\n{}", german.replace("1200", "1.200")),
        german,
    ];
    for text in texts {
        assert_eq!(read(&text), expected, "{text}");
    }
    let utf16 = |bytes_of: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CSV}").encode_utf16().flat_map(bytes_of).collect::<Vec<u8>>()
    };
    for bytes in [
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        CSV.chars().map(|letter| letter as u8).collect(),
    ] {
        assert_eq!(read(&bytes), expected);
        assert_eq!(sheet(&[("a", &bytes)]).unwrap().columns()[1].name(), "café");
    }
    assert_eq!(read(CSV.split_once('\n').unwrap().1).2, expected.2);
}

#[test]
fn a_column_of_tags_gives_a_label_for_each() {
    for tags in [
        ["b a", "", "A", "c"],
        ["\"b, a\"", "", "a", "c"],
        ["b|a", "", "a", "c"],
        ["\"['b', 'a']\"", "[]", "['a']", "['c']"],
    ] {
        let text = format!("x,Tags\n1,{}\n2,{}\n3,{}\n4,{}\n", tags[0], tags[1], tags[2], tags[3]);
        let (names, sets, _) = read(&text);
        assert_eq!((&*names, &*sets), ("a|b|c", "110 000 100 001"), "{text}");
    }
    assert_eq!(read("x,labels\n1,\"0,2\"\n2,1\n3,2\n").1, "101 010 001");
}

#[test]
fn blanks_and_question_marks_mean_what_people_mean() {
    assert_eq!(read("x,a,b\n2,1,\n3,,yes\n4,,\n5,1,yes\n").1, "10 01 00 11");
    assert!(notices("x,a,b\n2,1,\n3,,1\n").contains("an empty cell is read as no"));
    assert_eq!(read("x,tags\n2,a b\n3,?\n4,\n5,b\n").1, "11 00 01");
    assert_eq!(read("name,x,a,b\nu,2,1,0\nv,,,\nw,3,0,1\n").1, "10 01");
    assert_eq!(read("price,a,b\n$1.50,1,0\n$2,0,1\n").2, [[1.5], [2.0]]);
}

#[test]
fn an_open_quote_is_refused_and_a_closed_one_may_span_lines() {
    for later in ["small", "\"small"] {
        let text = format!("a,b,size\n0,1,tiny\n1,0,\"big\n1,1,{later}\n0,0,tiny\n");
        assert!(problem(&text).contains("line 3: a quotation mark"), "{}", problem(&text));
    }
    assert_eq!(read("a,b,size\n0,1,tiny\n1,0,\"so\n\"\"big\"\"\"\n").1, "01 10");
}

#[test]
fn each_file_has_its_own_decimal_mark() {
    let test = "size;café;cat;dog\n2,5;red;1;1\n1.200,5;blue;0;1\n";
    let corpus = corpus(&[("train.csv", CSV.as_bytes()), ("test.csv", test.as_bytes())]).unwrap();
    let (train, test) = corpus.datasets().unwrap();
    let sizes = [train, test.unwrap()]
        .map(|set| set.features().rows().map(|row| row[0]).collect::<Vec<_>>());
    assert_eq!(sizes, [vec![1.5, -2.0, 1200.25, 4.0], vec![2.5, 1200.5]]);
}

#[test]
fn features_are_encoded_and_filled_from_training_rows_only() {
    let train = "id,x,colour,a,b\n7,1,red,0,1\n9,,green,1,0\n3,5,blue,1,1\n4,3,,0,0\n";
    let test = "B,A,colour,x,id\n1,1,pink,1000,1\n0,0,?,NA,2\n?,?,red,1,5\n";
    let corpus =
        corpus(&[("my-test.csv", test.as_bytes()), ("my-train.csv", train.as_bytes())]).unwrap();
    let (train_set, test_set) = corpus.datasets().unwrap();
    let third = 1.0 / 3.0;
    assert_eq!(train_set.features().rows().nth(1).unwrap(), [3.0, 0.0, 1.0, 0.0]);
    assert_eq!(
        test_set.unwrap().features().rows().collect::<Vec<_>>(),
        [[1000.0, 0.0, 0.0, 0.0], [3.0, third, third, third]]
    );
    assert!(notices(train).contains("Left out: “id” (an identifier)."));
    assert!(notices(&train.replacen("id", "", 1)).contains("Left out: a column with no name ("));

    let predictions = corpus.predict("br".parse().unwrap(), &Options::default()).unwrap();
    assert!(
        matches!(&predictions[..], [only] if (&*only.file, only.line, &*only.identifier) == ("my-test.csv", 4, "5"))
    );
}

#[test]
fn roles_can_be_changed() {
    let sheet = sheet(&[("a", CSV.as_bytes())]).unwrap();
    let with = |changes: &[(&str, Role)]| {
        Corpus::new(sheet.clone().into(), changes).map_err(|error| error.to_string())
    };
    assert_eq!(
        with(&[("café", Role::Tags), ("cat", Role::Number)]).unwrap().label_names(),
        ["dog", "blue", "red"]
    );
    assert_eq!(
        with(&[("size", Role::Category)]).unwrap().datasets().unwrap().0.features().column_count(),
        5
    );
    assert!(
        with(&[("café", Role::Number)])
            .unwrap_err()
            .contains("line 2 (row 1): “café” is “red”, which is not a number")
    );
}

#[test]
fn the_share_of_unseen_sets_is_counted() {
    let files: [(&str, &[u8]); 2] =
        [("train", b"x,a,b\n1,0,0\n2,1,1\n"), ("test", b"x,a,b\n1,0,0\n2,0,1\n3,1,1\n4,1,1\n")];
    assert_eq!(corpus(&files).unwrap().unseen_share(Validation::Automatic, 1), Ok(0.25));
}

#[test]
fn problems_name_the_line_and_the_cause() {
    let arff = |row: &str| format!("{ARFF}{row}");
    for (text, expected) in [
        (
            "x,a,b\n-2,0,0\n-1,2,0\n1,1,1\n2,0,1\n".into(),
            "line 3 (row 2): the label “a” is “2”, but must be 0 or 1",
        ),
        ("x,a,b\n1,0,0\n\n2,1\n3,1,1\n".into(), "line 4: expected 3 values, but found 2"),
        (
            "text,tags\nHi, help, now, please,bug\nHi, where, then,post\nHi, why, me, again,bill\n"
                .into(),
            "line 3: expected 5 values, but found 4. Line 2 has 5; a cell that holds a separator needs quotes",
        ),
        (
            "x,a,b\n1,0,0\n2,1,1\n3,1,1\n4,0,1\n5 kg,0,1\n".into(),
            "line 6 (row 5): “x” is “5 kg”, which is not a number",
        ),
        (
            "x,a,b\n1,0,0\n1e200,1,1\n".into(),
            "line 3: “x” is “1e200”, but must be a number within ±1e100",
        ),
        ("x,y\n1.5,2.5\n3,4\n".into(), "no column looks like a label"),
        ("x,a,b\n".into(), "there are no rows"),
        ("just some words".into(), "no commas, semicolons or tabs"),
        (" \n".into(), "it is empty"),
        ("PK\x03\x04".into(), "it is damaged or cut short"),
        ("{\"x\": 1}\n{\"x\": 2,}\n".into(), "line 2: it is not valid JSON from “}” on"),
        ("[{\"x\": 1},\n{\"x\": 2}".into(), "line 2: it is not valid JSON, since it ends"),
        (
            "{\"images\": [{}], \"annotations\": [{}]}".into(),
            "it holds several tables (“images”, “annotations”)",
        ),
        (
            "x,tags\n1,\"['a', 'b']\"\n2,\"['a', 'b\"\n".into(),
            "line 3 (row 2): no tags can be read from “['a', 'b”",
        ),
        (
            "x,tags\n1,\"[0, 1, 1]\"\n2,\"[1, 1]\"\n".into(),
            "line 3: “tags” is “[1, 1]”, but its first vector has 3 values",
        ),
        ("a\0b".into(), "it is not text"),
        (XML.into(), "there is no data file"),
        (arff("2,0,1"), "line 7: “big cat” is “2”, which is not among its declared values"),
        (arff("1,0"), "line 7: expected 3 values, but found 2"),
        (arff("1,0,big"), "line 7: “x” is “big”, but must be a number"),
        (arff("{3 1}"), "line 7: “3” is not the index of an attribute"),
        (arff("{0 1,0 1}"), "line 7: “big cat” is given twice"),
        (arff("{0 1"), "line 7: a sparse row must end with }"),
        (arff("").replace("-C 2", "-C 9"), "line 2: it says -C 9, but there are 3 attributes"),
        (format!("{LIBSVM}1 2:x\n"), "line 4: “2” is “x”, but must be a number"),
        (format!("5 2 3\n{LIBSVM}"), "line 1: it counts 5 rows, but 3 follow"),
        (format!("3 2 2\n{LIBSVM}"), "line 2: the first line allows 2 labels"),
    ] {
        let found = problem(String::as_str(&text));
        assert!(found.contains(expected), "{found}");
    }
}

#[test]
fn sizes_beyond_the_limits_are_refused() {
    for (text, limit) in [
        (format!("x,a,b\n{}", "5,0,1\n".repeat(200_001)), "200,000 rows"),
        (format!("{}a\n{}1\n", "x,".repeat(21_000), "2,".repeat(21_000)), "20,000 features"),
        (format!("{}a\n{}1\n", "a,".repeat(1000), "1,".repeat(1000)), "at most 1,000 labels"),
        ("0 4000000000:1\n".into(), "20,000 features"),
        ("4000000000 1:1\n".into(), "1,000 labels"),
        ("1".repeat(100_000_001), "100 MB"),
    ] {
        let found = problem(text);
        assert!(found.contains(limit), "{found}");
    }
    let sparse: String =
        (0..10_000).map(|row| format!("{},3 {}:1\n", row % 3, 2 * row + 1)).collect();
    let corpus = corpus(&[("a", sparse.as_bytes())]).unwrap();
    assert_eq!(corpus.summary().features, 19_999);
    let (train, _) = corpus.datasets().unwrap();
    assert!(train.features().is_sparse() && corpus.size().stored == 10_000);
}

#[test]
fn every_shared_file_gives_its_counts_or_its_explanation() {
    let Some(expected) = shared("files/expected.tsv") else { return };
    for row in expected.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let names =
            [row[0], row[6]].into_iter().filter(|&name| name == row[0] || name.ends_with(".xml"));
        let texts: Vec<_> =
            names.map(|name| (name, shared(&format!("files/{name}")).unwrap())).collect();
        let read =
            corpus(&texts.iter().map(|(name, text)| (*name, text.as_bytes())).collect::<Vec<_>>());
        if row[0] == "thyroid-L7.arff" {
            assert!(read.unwrap_err().contains("“class_hyperthyroid” has 5 values"));
            continue;
        }
        let (corpus, name) = (read.unwrap(), row[0]);
        let summary = corpus.summary();
        let counts = [
            summary.training_rows + summary.unlabelled_rows,
            summary.features,
            summary.labels.len(),
        ];
        assert_eq!(counts.map(|count| count.to_string()), row[2..5], "{name}");
        assert_eq!(
            summary.labels_per_row.map(|(_, mean, _)| format!("{mean:.4}").parse::<f64>().unwrap()),
            row[5].parse().ok(),
            "{name}"
        );
        let (used, obstacle) = match name {
            "Music_missing_classes.arff" => (71, Some("every row has unknown labels")),
            "planet-train_v2.csv" => (0, Some("there are no features")),
            // Six numbers, and the title, description and actors as text.
            "IMDB-Movie-Data.csv" => (9, None),
            _ => (summary.features, None),
        };
        assert_eq!(
            (summary.used_features, summary.obstacle.is_some()),
            (used, obstacle.is_some()),
            "{name}"
        );
        assert!(
            summary
                .obstacle
                .map_or(String::new(), |found| found.to_string())
                .starts_with(obstacle.unwrap_or_default()),
            "{name}"
        );
        if name == "cal500.arff" {
            let refusal = corpus
                .test("crf".parse().unwrap(), &Options::default(), Validation::Automatic, 0)
                .unwrap_err();
            assert_eq!(refusal.to_string(), "it takes at most 14 labels, and there are 174");
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_file_is_read_or_refused(
        which in 0..4_usize,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..8_usize, "[{},;:.'\"%?@#<> \t\n0-9eé\\\\-]{0,4}"), 1..4),
    ) {
        let originals = [
            format!("{ARFF}1,0,2\n{{1 1,2 3}}\n"),
            XML.into(),
            CSV.into(),
            format!("3 2 3\n{LIBSVM}"),
        ];
        let mut bytes = originals[which].clone().into_bytes();
        for (at, cut, junk) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..(at + cut).min(bytes.len()), junk.bytes());
        }
        let files = [
            ("a", &bytes[..]),
            ("b", originals[which.saturating_sub(usize::from(which == 1))].as_bytes()),
        ];
        for files in [&files[..1], &files[..]] {
            match corpus(files) {
                Ok(corpus) => {
                    let summary = corpus.summary();
                    let has_share = corpus.unseen_share(Validation::Automatic, 1).is_ok();
                    prop_assert!(has_share == summary.obstacle.is_none() || summary.partly_known_rows > 0 || summary.doubt.is_some());
                    let outcome = corpus.test(
                        "br".parse().unwrap(),
                        &Options::default(),
                        Validation::Automatic,
                        0,
                    );
                    prop_assert_eq!(outcome.is_ok(), summary.obstacle.is_none());
                }
                Err(problem) => prop_assert!(problem.len() > 10),
            }
        }
    }
}

#[test]
fn a_date_must_be_in_the_calendar() {
    let arff = |day: &str| {
        format!(
            "@relation 'r: -C 2'\n@attribute a {{0,1}}\n@attribute b {{0,1}}\n@attribute day date yyyy-MM-dd\n\
             @data\n1,1,2023-01-15\n0,1,{day}\n"
        )
    };
    assert_eq!(read(arff("2024-02-29")).1, "11 01");
    for day in ["2024-02-31", "2023-02-29"] {
        assert!(problem(arff(day)).contains(day));
    }
}
