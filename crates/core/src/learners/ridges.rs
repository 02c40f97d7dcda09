//! The ridges that a problem is trained with, unless one was given.

use crate::Features;

/// The grid is that of §7. Each fit is a good start for the next.
const AS_IN_PAPER: Ridges = Ridges {
    candidates: [1000.0, 100.0, 10.0, 1.0, 0.1, 0.01, 0.001],
    automatic: 1.0,
    weaker_wins_ties: false,
};
const ON_COMMON_SCALE: [f64; 7] = [100.0, 10.0, 1.0, 0.1, 0.01, 0.001, 0.0001];
/// Keeps the weakest candidate at [`Ridge::MIN`](crate::Ridge::MIN).
const LEAST_SHARE: f64 = 0.01;

/// The ridge for features whose variances sum to 1, as those of TF-IDF do. It depends on what is minimised.
#[derive(Clone, Copy)]
pub(crate) struct UnitRidge(f64);

impl UnitRidge {
    /// Log-odds must grow large to be sure, which takes large weights.
    pub const LOG_LOSS: Self = Self(0.01);
    /// For squared error and the hinge loss, whose scores need only reach 1.
    pub const MARGIN: Self = Self(0.1);
    /// For the hinge loss when it is averaged over a row's many pairs of labels.
    pub const MEAN_OF_PAIRS: Self = Self(0.01);
}

#[derive(Clone, Copy)]
pub(crate) struct Ridges {
    /// What tuning tries, the strongest first.
    pub candidates: [f64; 7],
    /// Also for problems that are too small to tune.
    pub automatic: f64,
    /// The few held-out rows of a rare label often tie, and on words a strong ridge would then silence it.
    pub weaker_wins_ties: bool,
}

impl Ridges {
    /// On a common scale, the ridge falls with the square of a problem's share of the training rows. Otherwise the
    /// larger class of a small duel would win on its intercept alone.
    pub fn new(x: &Features, UnitRidge(unit): UnitRidge) -> Self {
        let Some(scale) = x.common_scale() else { return AS_IN_PAPER };
        let share = (x.row_count() as f64 / scale.rows as f64).max(LEAST_SHARE);
        let candidates = ON_COMMON_SCALE.map(|ridge| share * share * ridge);
        Self { candidates, automatic: share * share * unit, weaker_wins_ties: true }
    }

    pub fn strongest(&self) -> f64 {
        self.candidates[0]
    }

    pub fn weakest(&self) -> f64 {
        self.candidates[self.candidates.len() - 1]
    }

    /// The candidate with the least of `errors`. If there are none, the automatic ridge.
    pub fn best(&self, errors: &[f64]) -> f64 {
        let (mut best, mut least) = (self.automatic, f64::INFINITY);
        for (&ridge, &error) in self.candidates.iter().zip(errors) {
            if error < least || error == least && self.weaker_wins_ties {
                (best, least) = (ridge, error);
            }
        }
        best
    }
}
