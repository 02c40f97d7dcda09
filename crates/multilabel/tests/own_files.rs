//! Files that are valid but odd, several files together, and what the reader is told of them.

use std::io::{Cursor, Write};

use multilabel::corpus::{Assessment, Preview, Validation};
use multilabel::formats::{File, Handling, Sheet, Use};
use multilabel::methods::{Method, Options};
use multilabel::{AnyLoss, Dataset, Features, LabelSet, Loss, measures};

use crate::reading::*;

fn tags(text: &str) -> String {
    tags_by_row(&corpus(&[("a", text.as_bytes())]).unwrap()).join(" / ")
}

#[test]
fn a_files_use_follows_whole_words_in_its_name_or_what_it_is_told() {
    let (small, large) = (signs(8), signs(20));
    let uses = |names: [&str; 2], told: &[Handling]| {
        let files = [
            File { name: names[0], bytes: small.as_bytes() },
            File { name: names[1], bytes: large.as_bytes() },
        ];
        Sheet::read_as(&files, told, &Default::default())
            .unwrap()
            .files()
            .iter()
            .map(|file| file.used_for)
            .collect::<Vec<_>>()
    };
    assert_eq!(uses(["myTrain.csv", "b.csv"], &[]), [Use::Training, Use::Test]);
    assert_eq!(uses(["a.csv", "b_test2.csv"], &[]), [Use::Training, Use::Test]);
    assert_eq!(uses(["new_strains.csv", "latest.csv"], &[]), [Use::Test, Use::Training]);
    assert_eq!(
        uses(["test.csv", "train.csv"], &[Use::Training.into()]),
        [Use::Training, Use::Test]
    );
}

#[test]
fn labels_in_another_file_are_joined_or_refused_with_the_cause() {
    let join = |labels: &str| {
        corpus(&[
            ("x.csv", b"image_id,x\n007,1.5\n008,2.5\n009,3.5\n"),
            ("y.csv", labels.as_bytes()),
        ])
    };
    let partly = join("id,a,b\n9,1,0\n7,0,1\n5,1,1\n").unwrap();
    assert_eq!(
        (tags_by_row(&partly), partly.summary().unlabelled_rows),
        (vec!["b".into(), "a".into()], 1)
    );
    for (labels, cause) in [
        ("image_id,a,b\nu,1,0\nv,0,1\nw,1,1\n", "none of its values of “image_id” is in x.csv"),
        (
            "image_id,a,b\n007,1,0\n008,0,1\n007,1,1\n",
            "line 4: “007” has its labels on line 2 already",
        ),
        ("a,b\n1,0\n0,1\n", "it has 2 rows and x.csv has 3"),
    ] {
        assert!(join(labels).unwrap_err().contains(cause), "{}", join(labels).unwrap_err());
    }
    let four: [(&str, &[u8]); 4] = [
        ("y_test", b"1 1\n0 0\n"),
        ("X_train", b"1.5 2\n3 4.5\n"),
        ("X_test", b"5.5 6\n7 8.5\n"),
        ("y_train", b"1 0\n0 1\n"),
    ];
    let (train, test) = corpus(&four).unwrap().datasets().unwrap();
    assert_eq!([&train, &test.unwrap()].map(|data| data.labels()[0].to_string()), ["10", "11"]);
    assert!(
        Preview::new(&sheet(&four).unwrap(), &[]).notices.said().contains("joined by position")
    );
}

#[test]
fn a_tag_keeps_its_comma_its_space_and_its_signs() {
    for (cells, expected) in [
        (
            ["Rain, light;Fog", "Fog", "Rain, light", "Fog;Hail"],
            "Fog+Rain, light / Fog / Rain, light / Fog+Hail",
        ),
        (
            ["Rain, light, Fog", "Fog", "Rain, heavy", "Fog, Hail"],
            "Fog+Rain, light / Fog / Rain, heavy / Fog+Hail",
        ),
        (["\"a, b\",c", "c", "\"a, b\"", "d"], "a, b+c / c / a, b / d"),
        (["C#, Java", "F#", "C#", "A/B, Java"], "C#+Java / F# / C# / A/B+Java"),
        (["big cat", "small dog", "big dog", "hen"], "big cat / small dog / big dog / hen"),
        (["a, b", "b; c", "c", "a, c"], "a+b / b+c / c / a+c"),
        (["{\"big cat\",dog}", "{}", "{dog}", "{NULL}"], "big cat+dog /  / dog / "),
    ] {
        let row = |(x, cell): (usize, &&str)| format!("{x},\"{}\"\n", cell.replace('"', "\"\""));
        assert_eq!(
            tags(&format!("x,tags\n{}", cells.iter().enumerate().map(row).collect::<String>())),
            expected
        );
    }
}

#[test]
fn several_answers_are_put_to_a_vote_and_none_is_no_answer() {
    let answer = |tags: &str| format!(r#"{{"result": [{{"value": {{"choices": [{tags}]}}}}]}}"#);
    let rows = [
        [answer("\"a\""), answer("\"a\", \"b\""), answer("\"a\"")].join(","),
        String::new(),
        answer("\"b\""),
    ];
    let text: String = rows
        .iter()
        .zip(0..)
        .map(|(answers, x)| format!("{{\"x\": {x}, \"annotations\": [{answers}]}}\n"))
        .collect();
    assert_eq!(tags(&text), "a / b");
    assert_eq!(
        tags(
            "{\"x\": 1, \"accept\": [\"a\"], \"answer\": \"accept\"}\n{\"x\": 2, \"accept\": [], \"answer\": \"ignore\"}\n{\"x\": NaN, \"accept\": [\"b\"], \"answer\": \"accept\"}"
        ),
        "a / b"
    );
    assert_eq!(
        tags("image,label,confidence\np,a,1\np,b,0\nq,a,0\nq,b,1\nr,b,1\nr,a,1\ns,a,1\n"),
        "a / b / a+b"
    );
}

#[test]
fn a_first_line_of_text_and_tags_is_a_row() {
    let rows = "where is my parcel,post\nI was charged twice,bill\nthe app crashes again,bug\nno parcel and no refund,bill;post\n";
    let first = "my invoice will not open,bill;bug\n";
    let with_codes = |text: &str| {
        text.lines().zip(10..).map(|(line, code)| format!("t{code},{line}\n")).collect()
    };
    let plain = format!("{first}{rows}");
    for text in
        [plain.replace('\n', ",\n"), plain.replace(",bug", ",Bug"), with_codes(&plain), plain]
    {
        assert_eq!(tags(&text), "bill+bug / post / bill / bug / bill+post", "{text}");
        assert!(notices(&text).contains("has no header"));
    }
    let ticked = "Tell us what you saw,sea,sun\nwaves and more waves,sea,\na very hot day,,sun\na day at the beach,sea,sun\n";
    let paged = format!("What went wrong today?,tags\n{rows}");
    let prefixed = format!("What went wrong today?,tag\n{}", rows.replace(',', ",tag "));
    for text in [format!("message,bug\n{rows}"), prefixed, ticked.into(), paged.repeat(2), paged] {
        assert!(!notices(&text).contains("no header"), "{text}");
    }
}

#[test]
fn odd_but_valid_files_give_their_values() {
    for (text, expected) in [
        (
            "x,a,b\n-$1.50,0,1\n($1.50),1,0\n$-2,1,1\n\"(1,200.00 €)\",0,0\n$ -,1,0\n",
            vec![-1.5, -1.5, -2.0, -1200.0, 0.0],
        ),
        ("\"x\" \"a\" \"b\"\n\"r1\" 1.5 0 1\n\"r2\" 2.5 1 0\n", vec![1.5, 2.5]),
        ("1\t0\t10:30\n0\t1\t11:45\n", vec![0.0, 1.0]),
        ("3 1 2\n0 1:4\n\n1 1:5\n", vec![4.0, 0.0, 5.0]),
        ("0 1:4\n \n1 1:5\n", vec![4.0, 0.0, 5.0]),
        (
            "@relation 'r: -C 1'\n@attribute a {0,1}\n@attribute d date 'dd MMM yyyy HH:mm'\n@data\n0,'02 Jan 1970 12:00'\n1,'01 Mar 2000 00:00'",
            vec![1.5, 11_017.0],
        ),
        (
            "{\"x\": {\"0\": 1.5, \"1\": 2}, \"tags\": {\"0\": [\"a\"], \"1\": [\"b\"]}}",
            vec![1.5, 2.0],
        ),
        ("{\"columns\": [\"x\", \"tags\"], \"data\": [[1.5, [\"a\"]], [2, []]]}", vec![1.5, 2.0]),
        ("{\"e\": [0.5, 1], \"tags\": [\"a\"]}\n{\"e\": [2, 3], \"tags\": []}", vec![0.5, 2.0]),
    ] {
        let corpus =
            corpus(&[("a", text.as_bytes())]).unwrap_or_else(|problem| panic!("{problem}: {text}"));
        assert_eq!(
            features_by_row(&corpus).iter().map(|row| row[0]).collect::<Vec<_>>(),
            expected,
            "{text}"
        );
    }
    assert_eq!(
        read("@relation 'r: -C 1'\n@attribute 'a\\tb' {0,1}\n@attribute x real\n@data\n0,1\n1,2").0,
        "a\tb"
    );
}

#[test]
fn every_method_bears_a_huge_value() {
    let swamped = answered(&[("a", &format!("{}big,1e20,1,1,1\n", signs(40)))], "Yes, it is real");
    for (method, fold) in Method::all().flat_map(|method| (0..5).map(move |fold| (method, fold))) {
        assert_eq!(
            swamped.test(method, &Options::default(), Validation::Automatic, fold).err(),
            None,
            "{method}"
        );
    }
}

#[test]
fn a_label_is_learned_from_just_the_rows_that_know_it() {
    let (data, _) = corpus(&[("a", signs(40).as_bytes())]).unwrap().datasets().unwrap();
    let known: Vec<LabelSet> =
        (0..40).map(|row| LabelSet::from_fn(2, |label| row % 3 != label)).collect();
    let (x, options): (&Features, _) = (data.features(), Options::default());
    let scores = |id: &str, data: &Dataset| {
        id.parse::<Method>().unwrap().fit(data, &options).unwrap().label_scores(x).unwrap().by_label
    };
    let partly = |id: &str| {
        id.parse::<Method>()
            .unwrap()
            .fit_partly_known(&data, &known, &options)
            .unwrap()
            .label_scores(x)
            .unwrap()
            .by_label
    };
    let rows = |keeps: &dyn Fn(usize) -> bool| {
        data.subset(&(0..40).filter(|&row| keeps(row)).collect::<Vec<_>>()).unwrap()
    };
    for label in 0..2 {
        assert_eq!(partly("br")[label], scores("br", &rows(&|row| row % 3 != label))[label]);
    }
    assert_eq!(partly("cc"), scores("cc", &rows(&|row| row % 3 == 2)));
}

#[test]
fn scores_count_known_cells_and_each_label_has_its_own() {
    // Every row is predicted 11.
    let test = "id,x,z,a,b\nu,2,2,1,0\nv,2,2,0,?\nw,2,2,1,1\nq,2,2,?,0\n";
    let assess = |test: &str| {
        let corpus = corpus(&[("train", signs(40).as_bytes()), ("test", test.as_bytes())]).unwrap();
        Assessment::new(&[&corpus
            .test("br".parse().unwrap(), &Options::default(), Validation::Automatic, 0)
            .unwrap()])
    };
    let found = assess(test);
    let losses =
        [Loss::Hamming, Loss::Subset].map(|loss| found.loss(AnyLoss::Set(loss)).unwrap().mean);
    assert!((losses[0] - 3.0 / 6.0).abs() < 1e-12 && losses[1] == 0.75);
    let b = found.by_label()[1];
    assert_eq!(
        (b.support, b.precision(), b.recall(), b.f1()),
        (1, Some(1.0 / 3.0), Some(1.0), 0.5)
    );
    assert!((b.jaccard() - 1.0 / 3.0).abs() < 1e-12);

    let whole = assess(&test.replace('?', "0"));
    let [truths, predictions] =
        [["10", "00", "11", "00"], ["11"; 4]].map(|sets| sets.map(|set| set.parse().unwrap()));
    for (measure, expected) in [
        (whole.micro_f1, measures::micro_f1(&truths, &predictions)),
        (whole.macro_f1, measures::macro_f1(&truths, &predictions)),
    ] {
        assert!((measure.unwrap().mean - expected.unwrap()).abs() < 1e-12);
    }
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        writer
            .start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1)))
            .unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn open_document(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="s">{rows}</table:table></office:document-content>"#
    );
    zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest/>"),
        ("content.xml", content.as_bytes()),
    ])
}

#[test]
fn limits_apply_to_what_a_small_file_unpacks_to() {
    let one = |repeats: usize| {
        format!(
            r#"<table:table-cell table:number-columns-repeated="{repeats}" office:value-type="float" office:value="1"/>"#
        )
    };
    let rows = |repeats: usize, cells: &str| {
        format!(
            r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>"#
        )
    };
    let padded = rows(3, &one(2))
        + &rows(1_000_000, r#"<table:table-cell table:number-columns-repeated="1024"/>"#);
    assert_eq!(sheet(&[("a", &open_document(&padded))]).unwrap().row_count(), 3);

    let mut shared_text = rust_xlsxwriter::Workbook::new();
    let (cells, text) = (shared_text.add_worksheet(), "long ".repeat(6000));
    (0..3400).for_each(|row| drop(cells.write(row, 0, &text)));
    let (megabyte, huge) = (gzipped(&vec![b'1'; 1_000_000]), vec![b' '; 100_000_001]);
    for packed in [
        megabyte.repeat(101),
        zipped(&[("[Content_Types].xml", &huge)]),
        open_document(&rows(100_000, &one(1000))),
        shared_text.save_to_buffer().unwrap(),
    ] {
        assert!(
            packed.len() < 2_000_000 && problem(&packed).contains("more than 100 MB"),
            "{}",
            problem(&packed)
        );
    }
    assert!(problem(zipped(&[("rows.csv", b"x,a")])).contains("it is an archive"));
}
