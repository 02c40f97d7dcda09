//! Label powerset with probabilities (§6.3): one multi-class model over the label sets seen in
//! training is a joint distribution, which can be decoded for any loss.

use super::powerset::{check_single_model, class_of_each_row, classes_of, sets_of};
use super::set_classifier::{LikeliestSet, SetDistribution};
use super::{Fitted, Training};

pub(super) fn fit(training: Training) -> Fitted<SetDistribution> {
    let Training { data, learner, options, .. } = training;
    training.check_room(1, 0)?;
    let classes = classes_of(data.labels())?;
    check_single_model(&classes)?;
    let model = learner.fit_classes(data.x(), &class_of_each_row(&classes));
    let classes = LikeliestSet::new(model, sets_of(classes));
    Ok(SetDistribution { classes, target: options.target })
}
