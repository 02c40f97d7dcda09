use multilabel::Ridge;
use multilabel::corpus::{Choices, Corpus};
use multilabel::decision::Rule;
use multilabel::formats::{File, Sheet};

use super::*;
use crate::example_messages::{MESSAGE_FILES, messages};

fn setup(id: &str) -> Setup {
    let mut options = Options::default();
    options.ridge = Ridge::Fixed(0.01);
    Setup { method: id.parse().unwrap(), options, rule: None }
}

const FILES: [&str; 2] = [
    include_str!("../../../../static/sample/sample-train.csv"),
    include_str!("../../../../static/sample/sample-test.csv"),
];

fn fetch(number: u32) -> Vec<u8> {
    FILES[usize::from(number == MESSAGE_FILES[1])].into()
}

fn ask(models: &mut TextModels, question: TextQuestion) -> TextAnswer {
    let source = TextSource::Example(MessageSet::Sample);
    models.run_example(&TextTask { source, question }, &fetch).unwrap()
}

#[test]
fn the_sample_messages_are_what_the_data_page_reads() {
    let files = [("train.csv", FILES[0]), ("test.csv", FILES[1])];
    let sheet =
        Sheet::read(&files.map(|(name, text)| File { name, bytes: text.as_bytes() })).unwrap();
    let messages = messages(&fetch);
    assert_eq!(
        [messages.training.len(), messages.test.len(), messages.names.len()],
        [288, 124, 10]
    );
    assert!(
        Corpus::with_choices(sheet.into(), &Choices::as_published()).unwrap().messages(1).unwrap()
            == messages
    );
}

#[test]
fn neither_a_keystroke_nor_a_rule_retrains() {
    let (mut models, ids) = (TextModels::default(), ["br", "sbr", "pcc"]);
    for message in ["l", "lo", "lost card", ""] {
        for id in ids {
            ask(&mut models, TextQuestion::Read(setup(id), message.into()));
            ask(&mut models, TextQuestion::Explain(setup(id), message.into(), 0));
        }
    }
    ask(
        &mut models,
        TextQuestion::Test(Setup {
            rule: Some((Strategy::Fixed(Rule::ExpectedF1), 1)),
            ..setup("br")
        }),
    );
    assert_eq!(models.trainings(), ids.len());
}

#[test]
fn the_words_effects_add_up_to_the_change_in_log_odds() {
    let (mut models, message) = (TextModels::default(), "my new card was stolen, zzyzx");
    let label = messages(&fetch).names.iter().position(|name| name == "lost").unwrap();
    let [without, with] = ["", message].map(|text| {
        let TextAnswer::Tagged(reading) =
            ask(&mut models, TextQuestion::Read(setup("br"), text.into()))
        else {
            panic!()
        };
        (reading.probabilities[label] / (1.0 - reading.probabilities[label])).ln()
    });
    let TextAnswer::Effects(effects) =
        ask(&mut models, TextQuestion::Explain(setup("br"), message.into(), label))
    else {
        panic!()
    };
    assert_eq!((effects.len(), &*effects[0].term), (5, "stolen"));
    assert!(
        (effects.iter().map(|effect| effect.log_odds).sum::<f64>() - (with - without)).abs() < 1e-9
    );
}
