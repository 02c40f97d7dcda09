//! What the page asks of its workers, and how it is computed. Only `bin/worker.rs` knows of the
//! browser, so the same tasks run natively.

mod data;
mod decisions;
mod example_messages;
mod executor;
mod failure;
mod lesson;
mod losses;
mod map;
mod minimisers;
mod network;
mod packed;
mod paint;
mod poll;
mod scenario;
mod study;
mod tables;
mod tagging;
mod task;
mod text;
mod work;

pub use data::{DataAnswer, DataTask, FileTask, Inspection, OpenFiles, Source};
pub use decisions::{
    Branch, DecisionAnswer, DecisionTask, FileTicket, Policy, RECORDED_MESSAGES, ScoreCache,
    ScoreFiles, ScoreQuestion, ScoreSource, TagTree,
};
pub use example_messages::{MESSAGE_FILES, MessageSet};
pub use executor::{Executor, Library};
pub use failure::Failure;
pub use lesson::LessonTask;
pub use losses::{
    Analysis, Covered, LossesAnswer, LossesTask, Measured, Mixture, Question, Weighted, Working,
};
pub use map::{BANDS, DecisionMap, Layer, Patch};
pub use minimisers::{Best, Minimiser};
pub use network::{NetworkView, UNIT_GRID, Unit};
pub use poll::PollTask;
pub use scenario::{Brush, Scenario, Stroke};
pub use study::{StudyAnswer, StudyTask};
pub use tables::{Column, Entry, PlaneTable, ProbeTable};
pub use tagging::{Tagging, TaggingTask};
pub use task::{Answer, DrawnPoint, Score, Task, Training, Truth};
pub use text::{
    Effect, Overview, Piece, Setup, Tagged, TestMessage, Tested, TextAnswer, TextModels,
    TextQuestion, TextSource, TextTask,
};
pub use work::{Fetch, Kind, Outcome, Work, reply};

/// Changes with the worker's sources. A page accepts only a worker whose id is its own.
pub const BUILD_ID: &str = env!("BUILD_ID");
