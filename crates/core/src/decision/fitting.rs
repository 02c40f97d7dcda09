//! Rules that learn from labelled rows, and how to judge them fairly.

use super::scored::{Row, check_probabilities};
use super::thresholds::{best_for_all, best_for_label};
use super::{Calibration, Objective, Rule, Scored};
use crate::error::{check_count, check_range};
use crate::random::{Purpose, Random};
use crate::{Error, LabelSet};

const FOLDS: usize = 5;

/// A way to come by a [`Decider`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Strategy {
    /// A rule that learns nothing.
    Fixed(Rule),
    /// Always the commonest true set, or the first of several.
    Commonest,
    /// The one threshold that is best for this.
    Tuned(Objective),
    /// For each label, the threshold that is best for its own F1.
    TunedPerLabel,
    /// For each label, the lowest threshold that keeps this promise. A label for which there is none is never predicted.
    PrecisionFloor(super::Promise),
}

/// Which probabilities a strategy decides on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Trust {
    /// The model's own.
    AsGiven,
    /// Those of a [`Calibration`], which is fitted to the same rows as the strategy.
    Calibrated,
}

/// What a [`Strategy`] comes to.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Fitted {
    /// The same rule for any number of labels.
    Rule(Rule),
    /// This set, whatever the probabilities.
    Constant(LabelSet),
    /// The labels that are above their own thresholds.
    Thresholds(Vec<f64>),
}

/// All that is needed to decide on new rows.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Decider {
    /// It is applied first.
    pub calibration: Option<Calibration>,
    /// The rule.
    pub fitted: Fitted,
}

impl From<Rule> for Decider {
    fn from(rule: Rule) -> Self {
        Self { calibration: None, fitted: Fitted::Rule(rule) }
    }
}

impl Decider {
    /// The set for one row.
    pub fn decide(&self, probabilities: &[f64]) -> Result<LabelSet, Error> {
        check_probabilities(probabilities)?;
        match &self.calibration {
            Some(calibration) => self.fitted.decide(&calibration.apply(probabilities)?),
            None => self.fitted.decide(probabilities),
        }
    }
}

impl Fitted {
    fn decide(&self, row: &[f64]) -> Result<LabelSet, Error> {
        let fits = |label_count| check_count("probabilities", label_count, row.len());
        match self {
            Self::Rule(rule) => Ok(rule.decide(row)),
            Self::Constant(set) => fits(set.label_count()).map(|()| set.clone()),
            Self::Thresholds(levels) => fits(levels.len())
                .map(|()| LabelSet::from_fn(row.len(), |label| row[label] > levels[label])),
        }
    }
}

impl Strategy {
    fn fit(self, rows: &[Row]) -> Fitted {
        match self {
            Self::Fixed(rule) => Fitted::Rule(rule),
            Self::Commonest => Fitted::Constant(LabelSet::commonest_where_known(
                rows.iter().map(|row| (row.truth, row.known)),
            )),
            Self::Tuned(objective) => Fitted::Rule(Rule::Threshold(best_for_all(rows, objective))),
            Self::TunedPerLabel => Fitted::Thresholds(
                (0..rows[0].scores.len()).map(|label| best_for_label(rows, label)).collect(),
            ),
            Self::PrecisionFloor(promise) => Fitted::Thresholds(
                (0..rows[0].scores.len()).map(|label| promise.threshold(rows, label)).collect(),
            ),
        }
    }
}

/// The rows whose fold passes `is_taken`.
fn in_folds<'a>(
    rows: Vec<Row<'a>>,
    folds: &[usize],
    is_taken: impl Fn(usize) -> bool,
) -> Vec<Row<'a>> {
    rows.into_iter().zip(folds).filter(|&(_, &fold)| is_taken(fold)).map(|(row, _)| row).collect()
}

impl Scored {
    fn repaired(&self, calibration: &Calibration) -> Self {
        self.with_probabilities(self.probabilities().flat_map(|row| calibration.repaired(row)))
    }

    /// Each row's fold, which is that of the first row of its group.
    fn folds(&self, seed: u64) -> Result<Vec<usize>, Error> {
        let groups = self.groups();
        let places = Random::new(seed, Purpose::Folds, 0).permutation(groups.len());
        let mut folds: Vec<usize> = groups.iter().map(|&first| places[first] % FOLDS).collect();
        // The first rows of only a few groups may all have drawn the same fold.
        if (0..FOLDS).any(|fold| !folds.contains(&fold)) {
            let firsts: Vec<usize> = (0..groups.len()).filter(|&row| groups[row] == row).collect();
            check_range(
                "the number of different rows to cross-fit",
                firsts.len() as f64,
                FOLDS as f64,
                f64::INFINITY,
            )?;
            folds = groups
                .iter()
                .map(|first| firsts.partition_point(|other| other < first) % FOLDS)
                .collect();
        }
        Ok(folds)
    }

    /// On all rows, for use on new ones. On these it would look better than it is: see [`Self::cross_fit`].
    pub fn fit(&self, strategy: Strategy, trust: Trust) -> Decider {
        let calibration = (trust == Trust::Calibrated).then(|| Calibration::fit(&self.rows()));
        let repaired = calibration.as_ref().map(|calibration| self.repaired(calibration));
        Decider { fitted: strategy.fit(&repaired.as_ref().unwrap_or(self).rows()), calibration }
    }

    /// For each strategy, every row's set, as decided by a fit to the four folds of five that the row is not in.
    pub fn cross_fit(
        &self,
        strategies: &[Strategy],
        trust: Trust,
        seed: u64,
    ) -> Result<Vec<Vec<LabelSet>>, Error> {
        let folds = self.folds(seed)?;
        let mut decided = vec![vec![LabelSet::none(0); folds.len()]; strategies.len()];
        for fold in 0..FOLDS {
            let is_other = |other| other != fold;
            let repaired = (trust == Trust::Calibrated).then(|| {
                self.repaired(&Calibration::fit(&in_folds(self.rows(), &folds, is_other)))
            });
            let scored = repaired.as_ref().unwrap_or(self);
            let others = in_folds(scored.rows(), &folds, is_other);
            for (strategy, sets) in strategies.iter().zip(&mut decided) {
                let fitted = strategy.fit(&others);
                for (place, row) in
                    scored.probabilities().enumerate().filter(|&(place, _)| folds[place] == fold)
                {
                    sets[place] = fitted.decide(row)?;
                }
            }
        }
        Ok(decided)
    }

    /// These rows, each repaired by the [`Calibration`] that [`Self::cross_fit`] has for it.
    pub fn cross_calibrated(&self, seed: u64) -> Result<Self, Error> {
        let folds = self.folds(seed)?;
        let without =
            |fold| Calibration::fit(&in_folds(self.rows(), &folds, |other| other != fold));
        let calibrations: Vec<Calibration> = (0..FOLDS).map(without).collect();
        let rows = self.probabilities().zip(&folds);
        Ok(self.with_probabilities(rows.flat_map(|(row, &fold)| calibrations[fold].repaired(row))))
    }
}
