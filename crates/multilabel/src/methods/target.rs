use super::parameter::{Parameter, field};
use crate::Loss;

/// The loss that a joint estimate is decoded for. Several methods share it.
pub const TARGET: Parameter = field!(target; "Target loss",
    "Methods that estimate the probability of every label set predict \
    what is best for this loss, and the structured SVM is trained for it. The others ignore it.")
.one_of(&TARGETS);

const TARGETS: [(&str, &str); Loss::ALL.len()] = {
    let (mut choices, mut index) = ([("", ""); Loss::ALL.len()], 0);
    while index < choices.len() {
        choices[index] = (Loss::ALL[index].about().id, Loss::ALL[index].about().name);
        index += 1;
    }
    choices
};
