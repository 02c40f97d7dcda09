//! Kinds of files that each have several spellings.

use multilabel::corpus::{Choices, Given, ScoreSet};

use multilabel::formats::{File, Sheet};

use crate::reading::*;

const NAMES: [&str; 4] = ["brakes", "chain", "gears", "rear light"];
const ROWS: usize = 30;

fn tags(row: usize) -> Vec<&'static str> {
    (0..4).filter(|label| (row % 15 + 1) >> label & 1 == 1).map(|label| NAMES[label]).collect()
}

fn text(row: usize) -> String {
    format!("the bike of the {row}th day is noisy")
}

fn lines(head: &str, line: impl Fn(usize) -> String) -> String {
    (0..ROWS).fold(head.into(), |all, row| all + &line(row) + "\n")
}

fn each(row: usize, gap: &str, write: impl Fn(usize, &str) -> String) -> String {
    let numbered = tags(row)
        .into_iter()
        .map(|tag| write(NAMES.iter().position(|&name| name == tag).unwrap(), tag));
    numbered.collect::<Vec<_>>().join(gap)
}

#[track_caller]
fn assert_read(file: &str, has_features: bool) {
    let corpus =
        corpus(&[("a", file.as_bytes())]).unwrap_or_else(|cause| panic!("{cause}: {file}"));
    let summary = corpus.summary();
    assert_eq!(
        (summary.training_rows, summary.labels.len(), &summary.doubt),
        (ROWS, 4, &None),
        "{file}"
    );
    if has_features {
        assert_eq!(
            tags_by_row(&corpus),
            (0..ROWS).map(|row| tags(row).join("+")).collect::<Vec<_>>(),
            "{file}"
        );
    }
}

#[test]
fn tags_may_run_on_into_further_cells() {
    for (head, separator) in
        [("", ","), ("", "\t"), ("text,tags\n", ","), ("text;tag1;tag2;tag3;tag4\n", ";")]
    {
        assert_read(
            &lines(head, |row| [text(row), tags(row).join(separator)].join(separator)),
            true,
        );
    }
    assert_read(
        &lines("id,size,tags\n", |row| format!("r{row},{row}.5,{}", tags(row).join(","))),
        true,
    );
    assert_read(&lines("", |row| format!("img{row}.jpg,{}", tags(row).join(","))), false);
    // Commas in a text without quotes are a mistake, and no tags.
    let unquoted = lines("text,label\n", |row| {
        format!("{}{},{}", text(row), [", sadly", "", ""][row % 3], NAMES[row % 2])
    });
    assert!(problem(unquoted).contains("needs quotes"));
}

#[test]
fn a_tag_may_be_an_object_or_a_tools_number() {
    for object in
        [r#"{"uri": "TAG"}"#, r#"{"mesh": "TAG"}"#, r#"{"id": 7, "code": "TAG", "weight": 0.5}"#]
    {
        let line = |row| {
            format!(
                r#"{{"text": "{}", "subjects": [{}]}}"#,
                text(row),
                each(row, ",", |_, tag| object.replace("TAG", tag))
            )
        };
        assert_read(&lines("", line), true);
    }
    let options = (0..4)
        .map(|id| format!(r#"{{"id": {id}, "text": "{}"}}"#, NAMES[id]))
        .collect::<Vec<_>>()
        .join(",");
    let accepted = |row| each(row, ",", |number, _| number.to_string());
    assert_read(
        &lines("", |row| {
            format!(
                r#"{{"text": "{}", "options": [{options}], "accept": [{}], "answer": "accept"}}"#,
                text(row),
                accepted(row)
            )
        }),
        true,
    );
}

#[test]
fn a_text_may_be_a_list_of_words() {
    for key in ["tokens", "doc_token", "x"] {
        let line = |row| {
            format!(
                r#"{{"{key}": {:?}, "doc_label": {:?}}}"#,
                text(row).split(' ').collect::<Vec<_>>(),
                tags(row)
            )
        };
        assert_read(&lines("", line), true);
    }
}

#[test]
fn the_lines_of_an_images_boxes_are_one_row() {
    for head in [
        "filename,class,xmin,ymin,xmax,ymax\n",
        "image_id,label,x,y,width,height\n",
        "image,class_name,class_id,left,top,area\n",
    ] {
        let boxes = |row| {
            each(row, "\n", |number, tag| {
                [7, 9]
                    .map(|size| {
                        format!(
                            "img{row}.jpg,{tag},{number},{},{},{size}",
                            row + size,
                            3 * size + number
                        )
                    })
                    .join("\n")
            })
        };
        assert_read(&lines(head, boxes), false);
    }
}

#[test]
fn slots_may_be_named_cat_and_fasttext_may_be_quoted() {
    let slots = |row| tags(row).into_iter().chain([""; 6]).take(6).collect::<Vec<_>>().join(",");
    assert_read(
        &lines("text,cat_1,cat_2,cat_3,cat_4,cat_5,cat_6\n", |row| {
            format!("{},{}", text(row), slots(row))
        }),
        true,
    );
    let labels = |row| each(row, " ", |_, tag| format!("__label__{}", tag.replace(' ', "_")));
    assert_read(&lines("", |row| format!("\"{} well, {}\"", labels(row), text(row))), false);
}

#[test]
fn the_errors_of_a_spreadsheet_are_missing_values() {
    assert_eq!(
        read("x,a,b\n1,0,1\n#DIV/0!,1,0\n3,1,1\n#VALUE!,0,0\n").2,
        [[1.0], [2.0], [3.0], [2.0]]
    );
}

#[test]
fn a_plain_list_of_sentences_is_predicted_with_its_commas() {
    let training =
        lines("id,message,tags\n", |row| format!("r{row},{},{}", text(row), tags(row).join(";")));
    for list in [
        "Well, it squeaks, sadly\nIt rattles, too\nNo light\n",
        "message\n\"Well, it squeaks\"\nIt rattles, too\nNo light\n",
    ] {
        let corpus = with_rows_to_predict(
            &[("a.csv", training.as_bytes()), ("b.txt", list.as_bytes())],
            &Choices::default(),
        )
        .unwrap();
        assert_eq!(
            corpus.predict("br".parse().unwrap(), &Default::default()).unwrap().len(),
            3,
            "{list}"
        );
    }
}

#[test]
fn pairs_and_triples_need_no_header() {
    let score = |row, name| if tags(row).contains(&name) { 0.75 } else { 0.25 };
    for (stem, gap) in [("job", "\t"), ("doc-", ","), ("", ";")] {
        let pairs =
            lines("", |row| each(row, "\n", |_, tag| format!("{stem}{}{gap}{tag}", row + 95)));
        let triples = lines("", |row| {
            NAMES
                .map(|name| format!("{stem}{}{gap}{name}{gap}{}", row + 95, score(row, name)))
                .join("\n")
        });
        let [truth, scores] = [&pairs, &triples].map(|text| move || text.as_bytes().to_vec());
        let truths: [Given; 1] = [("pairs", &truth)];
        let set = ScoreSet::read(&truths, Some(("triples", &scores)), &Choices::default())
            .unwrap_or_else(|cause| panic!("{cause}: {pairs}"));
        let scored = set.unwrap().scored.unwrap();
        let decided: Vec<_> = scored
            .probabilities()
            .map(|row| multilabel::decision::Rule::Half.decide(row))
            .collect();
        let subset = multilabel::decision::Objective::Loss(multilabel::Loss::Subset);
        assert_eq!((decided.len(), scored.judge(&decided).unwrap().loss(subset).mean), (ROWS, 0.0));
    }
}

#[test]
fn rows_may_lie_deep_in_an_answer_and_a_tag_may_be_denied() {
    for (key, no, yes) in
        [("accepted", false, true), ("is_present", false, true), ("rejected", true, false)]
    {
        let item = |row| {
            let offered = NAMES.map(|name| {
                format!(
                    r#"{{"name": "{name}", "{key}": {}}}"#,
                    if tags(row).contains(&name) { yes } else { no }
                )
            });
            format!(r#"{{"text": "{}", "tags": [{}]}}"#, text(row), offered.join(", "))
        };
        let items: Vec<String> = (0..ROWS).map(item).collect();
        assert_read(
            &format!(r#"{{"meta": {{"v": 2}}, "result": {{"items": [{}]}}}}"#, items.join(", ")),
            true,
        );
    }
}

#[test]
fn a_table_on_its_side_and_a_misread_separator_are_doubted() {
    let of_label = |name: &str| {
        (0..ROWS).fold(name.to_string(), |line, row| {
            line + if tags(row).contains(&name) { ",1" } else { ",0" }
        })
    };
    let turned = (0..ROWS).fold("label".into(), |line: String, row| format!("{line},S{row}"))
        + "\n"
        + &NAMES.map(of_label).join("\n");
    let stray = lines("text~|~tags\n", |row| format!("{}~|~{}", text(row), tags(row).join(",")));
    let in_words = lines("text,tags\n", |row| {
        format!("{},\"{}\"", text(row), tags(row).join(", ").replacen(", ", " and ", 1))
    });
    for (file, words) in [
        (turned, "only 4 items, but 30 labels"),
        (stray, "only by a sign at one end"),
        (in_words, "two others that were joined"),
    ] {
        let cause = corpus(&[("a", file.as_bytes())]).map(drop).unwrap_err().to_string();
        assert!(cause.contains(words), "{cause}");
    }
}

#[test]
fn scores_may_follow_their_names_and_identifiers_may_have_a_prefix() {
    let truth = lines("ticket,tags\n", |row| format!("{},{}", row + 1000, tags(row).join(";")));
    let notations: [fn(&str, bool) -> String; 2] = [
        |name, is_true| format!("{name} ({}%)", if is_true { 92.5 } else { 12.5 }),
        |name, is_true| format!("{name}: {}", if is_true { 0.925 } else { 0.125 }),
    ];
    for write in notations {
        let scores = lines("ref\tout\n", |line| {
            let row = line * 7 % ROWS;
            format!(
                "TCK-{}\t{}",
                row + 1000,
                NAMES.map(|name| write(name, tags(row).contains(&name))).join(", ")
            )
        });
        let [truth, scores] = [&truth, &scores].map(|text| move || text.as_bytes().to_vec());
        let truths: [Given; 1] = [("truth", &truth)];
        let scored = ScoreSet::read(&truths, Some(("scores", &scores)), &Choices::default())
            .unwrap()
            .unwrap()
            .scored
            .unwrap();
        for (row, truth) in scored.probabilities().zip(scored.truths()) {
            let expected = truth.iter().map(|is_true| if is_true { 0.925 } else { 0.125 });
            assert!(
                row.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 1e-12),
                "{row:?}"
            );
        }
    }
}

#[test]
fn of_a_column_for_no_and_one_for_yes_the_second_is_the_score() {
    let truth = lines("id,tags\n", |row| format!("r{row},{}", tags(row).join(";")));
    for [no, yes] in [["0", "1"], ["False", "True"]] {
        let head =
            format!("id,{}\n", NAMES.map(|name| format!("{name}_{no},{name}_{yes}")).join(","));
        let scores = lines(&head, |row| {
            format!(
                "r{row},{}",
                NAMES
                    .map(|name| if tags(row).contains(&name) { "0.25,0.75" } else { "0.875,0.125" })
                    .join(",")
            )
        });
        let [truth, scores] = [&truth, &scores].map(|text| move || text.as_bytes().to_vec());
        let truths: [Given; 1] = [("truth", &truth)];
        let set = ScoreSet::read(&truths, Some(("scores", &scores)), &Choices::default())
            .unwrap()
            .unwrap();
        assert_eq!(
            (&set.names[..], set.rows().next().unwrap()),
            (&NAMES.map(String::from)[..], &[0.75, 0.125, 0.125, 0.125][..])
        );
    }
}

#[test]
fn ranked_choices_name_their_labels() {
    let truth = lines("id,tags\n", |row| format!("r{row},{}", tags(row).join(";")));
    let scores = lines("id,pred_1,conf_1,pred_2,conf_2,pred_3,conf_3,pred_4,conf_4\n", |row| {
        let mut choices =
            NAMES.map(|name| (if tags(row).contains(&name) { "0.75" } else { "0.25" }, name));
        choices.sort_by(|a, b| b.0.cmp(a.0));
        format!("r{row},{}", choices.map(|(score, name)| format!("{name},{score}")).join(","))
    });
    let [truth, scores] = [&truth, &scores].map(|text| move || text.as_bytes().to_vec());
    let truths: [Given; 1] = [("truth", &truth)];
    let scored = ScoreSet::read(&truths, Some(("scores", &scores)), &Choices::default())
        .unwrap()
        .unwrap()
        .scored
        .unwrap();
    assert!(
        scored
            .probabilities()
            .map(|row| multilabel::decision::Rule::Half.decide(row))
            .eq(scored.truths().iter().cloned())
    );
}

#[test]
fn a_header_may_take_several_rows() {
    let ticked =
        |row| NAMES.map(|name| if tags(row).contains(&name) { name } else { "" }).join(",");
    let options = NAMES.join(",");
    let survey =
        format!("Respondent,Age,Weight,What is wrong?,,,\n,Open answer,Open answer,{options}\n");
    assert_read(
        &lines(&survey, |row| {
            format!("{},{},{}.5,{}", 900 + row, 20 + row * 7 % 31, row * 5 % 17, ticked(row))
        }),
        true,
    );
    for head in [
        "id,age,weight,tags\n,years,kg,\n",
        "id,age,weight,tags\nWho,How old,How heavy,Faults\nq1,q2,q3,q4\n",
    ] {
        assert_read(
            &lines(head, |row| {
                format!("r{row},{},{}.5,{}", 20 + row * 7 % 31, row * 5 % 17, tags(row).join(";"))
            }),
            true,
        );
    }
}

#[test]
fn a_first_row_with_words_for_its_numbers_is_no_header() {
    let file = lines("id,age,weight,tags\nr99,old,heavy,chain\n", |row| {
        format!("r{row},{},{}.5,{}", 20 + row, row * 5 % 17, tags(row).join(";"))
    });
    assert!(
        corpus(&[("a", file.as_bytes())])
            .map_or(true, |read| read.summary().training_rows == ROWS + 1)
    );
}

#[test]
fn ruled_lines_are_no_rows() {
    let cells =
        |row: usize| format!("{}.5 | {}.25 | {}", row * 5 % 17, row * 7 % 31, tags(row).join(","));
    let (header, ruled) = ("size | age | tags", "+------+-----+------+");
    let boxed = |row| format!("| {} |", cells(row));
    assert_read(
        &(lines(&format!("{ruled}\n| {header} |\n{ruled}\n"), boxed)
            + ruled
            + "\n30 rows in set (0.00 sec)\n"),
        true,
    );
    assert_read(&lines(&format!("| {header} |\n| ---: | :--- | --- |\n"), boxed), true);
    assert_read(&(lines(&format!("{header}\n-----+-----+-----\n"), cells) + "(30 rows)\n"), true);
}

#[test]
fn tags_may_be_joined_by_and_or_carry_their_numbers_from_sharepoint() {
    let with_tags = |write: &dyn Fn(Vec<&str>) -> String| {
        lines("size,age,tags\n", |row| {
            format!("{}.5,{}.25,{}", row * 5 % 17, row * 7 % 31, write(tags(row)))
        })
    };
    assert_read(&with_tags(&|tags| tags.join(" and ")), true);
    let lookup =
        |tag: &str| format!("{tag};#{}", 10 + NAMES.iter().position(|name| *name == tag).unwrap());
    assert_read(
        &with_tags(&|tags| tags.into_iter().map(lookup).collect::<Vec<_>>().join(";#")),
        true,
    );
}

#[test]
fn merged_cells_leave_the_item_on_its_first_line() {
    use multilabel::corpus::Corpus;
    use multilabel::formats::{Role, Sheet};

    let file = lines("plot,altitude,species\n", |row| {
        format!("Plot {row},{},{}", 200 + row * 37 % 101, tags(row).join("\n,,"))
    });
    let sheet =
        Sheet::read(&[multilabel::formats::File { name: "a", bytes: file.as_bytes() }]).unwrap();
    let corpus = Corpus::new(
        sheet.into(),
        &[("plot", Role::Item), ("altitude", Role::Number), ("species", Role::Tags)],
    )
    .unwrap();
    let summary = corpus.summary();
    assert_eq!(summary.training_rows, ROWS);
    for (name, count) in summary.labels {
        assert_eq!(count, (0..ROWS).filter(|&row| tags(row).contains(&&*name)).count());
    }
}

#[test]
fn json_may_have_comments_and_the_fences_of_a_pasted_block() {
    let row = |row| format!(r#"{{"text": {:?}, "tags": {:?}}}"#, text(row), tags(row));
    for (head, foot) in
        [("// exported in May\n", ""), ("# a\n\n# b\n", "# c"), ("```json\n", "```")]
    {
        assert_read(&(lines(head, row) + foot), true);
        let rows: Vec<_> = (0..ROWS).map(row).collect();
        assert_read(&format!("{head}[\n{}\n]\n{foot}", rows.join(",\n")), true);
    }
    // A table's header may start like a comment.
    assert_read(
        &lines("#,text,tags\n", |row| format!("{row},{},{}", text(row), tags(row).join(";"))),
        true,
    );
}

#[test]
fn words_for_yes_and_no_are_not_taken_for_tags() {
    let typed = |turn: usize| {
        ["yes", "No.", "Y", "no", "yes (mild)", "ok", "yep", "nope", "none"][turn % 9]
    };
    let file = lines("Age,Rash,Nausea\n", |row| {
        format!("{},{},{}", 20 + row, typed(row), typed(row + 1 + row % 4))
    });
    let refusal = problem(file);
    assert!(refusal.contains("line 6 (row 5): the label “Rash” is “yes (mild)”"), "{refusal}");
}

#[test]
fn hashtags_in_a_text_are_its_tags_and_the_other_words_are_not() {
    let file = lines("minutes,notes\n", |row| {
        let hashed = each(row, " ", |_, tag| format!("#{}", tag.replace(' ', "_")));
        format!("{row}.5,It is late again {hashed}. See order #{row}")
    });
    let found = tags_by_row(&corpus(&[("a", file.as_bytes())]).unwrap());
    assert_eq!(found, (0..ROWS).map(|row| sorted(tags(row)).replace(' ', "_")).collect::<Vec<_>>());
}

#[test]
fn a_hashtag_ends_where_its_word_does() {
    let (names, ends) =
        (["c++", "node.js", "हिन्दी", "海"], ["", "🌊", "**", "</b>", "。", "...", "…"]);
    let own = |row: usize| [names[row % 4], names[(row + 1 + row / 4 % 3) % 4]];
    let file = lines("minutes,notes\n", |row| {
        let [first, second] = own(row);
        format!("{row}.5,It is late again #{first} #{second}{}", ends[row % ends.len()])
    });
    let found = tags_by_row(&corpus(&[("a", file.as_bytes())]).unwrap());
    assert_eq!(found, (0..ROWS).map(|row| sorted(own(row).into())).collect::<Vec<_>>());
}

#[test]
fn a_column_of_main_tags_goes_with_that_of_the_further_ones_unless_it_repeats_them() {
    let main = |row: usize| NAMES[row % 4];
    let further = |row: usize| -> Vec<&str> {
        (1..4)
            .filter(|step| (row / 4 + 1) >> (step - 1) & 1 == 1)
            .map(|step| NAMES[(row + step) % 4])
            .collect()
    };
    let all = |row: usize| [vec![main(row)], further(row)].concat();
    for (second, features) in [(&further as &dyn Fn(usize) -> Vec<&'static str>, 1), (&all, 2)] {
        let file = lines("mainly,year,also\n", |row| {
            format!("{},{}.5,{}", main(row), row * 7 % ROWS, second(row).join(";"))
        });
        let sheet = Sheet::read(&[File { name: "a", bytes: file.as_bytes() }]).unwrap();
        let roles = sheet.columns().iter().map(|column| column.role());
        assert_eq!(roles.filter(|role| role.is_feature()).count(), features);
    }
    let file = lines("mainly,year,also\n", |row| {
        format!("{},{row}.5,{}", main(row), further(row).join(";"))
    });
    let found = tags_by_row(&corpus(&[("a", file.as_bytes())]).unwrap());
    assert_eq!(found, (0..ROWS).map(|row| sorted(all(row))).collect::<Vec<_>>());
}

#[test]
fn slots_need_not_all_be_neighbours() {
    let all =
        |row: usize| -> Vec<&str> { (0..=row % 3).map(|step| NAMES[(row + step) % 4]).collect() };
    let file = lines("main,weight,also,other\n", |row| {
        let slot = |place: usize| all(row).get(place).copied().unwrap_or_default();
        format!("{},{row}.5,{},{}", slot(0), slot(1), slot(2))
    });
    let found = tags_by_row(&corpus(&[("a", file.as_bytes())]).unwrap());
    assert_eq!(found, (0..ROWS).map(|row| sorted(all(row))).collect::<Vec<_>>());
}

fn sorted(mut tags: Vec<&str>) -> String {
    tags.sort_unstable();
    tags.join("+")
}
