//! Whoever knows their file can say what it is, whatever we would guess.

use multilabel::corpus::{Choices, Given, Preview, ScoreSet};
use multilabel::formats::{
    ExtraCells, File, Glimpse, Handling, Layout, Meaning, Reading, Role, ScorePreview, ScoreRole,
    Sheet, Written,
};
use proptest::prelude::*;

use crate::common::*;
use crate::reading::*;

/// Some hold a sign that usually parts tags, and one looks like a number.
const TAGS: [&str; 4] = ["7", "a b", "c/d", "é"];
/// They say nothing, or the wrong thing.
const HEADINGS: [&str; 7] = ["labels", "x", "tags", "date", "q 1", "text", "n"];

#[derive(Clone, Debug)]
enum Shape {
    Columns { yes: &'static str, no: &'static str },
    OneCell(&'static str),
    RunOn,
    LineForEachTag,
    Objects,
}

#[derive(Clone, Debug)]
struct Table {
    /// For each item, its feature and the bits of its tags.
    items: Vec<(i32, usize)>,
    shape: Shape,
    separator: &'static str,
    titles: usize,
    has_header: bool,
    is_turned: bool,
}

fn tables() -> impl Strategy<Value = Table> {
    let shapes = prop::sample::select(vec![
        Shape::Columns { yes: "2", no: "1" },
        Shape::Columns { yes: "no", no: "yes" },
        Shape::Columns { yes: "seen", no: "" },
        Shape::OneCell("+"),
        Shape::OneCell(" and "),
        Shape::OneCell(","),
        Shape::RunOn,
        Shape::LineForEachTag,
        Shape::Objects,
    ]);
    // The first item has every tag, so that each is a label.
    let items = prop::collection::vec((-50..50, 1..16_usize), 8..30)
        .prop_map(|items| [vec![(0, 15)], items].concat());
    (
        items,
        shapes,
        prop::sample::select(vec![",", ";", "\t", "::", "~", " | "]),
        0..3_usize,
        any::<[bool; 2]>(),
    )
        .prop_map(|(items, shape, separator, titles, [has_header, is_turned])| Table {
            is_turned: is_turned && !matches!(shape, Shape::RunOn),
            items,
            shape,
            separator,
            titles,
            has_header,
        })
}

fn tags_of(bits: usize) -> Vec<&'static str> {
    (0..4).filter(|tag| bits >> tag & 1 == 1).map(|tag| TAGS[tag]).collect()
}

impl Table {
    fn rows(&self) -> Vec<Vec<String>> {
        let of_item = |(place, &(feature, bits)): (usize, &(i32, usize))| {
            let (start, tags) = ([format!("k{place}"), feature.to_string()], tags_of(bits));
            let ends: Vec<Vec<String>> = match self.shape {
                Shape::Columns { yes, no } => vec![
                    TAGS.iter()
                        .map(|tag| if tags.contains(tag) { yes } else { no }.into())
                        .collect(),
                ],
                Shape::OneCell(gap) => vec![vec![tags.join(gap)]],
                Shape::RunOn => vec![tags.into_iter().map(Into::into).collect()],
                Shape::LineForEachTag => tags.into_iter().map(|tag| vec![tag.into()]).collect(),
                Shape::Objects => vec![vec![format!(
                    "[{}]",
                    tags.iter()
                        .map(|tag| format!("{{'name': 'z', 'of': {{'kind': '{tag}'}}}}"))
                        .collect::<Vec<_>>()
                        .join(", ")
                )]],
            };
            ends.into_iter().map(move |end| [&start[..], &end].concat())
        };
        self.items.iter().enumerate().flat_map(of_item).collect()
    }

    fn width(&self) -> usize {
        if matches!(self.shape, Shape::Columns { .. }) { 6 } else { 3 }
    }

    fn text(&self) -> String {
        let header = self
            .has_header
            .then(|| HEADINGS[..self.width()].iter().map(ToString::to_string).collect());
        let mut rows: Vec<Vec<String>> = header.into_iter().chain(self.rows()).collect();
        if self.is_turned {
            rows = (0..self.width())
                .map(|column| rows.iter().map(|row| row[column].clone()).collect())
                .collect();
        }
        let cell = |text: &String| {
            if text.contains(self.separator) { format!("\"{text}\"") } else { text.clone() }
        };
        let title = ["1", "2", "3"].join(self.separator) + "\n";
        title.repeat(self.titles)
            + &rows
                .iter()
                .map(|row| row.iter().map(cell).collect::<Vec<_>>().join(self.separator) + "\n")
                .collect::<String>()
    }

    fn reading(&self) -> Reading {
        let key = |column: usize| {
            if self.has_header { HEADINGS[column].into() } else { format!("column {}", column + 1) }
        };
        let (role, written) = match self.shape {
            Shape::Columns { yes, no } => (Role::Label, Some(Written::yes_and_no(yes, no))),
            Shape::OneCell(gap) => (Role::Tags, Some(Written::TagsBetween(gap.into()))),
            Shape::RunOn => (Role::Tags, None),
            Shape::LineForEachTag => (Role::Tags, Some(Written::TagsBetween(String::new()))),
            Shape::Objects => (Role::Tags, Some(Written::TagsAt(vec!["of".into(), "kind".into()]))),
        };
        let layout = Layout {
            separator: Some(self.separator.into()),
            skipped: Some(self.titles),
            has_header: Some(self.has_header),
            header_rows: Some(1),
            extra_cells: Some(if matches!(self.shape, Shape::RunOn) {
                ExtraCells::TagsFrom(2)
            } else {
                ExtraCells::Mistake
            }),
            is_turned: self.is_turned,
            rows_at: None,
            cells: (2..self.width())
                .filter_map(|column| Some((key(column), written.clone()?)))
                .collect(),
        };
        let roles = (0..self.width())
            .map(|column| (key(column), [Role::Item, Role::Number, role][column.min(2)]))
            .collect();
        Reading {
            files: vec![Handling { layout, ..Handling::default() }],
            choices: Choices { roles, ..Choices::default() },
        }
    }
}

fn with_layout(layout: Layout) -> Reading {
    Reading { files: vec![Handling { layout, ..Handling::default() }], ..Reading::default() }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_random_table_in_a_random_shape_comes_back_through_its_saved_reading(table in tables()) {
        let (text, reading) = (table.text(), Reading::from_json(&table.reading().to_json()).unwrap());
        let corpus = read_by(&text, &reading).unwrap_or_else(|cause| panic!("{cause}: {text}"));
        let data = corpus.datasets().unwrap_or_else(|cause| panic!("{cause}: {text}")).0;
        let bits = data.labels().iter().map(|set| set.relevant().map(|label| 1 << label).sum::<usize>());
        let found: Vec<(i32, usize)> = data.features().rows().map(|row| row[0] as i32).zip(bits).collect();
        prop_assert_eq!(found, table.items, "{}", text);
    }
}

#[test]
fn what_is_guessed_is_a_layout_that_gives_the_same_rows() {
    let text = "Bikes of 2012\n\ntext;tags\nit squeaks a lot;chain;brakes\nit is dark here;lights\nit will not stop;brakes;chain\nit is all bad;chain;lights\n";
    let Glimpse { layout, .. } = Glimpse::new(
        File { name: "a", bytes: text.as_bytes() },
        &Handling {
            layout: Layout { skipped: Some(1), ..Layout::default() },
            ..Handling::default()
        },
    );
    assert_eq!(
        (layout.separator.as_deref(), layout.has_header, layout.extra_cells),
        (Some(";"), Some(true), Some(ExtraCells::TagsFrom(1)))
    );
    assert_eq!(
        tags_by_row(&read_by(text, &with_layout(layout)).unwrap()),
        ["brakes+chain", "lights", "brakes+chain", "chain+lights"]
    );
}

#[test]
fn a_text_may_hold_separators_without_quotes() {
    let text = "id,text,tags\n1,well, it squeaks, sadly,chain;brakes\n2,it is dark,lights\n3,no, never,brakes\n";
    let corpus = read_by(
        text,
        &with_layout(Layout { extra_cells: Some(ExtraCells::TextIn(1)), ..Layout::default() }),
    )
    .unwrap();
    let preview = corpus.preview(&Choices::default());
    assert_eq!(preview.columns[1].examples, ["well, it squeaks, sadly", "it is dark", "no, never"]);
    assert_eq!(preview.items[0].labels.as_deref().unwrap(), ["brakes", "chain"]);
}

#[test]
fn the_rows_of_one_json_value_are_where_the_reader_points() {
    let text = r#"{"info": [{"a": 1}], "result": {"rows": [[1, "sea;sun"], [2, "sun"]], "by_id": {"p": ["sea"], "q": ["sea", "sun"]}}}"#;
    let offered =
        Glimpse::new(File { name: "a", bytes: text.as_bytes() }, &Handling::default()).row_paths;
    for (path, expected) in [
        (&["result", "rows"][..], [&["sea", "sun"][..], &["sun"]]),
        (&["result", "by_id", "*"], [&["sea"], &["sea", "sun"]]),
    ] {
        let path: Vec<String> = path.iter().map(ToString::to_string).collect();
        assert!(offered.contains(&path), "{offered:?}");
        let mut reading = with_layout(Layout { rows_at: Some(path), ..Layout::default() });
        reading.choices = Choices::with_roles(&[("column 2", Role::Tags)]);
        let items = read_by(text, &reading).unwrap().preview(&reading.choices).items;
        assert!(items.into_iter().map(|item| item.labels.unwrap()).eq(expected));
    }
}

#[test]
fn the_reader_says_which_score_is_of_which_label() {
    let truth = "key;v;w\nr1;2;1\nr2;1;2\nr3;2;2\nr4;1;1\nr5;2;1\nr6;1;2\n";
    let scores = "loss,m1,m2,code\n0.5,0.8,0.3,r6\n0.6,0.1,0.9,r5\n0.7,0.2,0.1,r4\n0.1,0.7,0.6,r3\n0.2,0.9,0.4,r2\n0.3,0.3,0.7,r1\n";
    let cells = ["v", "w"].map(|key| (key.into(), Written::yes_and_no("2", "1"))).into();
    let mut reading = with_layout(Layout { cells, ..Layout::default() });
    reading.choices =
        Choices::with_roles(&[("key", Role::Item), ("v", Role::Label), ("w", Role::Label)]);
    let roles = [
        ("m1", ScoreRole::ScoreOf("w".into())),
        ("m2", ScoreRole::ScoreOf("v".into())),
        ("code", ScoreRole::Item),
    ];
    let [fetch_truth, fetch] = [truth, scores].map(|text| move || text.as_bytes().to_vec());
    let [truth, scores]: [Given; 2] = [("truth", &fetch_truth), ("scores", &fetch)];
    assert_eq!(
        ScorePreview::new(None, Some(scores), &reading).scores.unwrap().1[0],
        ScoreRole::ScoreOf("loss".into())
    );

    reading.choices.score_roles = roles.map(|(key, role)| (key.into(), role)).into();
    let first = ScoreSet::read_by(&[truth], Some(scores), &reading)
        .unwrap()
        .unwrap()
        .first_items()
        .remove(0);
    assert_eq!(
        (&*first.title.unwrap(), first.labels.unwrap(), first.output.join(", ")),
        ("r6", vec!["w".into()], "w 0.80, v 0.30".into())
    );
}

#[test]
fn version_1_of_a_reading_stays_readable_and_other_files_are_refused() {
    let saved = r#"{"format": "multilabel reading", "version": 1,
        "files": [{"layout": {"separator": "~", "has_header": false, "extra_cells": {"TagsFrom": 1}, "cells": {}}}],
        "choices": {"roles": {"column 1": "Number"}, "answers": [["Vote", {"Vote": "Subset"}]]}}"#;
    assert_eq!(
        tags_by_row(&read_by("1~a~b\n2~b\n3~c\n", &Reading::from_json(saved).unwrap()).unwrap()),
        ["a+b", "b", "c"]
    );
    assert!(
        Reading::from_json(&saved.replace("\"version\": 1", "\"version\": 2"))
            .unwrap_err()
            .to_string()
            .contains("a later release")
    );
    assert!(Reading::from_json(r#"{"format": "multilabel rule", "version": 1}"#).is_err());
}

#[test]
fn a_column_offers_the_notations_that_its_cells_suggest() {
    let flagged = r#"{"x": 1, "c": [{"n": "a", "kept": true}, {"n": "b", "kept": false}]}
        {"x": 2, "c": [{"n": "b", "kept": true}, {"n": "a", "kept": true}]}"#;
    let by_flag = Written::TagsWhere { at: vec!["n".into()], flag: "kept".into() };
    for (text, written, expected) in [
        (
            "x,c\n1,101\n2,10\n3,001\n",
            Written::Digits,
            &["label 1+label 3", "label 2", "label 3"][..],
        ),
        (flagged, by_flag, &["a", "a+b"]),
    ] {
        let mut reading = with_layout(Layout {
            cells: [("c".into(), written.clone())].into(),
            ..Layout::default()
        });
        reading.choices = Choices::with_roles(&[("x", Role::Number), ("c", Role::Tags)]);
        let corpus = read_by(text, &reading).unwrap();
        assert_eq!(tags_by_row(&corpus), expected);
        assert!(corpus.preview(&reading.choices).columns[1].notations.contains(&written));
    }
}

#[test]
fn tags_may_have_several_separators_and_any_entry_may_mean_yes() {
    let cells = [
        ("c".into(), Written::TagsBetweenAny(vec![",".into(), " and ".into()])),
        ("d".into(), Written::Filled),
    ];
    let mut reading = with_layout(Layout { cells: cells.into(), ..Layout::default() });
    reading.choices =
        Choices::with_roles(&[("x", Role::Number), ("c", Role::Tags), ("d", Role::Label)]);
    let corpus =
        read_by("x;c;d\n1;a, b and e;2024-02-17\n2;b;\n3;e, and a;May\n", &reading).unwrap();
    assert_eq!(tags_by_row(&corpus), ["a+b+d+e", "b", "a+d+e"]);
}

#[test]
fn letters_bitmasks_and_counts_can_be_labels() {
    let read = |cells: &[&str], role, written| {
        let mut reading = with_layout(Layout {
            has_header: Some(true),
            cells: [("c".into(), written)].into(),
            ..Layout::default()
        });
        reading.choices = Choices::with_roles(&[("x", Role::Number), ("c", role)]);
        let lines: Vec<String> =
            cells.iter().zip(0..).map(|(cell, row)| format!("{row}.5;{cell}")).collect();
        read_by(&format!("x;c\n{}", lines.join("\n")), &reading).map(|corpus| tags_by_row(&corpus))
    };
    assert_eq!(read(&["SB", "L"], Role::Tags, Written::Letters).unwrap(), ["B+S", "L"]);
    assert_eq!(
        read(&["5", "2"], Role::Tags, Written::Bitmask).unwrap(),
        ["bit 00+bit 02", "bit 01"]
    );
    let birds = Written::Mentioned(["robin", "Wren", "blue tit", "鸽"].map(String::from).into());
    let seen = ["3x Robins, 2x wren", "a robinia and 1 blue tit", "白鸽", "wrench"];
    assert_eq!(read(&seen, Role::Tags, birds).unwrap(), ["Wren+robin", "blue tit", "鸽", ""]);
    let all_but_1 =
        Written::Spelled { listed: [("1".into(), Meaning::No)].into(), others: Some(Meaning::Yes) };
    for written in [Written::AtLeast(2.0), all_but_1] {
        assert_eq!(read(&["3", "1", "2"], Role::Label, written).unwrap(), ["c", "", "c"]);
    }
    for [yes, no] in [["done", "on hold"], ["not present", "present"], ["X", "Y"], ["no", "yes"]] {
        assert_eq!(read(&[yes, no], Role::Label, Written::yes_and_no(yes, no)).unwrap(), ["c", ""]);
    }
    let never = read(&["1"; 12], Role::Label, Written::yes_and_no("ja", "1"));
    assert!(never.unwrap_err().contains("no row has any label"));
}

#[test]
fn each_text_that_was_typed_by_hand_is_listed_and_none_is_taken_for_no_unasked() {
    use Meaning::*;
    let typed = ["yes", "✓", "ok", "x", "no", "nope", "", "OK", "-", "yes"];
    let line = |row: usize| format!("{row}.5,{},{}\n", typed[row], typed[9 - row]);
    let text = "size,pool,pets\n".to_string() + &(0..10).map(line).collect::<String>();
    let shown = |reading: &Reading| -> Vec<_> {
        let file = File { name: "a", bytes: text.as_bytes() };
        let sheet = Sheet::read_by(&[file], reading).unwrap();
        let pool = Preview::with_choices(&sheet, &reading.choices).columns.remove(1);
        assert!(pool.texts.iter().map(|own| &own.text).eq(&typed[..9]));
        assert_eq!(pool.texts[0].count, 2);
        pool.texts.iter().map(|own| own.meaning).collect()
    };
    let told = |listed: &[(&str, Meaning)], others| {
        let listed = listed.iter().map(|&(text, meaning)| (text.into(), meaning)).collect();
        let written = Written::Spelled { listed, others };
        let cells = ["pool", "pets"].map(|key| (key.into(), written.clone())).into();
        let choices = Choices::with_roles(&[("pool", Role::Label), ("pets", Role::Label)]);
        Reading { choices, ..with_layout(Layout { cells, ..Layout::default() }) }
    };
    let [yes, no, unknown] = [Yes, No, Unknown].map(Some);
    assert_eq!(
        shown(&Reading::default()),
        [yes, yes, None, None, no, None, unknown, None, unknown]
    );

    let in_part = told(&[("ok", Yes), ("nope", No)], None);
    assert_eq!(shown(&in_part), [yes, yes, yes, None, no, no, unknown, yes, unknown]);
    assert!(read_by(&text, &in_part).unwrap_err().contains("“x”"));

    let whole = told(&[("ok", Yes), ("x", Yes), ("", No), ("-", No)], no);
    assert_eq!(shown(&whole), [yes, yes, yes, yes, no, no, no, yes, no]);
    assert_eq!(
        tags_by_row(&read_by(&text, &whole).unwrap()),
        [
            "pets+pool",
            "pool",
            "pets+pool",
            "pool",
            "",
            "",
            "pets",
            "pets+pool",
            "pets",
            "pets+pool"
        ]
    );
}

#[test]
fn a_cross_is_no_beside_ticks_alone_and_is_not_guessed_among_other_texts() {
    let read = |cells: [&str; 3]| {
        let lines: String = (0..3).map(|row| format!("{row}.5,{}\n", cells[row])).collect();
        let choices = Choices::with_roles(&[("pool", Role::Label)]);
        let reading = Reading {
            choices,
            ..with_layout(Layout { has_header: Some(true), ..Layout::default() })
        };
        read_by(&format!("size,pool\n{lines}"), &reading).map(|corpus| tags_by_row(&corpus))
    };
    assert_eq!(read(["x", "✓", "x"]).unwrap(), ["", "pool", ""]);
    assert_eq!(read(["x", "", "x"]).unwrap(), ["pool", "", "pool"]);
    for third in ["", "no", "free"] {
        assert!(read(["x", "✓", third]).unwrap_err().contains("is “x”"), "{third}");
    }
}

#[test]
fn a_label_may_list_its_items_and_a_stranger_among_them_is_refused() {
    let cells = ["cooks", "drives"].map(|key| (key.into(), Written::Members)).into();
    let mut reading = with_layout(Layout { cells, has_header: Some(true), ..Layout::default() });
    reading.choices = Choices::with_roles(&[("cooks", Role::Label), ("drives", Role::Label)]);
    let text = "age,name,cooks,drives\n30.5,p one,p three,P two\n41.5,p two,p one,p three\n25.5,p three,,\n52.5,p four,,\n";
    assert_eq!(
        tags_by_row(&read_by(text, &reading).unwrap()),
        ["cooks", "drives", "cooks+drives", ""]
    );
    let cause = read_by(&text.replace("P two", "p five"), &reading).unwrap_err();
    assert!(cause.contains("“drives” is “p five”"), "{cause}");
}

#[test]
fn packed_tags_are_proposed_and_a_scale_or_a_word_is_not() {
    let letters = |row: usize| {
        "ABCDE"
            .chars()
            .enumerate()
            .filter(|(bit, _)| (row % 31 + 1) >> bit & 1 == 1)
            .map(|(_, letter)| letter)
            .collect()
    };
    let counted = |row: usize| format!("{}x rust + dog bark ({row}.5s)", row % 3 + 1);
    let words = ["oak", "ash", "elm", "fir", "yew", "pine", "lime", "pear"];
    let cases: [(&dyn Fn(usize) -> String, _); 5] = [
        (&letters, Some(Written::Letters)),
        (&|row| [0, 1, 2, 3, 4, 5, 8, 9, 16, 18][row % 10].to_string(), Some(Written::Bitmask)),
        (&counted, Some(Written::Mentioned(vec!["rust".into(), "dog bark".into()]))),
        (&|row| (row % 10 + 1).to_string(), None),
        (&|row| words[row % 8].into(), None),
    ];
    for (cell, proposed) in cases {
        let lines = (0..40).map(|row| format!("{row}.5,{}\n", cell(row)));
        let text = "size,seen\n".to_string() + &lines.collect::<String>();
        let preview = Preview::new(&sheet(&[("a", text.as_bytes())]).unwrap(), &[]);
        assert_eq!(preview.columns[1].notations.first(), proposed.as_ref(), "{}", cell(7));
    }
}

#[test]
fn a_name_that_first_occurs_in_the_last_row_is_proposed_too() {
    let lines = (0..400).map(|row| format!("{row}.5,{}x rust + dent ({row}mm)\n", row % 3 + 1));
    let text = "size,seen\n".to_string() + &lines.collect::<String>() + "0.1,2x crack\n";
    let preview = Preview::new(&sheet(&[("a", text.as_bytes())]).unwrap(), &[]);
    let names = ["rust", "dent", "crack"].map(String::from).into();
    assert_eq!(preview.columns[1].notations.first(), Some(&Written::Mentioned(names)));
}

#[test]
fn the_lowest_rating_of_a_scale_is_left_open_but_a_one_beside_zeros_is_yes() {
    let lines = (0..20).map(|row| format!("{row}.5,{}\n", row % 5 + 1));
    let ratings = "size,seen\n".to_string() + &lines.collect::<String>();
    for (text, meaning) in [(&*ratings, None), ("size,seen\n0.5,1\n1.5,0\n", Some(Meaning::Yes))] {
        let sheet = sheet(&[("a", text.as_bytes())]).unwrap();
        let first = &Preview::new(&sheet, &[("seen", Role::Label)]).columns[1].texts[0];
        assert_eq!((&*first.text, first.meaning), ("1", meaning));
    }
}
