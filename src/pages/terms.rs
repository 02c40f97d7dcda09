//! What the pages' words and symbols mean. General terms come from the glossary.

use lessons::terms as glossary;
pub use lessons::terms::{
    AUC as MACRO_AUC, CALIBRATION, CONDITIONAL_DEPENDENCE, COVERING_LOSS, EPOCH,
    HAMMING_LOSS as HAMMING, JOINT_MODE, MACRO_F1, MARGINAL_DEPENDENCE, MARGINAL_MODES, MARGINALS,
    MICRO_F1, NETWORK, RISK, SUBSET_0_1_LOSS as SUBSET,
};
use multilabel::AnyLoss;
pub use words::terms::*;

use crate::charts::glyph;

pub const OF_A_LABEL: [(&str, &str); 5] = [
    ("Support", "The test rows that have the label."),
    ("Precision", "Of the rows for which it is predicted, the share that have it."),
    ("Recall", "Of the rows that have it, the share for which it is predicted."),
    ("F1", "The harmonic mean of precision and recall."),
    ("Jaccard", "Of the rows that have it or for which it is predicted, the share with both."),
];

/// The glossary has each loss under its full name.
pub fn loss(loss: AnyLoss) -> &'static str {
    lessons::meaning_of_loss(loss.about().full_name)
        .expect("a test finds every loss in the glossary")
}

pub fn label_set(label_count: usize) -> &'static str {
    if glyph::is_needed(label_count) { GLYPH } else { glossary::LABEL_SET }
}

#[test]
fn every_loss_is_in_the_glossary() {
    AnyLoss::all().for_each(|each| assert!(loss(each).ends_with('.')));
}
