//! The playground's results on screen, by name and type.

use std::rc::Rc;

use multilabel::methods::Method;
use tasks::{Answer, DecisionMap, NetworkView, ProbeTable, Score, Truth};

pub use crate::pages::frame::Missing;
use crate::pages::frame::answer;
use crate::settings::{Framing, Playground};

pub type Frame = crate::pages::frame::Frame<Playground>;

impl Frame {
    /// How many of the compared methods to show. With no control beside it, one shown twice would puzzle.
    pub fn sides(&self, framing: &Framing) -> usize {
        let has_control = framing.shows("settings") || framing.names("versus");
        if !has_control && self.settings().method == self.settings().versus { 1 } else { 2 }
    }

    pub fn truth(&self) -> Result<Rc<Truth>, Missing> {
        answer!(self, self.settings().truth_task(), Answer::Truth)
    }

    pub fn score(&self, method: Method) -> Result<Rc<Score>, Missing> {
        answer!(self, self.settings().score_task(method), Answer::Score)
    }

    /// None unless the verdict needs it, and it has come.
    pub fn score_with_weak_ridge(&self, method: Method) -> Option<Rc<Score>> {
        match self.answer(&self.settings().with_weak_ridge(method)?.score_task(method)) {
            Ok(Answer::Score(score)) => Some(score.clone()),
            _ => None,
        }
    }

    /// Each pin with its letter and its score.
    pub fn pins(&self) -> impl Iterator<Item = (char, &Playground, Result<Rc<Score>, Missing>)> {
        let score = |pin: &Playground| answer!(self, self.settings().pin_task(pin), Answer::Score);
        ('A'..).zip(&self.settings().pins).map(move |(letter, pin)| (letter, pin, score(pin)))
    }

    pub fn map(&self, method: Method) -> Result<Rc<DecisionMap>, Missing> {
        answer!(self, self.settings().map_task(method), Answer::Map)
    }

    pub fn network(&self, method: Method) -> Result<Rc<NetworkView>, Missing> {
        answer!(self, self.settings().network_task(method), Answer::Network)
    }

    pub fn probe(&self) -> Result<Rc<ProbeTable>, Missing> {
        answer!(self, self.settings().probe_task(), Answer::Probe)
    }
}
