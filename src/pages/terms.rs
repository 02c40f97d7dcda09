//! What the pages' words and symbols mean. General terms come from the glossary.

use multilabel::{AnyLoss, Loss, ScoreLoss};

use crate::charts::glyph;

pub fn of_a_label() -> [(&'static str, &'static str); 5] {
    [
        (say!(data::support), say!(data::test_rows_label)),
        (say!(common::precision), say!(data::rows_which_predicted_share)),
        (say!(common::recall), say!(data::rows_share_which_predicted)),
        ("F1", say!(data::harmonic_mean_precision_recall)),
        (say!(data::jaccard), say!(data::rows_or_which_predicted)),
    ]
}

pub fn loss(loss: AnyLoss) -> &'static str {
    match loss {
        AnyLoss::Set(Loss::Hamming) => say!(glossary::hamming_loss),
        AnyLoss::Set(Loss::Subset) => say!(glossary::subset_0_1_loss),
        AnyLoss::Set(Loss::F1) => say!(glossary::f1_loss),
        AnyLoss::Set(Loss::Jaccard) => say!(glossary::jaccard_loss),
        AnyLoss::Scores(ScoreLoss::Rank) => say!(glossary::rank_loss),
        AnyLoss::Scores(ScoreLoss::NormalisedRank) => say!(glossary::normalised_rank_loss),
        AnyLoss::Scores(ScoreLoss::SquaredError) => say!(glossary::squared_error),
    }
}

pub fn label_set(label_count: usize) -> &'static str {
    if glyph::is_needed(label_count) { say!(terms::glyph) } else { say!(glossary::label_set) }
}
