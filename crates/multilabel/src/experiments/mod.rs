//! The synthetic studies of §7, and the two of Hüllermeier's 2010 talk.
//!
//! An [`Experiment`] is a list of [`Trial`]s, which may run anywhere and in any order. [`Results`]
//! sums up those that have run, and judges the paper's claims by them.
//!
//! ```
//! use multilabel::experiments::{Experiment, Results, Verdict};
//!
//! let mut experiment = Experiment::of("joint-mode".parse()?);
//! (experiment.labels, experiment.repetitions) = (vec![5], 20);
//! let results = Results::run(&experiment)?;
//! let no_method_is_best = &results.claims()[0];
//! assert_eq!(no_method_is_best.verdict, Some(Verdict::Holds));
//! # Ok::<(), multilabel::Error>(())
//! ```

mod claims;
mod experiment;
mod judging;
mod results;
mod study;
mod trial;

pub use experiment::{Entrant, Experiment, Point};
pub use judging::{Finding, Judged, JudgedTest, Verdict};
pub use results::{Estimates, Results};
pub use study::{Study, Sweep};
pub use trial::{LabelPicture, Picture, Trial, TrialOutcome};
