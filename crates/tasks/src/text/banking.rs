//! The messages that come with the lab. Their form is known, so they need none of the readers of files.

use std::collections::BTreeSet;

use multilabel::corpus::{Message, Messages, ScoreSet};
use multilabel::decision::Scored;
use multilabel::methods::{Options, Trainer};
use multilabel::{Dataset, Error, LabelSet, Ridge};

pub(super) const FILES: [&str; 2] = [
    include_str!("../../../../static/banking/banking-train.csv"),
    include_str!("../../../../static/banking/banking-test.csv"),
];

pub fn messages() -> Messages {
    let [training, test] = FILES.map(|file| {
        csv::Reader::from_reader(file.as_bytes()).into_records().flatten().collect::<Vec<_>>()
    });
    let mut names = BTreeSet::new();
    names.extend(training.iter().flat_map(|row| row[1].split_whitespace()));
    let mut messages = Messages::default();
    messages.names = names.into_iter().map(String::from).collect();
    let message = |(row, group): (&csv::StringRecord, usize)| {
        let intents: Vec<&str> = row[1].split_whitespace().collect();
        let labels = LabelSet::from_fn(messages.names.len(), |label| {
            intents.contains(&&*messages.names[label])
        });
        Message { text: row[0].into(), labels, group }
    };
    (messages.training, messages.test) = (
        training.iter().zip(0..).map(message).collect(),
        test.iter().zip(training.len()..).map(message).collect(),
    );
    messages
}

/// Those of binary relevance for the test messages.
pub fn scores(ridge: Ridge) -> Result<ScoreSet, Error> {
    let (Messages { names, training, test, .. }, mut options) = (messages(), Options::default());
    options.ridge = ridge;
    let [(texts, sets), (test_texts, truths)]: [(Vec<String>, Vec<LabelSet>); 2] =
        [training, test].map(|rows| rows.into_iter().map(|row| (row.text, row.labels)).unzip());
    let words = Messages::words_of(texts.iter().map(String::as_str));
    let trainer = Trainer::new(Dataset::new(words.transform(&texts), sets)?);
    let scores =
        trainer.fit("br".parse()?, &options)?.label_scores(&words.transform(&test_texts))?;
    let mut set = ScoreSet::of_scored(
        names,
        Scored::new(truths, scores.probabilities().flatten().collect())?,
    );
    set.texts = test_texts;
    Ok(set)
}
