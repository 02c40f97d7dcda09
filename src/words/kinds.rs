//! The kinds of methods and of base learners, in words.

use multilabel::BaseLearner;
use multilabel::methods::{Aim, Basis, Options};

/// The names of what it aims at, each fit for a sentence's first place.
pub fn aim_names(aim: Aim) -> Vec<&'static str> {
    match aim {
        Aim::Losses(losses) => losses.iter().map(|loss| loss.about().full_name).collect(),
        Aim::Target => vec!["Any target loss"],
        Aim::Kernel => vec!["A loss defined by its kernel"],
        Aim::Covering => vec!["A covering loss"],
        Aim::Unspecified => vec!["No loss in particular"],
    }
}

/// In a sentence.
pub fn basis_in_words(basis: Basis) -> &'static str {
    match basis {
        Basis::BaseLearner => "Any base learner.",
        Basis::Linear => "A linear model of its own.",
        Basis::Stumps => "Decision stumps of its own.",
        Basis::Network => "A neural network of its own.",
        Basis::Rows => "The training rows themselves.",
    }
}

/// The base learner of these options, in a few words that follow "on".
pub fn learner_phrase(options: &Options) -> String {
    match options.base {
        BaseLearner::Logistic => "logistic regression".into(),
        BaseLearner::Rules => "rules".into(),
        BaseLearner::Neighbours => format!("{}-NN", options.get("neighbours")),
        BaseLearner::Svm if options.get("kernel") == "rbf" => "an RBF SVM".into(),
        BaseLearner::Svm => "a linear SVM".into(),
        BaseLearner::Forest => "a forest".into(),
    }
}
