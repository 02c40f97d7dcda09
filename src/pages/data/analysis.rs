//! Everything that is computed for the open files, as a job.

use std::rc::Rc;

use crate::jobs::Outcome;
use multilabel::corpus::{Advice, Assessment, Baseline, DependenceMatrix, Validation};
use multilabel::methods::{Options, Size};
use tasks::{DataAnswer, DataTask, FileTask};
use tiny_sort::stable::sort_by_key;

use super::workload::{effort, too_slow, untuned};
use crate::jobs::{Attachment, Job, Run, Scheduling};
use crate::pages::frame::{Missing, answer};
use crate::pages::own_files::{Loaded, attachment};
use crate::settings::{Contender, Data};
use crate::words::InWords;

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
    /// A contender's place, and how it does without tuning. That stands in until its own folds are in.
    untuned: Option<(usize, Rc<Assessment>)>,
    baselines: Vec<Option<Result<Rc<Assessment>, String>>>,
    /// Among the contenders that have been assessed, once the baselines are.
    pub advice: Option<Advice>,
}

impl Job for Analysis {
    type Request = (Option<Rc<Loaded>>, Rc<Data>);
    type Task = FileTask;
    const SCHEDULING: Scheduling = Scheduling::FEW_LONG_TASKS;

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
            baselines: vec![None; Baseline::ALL.len()],
            untuned: None,
            advice: None,
        };
        for (place, contender) in settings.contenders().iter().enumerate() {
            analysis.assessments[place] =
                too_slow(contender, settings, analysis.size(), analysis.validation().fold_count())
                    .map(Err);
        }
        analysis.tasks = analysis.wanted();
        if let Some(loaded) = loaded {
            let of_task = |task: &DataTask| {
                task.memory(loaded.inspection.size, loaded.inspection.unpacked_bytes as f64)
            };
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
        self.loaded.as_ref().map(|loaded| attachment(&loaded.choice))
    }

    fn effort(&self, index: usize) -> f64 {
        effort(&self.tasks[index], self.size())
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
        let validation = self.settings.validation;
        self.loaded.as_ref().map_or(validation, |loaded| loaded.summary.validation(validation))
    }

    fn size(&self) -> Size {
        self.loaded.as_ref().map(|loaded| loaded.inspection.size).unwrap_or_default()
    }

    /// The place of a contender that is worth running untuned first, and those tasks.
    fn untuned_tasks(&self) -> Option<(usize, Vec<DataTask>)> {
        let find = |(place, contender): (usize, &Contender)| {
            Some((
                place,
                self.test_tasks(&untuned(contender, self.size(), self.validation().fold_count())?),
            ))
        };
        self.settings.contenders().iter().enumerate().find_map(find)
    }

    /// For each contender, its assessment or the one that stands in for it.
    fn latest(&self) -> impl Iterator<Item = Option<Result<Rc<Assessment>, String>>> {
        let stand_in = |place: usize| {
            self.untuned.clone().filter(|&(own, _)| own == place).map(|(_, found)| Ok(found))
        };
        self.assessments
            .iter()
            .enumerate()
            .map(move |(place, found)| found.clone().or_else(|| stand_in(place)))
    }

    /// The advice comes first, and the quickest part of it before the rest.
    fn wanted(&self) -> Vec<DataTask> {
        let Some(loaded) = &self.loaded else { return Vec::new() };
        let mut tasks = vec![DataTask::Marginal];
        if loaded.summary.obstacle.is_none() {
            let open = self
                .settings
                .contenders()
                .into_iter()
                .zip(&self.assessments)
                .filter(|(_, found)| found.is_none());
            let mut contenders: Vec<Contender> = open.map(|(contender, _)| contender).collect();
            sort_by_key(&mut contenders, |contender| {
                (contender.role, contender.method.about().pace)
            });
            tasks.push(self.unseen_task());
            tasks.extend(Baseline::ALL.iter().map(|&baseline| self.baseline_task(baseline)));
            tasks.extend(self.untuned_tasks().into_iter().flat_map(|(_, tasks)| tasks));
            tasks.extend(contenders.iter().flat_map(|contender| self.test_tasks(contender)));
            tasks.push(self.conditional_task());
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

    fn baseline_task(&self, baseline: Baseline) -> DataTask {
        DataTask::Baseline(baseline, self.validation(), self.settings.seed)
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

    /// Once all folds are in, or one has failed.
    fn assessment(&self, tasks: &[DataTask]) -> Option<Result<Rc<Assessment>, String>> {
        let mut folds = Vec::new();
        for task in tasks {
            match self.outcome(task)? {
                Ok(DataAnswer::Folds(found)) => folds.extend(found.iter()),
                other => return other.clone().err().map(Err),
            }
        }
        Some(Ok(Rc::new(Assessment::new(&folds))))
    }

    fn assess(&mut self) {
        let count = |analysis: &Self| {
            analysis.assessments.iter().chain(&analysis.baselines).flatten().count()
                + analysis.untuned.iter().count()
        };
        let before = count(self);
        for (index, contender) in self.settings.contenders().iter().enumerate() {
            self.assessments[index] = self.assessments[index]
                .take()
                .or_else(|| self.assessment(&self.test_tasks(contender)));
        }
        for (index, &baseline) in Baseline::ALL.iter().enumerate() {
            self.baselines[index] = self.baselines[index]
                .take()
                .or_else(|| self.assessment(&[self.baseline_task(baseline)]));
        }
        self.untuned = self.untuned.take().or_else(|| {
            let (place, tasks) = self.untuned_tasks()?;
            Some((place, self.assessment(&tasks)?.ok()?))
        });
        if count(self) > before {
            self.advice =
                self.advice_among(self.latest().flatten().flatten().collect::<Vec<_>>().iter());
        }
    }

    /// Once the baselines are in, and some method is.
    pub fn advice_among<'a>(
        &self,
        methods: impl Iterator<Item = &'a Rc<Assessment>>,
    ) -> Option<Advice> {
        let methods: Vec<&Assessment> = methods.map(|found| &**found).collect();
        let baselines: Vec<&Assessment> =
            self.baselines.iter().flatten().flatten().map(|found| &**found).collect();
        (!methods.is_empty() && baselines.len() == Baseline::ALL.len())
            .then(|| Advice::new(&methods, &baselines))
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
            Some(_) if self.loaded.summary.doubt.is_some() => {
                Missing::Refused(say!(data::question_above_needs_your).into())
            }
            Some(obstacle) => Missing::Refused(obstacle.in_words()),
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

    fn explained(
        &self,
        found: &Option<Result<Rc<Assessment>, String>>,
    ) -> Result<Rc<Assessment>, Missing> {
        found.clone().ok_or_else(|| self.pending())?.map_err(Missing::Refused)
    }

    pub fn assessments(&self) -> Vec<(Contender, Result<Rc<Assessment>, Missing>)> {
        let found = self.analysis().latest().map(|found| self.explained(&found));
        self.analysis().settings.contenders().into_iter().zip(found).collect()
    }

    /// Whether some method's own result is still missing.
    pub fn is_provisional(&self) -> bool {
        self.loaded.summary.obstacle.is_none() && self.analysis().assessments.contains(&None)
    }

    pub fn is_untuned(&self, contender: &Contender) -> bool {
        let Analysis { untuned, assessments, settings, .. } = self.analysis();
        untuned.as_ref().is_some_and(|&(place, _)| {
            assessments[place].is_none() && settings.contenders()[place] == *contender
        })
    }

    /// The contenders that the advice chooses from.
    pub fn assessed(&self) -> Vec<(Contender, Rc<Assessment>)> {
        self.assessments()
            .into_iter()
            .filter_map(|(contender, found)| Some((contender, found.ok()?)))
            .collect()
    }

    pub fn baselines(&self) -> impl Iterator<Item = (Baseline, Result<Rc<Assessment>, Missing>)> {
        Baseline::ALL
            .iter()
            .copied()
            .zip(self.analysis().baselines.iter().map(|found| self.explained(found)))
    }
}
