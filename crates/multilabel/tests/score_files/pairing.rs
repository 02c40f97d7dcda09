//! Which score belongs to which true label.

use super::*;

#[test]
fn without_names_columns_go_by_position_with_a_notice() {
    let nameless = [
        lines("", |row| scores(row, " ")),
        lines("0,1,2", |row| scores(row, ",")),
        lines(",0,1,2", |row| format!("{row},{}", scores(row, ","))),
        lines("LABEL_0,LABEL_1,LABEL_2", |row| scores(row, ",")),
        lines("", |row| format!("[{}]", scores(row, ", "))),
    ];
    let indices = |first: usize| {
        lines("", |row| {
            format!(
                r#"{{"labels":{:?}}}"#,
                set(TRUTHS[row]).relevant().map(|label| label + first).collect::<Vec<_>>()
            )
        })
    };
    for scores in &nameless {
        let found = read(truth_csv(), scores);
        assert_whole(&found, scores);
        assert_eq!(found.names, NAMES);
        assert_says(&found.notices.said(), "columns of scores are paired by position");
        assert_says(&found.notices.said(), "rows are paired by position");
        for truth in [
            lines("", |row| bits(row, ",")),
            lines("", |row| format!(r#"{{"labels":[{}]}}"#, bits(row, ","))),
            indices(0),
            indices(1),
        ] {
            assert_whole(&read(&truth, scores), &format!("{truth}{scores}"));
        }
    }
    let alphabetical =
        lines("", |row| [1, 0, 2].map(|label| SCORES[row][label].to_string()).join(","));
    assert_whole(&read(lines("tags", |row| tags(row).join(";")), alphabetical), "tags");
    assert_whole(&read(scores_csv(), truth_csv()), "swapped");
}

#[test]
fn identifiers_pair_rows_in_any_order_and_a_row_without_labels_is_only_decided() {
    let truth = lines("id,sun,sea,wet sand", |row| format!("{},{}", 105 - row, bits(5 - row, ",")))
        + "999,1,1,1\n";
    let scored = lines("ID,sun,sea,wet sand", |row| format!("0{},{}", 100 + row, scores(row, ",")))
        + "77,2.5,2.5,2.5\n";
    let found = read(&truth, &scored);
    assert_whole(&found, "by identifier");
    assert_eq!((&*found.identifiers[0], found.rows().last()), ("0100", Some(&[1.0; 3][..])));
    assert_says(&found.notices.said(), "Only in scores, and so not judged: 1, from “77” on line 8");
    assert_says(
        &refusal(&truth, scored.replace("77,", "0101,")),
        "line 8: the identifier “0101” is on line 3 already",
    );

    // What is left of an index after a split is not the scores' own count.
    let split =
        lines(",sun,sea,wet sand", |row| format!("{},{}", [4, 9, 0, 2, 1, 7][row], bits(row, ",")));
    assert_whole(
        &read(split, lines(",sun,sea,wet sand", |row| format!("{row},{}", scores(row, ",")))),
        "split",
    );
    let unknown = read(
        truth_csv()
            .replacen("1,0,0", "1,?,0", 1)
            .replacen("0,1,1", "?,?,?", 1)
            .replace('\n', ",x\n"),
        scores_csv(),
    );
    assert_eq!(unknown.are_labelled, [true, false, true, true, true, true]);
    assert_eq!(unknown.scored.unwrap().known()[0], set("101"));
}

#[test]
fn a_mismatch_names_its_place() {
    let with_moon = lines("id,tags", |row| {
        format!("r{row},{}", if row == 3 { "sun|sea|moon".into() } else { tags(row).join("|") })
    });
    let renamed = scores_csv().replace("sun,sea,wet sand", "a,b,c");
    let top_two = lines("", |row| pipeline(row).replace(r#"{"label":"sea","score":0},"#, ""));
    for (truth, scores, words) in [
        (
            truth_csv(),
            scores_csv().replace("0.375,0.5", "NaN,0.5"),
            "scores: line 3, “sea”: the score is NaN",
        ),
        (truth_csv(), scores_csv().replace("0.375,0.5", "high,0.5"), "scores: line 3, “sea”"),
        (
            truth_csv(),
            lines("", map).replace(":0.375,", ":NaN,"),
            "scores: line 2, “sea”: the score is NaN",
        ),
        (truth_csv(), scores_csv() + "0.1,0.2,0.3\n", "7 rows of 3 scores, truth has 6 rows"),
        (
            truth_csv(),
            scores_csv().replace("0.25,0.375,0.5", "nan,nan,nan"),
            "line 3 of scores may be empty or all NaN",
        ),
        (
            truth_csv(),
            lines("", |row| format!("{},0.5", scores(row, ","))),
            "6 rows of 4 scores, and truth has 3 labels",
        ),
        (
            truth_csv(),
            lines("", |row| format!("[{}]", scores(row, ","))).replace(",0.0625", ""),
            "line 6: there are 2 scores, and the first row has 3",
        ),
        (truth_csv(), scores_csv().replace("sea", "see"), "scores has no scores for “sea”"),
        (with_moon.clone(), scores_csv(), "truth: line 5: scores has no scores for “moon”"),
        (truth_csv(), renamed.clone(), "none of its labels (“a”, “b”, “c”) is in truth"),
        (truth_csv(), top_two.clone(), "line 3, “sea”: the row has no score for this label"),
        (
            truth_csv().replace("1,1,0", "1,2,0"),
            scores_csv(),
            "line 5 (row 4): the label “sea” is “2”",
        ),
        (
            scores_csv(),
            scores_csv(),
            "truth: line 2, “sun” is 0.75, but a true label must be 0 or 1",
        ),
        (truth_csv(), lines("id,name", |row| format!("r{row},x")), "it has no scores"),
    ] {
        assert_says(&refusal(&truth, &scores), words);
    }
    assert_whole(&answered(&with_moon, &scores_csv(), "Leave such labels out"), "moon");
    assert_whole(&answered(&truth_csv(), &renamed, "Pair them by position"), "renamed");
    assert_whole(&answered(&truth_csv(), &top_two, "Take such scores as 0"), "top two");
    assert_whole(
        &answered(
            &truth_csv(),
            &lines("loss,sun,sea,wet sand", |row| format!("{row}.5,{}", scores(row, ","))),
            "Leave such scores out",
        ),
        "loss",
    );
}

#[test]
fn scores_in_no_one_order_are_not_paired_by_position_unasked() {
    let (sorted, scores) = (
        lines("", |row| [1, 0, 2].map(|label| &TRUTHS[row][label..=label]).join(",")),
        lines("", |row| format!("{{{}}}", zero_shot(row))),
    );
    assert_says(&refusal(&sorted, &scores), "in different orders");
    assert_whole(&answered(&sorted, &scores, "Take them in alphabetical order"), "alphabetical");
}

#[test]
fn texts_that_repeat_still_pair_rows() {
    let text = |row: usize| ["thanks", "b", "c", "d", "e", "thanks"][row];
    let truth = lines("text,sun,sea,wet sand", |place| {
        [3, 0, 1, 5, 4, 2].map(|row| format!("{},{}", text(row), bits(row, ",")))[place].clone()
    });
    assert_whole(
        &read(
            truth,
            lines("text,sun,sea,wet sand", |row| format!("{},{}", text(row), scores(row, ","))),
        ),
        "texts",
    );
}
