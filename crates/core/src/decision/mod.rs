//! From any model's label probabilities to label sets. One row needs only a [`Rule`]:
//!
//! ```
//! use multilabel_core::decision::Rule;
//!
//! let sets = [Rule::Half, Rule::AtLeastOne, Rule::ExpectedF1].map(|rule| rule.decide(&[0.4, 0.45, 0.05]).to_string());
//! assert_eq!(sets, ["000", "010", "110"]);
//! ```
//!
//! With rows whose labels are known, a [`Strategy`] can be fitted, and judged on rows that it was not fitted to:
//!
//! ```
//! use multilabel_core::decision::{Objective, Scored, Strategy, Trust};
//!
//! // A timid model, whose true labels get only 0.4.
//! let truths = ["10", "01"].repeat(10).into_iter().map(str::parse).collect::<Result<_, _>>()?;
//! let scored = Scored::new(truths, [[0.4, 0.1], [0.1, 0.4]].repeat(10).concat())?;
//! let tuned = Strategy::Tuned(Objective::MicroF1);
//!
//! let held_out = scored.cross_fit(&[tuned], Trust::AsGiven, 1)?;
//! assert_eq!(held_out[0], scored.truths());
//! assert_eq!(scored.fit(tuned, Trust::AsGiven).decide(&[0.3, 0.2])?.to_string(), "10");
//! # Ok::<(), multilabel_core::Error>(())
//! ```

mod calibration;
mod catalogue;
mod copies;
mod expected_f1;
mod fitting;
mod judgement;
mod numpy;
mod objective;
mod order;
mod precision_floor;
mod ranking;
mod rule;
#[cfg(feature = "serde")]
mod saved;
mod scale;
mod scored;
mod thresholds;

pub use calibration::{Bin, Calibration};
pub use catalogue::{Basis, Dials, NamedRule};
pub use fitting::{Decider, Fitted, Strategy, Trust};
pub use judgement::Judgement;
pub use numpy::numpy_lines;
pub use objective::Objective;
pub use precision_floor::Promise;
pub use rule::Rule;
#[cfg(feature = "serde")]
pub use saved::{RuleHeader, SavedRule};
pub use scale::Scale;
pub use scored::Scored;
