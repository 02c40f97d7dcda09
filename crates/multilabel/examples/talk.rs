//! Prints the SVM tables of Hüllermeier's 2010 talk beside ours, as Markdown, with a verdict on its claim.
//!
//! `cargo run --release -p multilabel --example talk -- FOLDER`, where `scripts/fetch-data` has filled FOLDER.

use std::error::Error;
use std::path::Path;

use multilabel::corpus::{
    Assessment, Benchmark, Choices, Corpus, TALK_COLUMNS, TalkClaim, Validation,
};
use multilabel::formats::{File, Sheet};
use multilabel::{AnyLoss, Loss, Risks};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn measure(folder: &Path, benchmark: &Benchmark) -> Outcome<[Risks; 5]> {
    let names = benchmark.file_names();
    let read = |name: &String| {
        let path = folder.join(benchmark.name).join(name);
        std::fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))
    };
    let contents: Vec<Vec<u8>> = names.iter().map(read).collect::<Result<_, _>>()?;
    let files: Vec<File> =
        names.iter().zip(&contents).map(|(name, bytes)| File { name, bytes }).collect();
    let corpus = Corpus::with_choices(Sheet::read(&files)?.into(), &Choices::as_published())?;
    let summary = corpus.summary();
    let validation = Validation::Automatic.resolved(summary.training_rows, summary.test_rows);

    let mut results = [Risks::default(); 5];
    for (risks, column) in results.iter_mut().zip(&TALK_COLUMNS) {
        let (method, options) = column.training(1);
        let test = |fold| corpus.test(method, &options, validation, fold);
        let folds: Vec<_> = (0..validation.fold_count()).map(test).collect::<Result<_, _>>()?;
        let assessment = Assessment::new(&folds.iter().collect::<Vec<_>>());
        let mean = |loss| {
            assessment.loss(AnyLoss::Set(loss)).map(|found| found.mean).ok_or("no test rows")
        };
        *risks = Risks { hamming: mean(Loss::Hamming)?, subset: mean(Loss::Subset)? };
    }
    Ok(results)
}

fn main() -> Outcome<()> {
    let folder = std::env::args().nth(1).ok_or("usage: talk FOLDER")?;
    let results: Vec<_> = Benchmark::all()
        .map(|benchmark| measure(folder.as_ref(), benchmark))
        .collect::<Outcome<_>>()?;
    for (loss, title) in ["Hamming", "Subset 0/1"].into_iter().enumerate() {
        let headings: Vec<&str> = TALK_COLUMNS.iter().map(|column| column.heading).collect();
        println!("| {title} | {} |\n{}|", headings.join(" | "), "| --- ".repeat(6));
        for (benchmark, found) in Benchmark::all().zip(&results) {
            print!("| {} ", benchmark.name);
            for (column, own) in TALK_COLUMNS.iter().zip(found) {
                let theirs =
                    column.published(benchmark)[loss].map(|value| format!(" ({value:.4})"));
                print!("| {:.4}{} ", [own.hamming, own.subset][loss], theirs.unwrap_or_default());
            }
            println!("|");
        }
        println!();
    }
    let claim = TalkClaim::of(&results);
    println!(
        "The claim {}: on SVMs, BR has the lower Hamming loss on {} of {} sets, and the higher subset 0/1 loss on {}.",
        if claim.holds() { "holds" } else { "fails" },
        claim.better_under_hamming,
        claim.sets,
        claim.worse_under_subset
    );
    Ok(())
}
