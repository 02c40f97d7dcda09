//! Runs natively what a page has asked of its worker, and prints the seconds that it took.
//!
//! Each line of standard input is a task's bytes, with commas between. The arguments are the data
//! files, after the number that the page gave them.

use std::error::Error;
use std::time::Instant;

use multilabel::formats::File;
use postcard::from_bytes;
use tasks::{Executor, FileTask, Kind, LossesTask, OpenFiles, StudyTask, TextModels};

fn main() -> Result<(), Box<dyn Error>> {
    let mut messages = Vec::new();
    for line in std::io::stdin().lines() {
        messages.push(line?.split(',').map(str::parse).collect::<Result<Vec<u8>, _>>()?);
    }

    let (mut executor, mut open, start) = (Executor::default(), None, Instant::now());
    if let [_, id, paths @ ..] = &std::env::args().collect::<Vec<_>>()[..] {
        let contents = paths.iter().map(std::fs::read).collect::<Result<Vec<_>, _>>()?;
        let files = paths.iter().zip(&contents).map(|(name, bytes)| File { name, bytes });
        open = Some(OpenFiles::new(id.parse()?, &files.collect::<Vec<_>>()));
    }
    let mut text = TextModels::default();
    for message in &messages {
        match Kind::of(message) {
            (Kind::Playground, task) => drop(executor.run(&from_bytes(task)?)?),
            (Kind::Losses, task) => drop(from_bytes::<LossesTask>(task)?.run()?),
            (Kind::Study, task) => drop(from_bytes::<StudyTask>(task)?.run()?),
            (Kind::Files, task) => {
                drop(from_bytes::<FileTask>(task)?.run(open.as_mut()).expect("it ran in the tab"))
            }

            (Kind::OwnText, task) => {
                drop(text.run_own(&from_bytes(task)?, open.as_mut()).expect("it ran in the tab"))
            }
            (
                Kind::ExampleText
                | Kind::ExampleScores
                | Kind::OwnScores
                | Kind::Poll
                | Kind::Lesson
                | Kind::Tagging,
                _,
            ) => Err(
                "tasks on example messages, scores, polls, lessons and taggers are not replayed",
            )?,
        }
    }
    println!("{}", start.elapsed().as_secs_f64());
    Ok(())
}
