//! Losses, methods and base learners, in the words that a sentence or a chart needs.

use multilabel::methods::{Aim, Basis, Method, Options};
use multilabel::{AnyLoss, BaseLearner};

use crate::format::lower_first;
use crate::words::Worded;

/// The names of what it aims at, each fit for a sentence's first place.
pub fn aim_names(aim: Aim) -> Vec<&'static str> {
    match aim {
        Aim::Losses(losses) => losses.iter().map(|loss| loss.words().full_name()).collect(),
        Aim::Target => vec![say!(methods_page::any_target_loss)],
        Aim::Kernel => vec![say!(methods_page::loss_defined_by_kernel)],
        Aim::Covering => vec![say!(methods_page::a_covering_loss)],
        Aim::Unspecified => vec![say!(methods_page::no_loss_in_particular)],
    }
}

/// In a sentence.
pub fn basis_in_words(basis: Basis) -> &'static str {
    match basis {
        Basis::BaseLearner => say!(methods_page::any_base_learner),
        Basis::Linear => say!(methods_page::linear_model_own),
        Basis::Stumps => say!(methods_page::decision_stumps_own),
        Basis::Network => say!(methods_page::neural_network_own),
        Basis::Rows => say!(methods_page::the_training_rows_themselves),
    }
}

/// The base learner of these options, in a few words that follow "on".
pub fn learner_phrase(options: &Options) -> String {
    match options.base {
        BaseLearner::Logistic => say!(methods_page::logistic_regression).into(),
        BaseLearner::Rules => say!(methods_page::rules).into(),
        BaseLearner::Neighbours => format!("{}-NN", options.get("neighbours")),
        BaseLearner::Svm if options.get("kernel") == "rbf" => say!(methods_page::an_rbf_svm).into(),
        BaseLearner::Svm => say!(methods_page::a_linear_svm).into(),
        BaseLearner::Forest => say!(methods_page::a_forest).into(),
    }
}

/// The name of a loss in the middle of a sentence.
pub fn loss_phrase(loss: AnyLoss) -> String {
    lower_first(loss.words().full_name())
}

/// A method's name on charts, if that is more than a part of its full name.
pub fn abbreviation(method: Method) -> Option<&'static str> {
    let short = method.words().short_name();
    (!method.words().name().contains(short) && !short.contains(char::is_lowercase)).then_some(short)
}
