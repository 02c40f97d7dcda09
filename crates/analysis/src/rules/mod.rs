//! Which rule best turns a model's scores into labels.
//!
//! A [`ScoreAnalysis`] judges each rule on rows that it was not fitted to, and a [`Verdict`] picks one.

mod examples;
mod judging;
mod reports;
mod saved;
mod verdict;

use multilabel_core::Error;
use multilabel_core::decision::{Judgement, Objective, SavedRule, Scored, Strategy, Trust};
use multilabel_core::dependence::DependenceMatrix;
use multilabel_files::ScoreSet;
use tiny_sort::stable::{sort, sort_by};

pub use examples::RowOrder;
pub use reports::{
    Curves, Decided, DecidedRow, Description, Judged, Ranking, Recipe, Reliability, ScoredRow,
};
pub use saved::{RuleError, read_saved_rule};
pub use verdict::Verdict;

/// The thresholds of a curve are the multiples of one over this.
pub const CURVE_STEPS: usize = 100;
const BINS: u16 = 10;

/// Which probabilities are meant, and the seed that deals the folds.
pub type Fitting = (Trust, u64);

/// A rule to judge or to use.
#[derive(Clone, Debug)]
pub enum Candidate {
    /// One that is fitted to these rows, if it learns.
    Fitted(Strategy, Fitting),
    /// One from an earlier day.
    Saved(SavedRule),
}

/// A set of scores, with what several questions about it have in common.
#[derive(Debug)]
pub struct ScoreAnalysis {
    set: ScoreSet,
    /// What every gain is measured from.
    half: Option<Judgement>,
    /// For the latest seed.
    repaired: Option<(u64, Scored)>,
}

impl ScoreAnalysis {
    /// Nothing is computed yet.
    pub fn new(set: ScoreSet) -> Self {
        Self { set, half: None, repaired: None }
    }

    fn given(&self) -> Result<&Scored, Error> {
        self.set.scored.as_ref().ok_or(Error::Empty("true labels"))
    }

    fn scored(&mut self, (trust, seed): Fitting) -> Result<&Scored, Error> {
        if trust == Trust::AsGiven {
            return self.given();
        }
        let repaired = match self.repaired.take().filter(|(known, _)| *known == seed) {
            Some((_, repaired)) => repaired,
            None => self.given()?.cross_calibrated(seed)?,
        };
        Ok(&self.repaired.insert((seed, repaired)).1)
    }

    /// Its counts, and how it was read.
    pub fn description(&self) -> Description {
        let ScoreSet { names, scored, are_labelled, notices, questions, .. } = &self.set;
        let truths = scored.as_ref().map_or(&[][..], Scored::truths);
        Description {
            names: names.clone(),
            rows: are_labelled.len(),
            judged_rows: truths.len(),
            empty_rows: truths.iter().filter(|truth| truth.size() == 0).count(),
            has_answers: false,
            first_items: self.set.first_items(),
            notices: notices.clone(),
            questions: questions.clone(),
        }
    }

    /// The loss and the counts at each threshold.
    pub fn curves(&mut self, objective: Objective, fitting: Fitting) -> Result<Curves, Error> {
        let levels: Vec<f64> =
            (0..=CURVE_STEPS).map(|step| step as f64 / CURVE_STEPS as f64).collect();
        let scored = self.scored(fitting)?;
        Ok(Curves { losses: scored.curve(objective, &levels)?, counts: scored.counts(&levels)? })
    }

    /// The seed deals the rows to the folds of the repair.
    pub fn reliability(&mut self, seed: u64) -> Result<Reliability, Error> {
        self.scored((Trust::Calibrated, seed))?;
        let (given, (_, repaired)) =
            (self.given()?, self.repaired.as_ref().ok_or(Error::Empty("scores"))?);
        let DependenceMatrix { labels, mut pairs, .. } = DependenceMatrix::of_errors(repaired);
        pairs.retain(|pair| pair.is_dependent());
        sort_by(&mut pairs, |a, b| b.correlation.abs().total_cmp(&a.correlation.abs()));
        Ok(Reliability {
            bins: [given, repaired].map(|scored| scored.reliability(BINS)),
            brier: given.brier_score().map_or(0.0, |score| score.mean),
            brier_gain: repaired.brier_gain_over(given),
            dependent: pairs.iter().map(|pair| pair.places.map(|place| labels[place])).collect(),
        })
    }

    /// Precision is given for the top 1, 3 and `k`.
    pub fn ranking(&mut self, k: usize, fitting: Fitting) -> Result<Ranking, Error> {
        let scored = self.scored(fitting)?;
        let mut depths = vec![1, 3, k];
        sort(&mut depths);
        depths.dedup();
        Ok(Ranking {
            precision_at: depths.into_iter().map(|k| (k, scored.precision_at(k))).collect(),
            average_precision: scored.average_precision(),
            coverage: scored.coverage(),
            macro_auc: scored.macro_auc(),
            brier: scored.brier_score(),
        })
    }
}
