//! The messages that a worker has read, and the models that it keeps from one keystroke to the next.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use multilabel::corpus::{Baseline, DependenceMatrix, Message, Messages, Tagger};
use multilabel::decision::{Decider, Rule, Scored, Strategy, Trust};
use multilabel::methods::{Method, Model, Options, Trainer};
use multilabel::text::{Terms, TfIdf};
use multilabel::{Dataset, Error, Features, LabelSet};

use super::{
    Overview, Setup, TestMessage, Tested, TextAnswer, TextQuestion, TextSource, TextTask, reading,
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
            _ => Err(Error::Empty("files").into()),
        })
    }

    /// How many models have been trained on the latest messages.
    pub fn trainings(&self) -> usize {
        self.latest.as_ref().map_or(0, |(_, prepared)| prepared.trainings)
    }

    fn run(
        &mut self,
        task: &TextTask,
        read: &mut dyn FnMut() -> Result<Messages, crate::Failure>,
    ) -> Outcome<TextTask> {
        let prepared = match self.latest.take().filter(|(known, _)| *known == task.source) {
            Some((_, prepared)) => prepared,
            None => Prepared::new(read()?),
        };
        Ok(self.latest.insert((task.source.clone(), prepared)).1.answer(&task.question)?)
    }
}

type Fitted = Result<Arc<Model>, Error>;

/// The messages as features of one kind.
struct Encoded {
    words: TfIdf,
    trainer: Trainer,
    test: Features,
}

struct Prepared {
    messages: Messages,
    encodings: Vec<(Terms, Rc<Encoded>)>,
    /// The latest of each method.
    models: Vec<(Method, Options, Fitted)>,
    /// The latest of each method, fitted to all test messages.
    deciders: Vec<(Setup, Decider)>,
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
    fn new(messages: Messages) -> Self {
        Self {
            messages,
            encodings: Vec::new(),
            models: Vec::new(),
            deciders: Vec::new(),
            trainings: 0,
        }
    }

    fn encoded(&mut self, terms: Terms) -> Result<Rc<Encoded>, Error> {
        if let Some((_, encoded)) = self.encodings.iter().find(|(known, _)| *known == terms) {
            return Ok(encoded.clone());
        }
        let Messages { training, test, .. } = &self.messages;
        let words = Messages::words_of(texts(training), terms);
        let data = Dataset::new(
            words.transform(texts(training)).with_groups(&groups(training))?,
            sets(training),
        )?;
        let encoded = Rc::new(Encoded {
            test: words.transform(texts(test)),
            words,
            trainer: Trainer::new(data),
        });
        self.encodings.push((terms, encoded.clone()));
        Ok(encoded)
    }

    fn encoded_for(&mut self, setup: &Setup) -> Result<Rc<Encoded>, Error> {
        self.encoded(setup.options.terms())
    }

    fn model(&mut self, Setup { method, options, .. }: &Setup) -> Fitted {
        self.models.retain(|(known, known_options, _)| known != method || known_options == options);
        if let Some((.., model)) = self.models.iter().find(|(known, ..)| known == method) {
            return model.clone();
        }
        let model = self
            .encoded(options.terms())?
            .trainer
            .fit(*method, &options.on(options.terms()))
            .map(Arc::new);
        self.trainings += 1;
        self.models.push((*method, options.clone(), model.clone()));
        model
    }

    fn scored(&mut self, setup: &Setup) -> Result<(Scored, bool), Error> {
        let scores = self.model(setup)?.label_scores(&self.encoded_for(setup)?.test)?;
        Ok((
            Scored::new(sets(&self.messages.test), scores.probabilities().flatten().collect())?
                .with_groups(&groups(&self.messages.test))?,
            scores.exact,
        ))
    }

    /// For a message that is typed.
    fn decider(&mut self, setup: &Setup) -> Result<Option<Decider>, Error> {
        let Some((strategy, _)) = setup.rule else { return Ok(None) };
        self.deciders.retain(|(known, _)| known.method != setup.method || known == setup);
        if let Some((_, decider)) = self.deciders.iter().find(|(known, _)| known == setup) {
            return Ok(Some(decider.clone()));
        }
        let decider = self.scored(setup)?.0.fit(strategy, Trust::AsGiven);
        self.deciders.push((setup.clone(), decider.clone()));
        Ok(Some(decider))
    }

    fn tagger(&mut self, setup: &Setup) -> Result<Tagger, Error> {
        Tagger::of_texts(
            self.messages.names.clone(),
            self.encoded_for(setup)?.words.clone(),
            self.model(setup)?,
            self.decider(setup)?,
        )
    }

    /// No test message has a say in the rule that decides on it.
    fn test_sets(&mut self, setup: &Setup) -> Result<(Vec<LabelSet>, bool), Error> {
        match setup.rule {
            None | Some((Strategy::Fixed(_), _)) => reading::predict(
                &*self.model(setup)?,
                self.decider(setup)?.as_ref(),
                &self.encoded_for(setup)?.test,
            ),
            Some((strategy, seed)) => {
                let (scored, exact) = self.scored(setup)?;
                Ok((scored.cross_fit(&[strategy], Trust::AsGiven, seed)?.remove(0), exact))
            }
        }
    }

    fn answer(&mut self, question: &TextQuestion) -> Result<TextAnswer, Error> {
        Ok(match question {
            TextQuestion::Describe => TextAnswer::Overview(Rc::new(self.overview()?)),
            TextQuestion::Test(setup) => {
                let (predicted, exact) = self.test_sets(setup)?;
                let outcome = self.messages.judge(&predicted)?;
                TextAnswer::Tested(Rc::new(Tested { sets: predicted, outcome, exact }))
            }
            TextQuestion::Splits(setup) => {
                let model = self.model(setup)?;
                let (whole, _) = reading::predict(&model, None, &self.encoded_for(setup)?.test)?;
                let (by_label, _) = reading::predict(
                    &model,
                    Some(&Rule::Half.into()),
                    &self.encoded_for(setup)?.test,
                )?;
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
            TextQuestion::Pieces(terms, message) => {
                TextAnswer::Pieces(Rc::new(reading::pieces(&self.encoded(*terms)?.words, message)))
            }
            TextQuestion::Read(setup, message) => TextAnswer::Tagged(Rc::new(reading::read(
                &*self.model(setup)?,
                setup,
                self.decider(setup)?.as_ref(),
                &self.encoded_for(setup)?.words.transform([message]),
            )?)),
            TextQuestion::TagList(setup, bytes) => {
                let lines = multilabel::formats::lines_of(bytes)
                    .map_err(|problem| Error::Data(problem.to_string()))?;
                let sets = self.tagger(setup)?.tag_texts(&lines)?.sets;
                TextAnswer::List(Rc::new(lines.into_iter().zip(sets).collect()))
            }
            TextQuestion::Save(setup) => {
                TextAnswer::Saved(Rc::new(self.tagger(setup)?.to_bytes()?))
            }
            TextQuestion::Explain(setup, message, label) => {
                TextAnswer::Effects(Rc::new(reading::effects(
                    &*self.model(setup)?,
                    &self.encoded_for(setup)?.words,
                    message,
                    *label,
                )?))
            }
        })
    }

    /// One of each group, since copies would pass for more evidence than they are.
    fn independent(&self) -> Vec<Message> {
        let (all, mut seen) =
            (self.messages.training.iter().chain(&self.messages.test), BTreeSet::new());
        all.filter(|message| seen.insert(message.group)).cloned().collect()
    }

    fn overview(&mut self) -> Result<Overview, Error> {
        let word_count = self.encoded(Terms::Words)?.words.words().len();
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
            word_count,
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
            let words = Messages::words_of(train.clone(), Terms::Words);
            Ok((words.transform(train), words.transform(other)))
        };
        DependenceMatrix::conditional(&sets(&all), &encode, &options)
    }
}
