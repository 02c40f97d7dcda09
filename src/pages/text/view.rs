//! The answers on screen, by name and type.

use std::rc::Rc;

use multilabel::corpus::{Assessment, DependenceMatrix};
use multilabel::methods::Method;
use tasks::{Effect, Overview, Piece, Tagged, Tested, TextAnswer, TextQuestion};

use super::inquiry::{Inquiry, Subject};
use crate::jobs::Run;
use crate::pages::frame::{Missing, answer};
use crate::settings::Contender;

#[derive(Clone)]
pub struct View(pub Rc<Run<Inquiry>>);

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// A method on the test messages.
pub type Trial = (Rc<Tested>, Rc<Assessment>);

/// All that does not depend on the message in the box. The cards that get only this rest while the visitor types.
#[derive(Clone)]
pub struct Trials {
    pub overview: Rc<Overview>,
    pub by_method: Vec<(Contender, Result<Trial, Missing>)>,
}

impl PartialEq for Trials {
    fn eq(&self, other: &Self) -> bool {
        let states = |trials: &Self| -> Vec<_> {
            let state = |(contender, trial): &(Contender, Result<Trial, Missing>)| {
                (contender.method, trial.clone().map(|(tested, _)| Rc::as_ptr(&tested)))
            };
            trials.by_method.iter().map(state).collect()
        };
        Rc::ptr_eq(&self.overview, &other.overview) && states(self) == states(other)
    }
}

impl Trials {
    pub fn done(&self) -> Vec<(&Contender, &Trial)> {
        self.by_method
            .iter()
            .filter_map(|(contender, trial)| Some((contender, trial.as_ref().ok()?)))
            .collect()
    }
}

impl View {
    pub fn subject(&self) -> &Subject {
        &self.0.request.subject
    }

    fn answer(&self, question: &Option<TextQuestion>) -> Result<&TextAnswer, Missing> {
        match self.0.job.answer(question.as_ref().ok_or(Missing::Stopped)?) {
            Some(found) => {
                found.outcome.as_ref().map_err(|reason| Missing::Refused(reason.clone()))
            }
            None if self.0.is_stopped => Err(Missing::Stopped),
            None => Err(Missing::Pending),
        }
    }

    pub fn overview(&self) -> Result<Rc<Overview>, Missing> {
        answer!(self, Some(TextQuestion::Describe), TextAnswer::Overview)
    }

    fn trial(&self, method: Method) -> Result<Trial, Missing> {
        let question = TextQuestion::Test(self.subject().setup(method));
        let assessment = self.0.job.answer(&question).and_then(|found| found.assessment.clone());
        let tested: Result<_, Missing> = answer!(self, Some(question), TextAnswer::Tested);
        Ok((tested?, assessment.ok_or(Missing::Pending)?))
    }

    pub fn trials(&self) -> Result<Trials, Missing> {
        let settings = &self.subject().settings;
        let of_method = |&method: &Method| (settings.contender(method), self.trial(method));
        Ok(Trials {
            overview: self.overview()?,
            by_method: settings.methods.iter().map(of_method).collect(),
        })
    }

    pub fn pieces(&self) -> Result<Rc<Vec<Piece>>, Missing> {
        answer!(self, self.subject().pieces(), TextAnswer::Pieces)
    }

    pub fn reading(&self, method: Method) -> Result<Rc<Tagged>, Missing> {
        answer!(self, self.subject().reading(method), TextAnswer::Tagged)
    }

    pub fn effects(&self) -> Result<Rc<Vec<Effect>>, Missing> {
        answer!(self, self.subject().explanation(), TextAnswer::Effects)
    }

    pub fn splits(&self) -> Result<Rc<Vec<usize>>, Missing> {
        answer!(self, self.subject().splits(), TextAnswer::Rows)
    }

    pub fn marginal(&self) -> Result<Rc<DependenceMatrix>, Missing> {
        answer!(self, Some(TextQuestion::Marginal), TextAnswer::Matrix)
    }

    pub fn conditional(&self) -> Result<Rc<DependenceMatrix>, Missing> {
        answer!(
            self,
            Some(TextQuestion::Conditional(self.subject().settings.seed)),
            TextAnswer::Matrix
        )
    }
}
