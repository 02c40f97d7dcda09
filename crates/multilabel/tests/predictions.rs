//! Files under "Rows to predict".

use multilabel::corpus::{Choices, Prediction, Validation};
use multilabel::decision::{Rule, Strategy};
use multilabel::formats::Role;
use multilabel::methods::Options;

use crate::reading::*;

fn predict(new: &str, choices: &Choices) -> Result<Vec<Prediction>, String> {
    let corpus = with_rows_to_predict(
        &[("old.csv", signs(40).as_bytes()), ("new.csv", new.as_bytes())],
        choices,
    )?;
    Ok(corpus.predict("lp".parse().unwrap(), &Options::default()).unwrap())
}

fn predicted(new: &str) -> String {
    let line = |prediction: &Prediction| format!("{}={}", prediction.identifier, prediction.labels);
    predict(new, &Choices::default()).unwrap().iter().map(line).collect::<Vec<_>>().join(" ")
}

#[test]
fn rows_to_predict_are_matched_by_name_and_keep_their_identifiers() {
    assert_eq!(
        predicted("Z,note,X,id\n2,hi,-2,00689\n-2,,2,1234567890123456789\n2,,2,NA\n"),
        "00689=01 1234567890123456789=10 NA=11"
    );
    assert_eq!(predicted("id,x,z\nAb,2,2\naB,-2,2\n1.50,2,-2\n"), "Ab=11 aB=01 1.50=10");
    assert_eq!(
        predicted("{\"id\": 123456789012345678901234, \"data\": {\"x\": 2, \"z\": -2}}"),
        "123456789012345678901234=10"
    );
    for placeholder in ["0", "0.5", "?"] {
        assert_eq!(predicted(&format!("id,x,z,a,b\nu,2,2,{placeholder},{placeholder}\n")), "u=11");
    }
    assert!(
        predict("id,x,zed\nu,2,2\n", &Choices::default())
            .unwrap_err()
            .contains("new.csv: it lacks the feature column “z”, though it has “zed”")
    );

    let mut choices = Choices::default();
    choices.roles.insert("z".into(), Role::Ignored);
    choices.identifier = Some(Some("x".into()));
    assert_eq!(predict("x,id\n2.50,u\n", &choices).unwrap()[0].identifier, "2.50");
}

#[test]
fn a_file_to_predict_is_predicted_in_full_and_its_own_labels_stand_beside() {
    let found =
        predict("id,x,z,a,b\nu,2,2,0,\nv,-2,-2,,1\nw,2,2,0,0\nq,2,-2,,\n", &Choices::default())
            .unwrap();
    assert_eq!(
        found.iter().map(|row| row.labels.to_string()).collect::<Vec<_>>(),
        ["11", "00", "11", "10"]
    );
    assert!(found[2].probabilities.iter().all(|&p| p > 0.5));
    let given: Vec<_> = found.into_iter().map(|row| row.given).collect();
    assert_eq!(
        given,
        [vec![Some(false), None], vec![None, Some(true)], vec![Some(false); 2], vec![]]
    );
}

/// The first label is whether `urban` has its second value.
fn towns(values: [&str; 2], new: &[&str]) -> Result<String, String> {
    let row = |row: usize| {
        format!("t{row},{},{},{},{}\n", row % 7, values[row % 2], row % 2, row / 2 % 2)
    };
    let old = format!("id,age,urban,label_a,label_b\n{}", (0..60).map(row).collect::<String>());
    let new: String = new.iter().map(|value| format!("n,3,{value}\n")).collect();
    let new = format!("id,age,urban\n{new}");
    let corpus = with_rows_to_predict(
        &[("old", old.as_bytes()), ("new", new.as_bytes())],
        &Choices::default(),
    )?;
    let found = corpus
        .predict("br".parse().unwrap(), &Options::default())
        .map_err(|error| error.to_string())?;
    Ok(found.iter().map(|row| if row.labels.contains(0) { '1' } else { '0' }).collect())
}

#[test]
fn any_spelling_of_a_value_is_that_value() {
    let flags = [
        ["no", "yes"],
        ["FALSE", "TRUE"],
        ["0", "1"],
        ["0.0", "1.0"],
        ["N", "Y"],
        ["nein", "ja"],
        ["False", "True"],
    ];
    for old in flags {
        for [no, yes] in flags {
            assert_eq!(towns(old, &[yes, no, yes]).as_deref(), Ok("101"), "{old:?}, then {yes}");
        }
    }
    assert_eq!(towns(["", "x"], &["TRUE", "FALSE"]).as_deref(), Ok("10"));
    assert_eq!(
        towns(["small town", "big city"], &["Big_City", "small-town", "BigCity"]).as_deref(),
        Ok("101")
    );
}

#[test]
fn a_column_that_is_blank_or_has_new_values_stops_with_its_name() {
    for (new, cause) in [
        (&["city", "village", "city"][..], "new: no value of “urban” was seen in training"),
        (&["city", "no", "city"], "“urban” has a value that was never seen in training: “city”"),
        (&["city"], "“urban” has a value that was never seen in training"),
        (&["", "NA", ""], "new: the feature column “urban” is blank in every row"),
    ] {
        let found = towns(["no", "yes"], new).unwrap_err();
        assert!(found.contains(cause), "{found}");
    }
}

#[test]
fn texts_whose_label_cells_are_blank_are_rows_and_no_note() {
    let row = |row: usize| {
        format!(
            "the {} is broken again {row},{},{}\n",
            ["bell", "lamp"][row % 2],
            row % 2,
            row / 2 % 2
        )
    };
    let old = format!("text,a,b\n{}", (0..40).map(row).collect::<String>());
    let files =
        [("old", old.as_bytes()), ("new", b"text,a,b\nmy lamp is broken,,\nmy bell is broken,,\n")];
    assert_eq!(
        with_rows_to_predict(&files, &Choices::default()).unwrap().summary().rows_to_predict,
        2
    );
}

#[test]
fn no_method_takes_the_place_of_one_that_has_no_probabilities() {
    let corpus = unasked(&[("old", &signs(40)), ("new", "id,x,z\nu,2,2\n")]);
    let by_rule = |id: &str| {
        corpus.predict_by(
            id.parse().unwrap(),
            &Options::default(),
            Strategy::Fixed(Rule::TopK(1)),
            Validation::Automatic,
        )
    };
    assert_eq!(by_rule("br").unwrap()[0].labels.size(), 1);
    assert!(
        by_rule("lp").unwrap_err().to_string().contains("Label powerset gives no probabilities")
    );
}
