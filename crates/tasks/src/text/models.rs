//! The messages that a worker has read, and the models that it keeps from one keystroke to the next.

use std::collections::BTreeSet;
use std::rc::Rc;

use multilabel::corpus::{Baseline, DependenceMatrix, Message, Messages};
use multilabel::decision::{Decider, Rule, Scored, Strategy, Trust};
use multilabel::methods::{Method, Model, Options, Trainer};
use multilabel::text::TfIdf;
use multilabel::{Dataset, Error, Features, LabelSet};

use super::{
    Overview, Tagger, TestMessage, Tested, TextAnswer, TextQuestion, TextSource, TextTask, reading,
};
use crate::{Fetch, OpenFiles, Outcome, example_messages};

#[derive(Default)]
pub struct TextModels {
    latest: Option<(TextSource, Prepared)>,
}

impl TextModels {
    pub fn run_example(&mut self, task: &TextTask, fetch: Fetch) -> Outcome<TextTask> {
        self.run(task, &mut || Ok(example_messages::messages(fetch)))
    }

    pub fn run_own(
        &mut self,
        task: &TextTask,
        mut files: Option<&mut OpenFiles>,
    ) -> Outcome<TextTask> {
        self.run(task, &mut || match (&mut files, &task.source) {
            (Some(files), TextSource::Own(source, seed)) => files.messages(source, *seed),
            _ => Err(Error::Empty("files")),
        })
    }

    /// How many models have been trained on the latest messages.
    pub fn trainings(&self) -> usize {
        self.latest.as_ref().map_or(0, |(_, prepared)| prepared.trainings)
    }

    fn run(
        &mut self,
        task: &TextTask,
        read: &mut dyn FnMut() -> Result<Messages, Error>,
    ) -> Outcome<TextTask> {
        let mut answer = || {
            let prepared = match self.latest.take().filter(|(known, _)| *known == task.source) {
                Some((_, prepared)) => prepared,
                None => Prepared::new(read()?)?,
            };
            self.latest.insert((task.source.clone(), prepared)).1.answer(&task.question)
        };
        answer().map_err(|error| error.to_string())
    }
}

type Fitted = Result<Rc<Model>, Error>;

struct Prepared {
    messages: Messages,
    words: TfIdf,
    trainer: Trainer,
    test: Features,
    /// The latest of each method.
    models: Vec<(Method, Options, Fitted)>,
    /// The latest of each method, fitted to all test messages.
    deciders: Vec<(Tagger, Decider)>,
    trainings: usize,
}

fn texts(messages: &[Message]) -> impl Iterator<Item = &str> {
    messages.iter().map(|message| &*message.text)
}

fn sets(messages: &[Message]) -> Vec<LabelSet> {
    messages.iter().map(|message| message.labels.clone()).collect()
}

fn groups(messages: &[Message]) -> Vec<usize> {
    messages.iter().map(|message| message.group).collect()
}

impl Prepared {
    fn new(messages: Messages) -> Result<Self, Error> {
        let words = Messages::words_of(texts(&messages.training));
        let x =
            words.transform(texts(&messages.training)).with_groups(&groups(&messages.training))?;
        let data = Dataset::new(x, sets(&messages.training))?;
        let test = words.transform(texts(&messages.test));
        Ok(Self {
            messages,
            words,
            trainer: Trainer::new(data),
            test,
            models: Vec::new(),
            deciders: Vec::new(),
            trainings: 0,
        })
    }

    fn model(&mut self, Tagger { method, options, .. }: &Tagger) -> Fitted {
        self.models.retain(|(known, known_options, _)| known != method || known_options == options);
        if let Some((.., model)) = self.models.iter().find(|(known, ..)| known == method) {
            return model.clone();
        }
        let model = self.trainer.fit(*method, options).map(Rc::new);
        self.trainings += 1;
        self.models.push((*method, options.clone(), model.clone()));
        model
    }

    fn scored(&mut self, tagger: &Tagger) -> Result<(Scored, bool), Error> {
        let scores = self.model(tagger)?.label_scores(&self.test)?;
        Ok((
            Scored::new(sets(&self.messages.test), scores.probabilities().flatten().collect())?
                .with_groups(&groups(&self.messages.test))?,
            scores.exact,
        ))
    }

    /// For a message that is typed.
    fn decider(&mut self, tagger: &Tagger) -> Result<Option<Decider>, Error> {
        let Some((strategy, _)) = tagger.rule else { return Ok(None) };
        self.deciders.retain(|(known, _)| known.method != tagger.method || known == tagger);
        if let Some((_, decider)) = self.deciders.iter().find(|(known, _)| known == tagger) {
            return Ok(Some(decider.clone()));
        }
        let decider = self.scored(tagger)?.0.fit(strategy, Trust::AsGiven);
        self.deciders.push((tagger.clone(), decider.clone()));
        Ok(Some(decider))
    }

    /// No test message has a say in the rule that decides on it.
    fn test_sets(&mut self, tagger: &Tagger) -> Result<(Vec<LabelSet>, bool), Error> {
        match tagger.rule {
            None | Some((Strategy::Fixed(_), _)) => {
                reading::predict(&*self.model(tagger)?, self.decider(tagger)?.as_ref(), &self.test)
            }
            Some((strategy, seed)) => {
                let (scored, exact) = self.scored(tagger)?;
                Ok((scored.cross_fit(&[strategy], Trust::AsGiven, seed)?.remove(0), exact))
            }
        }
    }

    fn answer(&mut self, question: &TextQuestion) -> Result<TextAnswer, Error> {
        Ok(match question {
            TextQuestion::Describe => TextAnswer::Overview(Rc::new(self.overview()?)),
            TextQuestion::Test(tagger) => {
                let (predicted, exact) = self.test_sets(tagger)?;
                let outcome = self.messages.judge(&predicted)?;
                TextAnswer::Tested(Rc::new(Tested { sets: predicted, outcome, exact }))
            }
            TextQuestion::Splits(tagger) => {
                let model = self.model(tagger)?;
                let (whole, _) = reading::predict(&model, None, &self.test)?;
                let (by_label, _) = reading::predict(&model, Some(&Rule::Half.into()), &self.test)?;
                // Those that get no intent at all show the least, so they come last.
                let (telling, bare): (Vec<_>, Vec<_>) = (0..whole.len())
                    .filter(|&row| whole[row] != by_label[row])
                    .partition(|&row| by_label[row].size() > 0);
                TextAnswer::Rows(Rc::new([telling, bare].concat()))
            }
            TextQuestion::Marginal => TextAnswer::Matrix(Rc::new(DependenceMatrix::marginal(
                self.messages.names.len(),
                &sets(&self.independent()),
            ))),
            TextQuestion::Conditional(seed) => {
                TextAnswer::Matrix(Rc::new(self.conditional(*seed)?))
            }
            TextQuestion::Pieces(message) => {
                TextAnswer::Pieces(Rc::new(reading::pieces(&self.words, message)))
            }
            TextQuestion::Read(tagger, message) => TextAnswer::Tagged(Rc::new(reading::read(
                &*self.model(tagger)?,
                tagger,
                self.decider(tagger)?.as_ref(),
                &self.words.transform([message]),
            )?)),
            TextQuestion::TagList(tagger, bytes) => {
                let lines = multilabel::formats::lines_of(bytes)
                    .map_err(|problem| Error::Data(problem.to_string()))?;
                let (sets, _) = reading::predict(
                    &*self.model(tagger)?,
                    self.decider(tagger)?.as_ref(),
                    &self.words.transform(&lines),
                )?;
                TextAnswer::List(Rc::new(lines.into_iter().zip(sets).collect()))
            }
            TextQuestion::Explain(tagger, message, label) => TextAnswer::Effects(Rc::new(
                reading::effects(&*self.model(tagger)?, &self.words, message, *label)?,
            )),
        })
    }

    /// One of each group, since copies would pass for more evidence than they are.
    fn independent(&self) -> Vec<Message> {
        let (all, mut seen) =
            (self.messages.training.iter().chain(&self.messages.test), BTreeSet::new());
        all.filter(|message| seen.insert(message.group)).cloned().collect()
    }

    fn overview(&self) -> Result<Overview, Error> {
        let Messages { names, training, test, .. } = &self.messages;
        let mut seen = BTreeSet::new();
        seen.extend(training.iter().map(|message| &message.labels));
        let message = |Message { text, labels, .. }: &Message| TestMessage {
            text: text.clone(),
            truth: labels.clone(),
            is_unseen: !seen.contains(labels),
        };
        let baselines = Baseline::ALL.iter().map(|&baseline| self.messages.test_baseline(baseline));
        Ok(Overview {
            names: names.clone(),
            training_count: training.len(),
            word_count: self.words.words().len(),
            set_count: seen.len(),
            test: test.iter().map(message).collect(),
            baselines: baselines.collect::<Result<_, _>>()?,
        })
    }

    fn conditional(&self, seed: u64) -> Result<DependenceMatrix, Error> {
        let (all, mut options) = (self.independent(), Options::default());
        options.seed = seed;
        let encode = |train: &[usize], other: &[usize]| {
            let [train, other] = [train, other].map(|rows| rows.iter().map(|&row| &*all[row].text));
            let words = Messages::words_of(train.clone());
            Ok((words.transform(train), words.transform(other)))
        };
        DependenceMatrix::conditional(&sets(&all), &encode, &options)
    }
}
