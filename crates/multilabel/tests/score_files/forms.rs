//! The layouts and scales that scores come in.

use multilabel::decision::Scale;

use super::*;

#[test]
fn every_form_of_scores_pairs_with_every_form_of_true_labels() {
    let truths = [
        truth_csv(),
        lines("wet sand;Sea;SUN", |row| {
            bits(row, ";").chars().rev().collect::<String>().replace('1', "yes").replace('0', "no")
        }),
        lines("width,y_sun,y_sea,y_wet_sand", |row| format!("{row}.5,{}", bits(row, ","))),
        lines("id,tags", |row| format!("r{row},{}", tags(row).join("|"))),
        lines("tags", |row| tags(row).join(";")),
        lines("", |row| format!(r#"{{"id":"r{row}","labels":{:?}}}"#, tags(row))),
        lines("", |row| format!("{:?}", tags(row))),
        lines("id,label,applies", |row| {
            each("\n", |label| format!("r{row},{},{}", NAMES[label], &TRUTHS[row][label..=label]))
        }),
    ];
    let scored = [
        scores_csv(),
        lines(",sun,sea,wet sand", |row| format!("{row},{}", scores(row, ","))),
        lines("id;p_sun;p_sea;p_wet sand", |row| {
            format!("r{row};{}", scores(row, ";").replace('.', ","))
        }),
        lines("line,sun,sea,wet sand,p_sun,p_sea,p_wet sand", |row| {
            format!("{},1,0,1,{}", row + 2, scores(row, ","))
        }),
        lines("", |row| format!(r#"{{"id":"r{row}","scores":{}}}"#, map(row))),
        lines("", map),
        lines("", pipeline),
        format!("[{}]", (0..6).map(pipeline).collect::<Vec<_>>().join(",")),
        lines("", |row| format!("{{{}}}", zero_shot(row))),
        lines("id,label,score", |row| {
            each("\n", |label| format!("r{row},{},{}", NAMES[label], SCORES[row][label]))
        }),
    ];
    for truth in &truths {
        for scores in &scored {
            let context = format!("{truth}\n{scores}");
            assert_whole(
                &try_with(truth, scores, &Choices::default()).expect(&context).expect(&context),
                &context,
            );
        }
    }
}

#[test]
fn one_file_may_have_both_under_either_input() {
    let files = [
        lines("id,sun,sea,wet sand,p_sun,p_sea,p_wet sand", |row| {
            format!("r{row},{},{}", bits(row, ","), scores(row, ","))
        }),
        lines("sun,sea,wet sand,sun,sea,wet sand", |row| {
            format!("{},{}", bits(row, ","), scores(row, ","))
        }),
        lines("tags,sun,sea,wet sand", |row| {
            format!("{},{}", tags(row).join("|"), scores(row, ","))
        }),
        lines(
            "true_sun,true_sea,true_wet sand,prob_sun,prob_sea,prob_wet sand,pred_sun,pred_sea,pred_wet sand",
            |row| format!("{},{},{}", bits(row, ","), scores(row, ","), bits(5 - row, ",")),
        ),
        lines("", |row| {
            format!(
                r#"{{"embedding":[0.5,{row}.5],"labels":[{}],"probs":[{}]}}"#,
                bits(row, ","),
                scores(row, ",")
            )
        }),
        lines("", |row| format!(r#"{{"tags":{:?},{}}}"#, tags(row), zero_shot(row))),
        lines("labels,scores", |row| format!("[{}],[{}]", bits(row, " "), scores(row, "  "))),
        lines("id,label,score,true", |row| {
            each("\n", |label| {
                format!(
                    "r{row},{},{},{}",
                    NAMES[label],
                    SCORES[row][label],
                    &TRUTHS[row][label..=label]
                )
            })
        }),
    ];
    for file in &files {
        assert_whole(&read("", file), file);
        assert_whole(&read(file, file), file);
        assert_whole(&try_with(file, "", &Choices::default()).expect(file).expect(file), file);
    }
    // Features are no scores, and scores alone have no truth.
    let with_features =
        lines("a,b,c,sun,sea,wet sand", |row| format!("{},{}", scores(row, ","), bits(row, ",")));
    assert_eq!(try_with(with_features, "", &Choices::default()), Ok(None));
    let long = lines("id,label,score", |row| {
        each("\n", |label| format!("r{row},{},{}", NAMES[label], SCORES[row][label]))
    });
    for alone in [scores_csv(), long, lines("", |row| format!("{{{}}}", zero_shot(row)))] {
        let found = read("", &alone);
        assert_eq!(
            (found.scored.is_none(), found.rows().collect::<Vec<_>>()),
            (true, SCORES.iter().map(|row| &row[..]).collect()),
            "{alone}"
        );
    }
}

#[test]
fn logits_and_softmax_are_recognised() {
    let with = |value: &dyn Fn(usize, usize) -> f64| {
        lines("sun,sea,wet sand", |row| each(",", |label| value(row, label).to_string()))
    };
    let logits =
        read(truth_csv(), with(&|row, label| (SCORES[row][label] - 0.5) * 8.0 * 3_f64.ln()));
    assert_eq!(logits.scale, Scale::Logits);
    assert_all_close(logits.rows().next().unwrap(), &[0.9, 0.1, 1.0 / 28.0], 1e-12);

    let percentages = with(&|row, label| 100.0 * SCORES[row][label]);
    assert_whole(&read(truth_csv(), percentages), "percentages");

    let softmax =
        read(truth_csv(), with(&|row, label| SCORES[row][label] / SCORES[row].iter().sum::<f64>()));
    assert_says(&softmax.notices.said(), "Every row sums to 1");
    assert!(!read(truth_csv(), scores_csv()).notices.said().contains("sums to 1"));
}

#[test]
fn a_models_own_labels_are_not_taken_for_the_truth() {
    for name in ["true_labels", "ground_truth"] {
        let file = lines("", |row| {
            format!(
                r#"{{"labels":{:?},"{name}":{:?},"scores":{}}}"#,
                tags(5 - row),
                tags(row),
                map(row)
            )
        });
        assert_whole(&read("", &file), &file);
        assert_says(
            &read("", &file).notices.said(),
            &format!("The true labels are the tags in “{name}”"),
        );
    }
    // Another file's true labels were open before.
    let both = lines("sun,sea,wet sand,p_sun,p_sea,p_wet sand", |row| {
        format!("{},{}", bits(row, ","), scores(row, ","))
    });
    for earlier in [lines("sun,sea,wet sand", |row| bits(5 - row, ",")), truth_csv() + "1,1,1\n"] {
        assert_whole(&answered(&earlier, &both, "Its own true labels"), "its own");
    }
}

#[test]
fn labels_may_be_named_by_numbers() {
    for header in ["401,250.0,38", "1,2,3", "# sun,sea,wet sand"] {
        let found =
            read(lines(header, |row| bits(row, ",")), lines(header, |row| scores(row, ",")));
        assert_whole(&found, header);
        assert_eq!(found.names.join(","), header.trim_start_matches("# "));
    }
    let codes = lines("", |row| {
        format!(
            r#"{{"tags":{:?}}}"#,
            set(TRUTHS[row]).relevant().map(|label| [3, 20, 100][label]).collect::<Vec<_>>()
        )
    });
    assert_whole(&read(codes, lines("", |row| scores(row, ","))), "codes");
    let two = read(
        lines("0,1", |row| bits(row, ",")[..3].into()),
        lines("0,1", |row| format!("{},0.5", SCORES[row][0])),
    );
    assert_eq!(two.scored.unwrap().truths(), TRUTHS.map(|truth| set(&truth[..2])));
}

#[test]
fn a_workbook_may_have_a_sheet_for_each() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for is_truth in [true, false] {
        let sheet = workbook.add_worksheet().write_row(0, 0, NAMES).unwrap();
        for row in 0..6 {
            let values = if is_truth {
                [0, 1, 2].map(|label| f64::from(set(TRUTHS[row]).contains(label)))
            } else {
                SCORES[row]
            };
            sheet.write_row(row as u32 + 1, 0, values).unwrap();
        }
    }
    let bytes = workbook.save_to_buffer().unwrap();
    for (truth, scores) in [(&bytes[..], &bytes[..]), (&bytes, &[]), (&[], &bytes)] {
        assert_whole(&read(truth, scores), "workbook");
    }
}

#[test]
fn a_first_row_of_0_and_1_stays_a_row_where_labels_follow() {
    for text in ["0,1\n0.5,0\n2,1\n", ",0,1\n0.5,1,0\n2,1,1\n"] {
        let file = multilabel::formats::File { name: "a.csv", bytes: text.as_bytes() };
        assert_eq!(multilabel::formats::Sheet::read(&[file]).unwrap().row_count(), 3, "{text}");
    }
    let indexed =
        |cells: &dyn Fn(usize) -> String| lines(",0,1", |row| format!("{row},{}", cells(row)));
    let two = read(
        indexed(&|row| bits(row, ",")[..3].into()),
        indexed(&|row| format!("{},0.5", SCORES[row][0])),
    );
    assert_eq!(two.scored.unwrap().truths(), TRUTHS.map(|truth| set(&truth[..2])));
}
