//! Which work suits data of some size, and how long each task roughly takes beside the others.

use multilabel::Ridge;
use multilabel::methods::{Pace, Size};
use tasks::DataTask;

use crate::settings::{Contender, Data, Role};

/// From so many products of a value and a label on, tuning takes long enough for a first result to be worth having.
const WORTH_A_FIRST_RESULT: f64 = 2e6;
/// Stacking gives each label's model all labels as inputs, for each row.
const MOST_STACKED_VALUES: f64 = 5e7;
/// The label powerset trains a model for each pair of label sets, on each fold.
const MOST_DUELS: f64 = 3e5;

/// Why one of the default methods would take far longer than the others, if it would.
pub fn too_slow(
    contender: &Contender,
    settings: &Data,
    Size { rows, labels, sets, .. }: Size,
    folds: usize,
) -> Option<String> {
    let [rows, labels, sets, folds] = [rows, labels, sets, folds].map(|count| count as f64);
    match &*contender.id() {
        _ if !settings.may_leave_out_slow_methods() => None,
        "sbr" => (rows * labels * labels * folds > MOST_STACKED_VALUES)
            .then(|| say!(data::with_labels_would_very, labels)),
        "lp" => (sets * sets / 2.0 * folds > MOST_DUELS)
            .then(|| say!(data::with_sets_different_label, sets)),
        _ => None,
    }
}

/// The same without tuning, if that is worth running first.
pub fn untuned(
    contender: &Contender,
    Size { stored, labels, .. }: Size,
    folds: usize,
) -> Option<Contender> {
    let is_large = stored as f64 * (labels * folds) as f64 > WORTH_A_FIRST_RESULT;
    let is_tuned = contender.options.ridge == Ridge::CrossValidated
        && contender.role == Role::Chosen
        && contender.id() == "br";
    let mut untuned = (is_large && is_tuned).then(|| contender.clone())?;
    untuned.options.ridge = Ridge::Automatic;
    Some(untuned)
}

/// In units of binary relevance on one fold, without tuning.
pub fn effort(task: &DataTask, Size { labels, sets, .. }: Size) -> f64 {
    match task {
        DataTask::Conditional(_) => 4.0,
        DataTask::Test { method, options, .. } => {
            let own = match method.about().pace {
                _ if method.about().id == "br" => 1.0,
                Pace::Quick => 2.0,
                Pace::Moderate => 10.0,
                Pace::Slow => (3.0 * sets as f64 / labels.max(1) as f64).max(2.0),
            };
            own * if options.ridge == Ridge::CrossValidated { 3.0 } else { 1.0 }
        }
        _ => 0.02,
    }
}
