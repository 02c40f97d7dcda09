//! Squared error (eq. 14), which the marginals minimise (eq. 15).

use super::definition::{Judging, OfScores};

pub(super) struct SquaredError;

impl OfScores for SquaredError {
    fn judging(&self) -> Judging {
        Judging::EachLabel(|relevant, score| (f64::from(relevant) - score).powi(2))
    }
}
