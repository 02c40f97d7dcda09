//! Files with many answers for each item, in the shapes that people have them.

use multilabel::Loss;
use multilabel::corpus::{AnswerSet, Choices, Corpus, Given, ScoreSet};
use multilabel::decision::Objective;
use multilabel::formats::{Answer, Doubt, File, Sheet};
use multilabel::votes::{Vote, Voting};

use crate::common::*;
use crate::reading::*;

/// Six items, whose numbers of answers differ. A blank stands between answers, and a dash is an answer of no tags.
const ITEMS: [&str; 6] = [
    "boat sun boat sun+tree sun+dog",
    "sun sun -",
    "tree tree+dog tree",
    "- - boat -",
    "dog dog",
    "boat+sun boat+sun sun",
];
const TRUTH: &str = "id,tags\ni5,\"boat, sun\"\ni4,dog\ni3,\ni2,tree\ni1,sun\ni0,sun\n";

fn answers_of(item: &str) -> Vec<Vec<&str>> {
    item.split(' ').map(|answer| answer.split('+').filter(|&tag| tag != "-").collect()).collect()
}

fn open(truth: Option<&str>, text: &str) -> Result<AnswerSet, String> {
    let [fetch_truth, fetch] =
        [truth.unwrap_or_default(), text].map(|text| move || text.as_bytes().to_vec());
    let truths: Vec<Given> = truth.map(|_| ("truth.csv", &fetch_truth as _)).into_iter().collect();
    AnswerSet::read(&truths, ("answers", &fetch), &Choices::default())
        .map_err(|refusal| refusal.to_string())
}

/// In the notation of [`ITEMS`].
fn written(set: &AnswerSet) -> Vec<String> {
    let answer = |tags: &Vec<u16>| match tags
        .iter()
        .map(|&tag| &*set.names[usize::from(tag)])
        .collect::<Vec<_>>()
        .join("+")
    {
        none if none.is_empty() => "-".into(),
        some => some,
    };
    set.items
        .iter()
        .map(|item| item.answers.iter().map(answer).collect::<Vec<_>>().join(" "))
        .collect()
}

fn per_item(head: &str, line: impl Fn(usize, Vec<Vec<&str>>) -> String) -> String {
    ITEMS
        .iter()
        .enumerate()
        .fold(head.into(), |text, (item, answers)| text + &line(item, answers_of(answers)) + "\n")
}

fn per_answer(head: &str, line: impl Fn(usize, usize, &[&str]) -> String) -> String {
    per_item(head, |item, answers| {
        answers
            .iter()
            .enumerate()
            .map(|(place, tags)| line(item, place, tags))
            .collect::<Vec<_>>()
            .join("\n")
    })
}

fn lists() -> String {
    per_item("", |item, answers| format!(r#"{{"id": "i{item}", "samples": {answers:?}}}"#))
}

#[test]
fn every_shape_gives_the_same_answers() {
    let in_python = |value: String| value.replace('"', "'");
    let in_columns = |item, answers: Vec<Vec<&str>>| {
        let cell = |place: usize| {
            answers.get(place).map_or(String::new(), |tags| in_python(format!("{tags:?}")))
        };
        format!("i{item};{}", (0..5).map(cell).collect::<Vec<_>>().join(";"))
    };
    let as_texts = |item, answers: Vec<Vec<&str>>| {
        format!(
            r#"{{"id": "i{item}", "completions": {:?}}}"#,
            answers.iter().map(|tags| tags.join(", ")).collect::<Vec<_>>()
        )
    };
    let of_tool = |item, answers: Vec<Vec<&str>>| {
        let given = |tags: &Vec<&str>| {
            format!(
                r#"{{"was_cancelled": false, "result": [{{"value": {{"choices": {tags:?}}}, "from_name": "topic", "type": "choices"}}]}}"#
            )
        };
        let all: Vec<String> = answers
            .iter()
            .map(given)
            .chain([r#"{"was_cancelled": true, "result": []}"#.into()])
            .collect();
        format!(
            r#"{{"id": "i{item}", "data": {{"text": "photo {item}"}}, "annotations": [{}]}}"#,
            all.join(",")
        )
    };
    let by_tag = |item, place, tags: &[&str]| {
        let tags = if tags.is_empty() { &["none"] } else { tags };
        tags.iter().map(|tag| format!("i{item},w{place},{tag}")).collect::<Vec<_>>().join("\n")
    };
    for text in [
        lists(),
        lists().replace('}', r#", "logprobs": [-0.5, -1.5], "temperature": 0.7, "seconds": 1.5}"#),
        per_item("id,answers\n", |item, answers| {
            in_python(format!("i{item},~{answers:?}~")).replace('~', "\"")
        }),
        per_item("id;run 1;run 2;run 3;run 4;run 5\n", in_columns),
        per_item("", as_texts),
        per_item("", of_tool),
        per_answer("\u{feff}id,sample,tags\r\n", |item, place, tags| {
            format!("i{item},{place},\"{}\"\r", tags.join(", "))
        })
        .replace("\r\n\n", "\r\n"),
        per_answer("", |item, place, tags| {
            format!(r#"{{"item_id": "i{item}", "annotator": "w{place}", "labels": {tags:?}}}"#)
        }),
        per_answer("id,worker,label\n", by_tag),
    ] {
        let set = open(None, &text).unwrap_or_else(|cause| panic!("{cause}: {text}"));
        assert_eq!(written(&set), ITEMS, "{text}");
        assert_eq!(set.items[2].identifier, "i2", "{text}");
        let fetch = || text.as_bytes().to_vec();
        let as_scores = ScoreSet::read(&[], Some(("answers", &fetch)), &Choices::default());
        assert!(as_scores.is_err_and(|refusal| refusal.is_of_many_answers()), "{text}");
    }
}

#[test]
fn the_truth_and_a_models_other_outputs_are_not_taken_for_answers() {
    let truths = ["sun", "sun", "tree", "none", "dog", "boat, sun"];
    let text = |tags: &[&str]| if tags.is_empty() { "none".into() } else { tags.join(", ") };
    let cells = |answers: &[Vec<&str>]| {
        (0..5)
            .map(|place| {
                answers.get(place).map_or(String::new(), |tags| format!("\"{}\"", text(tags)))
            })
            .collect::<Vec<_>>()
            .join(",")
    };
    let of_line = |item: usize, place, tags: &[&str]| {
        format!("i{item},{place},0.7,\"{}\",-0.{place}1,\"{}\"", text(tags), truths[item])
    };
    let of_objects = |item: usize, answers: Vec<Vec<&str>>| {
        let objects: Vec<String> = answers
            .iter()
            .map(|tags| format!(r#"{{"text": "{}", "logprob": -0.25}}"#, text(tags)))
            .collect();
        format!(
            r#"{{"id": "i{item}", "gold": "{}", "samples": [{}]}}"#,
            truths[item],
            objects.join(",")
        )
    };
    for file in [
        per_answer("doc_id,seed,temperature,pred,logprob,labels\n", of_line),
        per_answer("id,sample_idx,temperature,completion,logprob,gold\n", of_line),
        per_item("id,0,1,2,3,4,gold\n", |item, answers| {
            format!("i{item},{},\"{}\"", cells(&answers), truths[item])
        }),
        per_item(
            "id,labels,greedy,sample_0,sample_1,sample_2,sample_3,sample_4,logprob_0,logprob_1\n",
            |item, answers| {
                format!("i{item},\"{}\",sun,{},-0.5,-1.5", truths[item], cells(&answers))
            },
        ),
        per_item("", of_objects),
    ] {
        let set = open(None, &file).unwrap_or_else(|cause| panic!("{cause}: {file}"));
        assert_eq!(written(&set), ITEMS, "{file}");
        assert!(
            set.items
                .iter()
                .map(|item| item.truth.as_ref().unwrap()[0].size())
                .eq([1, 1, 1, 0, 1, 2]),
            "{file}"
        );
        assert!(
            set.notices.said().contains("each item has 2 to 5. The true labels are in"),
            "{file}"
        );
    }
}

#[test]
fn empty_cells_that_may_be_answers_or_not_are_asked_about() {
    let cause =
        open(None, "id,a,b,c\n1,sun,,sun\n2,boat,boat,\n3,sun,sun,\n4,sun,sun,\n").unwrap_err();
    assert!(cause.contains("What does an empty cell mean?"), "{cause}");
}

#[test]
fn a_column_of_ticks_for_each_tag_gives_one_answer_a_line() {
    let ticks = |tags: &[&str]| {
        ["boat", "sun", "tree", "dog"]
            .map(|tag| u8::from(tags.contains(&tag)).to_string())
            .join(",")
    };
    let text = per_answer("id,rater_id,boat,sun,tree,dog\n", |item, place, tags| {
        format!("i{item},{place},{}", ticks(tags))
    });
    assert_eq!(written(&open(None, &text).unwrap()), ITEMS);
}

#[test]
fn the_votes_are_judged_against_true_labels_in_any_order() {
    let report = Voting::new(open(Some(TRUTH), &lists()).unwrap(), Vec::new()).report().unwrap();
    // Only the first item is in doubt. Its first and commonest answer is boat, and the truth and the majority say sun.
    let of = |loss| {
        report
            .standings
            .iter()
            .map(|own| own.losses[Objective::Loss(loss).index()].mean)
            .collect::<Vec<_>>()
    };
    assert_all_close(&of(Loss::Subset)[..3], &[1.0 / 6.0, 0.0, 1.0 / 6.0], 1e-12);
    assert_all_close(&of(Loss::Hamming)[..3], &[2.0 / 24.0, 0.0, 2.0 / 24.0], 1e-12);
    assert_eq!(
        (report.answer_counts, report.split_counts[1], &*report.splits[0].title),
        ([2, 5], 1, "i0")
    );
}

#[test]
fn without_true_labels_it_decides_and_says_how_far_the_answers_agree() {
    let voting = Voting::new(open(None, &lists()).unwrap(), Vec::new());
    let report = voting.report().unwrap();
    assert!(report.standings.is_empty() && report.growth.is_empty());
    assert_close(
        report.agreement.unwrap(),
        [0.1, 1.0 / 3.0, 1.0 / 3.0, 0.5, 1.0, 1.0 / 3.0].iter().sum::<f64>() / 6.0,
        1e-12,
    );
    let decided = voting.decide(Vote(Some(Loss::Subset)));
    let names = |labels: &Vec<usize>| {
        labels.iter().map(|&label| &*decided.names[label]).collect::<Vec<_>>().join("+")
    };
    assert_eq!(
        decided.rows.iter().map(|row| names(&row.labels)).collect::<Vec<_>>(),
        ["boat", "sun", "tree", "", "dog", "boat+sun"]
    );
}

#[test]
fn a_tag_that_the_truth_never_has_counts_as_wrong_and_is_named() {
    let set = open(
        Some(TRUTH),
        &lists().replace(r#"["dog"], ["dog"]"#, r#"["dog", "wolf"], ["Dog", "Wolf"]"#),
    )
    .unwrap();
    assert!(set.notices.said().contains("“wolf”"));
    let report = Voting::new(set, Vec::new()).report().unwrap();
    assert_close(
        report.standings[1].losses[Objective::Loss(Loss::Subset).index()].mean,
        1.0 / 6.0,
        1e-12,
    );
}

#[test]
fn answers_that_cannot_be_used_are_refused_with_their_cause() {
    let numbered =
        TRUTH.replace("sun", "t1").replace("boat", "t2").replace("dog", "t3").replace("tree", "t4");
    assert!(open(Some(&numbered), &lists()).unwrap_err().contains("“t1”"));
    assert!(
        open(None, "id,sun,boat\n1,0.2,0.7\n2,0.5,0.1\n")
            .unwrap_err()
            .contains("it has no answers")
    );
}

#[test]
fn on_data_the_reader_chooses_the_vote() {
    let text = per_answer("id,annotator,size,tags\n", |item, place, tags| {
        format!(
            "i{item},w{place},{item}.5,\"{}\"",
            if tags.is_empty() { "none".into() } else { tags.join(", ") }
        )
    });
    let first_row = |choices: &Choices| {
        let sheet = Sheet::read_as(
            &[File { name: "a.csv", bytes: text.as_bytes() }],
            &[],
            &choices.answers,
        )
        .unwrap();
        tags_by_row(&Corpus::with_choices(sheet.into(), choices).unwrap()).swap_remove(0)
    };
    assert_eq!(first_row(&Choices::default()), "sun");
    assert_eq!(first_row(&answering(Doubt::Vote, Answer::Vote(Loss::Subset))), "boat");
}
