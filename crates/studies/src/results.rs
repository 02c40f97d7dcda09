use multilabel_core::{Error, Estimate, Risks};

use crate::experiment::{Entrant, Experiment, Point};
use crate::trial::TrialOutcome;

/// Mean risks under both losses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimates {
    /// Of the Hamming loss.
    pub hamming: Estimate,
    /// Of the subset 0/1 loss.
    pub subset: Estimate,
}

impl Estimates {
    /// The two means.
    pub fn means(&self) -> Risks {
        Risks { hamming: self.hamming.mean, subset: self.subset.mean }
    }
}

/// The trials of an experiment that have run. Nothing here depends on the order in which they did.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub(crate) experiment: Experiment,
    pub(crate) points: Vec<Point>,
    pub(crate) entrants: Vec<Entrant>,
    /// By trial.
    outcomes: Vec<Option<TrialOutcome>>,
}

impl Results {
    /// With no trial yet. It fails if the experiment is beyond a limit.
    pub fn new(experiment: &Experiment) -> Result<Self, Error> {
        experiment.check()?;
        Ok(Self {
            experiment: experiment.clone(),
            points: experiment.points(),
            entrants: experiment.entrants(),
            outcomes: vec![None; experiment.trial_count()],
        })
    }

    /// Runs every trial, one after the other.
    pub fn run(experiment: &Experiment) -> Result<Self, Error> {
        let mut results = Self::new(experiment)?;
        for (index, trial) in (0..).map_while(|index| experiment.trial(index)).enumerate() {
            results.record(index, trial.run()?);
        }
        Ok(results)
    }

    /// Takes the outcome of [`Experiment::trial`] for that index.
    pub fn record(&mut self, index: usize, outcome: TrialOutcome) {
        if let Some(slot) =
            self.outcomes.get_mut(index).filter(|_| outcome.entrants.len() == self.entrants.len())
        {
            *slot = Some(outcome);
        }
    }

    /// For a trial that could not be run to its end. No entrant then has a result at its point.
    pub fn record_failure(&mut self, index: usize, reason: Error) {
        self.record(
            index,
            TrialOutcome { entrants: vec![Err(reason); self.entrants.len()], bayes: None },
        );
    }

    /// What they are the results of.
    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    /// An entrant's risks at a point, or why it could not run there. `None` before its first trial.
    pub fn of(&self, entrant: &Entrant, point: Point) -> Option<Result<Estimates, &Error>> {
        let index = self.entrants.iter().position(|known| known == entrant)?;
        match self.at(point).flatten().find_map(|outcome| outcome.entrants[index].as_ref().err()) {
            Some(reason) => Some(Err(reason)),
            None => self.estimates(point, |outcome| outcome.entrants[index].clone().ok()).map(Ok),
        }
    }

    /// The risks of the Bayes predictors for Hamming and for subset 0/1 loss.
    pub fn bayes(&self, point: Point) -> Option<[Estimates; 2]> {
        let of = |loss: usize| self.estimates(point, |outcome| Some(outcome.bayes?[loss]));
        Some([of(0)?, of(1)?])
    }

    /// By repetition.
    pub(crate) fn at(&self, point: Point) -> impl Iterator<Item = Option<&TrialOutcome>> {
        let first =
            self.points.iter().position(|&known| known == point).unwrap_or(self.outcomes.len());
        self.outcomes[first..].iter().step_by(self.points.len()).map(Option::as_ref)
    }

    fn estimates(
        &self,
        point: Point,
        risks: impl Fn(&TrialOutcome) -> Option<Risks>,
    ) -> Option<Estimates> {
        let estimate = |loss: fn(Risks) -> f64| {
            let values: Vec<f64> = self
                .at(point)
                .map(|outcome| outcome.and_then(&risks).map_or(f64::NAN, loss))
                .collect();
            Estimate::of_groups(&values, self.experiment.groups())
        };
        Some(Estimates {
            hamming: estimate(|risks| risks.hamming)?,
            subset: estimate(|risks| risks.subset)?,
        })
    }
}
