//! What labelling tools record beside the tags, and which changes their meaning.

use crate::reading::*;

fn opened(lines: &[String]) -> multilabel::corpus::Corpus {
    corpus(&[("export.jsonl", lines.join("\n").as_bytes())]).unwrap()
}

#[test]
fn lines_that_accept_or_reject_one_label_make_a_row_for_each_item() {
    let truths = [[true, false], [true, true], [false, false], [false, true]];
    let line = |item: usize, label: &str, answer: &str| {
        format!(
            r#"{{"text": "note {item}", "size": {item}, "_task_hash": {}, "label": "{label}", "answer": "{answer}"}}"#,
            label.len() + item
        )
    };
    let mut lines = vec![line(0, "sea, rough", "ignore")];
    for (place, label) in ["sea, rough", "sun"].into_iter().enumerate() {
        let answer = |item: usize| if truths[item][place] { "accept" } else { "reject" };
        lines.extend((0..4).map(|item| line(item, label, answer(item))));
    }
    assert_eq!(tags_by_row(&opened(&lines)), ["sea, rough", "sea, rough+sun", "", "sun"]);
    assert!(notices(&lines.join("\n")).contains("A label that was not asked is unknown"));
}

#[test]
fn the_answers_to_several_questions_stay_apart() {
    let task = |answers: [(&str, &str); 5]| {
        let results = answers.map(|(question, answer)| {
            format!(r#"{{"value": {{"choices": ["{answer}"]}}, "from_name": "{question}", "type": "choices"}}"#)
        });
        format!(
            r#"{{"data": {{"size": 1.5}}, "annotations": [{{"result": [{}]}}]}}"#,
            results.join(",")
        )
    };
    let lines = [
        task([("topic", "sea"), ("urgent", "Yes"), ("spam", "No"), ("tone", "1"), ("pace", "0")]),
        task([("topic", "sun"), ("urgent", "No"), ("spam", "Yes"), ("tone", "0"), ("pace", "0")]),
    ];
    assert_eq!(
        tags_by_row(&opened(&lines)),
        ["pace: 0+sea+tone: 1+urgent", "pace: 0+spam+sun+tone: 0"]
    );
}

#[test]
fn a_checklist_gives_its_options_and_those_nested_in_them() {
    let option = |name: &str, nested: &str| {
        format!(
            r#"{{"feature_id": "f", "name": "{name}", "value": "v", "classifications": [{nested}]}}"#
        )
    };
    let checklist = |options: &[String]| {
        format!(r#"{{"name": "Topics", "checklist_answers": [{}]}}"#, options.join(","))
    };
    let row = |(size, (answers, is_skipped)): (usize, (String, bool))| {
        format!(
            r#"{{"data_row": {{"size": {size}.5}}, "projects": {{"p1": {{"labels": [{{"id": "l", "performance_details": {{"skipped": {is_skipped}}},
                "annotations": {{"objects": [], "classifications": [{answers}]}}}}]}}}}}}"#
        )
    };
    let remark = r#"{"name": "Remark", "text_answer": {"content": "hm"}}"#;
    let kind = format!(r#"{{"name": "Kind", "radio_answer": {}}}"#, option("ferry", ""));
    let answers = [
        (checklist(&[option("sea", ""), option("sun", "")]), false),
        (format!("{},{remark}", checklist(&[option("boat", &kind)])), false),
        (String::new(), true),
        (String::new(), false),
    ];
    let corpus = opened(&answers.into_iter().enumerate().map(row).collect::<Vec<_>>());
    assert_eq!(tags_by_row(&corpus), ["sea+sun", "boat+ferry", ""]);
    assert_eq!(corpus.summary().unlabelled_rows, 1);
}

#[test]
fn a_record_that_nobody_has_answered_is_not_one_without_tags() {
    let nested =
        |tags: &str| format!(r#""responses": {{"topics": [{{"value": {tags}, "user_id": "u"}}]}}"#);
    let flat = |tags: &str| format!(r#""topics.responses": [{tags}]"#);
    let tags = [r#"["sea", "sun"]"#, r#"["sun"]"#, "[]"];
    for (answered, pending) in
        [(tags.map(nested), r#""responses": {}"#), (tags.map(flat), r#""topics.responses": null"#)]
    {
        let all = answered.iter().map(String::as_str).chain([pending]).zip(0..);
        let corpus = opened(
            &all.map(|(labels, size)| format!(r#"{{"size": {size}.5, {labels}}}"#))
                .collect::<Vec<_>>(),
        );
        assert_eq!(tags_by_row(&corpus), ["sea+sun", "sun", ""]);
        assert_eq!(corpus.summary().unlabelled_rows, 1);
    }
}

#[test]
fn a_word_that_a_tool_uses_too_may_name_a_feature_or_a_label() {
    let (names, sets, features) = read("predictions,praise,suggestions\n2.5,yes,no\n0.5-,no,yes\n");
    assert_eq!(
        (&*names, &*sets, features),
        ("praise|suggestions", "10 01", vec![vec![2.5], vec![-0.5]])
    );
}

#[test]
fn pending_draft_and_discarded_answers_are_no_labels() {
    let flat = |answers: &str, statuses: &str| {
        format!(r#""topics.responses": {answers}, "topics.responses.status": {statuses}"#)
    };
    let nested = |status: &str| {
        format!(
            r#""responses": {{"topics": [{{"value": ["fog"], "user_id": "u", "status": "{status}"}}]}}"#
        )
    };
    let argilla = |cells: &[String]| {
        let line =
            |(cells, size)| format!(r#"{{"size": {size}.5, "status": "pending", {cells}}}"#) + "\n";
        cells.iter().zip(0..).map(line).collect::<String>()
    };
    let given = |tags: &str| nested("submitted").replace(r#""fog""#, tags);
    for text in [
        "id,annotation_id,annotator,size,topics\n1,7,1,1.5,sea|sun\n2,,,2.5,\n3,8,1,3.5,sun\n4,,,4.5,\n".into(),
        "id,annotator,status,size,tags\n1,p,submitted,1.5,sea|sun\n2,p,draft,2.5,fog\n3,p,submitted,3.5,sun\n4,q,discarded,4.5,\n".into(),
        "size,was_cancelled,tags\n1.5,False,sea|sun\n2.5,True,fog\n3.5,False,sun\n4.5,True,\n".into(),
        argilla(&[
            flat(r#"[["sea", "sun"], ["fog"], []]"#, r#"["submitted", "draft", "discarded"]"#),
            flat(r#"[["fog"]]"#, r#"["draft"]"#),
            flat(r#"[["sun"]]"#, r#"["submitted"]"#),
            flat("[null]", r#"["discarded"]"#),
        ]),
        argilla(&[given(r#""sea", "sun""#), nested("draft"), given(r#""sun""#), nested("discarded")]),
    ] {
        let corpus = unasked(&[("a", &text)]);
        assert_eq!((tags_by_row(&corpus).join(" "), corpus.summary().unlabelled_rows), ("sea+sun sun".into(), 2), "{text}");
    }
    // An order can be pending too.
    assert_eq!(
        unasked(&[("a", "status,size,tags\npending,1.5,a|b\ncompleted,2.5,b\n")])
            .summary()
            .training_rows,
        2
    );
}
