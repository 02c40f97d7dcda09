use std::collections::VecDeque;
use std::rc::Rc;

use multilabel::methods::{Method, Model, Options, Trainer};
use multilabel::synthetic::{Risk, World};
use multilabel::{AnyLoss, Dataset, Error, Features, LabelSet, Risks};

use crate::paint::{self, TrainingPoint};
use crate::{
    Answer, DecisionMap, DrawnPoint, NetworkView, Outcome, PlaneTable, ProbeTable, Scenario, Score,
    Task, Training, Truth,
};

/// The two that were last shown, and a place for those that are only scored.
const KEPT_MODELS: usize = 3;

/// The library's functions that a worker loads only on demand.
pub struct Library {
    pub fit: fn(&Trainer, Method, &Options) -> Result<Model, Error>,
    pub risk_under: fn(&World, AnyLoss, &Model) -> Result<Risk, Error>,
    pub look_inside: fn(&Model) -> Result<NetworkView, Error>,
}

impl Library {
    pub const WHOLE: Self =
        Self { fit: Trainer::fit, risk_under: World::risk_under, look_inside: NetworkView::new };
}

/// Answers the playground's tasks. It keeps its latest world and models, so that moving the probe or
/// changing the view trains nothing.
pub struct Executor {
    library: Library,
    stage: Option<Rc<Stage>>,
    models: VecDeque<(Training, Rc<Model>)>,
}

impl Default for Executor {
    fn default() -> Self {
        Self::new(Library::WHOLE)
    }
}

struct Stage {
    scenario: Scenario,
    world: World,
    points: Vec<TrainingPoint>,
    trainer: Result<Trainer, Error>,
}

impl Stage {
    fn new(scenario: &Scenario) -> Result<Self, Error> {
        let world = scenario.world()?;
        let sample = world.sample(scenario.train, scenario.seed)?;
        let point = |(x, set): (Vec<f64>, &LabelSet)| TrainingPoint {
            x: [x[0], x[1]],
            set: set.clone(),
            is_painted: false,
        };
        let mut points: Vec<_> = sample.features().rows().zip(sample.labels()).map(point).collect();
        paint::apply(scenario, &mut points);
        let trainer = training_set(&points).map(Trainer::new);
        Ok(Self { scenario: scenario.clone(), world, points, trainer })
    }

    /// The mean losses of predicting `sets` for the training points.
    fn losses_on_sample(&self, sets: impl Iterator<Item = LabelSet>) -> Risks {
        let (mut wrong, count) = ([0, 0], self.points.len().max(1) as f64);
        for (point, set) in self.points.iter().zip(sets) {
            let distance = point.set.distance(&set);
            wrong = [wrong[0] + distance, wrong[1] + distance.min(1)];
        }
        Risks {
            hamming: wrong[0] as f64 / count / self.scenario.labels as f64,
            subset: wrong[1] as f64 / count,
        }
    }
}

fn training_set(points: &[TrainingPoint]) -> Result<Dataset, Error> {
    if points.is_empty() {
        return Err(Error::Empty("training points"));
    }
    let (rows, sets): (Vec<_>, _) = points.iter().map(|point| (point.x, point.set.clone())).unzip();
    Dataset::new(Features::from_rows(&rows)?, sets)
}

impl Executor {
    pub fn new(library: Library) -> Self {
        Self { library, stage: None, models: VecDeque::new() }
    }

    pub fn run(&mut self, task: &Task) -> Outcome<Task> {
        Ok(match task {
            Task::Truth(scenario) => Answer::Truth(Rc::new(self.truth(scenario)?)),
            Task::Score(training, third_loss) => {
                let model = self.model(training)?;
                let stage = self.stage(&training.scenario)?;
                let (world, places) = (&stage.world, stage.points.iter().map(|point| point.x));
                let on_sample =
                    model.predict(&Features::from_rows(&places.collect::<Vec<_>>())?)?;
                let evaluation = world.risks(&model)?;
                let third = third_loss
                    .map(|loss| (self.library.risk_under)(world, loss, &model))
                    .transpose()?;
                Answer::Score(Rc::new(Score {
                    evaluation,
                    on_sample: stage.losses_on_sample(on_sample.sets.into_iter()),
                    third,
                    uncovered_labels: model.uncovered_labels(),
                }))
            }
            Task::Map(training, layer) => Answer::Map(Rc::new(DecisionMap::new(
                &training.scenario,
                &*self.shown_model(training)?,
                *layer,
            )?)),
            Task::Network(training) => {
                Answer::Network(Rc::new((self.library.look_inside)(&*self.shown_model(training)?)?))
            }
            Task::Probe(trainings, point) => {
                // A method that cannot be trained has said why in its own tasks.
                let models = trainings.each_ref().map(|training| self.shown_model(training).ok());
                let world = &self.stage(&trainings[0].scenario)?.world;
                Answer::Probe(Rc::new(ProbeTable::new(
                    world,
                    models.each_ref().map(Option::as_deref),
                    *point,
                )?))
            }
        })
    }

    fn truth(&mut self, scenario: &Scenario) -> Result<Truth, Error> {
        let stage = self.stage(scenario)?;
        let Stage { world, points, .. } = &*stage;
        let noise = world.noise();
        Ok(Truth {
            sample: points.iter().map(DrawnPoint::of).collect(),
            boundaries: world.boundaries(),
            frontier: noise.frontier(),
            on_sample: stage
                .losses_on_sample(points.iter().map(|point| world.clean_labels(point.x))),

            losses_disagree: noise.losses_disagree(),
            losses_can_disagree: noise.losses_can_disagree(),
            is_conditionally_independent: noise.is_independent(),
            plane: PlaneTable::new(world),
        })
    }

    fn stage(&mut self, scenario: &Scenario) -> Result<Rc<Stage>, Error> {
        if let Some(stage) = self.stage.as_ref().filter(|stage| stage.scenario == *scenario) {
            return Ok(stage.clone());
        }
        Ok(self.stage.insert(Rc::new(Stage::new(scenario)?)).clone())
    }

    fn model(&mut self, training: &Training) -> Result<Rc<Model>, Error> {
        if let Some((_, model)) = self.models.iter().find(|(known, _)| known == training) {
            return Ok(model.clone());
        }
        self.models.truncate(KEPT_MODELS - 1);
        let stage = self.stage(&training.scenario)?;
        let trainer = stage.trainer.as_ref().map_err(Error::clone)?;
        let model = Rc::new((self.library.fit)(trainer, training.method, &training.options)?);
        self.models.push_back((training.clone(), model.clone()));
        Ok(model)
    }

    fn shown_model(&mut self, training: &Training) -> Result<Rc<Model>, Error> {
        let model = self.model(training)?;
        self.models.retain(|(known, _)| known != training);
        self.models.push_front((training.clone(), model.clone()));
        Ok(model)
    }
}
