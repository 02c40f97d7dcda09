//! The settings that every page that trains has.

use multilabel::methods::{BEAM, DEPTH, Method, Options, WIDTH};
use multilabel::{BaseLearner, Loss, Ridge};

use super::codecs::Listed;
use super::options::set_option;
use crate::words::Worded;

pub fn method(id: &str) -> Method {
    id.parse().expect("defaults name methods of the catalogue")
}

pub const BASE: Listed<BaseLearner> = Listed(|| {
    BaseLearner::ALL.iter().map(|&base| (base, base.about().id, base.words().name())).collect()
});

/// Whether it is the paper's.
pub const PROTOCOL: Listed<bool> = Listed(|| {
    vec![(false, "auto", say!(settings::automatic)), (true, "paper", say!(settings::the_paper))]
});

pub const FEATURES: Listed<&str> = Listed(|| {
    vec![
        ("auto", "auto", say!(settings::automatic)),
        ("words", "words", say!(settings::whole_words)),
        ("pieces", "pieces", say!(settings::words_and_their_pieces)),
    ]
});
pub const FEATURES_HELP: words::Message = message!(settings::features_help);

pub fn with_features(mut options: Options, features: &str) -> Options {
    set_option(&mut options, &multilabel::methods::FEATURES, features);
    options
}

pub const TARGET: Listed<Loss> =
    Listed(|| Loss::ALL.iter().map(|&loss| (loss, loss.about().id, loss.words().name())).collect());

/// For the paper's kind of data, with a chain's search width that gets through 10,000 test points in seconds.
pub fn quick_tuning() -> Options {
    let mut options = Options::default().with_paper_protocol();
    set_option(&mut options, &BEAM, "16");
    options
}

/// That, with a network that is small enough to draw.
pub fn playground_tuning() -> Options {
    let mut options = quick_tuning();
    for (parameter, size) in [(WIDTH, "12"), (DEPTH, "2")] {
        set_option(&mut options, &parameter, size);
    }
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
