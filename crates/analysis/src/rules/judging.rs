//! How a rule does on rows that it was not fitted to.

use multilabel_core::Estimate;
use multilabel_core::decision::{Fitted, Judgement, Objective, Rule, Strategy, Trust};

use super::reports::Judged;
use super::saved::{RuleError, RuleInUse};
use super::{Candidate, ScoreAnalysis};

fn threshold_of(fitted: &Fitted) -> Option<f64> {
    if let Fitted::Rule(Rule::Threshold(level)) = fitted { Some(*level) } else { None }
}

fn gains(own: &Judgement, other: &Judgement) -> Vec<Estimate> {
    Objective::all().map(|objective| own.gain_over(other, objective)).collect()
}

impl ScoreAnalysis {
    /// Under every objective, and against the labels above ½.
    pub fn judge(&mut self, candidate: &Candidate) -> Result<Judged, RuleError> {
        let (judgement, threshold) = self.judgement(candidate)?;
        let half = match self.half.take() {
            Some(half) => half,
            None => {
                self.judgement(&Candidate::Fitted(
                    Strategy::Fixed(Rule::Half),
                    (Trust::AsGiven, 0),
                ))?
                .0
            }
        };
        Ok(Judged {
            losses: Objective::all().map(|objective| judgement.loss(objective)).collect(),
            gains: gains(&judgement, self.half.insert(half)),
            by_label: judgement.by_label().into(),
            empty_share: judgement.empty_share(),
            threshold,
            unpromised: self.unpromised(candidate)?,
        })
    }

    fn unpromised(&self, candidate: &Candidate) -> Result<Vec<usize>, RuleError> {
        let &Candidate::Fitted(strategy @ Strategy::PrecisionFloor(_), (trust, _)) = candidate
        else {
            return Ok(Vec::new());
        };
        let Fitted::Thresholds(levels) = self.given()?.fit(strategy, trust).fitted else {
            return Ok(Vec::new());
        };
        Ok((0..levels.len()).filter(|&label| levels[label] == 1.0).collect())
    }

    /// What `own` gains over `other`, under each of [`Objective::all`].
    pub fn gains(
        &mut self,
        own: &Candidate,
        other: &Candidate,
    ) -> Result<Vec<Estimate>, RuleError> {
        Ok(gains(&self.judgement(own)?.0, &self.judgement(other)?.0))
    }

    /// With the rule's threshold, if it has just one.
    fn judgement(&mut self, candidate: &Candidate) -> Result<(Judgement, Option<f64>), RuleError> {
        let (sets, threshold): (Vec<_>, _) = match *candidate {
            Candidate::Fitted(Strategy::Fixed(rule), fitting) => {
                let sets =
                    self.scored(fitting)?.probabilities().map(|row| rule.decide(row)).collect();
                (sets, threshold_of(&Fitted::Rule(rule)))
            }
            Candidate::Fitted(strategy, (trust, seed)) => {
                let scored = self.given()?;
                let on_all = matches!(strategy, Strategy::Tuned(_))
                    .then(|| scored.fit(strategy, trust).fitted);
                (
                    scored.cross_fit(&[strategy], trust, seed)?.remove(0),
                    on_all.as_ref().and_then(threshold_of),
                )
            }
            Candidate::Saved(_) => {
                let rule = RuleInUse::new(&self.set, candidate)?;
                if rule.saved.fitted_to == Some(self.given()?.fingerprint()) {
                    return Err(RuleError::FittedToTheseRows);
                }
                let sets = self
                    .given()?
                    .probabilities()
                    .map(|row| rule.decide_row(row))
                    .collect::<Result<_, _>>()?;
                (sets, threshold_of(&rule.decider.fitted))
            }
        };
        Ok((self.given()?.judge(&sets)?, threshold))
    }
}
