//! Prints the summary that the Data page shows, for one data set: its files, and MULAN's XML if it
//! has one.
//!
//! `cargo run -p multilabel --example describe -- FILE...`

use std::error::Error;
use std::process::ExitCode;
use std::sync::Arc;

use multilabel::corpus::{Corpus, Preview};
use multilabel::formats::{File, Sheet};

fn run(paths: &[String]) -> Result<(), Box<dyn Error>> {
    if paths.is_empty() {
        return Err("usage: describe FILE...".into());
    }
    let read = |path: &String| std::fs::read(path).map_err(|error| format!("{path}: {error}"));
    let contents: Vec<Vec<u8>> = paths.iter().map(read).collect::<Result<_, _>>()?;
    let files: Vec<File> =
        paths.iter().zip(&contents).map(|(name, bytes)| File { name, bytes }).collect();
    let sheet = Arc::new(Sheet::read(&files)?);
    let preview = Preview::new(&sheet, &[]);
    preview.notices.iter().for_each(|notice| eprintln!("{notice}"));

    let corpus = Corpus::new(sheet, &[])?;
    let summary = corpus.summary();
    summary.notices.iter().for_each(|notice| eprintln!("{notice}"));
    for question in preview.question.iter().chain(&summary.questions) {
        let answer =
            question.taken.map_or(String::new(), |taken| question.answers[taken].to_string());
        eprintln!("{} {answer}", question.text);
    }
    summary.lines().iter().for_each(|(heading, value)| println!("{heading}: {value}"));
    summary.labels.iter().for_each(|(name, rows)| println!("  {rows:>6}  {name}"));
    summary.obstacle.iter().for_each(|obstacle| println!("No method can be trained: {obstacle}."));
    Ok(())
}

fn main() -> ExitCode {
    match run(&std::env::args().skip(1).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("{problem}");
            ExitCode::FAILURE
        }
    }
}
