//! What the playground asks.

use std::rc::Rc;

use multilabel::LabelSet;
use multilabel::methods::{Method, Options};
use multilabel::synthetic::{Evaluation, Frontier, Risk};
use multilabel::{AnyLoss, Risks};
use serde::{Deserialize, Serialize};

use crate::paint::TrainingPoint;
use crate::{DecisionMap, Kind, Layer, NetworkView, PlaneTable, ProbeTable, Scenario, Work};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Training {
    pub scenario: Scenario,
    pub method: Method,
    pub options: Options,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Truth(Scenario),
    /// Under Hamming and subset 0/1 loss, and perhaps one more.
    Score(Training, Option<AnyLoss>),
    Map(Training, Layer),
    /// Two methods at one point. They share a task because they share the table's rows.
    Probe(Box<[Training; 2]>, [f64; 2]),
    Network(Training),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Truth(Rc<Truth>),
    Score(Rc<Score>),
    Map(Rc<DecisionMap>),
    Probe(Rc<ProbeTable>),
    Network(Rc<NetworkView>),
}

impl Work for Task {
    type Answer = Answer;
    type Failure = multilabel::Error;

    fn kind(&self) -> Kind {
        Kind::Playground
    }

    fn part(&self) -> Option<&'static str> {
        let trainings = match self {
            Self::Truth(_) => &[],
            Self::Score(training, _) | Self::Map(training, _) | Self::Network(training) => {
                std::slice::from_ref(training)
            }
            Self::Probe(trainings, _) => &trainings[..],
        };
        let is_basic = |training: &Training| training.method.is_basic(&training.options);
        let has_third_loss = matches!(self, Self::Score(_, Some(_)));
        (has_third_loss || !trainings.iter().all(is_basic)).then_some("whole_library")
    }
}

/// A training point as the page draws it. Its exact place would make the first view 6 kB larger.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawnPoint {
    steps: [i16; 2],
    pub set: LabelSet,
    pub is_painted: bool,
}

impl DrawnPoint {
    /// Finer than a pixel of any map.
    const STEPS_IN_ONE: f64 = 4000.0;

    pub(crate) fn of(point: &TrainingPoint) -> Self {
        let steps = point.x.map(|part| (part * Self::STEPS_IN_ONE).round() as i16);
        Self { steps, set: point.set.clone(), is_painted: point.is_painted }
    }

    pub fn place(&self) -> [f64; 2] {
        self.steps.map(|steps| f64::from(steps) / Self::STEPS_IN_ONE)
    }
}

/// What is known without training anything.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Truth {
    pub sample: Vec<DrawnPoint>,
    /// For each label, the directions of its boundary lines.
    pub boundaries: Vec<Vec<[f64; 2]>>,
    pub frontier: Frontier,
    /// The losses of the clean label sets on the training points.
    pub on_sample: Risks,

    pub losses_disagree: bool,
    /// At any coupling.
    pub losses_can_disagree: bool,
    pub is_conditionally_independent: bool,
    pub plane: PlaneTable,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub evaluation: Evaluation,
    /// The losses on the points that it was trained on.
    pub on_sample: Risks,
    pub third: Option<Risk>,
    pub uncovered_labels: Vec<usize>,
}
