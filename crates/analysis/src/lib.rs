//! The analysis of the `multilabel` crate, which is the one to depend on: from a data set to folds, results, advice
//! and predictions, and from a model's scores to the best rule for them.

#![warn(missing_docs)]

mod advice;
mod assessment;
mod baselines;
mod corpus;
mod dependence;
mod encoding;
mod example;
mod held_out;
mod prediction;
pub mod rules;
mod split;
mod summary;
mod tagger;
mod texts;
mod validation;
pub mod votes;

pub use advice::Advice;
pub use assessment::{Assessment, Recommendation};
pub use baselines::Baseline;
pub use corpus::{Corpus, Obstacle};
pub use example::example_csv;
pub use prediction::Prediction;
pub use split::{FoldOutcome, Split};
pub use summary::Summary;
pub use tagger::{Rows, Tagged, Tagger};
pub use texts::{Message, Messages};
pub use validation::Validation;
