//! Label powerset (§6.3): each label set seen in training is a class. With logistic regression the
//! classes meet one against one, as in the paper's experiments, and the most wins decide. The other
//! base learners take all classes at once.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use tiny_sort::stable::sort_by_key;

use super::one_against_one::OneAgainstOne;
use super::set_classifier::{LikeliestSet, PicksClass};
use super::{Fitted, Training, check_weights};
use crate::error::check_limit;
use crate::learners::{ClassModel, Learner, Load};
use crate::shape::Shaped;
use crate::{Error, Features, LabelSet};

/// Half a million pairs, which take seconds.
const MAX_CLASSES: u64 = 1000;
/// Rows times classes, which is what the memory of a single model grows with.
const MAX_PROBABILITIES: u64 = 20_000_000;

pub(super) fn fit(Training { data, learner, .. }: Training) -> Fitted<Powerset> {
    let classes = classes_of(data.labels())?;
    check_powersets(learner, data.x(), std::slice::from_ref(&classes))?;
    Ok(fit_powerset(learner, data.x(), classes))
}

pub(super) struct Class {
    pub set: LabelSet,
    pub rows: Vec<usize>,
}

/// The distinct sets in the order that settles ties: the commonest first, then lexicographic.
pub(super) fn group_by_set(labels: &[LabelSet]) -> Vec<Class> {
    let mut rows_by_set = BTreeMap::<&LabelSet, Vec<usize>>::new();
    for (row, set) in labels.iter().enumerate() {
        rows_by_set.entry(set).or_default().push(row);
    }
    let mut classes: Vec<_> =
        rows_by_set.into_iter().map(|(set, rows)| Class { set: set.clone(), rows }).collect();
    sort_by_key(&mut classes, |class| Reverse(class.rows.len()));
    classes
}

/// Those, unless they are too many.
pub(super) fn classes_of(labels: &[LabelSet]) -> Result<Vec<Class>, Error> {
    let classes = group_by_set(labels);
    check_limit("classes, one for each label set in training", classes.len() as u64, MAX_CLASSES)?;
    Ok(classes)
}

fn row_count(classes: &[Class]) -> usize {
    classes.iter().map(|class| class.rows.len()).sum()
}

pub(super) fn class_of_each_row(classes: &[Class]) -> Vec<usize> {
    let mut y = vec![0; row_count(classes)];
    for (index, class) in classes.iter().enumerate() {
        class.rows.iter().for_each(|&row| y[row] = index);
    }
    y
}

pub(super) fn check_single_model(classes: &[Class]) -> Result<(), Error> {
    let probabilities = row_count(classes) as u64 * classes.len() as u64;
    check_limit("probabilities, one for each row and label set", probabilities, MAX_PROBABILITIES)
}

/// Whether there is room for a powerset on each of `groups`.
pub(super) fn check_powersets(
    learner: &dyn Learner,
    x: &Features,
    groups: &[Vec<Class>],
) -> Result<(), Error> {
    if learner.is_paired() {
        let duels = groups.iter().map(|classes| super::pair_count(classes.len())).sum();
        return check_weights(
            duels,
            groups.iter().map(|classes| classes.len() as u64 - 1).sum(),
            x,
        );
    }
    learner.check_room(Load::of_models(groups.len(), x, 0))?;
    groups.iter().try_for_each(|classes| check_single_model(classes))
}

pub(super) fn sets_of(classes: Vec<Class>) -> Vec<LabelSet> {
    classes.into_iter().map(|class| class.set).collect()
}

pub(super) fn fit_powerset(learner: &dyn Learner, x: &Features, classes: Vec<Class>) -> Powerset {
    let model = if learner.is_paired() {
        let rows: Vec<&[usize]> = classes.iter().map(|class| &class.rows[..]).collect();
        SetModel::Duels(OneAgainstOne::fit(learner, x, &rows))
    } else {
        SetModel::Single(learner.fit_winner(x, &class_of_each_row(&classes)))
    };
    LikeliestSet::new(model, sets_of(classes))
}

pub(super) type Powerset = LikeliestSet<SetModel>;

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum SetModel {
    Duels(OneAgainstOne),
    Single(Box<dyn ClassModel>),
}

impl PicksClass for SetModel {
    fn pick(&self, x: &Features) -> Vec<usize> {
        match self {
            Self::Duels(duels) => duels.winners(x),
            Self::Single(model) => model.classify(x),
        }
    }
}

impl Shaped for SetModel {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        match self {
            Self::Duels(duels) => duels.outputs(inputs),
            Self::Single(model) => model.outputs(inputs),
        }
    }
}
