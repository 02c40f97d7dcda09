//! Class lists, and their Moodle bank.

use std::collections::BTreeMap;

use exercises::{Class, KINDS, Mark, TOLERANCE, Value, question_bank, tags};

#[test]
fn a_class_list_is_read_or_refused_with_its_line() {
    let class = Class::read("\u{feff}A\t1\r\n\r\n  B,  2 \n", " owl ").unwrap();
    assert_eq!(class.names, ["A 1", "B, 2"]);
    // FNV-1a of “b, 2/owl/b, 2”, worked out apart.
    assert_eq!(class.student("B, 2"), "B, 2 4cc808f3");
    assert_eq!(Class::read("A", " ").unwrap().student("A"), "A");
    assert!(Class::read("a\nb\nA", "").unwrap_err().starts_with("Lines 1 and 3"));
    assert!(Class::read(&"a, ".repeat(50), "").unwrap_err().starts_with("Line 1"));
    assert!(
        Class::read(&(0..1001).map(|number| format!("{number}\n")).collect::<String>(), "")
            .unwrap_err()
            .contains("1,000")
    );
}

/// Grades a response by the rules of Moodle's page “Embedded Answers (Cloze) question type”.
fn moodle_grade(gap: &str, response: &str) -> bool {
    let [weight, kind, answers] = gap.splitn(3, ':').collect::<Vec<_>>()[..] else {
        panic!("{gap}")
    };
    assert!(weight == "1" && ["SHORTANSWER", "MULTICHOICE"].contains(&kind), "{gap}");
    assert!(
        kind != "MULTICHOICE"
            || ["yes", "Hamming loss"].iter().any(|first| answers
                .split(['~', '#'])
                .next()
                .unwrap()
                .ends_with(first)),
        "the order gives it away"
    );
    let matching = answers.split('~').find(|answer| {
        let (answer, feedback) = answer.split_once('#').unwrap_or((answer, ""));
        assert!(
            !feedback.contains(['#', '/', '"', '\\', '{']),
            "it would need escaping: {feedback}"
        );
        let answer = answer.strip_prefix('=').or(answer.strip_prefix("%0%")).unwrap();
        match answer.strip_suffix('*') {
            Some(start) => response.starts_with(start),
            None => answer.eq_ignore_ascii_case(response),
        }
    });
    matching.is_some_and(|answer| answer.starts_with('='))
}

fn gaps_in(text: &str) -> Vec<&str> {
    text.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0).collect()
}

/// Ways in which a student may write this value.
fn written(value: &Value) -> Vec<String> {
    match value {
        Value::Number(number) => {
            let decimals = [2, 3, 6].map(|places| format!("{number:.places$}"));
            let mut forms =
                vec![format!("{:.0}%", 100.0 * number), format!("{:.1} %", 100.0 * number)];
            forms.extend(value.to_string().split(" ≈ ").map(String::from));
            forms.extend(decimals.iter().map(|text| text.trim_start_matches('0').into()));
            forms.extend(decimals);
            forms.iter().flat_map(|text| [text.clone(), text.replace('.', ",")]).collect()
        }
        Value::Set(set) => {
            let mut names: Vec<&str> = set.relevant().map(|label| tags()[label]).collect();
            if names.is_empty() {
                names.push("none");
            }
            let in_order = names.join(" + ");
            names.reverse();
            vec![set.to_string(), in_order, names.join(", "), names.join(" and ").to_uppercase()]
        }
        _ => vec![value.to_string()],
    }
}

#[test]
fn moodle_takes_commas_fractions_percentages_and_names_just_where_the_site_does() {
    let numbers =
        [0.0, 0.035, 0.04, 0.1, 0.35, 1.0 / 3.0, 0.4, 0.5, 1.0, 4.0, 35.0].map(Value::Number);
    let others: Vec<Value> = [crate::sets(&[0, 1, 2, 3, 4, 5, 6, 7]), numbers.into()].concat();
    for kind in &KINDS {
        for student in (0..10).map(|number| number.to_string()) {
            let bank = question_bank(&Class::read(&student, "").unwrap(), &[kind]);
            let parts = kind.exercise(&student).parts;
            let has_number = parts.iter().any(|part| matches!(part.right[0], Value::Number(_)));
            assert_eq!(bank.contains("such as 0.35 or 0,35"), has_number);
            for (gap, part) in gaps_in(&bank).into_iter().zip(parts) {
                for response in part.right.iter().flat_map(written) {
                    assert!(moodle_grade(gap, &response), "{response} in {gap}");
                }
                let listed = gap.splitn(3, ':').last().unwrap().split('~');
                let listed =
                    listed.filter_map(|answer| Some(answer.strip_prefix('=')?.replace('*', "99")));
                for response in listed.chain(others.iter().flat_map(written)) {
                    let is_right = part.mark(&response) == Mark::Right;
                    assert!(is_right || !moodle_grade(gap, &response), "{response} in {gap}");
                }
            }
        }
    }
}

#[test]
fn the_bank_is_moodles_xml_marks_as_we_do_and_keeps_names_as_text() {
    let hostile = [
        "<script>alert(1)</script>",
        "]]></text></name>",
        "{1:SA:=x} & \"y\" &amp;",
        "$course$/a\u{0}b\u{ffff}",
        "طالب ١",
    ];
    let list = hostile
        .iter()
        .map(|name| name.to_string())
        .chain((0..95).map(|number| number.to_string()))
        .collect::<Vec<_>>()
        .join("\n");
    let class = Class::read(&list, "owl").unwrap();
    let bank = question_bank(&class, &KINDS.each_ref());
    let document = roxmltree::Document::parse(&bank).unwrap();
    assert_eq!(document.root_element().tag_name().name(), "quiz");
    let mut questions = document.root_element().children().filter(roxmltree::Node::is_element);
    let mut next = |kind: &str| {
        let question = questions
            .next()
            .filter(|own| own.has_tag_name("question") && own.attribute("type") == Some(kind))
            .unwrap();
        let text = |child: roxmltree::Node| {
            child
                .first_element_child()
                .filter(|own| own.has_tag_name("text"))
                .unwrap()
                .text()
                .unwrap()
                .to_string()
        };
        question
            .children()
            .filter(roxmltree::Node::is_element)
            .map(|child| (child.tag_name().name(), text(child)))
            .collect::<BTreeMap<_, _>>()
    };
    // What a browser would show of some HTML, which must be well formed.
    let shown = |html: &str| {
        let wrapped = format!("<div>{html}</div>");
        let parsed = roxmltree::Document::parse(&wrapped).unwrap();
        assert!(!parsed.descendants().any(|node| node.has_tag_name("script")));
        parsed
            .descendants()
            .filter(roxmltree::Node::is_text)
            .filter_map(|node| node.text())
            .collect::<String>()
    };
    for kind in &KINDS {
        assert_eq!(
            next("category")["category"],
            format!("$course$/top/Multi-Label Lab/{}", kind.title.text())
        );
        for name in &class.names {
            let (question, exercise) = (next("cloze"), kind.exercise(&class.student(name)));
            assert_eq!(shown(&question["name"]), format!("{}: {name}", kind.title.text()));
            assert_eq!(shown(&question["generalfeedback"]), exercise.working.concat());
            let text = shown(&question["questiontext"]);
            let gaps = gaps_in(&text);
            assert_eq!(gaps.len(), exercise.parts.len());
            for (gap, part) in gaps.into_iter().zip(&exercise.parts) {
                let typed = |value: &Value| {
                    if let Value::Number(number) = value {
                        format!("{number:.2}")
                    } else {
                        value.to_string()
                    }
                };
                assert!(part.right.iter().all(|right| moodle_grade(gap, &typed(right))), "{gap}");
                assert!(
                    !part.slips.iter().any(|(slip, _)| moodle_grade(gap, &typed(slip))),
                    "{gap}"
                );
                if let Value::Number(right) = part.right[0] {
                    assert!(!moodle_grade(gap, &(right + 2.0 * TOLERANCE).to_string()));
                }
            }
        }
    }
    assert!(questions.next().is_none());
}
