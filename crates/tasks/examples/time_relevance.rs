//! Times binary relevance at ridge 10 on a training and a test file, for the benchmark. It prints the
//! least seconds to train and predict, then Hamming and subset 0/1 loss.

use std::error::Error;
use std::time::Instant;

use multilabel::corpus::Corpus;
use multilabel::formats::{File, Sheet};
use multilabel::methods::{Method, Options};
use multilabel::{Loss, Ridge};

/// Quick work is repeated for this long, so that a disturbance does not decide.
const SECONDS: f64 = 2.0;

fn main() -> Result<(), Box<dyn Error>> {
    let names: Vec<String> = std::env::args().skip(1).collect();
    let contents = names.iter().map(std::fs::read).collect::<Result<Vec<_>, _>>()?;
    let files: Vec<File> =
        names.iter().zip(&contents).map(|(name, bytes)| File { name, bytes }).collect();
    let (train, test) = Corpus::new(Sheet::read(&files)?.into(), &[])?.datasets()?;
    let test = test.ok_or("there is no test file")?;

    let (method, mut options): (Method, _) = ("br".parse()?, Options::default());
    options.ridge = Ridge::Fixed(10.0);
    let (mut seconds, mut sets) = (f64::INFINITY, Vec::new());
    let first_start = Instant::now();
    while first_start.elapsed().as_secs_f64() < SECONDS {
        let start = Instant::now();
        sets = method.fit(&train, &options)?.predict(test.features())?.sets;
        seconds = seconds.min(start.elapsed().as_secs_f64());
    }
    println!(
        "[{seconds}, {}, {}]",
        Loss::Hamming.mean(test.labels(), &sets)?,
        Loss::Subset.mean(test.labels(), &sets)?
    );
    Ok(())
}
