//! The messages that come with the lab. Their form is known, so they need none of the readers of files.

use std::collections::BTreeSet;

use multilabel::corpus::{Message, Messages, ScoreSet};
use multilabel::decision::Scored;
use multilabel::methods::{Options, Trainer};
use multilabel::text::Terms;
use multilabel::{Dataset, Error, LabelSet, Ridge};
use serde::{Deserialize, Serialize};

use crate::Fetch;

/// The numbers by which their training file and their test file are fetched.
pub const MESSAGE_FILES: [u32; 2] = [u32::MAX - 1, u32::MAX];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MessageSet {
    /// Real messages to a bank, which the site may lack.
    Banking,
    /// Our own, which a model wrote and labelled.
    Sample,
}

/// Each file has the columns `text` and `intents`, with spaces between the intents.
pub fn messages(fetch: Fetch) -> Messages {
    let [training, test] = MESSAGE_FILES.map(|number| {
        csv::Reader::from_reader(&fetch(number)[..]).into_records().flatten().collect::<Vec<_>>()
    });
    let mut names = BTreeSet::new();
    names.extend(training.iter().flat_map(|row| row[1].split_whitespace()));
    let names: Vec<String> = names.into_iter().map(String::from).collect();
    let message = |(row, group): (&csv::StringRecord, usize)| {
        let intents: Vec<&str> = row[1].split_whitespace().collect();
        let labels = LabelSet::from_fn(names.len(), |label| intents.contains(&&*names[label]));
        Message { text: row[0].into(), labels, group }
    };
    let test = test.iter().zip(training.len()..).map(message).collect();
    let training = training.iter().zip(0..).map(message).collect();
    Messages { names, training, test }
}

/// Those of binary relevance on whole words, for the test messages.
pub fn scores(fetch: Fetch, ridge: Ridge) -> Result<ScoreSet, Error> {
    let (Messages { names, training, test, .. }, mut options) =
        (messages(fetch), Options::default());
    options.ridge = ridge;
    let [(texts, sets), (test_texts, truths)]: [(Vec<String>, Vec<LabelSet>); 2] =
        [training, test].map(|rows| rows.into_iter().map(|row| (row.text, row.labels)).unzip());
    let words = Messages::words_of(texts.iter().map(String::as_str), Terms::Words);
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
