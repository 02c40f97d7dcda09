//! From a model's raw outputs to probabilities.

use crate::linalg::sigmoid;

/// What a model's scores are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Scale {
    /// Any beyond 0 or 1 are cut off there.
    #[default]
    Probabilities,
    /// Log-odds, as before a network's sigmoid.
    Logits,
    /// From 0 to 100.
    Percentages,
    /// Natural logarithms.
    LogProbabilities,
}

impl Scale {
    /// From 0 to 1, unless the score is NaN.
    pub fn probability(self, score: f64) -> f64 {
        let p = match self {
            Self::Probabilities => score,
            Self::Logits if score.is_nan() => score,
            Self::Logits => sigmoid(score),
            Self::Percentages => score / 100.0,
            Self::LogProbabilities => libm::exp(score),
        };
        // Adding zero turns −0 into 0, which would otherwise rank below it.
        p.clamp(0.0, 1.0) + 0.0
    }
}
