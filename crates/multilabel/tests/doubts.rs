//! Files with more than one reading: the evidence settles it, or the reader is asked and gets no figure meanwhile.

use multilabel::corpus::Corpus;
use multilabel::formats::Use;
use multilabel::formats::{Answer, Doubt, Quoted};

use crate::reading::*;

fn table(header: &str, rows: usize, row: impl Fn(usize) -> String) -> String {
    format!("{header}\n{}", (0..rows).map(|place| row(place) + "\n").collect::<String>())
}

/// A measurement that says nothing of the labels.
fn x(row: usize) -> f64 {
    ((row * row * 37 + row * 11) % 1009) as f64 / 8.0
}

fn bits(row: usize) -> String {
    format!("{},{}", row % 2, row / 2 % 2)
}

fn tags(row: usize) -> &'static str {
    ["sea", "sea|sun", "sun", "sun|wet sand", "wet sand|sea"][row % 5]
}

fn first_feature(corpus: &Corpus) -> Vec<f64> {
    features_by_row(corpus).iter().map(|row| row[0]).collect()
}

#[test]
fn a_comma_before_three_digits_is_asked_about_unless_other_cells_tell() {
    let file = |cells: [&str; 3], other: &str| {
        table("x;z;a;b", 3, |row| format!("{};{other};{}", cells[row], bits(row).replace(',', ";")))
    };
    let open = file(["1,234", "5", "17"], "2");
    assert!(asked(&[("a", &open)]).text.to_string().starts_with("Line 2 of a has “1,234” in “x”"));
    assert_eq!(first_feature(&answered(&[("a", &open)], "Thousands")), [1234.0, 5.0, 17.0]);
    assert_eq!(first_feature(&answered(&[("a", &open)], "Decimals")), [1.234, 5.0, 17.0]);
    for (cells, other, first) in [
        (["1,234", "5,5", "17"], "2", 1.234),
        (["1,234", "5", "17"], "2,5", 1.234),
        (["1,234", "5", "17"], "2.5", 1234.0),
        (["1,234", "5", "1,700"], "2", 1234.0),
    ] {
        assert_eq!(first_feature(&unasked(&[("a", &file(cells, other))]))[0], first, "{cells:?}");
    }
    // The file to predict is written as the one that was learnt from.
    unasked(&[("old", &file(["1,5", "5", "17"], "2")), ("new", "x;z\n1,234;2\n")]);
}

#[test]
fn the_words_of_sentences_are_not_taken_for_tags_unasked() {
    let sentence = |row: usize| {
        let [who, did] = [["cat", "dog", "owl"][row % 3], ["sleeps", "eats", "runs"][row / 3 % 3]];
        format!("the {who} {did} by the {}", ["sea", "road", "barn", "hill"][row / 9 % 4])
    };
    let file = |header| table(header, 36, |row| format!("{},{}", x(row), sentence(row)));
    assert!(matches!(asked(&[("a", &file("x,seen"))]).text, Doubt::WordsAsTags(_)));
    assert_eq!(
        answered(&[("a", &file("x,seen"))], "Yes, it is read rightly").summary().labels.len(),
        12
    );
    unasked(&[("a", &file("x,tags"))]);
}

#[test]
fn a_row_of_totals_is_no_item() {
    let sum: f64 = (0..20).map(x).sum();
    let with_labels = table("name,x,a,b", 20, |row| format!("r{row},{},{}", x(row), bits(row)));
    let with_tags = table("name,x,tags", 20, |row| format!("r{row},{},{}", x(row), tags(row)));
    for text in [
        format!("{with_labels}Total,{sum},10,10\n"),
        format!("{with_labels},{sum},10,10\n"),
        format!("{with_labels}Grand total:,,10,10\nAverage,{:.2},,\n", sum / 20.0),
        format!("{with_tags}TOTAL,{sum},\n"),
        with_tags.replacen('\n', &format!("\nSumme,{sum},\n"), 1),
    ] {
        assert_eq!(
            first_feature(&unasked(&[("a", &text)])),
            (0..20).map(x).collect::<Vec<_>>(),
            "{text}"
        );
    }
    let film = format!("{with_tags}Total,3.5,sea\n");
    assert!(asked(&[("a", &film)]).text.to_string().starts_with("Line 22 of a is called “Total”"));
    assert_eq!(answered(&[("a", &film)], "No, it is an item").summary().training_rows, 21);
}

#[test]
fn a_test_file_of_zeros_is_predicted_and_not_tested_on() {
    let (train, zeros) =
        (signs(40), |rows| table("id,x,z,a,b", rows, |row| format!("n{row},{},1,0,0", x(row))));
    let corpus = unasked(&[("train", &train), ("test", &zeros(10))]);
    assert_eq!((corpus.summary().test_rows, corpus.summary().rows_to_predict), (0, 10));
    assert_eq!(corpus.preview(&Default::default()).files[1].used_for, Use::Predict);
    // A quarter of the training rows have no label, so two rows prove nothing.
    let files = [("train", &*train), ("test", &zeros(2))];
    assert_eq!(answered(&files, "No, test on them").summary().test_rows, 2);
}

#[test]
fn a_word_for_no_tag_is_no_label() {
    let slots = |pad: &str| {
        table("x,tag1,tag2,tag3", 20, |row| {
            format!(
                "{},{}",
                x(row),
                tags(row).split('|').chain([pad; 2]).take(3).collect::<Vec<_>>().join(",")
            )
        })
    };
    let plain = tags_by_row(&unasked(&[("a", &slots(""))]));
    for pad in ["NONE", "<pad>", "No tag", "-1", "leer"] {
        assert_eq!(tags_by_row(&unasked(&[("a", &slots(pad))])), plain, "{pad}");
    }
    let text = "x,tags\n1.5,sea;sun\n2.5,none\n3.5,sun;None\n4.5,None\n";
    assert_eq!(tags_by_row(&unasked(&[("a", text)])), ["sea+sun", "", "sun", ""]);
    let kept = Corpus::with_choices(
        sheet(&[("a", text.as_bytes())]).unwrap().into(),
        &answering(Doubt::Placeholder(Quoted("none".into())), Answer::ATag),
    );
    assert_eq!(kept.unwrap().label_names(), ["none", "sea", "sun"]);
}

#[test]
fn a_label_that_the_test_file_spells_otherwise_is_the_same_label() {
    let of_tags =
        |first: usize| table("x,tags", 30, |row| format!("{},{}", x(first + row), tags(row)));
    let of_columns = |first: usize| {
        table("x,sea,wet sand", 30, |row| format!("{},{}", x(first + row), bits(row)))
    };
    for file in [&of_tags as &dyn Fn(usize) -> String, &of_columns] {
        let (train, test) = (file(0), file(100));
        let clean = unasked(&[("train", &train), ("test", &test)]).datasets().unwrap();
        for spelling in ["wet_sand", "Wet-Sand", "WetSand", "wet  sand", "wet sand."] {
            let respelt =
                unasked(&[("train", &train), ("test", &test.replace("wet sand", spelling))]);
            assert_eq!(respelt.datasets().unwrap(), clean, "{spelling}");
        }
        let question = asked(&[("train", &train), ("test", &test.replace("wet sand", "beach"))]);
        assert!(
            question
                .text
                .to_string()
                .starts_with("test never has the label “wet sand”, and it alone has “beach”")
        );
    }
    assert_eq!(unasked(&[("a", "x,tags\n1,A-|A\n2,1-2|12\n3,C++|C\n")]).label_names().len(), 6);
}

#[test]
fn one_label_in_every_row_is_a_doubt() {
    let joined = table("x,tags", 20, |row| {
        format!("{},{}", x(row), tags(row).replace('|', " and also ").replace(' ', "~"))
    });
    assert!(
        asked(&[("a", &joined)])
            .text
            .to_string()
            .contains("no line has more than one of the labels")
    );
    let boxes = table("image_id,x,label", 60, |row| {
        format!("i{},{},{}", row / 3, x(row), ["sea", "sun", "sea", "boat"][row % 4])
    });
    assert_eq!(
        answered(&[("a", &boxes)], "Yes, each row has one label").summary().training_rows,
        60
    );
    let images = answered(&[("a", &boxes)], "No, lines with the same “image_id” are one item");
    assert_eq!(tags_by_row(&images)[..2], ["sea+sun", "boat+sea+sun"]);
}

#[test]
fn names_settle_which_columns_are_the_labels_and_places_do_not() {
    let named = "member,paid,x,tags\n1,0,1.5,a b\n0,1,2.5,\n1,1,3.5,b\n0,0,4.5,\n";
    assert_eq!(unasked(&[("a", named)]).label_names(), ["a", "b"]);
    let both_ends = table("member,paid,x,sea,sun", 8, |row| {
        format!("{},{},{}", bits(row / 2), x(row), bits(row))
    });
    assert_eq!(
        asked(&[("a", &both_ends)]).answers.join(" or "),
        "“sea”, “sun” or “member”, “paid”"
    );
    assert_eq!(
        answered(&[("a", &both_ends)], "“member”, “paid”").label_names(),
        ["member", "paid"]
    );
}

#[test]
fn blank_tags_are_no_tags_unless_they_may_be_still_to_come() {
    let file = |blank: &dyn Fn(usize) -> bool| {
        table("x,tags", 40, |row| format!("{},{}", x(row), if blank(row) { "" } else { tags(row) }))
    };
    assert_eq!(unasked(&[("a", &file(&|row| row % 4 == 3))]).summary().training_rows, 40);
    let half_done = file(&|row| row >= 25);
    assert_eq!(answered(&[("a", &half_done)], "Not labelled yet").summary().unlabelled_rows, 15);
    assert_eq!(answered(&[("a", &half_done)], "No tags").summary().unlabelled_rows, 0);
    let written_out = "x,tags\n1,['a']\n2,[]\n3,\n4,\"['a', 'b']\"\n";
    assert_eq!(unasked(&[("a", written_out)]).summary().unlabelled_rows, 1);
}

#[test]
fn a_value_that_stands_alone_is_asked_about_and_a_long_tail_is_not() {
    let file = |value: &dyn Fn(usize) -> f64| {
        table("x,a,b", 40, |row| format!("{},{}", value(row), bits(row)))
    };
    for odd in [1e20, -999.0] {
        let text = file(&|row| if row == 7 { odd } else { x(row) });
        assert!(asked(&[("a", &text)]).text.to_string().contains("on line 9 of a"));
        let mean = (0..40).filter(|&row| row != 7).map(x).sum::<f64>() / 39.0;
        assert!(
            (first_feature(&answered(&[("a", &text)], "No, take it as missing"))[7] - mean).abs()
                < 1e-9
        );
    }
    unasked(&[("a", &file(&|row| 2_f64.powf(x(row) / 5.0)))]);
}

#[test]
fn a_feature_that_gives_a_label_away_is_asked_about_unless_rows_to_predict_have_it() {
    let file = |cell: &dyn Fn(usize) -> String| {
        table("v,x,a,b", 40, |row| format!("{},{},{}", cell(row), x(row), bits(row)))
    };
    let copy = file(&|row| ["open", "shut"][row % 2].into());
    let only_if = file(&|row| ["", "4.5"][row % 2].into());
    let blurred = file(&|row| (row as f64 % 2.0 + x(row) / 1000.0).to_string());
    for text in [&copy, &only_if, &blurred] {
        assert!(
            asked(&[("a", text)])
                .text
                .to_string()
                .starts_with("“v” alone gives the label “a” away")
        );
    }
    assert_eq!(
        unasked(&[("a", &copy), ("new", "v,x\nopen,1\nshut,2\n")]).summary().used_features,
        2
    );
    unasked(&[("a", &signs(40))]);
}

#[test]
fn texts_are_learnt_from_while_a_question_on_other_features_is_open() {
    let text = table("text,v,a,b", 40, |row| {
        format!("a note on item w{row},{},{}", ["open", "shut"][row % 2], bits(row))
    });
    asked(&[("a", &text)]);
    let messages = corpus(&[("a", text.as_bytes())]).unwrap().messages(1).unwrap();
    assert_eq!(messages.training.len() + messages.test.len(), 40);
}

#[test]
fn other_things_that_would_change_a_figure_are_asked_about() {
    let file = |first: usize| table("x,a,b", 20, |row| format!("{},{}", x(first + row), bits(row)));
    let weighted =
        "@relation 'r: -C 1'\n@attribute a {0,1}\n@attribute x real\n@data\n0,1,{3}\n1,2\n";
    assert!(asked(&[("a", weighted)]).text.to_string().contains("more weight"));
    assert!(
        asked(&[("a", &file(0).replace("a,b", "a,A"))])
            .text
            .to_string()
            .starts_with("Two labels have one name: “A”")
    );
    let files = [("north", &*file(0)), ("south", &file(50))];
    assert_eq!(first_feature(&answered(&files, "south"))[0], x(50));
    let paired = table("x,tags", 12, |row| {
        format!(
            "{},\"{}\"",
            x(row),
            ["black, white", "red, black, white", "black, white, red", "red"][row % 4]
        )
    });
    assert_eq!(answered(&[("a", &paired)], "One tag").label_names(), ["black, white", "red"]);

    let mut workbook = rust_xlsxwriter::Workbook::new();
    for _ in 0..2 {
        let sheet = workbook.add_worksheet().write_row(0, 0, ["x", "a", "b"]).unwrap();
        (1..9).for_each(|row| {
            drop(sheet.write_row(
                row,
                0,
                [f64::from(row) * 1.5, f64::from(row % 2), f64::from(row / 2 % 2)],
            ))
        });
    }
    assert!(
        problem(workbook.save_to_buffer().unwrap())
            .contains("Which one should be read? (Sheet1 / Sheet2)")
    );
}

#[test]
fn numbers_in_another_unit_are_asked_about() {
    let old =
        table("income,z,tags", 40, |row| format!("{},{},{}", 4000 + row * 53, x(row), tags(row)));
    let new = |income: fn(usize) -> String| {
        table("income,z", 5, |row| format!("{},{}", income(row), x(row)))
    };
    let in_thousands = new(|row| format!("5.{}", 389 + row));
    assert!(
        asked(&[("old", &old), ("new", &in_thousands)])
            .text
            .to_string()
            .contains("“income” have sizes from 5.389")
    );
    unasked(&[("old", &old), ("new", &new(|row| (7000 + row).to_string()))]);
}

#[test]
fn drafts_give_no_labels_under_any_heading_of_a_status() {
    let status = |row: usize| ["done", "draft", "done", "discarded"][row % 4];
    let text = table("x,tags,review_status", 40, |row| {
        format!("{},{},{}", x(row), tags(row), status(row))
    });
    assert_eq!(unasked(&[("a", &text)]).summary().training_rows, 20);
}
