//! What the tests of the readers share.

use std::io::Write;

use multilabel::corpus::{Choices, Corpus, Preview};
use multilabel::formats::{File, Handling, Sheet, Use};

pub fn sheet(files: &[(&str, &[u8])]) -> Result<Sheet, String> {
    let files: Vec<File> = files.iter().map(|&(name, bytes)| File { name, bytes }).collect();
    Sheet::read(&files).map_err(|error| error.to_string())
}

pub fn corpus(files: &[(&str, &[u8])]) -> Result<Corpus, String> {
    Corpus::new(sheet(files)?.into(), &[]).map_err(|error| error.to_string())
}

/// Label names, label sets and encoded features.
pub fn read(text: impl AsRef<[u8]>) -> (String, String, Vec<Vec<f64>>) {
    let corpus = corpus(&[("a", text.as_ref())]).unwrap();
    let data = corpus.datasets().unwrap().0;
    let sets: Vec<String> = data.labels().iter().map(ToString::to_string).collect();
    (corpus.label_names().join("|"), sets.join(" "), data.features().rows().collect())
}

pub fn problem(text: impl AsRef<[u8]>) -> String {
    corpus(&[("a", text.as_ref())]).map(|corpus| corpus.summary()).unwrap_err()
}

pub fn notices(text: &str) -> String {
    Preview::new(&sheet(&[("a", text.as_bytes())]).unwrap(), &[]).notices.join(" ")
}

/// The last of `files` is given to be predicted.
pub fn with_rows_to_predict(files: &[(&str, &[u8])], choices: &Choices) -> Result<Corpus, String> {
    let mut handlings = vec![Handling::default(); files.len() - 1];
    handlings.push(Use::Predict.into());
    let files: Vec<File> = files.iter().map(|&(name, bytes)| File { name, bytes }).collect();
    let sheet = Sheet::read_as(&files, &handlings);
    sheet
        .and_then(|sheet| Corpus::with_choices(sheet.into(), choices))
        .map_err(|error| error.to_string())
}

/// Each row's labels, by name and in alphabetical order.
pub fn tags_by_row(corpus: &Corpus) -> Vec<String> {
    let names = corpus.label_names();
    let tags = |set: &multilabel::LabelSet| {
        let mut tags: Vec<&str> = set.relevant().map(|label| &*names[label]).collect();
        tags.sort();
        tags.join("+")
    };
    corpus.datasets().unwrap().0.labels().iter().map(tags).collect()
}

pub fn features_by_row(corpus: &Corpus) -> Vec<Vec<f64>> {
    corpus.datasets().unwrap().0.features().rows().collect()
}

pub fn answering(topic: &str, answer: &str) -> Choices {
    let mut choices = Choices::default();
    choices.answers.insert(topic.into(), answer.into());
    choices
}

pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
