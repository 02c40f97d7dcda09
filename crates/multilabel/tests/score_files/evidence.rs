//! What the values themselves say of a reading, where names and headings say nothing.

use multilabel::Loss;
use multilabel::decision::{Objective, Scale, Strategy, Trust};

use super::*;

const TAGS: [&str; 4] = ["brakes", "chain", "gears", "lights"];

/// Rows of labels, each with a score whose log-odds are `signal` higher where it is true.
fn sample(seed: u64, signal: f64) -> Vec<[(bool, f64); 4]> {
    let mut draws = Draws(seed);
    let mut cell = |()| {
        let is_true = draws.uniform() < 0.4;
        (is_true, 1.0 / (1.0 + (signal * (0.5 - f64::from(is_true)) + draws.normal()).exp()))
    };
    (0..120).map(|_| [(); 4].map(&mut cell)).collect()
}

fn file(
    header: &str,
    rows: &[[(bool, f64); 4]],
    line: impl Fn(usize, &[(bool, f64); 4]) -> String,
) -> String {
    let lines = rows.iter().enumerate().map(|(place, row)| line(place, row) + "\n");
    format!("{header}\n{}", lines.collect::<String>())
}

fn cells(row: &[(bool, f64); 4], cell: impl Fn((bool, f64)) -> String) -> String {
    row.map(cell).join(",")
}

fn of_bits(rows: &[[(bool, f64); 4]]) -> String {
    file(&TAGS.join(","), rows, |_, row| cells(row, |(is_true, _)| u8::from(is_true).to_string()))
}

fn of_tags(rows: &[[(bool, f64); 4]]) -> String {
    file("id,tags", rows, |id, row| {
        format!(
            "r{id},{}",
            (0..4)
                .filter(|&label| row[label].0)
                .map(|label| TAGS[label])
                .collect::<Vec<_>>()
                .join("|")
        )
    })
}

fn of_scores(rows: &[[(bool, f64); 4]], value: impl Fn(f64) -> f64) -> String {
    file(&TAGS.join(","), rows, |_, row| cells(row, |(_, p)| value(p).to_string()))
}

#[test]
fn columns_without_names_go_to_the_labels_that_they_fit() {
    for (seed, order) in (0..).zip([[0, 1, 2, 3], [0, 1, 3, 2], [1, 2, 3, 0], [3, 2, 1, 0]]) {
        let rows = sample(seed, 2.0);
        let scores =
            file("0,1,2,3", &rows, |_, row| order.map(|label| row[label].1.to_string()).join(","));
        for truth in [of_tags(&rows), of_bits(&rows)] {
            assert_eq!(read(truth, &scores).names, order.map(|label| TAGS[label]));
        }
    }
}

#[test]
fn scores_that_fit_nothing_keep_the_order_of_a_table_but_not_that_of_the_alphabet() {
    let mut asked = 0;
    for seed in 0..20 {
        let rows = sample(seed, 0.0);
        let scores = of_scores(&rows, |p| p).replace(&TAGS.join(","), "0,1,2,3");
        assert_eq!(read(of_bits(&rows), &scores).names, TAGS);
        asked += usize::from(matches!(
            try_with(of_tags(&rows), &scores, &Choices::default()),
            Err(Refusal::Doubt(_))
        ));
    }
    // One order in 24 is the best by chance, and a few more are better than their neighbours.
    assert!(asked >= 15, "{asked}");
}

#[test]
fn a_scale_is_taken_only_where_the_values_leave_one() {
    let rows = sample(1, 3.0);
    let (truth, logit) = (of_bits(&rows), |p: f64| (p / (1.0 - p)).ln());
    assert_eq!(read(&truth, of_scores(&rows, logit)).scale, Scale::Logits);
    assert_eq!(read(&truth, of_scores(&rows, |p| 100.0 * p)).scale, Scale::Percentages);
    assert_eq!(
        read(&truth, of_scores(&rows, |p| if p > 0.9 { 1.001 } else { p })).scale,
        Scale::Probabilities
    );
    assert_eq!(
        answered(&truth, &of_scores(&rows, f64::ln), "Log-probabilities").scale,
        Scale::LogProbabilities
    );
    let others: [fn(f64) -> f64; 4] =
        [|p| 2.0 * p - 1.0, |p| 10.0 * p, |p| 1.4 * p - 0.2, |p| if p < 0.05 { -9.0 } else { p }];
    for value in others {
        assert_says(&refusal(&truth, of_scores(&rows, value)), "What are they?");
    }
}

#[test]
fn a_saved_rules_scale_settles_a_doubt_or_raises_one() {
    let rows = sample(1, 3.0);
    let with_rule = |scale, value: fn(f64) -> f64| {
        let choices = Choices { expected_scale: Some(scale), ..Choices::default() };
        try_with(of_bits(&rows), of_scores(&rows, value), &choices).map(|set| set.unwrap().scale)
    };
    assert_eq!(with_rule(Scale::LogProbabilities, f64::ln), Ok(Scale::LogProbabilities));
    assert_eq!(with_rule(Scale::Percentages, |p| 40.0 * p), Ok(Scale::Percentages));
    assert_says(
        &with_rule(Scale::Logits, |p| p).unwrap_err().to_string(),
        "The saved rule was made for logits",
    );
}

#[test]
fn whole_numbers_pair_rows_under_any_heading_and_in_any_order() {
    let rows = sample(2, 2.0);
    let expected = read(of_bits(&rows), of_scores(&rows, |p| p)).scored;
    for heading in ["ticket_no", "Vorgang", "case"] {
        let header = format!("{heading},{}", TAGS.join(","));
        let scores = file(&header, &rows, |id, row| {
            format!("{},{}", 7000 + 13 * id, cells(row, |(_, p)| p.to_string()))
        });
        let truth = file(&header, &rows, |place, _| {
            let id = place * 7 % rows.len();
            format!(
                "{},{}",
                7000 + 13 * id,
                cells(&rows[id], |(is_true, _)| u8::from(is_true).to_string())
            )
        });
        assert_eq!(read(truth, scores).scored, expected, "{heading}");
    }
}

#[test]
fn a_models_own_decisions_are_not_judged_as_the_truth() {
    let rows: Vec<_> =
        sample(3, 1.0).into_iter().map(|row| row.map(|(_, p)| (p > 0.5, p))).collect();
    assert_says(&refusal(of_bits(&rows), of_scores(&rows, |p| p)), "the model's own predictions");
}

#[test]
fn repeated_rows_do_not_flatter_a_tuned_rule() {
    let figure = |rows: &[[(bool, f64); 4]]| {
        let scored = read(of_bits(rows), of_scores(rows, |p| p)).scored.unwrap();
        let sets =
            scored.cross_fit(&[Strategy::TunedPerLabel], Trust::AsGiven, 1).unwrap().remove(0);
        let half: Vec<_> = scored
            .probabilities()
            .map(|row| multilabel::decision::Rule::Half.decide(row))
            .collect();
        (
            scored.judge(&half).unwrap().loss(Objective::Loss(Loss::Hamming)),
            sets,
            scored.groups().to_vec(),
        )
    };
    let rows = sample(4, 0.0);
    let ((once, ..), (thrice, sets, groups)) = (figure(&rows), figure(&rows.repeat(3)));
    assert_close(thrice.error.unwrap(), once.error.unwrap(), 1e-12);
    assert_eq!(groups, (0..rows.len()).collect::<Vec<_>>().repeat(3));
    assert_eq!(sets[..rows.len()], sets[2 * rows.len()..]);
}

#[test]
fn rows_go_by_position_only_if_nothing_speaks_against_it() {
    let rows = sample(3, 2.0);
    let (header, expected) = (TAGS.join(","), read(of_bits(&rows), of_scores(&rows, |p| p)).scored);
    let truth = file(&format!("case_ref,{header}"), &rows, |place, _| {
        let id = place * 7 % rows.len();
        format!("{},{}", 7000 + id, cells(&rows[id], |(is_true, _)| u8::from(is_true).to_string()))
    });
    let named = |name: fn(usize) -> String| {
        file(&format!("file,{header}"), &rows, |id, row| {
            format!("{},{}", name(id), cells(row, |(_, p)| p.to_string()))
        })
    };
    assert_eq!(read(&truth, named(|id| format!("img/{}.jpg", 7000 + id))).scored, expected);
    let mut sorted = rows.clone();
    sorted.sort_by(|a, b| a[0].1.total_cmp(&b[0].1));
    for scores in [named(|id| format!("shot{id}")), of_scores(&sorted, |p| p)] {
        assert_says(
            &refusal(&truth, scores),
            "by position its scores fit no label better than chance",
        );
    }
}

#[test]
fn labels_that_are_named_as_predictions_are_asked_about() {
    let rows = sample(3, 2.0);
    let truth = of_tags(&rows).replace("id,tags", "id,predicted_tags");
    assert_says(
        &refusal(truth, of_scores(&rows, |p| p)),
        "“predicted_tags” in truth holds predictions",
    );
}

#[test]
fn several_peoples_answers_need_no_features_and_pytorchs_mark_is_unknown() {
    let rows = sample(3, 2.0);
    let header = TAGS.join(",");
    let scores = |key: &str| {
        file(&format!("{key},{header}"), &rows, |id, row| {
            format!("r{id},{}", cells(row, |(_, p)| p.to_string()))
        })
    };
    let expected = read(of_tags(&rows), scores("id")).scored;
    for (key, person) in [("id", "judge"), ("case_ref", "annotator")] {
        let once = of_tags(&rows);
        let lines = once
            .lines()
            .skip(1)
            .flat_map(|line| ["p", "q", "r"].map(|name| format!("{name},{line}\n")));
        assert_eq!(
            read(format!("{person},{key},tags\n{}", lines.collect::<String>()), scores(key)).scored,
            expected
        );
    }
    let with_gaps = |gap: &str| {
        read(of_bits(&rows).replace("\n1,1,", &format!("\n1,{gap},")), scores("id")).scored
    };
    assert_eq!(with_gaps("-100"), with_gaps("?"));
}
