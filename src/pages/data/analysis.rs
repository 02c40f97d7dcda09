//! Everything that is computed for the open files, as a batch of tasks.

use std::rc::Rc;

use multilabel::corpus::{Assessment, DependenceMatrix, Prediction, Validation};
use multilabel::methods::Options;
use tasks::{DataAnswer, DataTask, FileTask, Outcome};
use tiny_sort::stable::sort_by_key;

use super::opening::Loaded;
use crate::jobs::{Batch, Briefing};
use crate::pages::frame::{Missing, answer};
use crate::settings::{Contender, Data};

/// Each worker holds its own copy of the data, at several times the files' size.
const BYTES_IN_ALL_WORKERS: f64 = 120e6;
/// Of the outcomes of earlier settings.
const MOST_KEPT: usize = 100;

#[derive(Clone)]
pub struct Analysis {
    pub loaded: Option<Rc<Loaded>>,
    pub settings: Rc<Data>,
    to_run: Vec<DataTask>,
    /// Also those of earlier settings, so that going back to them costs nothing.
    known: Vec<(DataTask, Outcome<FileTask>)>,
    /// For each contender, once all its folds are in or one has failed.
    assessments: Vec<Option<Result<Rc<Assessment>, String>>>,
}

impl Batch for Analysis {
    type Request = (Option<Rc<Loaded>>, Rc<Data>);
    type Task = FileTask;

    /// Its tasks are few and long, and must not queue while another worker idles.
    const QUEUE_LENGTH: usize = 1;

    fn new((loaded, settings): &Self::Request, before: Option<&Self>) -> Self {
        let earlier = before
            .filter(|before| before.loaded == *loaded)
            .into_iter()
            .flat_map(|before| &before.known);
        let mut analysis = Self {
            loaded: loaded.clone(),
            settings: settings.clone(),
            to_run: Vec::new(),
            known: earlier.filter(|(_, outcome)| outcome.is_ok()).cloned().collect(),
            assessments: vec![None; settings.contenders().len()],
        };
        let wanted = analysis.wanted();
        analysis.known.drain(..analysis.known.len().saturating_sub(wanted.len() + MOST_KEPT));
        analysis.to_run =
            wanted.into_iter().filter(|task| analysis.outcome(task).is_none()).collect();
        analysis.assess();
        analysis
    }

    fn task_count(&self) -> usize {
        self.to_run.len()
    }

    fn task(&self, index: usize) -> FileTask {
        self.loaded.as_ref().expect("only files have tasks").choice.task(self.to_run[index].clone())
    }

    fn briefing(&self) -> Option<Briefing> {
        self.loaded.as_ref().map(|loaded| loaded.choice.files.briefing())
    }

    fn most_workers(&self) -> usize {
        self.loaded.as_ref().map_or(0, |loaded| {
            (BYTES_IN_ALL_WORKERS / loaded.choice.files.bytes()).max(1.0) as usize
        })
    }

    fn record(&mut self, index: usize, outcome: Outcome<FileTask>) {
        self.known.push((self.to_run[index].clone(), outcome));
        self.assess();
    }

    fn is_worth_showing(&self) -> bool {
        true
    }
}

impl Analysis {
    pub fn validation(&self) -> Validation {
        let rows = self
            .loaded
            .as_ref()
            .map_or((0, 0), |loaded| (loaded.summary.training_rows, loaded.summary.test_rows));
        self.settings.validation.resolved(rows.0, rows.1)
    }

    /// The quickest first.
    fn wanted(&self) -> Vec<DataTask> {
        let Some(loaded) = &self.loaded else { return Vec::new() };
        let mut tasks = vec![DataTask::Marginal];
        if loaded.summary.obstacle.is_none() {
            let mut contenders = self.settings.contenders();
            sort_by_key(&mut contenders, |contender| {
                (contender.is_second, contender.method.about().pace)
            });
            tasks.extend([self.unseen_task(), self.conditional_task()]);
            tasks.extend((loaded.summary.unlabelled_rows > 0).then(|| self.prediction_task()));
            tasks.extend(contenders.iter().flat_map(|contender| self.test_tasks(contender)));
        }
        tasks
    }

    fn unseen_task(&self) -> DataTask {
        DataTask::UnseenShare(self.validation(), self.settings.seed)
    }

    fn conditional_task(&self) -> DataTask {
        let mut options = Options::default();
        (options.base, options.seed) = (self.settings.base, self.settings.seed);
        DataTask::Conditional(options)
    }

    fn prediction_task(&self) -> DataTask {
        let method = self.settings.predictor;
        DataTask::Predict(method, method.relevant(&self.settings.options()))
    }

    fn test_tasks(&self, Contender { method, options, .. }: &Contender) -> Vec<DataTask> {
        let validation = self.validation();
        (0..validation.fold_count())
            .map(|fold| DataTask::Test {
                method: *method,
                options: options.clone(),
                validation,
                fold,
            })
            .collect()
    }

    fn outcome(&self, task: &DataTask) -> Option<&Outcome<FileTask>> {
        self.known.iter().find(|(known, _)| known == task).map(|(_, outcome)| outcome)
    }

    fn assess(&mut self) {
        for (index, contender) in self.settings.contenders().iter().enumerate() {
            if self.assessments[index].is_some() {
                continue;
            }
            // An error is a fold's refusal, or none if the fold is still to come.
            let fold = |task: &DataTask| match self.outcome(task) {
                Some(Ok(DataAnswer::Fold(fold))) => Ok(&**fold),
                other => Err(other.cloned().and_then(Result::err)),
            };
            self.assessments[index] =
                match self.test_tasks(contender).iter().map(fold).collect::<Result<Vec<_>, _>>() {
                    Ok(folds) => Some(Ok(Rc::new(Assessment::new(&folds)))),
                    Err(refusal) => refusal.map(Err),
                };
        }
    }
}

/// The analysis on screen.
#[derive(Clone)]
pub struct View {
    pub analysis: Rc<Analysis>,
    pub loaded: Rc<Loaded>,
    pub is_stopped: bool,
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.analysis, &other.analysis) && self.is_stopped == other.is_stopped
    }
}

impl View {
    fn pending(&self) -> Missing {
        match &self.loaded.summary.obstacle {
            Some(obstacle) => Missing::Refused(obstacle.clone()),
            None if self.is_stopped => Missing::Stopped,
            None => Missing::Pending,
        }
    }

    fn answer(&self, task: &DataTask) -> Result<&DataAnswer, Missing> {
        self.analysis
            .outcome(task)
            .ok_or_else(|| self.pending())?
            .as_ref()
            .map_err(|reason| Missing::Refused(reason.clone()))
    }

    pub fn unseen_share(&self) -> Result<f64, Missing> {
        answer!(self, self.analysis.unseen_task(), DataAnswer::Share)
    }

    pub fn marginal(&self) -> Result<Rc<DependenceMatrix>, Missing> {
        answer!(self, DataTask::Marginal, DataAnswer::Matrix)
    }

    pub fn conditional(&self) -> Result<Rc<DependenceMatrix>, Missing> {
        answer!(self, self.analysis.conditional_task(), DataAnswer::Matrix)
    }

    pub fn predictions(&self) -> Result<Rc<Vec<Prediction>>, Missing> {
        answer!(self, self.analysis.prediction_task(), DataAnswer::Predictions)
    }

    pub fn assessments(&self) -> Vec<(Contender, Result<Rc<Assessment>, Missing>)> {
        let explained = |found: &Option<Result<_, String>>| {
            found.clone().ok_or_else(|| self.pending())?.map_err(Missing::Refused)
        };
        self.analysis
            .settings
            .contenders()
            .into_iter()
            .zip(self.analysis.assessments.iter().map(explained))
            .collect()
    }
}
