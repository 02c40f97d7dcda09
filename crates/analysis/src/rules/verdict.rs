//! Which rule to use, if any is better than the labels above ½.

use multilabel_core::Estimate;
use multilabel_core::decision::{Basis, NamedRule, Objective};

use super::reports::{Judged, Ranking, Reliability};

/// The chance that any of the rules is recommended by luck.
const SIGNIFICANCE: f64 = 0.05;
/// The standard errors by which AUC must be above ½.
const CLEAR: f64 = 3.0;
/// A repair that takes less than this share off the Brier score changes few decisions.
const WORTH_REPAIR: f64 = 0.02;
/// Nor does one that takes less than this, from scores that are all but perfect.
const LEAST_GAIN: f64 = 1e-4;

/// What to do with the scores.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// The scores rank no better than chance. A rule can then only learn how common the labels are.
    NoSignal,
    /// They rank worse than chance.
    Reversed,
    /// With its gain over ½.
    Use(NamedRule, Estimate),
    /// The best rule that uses the scores does no better than this one that ignores them.
    Baseline(NamedRule),
    /// The best, if any is ahead of ½ at all.
    WithinNoise(Option<(NamedRule, Estimate)>),
}

impl Verdict {
    /// Rules that were set by hand are passed over, since they may have been tuned by eye on these rows. The best of the
    /// others is picked on these rows too, so its test allows for how many there are.
    pub fn new(rules: &[(NamedRule, &Judged)], measure: Objective, ranking: &Ranking) -> Self {
        match ranking.macro_auc.map_or(0.0, |[area, scatter]| (area - 0.5) / scatter) {
            lead if lead < -CLEAR => return Self::Reversed,
            lead if lead <= CLEAR => return Self::NoSignal,
            _ => {}
        }
        let gains = |basis: Basis| {
            let own = rules.iter().filter(move |(rule, _)| rule.basis == basis);
            own.map(|(rule, judged)| (*rule, judged.gains[measure.index()]))
        };
        let best = |basis| {
            gains(basis)
                .rev()
                .max_by(|a, b| a.1.mean.total_cmp(&b.1.mean))
                .filter(|(_, gain)| gain.mean > 1e-12)
        };
        let is_clear = |gain: Estimate| {
            gain.p_value(0.0) < SIGNIFICANCE / gains(Basis::Automatic).count() as f64
        };
        match (best(Basis::Automatic), best(Basis::Baseline)) {
            (found, Some((baseline, gain)))
                if is_clear(gain) && found.is_none_or(|(_, own)| own.mean <= gain.mean) =>
            {
                Self::Baseline(baseline)
            }
            (Some((rule, gain)), _) if is_clear(gain) => Self::Use(rule, gain),
            (found, _) => Self::WithinNoise(found),
        }
    }

    /// Whether the best gain would have been clear, had its rule been the only one tried.
    pub fn is_close_call(self) -> bool {
        matches!(self, Self::WithinNoise(Some((_, gain))) if gain.p_value(0.0) < SIGNIFICANCE)
    }

    /// Whether its rule should take the place of a saved one, over which it has this gain.
    pub fn replaces_saved_rule(gain: Estimate) -> bool {
        let rivals = NamedRule::ALL.iter().filter(|rule| rule.basis == Basis::Automatic).count();
        gain.mean > 0.0 && gain.p_value(0.0) < SIGNIFICANCE / rivals as f64
    }

    /// The rule to use.
    pub fn rule(self) -> NamedRule {
        match self {
            Self::Use(rule, _) | Self::Baseline(rule) => rule,
            Self::NoSignal | Self::Reversed | Self::WithinNoise(_) => NamedRule::HALF,
        }
    }
}

impl Reliability {
    /// Whether the repair helps by more than noise, and by enough to matter.
    pub fn is_miscalibrated(&self) -> bool {
        self.brier_gain.mean > (WORTH_REPAIR * self.brier).max(LEAST_GAIN)
            && self.brier_gain.p_value(0.0) < SIGNIFICANCE
    }
}
