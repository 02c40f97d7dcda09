//! The mathematics of the `multilabel` crate, which is the one to depend on: label sets, losses, distributions,
//! decision rules, learners and methods.

#![warn(missing_docs)]

#[cfg(feature = "ndarray")]
mod arrays;
mod dataset;
pub mod decision;
pub mod dependence;
#[cfg(feature = "serde")]
mod envelope;
mod error;
mod estimate;
pub mod extend;
mod features;
mod folds;
pub mod joint;
mod label_set;
mod learners;
mod linalg;
mod loss;
pub mod measures;
pub mod methods;
pub mod random;
mod shape;
pub mod synthetic;
pub mod text;
pub mod theory;
mod vote;

pub use dataset::Dataset;
pub use error::Error;
pub use estimate::Estimate;
pub use features::Features;
pub use folds::stratified_folds;
pub use label_set::LabelSet;
pub use learners::Ridge;
pub use loss::{AboutLoss, AnyLoss, BestScores, Covering, Loss, Minimisers, Risks, ScoreLoss};
pub use methods::BaseLearner;

pub use vote::{chance_that_votes_differ, vote};
