//! No row is tested by a method that has seen it, or its copy, or another line of its item.

use multilabel::corpus::{Advice, Assessment, Baseline, Corpus, Validation};
use multilabel::formats::{Answer, Doubt};
use multilabel::methods::Options;
use multilabel::{AnyLoss, BaseLearner, Estimate, Loss};
use proptest::prelude::*;

use crate::common::*;
use crate::reading::*;

const ITEMS: usize = 60;
const TAGS: [&str; 3] = ["brake pads", "chain", "lights"];

/// Features that tell the items apart, and labels that are tosses of a coin.
struct Item {
    words: String,
    numbers: [f64; 2],
    is_new: bool,
    labels: [bool; 3],
}

fn items(seed: u64) -> Vec<Item> {
    let mut draws = Draws(seed);
    let item = |_| Item {
        words: (0..6)
            .map(|_| format!("w{}x", (draws.uniform() * 500.0) as usize))
            .collect::<Vec<_>>()
            .join(" "),
        numbers: [draws.normal(), draws.normal()],
        is_new: draws.uniform() < 0.5,
        labels: [(); 3].map(|()| draws.uniform() < 0.5),
    };
    (0..ITEMS).map(item).collect()
}

fn tags(labels: [bool; 3]) -> String {
    (0..3).filter(|&label| labels[label]).map(|label| TAGS[label]).collect::<Vec<_>>().join("|")
}

fn shuffled<T>(rows: Vec<T>, seed: u64) -> Vec<T> {
    let mut draws = Draws(!seed);
    let mut keyed: Vec<(f64, T)> = rows.into_iter().map(|row| (draws.uniform(), row)).collect();
    keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
    keyed.into_iter().map(|(_, row)| row).collect()
}

fn file(header: &str, lines: impl IntoIterator<Item = String>) -> String {
    [header.into()].into_iter().chain(lines).map(|line| line + "\n").collect()
}

/// It repeats the nearest training row, so it gains all that a leak can give.
fn by_rote(corpus: &Corpus) -> Assessment {
    assess_with(corpus, "br", &options(|own| own.base = BaseLearner::Neighbours))
}

fn hamming(assessment: &Assessment) -> Estimate {
    assessment.loss(AnyLoss::Set(Loss::Hamming)).unwrap()
}

/// Coins cannot be foretold, so the loss is ½. Its 180 cells give it a standard error of 0.037.
#[track_caller]
fn assert_learns_nothing(corpus: &Corpus, context: &str) {
    let loss = hamming(&by_rote(corpus));
    assert!(loss.mean > 0.5 - 4.0 * 0.037, "{loss:?} in {context}");
    assert_eq!(loss.groups, ITEMS, "{context}");
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(16) })]

    #[test]
    fn repeating_rows_never_flatters(seed: u64, times in 2..6_usize) {
        let items = items(seed);
        let copies = |line: &dyn Fn(usize, &Item, usize) -> String| {
            let all = items.iter().enumerate().flat_map(|(id, item)| (0..times).map(move |copy| (id, item, copy)));
            shuffled(all.map(|(id, item, copy)| format!("{},{}", line(id, item, copy), tags(item.labels))).collect(), seed)
        };
        for text in [
            file("text,tags", copies(&|_, item, _| item.words.clone())),
            file("Satz,tags", copies(&|_, item, copy| [item.words.clone(), item.words.to_uppercase() + "!"][copy % 2].clone())),
            file("u,v,tags", copies(&|_, item, _| format!("{},{}", item.numbers[0], item.numbers[1]))),
            file("id,u,v,tags", copies(&|id, item, copy| format!("{},{},{}", id * times + copy, item.numbers[0], item.numbers[1]))),
            file("patient_id,u,v,tags", copies(&|id, item, copy| format!("{id},{},{}", item.numbers[0] + copy as f64 / 1e3, item.numbers[1]))),
            file("Foto,u,tags", copies(&|id, item, copy| format!("IMG_{id:04},{}", item.numbers[0] + copy as f64 / 1e3))),
        ] {
            assert_learns_nothing(&unasked(&[("a", &text)]), text.lines().next().unwrap());
        }
    }

    #[test]
    fn copies_change_neither_a_loss_nor_its_error_nor_a_test_of_dependence(seed: u64, times in 2..6_usize) {
        let items = items(seed);
        let figures = |times: usize| {
            let lines = items.iter().map(|item| format!("{},{},{}", item.numbers[0], item.numbers[1], tags(item.labels)));
            let corpus = unasked(&[("a", &file("u,v,tags", lines.flat_map(|line| vec![line; times])))]);
            (hamming(&assess_with(&corpus, "commonest", &Options::default())), corpus.marginal_dependence())
        };
        let ((once, tested_once), (repeated, tested_repeated)) = (figures(1), figures(times));
        assert_all_close(&[repeated.mean, repeated.error.unwrap()], &[once.mean, once.error.unwrap()], 1e-12);
        assert_eq!(tested_repeated, tested_once);
    }

    #[test]
    fn reordering_rows_that_have_identifiers_changes_nothing(seed: u64) {
        let items = items(seed);
        let features = file("ticket_no,u,v", items.iter().zip(100..).map(|(item, id)| format!("{id},{},{}", item.numbers[0], item.numbers[1])));
        let labels: Vec<String> = items.iter().zip(100..).map(|(item, id)| format!("{id},{}", tags(item.labels))).collect();
        let read = |labels| unasked(&[("x.csv", &features), ("y.csv", &file("ticket_no,tags", labels))]).datasets().unwrap();
        assert_eq!(read(shuffled(labels.clone(), seed)), read(labels));
    }

    #[test]
    fn respelling_values_changes_nothing(seed: u64) {
        let items = items(seed);
        let read = |respells: bool| {
            let mut draws = Draws(!seed);
            let mut line = |item: &Item| {
                let mut pick = |count: usize| if respells { (draws.uniform() * count as f64) as usize } else { 0 };
                let flag = [["no", "yes"], ["FALSE", "TRUE"], ["N", "Y"]][pick(3)][usize::from(item.is_new)];
                let tags = tags(item.labels).replace(TAGS[0], [TAGS[0], "Brake_Pads", "brake-pads"][pick(3)]);
                format!("{flag},{},{tags}", item.numbers[0])
            };
            let [train, test] = [&items[..40], &items[40..]].map(|items| file("new,u,tags", items.iter().map(&mut line)));
            by_rote(&unasked(&[("train", &train), ("test", &test)]))
        };
        assert_eq!(read(true), read(false));
    }
}

/// From an item's number, the item, the person and their answer.
type Line<'a> = &'a dyn Fn(usize, &Item, usize, [bool; 3]) -> String;

#[test]
fn a_line_for_each_item_and_person_is_one_item_with_the_majoritys_tags() {
    let items = items(1);
    let truths: Vec<String> =
        items.iter().map(|item| tags(item.labels).replace('|', "+")).collect();
    // Each of three people gets another label wrong.
    let lines = |line: Line| -> Vec<String> {
        let answer =
            |item: &Item, person| [0, 1, 2].map(|label| item.labels[label] != (label == person));
        (0..3)
            .flat_map(|person| {
                items
                    .iter()
                    .enumerate()
                    .map(move |(id, item)| line(id, item, person, answer(item, person)))
            })
            .collect()
    };
    let as_bits = |labels: [bool; 3]| labels.map(|label| u8::from(label).to_string()).join(",");
    let name = |person: usize| ["p", "q", "r"][person];
    for text in [
        file("id,annotator,text,tags", lines(&|id, item, person, labels| format!("{id},{person},{},{}", item.words, tags(labels)))),
        file("item_id,text,tags", lines(&|id, item, _, labels| format!("t{id},{},{}", item.words, tags(labels)))),
        file("text,rater,tags", lines(&|_, item, person, labels| format!("{},{},{}", item.words, name(person), tags(labels)))),
        file("text,Bearbeiter,tags", lines(&|_, item, person, labels| format!("{},{},{}", item.words, name(person), tags(labels)))),
        file("user,seconds,image,u,v,brake pads,chain,lights", lines(&|id, item, person, labels| {
            format!("{},{},{id}.jpg,{},{},{}", name(person), 5 + (id * 7 + person) % 11, item.numbers[0], item.numbers[1], as_bits(labels))
        })),
        file("worker_id,u,v,tags", lines(&|_, item, person, labels| format!("{person},{},{},{}", item.numbers[0], item.numbers[1], tags(labels)))),
        file("id,coder,text,tag", lines(&|id, item, person, labels| {
            let line = |tag| format!("{id},{},{},{tag}", name(person), item.words);
            tags(labels).split('|').map(line).collect::<Vec<_>>().join("\n")
        })),
        lines(&|id, item, person, labels| {
            let accepted: Vec<String> = tags(labels).split_terminator('|').map(Into::into).collect();
            format!(
                r#"{{"text":"{}","_input_hash":-77{id},"_task_hash":{id},"accept":{accepted:?},"answer":"accept","_session_id":"s-{}"}}"#,
                item.words,
                name(person)
            )
        })
        .join("\n"),
    ] {
        let (corpus, context) = (unasked(&[("a", &text)]), text.lines().next().unwrap());
        assert_eq!(tags_by_row(&corpus), truths, "{context}");
        assert_learns_nothing(&corpus, context);
    }
}

/// Three lines for each item, of twelve measurements between the cells that `line` gives.
fn measured(header: &str, line: impl Fn(usize, usize, &[f64]) -> String) -> String {
    let mut draws = Draws(9);
    let mut lines = Vec::new();
    for (id, item) in items(5).iter().enumerate() {
        let values: Vec<f64> = (0..12).map(|_| draws.normal()).collect();
        lines.extend(
            (0..3).map(|copy| format!("{},{}", line(id, copy, &values), tags(item.labels))),
        );
    }
    file(&format!("{header},a,b,c,d,e,f,g,h,i,j,k,l,tags"), shuffled(lines, 5))
}

fn cells(values: &[f64], cell: impl Fn(usize, f64) -> String) -> String {
    values
        .iter()
        .enumerate()
        .map(|(place, &value)| cell(place, value))
        .collect::<Vec<_>>()
        .join(",")
}

#[test]
fn rows_that_are_all_but_the_same_stay_in_one_fold() {
    let plain = |values: &[f64]| cells(values, |_, value| value.to_string());
    let forwarded = items(6).into_iter().flat_map(|item| {
        let words = format!("{} {}", item.words, item.words.replace('w', "v"));
        ["{}", "RE: {}", "FW: {} thanks"]
            .map(|form| format!("{},{}", form.replace("{}", &words), tags(item.labels)))
    });
    for text in [
        measured("wait", |id, copy, values| {
            format!("{}.5,{}", (id * 7 + copy * 31) % 97, plain(values))
        }),
        measured("shift", |_, copy, values| {
            format!("day,{}", cells(values, |_, value| format!("{value:.*}", 3 + copy)))
        }),
        measured("stimulus,coder,rt_ms", |id, copy, values| {
            format!("{},{copy},{},{}", 1000 + id, 500 + (id * 7 + copy * 131) % 997, plain(values))
        }),
        file("text,tags", forwarded),
    ] {
        assert_learns_nothing(&unasked(&[("a", &text)]), text.lines().next().unwrap());
    }
}

#[test]
fn a_column_that_acts_as_an_identifier_is_asked_about_and_one_that_measures_is_not() {
    let wobble = |id: usize, copy: usize, place: usize| {
        0.2 * Draws((id * 997 + copy * 31 + place) as u64).normal()
    };
    let visits = measured("subject", |id, copy, values| {
        format!(
            "{},{}",
            101 + id,
            cells(values, |place, value| (value + wobble(id, copy, place)).to_string())
        )
    });
    assert_learns_nothing(
        &answered(&[("a", &visits)], "Yes, keep each item in one fold"),
        "visits",
    );
    let growth = measured("age", |id, copy, values| {
        format!(
            "{id},{}",
            cells(values, |place, _| (id as f64 / 20.0 + wobble(id, copy, place)).to_string())
        )
    });
    assert_eq!(unasked(&[("a", &growth)]).summary().items, 3 * ITEMS);
}

#[test]
fn a_column_for_each_person_is_put_to_a_vote() {
    let items = items(1);
    let truths: Vec<String> =
        items.iter().map(|item| tags(item.labels).replace('|', "+")).collect();
    let with_header = |header: &str| {
        let line = |item: &Item| {
            let answer =
                |person| tags([0, 1, 2].map(|label| item.labels[label] != (label == person)));
            format!("{},{}", item.words, [0, 1, 2].map(answer).join(","))
        };
        file(header, items.iter().map(line))
    };
    assert_eq!(
        tags_by_row(&unasked(&[("a", &with_header("text,rater1_tags,rater2_tags,rater3_tags"))])),
        truths
    );
    assert_eq!(
        tags_by_row(&answered(
            &[("a", &with_header("text,first,second,third"))],
            "Yes, take the majority"
        )),
        truths
    );
}

#[test]
fn a_count_of_the_labels_is_neither_a_tag_nor_silently_a_feature() {
    for name in ["n_tags", "num_labels"] {
        let line = |item: Item| {
            format!(
                "{},{},{}",
                item.words,
                item.labels.iter().filter(|&&has| has).count(),
                tags(item.labels)
            )
        };
        let text = file(&format!("text,{name},tags"), items(7).into_iter().map(line));
        assert!(
            asked(&[("a", &text)]).text.to_string().contains("is the number of each row's labels")
        );
        assert_eq!(answered(&[("a", &text)], "No, leave it out").label_names(), TAGS);
    }
}

#[test]
fn a_tag_needs_more_than_half_and_one_persons_typo_is_no_label() {
    let text = "id,annotator,tags\n1,p,a|b\n1,q,a\n2,p,b\n2,q,b|bb\n3,p,a|b\n3,q,a|b\n";
    let corpus = unasked(&[("a", text)]);
    assert_eq!(
        (corpus.label_names().join(" "), tags_by_row(&corpus).join(" ")),
        ("a b".into(), "a b a+b".into())
    );
    let sheet = sheet(&[("a", text.as_bytes())]).unwrap().into();
    assert_eq!(
        tags_by_row(
            &Corpus::with_choices(sheet, &answering(Doubt::TiedVotes, Answer::Yes)).unwrap()
        ),
        ["a+b", "b+bb", "a+b"]
    );
}

#[test]
fn test_rows_that_were_trained_on_are_not_tested() {
    let lines: Vec<String> =
        items(2).iter().map(|item| format!("{},{}", item.words, tags(item.labels))).collect();
    let [train, test] = [&lines[..40], &lines[25..]].map(|lines| file("text,tags", lines.to_vec()));
    assert_eq!(unasked(&[("train", &train), ("test", &test)]).summary().test_rows, 20);
}

#[test]
fn a_few_patients_are_items_and_a_few_stores_are_a_category() {
    let items_under = |heading: &str| {
        let line = |(row, item): (usize, Item)| {
            format!("{},{},{}", row % 6, item.numbers[0], tags(item.labels))
        };
        unasked(&[(
            "a",
            &file(&format!("{heading},u,tags"), items(4).into_iter().enumerate().map(line)),
        )])
        .summary()
        .items
    };
    assert_eq!(["patient_id", "SubjectID", "store_id"].map(items_under), [6, 6, ITEMS]);
}

#[test]
fn rows_that_are_alike_by_chance_are_different_items() {
    let line = |row: usize| {
        format!(
            "{},{},{}",
            ["north", "south"][row % 2],
            row / 2 % 5,
            tags([row % 2 == 1 || row % 7 == 1, row % 3 == 1, row % 11 == 1])
        )
    };
    let corpus = unasked(&[("a", &file("region,grade,tags", (0..200).map(line)))]);
    assert_eq!(
        (corpus.summary().items, corpus.summary().validation(Validation::Automatic)),
        (200, Validation::Folds(5))
    );
}

#[test]
fn on_random_tags_neither_data_nor_text_names_a_best_method() {
    let recommended = |seed: u64| {
        let lines = items(seed)
            .into_iter()
            .flat_map(|item| vec![format!("{},{}", item.words, tags(item.labels)); 3]);
        let corpus = unasked(&[("a", &file("text,tags", lines))]);
        let [br, cc, none, commonest] = ["br", "cc", "none", "commonest"]
            .map(|id| assess_with(&corpus, id, &Options::default()));
        let on_data = Advice::new(&[&br, &cc], &[&none, &commonest]);

        let messages = corpus.messages(1).unwrap();
        assert!(
            messages
                .test
                .iter()
                .all(|test| messages.training.iter().all(|seen| seen.text != test.text))
        );
        let guesses: Vec<_> = messages
            .test
            .iter()
            .map(|test| messages.training[test.group % messages.training.len()].labels.clone())
            .collect();
        let [none, commonest] = [Baseline::None, Baseline::Commonest]
            .map(|baseline| Assessment::new(&[&messages.test_baseline(baseline).unwrap()]));
        let on_text = Advice::new(
            &[&Assessment::new(&[&messages.judge(&guesses).unwrap()])],
            &[&none, &commonest],
        );
        [on_data, on_text].map(|advice| advice.first().is_some())
    };
    let found: Vec<[bool; 2]> = (0..40).map(recommended).collect();
    // At a level of 5%, more than six in 40 would come once in 300 runs.
    for page in 0..2 {
        assert!(found.iter().filter(|on| on[page]).count() <= 6, "{found:?}");
    }
}
