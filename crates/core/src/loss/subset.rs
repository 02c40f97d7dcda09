//! Subset 0/1 loss (§4.2). Only the whole set counts, so the joint mode minimises it.

use super::definition::{OfSets, Statistic};
use crate::LabelSet;
use crate::joint::Joint;

pub(super) struct Subset;

impl OfSets for Subset {
    fn fraction(&self, wrong: usize, _sizes: usize, _label_count: usize) -> (usize, usize) {
        (wrong, wrong)
    }

    fn statistic(&self) -> Statistic {
        Statistic::JointMode
    }

    fn risk(&self, joint: &dyn Joint, prediction: &LabelSet) -> f64 {
        1.0 - joint.probability(prediction)
    }
}
