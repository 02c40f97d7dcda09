//! What is asked about the scores, and the answers by name and type. One worker holds the scores and answers in turn.

use multilabel::votes::{Vote, VoteReport};
use std::rc::Rc;
use tasks::TagTree;

use multilabel::Estimate;
use multilabel::corpus::{Question, Refusal};
use multilabel::decision::{Basis, NamedRule};
use multilabel::rules::{
    Curves, Decided, Description, Judged, Ranking, Recipe, Reliability, ScoredRow, Verdict,
};
use tasks::{
    DecisionAnswer, DecisionTask, FileTicket, Policy, ScoreFiles, ScoreQuestion, ScoreSource,
};
use web_sys::File;

use super::open_scores::{Setback, source_of};
use crate::jobs::{Attachment, Plan, Scheduling};
use crate::pages::frame::{Frame, Missing, answer};
use crate::settings::Decisions;

#[derive(Clone, PartialEq)]
pub struct Inquiry {
    pub settings: Rc<Decisions>,
    pub source: Option<ScoreSource>,
    /// Files that take its place if they are understood.
    pub trial: Option<ScoreFiles>,
    pub saved: Option<FileTicket>,
    /// It follows from the answers, so it comes in a later inquiry.
    pub recommended: Option<NamedRule>,
    pub page_of_rows: usize,
    pub wants_labels: bool,
    /// The one to download by, if the rows have many answers. It follows from the answers too.
    pub vote: Option<Vote>,
    pub copies: (u32, Vec<File>),
}

pub fn rule(id: &str) -> NamedRule {
    id.parse().expect("the page names rules of the catalogue")
}

impl Inquiry {
    fn task(&self, question: ScoreQuestion) -> Option<DecisionTask> {
        Some(DecisionTask(self.source.clone()?, question))
    }

    fn trial_task(&self) -> Option<DecisionTask> {
        Some(DecisionTask(
            source_of(self.trial.clone()?, self.saved.clone()),
            ScoreQuestion::Describe,
        ))
    }

    fn judging(&self, rule: NamedRule) -> ScoreQuestion {
        ScoreQuestion::Judge(self.settings.policy(rule))
    }

    fn curves(&self) -> ScoreQuestion {
        ScoreQuestion::Curves(self.settings.measure, self.settings.fitting())
    }

    fn rows(&self) -> ScoreQuestion {
        ScoreQuestion::Rows(self.settings.rows, self.page_of_rows, self.settings.fitting())
    }

    fn ranking(&self) -> ScoreQuestion {
        ScoreQuestion::Ranking(self.settings.k, self.settings.fitting())
    }

    fn gains_over_saved(&self) -> Option<ScoreQuestion> {
        Some(ScoreQuestion::Gains(
            self.settings.policy(self.recommended?),
            Policy::Saved(self.saved.clone()?),
        ))
    }

    fn tree(&self) -> Option<ScoreQuestion> {
        self.settings
            .recorded_set()
            .map(|_| ScoreQuestion::Tree(self.settings.recording - 1, self.settings.reverse))
    }

    fn deciding(&self) -> Option<ScoreQuestion> {
        self.vote
            .map(ScoreQuestion::DecideByVote)
            .or_else(|| self.taken().map(ScoreQuestion::Decide))
    }

    /// The rule to take home.
    pub fn taken(&self) -> Option<Policy> {
        let chosen =
            || self.settings.rule.or(self.recommended).map(|rule| self.settings.policy(rule));
        self.saved.clone().map(Policy::Saved).or_else(chosen)
    }
}

impl Plan for Inquiry {
    type Task = DecisionTask;
    const SCHEDULING: Scheduling = Scheduling::ONE_WORKER;

    fn leading_tasks(&self) -> Vec<DecisionTask> {
        let questions = [
            ScoreQuestion::Describe,
            self.judging(NamedRule::HALF),
            self.judging(rule("threshold")),
            self.curves(),
            self.rows(),
            // Whichever kind of question does not suit the files is refused at once.
            ScoreQuestion::Votes,
        ];
        self.trial_task()
            .into_iter()
            .chain(
                questions.into_iter().chain(self.tree()).filter_map(|question| self.task(question)),
            )
            .collect()
    }

    fn other_tasks(&self) -> Vec<DecisionTask> {
        let mut questions: Vec<_> =
            self.deciding().filter(|_| self.wants_labels).into_iter().collect();
        questions.extend(NamedRule::ALL.iter().map(|&rule| self.judging(rule)));
        questions.extend(self.saved.clone().map(|file| ScoreQuestion::Judge(Policy::Saved(file))));
        questions.extend(self.gains_over_saved());
        questions.extend([self.ranking(), ScoreQuestion::Reliability(self.settings.seed)]);
        questions.extend(self.taken().map(ScoreQuestion::Recipe));
        questions.into_iter().filter_map(|question| self.task(question)).collect()
    }

    fn attachment(&self) -> Option<Attachment<'_>> {
        Some(Attachment { id: self.copies.0, files: &self.copies.1 })
    }
}

pub type View = Frame<Inquiry>;
pub type Found<T> = Result<Rc<T>, Missing>;

macro_rules! answer_to {
    ($view:expr, $question:expr, $variant:ident) => {
        answer!(
            $view,
            $view.settings().task($question).ok_or(Missing::Pending)?,
            DecisionAnswer::$variant
        )
    };
}

impl View {
    pub fn page_settings(&self) -> &Decisions {
        &self.settings().settings
    }

    /// What has come of the files on trial, if anything has.
    pub fn trial_outcome(&self) -> Option<Result<(), Setback>> {
        match self.answer(&self.settings().trial_task()?) {
            Ok(DecisionAnswer::Described(found)) => {
                Some(found.clone().map(drop).map_err(Into::into))
            }
            Err(Missing::Refused(reason)) => Some(Err(Setback::Fault(reason))),
            _ => None,
        }
    }

    fn described(&self) -> Result<Result<Rc<Description>, Refusal>, Missing> {
        answer_to!(self, ScoreQuestion::Describe, Described)
    }

    pub fn description(&self) -> Found<Description> {
        self.described()?.map_err(|refusal| Missing::Refused(refusal.to_string()))
    }

    /// Files that were understood are in doubt again if a saved rule is for another kind of scores.
    pub fn doubt(&self) -> Option<Question> {
        if let Ok(Err(Refusal::Doubt(question))) = self.described() {
            Some(*question)
        } else {
            None
        }
    }

    /// What the recommended rule gains over the saved one, under the chosen measure.
    pub fn gain_over_saved(&self) -> Result<Estimate, Missing> {
        let gains: Found<Vec<Estimate>> =
            answer_to!(self, self.settings().gains_over_saved().ok_or(Missing::Pending)?, Gains);
        Ok(gains?[self.page_settings().measure.index()])
    }

    /// The saved rule, unless there is none or these are the rows that it was fitted to.
    pub fn saved_on_new_rows(&self) -> Option<Found<Judged>> {
        Some(self.saved_judged(self.settings().saved.as_ref()?))
            .filter(|found| !matches!(found, Err(Missing::Refused(_))))
    }

    pub fn judged(&self, rule: NamedRule) -> Found<Judged> {
        answer_to!(self, self.settings().judging(rule), Judged)
    }

    pub fn saved_judged(&self, file: &FileTicket) -> Found<Judged> {
        answer_to!(self, ScoreQuestion::Judge(Policy::Saved(file.clone())), Judged)
    }

    pub fn curves(&self) -> Found<Curves> {
        answer_to!(self, self.settings().curves(), Curves)
    }

    pub fn rows(&self) -> Found<Vec<ScoredRow>> {
        answer_to!(self, self.settings().rows(), Rows)
    }

    pub fn ranking(&self) -> Found<Ranking> {
        answer_to!(self, self.settings().ranking(), Ranking)
    }

    pub fn reliability(&self) -> Found<Reliability> {
        answer_to!(self, ScoreQuestion::Reliability(self.page_settings().seed), Reliability)
    }

    pub fn recipe(&self) -> Found<Recipe> {
        answer_to!(
            self,
            ScoreQuestion::Recipe(self.settings().taken().ok_or(Missing::Pending)?),
            Recipe
        )
    }

    pub fn decided(&self) -> Found<Decided> {
        answer_to!(self, self.settings().deciding().ok_or(Missing::Pending)?, Decided)
    }

    pub fn votes(&self) -> Found<VoteReport> {
        answer_to!(self, ScoreQuestion::Votes, Votes)
    }

    pub fn tree(&self) -> Found<TagTree> {
        answer_to!(self, self.settings().tree().ok_or(Missing::Pending)?, Tree)
    }

    pub fn verdict(&self) -> Result<Verdict, Missing> {
        let rules = NamedRule::ALL.iter().filter(|rule| rule.basis != Basis::ByHand);
        let judged: Vec<_> =
            rules.map(|&rule| Ok((rule, self.judged(rule)?))).collect::<Result<_, _>>()?;
        let judged: Vec<_> = judged.iter().map(|(rule, judged)| (*rule, &**judged)).collect();
        Ok(Verdict::new(&judged, self.page_settings().measure, &*self.ranking()?))
    }
}
