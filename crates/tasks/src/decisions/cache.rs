//! The scores that a worker has read, which it keeps from one question to the next.

use multilabel::Error;
use multilabel::corpus::AnswerSet;
use multilabel::votes::Voting;
use std::rc::Rc;

use multilabel::corpus::{Given, Refusal, ScoreSet};
use multilabel::formats::{FileError, ScorePreview};
use multilabel::rules::{Candidate, RuleError, ScoreAnalysis, read_saved_rule};

use super::recording::{self, TagTree};
use super::{
    DecisionAnswer, DecisionTask, FileTicket, Policy, ScoreFiles, ScoreQuestion, ScoreSource,
};
use crate::MessageSet;
use crate::{Fetch, Outcome, example_messages, packed};

type Read = Result<Opened, Refusal>;

enum Opened {
    Scores(Box<ScoreAnalysis>),
    Answers(Voting),
}

impl From<Option<ScoreSet>> for Opened {
    fn from(set: Option<ScoreSet>) -> Self {
        Self::Scores(ScoreAnalysis::new(set.unwrap_or_default()).into())
    }
}

#[derive(Default)]
pub struct ScoreCache {
    latest: Option<(ScoreSource, Opened)>,
}

impl ScoreCache {
    pub fn run_example(&mut self, task: &DecisionTask, fetch: Fetch) -> Outcome<DecisionTask> {
        if let ScoreQuestion::Tree(message, is_reversed) = task.1 {
            let tree = TagTree::recorded(message, is_reversed)?;
            return Ok(DecisionAnswer::Tree(tree.into()));
        }
        self.run(task, fetch, &|| match &task.0 {
            ScoreSource::Example(_, ridge) => {
                Ok(Some(example_messages::scores(fetch, *ridge).map_err(FileError::from)?).into())
            }
            ScoreSource::Recording(set) => {
                let messages =
                    (*set == MessageSet::Banking).then(|| example_messages::messages(fetch));
                let test =
                    messages.as_ref().map(|messages| (&messages.names[..], &messages.test[..]));
                Ok(Opened::Answers(recording::voting(test).map_err(FileError::from)?))
            }
            ScoreSource::Files(..) => Ok(None.into()),
        })
    }

    pub fn run_own(&mut self, task: &DecisionTask, fetch: Fetch) -> Outcome<DecisionTask> {
        if let DecisionTask(ScoreSource::Files(files, _), ScoreQuestion::Preview) = task {
            let fetchers = [files.truths.first(), files.scores.as_ref()]
                .map(|file| file.map(|file| (&*file.name, || fetch(file.number))));
            let [truth, scores] = fetchers
                .each_ref()
                .map(|file| file.as_ref().map(|(name, fetch)| -> Given { (name, fetch) }));
            return Ok(DecisionAnswer::Preview(
                ScorePreview::new(truth, scores, &files.reading).into(),
            ));
        }
        self.run(task, fetch, &|| match &task.0 {
            ScoreSource::Example(..) | ScoreSource::Recording(_) => Ok(None.into()),
            ScoreSource::Files(files, rule) => read(files, rule.as_ref(), fetch),
        })
    }

    fn run(
        &mut self,
        DecisionTask(source, question): &DecisionTask,
        fetch: Fetch,
        read: &dyn Fn() -> Read,
    ) -> Outcome<DecisionTask> {
        // The old scores go first, to make room.
        let analysis = match self.latest.take().filter(|(known, _)| known == source) {
            Some((_, analysis)) => analysis,
            None => match read() {
                Ok(opened) => opened,
                Err(refusal) if *question == ScoreQuestion::Describe => {
                    return Ok(DecisionAnswer::Described(Err(refusal)));
                }
                Err(refusal) => return Err(refusal.into()),
            },
        };
        let analysis = match &mut self.latest.insert((source.clone(), analysis)).1 {
            Opened::Scores(analysis) => analysis,
            Opened::Answers(voting) => return answer_on_votes(voting, question),
        };
        answer(analysis, question, fetch).map_err(|error| {
            let file = question.saved_rule().filter(|_| error != RuleError::FittedToTheseRows);
            crate::Failure::Rule(file.map(|file| file.name.clone()), error)
        })
    }
}

fn read(
    ScoreFiles { truths, scores, is_packed, reading }: &ScoreFiles,
    rule: Option<&FileTicket>,
    fetch: Fetch,
) -> Read {
    if let Some(file) = scores.as_ref().filter(|_| *is_packed) {
        return Ok(Some(packed::unpack(&fetch(file.number)).map_err(FileError::from)?).into());
    }
    let fetcher = |&FileTicket { number, .. }| move || fetch(number);
    let fetchers: Vec<_> = truths.iter().chain(scores).map(fetcher).collect();
    let files = truths.iter().chain(scores).zip(&fetchers);
    let given: Vec<Given> = files.map(|(file, fetch)| (&*file.name, fetch as _)).collect();
    let mut reading = reading.clone();
    reading.choices.expected_scale =
        rule.and_then(|file| Some(read_saved_rule(&fetch(file.number)).ok()?.scores));
    let (truths, scores) = (&given[..truths.len()], given.get(truths.len()).copied());
    match (ScoreSet::read_by(truths, scores, &reading), scores) {
        (Err(refusal), Some(file)) if refusal.is_of_many_answers() => Ok(Opened::Answers(
            Voting::new(AnswerSet::read_by(truths, file, &reading)?, Vec::new()),
        )),
        (set, _) => set.map(Into::into),
    }
}

fn answer_on_votes(voting: &Voting, question: &ScoreQuestion) -> Outcome<DecisionTask> {
    Ok(match *question {
        ScoreQuestion::Describe => DecisionAnswer::Described(Ok(voting.description().into())),
        ScoreQuestion::Votes => DecisionAnswer::Votes(voting.report()?.into()),
        ScoreQuestion::DecideByVote(vote) => DecisionAnswer::Decided(voting.decide(vote).into()),
        _ => {
            return Err(crate::Failure::File(
                multilabel::formats::ScoreProblem::ManyAnswers.into(),
            ));
        }
    })
}

fn answer(
    scores: &mut ScoreAnalysis,
    question: &ScoreQuestion,
    fetch: Fetch,
) -> Result<DecisionAnswer, RuleError> {
    use {DecisionAnswer as A, ScoreQuestion as Q};
    let rule = |policy: &Policy| match *policy {
        Policy::Fitted(strategy, fitting) => Ok(Candidate::Fitted(strategy, fitting)),
        Policy::Saved(ref file) => read_saved_rule(&fetch(file.number)).map(Candidate::Saved),
    };
    Ok(match *question {
        Q::Describe => A::Described(Ok(Rc::new(scores.description()))),
        Q::Judge(ref policy) => A::Judged(scores.judge(&rule(policy)?)?.into()),
        Q::Gains(ref own, ref other) => A::Gains(scores.gains(&rule(own)?, &rule(other)?)?.into()),
        Q::Curves(objective, fitting) => A::Curves(scores.curves(objective, fitting)?.into()),
        Q::Rows(order, page, fitting) => A::Rows(scores.rows(order, page, fitting)?.into()),
        Q::Ranking(k, fitting) => A::Ranking(scores.ranking(k, fitting)?.into()),
        Q::Reliability(seed) => A::Reliability(scores.reliability(seed)?.into()),
        Q::Recipe(ref policy) => A::Recipe(scores.recipe(&rule(policy)?)?.into()),
        Q::Decide(ref policy) => A::Decided(scores.decide(&rule(policy)?)?.into()),
        Q::Preview | Q::Votes | Q::DecideByVote(_) | Q::Tree(..) => {
            return Err(Error::Empty("answers").into());
        }
    })
}
