//! The scores that a worker has read, which it keeps from one question to the next.

use std::rc::Rc;

use multilabel::corpus::{Given, Refusal, ScoreSet};
use multilabel::formats::FileError;
use multilabel::rules::{Candidate, RuleError, ScoreAnalysis, read_saved_rule};

use super::{
    DecisionAnswer, DecisionTask, FileTicket, Policy, ScoreFiles, ScoreQuestion, ScoreSource,
};
use crate::{Fetch, Outcome, example_messages, packed};

type Read = Result<Option<ScoreSet>, Refusal>;

#[derive(Default)]
pub struct ScoreCache {
    latest: Option<(ScoreSource, ScoreAnalysis)>,
}

impl ScoreCache {
    pub fn run_example(&mut self, task: &DecisionTask, fetch: Fetch) -> Outcome<DecisionTask> {
        self.run(task, fetch, &|| match &task.0 {
            ScoreSource::Example(_, ridge) => {
                Ok(Some(example_messages::scores(fetch, *ridge).map_err(FileError::from)?))
            }
            ScoreSource::Files(..) => Ok(None),
        })
    }

    pub fn run_own(&mut self, task: &DecisionTask, fetch: Fetch) -> Outcome<DecisionTask> {
        self.run(task, fetch, &|| match &task.0 {
            ScoreSource::Example(..) => Ok(None),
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
                Ok(set) => ScoreAnalysis::new(set.unwrap_or_default()),
                Err(refusal) if *question == ScoreQuestion::Describe => {
                    return Ok(DecisionAnswer::Described(Err(refusal)));
                }
                Err(refusal) => return Err(refusal.to_string()),
            },
        };
        let analysis = &mut self.latest.insert((source.clone(), analysis)).1;
        answer(analysis, question, fetch).map_err(|error| match question.saved_rule() {
            Some(file) if error != RuleError::FittedToTheseRows => {
                format!("{}: {error}", file.name)
            }
            _ => error.to_string(),
        })
    }
}

fn read(
    ScoreFiles { truths, scores, is_packed, choices }: &ScoreFiles,
    rule: Option<&FileTicket>,
    fetch: Fetch,
) -> Read {
    if let Some(file) = scores.as_ref().filter(|_| *is_packed) {
        return Ok(Some(packed::unpack(&fetch(file.number)).map_err(FileError::from)?));
    }
    let fetcher = |&FileTicket { number, .. }| move || fetch(number);
    let fetchers: Vec<_> = truths.iter().chain(scores).map(fetcher).collect();
    let files = truths.iter().chain(scores).zip(&fetchers);
    let given: Vec<Given> = files.map(|(file, fetch)| (&*file.name, fetch as _)).collect();
    let mut choices = choices.clone();
    choices.expected_scale =
        rule.and_then(|file| Some(read_saved_rule(&fetch(file.number)).ok()?.scores));
    ScoreSet::read(&given[..truths.len()], given.get(truths.len()).copied(), &choices)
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
        Q::Rows(page, fitting) => A::Rows(scores.rows(page, fitting)?.into()),
        Q::Ranking(k, fitting) => A::Ranking(scores.ranking(k, fitting)?.into()),
        Q::Reliability(seed) => A::Reliability(scores.reliability(seed)?.into()),
        Q::Recipe(ref policy) => A::Recipe(scores.recipe(&rule(policy)?)?.into()),
        Q::Decide(ref policy) => A::Decided(scores.decide(&rule(policy)?)?.into()),
    })
}
