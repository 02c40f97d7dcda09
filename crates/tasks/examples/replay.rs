//! Runs natively what a page has asked of its worker, and prints the seconds that it took.
//!
//! Each line of standard input is a task's bytes, with commas between. The arguments are the data
//! files, after the number that the page gave them.

use std::error::Error;
use std::time::Instant;

use multilabel::formats::File;
use tasks::{Executor, Task};

fn main() -> Result<(), Box<dyn Error>> {
    let mut tasks: Vec<Task> = Vec::new();
    for line in std::io::stdin().lines() {
        let bytes = line?.split(',').map(str::parse).collect::<Result<Vec<u8>, _>>()?;
        tasks.push(postcard::from_bytes(&bytes)?);
    }

    let (mut executor, start) = (Executor::default(), Instant::now());
    if let [_, id, paths @ ..] = &std::env::args().collect::<Vec<_>>()[..] {
        let contents = paths.iter().map(std::fs::read).collect::<Result<Vec<_>, _>>()?;
        let files = paths.iter().zip(&contents).map(|(name, bytes)| File { name, bytes });
        executor.open(id.parse()?, &files.collect::<Vec<_>>());
    }
    for task in &tasks {
        executor.run(task)?;
    }
    println!("{}", start.elapsed().as_secs_f64());
    Ok(())
}
