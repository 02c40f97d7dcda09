//! The exports of a form's “tick all that apply” question.

use multilabel::corpus::{Choices, Poll, Refusal};

use crate::reading::*;

const QUESTION: &str = "Where do you study?";
const CHOICES: [&str; 3] = ["At home, alone", "In a library (town, school)", "On the bus"];
const PEOPLE: [&str; 7] = ["100", "110", "111", "100", "011", "000", "110"];
const COUNTS: &str = "000:1 011:1 100:2 110:2 111:1";

fn read_with(text: &str, choices: &Choices) -> Result<Poll, Refusal> {
    Poll::read(("form.csv", &|| text.as_bytes().to_vec()), choices)
}

fn counts(poll: &Poll) -> String {
    let mut all: Vec<String> =
        poll.counts.iter().map(|(answer, count)| format!("{answer}:{count}")).collect();
    all.sort();
    all.join(" ")
}

fn export(head: &str, choices: [&str; 3], line: impl Fn(usize, Vec<&str>) -> String) -> String {
    let ticked = |answer: &str| {
        choices
            .into_iter()
            .zip(answer.chars())
            .filter(|(_, tick)| *tick == '1')
            .map(|(choice, _)| choice)
            .collect()
    };
    PEOPLE.iter().enumerate().fold(format!("{head}\r\n"), |text, (person, answer)| {
        text + &line(person, ticked(answer)) + "\r\n"
    })
}

fn of_google(choices: [&str; 3]) -> String {
    export(&format!("Timestamp,{QUESTION}"), choices, |person, ticks| {
        format!("12/31/2026 9:1{person}:00,\"{}\"", ticks.join(", "))
    })
}

#[test]
fn choices_that_hold_commas_are_counted_whole_from_every_form() {
    let with_semicolons = |person, ticks: Vec<&str>| {
        format!("\"2026/12/31 9:1{person}:00 AM GMT+1\",\"{}\"", ticks.join(";"))
    };
    let of_microsoft = |person, ticks: Vec<&str>| {
        format!(
            "{person},12/31/26 9:1{person}:00,anonymous,\"{}\"",
            ticks.iter().map(|tick| format!("{tick};")).collect::<String>()
        )
    };
    let of_feedback = |person, ticks: Vec<&str>| {
        format!("{person},\"Thursday, 31 December 2026, 9:10 AM\",\"{}\"", ticks.join("\n"))
    };
    let of_questionnaire = |person, ticks: Vec<&str>| {
        format!(
            "{person},{}",
            CHOICES.map(|choice| u8::from(ticks.contains(&choice)).to_string()).join(",")
        )
    };
    for text in [
        of_google(CHOICES),
        export(&format!("Last name,{QUESTION}"), CHOICES, |person, ticks| {
            format!(
                "N{person},\"{}\"",
                if ticks.is_empty() { "-".into() } else { ticks.join("; ") }
            )
        }),
        export(&format!("Email address,Group,{QUESTION}"), CHOICES, |person, ticks| {
            let lines = ticks
                .iter()
                .chain(ticks.is_empty().then_some(&""))
                .map(|tick| format!("p{person}@example.org,A,\"{tick}\""));
            lines.collect::<Vec<_>>().join("\r\n")
        }),
        export(&format!("Timestamp,{QUESTION}"), CHOICES, with_semicolons),
        export(&format!("\u{feff}ID,Start time,Email,{QUESTION}"), CHOICES, of_microsoft),
        export(&format!("Response number,Date,{QUESTION}"), CHOICES, of_feedback),
        export(
            &format!(
                "Response,{}",
                CHOICES.map(|choice| format!("\"Q01_{QUESTION}->{choice}\"")).join(",")
            ),
            CHOICES,
            of_questionnaire,
        ),
    ] {
        let poll = read_with(&text, &Choices::default())
            .unwrap_or_else(|refusal| panic!("{refusal}: {text}"));
        assert_eq!((&*poll.question, &*counts(&poll)), (QUESTION, COUNTS), "{text}");
        assert_eq!(poll.choices, CHOICES, "{text}");
    }
}

#[test]
fn two_pieces_that_always_come_together_are_asked_about() {
    let text = of_google(["Paris, Texas", "Rome", "Oslo"]);
    let Err(Refusal::Doubt(question)) = read_with(&text, &Choices::default()) else {
        panic!("it asks")
    };
    let [two, one] = [0, 1].map(|place| {
        read_with(&text, &answering(question.text.clone(), question.answers[place].clone()))
            .unwrap()
    });
    assert_eq!(two.choices, ["Paris", "Texas", "Rome", "Oslo"]);
    assert_eq!((&*one.choices[0], &*counts(&one)), ("Paris, Texas", COUNTS));
}

#[test]
fn people_who_ticked_nothing_can_be_left_out() {
    let text = of_google(CHOICES);
    let question = read_with(&text, &Choices::default()).unwrap().questions.remove(0);
    let poll = read_with(&text, &answering_with(question, "They skipped the question")).unwrap();
    assert_eq!(Some(&*counts(&poll)), COUNTS.strip_prefix("000:1 "));
}

#[test]
fn of_two_questions_the_reader_picks_one_and_a_file_without_ticks_is_refused() {
    let text = export("Pets,Places", CHOICES, |person, ticks| {
        format!("{},\"{}\"", ["Cat;Dog", "Cat"][person % 2], ticks.join(";"))
    });
    let Err(Refusal::Doubt(question)) = read_with(&text, &Choices::default()) else {
        panic!("it asks")
    };
    let choices = answering(question.text.clone(), question.answers[0].clone());
    assert_eq!(counts(&read_with(&text, &choices).unwrap()), "10:3 11:4");
    let refusal = read_with("Name,Age\nAna,20\nBo,21\n", &Choices::default()).unwrap_err();
    assert!(refusal.to_string().contains("2 to 8 choices"));
}
