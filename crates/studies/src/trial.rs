use multilabel_core::joint::Joint;
use multilabel_core::joint::JointTable;
use multilabel_core::methods::Trainer;
use multilabel_core::random::{Purpose, Random};
use multilabel_core::synthetic::{Domain, Shape, ToyModel};
use multilabel_core::theory::IdealRakel;
use multilabel_core::{Error, LabelSet, Loss, Risks};

use crate::experiment::{Entrant, Experiment, Point};
use crate::study::Study;

/// The random distributions that one repetition of ideal RAKEL averages over.
const DISTRIBUTIONS: usize = 200;
const PICTURED_LABELS: usize = 3;

/// One repetition at one point, for all entrants. They share its training set, so differences
/// between them are paired.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Trial {
    pub(crate) experiment: Experiment,
    pub(crate) point: Point,
    pub(crate) repetition: usize,
}

/// What a trial measured.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct TrialOutcome {
    /// Each entrant's risks, or why it could not run.
    pub(crate) entrants: Vec<Result<Risks, Error>>,
    /// Those of the Bayes predictors for Hamming and for subset 0/1 loss.
    pub(crate) bayes: Option<[Risks; 2]>,
}

/// What a trial's data look like.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Picture {
    /// The training set, for up to three labels.
    Sample(Domain, Vec<LabelPicture>),
    /// One of the random distributions.
    Distribution(Vec<(LabelSet, f64)>),
}

/// One label of a training set, in the plane of its two features.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct LabelPicture {
    /// Unit vectors along its true boundaries.
    pub boundaries: Vec<[f64; 2]>,
    /// Each row's place, its observed value, and whether noise flipped that.
    pub rows: Vec<([f64; 2], bool, bool)>,
}

impl Experiment {
    /// They go through all points before the next repetition, so that whole curves come early.
    pub fn trial(&self, index: usize) -> Option<Trial> {
        let points = self.points();
        let point = points[index.checked_rem(points.len())?];
        (index < self.trial_count()).then(|| Trial {
            experiment: self.clone(),
            point,
            repetition: index / points.len(),
        })
    }
}

impl Trial {
    /// Trains each entrant, and averages its exact risks over 10,000 test points.
    pub fn run(&self) -> Result<TrialOutcome, Error> {
        self.experiment.check()?;
        if !self.experiment.study.trains() {
            return self.run_ideal_rakel();
        }
        let (model, seed) = (self.model()?, self.seeds().word());
        let trainer = Trainer::new(model.sample(self.experiment.train, seed)?);
        let judge = model.judge(seed);
        let risks = |Entrant { method, mut options, .. }| {
            options.seed = seed;
            judge(&trainer.fit(method, &options)?)
        };
        let frontier = model.noise().frontier();
        Ok(TrialOutcome {
            entrants: self.experiment.entrants().into_iter().map(risks).collect(),
            bayes: Some([frontier.best_for_hamming, frontier.best_for_subset]),
        })
    }

    /// The data that [`Trial::run`] starts from.
    pub fn picture(&self) -> Result<Picture, Error> {
        self.experiment.check()?;
        let (m, seed) = (self.point.labels, self.seeds().word());
        if !self.experiment.study.trains() {
            let table = JointTable::random(m, seed)?;
            return Ok(Picture::Distribution(
                LabelSet::all(m).map(|set| (set.clone(), table.probability(&set))).collect(),
            ));
        }
        let model = self.model()?;
        let data = model.sample(self.experiment.train, seed)?;
        let clean = model.clean_labels(data.features())?;
        let of_label = |label: usize| {
            let first = model.first_feature_of(label);
            let row = |(x, (seen, clean)): (Vec<f64>, (&LabelSet, &LabelSet))| {
                (
                    [x[first], x[first + 1]],
                    seen.contains(label),
                    seen.contains(label) != clean.contains(label),
                )
            };
            let rows =
                data.features().rows().zip(data.labels().iter().zip(&clean)).map(row).collect();
            Ok(LabelPicture { boundaries: model.boundaries(label)?, rows })
        };
        let labels = (0..m.min(PICTURED_LABELS)).map(of_label).collect::<Result<_, Error>>()?;
        Ok(Picture::Sample(model.domain, labels))
    }

    fn model(&self) -> Result<ToyModel, Error> {
        let Self { experiment, point, repetition } = self;
        let (study, noise) = (experiment.study, experiment.noise_at(point.labels)?);
        let mut model = match point.angle {
            Some(angle) => ToyModel::fanned(noise, angle as f64)?,
            None => {
                let random = Random::new(
                    experiment.options.seed,
                    Purpose::ToyModel,
                    repetition % experiment.models,
                );
                ToyModel::random(
                    noise,
                    if study == Study::SameStructure { 0.0 } else { 1.0 },
                    random,
                )?
            }
        };
        model.shape = if study == Study::Xor { Shape::Xor } else { Shape::Linear };
        model.domain = if study == Study::StackingAngle { Domain::Square } else { Domain::Disk };
        model.has_own_features = study == Study::MarginalIndependence;
        Ok(model)
    }

    fn seeds(&self) -> Random {
        Random::new(self.experiment.options.seed, Purpose::Repetition, self.repetition)
    }

    fn run_ideal_rakel(&self) -> Result<TrialOutcome, Error> {
        let mut seeds = self.seeds();
        let draw = |_| JointTable::random(self.point.labels, seeds.word());
        let tables: Vec<JointTable> = (0..DISTRIBUTIONS).map(draw).collect::<Result<_, _>>()?;
        let mean_risks = |predict: &dyn Fn(&JointTable) -> Result<LabelSet, Error>| {
            tables.iter().try_fold(Risks::default(), |mean, table| {
                let prediction = predict(table)?;
                let share = |loss: Loss| {
                    loss.risk(table, &prediction).map(|risk| risk / DISTRIBUTIONS as f64)
                };
                Ok(Risks {
                    hamming: mean.hamming + share(Loss::Hamming)?,
                    subset: mean.subset + share(Loss::Subset)?,
                })
            })
        };
        let ideal = |entrant: Entrant| {
            mean_risks(&|table| {
                Ok(IdealRakel::new(table, entrant.variant.unwrap_or(1))?.if_first_wins)
            })
        };
        let bayes = |loss: Loss| mean_risks(&|table| Ok(loss.minimisers(table, 1).sets.remove(0)));
        Ok(TrialOutcome {
            entrants: self.experiment.entrants().into_iter().map(ideal).collect(),
            bayes: Some([bayes(Loss::Hamming)?, bayes(Loss::Subset)?]),
        })
    }
}
