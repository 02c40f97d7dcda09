use std::collections::VecDeque;
use std::rc::Rc;

use multilabel::formats::File;
use multilabel::methods::{Model, Trainer};
use multilabel::synthetic::World;
use multilabel::{Dataset, Error, Features, LabelSet};

use crate::data::OpenFiles;
use crate::{
    Analysis, Answer, DecisionMap, Mixture, Outcome, PlaneTable, ProbeTable, Scenario, Score, Task,
    Training, TrainingPoint, Truth, paint,
};

/// The two that were last shown, and a place for those that are only scored.
const KEPT_MODELS: usize = 3;

/// Answers tasks. It keeps its latest world and models, so that moving the probe or changing the
/// view trains nothing.
#[derive(Default)]
pub struct Executor {
    stage: Option<Rc<Stage>>,
    models: VecDeque<(Training, Rc<Model>)>,
    files: Option<OpenFiles>,
}

struct Stage {
    scenario: Scenario,
    world: World,
    points: Rc<Vec<TrainingPoint>>,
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
        Ok(Self { scenario: scenario.clone(), world, points: Rc::new(points), trainer })
    }

    fn fit(&self, Training { method, options, .. }: &Training) -> Result<Model, Error> {
        self.trainer.as_ref().map_err(Error::clone)?.fit(*method, options)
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
    /// Reads the files that later tasks name by `id`.
    pub fn open(&mut self, id: u32, files: &[File]) {
        // The old ones go first, to make room.
        self.files = None;
        self.files = Some(OpenFiles::new(id, files));
    }

    pub fn run(&mut self, task: &Task) -> Outcome {
        self.answer(task).map_err(|error| error.to_string())
    }

    fn answer(&mut self, task: &Task) -> Result<Answer, Error> {
        Ok(match task {
            Task::Truth(scenario) => Answer::Truth(Rc::new(self.truth(scenario)?)),
            Task::Analysis(question) => Answer::Analysis(Rc::new(Analysis::new(question)?)),
            Task::Mixture(inputs) => Answer::Mixture(Rc::new(Mixture::new(inputs)?)),
            Task::Data(source, task) => {
                let files = self.files.as_mut().filter(|files| files.holds(source));
                files.ok_or(Error::Empty("files"))?.answer(source, task)?
            }
            Task::Trial(trial) => Answer::Trial(Rc::new(trial.run()?)),
            Task::Picture(trial) => Answer::Picture(Rc::new(trial.picture()?)),
            Task::Score(training, third_loss) => {
                let model = self.model(training)?;
                let world = &self.stage(&training.scenario)?.world;
                let evaluation = world.risks(&model)?;
                let third = third_loss.map(|loss| world.risk_under(loss, &model)).transpose()?;
                Answer::Score(Rc::new(Score {
                    evaluation,
                    third,
                    uncovered_labels: model.uncovered_labels(),
                }))
            }
            Task::Map(training, layer) => Answer::Map(Rc::new(DecisionMap::new(
                &training.scenario,
                &*self.shown_model(training)?,
                *layer,
            )?)),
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
        let Stage { world, points, .. } = &*self.stage(scenario)?;

        let noise = world.noise();
        Ok(Truth {
            sample: points.clone(),
            boundaries: world.boundaries(),
            frontier: noise.frontier(),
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
        let model = Rc::new(self.stage(&training.scenario)?.fit(training)?);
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
