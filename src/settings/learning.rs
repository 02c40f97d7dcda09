//! The settings that every page that trains has.

use multilabel::methods::{Method, Options};
use multilabel::{BaseLearner, Loss, Ridge};

use super::codecs::Listed;

pub fn method(id: &str) -> Method {
    id.parse().expect("defaults name methods of the catalogue")
}

pub const BASE: Listed<BaseLearner> = Listed(|| {
    BaseLearner::ALL.iter().map(|&base| (base, base.about().id, base.about().name)).collect()
});
pub const BASE_HELP: &str = "The model that a method trains on each of its simpler problems. \
    Logistic regression draws lines, rules add up boxes, and neighbours copy nearby points. Methods \
    with a model of their own ignore it.";

pub const RIDGE_HELP: &str = "The penalty on large weights, in logistic regression and the other \
    linear models. More of it gives flatter probabilities. Tuning picks a value for each model, as \
    the paper does. C&W, RRR and FICYREG use it only if there are as many features as points.";

pub const TARGET: Listed<Loss> =
    Listed(|| Loss::ALL.iter().map(|&loss| (loss, loss.about().id, loss.about().name)).collect());

/// With a chain's search width that gets through 10,000 test points in seconds.
pub fn quick_tuning() -> Options {
    let mut options = Options::default();
    options.beam = 16;
    options
}

/// `tuning`, with the options that all methods share.
pub fn options(
    tuning: &Options,
    base: BaseLearner,
    ridge: Ridge,
    target: Loss,
    seed: u64,
) -> Options {
    let mut options = tuning.clone();
    (options.base, options.ridge, options.target, options.seed) = (base, ridge, target, seed);
    options
}
