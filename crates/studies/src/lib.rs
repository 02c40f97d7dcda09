//! The synthetic studies of §7, and the two of Hüllermeier's 2010 talk, with the tables that both published. They are
//! part of the `multilabel` crate, which is the one to depend on.
//!
//! An [`Experiment`] is a list of [`Trial`]s, which may run anywhere and in any order. [`Results`]
//! sums up those that have run, and judges the paper's claims by them.
//!
//! ```
//! use multilabel_studies::{Experiment, Results, Verdict};
//!
//! let mut experiment = Experiment::of("joint-mode".parse()?);
//! (experiment.labels, experiment.repetitions) = (vec![5], 20);
//! let results = Results::run(&experiment)?;
//! let no_method_is_best = &results.claims()[0];
//! assert_eq!(no_method_is_best.verdict, Some(Verdict::Holds));
//! # Ok::<(), multilabel_core::Error>(())
//! ```

#![warn(missing_docs)]

mod benchmarks;
mod claims;
mod expectation;
mod experiment;
mod judging;
mod results;
mod study;
mod talk;
mod trial;

pub use benchmarks::{Benchmark, Published};
pub use expectation::{Expect, Expectation, Place, Quantity, Scope};
pub use experiment::{Entrant, Experiment, Point};
pub use judging::{Finding, Judged, JudgedTest, Verdict};
pub use results::{Estimates, Results};
pub use study::{Study, Sweep};
pub use talk::{TALK_COLUMNS, TalkClaim, TalkColumn};
pub use trial::{LabelPicture, Picture, Trial, TrialOutcome};
