//! Everything that is computed for the open files, as a job.

use std::rc::Rc;

use multilabel::AnyLoss;
use multilabel::corpus::{Assessment, DependenceMatrix, Prediction, Recommendation, Validation};
use multilabel::methods::Options;
use tasks::{DataAnswer, DataTask, FileTask, Outcome};
use tiny_sort::stable::sort_by_key;

use super::opening::Loaded;
use crate::jobs::{Attachment, Job, Manner, Run};
use crate::pages::frame::{Missing, answer};
use crate::settings::{Contender, Data};

/// Of the outcomes of earlier settings.
const MOST_KEPT: usize = 100;

#[derive(Clone)]
pub struct Analysis {
    pub loaded: Option<Rc<Loaded>>,
    pub settings: Rc<Data>,
    tasks: Vec<DataTask>,
    memory: f64,
    /// Also those of earlier settings, so that going back to them costs nothing.
    known: Vec<(DataTask, Outcome<FileTask>)>,
    /// For each contender, once all its folds are in or one has failed.
    assessments: Vec<Option<Result<Rc<Assessment>, String>>>,
    /// For each loss, the paired tests of the contenders that have been assessed.
    pub advice: Vec<(AnyLoss, Recommendation)>,
}

impl Job for Analysis {
    type Request = (Option<Rc<Loaded>>, Rc<Data>);
    type Task = FileTask;
    const MANNER: Manner = Manner::FEW_LONG_TASKS;

    fn new(request: &Rc<Self::Request>, earlier: &[&Self]) -> Self {
        let (loaded, settings) = &**request;
        let known = earlier
            .first()
            .filter(|before| before.loaded == *loaded)
            .into_iter()
            .flat_map(|before| &before.known);
        let mut analysis = Self {
            loaded: loaded.clone(),
            settings: settings.clone(),
            tasks: Vec::new(),
            memory: 0.0,
            known: known.filter(|(_, outcome)| outcome.is_ok()).cloned().collect(),
            assessments: vec![None; settings.contenders().len()],
            advice: Vec::new(),
        };
        analysis.tasks = analysis.wanted();
        if let Some(loaded) = loaded {
            let of_task =
                |task: &DataTask| task.memory(loaded.inspection.size, loaded.choice.files.bytes());
            analysis.memory = analysis.tasks.iter().map(of_task).fold(0.0, f64::max);
        }
        analysis
            .known
            .drain(..analysis.known.len().saturating_sub(analysis.tasks.len() + MOST_KEPT));
        analysis.assess();
        analysis
    }

    fn task_count(&self) -> usize {
        self.tasks.len()
    }

    fn task(&self, index: usize) -> FileTask {
        self.loaded.as_ref().expect("only files have tasks").choice.task(self.tasks[index].clone())
    }

    fn is_done(&self, index: usize) -> bool {
        self.outcome(&self.tasks[index]).is_some()
    }

    fn attachment(&self) -> Option<Attachment<'_>> {
        self.loaded.as_ref().map(|loaded| loaded.choice.attachment())
    }

    fn memory(&self) -> f64 {
        self.memory
    }

    fn record(&mut self, index: usize, outcome: Outcome<FileTask>) {
        self.known.push((self.tasks[index].clone(), outcome));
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
        let before = self.assessed().len();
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
        let assessed = self.assessed();
        if assessed.len() > before {
            let advise = |loss| Some((loss, Assessment::recommend(&assessed, loss)?));
            self.advice = AnyLoss::all().filter_map(advise).collect();
        }
    }

    fn assessed(&self) -> Vec<&Assessment> {
        self.assessments.iter().flatten().flatten().map(|found| &**found).collect()
    }
}

/// The analysis on screen.
#[derive(Clone)]
pub struct View {
    pub run: Rc<Run<Analysis>>,
    pub loaded: Rc<Loaded>,
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.run, &other.run)
    }
}

impl View {
    pub fn analysis(&self) -> &Analysis {
        &self.run.job
    }

    fn pending(&self) -> Missing {
        match &self.loaded.summary.obstacle {
            Some(obstacle) => Missing::Refused(obstacle.clone()),
            None if self.run.is_stopped => Missing::Stopped,
            None => Missing::Pending,
        }
    }

    fn answer(&self, task: &DataTask) -> Result<&DataAnswer, Missing> {
        self.analysis()
            .outcome(task)
            .ok_or_else(|| self.pending())?
            .as_ref()
            .map_err(|reason| Missing::Refused(reason.clone()))
    }

    pub fn unseen_share(&self) -> Result<f64, Missing> {
        answer!(self, self.analysis().unseen_task(), DataAnswer::Share)
    }

    pub fn marginal(&self) -> Result<Rc<DependenceMatrix>, Missing> {
        answer!(self, DataTask::Marginal, DataAnswer::Matrix)
    }

    pub fn conditional(&self) -> Result<Rc<DependenceMatrix>, Missing> {
        answer!(self, self.analysis().conditional_task(), DataAnswer::Matrix)
    }

    pub fn predictions(&self) -> Result<Rc<Vec<Prediction>>, Missing> {
        answer!(self, self.analysis().prediction_task(), DataAnswer::Predictions)
    }

    pub fn assessments(&self) -> Vec<(Contender, Result<Rc<Assessment>, Missing>)> {
        let explained = |found: &Option<Result<_, String>>| {
            found.clone().ok_or_else(|| self.pending())?.map_err(Missing::Refused)
        };
        self.analysis()
            .settings
            .contenders()
            .into_iter()
            .zip(self.analysis().assessments.iter().map(explained))
            .collect()
    }
}
