//! A question bank in Moodle's XML: a category for each kind, with an embedded-answers (cloze) question for each student.

use crate::{Class, Exercise, Kind, Part, Value, how_to_answer, spellings};

/// Moodle makes a box as wide as its longest answer, which would give away how many tags are right. This is longer.
const SET_BOX_FILLER: &str = "%0%(any answer that is wrong)";

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Moodle takes every text for HTML, once the XML is read.
fn element(name: &str, attributes: &str, html: &str) -> String {
    format!("    <{name}{attributes}><text>{}</text></{name}>\n", escaped(html))
}

pub fn question_bank(class: &Class, kinds: &[&Kind]) -> String {
    let mut bank = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n");
    for kind in kinds {
        let category =
            element("category", "", &format!("$course$/top/Multi-Label Lab/{}", kind.title.text()));
        bank += &format!("  <question type=\"category\">\n{category}  </question>\n");
        for name in &class.names {
            let exercise = kind.exercise(&class.student(name));
            let working: String = exercise.working.iter().map(|step| paragraph(step)).collect();
            // A name goes into nothing but the question's own, where no answer syntax is read.
            bank += &format!(
                "  <question type=\"cloze\">\n{}{}{}  </question>\n",
                element("name", "", &escaped(&format!("{}: {name}", kind.title.text()))),
                element("questiontext", " format=\"html\"", &question_text(&exercise)),
                element("generalfeedback", " format=\"html\"", &working),
            );
        }
    }
    bank + "</quiz>\n"
}

/// These signs mean something inside a gap, and a translation may hold them.
fn in_a_gap(text: &str) -> String {
    ['}', '#', '~']
        .iter()
        .fold(escaped(text), |text, &sign| text.replace(sign, &format!("\\{sign}")))
}

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>", escaped(text))
}

fn question_text(Exercise { story, table, parts, .. }: &Exercise) -> String {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let tag = if index == 0 { "th" } else { "td" };
        format!(
            "<tr>{}</tr>",
            cells
                .iter()
                .map(|cell| format!("<{tag}>{}</{tag}>", escaped(cell)))
                .collect::<String>()
        )
    };
    let rows: String = table.iter().enumerate().map(row).collect();
    let questions: String = parts
        .iter()
        .map(|part| format!("<p>{} {}</p>", escaped(&part.question), gap(part)))
        .collect();
    let has_number = parts.iter().any(|part| matches!(part.right[0], Value::Number(_)));
    let numbers = say!(exercises::write_number_as_decimal);
    let how = paragraph(
        &[how_to_answer(parts.iter())]
            .into_iter()
            .chain(has_number.then(|| numbers.into()))
            .collect::<Vec<_>>()
            .join(" "),
    );
    format!(
        "{}<table class=\"table table-sm w-auto\">{rows}</table>{questions}{how}",
        paragraph(story)
    )
}

/// Such as `{1:SHORTANSWER:=0.35~=0,35~=7/20~%0%0.65#That is the share that is right.}`. A number is compared as
/// text too, because Moodle's numerical type reads `0,35` as 35 in English, and takes no fraction or percentage.
fn gap(part: &Part) -> String {
    let mut answers: Vec<String> =
        part.right.iter().flat_map(spellings::all).map(|answer| format!("={answer}")).collect();
    for (value, slip) in &part.slips {
        answers.extend(
            spellings::usual(value).iter().map(|answer| format!("%0%{answer}#{}", in_a_gap(slip))),
        );
    }
    let kind = match part.right[0] {
        Value::YesOrNo(is_so) => {
            // Or the right one would always come first.
            answers.rotate_left(usize::from(!is_so));
            "MULTICHOICE"
        }
        Value::OneOf(choices, _) => {
            // Every choice is right or a slip. Their own order gives nothing away.
            answers.sort_by_key(|answer| {
                choices.iter().position(|choice| {
                    answer.split('#').next().is_some_and(|text| text.ends_with(choice.text()))
                })
            });
            "MULTICHOICE"
        }
        Value::Set(_) => {
            answers.push(SET_BOX_FILLER.into());
            "SHORTANSWER"
        }
        _ => "SHORTANSWER",
    };
    format!("{{1:{kind}:{}}}", answers.join("~"))
}
