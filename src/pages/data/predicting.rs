//! The predictions as a job. It follows the analysis, which says what is recommended.

use std::rc::Rc;

use multilabel::corpus::{Criterion, Prediction};
use multilabel::methods::{Method, Options};
use tasks::{DataAnswer, DataTask, FileTask, Outcome};
use yew::hook;

use super::analysis::View;
use crate::jobs::{Attachment, Job, Manner, Status, use_job};
use crate::pages::frame::Missing;
use crate::pages::own_files::{Loaded, attachment};
use crate::settings::Contender;

/// The method that predicts, and why.
#[derive(Clone, PartialEq)]
pub enum Predictor {
    Chosen(Contender),
    Recommended(Contender, Criterion),
    /// Nothing is recommended.
    Plainest(Contender),
}

impl Predictor {
    fn of(view: &View) -> Option<Self> {
        let (analysis, summary) = (view.analysis(), &view.loaded.summary);
        (summary.obstacle.is_none() && summary.unlabelled_rows + summary.partly_known_rows > 0)
            .then_some(())?;
        let plain = |method: Method| Contender {
            method,
            options: method.relevant(&analysis.settings.options()),
            is_second: false,
        };
        if let Some(method) = analysis.settings.predictor {
            return Some(Self::Chosen(plain(method)));
        }
        (view.run.is_over() && !view.run.is_stopped).then_some(())?;
        Some(match analysis.advice.as_ref().and_then(|advice| advice.first()) {
            Some((criterion, best)) => {
                Self::Recommended(view.assessed().swap_remove(best).0, criterion)
            }
            None => Self::Plainest(plain("br".parse().ok()?)),
        })
    }

    pub fn contender(&self) -> &Contender {
        let (Self::Chosen(contender) | Self::Recommended(contender, _) | Self::Plainest(contender)) =
            self;
        contender
    }
}

type Request = Option<(Rc<Loaded>, Method, Options)>;

#[derive(Clone)]
struct Predicting {
    request: Rc<Request>,
    outcome: Option<Outcome<FileTask>>,
}

impl Job for Predicting {
    type Request = Request;
    type Task = FileTask;
    const MANNER: Manner = Manner::FEW_LONG_TASKS;

    fn new(request: &Rc<Request>, _earlier: &[&Self]) -> Self {
        Self { request: request.clone(), outcome: None }
    }

    fn task_count(&self) -> usize {
        usize::from(self.request.is_some())
    }

    fn task(&self, _index: usize) -> FileTask {
        let (loaded, method, options) =
            Option::as_ref(&self.request).expect("only a request has a task");
        loaded.choice.task(DataTask::Predict(*method, options.clone()))
    }

    fn is_done(&self, _index: usize) -> bool {
        self.outcome.is_some()
    }

    fn record(&mut self, _index: usize, outcome: Outcome<FileTask>) {
        self.outcome = Some(outcome);
    }

    fn is_worth_showing(&self) -> bool {
        true
    }

    fn attachment(&self) -> Option<Attachment<'_>> {
        Option::as_ref(&self.request).map(|(loaded, ..)| attachment(&loaded.choice))
    }
}

#[derive(Clone, PartialEq)]
pub struct Predicted {
    pub predictor: Option<Predictor>,
    pub rows: Result<Rc<Vec<Prediction>>, Missing>,
}

/// It never gives the predictions of other files or of another method.
#[hook]
pub fn use_predictions(view: Option<&View>) -> (Predicted, Status) {
    let predictor = view.and_then(Predictor::of);
    let request: Rc<Request> = Rc::new(view.zip(predictor.as_ref()).map(|(view, predictor)| {
        let Contender { method, options, .. } = predictor.contender();
        (view.loaded.clone(), *method, options.clone())
    }));
    let (run, status) = use_job::<Predicting>(request.clone(), false);
    let rows = match run.job.outcome.clone().filter(|_| run.request == request) {
        Some(Ok(DataAnswer::Predictions(rows))) => Ok(rows),
        Some(Err(reason)) => Err(Missing::Refused(reason)),
        _ => Err(
            if status.is_stopped
                || predictor.is_none() && view.is_some_and(|view| view.run.is_stopped)
            {
                Missing::Stopped
            } else {
                Missing::Pending
            },
        ),
    };
    (Predicted { predictor, rows }, status)
}
