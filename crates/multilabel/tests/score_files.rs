//! Scores and true labels, as people save them.

use std::io::{Cursor, Write};

use multilabel::LabelSet;
use multilabel::corpus::{Choices, Given, Refusal, ScoreSet};
use multilabel::decision::Scale;

use crate::common::*;

/// Not in alphabetical order.
const NAMES: [&str; 3] = ["sun", "sea", "wet sand"];
const TRUTHS: [&str; 6] = ["100", "011", "000", "110", "001", "010"];
/// Every format holds these exactly.
const SCORES: [[f64; 3]; 6] = [
    [0.75, 0.25, 0.125],
    [0.25, 0.375, 0.5],
    [0.125, 0.0, 0.25],
    [0.875, 0.625, 0.375],
    [0.5, 0.125, 1.0],
    [0.625, 0.75, 0.0625],
];

fn lines(header: &str, line: impl Fn(usize) -> String) -> String {
    [header.to_string()]
        .into_iter()
        .filter(|header| !header.is_empty())
        .chain((0..6).map(line))
        .map(|line| line + "\n")
        .collect()
}

fn each(gap: &str, cell: impl Fn(usize) -> String) -> String {
    (0..3).map(cell).collect::<Vec<_>>().join(gap)
}

fn scores(row: usize, gap: &str) -> String {
    each(gap, |label| SCORES[row][label].to_string())
}

fn bits(row: usize, gap: &str) -> String {
    each(gap, |label| TRUTHS[row][label..=label].into())
}

fn tags(row: usize) -> Vec<&'static str> {
    set(TRUTHS[row]).relevant().map(|label| NAMES[label]).collect()
}

fn truth_csv() -> String {
    lines("sun,sea,wet sand", |row| bits(row, ","))
}

fn scores_csv() -> String {
    lines("sun,sea,wet sand", |row| scores(row, ","))
}

/// An empty file is one that is not given.
fn try_with(
    truth: impl AsRef<[u8]>,
    scores: impl AsRef<[u8]>,
    choices: &Choices,
) -> Result<Option<ScoreSet>, Refusal> {
    let [truth, scores] = [truth.as_ref(), scores.as_ref()];
    let [fetch_truth, fetch_scores] = [truth, scores].map(|bytes| move || bytes.to_vec());
    let truths: Vec<Given> =
        (!truth.is_empty()).then_some(("truth", &fetch_truth as _)).into_iter().collect();
    ScoreSet::read(&truths, (!scores.is_empty()).then_some(("scores", &fetch_scores as _)), choices)
}

#[track_caller]
fn read(truth: impl AsRef<[u8]>, scores: impl AsRef<[u8]>) -> ScoreSet {
    try_with(truth, scores, &Choices::default()).unwrap().unwrap()
}

#[track_caller]
fn refusal(truth: impl AsRef<[u8]>, scores: impl AsRef<[u8]>) -> Refusal {
    try_with(truth, scores, &Choices::default()).unwrap_err()
}

/// After the way on that the refusal offers.
#[track_caller]
fn insisted(truth: &str, scores: &str) -> ScoreSet {
    let (question, mut choices) = (refusal(truth, scores).question.unwrap(), Choices::default());
    choices.answers.insert(question.topic, question.answers[0].clone());
    try_with(truth, scores, &choices).unwrap().unwrap()
}

/// Labels may be in any order if they have their names.
#[track_caller]
fn assert_whole(found: &ScoreSet, context: &str) {
    let place =
        |label: usize| found.names.iter().position(|name| name == NAMES[label]).unwrap_or(label);
    let scored = found.scored.as_ref().expect(context);
    let rows: Vec<_> = (scored.truths().iter().zip(scored.probabilities()))
        .map(|(truth, row)| {
            (
                LabelSet::from_fn(3, |label| truth.contains(place(label))),
                [0, 1, 2].map(|label| row[place(label)]),
            )
        })
        .collect();
    assert_eq!(
        (found.names.len(), rows),
        (3, TRUTHS.map(set).into_iter().zip(SCORES).collect()),
        "{context}"
    );
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "“{words}” is not in “{text}”");
}

fn pipeline(row: usize) -> String {
    format!(
        "[{}]",
        each(",", |label| format!(
            r#"{{"label":"{}","score":{}}}"#,
            NAMES[2 - label],
            SCORES[row][2 - label]
        ))
    )
}

fn map(row: usize) -> String {
    format!("{{{}}}", each(",", |label| format!("{:?}:{}", NAMES[label], SCORES[row][label])))
}

/// In another order in every row.
fn zero_shot(row: usize) -> String {
    let order = [0, 1, 2].map(|place| (place + row) % 3);
    format!(
        r#""labels":{:?},"scores":{:?}"#,
        order.map(|label| NAMES[label]),
        order.map(|label| SCORES[row][label])
    )
}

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
        assert_says(&found.notices.join(" "), "columns are paired by position");
        assert_says(&found.notices.join(" "), "rows are paired by position");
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
    assert_says(
        &found.notices.join(" "),
        "Only in scores, and so not judged: 1, from “77” on line 8",
    );
    assert_says(
        &refusal(&truth, scored.replace("77,", "0101,")).reason,
        "line 8: the identifier “0101” is on line 3 already",
    );

    // What is left of an index after a split is not the scores' own count.
    let split =
        lines(",sun,sea,wet sand", |row| format!("{},{}", [4, 9, 0, 2, 1, 7][row], bits(row, ",")));
    assert_whole(
        &read(split, lines(",sun,sea,wet sand", |row| format!("{row},{}", scores(row, ",")))),
        "split",
    );
    let unknown = read(truth_csv().replacen("1,0,0", "1,?,0", 1), scores_csv());
    assert_eq!(unknown.are_labelled, [false, true, true, true, true, true]);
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
        assert_says(&refusal(&truth, &scores).reason, words);
    }
    assert_whole(&insisted(&with_moon, &scores_csv()), "moon");
    assert_whole(&insisted(&truth_csv(), &renamed), "renamed");
    assert_whole(&insisted(&truth_csv(), &top_two), "top two");
    assert_whole(
        &insisted(
            &truth_csv(),
            &lines("loss,sun,sea,wet sand", |row| format!("{row}.5,{}", scores(row, ","))),
        ),
        "loss",
    );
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

    let mut choices = Choices::default();
    choices.answers.insert("scale".into(), "Percentages".into());
    assert_whole(
        &try_with(truth_csv(), with(&|row, label| 100.0 * SCORES[row][label]), &choices)
            .unwrap()
            .unwrap(),
        "percentages",
    );
    let softmax =
        read(truth_csv(), with(&|row, label| SCORES[row][label] / SCORES[row].iter().sum::<f64>()));
    assert_says(&softmax.notices.join(" "), "Every row sums to 1");
    assert!(!read(truth_csv(), scores_csv()).notices.join(" ").contains("sums to 1"));
}

/// As NumPy's documentation describes version 1 of its format.
fn npy(kind: &str, is_fortran: bool, shape: &str, data: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let header = format!(
        "{{'descr': '{kind}', 'fortran_order': {}, 'shape': {shape}, }}\n",
        if is_fortran { "True" } else { "False" }
    );
    let start =
        [&b"\x93NUMPY\x01\x00"[..], &(header.len() as u16).to_le_bytes(), header.as_bytes()]
            .concat();
    start.into_iter().chain(data).collect()
}

fn npz(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive
            .start_file(format!("{name}.npy"), zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn numpy_arrays_are_read_in_either_order_and_a_pickle_is_refused() {
    let by_column = || (0..18).map(|index| SCORES[index % 6][index / 6]);
    let by_row = || SCORES.as_flattened().iter().copied();
    let marks = || TRUTHS.concat().into_bytes().into_iter().map(|digit| digit - b'0');
    let truths = [
        npy("|b1", false, "(6, 3)", marks()),
        npy("<i8", false, "(6, 3)", marks().flat_map(|bit| (2 * i64::from(bit) - 1).to_le_bytes())),
        npy("|u1", true, "(3, 6)", marks()),
    ];
    let scored = [
        npy("<f8", false, "(6, 3)", by_row().flat_map(f64::to_le_bytes)),
        npy(">f4", true, "(6, 3)", by_column().flat_map(|score| (score as f32).to_be_bytes())),
        npy("<f8", false, "(3, 6)", by_column().flat_map(f64::to_le_bytes)),
    ];
    for (truth, scores) in
        [(0, 0), (1, 1), (0, 2), (2, 0)].map(|(truth, scores)| (&truths[truth], &scored[scores]))
    {
        assert_whole(&read(truth, scores), "two arrays");
        assert_whole(&read(scores, truth), "swapped");
        assert_whole(&read("", npz(&[("arr_0", scores), ("arr_1", truth)])), "scores first");
        assert_whole(
            &read(npz(&[("y_true", truth), ("y_pred", &truths[0]), ("y_prob", scores)]), ""),
            "truth first",
        );
    }
    let names = npy(
        "<U8",
        false,
        "(3,)",
        NAMES
            .iter()
            .flat_map(|name| format!("{name:\0<8}").into_bytes())
            .flat_map(|byte| u32::from(byte).to_le_bytes()),
    );
    let reversed = lines("wet sand,sea,sun", |row| bits(row, ",").chars().rev().collect());
    assert_whole(&read(reversed, npz(&[("classes", &names), ("scores", &scored[0])])), "names");

    let with_nan = npy(
        "<f8",
        false,
        "(6, 3)",
        by_row().flat_map(|score| if score == 1.0 { f64::NAN } else { score }.to_le_bytes()),
    );
    for (scores, words) in [
        (
            npy("|O", false, "(6,)", *b"\x80\x04."),
            "np.save(\"scores.npy\", np.array(list(scores), dtype=float))",
        ),
        (npz(&[("scores", &npy("|O", false, "(6,)", []))]), "its “scores” is a pickled array"),
        (with_nan, "row 5, column 3 (at [4, 2]): the score is NaN"),
        (scored[0][..100].to_vec(), "damaged or cut short"),
        (npy("<f8", false, "(3, 6, 2)", []), "[:, :, 1].T"),
        (npy("<f8", false, "(100000, 1000)", []), "20 million scores"),
        (npy("<f8", false, "(99999999999, 99999999999)", []), "too large"),
        (npy("<f8", false, &"(".repeat(400), []), "not a plain array"),
        (
            npz(&[("val", &scored[0]), ("test", &scored[0])]),
            "any of “val”, “test” could be the scores",
        ),
    ] {
        assert_says(&refusal(&truths[0], scores).reason, words);
    }
}

#[test]
fn no_damage_makes_the_reader_panic() {
    let array = npy(
        "<f4",
        false,
        "(6, 3)",
        SCORES.as_flattened().iter().flat_map(|&score| (score as f32).to_le_bytes()),
    );
    let files = [
        truth_csv().into_bytes(),
        scores_csv().into_bytes(),
        lines("", pipeline).into_bytes(),
        npz(&[("p", &array)]),
        array,
    ];
    let mut draws = Draws(1);
    let mut below = |count: usize| (draws.uniform() * count as f64) as usize;
    for _ in 0..3000 {
        let [truth, scores] = [0, below(files.len())].map(|file| {
            let mut bytes = files[file].clone();
            for _ in 0..below(3) {
                let place = below(bytes.len());
                bytes[place] = b"019,\n.-[]{}\" x"[below(14)];
            }
            bytes
        });
        if let Ok(Some(found)) = try_with(truth, scores, &Choices::default()) {
            assert!(found.rows().flatten().all(|p| (0.0..=1.0).contains(p)));
        }
    }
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
            &read("", &file).notices.join(" "),
            &format!("The true labels are the tags in “{name}”"),
        );
    }
    // Another file's true labels were open before.
    let both = lines("sun,sea,wet sand,p_sun,p_sea,p_wet sand", |row| {
        format!("{},{}", bits(row, ","), scores(row, ","))
    });
    let as_long = read(lines("sun,sea,wet sand", |row| bits(5 - row, ",")), &both);
    assert_says(&as_long.questions[0].text, "true labels of its own");
    assert_whole(&insisted(&(truth_csv() + "1,1,1\n"), &both), "its own");
}

#[test]
fn scores_in_no_one_order_are_not_paired_by_position_unasked() {
    let (sorted, scores) = (
        lines("", |row| [1, 0, 2].map(|label| &TRUTHS[row][label..=label]).join(",")),
        lines("", |row| format!("{{{}}}", zero_shot(row))),
    );
    assert_says(&refusal(&sorted, &scores).reason, "in different orders");
    assert_whole(&insisted(&sorted, &scores), "alphabetical");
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
