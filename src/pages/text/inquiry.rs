//! Questions about one set of messages, as a job. One worker answers them in turn, so it has every model at hand when
//! a key is pressed.

use std::rc::Rc;

use crate::jobs::Outcome;
use multilabel::corpus::Assessment;
use multilabel::methods::{Method, Output};
use tasks::{Setup, TextAnswer, TextQuestion, TextSource, TextTask};

use crate::jobs::{Attachment, Job, Scheduling};
use crate::pages::example_messages::ExampleFiles;
use crate::pages::own_files::{Loaded, attachment};
use crate::settings::{Contender, Text};

/// Of a longer message, nothing is read.
pub const LONGEST_MESSAGE: usize = 20_000;

/// What the questions are about.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub settings: Rc<Text>,
    pub own: Option<Rc<Loaded>>,
    pub example: Option<Rc<ExampleFiles>>,
    /// None if it is too long.
    pub message: Option<Rc<str>>,
    /// The method and the label whose words are asked for.
    pub explained: Option<(Method, usize)>,
}

#[derive(PartialEq)]
pub struct Request {
    pub subject: Subject,
    /// The most urgent first.
    questions: Vec<TextQuestion>,
}

impl Subject {
    pub fn setup(&self, method: Method) -> Setup {
        let Contender { options, .. } = self.settings.contender(method);
        Setup { method, options, rule: self.settings.rule_for(method) }
    }

    fn about_message(&self, ask: impl FnOnce(String) -> TextQuestion) -> Option<TextQuestion> {
        self.message.as_deref().map(|message| ask(message.into()))
    }

    pub fn pieces(&self) -> Option<TextQuestion> {
        let terms = self.settings.methods.first().map(|&method| self.setup(method).options.terms());
        self.about_message(|message| TextQuestion::Pieces(terms.unwrap_or_default(), message))
    }

    pub fn reading(&self, method: Method) -> Option<TextQuestion> {
        self.about_message(|message| TextQuestion::Read(self.setup(method), message))
    }

    /// Binary relevance speaks for a method without probabilities.
    pub fn explainer(method: Method) -> Method {
        if method.about().output == Output::Probabilities {
            method
        } else {
            "br".parse().unwrap_or(method)
        }
    }

    pub fn explanation(&self) -> Option<TextQuestion> {
        let (method, label) = self.explained?;
        self.about_message(|message| {
            TextQuestion::Explain(self.setup(Self::explainer(method)), message, label)
        })
    }

    pub fn splits(&self) -> Option<TextQuestion> {
        self.settings.joint_method().map(|method| TextQuestion::Splits(self.setup(method)))
    }

    pub fn asking(&self, mut questions: Vec<TextQuestion>) -> Rc<Request> {
        questions.retain(|_| self.source().is_some());
        Rc::new(Request { subject: self.clone(), questions })
    }

    /// All that needs the methods' models.
    pub fn on_methods(&self) -> Rc<Request> {
        let mut questions = vec![TextQuestion::Describe];
        questions.extend(self.pieces().into_iter().chain(self.explanation()));
        for &method in &self.settings.methods {
            questions.push(TextQuestion::Test(self.setup(method)));
            questions.extend(self.reading(method));
        }
        questions.extend(self.splits());
        self.asking(questions)
    }

    pub fn on_dependence(&self, is_wanted: bool) -> Rc<Request> {
        let questions = [TextQuestion::Marginal, TextQuestion::Conditional(self.settings.seed)];
        Self { message: None, explained: None, ..self.clone() }.asking(if is_wanted {
            questions.into()
        } else {
            Vec::new()
        })
    }

    /// None until there are messages.
    pub fn source(&self) -> Option<TextSource> {
        let own =
            self.own.as_ref().map(|own| TextSource::Own(own.choice.source(), self.settings.seed));
        own.or_else(|| Some(TextSource::Example(self.example.as_ref()?.set)))
    }

    pub fn has_messages_of(&self, other: &Self) -> bool {
        self.source() == other.source()
    }
}

#[derive(Clone)]
pub struct Answered {
    pub outcome: Outcome<TextTask>,
    /// If it is a test's.
    pub assessment: Option<Rc<Assessment>>,
}

#[derive(Clone)]
pub struct Inquiry {
    request: Rc<Request>,
    answers: Vec<Option<Answered>>,
}

impl Inquiry {
    pub fn answer(&self, question: &TextQuestion) -> Option<&Answered> {
        self.answers[self.request.questions.iter().position(|known| known == question)?].as_ref()
    }
}

impl Job for Inquiry {
    type Request = Request;
    type Task = TextTask;
    const SCHEDULING: Scheduling = Scheduling::ONE_WORKER;

    /// Only the latest job's answers are taken over, since the worker has no older models.
    fn new(request: &Rc<Request>, earlier: &[&Self]) -> Self {
        let before = earlier
            .first()
            .filter(|before| before.request.subject.has_messages_of(&request.subject));
        let is_resumed = before.is_some_and(|before| Rc::ptr_eq(&before.request, request));
        let kept = |question| {
            before?.answer(question).filter(|found| !is_resumed || found.outcome.is_ok()).cloned()
        };
        Self { request: request.clone(), answers: request.questions.iter().map(kept).collect() }
    }

    fn task_count(&self) -> usize {
        self.answers.len()
    }

    fn task(&self, index: usize) -> TextTask {
        let source = self.request.subject.source().expect("only messages are asked about");
        TextTask { source, question: self.request.questions[index].clone() }
    }

    fn is_done(&self, index: usize) -> bool {
        self.answers[index].is_some()
    }

    fn record(&mut self, index: usize, outcome: Outcome<TextTask>) {
        let assessment = match &outcome {
            Ok(TextAnswer::Tested(tested)) => Some(Rc::new(Assessment::new(&[&tested.outcome]))),
            _ => None,
        };
        self.answers[index] = Some(Answered { outcome, assessment });
    }

    /// Once the first method has spoken, and only a training is being waited for.
    fn is_worth_showing(&self) -> bool {
        let is_test = |question: &TextQuestion| matches!(question, TextQuestion::Test(_));
        let (done, open) = self
            .request
            .questions
            .split_at(self.answers.iter().take_while(|found| found.is_some()).count());
        done.iter().any(is_test)
            && open
                .first()
                .is_none_or(|next| is_test(next) || matches!(next, TextQuestion::Splits(_)))
    }

    fn attachment(&self) -> Option<Attachment<'_>> {
        let Subject { own, example, .. } = &self.request.subject;
        // A visitor's files are numbered from 1 up.
        let of_example = example
            .as_ref()
            .map(|example| Attachment { id: u32::MAX - example.set as u32, files: &example.files });
        own.as_ref().map(|own| attachment(&own.choice)).or(of_example)
    }
}
