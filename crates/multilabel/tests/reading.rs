//! What the tests of the readers share.

use std::io::Write;

use multilabel::corpus::{
    Assessment, Baseline, Choices, Corpus, Preview, Question, Refusal, Validation,
};
use multilabel::formats::{Answer, Doubt, File, Handling, Listed, Notice, Reading, Sheet, Use};
use multilabel::methods::Options;

pub fn sheet(files: &[(&str, &[u8])]) -> Result<Sheet, String> {
    let files: Vec<File> = files.iter().map(|&(name, bytes)| File { name, bytes }).collect();
    Sheet::read(&files).map_err(|error| error.to_string())
}

pub fn corpus(files: &[(&str, &[u8])]) -> Result<Corpus, String> {
    Corpus::new(sheet(files)?.into(), &[]).map_err(|error| error.to_string())
}

fn try_with(files: &[(&str, &str)], choices: &Choices) -> Result<Corpus, Refusal> {
    let files: Vec<File> =
        files.iter().map(|(name, text)| File { name, bytes: text.as_bytes() }).collect();
    Corpus::with_choices(Sheet::read_as(&files, &[], &choices.answers)?.into(), choices)
}

/// Of files that leave nothing open.
#[track_caller]
pub fn unasked(files: &[(&str, &str)]) -> Corpus {
    let corpus = try_with(files, &Choices::default()).unwrap();
    assert_eq!(corpus.summary().doubt, None);
    corpus
}

/// The question that the files leave open. No method trains meanwhile.
#[track_caller]
pub fn asked(files: &[(&str, &str)]) -> Question {
    match try_with(files, &Choices::default()) {
        Err(Refusal::Doubt(question)) => *question,
        Err(fault) => panic!("{fault}"),
        Ok(corpus) => {
            let (br, options) = ("br".parse().unwrap(), Options::default());
            let question = corpus.summary().doubt.expect("a question is open");
            assert!(corpus.datasets().is_err() && corpus.predict(br, &options).is_err());
            assert!(corpus.test(br, &options, Validation::Automatic, 0).is_err());
            question
        }
    }
}

/// After this answer to that question.
#[track_caller]
pub fn answered(files: &[(&str, &str)], answer: &str) -> Corpus {
    let question = asked(files);
    try_with(files, &answering_with(question, answer)).unwrap()
}

/// A method or a baseline, on all folds.
pub fn assess_with(corpus: &Corpus, id: &str, options: &Options) -> Assessment {
    let validation = corpus.summary().validation(Validation::Automatic);
    let fold = |fold| match Baseline::ALL.iter().find(|baseline| baseline.id() == id) {
        Some(&baseline) => corpus.test_baseline(baseline, validation, options.seed, fold),
        None => corpus.test(id.parse().unwrap(), options, validation, fold),
    };
    let folds: Vec<_> = (0..validation.fold_count()).map(|index| fold(index).unwrap()).collect();
    Assessment::new(&folds.iter().collect::<Vec<_>>())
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
    Preview::new(&sheet(&[("a", text.as_bytes())]).unwrap(), &[]).notices.said()
}

/// The last of `files` is given to be predicted.
pub fn with_rows_to_predict(files: &[(&str, &[u8])], choices: &Choices) -> Result<Corpus, String> {
    let mut handlings = vec![Handling::default(); files.len() - 1];
    handlings.push(Use::Predict.into());
    let files: Vec<File> = files.iter().map(|&(name, bytes)| File { name, bytes }).collect();
    let sheet =
        Sheet::read_as(&files, &handlings, &choices.answers).map_err(|error| error.to_string())?;
    Corpus::with_choices(sheet.into(), choices).map_err(|error| error.to_string())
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

pub fn answering(doubt: Doubt, answer: Answer) -> Choices {
    let mut choices = Choices::default();
    choices.answers.insert(doubt, answer);
    choices
}

/// With the answer that is offered in these words.
#[track_caller]
pub fn answering_with(question: Question, words: &str) -> Choices {
    let offered = question.answers.iter().find(|answer| answer.to_string() == words).cloned();
    let Some(answer) = offered else { panic!("{question:?}") };
    answering(question.text, answer)
}

/// For files that are meant to have exactly one.
pub fn one_label_a_row() -> Choices {
    answering(Doubt::OneLabelARow(Listed { first: Vec::new(), more: 0 }), Answer::OneLabelARow)
}

pub trait Said {
    /// All in one text.
    fn said(&self) -> String;
}

impl Said for [Notice] {
    fn said(&self) -> String {
        self.iter().map(Notice::to_string).collect::<Vec<_>>().join(" ")
    }
}

/// The banking messages as a training file and a test file, which the first 14 folds and the rest make.
pub fn banking_files() -> Option<Corpus> {
    let text = crate::common::shared("data/banking/banking.csv")?;
    let mut files = [(); 2].map(|()| String::from("text,intents\n"));
    for (fold, rest) in text.lines().skip(1).map(|line| line.split_once(',').unwrap()) {
        files[usize::from(fold.parse::<u32>().unwrap() >= 14)] += &format!("{rest}\n");
    }
    Some(corpus(&[("train.csv", files[0].as_bytes()), ("test.csv", files[1].as_bytes())]).unwrap())
}

pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// `a` is the sign of `x`, and `b` that of `z`.
pub fn signs(rows: usize) -> String {
    let row = |row: usize| {
        let [x, z] = [row % 2, row / 2 % 2]
            .map(|side| (side as f64 * 2.0 - 1.0) * (0.1 + (row * 7 % 11) as f64 / 4.0));
        format!("r{row},{x},{z},{},{}\n", row % 2, row / 2 % 2)
    };
    format!("id,x,z,a,b\n{}", (0..rows).map(row).collect::<String>())
}

pub fn read_by(text: &str, reading: &Reading) -> Result<Corpus, String> {
    let sheet = Sheet::read_by(&[File { name: "a", bytes: text.as_bytes() }], reading)
        .map_err(|error| error.to_string())?;
    Corpus::with_choices(sheet.into(), &reading.choices).map_err(|refusal| refusal.to_string())
}
