//! Files, and what the visitor has said of them.

use std::cell::Cell;
use std::rc::Rc;

use multilabel::corpus::{Choices, example_csv};
use multilabel::formats::{Handling, MAX_FILE_BYTES, Reading, Use};
use tasks::{DataTask, FileTask, MessageSet, Source};
use web_sys::File;

use crate::format::grouped;
use crate::keeping::{Shelf, Work};
use crate::loading::describe;
use crate::pages::example_messages::csv_files;
use crate::pages::fetching::{benchmark_in, fetch_benchmark};
use crate::pages::reading::in_own_region;
use crate::settings::Set;
use crate::widgets::{copy_of, file_of};

thread_local! {
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
}

pub struct Files {
    pub id: u32,
    pub list: Vec<File>,
    /// What a link calls them, if anything.
    pub set: Option<Set>,
}

impl PartialEq for Files {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// Where files were given.
#[derive(Clone, Copy, PartialEq)]
pub enum Intake {
    /// They take the place of those that are open.
    Replace,
    /// Anywhere on the page. They join the visitor's own files, if any are open.
    Drop,
    Add,
    Predict,
}

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub files: Rc<Files>,
    /// It has a handling for each file.
    pub reading: Reading,
}

fn choices_for(set: Option<Set>) -> Choices {
    match set {
        Some(Set::Benchmark(_) | Set::Messages(_)) => Choices::as_published(),
        Some(Set::Example) | None => Choices::default(),
    }
}

impl Choice {
    fn new(files: Vec<(File, Handling)>, set: Option<Set>, mut choices: Choices) -> Self {
        // With a file more or less, a published set is the visitor's own.
        choices.is_as_published &= set.is_some();
        LAST_ID.set(LAST_ID.get() + 1);
        let (list, files) = files.into_iter().unzip();
        Self {
            files: Rc::new(Files { id: LAST_ID.get(), list, set }),
            reading: Reading { files, choices },
        }
    }

    fn handled_files(&self) -> Vec<(File, Handling)> {
        self.files.list.iter().cloned().zip(self.reading.files.iter().cloned()).collect()
    }

    pub fn source(&self) -> Source {
        Source {
            files: self.files.id,
            reading: in_own_region(self.reading.clone(), self.files.list.len()),
        }
    }

    pub fn task(&self, task: DataTask) -> FileTask {
        FileTask(self.source(), task)
    }

    pub fn edited(&self, edit: impl FnOnce(&mut Self)) -> Self {
        let mut edited = self.clone();
        edit(&mut edited);
        edited
    }

    /// With nothing said of the files.
    pub fn reset(&self) -> Self {
        let files = vec![Handling::default(); self.files.list.len()];
        Self {
            files: self.files.clone(),
            reading: Reading { files, choices: choices_for(self.files.set) },
        }
    }

    pub fn to_work(&self) -> Work {
        Work {
            files: self.files.list.iter().map(|file| (file.clone(), String::new())).collect(),
            reading: self.reading.clone(),
        }
    }

    /// The visitor's files from before the page was loaded.
    pub async fn restored() -> Result<Self, String> {
        let Work { files, reading } = Shelf::Data.restore().await?;
        let files = files
            .into_iter()
            .enumerate()
            .map(|(place, (file, _))| (file, reading.handling(place)))
            .collect();
        Ok(Self::new(files, None, reading.choices))
    }

    pub fn without(&self, index: usize) -> Self {
        let mut files = self.handled_files();
        files.remove(index);
        Self::new(files, None, self.reading.choices.clone())
    }

    /// Copies a visitor's files, since the browser withdraws one that is changed on disk. They join those of
    /// `kept`, in which they replace earlier versions of themselves. They are a benchmark only under the link to it.
    pub async fn of_files(
        chosen: Vec<File>,
        intake: Intake,
        kept: Option<Self>,
        linked: Option<Set>,
    ) -> Result<Self, String> {
        let benchmark = benchmark_in(&chosen).await.map(Set::Benchmark);
        let set = benchmark.filter(|_| benchmark == linked && intake != Intake::Predict);
        let kept = kept.filter(|_| set.is_none());
        let handling =
            if intake == Intake::Predict { Use::Predict.into() } else { Handling::default() };
        let is_predicted = |handling: &Handling| handling.used_for == Some(Use::Predict);
        let mut files = kept.as_ref().map(Self::handled_files).unwrap_or_default();
        files.retain(|(old, own)| {
            is_predicted(own) != is_predicted(&handling)
                || chosen.iter().all(|new| new.name() != old.name())
        });
        let bytes: f64 =
            files.iter().map(|(file, _)| file).chain(&chosen).map(|file| file.size()).sum();
        if bytes > MAX_FILE_BYTES as f64 {
            let megabytes = grouped((bytes / 1e6).ceil() as u64);
            return Err(say!(own_files::files_hold_megabytes_mb, megabytes));
        }
        for file in chosen {
            files.push((copy_of(&file, &file.name()).await?, handling.clone()));
        }
        Ok(Self::new(
            files,
            set,
            kept.map_or_else(|| choices_for(set), |kept| kept.reading.choices),
        ))
    }

    pub async fn of_set(set: Set) -> Result<Self, String> {
        let mut list = Vec::new();
        match set {
            Set::Example => list.extend(file_of(&example_csv().into(), "photos.csv")),
            Set::Messages(set) => {
                let stem = if set == MessageSet::Banking { "banking" } else { "sample" };
                for (content, part) in csv_files(set).await?.iter().zip(["train", "test"]) {
                    list.push(file_of(content, &format!("{stem}-{part}.csv")).map_err(describe)?);
                }
            }
            Set::Benchmark(benchmark) => list = fetch_benchmark(benchmark).await?,
        }
        let files = list.into_iter().map(|file| (file, Handling::default())).collect();
        Ok(Self::new(files, Some(set), choices_for(Some(set))))
    }
}
