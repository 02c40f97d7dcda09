//! Label powerset with probabilities (§6.3): one multi-class model over the label sets seen in
//! training is a joint distribution, which can be decoded for any loss.

use super::powerset::{check_single_model, classes_of, fit_single_model};
use super::set_classifier::SetDistribution;
use super::{Fitted, Training};

pub(super) fn fit(Training { data, learner, options, .. }: Training) -> Fitted {
    let classes = classes_of(data.labels())?;
    check_single_model(&classes)?;
    let classes = fit_single_model(learner, data.x(), classes);
    Ok(Box::new(SetDistribution { classes, target: options.target }))
}
